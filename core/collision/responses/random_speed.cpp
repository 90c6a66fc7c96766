// How can a one-player game stay surprising?
//
// At every bounce, walls too, the part of the velocity along the normal n is reversed and gets a
// new speed, drawn at random. The part along the surface is kept:
//
//     v′ = v − (v·n) n + speed n
//
// Where it fails: a ball that was noticed late may leave more slowly than it came, and so still be
// in the wall a tick later.
#include "core/collision/responses/random_speed_notes.h"
#include "core/model/random.h"

namespace ponglab {

Vec2 respondRandomSpeed(Flight& flight, const Contact& contact) {
    const CollisionRules& rules = flight.parameters.collision;
    const Stream stream{flight.parameters.seed, Purpose::Bounce, flight.index};
    const double speed =
        draw(stream, flight.ball.draws++, rules.randomSpeedLow, rules.randomSpeedHigh);
    const Vec2 n = facingNormal(contact);
    const Vec2 outgoing = contact.incoming - n * dot(contact.incoming, n) + n * speed;
    noteRandomSpeed(flight, contact, speed, outgoing);
    return outgoing;
}

} // namespace ponglab
