// How can a player aim anywhere?
//
// Let k run from −1 to 1 along the face. Turn the normal n by θ = k θmax toward the paddle's
// direction a, and send the ball that way. Its speed is the rally's speed s times a gain g that
// grows toward the ends:
//
//     v′ = g s (cos θ n + sin θ a)
//
// The last hit's gain is taken out of s first, or the gains would multiply without end.
// Where it fails: it ignores the incoming direction, so it is no physics at all.
#include "core/collision/bounce.h"

namespace ponglab {

Vec2 respondAngle(Flight& flight, const Contact& contact) {
    const CollisionRules& rules = flight.parameters.collision;
    Step* step = flight.note(Stage::Response, "Angle by offset", contact.surface);
    const double offset = offsetOnPaddle(flight, contact, step);
    const double angle = offset * rules.maxAngle;
    const double speed = length(contact.incoming) / flight.ball.boost;
    const double gain = 1 + (rules.endGain - 1) * std::abs(offset);
    const Vec2 along = unit(alongAxis(contact.surface.side));
    const Vec2 outgoing = turned(facingNormal(contact), along, angle) * (gain * speed);
    flight.ball.boost = gain;

    if (step != nullptr) {
        step->number("θ_max", rules.maxAngle)
            .number("θ", angle)
            .from("{k} · {θ_max}")
            .number("s", speed)
            .direction("n", facingNormal(contact), contact.point)
            .direction("a", along, contact.point);
        if (gain != 1) {
            step->number("g_max", rules.endGain)
                .number("g", gain)
                .from("1 + ({g_max} − 1) · |{k}|");
        }
        step->velocity("v′", outgoing, contact.center)
            .from(gain != 1 ? "{g} · {s} · (cos({θ}°) · {n} + sin({θ}°) · {a})"
                            : "{s} · (cos({θ}°) · {n} + sin({θ}°) · {a})")
            .say("The place of the hit turns the normal by {θ}°. The incoming direction plays no "
                 "part.");
    }
    return outgoing;
}

} // namespace ponglab
