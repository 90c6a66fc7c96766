// What a probe is told to do, and what it reports. docs/probes.md gives the words.
#pragma once

#include "core/geometry/box.h"
#include "core/probe/game.h"

#include <optional>

namespace ponglab::probe {

using Paths = std::vector<std::string>; // of variables: "ball.rect.x"
using Values = std::map<std::string, double>;

// NaN if the game has no such variable.
inline double valueIn(const Values& values, const std::string& path) {
    const auto found = values.find(path);
    return found == values.end() ? NAN : found->second;
}

// The probe keeps a moment of the game in a numbered slot.
using Slot = int;

// A stretch of play.
class Take {
public:
    // With no slot, it goes on from where the game is.
    Take() = default;
    explicit Take(Slot start) : from(start) {}

    Take& watch(const Paths& paths);
    Take& set(const std::string& path, double value);
    Take& key(std::string_view name, bool down);
    Take& mouse(Vec2 place, bool down);
    Take& press(int button);
    Take& seed(std::uint32_t number);
    // No more frames are run once the first two watched numbers leave this box.
    Take& fence(Box bounds);
    Take& unfence() { return fence({{}, {1e9, 1e9}}); }
    // `delay` makes each frame last at least so many seconds.
    Take& step(int frames, double delay = 0);
    // A frame that takes no time, for the watched numbers as they are.
    Take& read();
    Take& listShapes(bool on = true);
    Take& listVariables();
    Take& trace();
    Take& peek(const Place& place, const std::vector<std::string>& expressions);
    Take& then(const Take& more);

    std::optional<Slot> from;
    std::optional<Slot> savedAs; // after its commands
    std::string commands;
    int framesAfterSaving = 0;
};

struct Drawn {
    enum class Kind : std::uint8_t { Box, Round, Image, Text };

    Kind kind = Kind::Box;
    Box box;
    Box canvas; // that it is drawn on
};

using Picture = std::vector<Drawn>;

struct LineRun {
    Place place;
    std::vector<double> before; // the watched numbers
    std::vector<double> after;
    std::vector<double> peeked;
};

struct GameFrame {
    double seconds = 0;
    std::vector<double> values; // NaN for one that the game does not have now
    Picture picture;
    std::vector<LineRun> lines;
};

struct Mishap {
    std::string why; // crashes, lacks, hangs, floods, asks, quits, strays or dies
    Place place;
    std::string text;
    bool endsGame = true; // or else only the frame that it is in
};

// "pong.py:12: The game stops with an error: …"
std::string describe(const Mishap& mishap);

struct Footage {
    std::vector<GameFrame> frames;
    Values variables;
    std::optional<Mishap> mishap;

    bool endsGame() const { return mishap && mishap->endsGame; }
    // Of those that have anything in them.
    const Picture& lastPicture() const;
};

// One for each take that the probe has finished, and one more if the game has ended.
std::vector<Footage> footageIn(std::string_view reply);

} // namespace ponglab::probe
