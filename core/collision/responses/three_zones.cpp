// How can a player aim, with the least arithmetic?
//
// Cut the face into thirds, z = −1, 0 or 1. The velocity along the paddle (direction a) becomes
// z times a fixed speed s, and the part along the normal n is negated:
//
//     v′ = −(v·n) n + z s a
//
// Where it fails: there are only three shots, and a flat ball between middle thirds never ends.
#include "core/collision/bounce.h"

namespace ponglab {

Vec2 respondThreeZones(Flight& flight, const Contact& contact) {
    Step* step = flight.note(Stage::Response, "Three zones", contact.surface);
    const int zone = zoneAt(offsetOnPaddle(flight, contact, step), 3) - 1;
    const double speed = flight.parameters.collision.zoneSpeed;
    const Vec2 along = unit(alongAxis(contact.surface.side));
    const Vec2 n = contact.normal;
    const Vec2 outgoing = along * (zone * speed) - n * dot(contact.incoming, n);

    if (step != nullptr) {
        step->number("z", zone)
            .from("min(⌊1.5 · ({k} + 1)⌋, 2) − 1")
            .number("s", speed)
            .velocity("v", contact.incoming, contact.center)
            .direction("n", n, contact.point)
            .direction("a", along, contact.point)
            .velocity("v′", outgoing, contact.center)
            .from("{z} · {s} · {a} − ({v} · {n}) · {n}")
            .say(zone == 0 ? "The middle third sends the ball straight back."
                           : "An outer third sends the ball toward that end at {s} px/s.");
    }
    return outgoing;
}

} // namespace ponglab
