// Experiments on a game in flight: change one thing, and see which shapes follow.
#pragma once

#include "core/discovery/pictures.h"
#include "core/probe/stage.h"

namespace ponglab::probe {

struct Nudge {
    std::string path;
    double amount = 0;
};

// A few frames from slot 0, as they go when nothing is changed.
struct Baseline {
    static constexpr int frames = 4;

    Baseline(Stage& game, int slowness);

    // With the nudged variable watched, and all variables listed at the end.
    std::vector<Footage> nudged(const std::vector<Nudge>& nudges) const;
    // Nothing, if that footage has no such frame.
    std::vector<Shift> shiftsIn(const Footage& other, int frame) const;

    // How much more a variable has at the end of some footage than it has here.
    double gainOf(const Footage& other, const std::string& path) const;

    Stage& stage;
    int span;     // the frames in which the ball goes a few px
    Values start; // each variable's
    Values later; // after the span
    Footage footage;
};

// How many letters two paths begin with in common.
std::size_t kinship(const std::string& one, const std::string& other);

struct FoundBall {
    Drawn drawn;
    std::array<Handle, 2> handles; // to the screen's coordinates
    int lag = 0;                   // 1 if it is drawn before it is moved
    bool isSure = true;
};

std::optional<FoundBall> findBall(const Baseline& baseline, const Hints& hints);

// In the screen's coordinates. `doubt` tells of a shape that is like a paddle and cannot be moved.
std::vector<PaddleRig> findPaddles(const Baseline& baseline, const FoundBall& ball,
                                   std::string& doubt);

} // namespace ponglab::probe
