// Gets a game past its title screen, its menus and its countdown, to a ball in flight.
#pragma once

#include "core/discovery/pictures.h"
#include "core/probe/stage.h"

#include <deque>

namespace ponglab::probe {

class Waker {
public:
    Waker(Stage& stage, const Hints& hints) : stage_(stage), hints_(hints) {}

    // Plays on until something that may be a ball is flying in the open, and saves that moment in
    // slot 0. Gives the frames in which it goes a few px. A second call looks further.
    std::optional<int> next();

    bool endsByItself() const { return !isRunning_ && tries_ == 0; }

    // The last that had anything in it.
    const Picture& picture() const { return picture_; }

private:
    struct Flight {
        int frames = 0;
        bool isInOpen = false;
    };

    std::optional<Flight> flightOf(const Drawn& drawn) const;
    std::optional<Flight> bestFlight() const;
    std::optional<Take> nextTry();
    bool play(const Take& take);
    std::optional<int> observe(int rounds);

    Stage& stage_;
    const Hints& hints_;
    Take sinceStart_;
    bool isRunning_ = true;
    int tries_ = 0;
    std::map<std::string, int> triedOn_; // how many things, on each screen
    std::set<std::string> dismissed_;    // screens on which what moves is no game
    std::deque<Picture> pictures_;
    Picture picture_;
};

} // namespace ponglab::probe
