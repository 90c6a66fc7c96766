// When exactly does the ball first touch something?
//
// Find the earliest touch in what is left of the tick (swept_touch.cpp). Fly there, bounce, and ask
// again, until nothing is in the way.
//
// Where it fails: it must not. Three situations have no physical answer, and each gets a rule: a
// ball that starts inside something (rules/room.h), one that a paddle pinches against a wall
// (rules/pinch.h), and one that jams in a gap (rules/jam.h).
//
// This file is all that Pong needs. swept_together.cpp is the same idea for a scene with obstacles,
// gravity, restitution or balls that meet.
#include "core/collision/bounce.h"
#include "core/collision/methods/swept_notes.h"
#include "core/collision/methods/swept_together.h"
#include "core/collision/rules/jam.h"
#include "core/collision/rules/pinch.h"
#include "core/collision/rules/room.h"

namespace ponglab {
namespace {

void flyFromTouchToTouch(Flight& flight) {
    Ball& ball = flight.ball;
    Jam jam;
    for (int bounces = 0; bounces < maxBouncesInATick; ++bounces) {
        const std::optional<Touch> touch = firstTouch(flight);
        const double time = touch ? touch->time : flight.duration - flight.flown;
        const Vec2 next = ball.position + ball.velocity * time;
        noteFlight(flight, time, next, touch.has_value());

        flight.moveTo(next,
                      touch ? std::min(flight.flown + time, flight.duration) : flight.duration);
        if (!touch || touch->isGoal) {
            return;
        }
        if (isJammed(jam, flight, *touch)) {
            if (!freeFromJam(jam, flight)) {
                break;
            }
            continue;
        }
        const Contact contact = bounce(flight, touch->collider, pointOf(*touch, flight),
                                       touch->normal, touch->surfaceVelocity);
        if (isPinch(flight, contact)) {
            return; // the tick is run again with that paddle standing still
        }
    }
    waitForNextTick(flight);
}

} // namespace

void flySwept(Flight& flight) {
    if (!isPlainPong(flight.parameters)) {
        flySweptTogether({&flight, 1});
        return;
    }
    if (flight.inTheOpen && !wantsSteps(flight.trace)) {
        // Every test would say no, so they are worth making only for a reader.
        flight.moveTo(flight.ball.position + flight.ball.velocity * flight.duration,
                      flight.duration);
        return;
    }
    makeRoom(flight);
    flyFromTouchToTouch(flight);
}

} // namespace ponglab
