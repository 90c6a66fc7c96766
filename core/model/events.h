// The things that can happen in a tick. Times count in seconds from the tick's start.
#pragma once

#include "core/model/state.h"

namespace ponglab {

// A paddle, or a side of the court.
struct Surface {
    Side side = Side::Left;
    int paddle = nobody;

    bool isPaddle() const { return paddle != nobody; }
    int bit() const { return 1 << (isPaddle() ? 4 + paddle : indexOf(side)); }
    bool operator==(const Surface&) const = default;
};

struct Contact {
    int ball = 0;
    Surface surface;
    double time = 0;
    Vec2 center; // the ball's
    Vec2 point;  // on the surface
    Vec2 normal; // from the surface to the ball
    Vec2 surfaceVelocity;
    Vec2 incoming;
    Vec2 outgoing;
};

struct Serve {
    int ball = 0;
    Side toward = Side::Left;
};

struct Goal {
    int ball = 0;
    Side side = Side::Left;
    double time = 0;
};

enum class FaultKind : std::uint8_t { Tunneled, Missed, Phantom, WrongNormal, Stuck, Escaped };

struct Fault {
    FaultKind kind = FaultKind::Tunneled;
    int ball = 0;
    Surface surface;
    Vec2 position;                  // where the method left the ball
    double distance = 0;            // the overlap, clearance or overshoot that shows the fault
    std::optional<Contact> claimed; // the method's bounce off that surface
    std::optional<Contact> exact;   // the true one
};

enum class MissCause : std::uint8_t { WrongBelief, TooSlow, Deadzone, OnPurpose, Player };

// A ball passing beside a paddle. Coordinates are along the paddle's axis.
struct Miss {
    int ball = 0;
    int paddle = 0;
    MissCause cause = MissCause::TooSlow;
    Vec2 position;     // the ball's
    double target = 0; // where the AI wanted the paddle's center
    double center = 0; // where it was
};

} // namespace ponglab
