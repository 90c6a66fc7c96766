#include "core/game/forecast.h"

#include "core/game/miss.h"
#include "core/game/serve.h"
#include "core/game/watched_flight.h"
#include "core/geometry/sweep.h"
#include "core/script/answers.h"

namespace ponglab {
namespace {

// A ball that never arrives must not hold up the screen.
constexpr double horizon = 12; // seconds
constexpr int maxTests = 4000;
constexpr int maxWaypoints = 64;

struct Arrival {
    Waypoint at;
    ColliderId collider;
};

std::optional<Arrival> arrivalIn(const Scene& scene, const Flight& flown) {
    std::optional<Arrival> first;
    const auto offer = [&](Waypoint at, ColliderId collider) {
        if (!first || at.time < first->at.time) {
            first = Arrival{at, collider};
        }
    };
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        const ColliderId collider = paddleId(paddle);
        const double line = contactLine(scene, paddle, flown.radius + touchTolerance);
        if (const auto crossing = crossingToward(flown.trace->balls[flown.index].path,
                                                 sideOf(scene.parameters, collider), line)) {
            offer(*crossing, collider);
        }
    }
    for (const Contact& contact : flown.trace->contacts) {
        if (contact.collider.isPaddle()) {
            offer({contact.time, contact.center}, contact.collider);
        }
    }
    if (const auto side = goalCrossed(scene.parameters.court, flown.ball.position, flown.radius)) {
        offer({flown.flown, flown.ball.position}, sideId(*side));
    }
    return first;
}

// To the nearest paddle's line that it is heading for.
int ticksToCross(const Scene& scene, const Ball& ball) {
    double seconds = horizon;
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        const Vec2 way = outward(scene.parameters.paddles[paddle].side);
        if (const double closing = dot(ball.velocity, way); closing > 0) {
            const double gap = dot(scene.state.paddles[paddle].position - ball.position, way);
            seconds = std::min(seconds, std::max(gap, 0.0) / closing);
        }
    }
    return static_cast<int>(std::min<double>(seconds * scene.parameters.tickRate, maxTests));
}

} // namespace

Forecast forecast(const Scene& scene, int ball) {
    Ball flying = scene.state.balls[ball];
    if (flying.waiting) {
        return {};
    }
    const auto paddles = standingPaddles(scene);
    Forecast result{.path = {{0, flying.position}}};
    Trace trace{.keepsSteps = false};
    trace.balls.resize(ball + 1);
    std::vector<Paddle> paddleStates = scene.state.paddles;
    RefereeMemory memory = scene.state.referee[ball];
    double elapsed = 0;
    const script::LookAhead ahead(ticksToCross(scene, flying), true);
    for (int tests = 0; tests < maxTests && elapsed < horizon;) {
        trace.clear();
        Flight flight{scene.parameters,
                      {paddles.data(), scene.parameters.paddles.size()},
                      ball,
                      flying,
                      &trace};
        flight.paddleStates = paddleStates;
        const Vec2 start = flying.position;
        try {
            chooseMethod(flight);
            // Hundreds of questions a frame are too many for a program.
            if (flight.method->program) {
                flight.method = exactMethod().get();
            }
            flight.method->reportsContacts ? fly(flight) : flyUnderWatch(flight, memory);
        } catch (const CodeFailure&) {
            flying.position = start; // the run will stop there too
            break;
        }

        const std::optional<Arrival> arrival = arrivalIn(scene, flight);
        for (const Contact& contact : trace.contacts) {
            if (std::ssize(result.path) == maxWaypoints) {
                return result;
            }
            if (!arrival || contact.time < arrival->at.time) {
                result.path.push_back({elapsed + contact.time, contact.center});
            }
        }
        if (arrival) {
            result.path.push_back({elapsed + arrival->at.time, arrival->at.position});
            result.arrival = arrival->collider;
            return result;
        }
        keepPaddleMemories(flight, paddleStates);
        elapsed += flight.duration;
        tests += flight.method->takesPatches ? flight.patches->substeps : 1;
        tests += 10 * flight.scriptWork;
    }
    result.path.push_back({elapsed, flying.position});
    return result;
}

} // namespace ponglab
