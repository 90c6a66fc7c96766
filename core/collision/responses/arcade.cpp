// How did the 1972 machine return the ball?
//
// Its paddle had eight segments. The middle two send the ball straight back, and each one farther
// out adds a step of angle, zone = −3 to 3:
//
//     θ = zone θmax / 3        v′ = |v| (cos θ n + sin θ a)
//
// The original's exact angles are not known to us, so θmax is a parameter.
// Where it fails: the incoming angle is ignored, and there are only seven shots.
#include "core/collision/responses/arcade_notes.h"

namespace ponglab {

Vec2 respondArcade(Flight& flight, const Contact& contact) {
    constexpr std::array stepOfSegment{-3, -2, -1, 0, 0, 1, 2, 3};
    const int segment = zoneAt(offsetOnPaddle(flight, contact), 8);
    const double angle = stepOfSegment[segment] * flight.parameters.collision.arcadeAngle / 3;
    const Vec2 direction = turned(facingNormal(contact), alongFace(flight, contact), angle,
                                  flight.parameters.trigonometry);
    const Vec2 outgoing = direction * length(contact.incoming);
    noteSegment(flight, contact, segment, stepOfSegment[segment], angle, outgoing);
    return outgoing;
}

} // namespace ponglab
