// How can a one-player game stay surprising?
//
// At every bounce, walls too, the part of the velocity along the normal n is reversed and gets a
// new size s, drawn at random. The part along the surface is kept:
//
//     v′ = v − (v·n) n + s n
//
// Where it fails: a ball that was noticed late may leave more slowly than it came, and so still be
// in the wall a tick later.
#include "core/collision/bounce.h"
#include "core/model/random.h"

namespace ponglab {

Vec2 respondRandomSpeed(Flight& flight, const Contact& contact) {
    const CollisionRules& rules = flight.parameters.collision;
    const Stream stream{flight.parameters.seed, Purpose::Bounce, flight.index};
    const double speed =
        draw(stream, flight.ball.draws++, rules.randomSpeedLow, rules.randomSpeedHigh);
    const Vec2 n = facingNormal(contact);
    const Vec2 outgoing = contact.incoming - n * dot(contact.incoming, n) + n * speed;

    if (Step* step = flight.note(Stage::Response, "Random speed", contact.surface)) {
        step->velocity("v", contact.incoming, contact.center)
            .direction("n", n, contact.point)
            .number("s", speed)
            .number("s_min", rules.randomSpeedLow)
            .number("s_max", rules.randomSpeedHigh)
            .velocity("v′", outgoing, contact.center)
            .from("{v} − ({v} · {n}) · {n} + {s} · {n}")
            .circle(contact.center, flight.radius)
            .say("The bounced axis gets {s} px/s, drawn from {s_min} to {s_max}.");
    }
    return outgoing;
}

} // namespace ponglab
