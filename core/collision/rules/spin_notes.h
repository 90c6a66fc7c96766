// The worked math of spin.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteSlip(const Flight& flight, const Contact& contact, Vec2 along, bool isDesigned,
                     double slip, Where where = Where::current()) {
    Step* step = flight.note(where, Stage::Response, "Slip", contact.collider);
    if (step == nullptr) {
        return;
    }
    if (!isDesigned) {
        step->velocity("v", flight.ball.velocity, contact.center);
    }
    step->velocity("w", flight.paddles[contact.collider.paddle()].velocity, contact.point)
        .direction("a", along, contact.point)
        .shape(flight.body.outlineAt(contact.center))
        .number("R", flight.radius)
        .number("ω", flight.ball.spin)
        .number("slip", slip)
        .from(isDesigned ? "−({w} · {a}) − {R} * {ω}" : "({v} − {w}) · {a} − {R} * {ω}")
        .say(isDesigned
                 ? "The ball's rim slides over the paddle at {slip} px/s. This bounce forgets "
                   "how the ball came, so only the paddle's motion and the spin count."
                 : "The ball's rim slides over the paddle at {slip} px/s.");
}

inline void noteDrag(const Flight& flight, const Contact& contact, Vec2 along, double slip,
                     double drag, Vec2 dragged, double spin, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Grip", contact.collider)) {
        step->velocity("v", flight.ball.velocity, contact.center)
            .direction("a", along, contact.point)
            .shape(flight.body.outlineAt(contact.center))
            .number("grip", flight.parameters.collision.grip)
            .number("slip", slip)
            .number("drag", drag)
            .from("−[{grip} * {slip} / 3]")
            .velocity("v′", dragged, contact.center)
            .from("{v} + {drag} * {a}")
            .number("R", flight.radius)
            .number("ω", flight.ball.spin)
            .number("ω′", spin)
            .from("{ω} − [2 * {drag} / {R}]")
            .say("Friction pushes the rim against its slip. That one push adds {drag} px/s in the "
                 "direction of the arrow a, and leaves the ball spinning at {ω′} rad/s.");
    }
}

inline void noteBend(const Flight& flight, double angle, Vec2 bent,
                     Where where = Where::current()) {
    Step* step = flight.note(where, Stage::Move, "Curve");
    if (step == nullptr) {
        return;
    }
    const Vec2 p = flight.ball.position;
    const Vec2 v = flight.ball.velocity;
    step->velocity("v", v, p).shape(flight.body.outlineAt(p)).number("ω", flight.ball.spin);
    if (bent == v) {
        step->say(v == Vec2{}
                      ? "The ball stands still, so its spin has no flight to bend."
                      : "The spin would make the path steeper than the game's limit, so the "
                        "ball flies straight on.");
        return;
    }
    step->velocity("v_side", perpendicular(v), p)
        .number("curve", flight.parameters.collision.curve)
        .number("Δt", flight.duration)
        .number("φ", angle)
        .from("{curve} * {ω} * {Δt}")
        .velocity("v′", bent, p)
        .from("cos({φ}) * {v} + sin({φ}) * {v_side}")
        .say("The spin turns the velocity a little for the next tick. The speed stays the same.");
}

} // namespace ponglab
