// How did the 1972 machine return the ball?
//
// Its paddle had eight segments. The middle two send the ball straight back, and each one farther
// out adds a step of angle, z = −3 to 3:
//
//     θ = z θmax / 3        v′ = |v| (cos θ n + sin θ a)
//
// The original's exact angles are not known to us, so θmax is a parameter.
// Where it fails: the incoming angle is ignored, and there are only seven shots.
#include "core/collision/bounce.h"

namespace ponglab {

Vec2 respondArcade(Flight& flight, const Contact& contact) {
    constexpr std::array stepOfSegment{-3, -2, -1, 0, 0, 1, 2, 3};
    Step* step = flight.note(Stage::Response, "Arcade segments", contact.surface);
    const int segment = zoneAt(offsetOnPaddle(flight, contact, step), 8);
    const double maxAngle = flight.parameters.collision.arcadeAngle;
    const double angle = stepOfSegment[segment] * maxAngle / 3;
    const Vec2 along = unit(alongAxis(contact.surface.side));
    const Vec2 outgoing = turned(facingNormal(contact), along, angle) * length(contact.incoming);

    if (step != nullptr) {
        step->number("i", segment + 1)
            .from("min(⌊4 · ({k} + 1)⌋, 7) + 1")
            .number("z", stepOfSegment[segment])
            .number("θ_max", maxAngle)
            .number("θ", angle)
            .from("[{z} · {θ_max} / 3]")
            .velocity("v", contact.incoming, contact.center)
            .direction("n", facingNormal(contact), contact.point)
            .direction("a", along, contact.point)
            .velocity("v′", outgoing, contact.center)
            .from("|{v}| · (cos({θ}°) · {n} + sin({θ}°) · {a})")
            .say("Segment {i} of 8 always sends the ball off at {θ}°.");
    }
    return outgoing;
}

} // namespace ponglab
