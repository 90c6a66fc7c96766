#include "core/collision/rules/spin.h"

#include "core/collision/rules/spin_notes.h"

namespace ponglab {

void dragAlongPaddle(Flight& flight, Contact& contact) {
    const double grip = flight.parameters.collision.grip;
    Ball& ball = flight.ball;
    if (grip != 0) {
        const int paddle = contact.collider.paddle();
        const bool isDesigned = responseAt(flight.parameters, paddle)->zones > 0 &&
                                contact.normal[alongAxis(flight.sideOf(contact))] == 0;
        const Vec2 a = perpendicular(contact.normal);
        const Vec2 w = flight.paddles[paddle].velocity;
        const double slip =
            dot((isDesigned ? Vec2{} : ball.velocity) - w, a) - flight.radius * ball.spin;
        noteSlip(flight, contact, a, isDesigned, slip);

        const double drag = -grip * slip / 3;
        const Vec2 dragged = ball.velocity + a * drag;
        const double spin = ball.spin - 2 * drag / flight.radius;
        noteDrag(flight, contact, a, slip, drag, dragged, spin);

        ball.velocity = dragged;
        ball.spin = spin;
        contact.drag = a * drag;
    }
    contact.spin = ball.spin;
}

Bend::Bend(const Parameters& parameters, double spin, double time)
    : angle_(parameters.collision.curve * spin * time), cosine_(portable::cos(angle_)),
      sine_(portable::sin(angle_)),
      towardGoals_(parameters.court.hasGoalOn(Axis::X) ? Axis::X : Axis::Y) {
    const Court& court = parameters.court;
    if (const double limit = parameters.collision.steepestAngle;
        limit < 90 && court.hasGoalOn(Axis::X) != court.hasGoalOn(Axis::Y)) {
        leastShare_ = portable::cos(radians(limit));
    }
}

Vec2 Bend::appliedTo(Vec2 velocity) const {
    const Vec2 bent = velocity * cosine_ + perpendicular(velocity) * sine_;
    const double ahead = velocity[towardGoals_] < 0 ? -bent[towardGoals_] : bent[towardGoals_];
    const bool tooSteep = leastShare_ > 0 && ahead < leastShare_ * length(bent) &&
                          ahead < std::abs(velocity[towardGoals_]);
    return tooSteep ? velocity : bent;
}

void bendFlight(Flight& flight) {
    const Bend bend(flight.parameters, flight.ball.spin, flight.duration);
    const Vec2 bent = bend.appliedTo(flight.ball.velocity);
    noteBend(flight, bend.angle(), bent);
    flight.ball.velocity = bent;
}

} // namespace ponglab
