// How can a player aim, with the least arithmetic?
//
// Cut the face into thirds, zone = −1, 0 or 1. The velocity along the paddle (direction a) becomes
// the zone times a fixed speed, and the part along the normal n is negated:
//
//     v′ = −(v·n) n + zone speed a
//
// Where it fails: there are only three shots, and a flat ball between middle thirds never ends.
#include "core/collision/responses/three_zones_notes.h"

namespace ponglab {

Vec2 respondThreeZones(Flight& flight, const Contact& contact) {
    const int zone = zoneAt(offsetOnPaddle(flight, contact), 3) - 1;
    const double speed = flight.parameters.collision.zoneSpeed;
    const Vec2 n = contact.normal;
    const Vec2 outgoing =
        alongFace(flight, contact) * (zone * speed) - n * dot(contact.incoming, n);
    noteZone(flight, contact, zone, outgoing);
    return outgoing;
}

} // namespace ponglab
