// A script's functions as a method, a response and a controller.
#include "core/ai/sight.h"
#include "core/collision/responses/face.h"
#include "core/script/script.h"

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
              .dt = flight.duration,
              .ball = flight.index,
              .body = flight.body,
              .position = flight.ball.position,
              .velocity = flight.ball.velocity,
              .ballTime = flight.ball.clock,
              .ballMemory = flight.ball.memory,
              .paddleCount = parameters.paddleCount(),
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
    flight.scriptWork += done.work;
    const auto memoryOf = &script::PaddleArgument::memory;
    if (!std::ranges::equal(call.paddles, done.paddles, {}, memoryOf, memoryOf)) {
        flight.paddleMemories.resize(call.paddleCount);
        for (int index = 0; index < call.paddleCount; ++index) {
            flight.paddleMemories[index] = std::move(done.paddles[index].memory);
        }
    }
    return done;
}

void flyByScript(const Script& script, Flight& flight) {
    const Call done = runInFlight(script, callFor(flight, script::Function::Update, 0), flight);
    flight.ball.velocity = done.velocity;
    flight.moveTo(done.position, flight.duration);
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
              .dt = sight.tickLength,
              .ball = memory.ball,
              .body = sight.body(),
              .position = sight.ball.position,
              .velocity = sight.ball.velocity,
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
    const auto fly = [script](Flight& flight) { flyByScript(*script, flight); };
    return script->hasUpdate ? std::make_shared<Method>(Method{definitionOf(script), fly})
                             : nullptr;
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
