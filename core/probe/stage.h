// A game that plays takes. It is started again whenever it has ended, and brought back to the
// moments that were saved.
#pragma once

#include "core/probe/take.h"

#include <functional>
#include <memory>
#include <set>

namespace ponglab::probe {

// The way to a probe: a process on a desktop, and a sandboxed worker in the page. Any call may
// throw, to cancel.
//
// A page cannot wait for a reply. There the whole test is run again as each one comes, and gets the
// earlier ones from memory. So a test must ask the same each time.
class Link {
public:
    virtual ~Link() = default;

    // Ends the game that was running.
    virtual void start(const Staging& staging) = 0;
    // All that the probe says, up to the last of so many `done`, or to an `ended`.
    virtual std::string ask(const std::string& commands, int takes) = 0;
    virtual void announce(const std::string& /*activity*/, double /*share*/) {}

    using Make = std::function<std::shared_ptr<void>()>;
    virtual std::shared_ptr<void> remember(const Make& make) { return make(); }

    // For a part of the test that has a Stage of its own, and that a page need not work out again.
    template <typename Maker>
    auto once(const Maker& make) {
        using Kept = decltype(make());
        return std::static_pointer_cast<const Kept>(
            remember([&] { return std::make_shared<Kept>(make()); }));
    }
};

// The take that leads to each slot. That of slot 0 begins at the game's start.
using Recipes = std::vector<Take>;

class Stage {
public:
    Stage(Link& link, const Game& game, std::uint32_t seed, Recipes recipes = {});

    // Gives the take a slot to save its end in.
    Slot keep(Take& take);
    void setOpening(Take opening);

    // A footage for each. Once the game has ended too often, the rest have no frames.
    std::vector<Footage> play(const std::vector<Take>& takes);
    Footage play(const Take& take) { return std::move(play(std::vector{take}).front()); }

    // While it is set, what goes wrong may be the doing of a variable that was changed to see what
    // it is.
    bool isExperimenting = false;

    const Recipes& recipes() const { return recipes_; }
    // The first error, or else the last way in which the game ended.
    const std::optional<Mishap>& mishap() const { return mishap_; }
    bool hasGivenUp() const { return patience_ <= 0; }

private:
    // Adds the takes that lead to a slot, if this run of the game lacks it. Returns how many.
    int prepare(std::optional<Slot> slot, std::string& commands);
    void add(const Take& take, std::string& commands);
    void note(const Mishap& mishap);

    Link& link_;
    Staging staging_;
    Recipes recipes_;
    bool isRunning_ = false;
    std::set<Slot> saved_;
    std::optional<Mishap> mishap_;
    int patience_ = 24; // for starting again
};

} // namespace ponglab::probe
