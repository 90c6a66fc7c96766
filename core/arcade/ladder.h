// The ladder: rivals that are built from the AIs of the course, each harder than the last.
#pragma once

#include "core/timeline/scenario.h"

namespace ponglab {

// A ball that has just left the player's paddle.
struct TellingShot {
    std::string_view name;
    std::string_view outcome;
    std::vector<std::string> assignments; // as `--set` takes them
};

struct Rival {
    std::string_view id; // scores are kept under it
    std::string_view name;
    std::string_view style;
    std::vector<std::string> settings; // on the preset `spin`, whose paddle 1 it has

    std::string_view thinking;
    std::string_view tactic;
    std::string_view overlay; // that shows its weakness
    std::string_view slider;  // the key that decides it
    TellingShot lost;
    TellingShot returned;
};

std::span<const Rival> ladder();

Scenario matchAgainst(const Rival& rival);

// The rival, with the ball at the player's paddle. A shot's assignments then launch it.
Scenario rangeFor(const Rival& rival);

} // namespace ponglab
