#include "core/collision/bounce.h"

#include "core/collision/speed_up.h"
#include "core/model/random.h"

namespace ponglab {
namespace {

// A designed bounce belongs to the inward face. The classic methods cannot tell it from the back.
ResponseId responseTo(const Flight& flight, const Contact& contact) {
    if (!contact.surface.isPaddle()) {
        const ResponseId shared = flight.parameters.collision.response;
        return responseFor(shared).actsAtWalls ? shared : ResponseId::Mirror;
    }
    const Vec2 face = inward(contact.surface.side);
    const bool onFace =
        contact.normal == face || (flight.method != MethodId::Swept && contact.normal == -face);
    return onFace ? responseAt(flight.parameters, contact.surface.paddle) : ResponseId::Mirror;
}

void noteSplit(const Flight& flight, const Contact& contact) {
    if (Step* step = flight.note(Stage::Response, "Split the velocity", contact.surface)) {
        const Vec2 normalPart = contact.normal * dot(contact.incoming, contact.normal);
        step->velocity("v", contact.incoming, contact.center)
            .direction("n", contact.normal, contact.point)
            .velocity("v_n", normalPart, contact.center)
            .from("({v} · {n}) · {n}")
            .velocity("v_t", contact.incoming - normalPart, contact.center)
            .from("{v} − {v_n}")
            .circle(contact.center, flight.radius)
            .say("The normal part {v_n} runs through the surface; the tangent part {v_t} slides "
                 "along it.");
    }
}

// A corner can send the ball almost straight from wall to wall, and the rally would all but stop.
// A game may have those walls flatten its path.
void limitSteepness(Flight& flight, const Contact& contact) {
    const double limit = flight.parameters.collision.steepestAngle;
    const Axis along = alongAxis(contact.surface.side);
    const Court& court = flight.parameters.court;
    if (limit >= 90 || (court.isWall(lowSide(along)) && court.isWall(highSide(along)))) {
        return;
    }
    const Vec2 before = flight.ball.velocity;
    const Vec2 ahead = before[along] < 0 ? -unit(along) : unit(along);
    if (degreesBetween(before, ahead) <= limit || dot(before, contact.normal) <= 0) {
        return;
    }
    flight.ball.velocity = turned(ahead, contact.normal, limit) * length(before);
    if (Step* step = flight.note(Stage::Response, "Flatten the path", contact.surface)) {
        step->velocity("v", before, contact.center)
            .number("θ", limit)
            .direction("a", ahead, contact.center)
            .direction("n", contact.normal, contact.point)
            .velocity("v′", flight.ball.velocity, contact.center)
            .from("|{v}| · (cos({θ}°) · {a} + sin({θ}°) · {n})")
            .say("The ball would leave the wall more steeply than the game's limit of {θ}°.");
    }
}

// A flat ball between two paddles that stand still would go back and forth forever.
void shake(Flight& flight, const Contact& contact) {
    const int every = flight.parameters.collision.shakeEvery;
    const Vec2 face = inward(contact.surface.side);
    if (every == 0 || flight.ball.returns % every != 0 || contact.normal != face) {
        return;
    }
    const Vec2 before = flight.ball.velocity;
    const Vec2 sideways{-before.y, before.x};
    const double drawn =
        draw({flight.parameters.seed, Purpose::Bounce, flight.index}, flight.ball.draws++, -6, 6);
    // A steep ball is only ever flattened, so that it still leaves the face.
    const double angle = std::copysign(
        6 + std::abs(drawn), degreesBetween(before, face) > 45 ? dot(sideways, face) : drawn);
    flight.ball.velocity = turned(before, sideways, angle);
    if (Step* step = flight.note(Stage::Response, "Shake", contact.surface)) {
        step->velocity("v", before, contact.center)
            .velocity("q", sideways, contact.center)
            .number("θ", angle)
            .velocity("v′", flight.ball.velocity, contact.center)
            .from("cos({θ}°) · {v} + sin({θ}°) · {q}")
            .say("The game turns this return by a random {θ}°, so that the rally cannot repeat "
                 "forever.");
    }
}

void countHit(Flight& flight, const Contact& contact) {
    Ball& ball = flight.ball;
    const Vec2 face = inward(contact.surface.side);
    ball.lastHitter = contact.surface.paddle;
    if (dot(contact.incoming, face) >= 0 || dot(ball.velocity, face) <= 0) {
        return; // touched, but not sent back
    }
    ++ball.returns;
    shake(flight, contact);
    speedUpAtReturn(flight);
    if (flight.parameters.match.ballColor == BallColor::Random && contact.normal == face) {
        // At least a sixth of the wheel away, so that each change can be seen.
        const Stream stream{flight.parameters.seed, Purpose::Color, flight.index};
        ball.hue = std::fmod(ball.hue + draw(stream, ball.draws++, 61, 300), 360);
    }
}

} // namespace

Contact bounce(Flight& flight, Surface surface, Vec2 point, Vec2 normal, Vec2 surfaceVelocity) {
    Contact contact{flight.index, surface, flight.flown,    flight.ball.position,
                    point,        normal,  surfaceVelocity, flight.ball.velocity};
    noteSplit(flight, contact);
    flight.ball.velocity = responseFor(responseTo(flight, contact)).outgoing(flight, contact);
    if (surface.isPaddle()) {
        countHit(flight, contact);
    } else {
        limitSteepness(flight, contact);
    }
    capSpeed(flight);

    contact.outgoing = flight.ball.velocity;
    flight.touched |= surface.bit();
    if (flight.trace != nullptr) {
        flight.trace->contacts.push_back(contact);
    }
    return contact;
}

double offsetOnPaddle(const Flight& flight, const Contact& contact, Step* step) {
    const Axis along = alongAxis(contact.surface.side);
    const Box paddle = flight.paddles[contact.surface.paddle].at(contact.time);
    const double offset =
        std::clamp((contact.center[along] - paddle.center[along]) / paddle.half[along], -1.0, 1.0);
    if (step != nullptr) {
        step->box(paddle)
            .circle(contact.center, flight.radius)
            .coordinate("b", along, contact.center[along])
            .coordinate("c", along, paddle.center[along])
            .number("h", paddle.half[along])
            .number("k", offset)
            .from("clamp([{b} − {c} / {h}], −1, 1)");
    }
    return offset;
}

std::vector<Zone> zonesOf(const Flight& flight, int paddle) {
    const Response& response = responseFor(responseAt(flight.parameters, paddle));
    const Surface surface = flight.paddleSurface(paddle);
    const Box box = flight.paddles[paddle].start;
    const Axis along = alongAxis(surface.side);
    std::vector<Zone> zones;
    for (int zone = 0; zone < response.zones; ++zone) {
        const double from = 2.0 * zone / response.zones - 1;
        const double to = 2.0 * (zone + 1) / response.zones - 1;
        Flight trial = flight;
        trial.trace = nullptr;
        const Contact contact{.surface = surface,
                              .center =
                                  box.center + unit(along) * (box.half[along] * (from + to) / 2),
                              .normal = inward(surface.side),
                              .incoming = flight.ball.velocity};
        zones.push_back({from, to, withLength(response.outgoing(trial, contact), 1)});
    }
    return zones;
}

} // namespace ponglab
