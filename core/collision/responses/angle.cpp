// How can a player aim anywhere?
//
// Let k run from −1 to 1 along the face. Turn the normal n by θ = k θmax toward the paddle's
// direction a, and send the ball that way. Its speed is the rally's speed times a gain that
// grows toward the ends:
//
//     v′ = gain speed (cos θ n + sin θ a)
//
// The last hit's gain is taken out first, or the gains would multiply without end.
// Where it fails: it ignores the incoming direction, so it is no physics at all.
#include "core/collision/responses/angle_notes.h"

namespace ponglab {

Vec2 respondAngle(Flight& flight, const Contact& contact) {
    const CollisionRules& rules = flight.parameters.collision;
    const double offset = offsetOnPaddle(flight, contact);
    const double angle = offset * rules.maxAngle;
    const double speed = length(contact.incoming) / flight.ball.boost;
    const double gain = 1 + (rules.endGain - 1) * std::abs(offset);
    const Vec2 direction = turned(facingNormal(contact), alongFace(flight, contact), angle,
                                  flight.parameters.trigonometry);
    const Vec2 outgoing = direction * (gain * speed);
    noteAngle(flight, contact, angle, speed, gain, outgoing);

    flight.ball.boost = gain;
    return outgoing;
}

} // namespace ponglab
