// Which shape is the ball, which are the paddles, and which variables move them?
#pragma once

#include "core/discovery/rig.h"
#include "core/probe/stage.h"

namespace ponglab::probe {

// What a user needs, to point at the ball or to name its variables.
struct Sighting {
    Picture picture;
    Paths changing; // in flight, if anything flew
    Paths variables;
};

struct Discovery {
    std::optional<Rig> rig;
    std::string whyNot; // and what would help
    std::optional<Mishap> mishap;
    Sighting sighting;
};

Discovery discover(Link& link, const Game& game, std::uint32_t seed, const Hints& hints);

} // namespace ponglab::probe
