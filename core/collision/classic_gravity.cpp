#include "core/collision/classic_gravity.h"

#include "core/collision/classic_gravity_notes.h"

namespace ponglab {

void addGravity(Flight& flight, double dt) {
    if (const Vec2 g = flight.parameters.gravity; g != Vec2{}) {
        const Vec2 faster = flight.ball.velocity + g * dt;
        noteGravityAdded(flight, dt, faster);
        flight.ball.velocity = faster;
    }
}

Lift payForLift(Flight& flight, Collider collider, Vec2 normal, double depth) {
    const double pull = -dot(flight.parameters.gravity, normal);
    if (!flight.patches->averageVelocity || pull == 0) {
        return {};
    }
    const double closing = -dot(flight.ball.velocity, normal);
    const double speed = std::sqrt(std::max(0.0, closing * closing - 2 * pull * depth));
    noteSpeedAtSurface(flight, collider, normal, depth, speed);

    const double dt = flight.duration / flight.patches->substeps;
    const bool rests = speed < pull * dt / 2;
    const double kept = rests ? 0 : closing < 0 ? -speed : speed;
    const Vec2 paid = flight.ball.velocity + normal * (closing - kept);
    noteLiftPaid(flight, collider, normal, speed, rests, paid);

    flight.ball.velocity = paid;
    if (rests && flight.trace != nullptr) {
        flight.trace->balls[flight.index].rests = true;
    }
    return {rests};
}

} // namespace ponglab
