// A script's functions as a method, a response and a controller.
#include "core/ai/sight.h"
#include "core/collision/responses/face.h"
#include "core/script/near_pairs.h"
#include "core/script/script.h"

#include <utility>

namespace ponglab {
namespace {

using script::Call;

Definition definitionOf(const Ref<Script>& script, std::string_view settings = {}) {
    return {script->name, script->name, "A script.", settings, script->sliders, script};
}

// The paddles are where they are at a time within the tick.
Call callFor(const Flight& flight, script::Function function, double time) {
    const Parameters& parameters = flight.parameters;
    Call call{.function = function,
              .sliders = &parameters.collision.sliders,
              .court = parameters.court,
              .gravity = parameters.gravity,
              .restitution = parameters.collision.restitution,
              .curve = parameters.collision.curve,
              .obstacles = script::standingIn(flight),
              .dt = flight.duration,
              .ball = flight.index,
              .body = flight.body,
              .position = flight.ball.position,
              .velocity = flight.ball.velocity,
              .spin = flight.ball.spin,
              .ballTime = flight.ball.clock,
              .ballMemory = flight.ball.memory,
              .paddleCount = function == script::Function::Collide ? 0 : parameters.paddleCount(),
              .stream = {parameters.seed, Purpose::Bounce, flight.index},
              .draws = flight.ball.draws};
    for (int index = 0; index < call.paddleCount; ++index) {
        script::PaddleArgument& paddle = call.paddles[index];
        paddle = {flight.paddles[index].at(time), flight.paddles[index].velocity,
                  parameters.paddles[index].side, speedOf(parameters.paddles[index])};
        if (!flight.paddleMemories.empty()) {
            paddle.memory = flight.paddleMemories[index];
        } else if (!flight.paddleStates.empty()) {
            paddle.memory = flight.paddleStates[index].aiMemory.table;
        }
    }
    return call;
}

// Runs the call, and hands what it remembers back to the flight.
Call runInFlight(const Script& script, const Call& call, Flight& flight) {
    Call done = script.language->run(script, call, flight.trace);
    flight.ball.memory = std::move(done.ballMemory);
    flight.ball.draws = done.draws;
    // Balls that meet take many calls a tick, and even the least of them is dear.
    flight.scriptWork += done.work + (flight.parameters.collision.betweenBalls ? 1 : 0);
    const auto memoryOf = &script::PaddleArgument::memory;
    if (!std::ranges::equal(call.paddles, done.paddles, {}, memoryOf, memoryOf)) {
        flight.paddleMemories.resize(call.paddleCount);
        for (int index = 0; index < call.paddleCount; ++index) {
            flight.paddleMemories[index] = std::move(done.paddles[index].memory);
        }
    }
    return done;
}

// For a script that has only `collide`. The paddles have moved, so none can yield.
void moveBySwept(Flight& flight) {
    const Method* own = std::exchange(flight.method, exactMethod().get());
    flight.paddlesCanYield = false;
    flight.method->fly(flight);
    flight.method = own;
}

// As if there were no other ball.
void moveAlone(const Script& script, Flight& flight) {
    if (!script.hasUpdate) {
        moveBySwept(flight);
        return;
    }
    const Call done = runInFlight(script, callFor(flight, script::Function::Update, 0), flight);
    flight.ball.position = done.position;
    flight.ball.velocity = done.velocity;
    script::strikeAll(flight, done.obstacles, done.struck);
}

// `swept` has written its own path, which may end early at a goal.
void endPath(Flight& flight) {
    if (!flight.method->reportsContacts) {
        flight.moveTo(flight.ball.position, flight.duration);
    }
}

void reportMeeting(Flight& flight, const Ball& before, const Flight& other,
                   const Ball& otherBefore) {
    if (flight.method->reportsContacts && flight.ball.position != before.position) {
        flight.moveTo(flight.ball.position, flight.flown);
    }
    if (flight.trace == nullptr ||
        (flight.ball.velocity == before.velocity && other.ball.velocity == otherBefore.velocity)) {
        return;
    }
    const Vec2 apart = before.position - otherBefore.position;
    const Vec2 normal =
        apart == Vec2{} ? Vec2{flight.index < other.index ? -1.0 : 1.0, 0} : withLength(apart, 1);
    flight.trace->contacts.push_back(
        {.ball = flight.index,
         .collider = ballId(other.index),
         .time = flight.duration,
         .center = before.position,
         .point = before.position - apart * (flight.radius / (flight.radius + other.radius)),
         .normal = normal,
         .surfaceVelocity = otherBefore.velocity,
         .incoming = before.velocity,
         .outgoing = flight.ball.velocity});
}

void collideByScript(const Script& script, Flight& first, Flight& second) {
    const Ball a = first.ball;
    const Ball b = second.ball;
    Call call = callFor(first, script::Function::Collide, 0);
    call.other = {second.index, second.body, b.position, b.velocity, b.clock, b.memory, b.spin};
    Call done = runInFlight(script, call, first);
    first.ball.position = done.position;
    first.ball.velocity = done.velocity;
    second.ball.position = done.other.position;
    second.ball.velocity = done.other.velocity;
    second.ball.memory = std::move(done.other.memory);
    first.deflected = first.deflected || first.ball.velocity != a.velocity;
    second.deflected = second.deflected || second.ball.velocity != b.velocity;
    reportMeeting(first, a, second, b);
    reportMeeting(second, b, first, a);
}

// The referee finds when and where two balls met. But it sees only the sum of a ball's impulses, so
// a ball that met several keeps what `collide` did.
void leaveLoneMeetingsToReferee(std::vector<Contact>& contacts) {
    std::array<int, maxBalls> meetings{};
    for (const Contact& contact : contacts) {
        meetings[contact.ball] += contact.collider.isBall() ? 1 : 0;
    }
    std::erase_if(contacts, [&](const Contact& contact) {
        return contact.collider.isBall() && meetings[contact.ball] == 1 &&
               meetings[contact.collider.ball()] == 1;
    });
}

void flyAndCollide(const Script& script, std::span<Flight> flights) {
    const std::vector<Vec2> starts = script::positionsOf(flights);
    for (std::size_t at = 0; at < flights.size(); ++at) {
        if (at > 0) {
            flights[at].paddleMemories = flights[at - 1].paddleMemories;
        }
        moveAlone(script, flights[at]);
    }
    script::forEachNearPair(flights, starts, [&](Flight& first, Flight& second) {
        collideByScript(script, first, second);
    });
    std::ranges::for_each(flights, endPath);
    if (script.hasUpdate && !flights.empty() && flights.front().trace != nullptr) {
        leaveLoneMeetingsToReferee(flights.front().trace->contacts);
    }
}

Vec2 respondByScript(const Script& script, Flight& flight, const Contact& contact) {
    Call call = callFor(flight, script::Function::Bounce, contact.time);
    call.ownPaddle = contact.collider.paddle();
    call.normal = facingNormal(contact);
    call.mustLeave = flight.method->exact;
    return runInFlight(script, call, flight).velocity;
}

Decision decideByScript(const Script& script, const Sight& sight) {
    const Parameters& parameters = sight.scene.parameters;
    AiMemory& memory = sight.memory;
    Call call{.function = script::Function::Steer,
              .sliders = &sight.ai.sliders,
              .court = parameters.court,
              .gravity = parameters.gravity,
              .restitution = parameters.collision.restitution,
              .curve = parameters.collision.curve,
              .obstacles =
                  script::standingAfter(parameters.obstacles, sight.scene.state.obstacleHits),
              .dt = sight.tickLength,
              .ball = memory.ball,
              .body = sight.body(),
              .position = sight.ball.position,
              .velocity = sight.ball.velocity,
              .spin = sight.ball.spin,
              .ballTime = sight.ball.waiting ? 0 : sight.ball.clock,
              .ballMemory = sight.ball.memory,
              .ownPaddle = sight.paddle,
              .stream = {parameters.seed, Purpose::Ai, sight.paddle},
              .draws = memory.draws};
    call.paddles[sight.paddle] = {
        paddleBox(sight.scene, sight.paddle), {}, sight.settings.side, sight.speed, memory.table};
    Call done = script.language->run(script, call, sight.trace);
    memory.table = std::move(done.paddles[sight.paddle].memory);
    memory.draws = done.draws;
    return {.doing = done.steering == 0 ? Doing::Resting : Doing::Chasing,
            .move = done.steering * (sight.speed * sight.tickLength)};
}

} // namespace

Ref<Method> methodOf(const Ref<Script>& script) {
    if (!script->isMethod()) {
        return nullptr;
    }
    Method method{definitionOf(script), [script](Flight& flight) {
                      moveAlone(*script, flight);
                      endPath(flight);
                  }};
    method.reportsContacts = !script->hasUpdate;
    if (script->hasCollide) {
        method.flyTogether = [script](std::span<Flight> flights) {
            flyAndCollide(*script, flights);
        };
    }
    return std::make_shared<Method>(std::move(method));
}

Ref<Response> responseOf(const Ref<Script>& script) {
    constexpr int samples = 9;
    const auto respond = [script](Flight& flight, const Contact& contact) {
        return respondByScript(*script, flight, contact);
    };
    return script->hasBounce
               ? std::make_shared<Response>(Response{definitionOf(script), respond, samples, true})
               : nullptr;
}

Ref<Controller> controllerOf(const Ref<Script>& script) {
    const auto decide = [script](const Sight& sight) { return decideByScript(*script, sight); };
    return script->hasSteer
               ? std::make_shared<Controller>(Controller{definitionOf(script, "speed"), decide})
               : nullptr;
}

} // namespace ponglab
