#include "core/collision/bounce.h"

#include "core/collision/bounce_notes.h"
#include "core/collision/rules/house_rules.h"

namespace ponglab {
namespace {

// A designed bounce belongs to the inward face. The classic methods cannot tell it from the back.
const Response& responseTo(const Flight& flight, const Contact& contact) {
    if (!contact.collider.isPaddle()) {
        const Response& shared = *flight.parameters.collision.response;
        return shared.actsAtWalls && contact.collider.isSide() ? shared : *mirrorResponse();
    }
    const Vec2 face = inward(flight.sideOf(contact));
    const bool onFace =
        contact.normal == face || (!flight.method->exact && contact.normal == -face);
    return onFace ? *responseAt(flight.parameters, contact.collider.paddle()) : *mirrorResponse();
}

} // namespace

Contact bounce(Flight& flight, ColliderId collider, Vec2 point, Vec2 normal, Vec2 surfaceVelocity) {
    Contact contact{.ball = flight.index,
                    .collider = collider,
                    .time = flight.flown,
                    .center = flight.ball.position,
                    .point = point,
                    .normal = normal,
                    .surfaceVelocity = surfaceVelocity,
                    .incoming = flight.ball.velocity};
    noteIncomingVelocity(flight, contact);

    flight.ball.velocity = responseTo(flight, contact).outgoing(flight, contact);
    applyHouseRules(flight, contact);

    contact.outgoing = flight.ball.velocity;
    flight.touched |= collider.bit();
    if (collider.isObstacle()) {
        flight.deflected = true;
        flight.strike(collider.obstacle());
    }
    if (flight.trace != nullptr) {
        flight.trace->contacts.push_back(contact);
    }
    return contact;
}

} // namespace ponglab
