#include "core/game/logged_tick.h"

#include "core/ai/sight.h"
#include "core/game/logged_tick_notes.h"
#include "core/game/miss.h"
#include "core/game/score.h"
#include "core/game/serve.h"
#include "core/game/watched_flight.h"

namespace ponglab {
namespace {

void refuseToFly(Flight& flight) {
    throw CodeFailure(
        {flight.method->id, 0, "A log tells of one game, and cannot try other shots."});
}

Decision decideByLog(const Sight& sight) {
    const GameLog& log = *sight.scene.parameters.own.log;
    const auto paddle = std::ranges::find(log.sides, sight.settings.side) - log.sides.begin();
    const LogRow& next = log.rowAt(sight.scene.state.tick + 1);
    return {.doing = Doing::Steered,
            .move = paddle < std::ssize(log.sides)
                        ? next.paddles[paddle][sight.along] - sight.center
                        : 0};
}

const Ref<Controller>& logController() {
    static const auto controller = std::make_shared<const Controller>(
        Controller{{"log", "The log", "Moves as the paddle did in the log."}, decideByLog});
    return controller;
}

void standAt(Scene& scene, const LogRow& row) {
    scene.state.balls[0].position = row.position;
    scene.state.balls[0].velocity = row.velocity;
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        scene.state.paddles[paddle].position = row.paddles[paddle];
    }
}

// The game has put the ball back. It had scored if it was at a goal's end of the court.
void countReset(Scene& scene, const LogRow& next, Trace* trace) {
    const Court& court = scene.parameters.court;
    Serve serve;
    for (const Side side : allSides) {
        if (court.isWall(side)) {
            continue;
        }
        serve.toward = dot(next.velocity, outward(side)) > 0 ? side : serve.toward;
        if (depthInside(court.box(), side, scene.state.balls[0].position) <
            court.size[acrossAxis(side)] / 4) {
            scoreGoal(scene, side);
            if (trace != nullptr) {
                trace->goals.push_back({0, side, scene.parameters.tickLength()});
            }
        }
    }
    if (trace != nullptr) {
        trace->serves.push_back(serve);
    }
    scene.state.referee[0] = {.stood = true};
}

// A game may move its paddles, test, and only then move the ball. It answers an overlap a row
// later, and never sees one that the paddle has left by then.
bool isSettledByNextRow(const Fault& fault, const Scene& scene) {
    const Parameters& parameters = scene.parameters;
    const GameLog& log = *parameters.own.log;
    const LogRow& later = log.rowAt(scene.state.tick + 2);
    const int paddle = fault.surface->paddle;
    const Axis across = acrossAxis(fault.surface->side);
    const Box box{later.paddles[paddle], parameters.paddles[paddle].size / 2};
    return later.velocity[across] * log.rowAt(scene.state.tick + 1).velocity[across] < 0 ||
           separation(parameters.balls[0].around(box), fault.position).distance >= -log.slack;
}

// Velocities that are worked out from steps can show one bounce on two ticks, an axis at a time.
bool zigzags(const GameLog& log, Tick tick) {
    return tick > 0 && std::ranges::any_of(std::array{Axis::X, Axis::Y}, [&](Axis axis) {
               const double now = log.rowAt(tick).velocity[axis];
               return log.rowAt(tick - 1).velocity[axis] * now < 0 &&
                      log.rowAt(tick + 1).velocity[axis] * now < 0;
           });
}

// Whether the log shows enough to stand by a verdict.
bool isCertain(const Fault& fault, const Scene& scene) {
    const GameLog& log = *scene.parameters.own.log;
    const auto isUnknown = [&](Tick ahead) {
        return log.rowAt(scene.state.tick + ahead).step == LogStep::Unknown;
    };
    // Steps show a new velocity a row later than the game would have printed it.
    const bool mayYetBounce = isUnknown(1) || (!log.hasVelocity && isUnknown(2));
    if ((fault.surface && log.doubts(fault.surface->bit())) ||
        (fault.awaitsNextTick && mayYetBounce)) {
        return false;
    }
    switch (fault.symptom) {
    case Symptom::OffCourse:
    case Symptom::StandsStill: return log.hasVelocity;
    case Symptom::TurnedAgain: return log.hasVelocity || zigzags(log, scene.state.tick);
    case Symptom::EndsInside: return !isSettledByNextRow(fault, scene);
    // With a paddle in the wrong place, its bounces seem to come from whatever is nearest.
    case Symptom::TurnedInTheOpen: return log.doubted == 0;
    default: return true;
    }
}

void flyToNextRow(Scene& scene, const TickContext& context, Trace* trace) {
    const GameLog& log = *scene.parameters.own.log;
    const LogRow& next = log.rowAt(scene.state.tick + 1);
    const Ball start = scene.state.balls[0];
    Flight flight{scene.parameters, std::span(context.moves).first(context.paddleCount), 0,
                  scene.state.balls[0], trace};
    flight.moveTo(start.position, 0);
    noteRows(flight, next.position);

    flight.moveTo(next.position, flight.duration);
    flight.ball.velocity = next.velocity;
    noteNewVelocity(flight, start.velocity);

    const RefereeRules rules{scene.parameters, 0, log.slack, true, log.flightSlack};
    judgeFlight(flight, start, rules, scene.state.referee[0]);
    if (trace != nullptr) {
        std::erase_if(trace->faults, [&](const Fault& fault) { return !isCertain(fault, scene); });
        for (Fault& fault : trace->faults) {
            fault.logRow = static_cast<int>(scene.state.tick);
        }
        findMisses(flight);
    }
}

} // namespace

