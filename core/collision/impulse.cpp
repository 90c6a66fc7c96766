#include "core/collision/impulse.h"

#include "core/collision/impulse_notes.h"
#include "core/collision/rules/speed_up.h"

namespace ponglab {
namespace {

Contact meetingOf(const Flight& flight, const Flight& other, Vec2 point, Vec2 normal) {
    return {.ball = flight.index,
            .collider = ballId(other.index),
            .time = flight.flown,
            .center = flight.ball.position,
            .point = point,
            .normal = normal,
            .surfaceVelocity = other.ball.velocity,
            .incoming = flight.ball.velocity};
}

void leaveMeeting(Flight& flight, Contact contact, Vec2 outgoing) {
    flight.ball.velocity = outgoing;
    flight.deflected = true;
    capSpeed(flight);
    if (flight.trace != nullptr) {
        contact.outgoing = flight.ball.velocity;
        flight.trace->contacts.push_back(contact);
    }
}

} // namespace

void bounceBalls(Flight& first, Flight& second, Vec2 point, Vec2 normal) {
    const Vec2 v1 = first.ball.velocity;
    const Vec2 v2 = second.ball.velocity;
    noteLineOfCenters(first, second, point, normal);

    const double j = impulseOf(-dot(v1 - v2, normal), first.parameters.collision.restitution,
                               first.body.mass, second.body.mass);
    const Vec2 out1 = v1 + normal * (j / first.body.mass);
    const Vec2 out2 = v2 - normal * (j / second.body.mass);
    noteImpulse(first, second, point, normal, j, {out1, out2});

    const Contact ofFirst = meetingOf(first, second, point, normal);
    const Contact ofSecond = meetingOf(second, first, point, -normal);
    leaveMeeting(first, ofFirst, out1);
    leaveMeeting(second, ofSecond, out2);
}

} // namespace ponglab
