#include "core/collision/rules/house_rules.h"

#include "core/collision/rules/house_rules_notes.h"
#include "core/collision/rules/speed_up.h"
#include "core/collision/rules/spin.h"
#include "core/model/random.h"

namespace ponglab {
namespace {

// A corner can send the ball almost straight from wall to wall, and the rally would all but stop.
// A game may have those walls flatten its path.
void limitSteepness(Flight& flight, const Contact& contact) {
    const Parameters& parameters = flight.parameters;
    const double limit = parameters.collision.steepestAngle;
    const Axis along = alongAxis(flight.sideOf(contact));
    if (limit >= 90 || !parameters.court.hasGoalOn(along)) {
        return;
    }
    const Vec2 v = flight.ball.velocity;
    const Vec2 ahead = v[along] < 0 ? -unit(along) : unit(along);
    if (degreesBetween(v, ahead, parameters.trigonometry) > limit && dot(v, contact.normal) > 0) {
        const Vec2 flatter =
            turned(ahead, contact.normal, limit, parameters.trigonometry) * length(v);
        noteFlattening(flight, contact, ahead, flatter);
        flight.ball.velocity = flatter;
    }
}

// A flat ball between two paddles that stand still would go back and forth forever.
void shake(Flight& flight, const Contact& contact) {
    const Parameters& parameters = flight.parameters;
    const int every = parameters.collision.shakeEvery;
    const Vec2 face = inward(flight.sideOf(contact));
    if (every == 0 || flight.ball.returns % every != 0 || contact.normal != face) {
        return;
    }
    const Vec2 v = flight.ball.velocity;
    const Vec2 sideways{-v.y, v.x};
    const double drawn =
        draw({parameters.seed, Purpose::Bounce, flight.index}, flight.ball.draws++, -6, 6);
    // A steep ball is only ever flattened, so that it still leaves the face.
    const bool steep = degreesBetween(v, face, parameters.trigonometry) > 45;
    const double angle = std::copysign(6 + std::abs(drawn), steep ? dot(sideways, face) : drawn);
    const Vec2 shaken = turned(v, sideways, angle, parameters.trigonometry);
    noteShake(flight, contact, sideways, angle, shaken);
    flight.ball.velocity = shaken;
}

// At least a sixth of the color wheel away, so that each change can be seen.
void recolor(Flight& flight, const Contact& contact) {
    if (flight.parameters.match.ballColor == BallColor::Random &&
        contact.normal == inward(flight.sideOf(contact))) {
        const Stream stream{flight.parameters.seed, Purpose::Color, flight.index};
        Ball& ball = flight.ball;
        ball.hue = std::fmod(ball.hue + draw(stream, ball.draws++, 61, 300), 360);
    }
}

void smash(Flight& flight, Contact& contact) {
    contact.smashed = flight.paddles[contact.collider.paddle()].smashing;
    if (contact.smashed) {
        const Vec2 faster = flight.ball.velocity * flight.parameters.smash.gain;
        noteSmash(flight, contact, faster);
        flight.ball.velocity = faster;
    }
}

void countHit(Flight& flight, Contact& contact) {
    dragAlongPaddle(flight, contact);
    Ball& ball = flight.ball;
    const Vec2 face = inward(flight.sideOf(contact));
    ball.lastHitter = contact.collider.paddle();
    const bool sentBack = dot(contact.incoming, face) < 0 && dot(ball.velocity, face) > 0;
    if (sentBack) {
        ++ball.returns;
        shake(flight, contact);
        speedUpAtReturn(flight);
        smash(flight, contact);
        recolor(flight, contact);
    }
}

} // namespace

void applyHouseRules(Flight& flight, Contact& contact) {
    if (contact.collider.isPaddle()) {
        countHit(flight, contact);
    } else if (contact.collider.isSide()) {
        limitSteepness(flight, contact);
    }
    capSpeed(flight);
}

void applyRulesOfReturn(Flight& flight, Contact& contact) {
    const Vec2 bounced = flight.ball.velocity;
    countHit(flight, contact);
    if (length(flight.ball.velocity) > length(bounced) * (1 + 1e-9)) {
        capSpeed(flight);
    }
}

} // namespace ponglab
