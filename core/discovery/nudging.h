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
    bool meetsAnother = false;

    Vec2 placeIn(const Values& values) const {
        return {handles[0].placeIn(values), handles[1].placeIn(values)};
    }
    Vec2 stepIn(const Baseline& baseline) const {
        return (placeIn(baseline.later) - placeIn(baseline.start)) / baseline.span;
    }
    void move(Take& take, const Values& values, Vec2 to) const {
        handles[0].move(take, values, to.x);
        handles[1].move(take, values, to.y);
    }
};

std::optional<FoundBall> findBall(const Baseline& baseline, const Hints& hints);

struct FoundBricks {
    Picture breaking;
    Picture moving;  // they are like those, and slide sideways
    Picture lasting; // they stand like a wall of bricks, but none was seen to go
};

// `paddles` are those that are known so far.
FoundBricks findBricks(const Baseline& baseline, const FoundBall& ball,
                       const std::vector<PaddleRig>& paddles);

// In the screen's coordinates.
struct FoundPaddles {
    std::vector<PaddleRig> paddles;
    Picture bricks;    // which look much like paddles, and so are found with them
    Picture untested;  // they are like bricks, but slide or never go
    std::string doubt; // about what is like a paddle and cannot be moved, or like bricks and stays
};

FoundPaddles findPaddles(const Baseline& baseline, const FoundBall& ball);

} // namespace ponglab::probe
