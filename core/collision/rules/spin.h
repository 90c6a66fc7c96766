// How does a paddle spin the ball, and how does spin bend its flight?
//
// GRIP. Let a run along the paddle's surface, and let the ball spin at ω. The point of the ball
// that touches the paddle slides over it at
//
//     slip = (v − w)·a − R ω
//
// Friction pushes against that. One push both drags the ball along a and spins it. For a solid disc
// it changes the speed of the rim twice as much as that of the center, so the slip changes by three
// times the drag. A grip of 1 takes all of the slip away, and the ball leaves rolling:
//
//     drag = −grip slip / 3        v′ = v + drag a        ω′ = ω − 2 drag / R
//
// A designed bounce forgets how the ball came, so there v is left out of the slip. Walls, obstacles
// and other balls have no grip.
//
// CURVE. A spinning ball is pushed sideways by the air, which turns its velocity the way that it
// spins, and leaves its speed alone. The turn of a whole tick is made at the tick's end:
//
//     φ = curve ω Δt
//
// So the ball flies straight within a tick, and every method and the referee work as they do
// without spin. Its path is a polygon, whose corners lie on a circle of radius |v| / (curve ω).
//
// Where it fails: real spin dies away, and real air slows the ball.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// For a ball that has just bounced off a paddle.
void dragAlongPaddle(Flight& flight, Contact& contact);

// The turn that a spin gives a velocity in so much time.
class Bend {
public:
    Bend(const Parameters& parameters, double spin, double time);

    double angle() const { return angle_; } // in radians

    // As a wall does, it keeps the ball from a path that is steeper than the game's limit.
    Vec2 appliedTo(Vec2 velocity) const;

private:
    double angle_;
    double cosine_;
    double sine_;
    Axis towardGoals_;
    double leastShare_ = 0; // of the speed, along that axis
};

inline bool curves(const Parameters& parameters, const Ball& ball) {
    return parameters.collision.curve != 0 && ball.spin != 0;
}

// At the end of the ball's tick.
void bendFlight(Flight& flight);

} // namespace ponglab