void followLog(Scene& scene, const Ref<GameLog>& log) {
    Method method{{"log", "The log", "The ball goes where the game's log says."}, refuseToFly};
    method.logged = true;
    Parameters& parameters = scene.parameters;
    parameters.collision.method = std::make_shared<Method>(method);
    parameters.own = {
        .methods = {parameters.collision.method}, .controllers = {logController()}, .log = log};
    for (PaddleSettings& paddle : parameters.paddles) {
        paddle.controller = logController();
    }
    parameters.tickRate = 1 / log->rows.front().duration;
    standAt(scene, log->rows.front());
}

void playLoggedTick(Scene& scene, TickContext& context, Trace* trace) {
    const GameLog& log = *scene.parameters.own.log;
    const LogRow& row = log.rowAt(scene.state.tick);
    const LogRow& next = log.rowAt(scene.state.tick + 1);
    context.moves = standingPaddles(scene);
    for (int paddle = 0; paddle < context.paddleCount; ++paddle) {
        PaddleMove& move = context.moves[paddle];
        move.end = next.paddles[paddle];
        move.velocity = (move.end - move.start.center) / row.duration;
    }
    if (trace != nullptr) {
        std::ranges::fill(trace->decisions, Decision{Doing::Steered});
        trace->balls[0].method = scene.parameters.collision.method.get();
    }
    switch (row.step) {
    case LogStep::Flight: flyToNextRow(scene, context, trace); break;
    case LogStep::Reset: countReset(scene, next, trace); break;
    case LogStep::Unknown: scene.state.referee[0] = {}; break;
    }
    standAt(scene, next);
}

void takeTickLengthFromLog(Scene& scene, TickContext& context) {
    scene.parameters.tickRate = 1 / scene.parameters.own.log->rowAt(scene.state.tick).duration;
    context.tickLength = scene.parameters.tickLength();
}

Scene withoutLog(Scene scene) {
    Parameters& parameters = scene.parameters;
    if (!parameters.own.log) {
        return scene;
    }
    if (ballFollowsLog(scene)) {
        parameters.collision.method = exactMethod();
    }
    for (PaddleSettings& paddle : parameters.paddles) {
        paddle.controller =
            paddle.controller == logController() ? unbeatableController() : paddle.controller;
    }
    parameters.tickRate = std::clamp(parameters.own.log->conventions.tickRate, 10.0, 1000.0);
    std::erase_if(parameters.own.methods, [](const Ref<Method>& method) { return method->logged; });
    std::erase(parameters.own.controllers, logController());
    parameters.own.log.reset();
    return scene;
}

} // namespace ponglab
