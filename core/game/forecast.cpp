#include "core/game/forecast.h"

#include "core/game/ball_tick.h"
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

std::optional<Arrival> arrivalIn(const Scene& scene, const Trace& trace, int ball) {
    const Path& path = trace.balls[ball].path;
    const double radius = scene.parameters.balls[ball].radius;
    std::optional<Arrival> first;
    const auto offer = [&](Waypoint at, ColliderId collider) {
        if (!first || at.time < first->at.time) {
            first = Arrival{at, collider};
        }
    };
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        const ColliderId collider = paddleId(paddle);
        const double line = contactLine(scene, paddle, radius + touchTolerance);
        if (const auto crossing = crossingToward(path, sideOf(scene.parameters, collider), line)) {
            offer(*crossing, collider);
        }
    }
    for (const Contact& contact : trace.contacts) {
        if (contact.ball == ball && contact.collider.isPaddle()) {
            offer({contact.time, contact.center}, contact.collider);
        }
    }
    if (const auto side = goalCrossed(scene.parameters.court, path.back().position, radius)) {
        offer(path.back(), sideId(*side));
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

// Adds one tick of a ball's flight, which began so long from now. False if that ends the forecast.
bool addTick(Forecast& result, const Scene& scene, const Trace& trace, int ball, double elapsed,
             int mostWaypoints) {
    const std::optional<Arrival> arrival = arrivalIn(scene, trace, ball);
    for (const Contact& contact : trace.contacts) {
        if (contact.ball == ball && std::ssize(result.path) >= mostWaypoints) {
            return false;
        }
        if (contact.ball == ball && (!arrival || contact.time < arrival->at.time)) {
            result.path.push_back({elapsed + contact.time, contact.center});
            ++result.bounces;
        }
    }
    if (arrival) {
        result.path.push_back({elapsed + arrival->at.time, arrival->at.position});
        result.arrival = arrival->collider;
    }
    return !arrival;
}

// The end of a tick takes the place of the last one if the ball has gone steadily on.
void extendPath(Path& path, const Waypoint& end) {
    if (path.size() >= 2) {
        const Waypoint& before = path[path.size() - 2];
        const double share = (path.back().time - before.time) / (end.time - before.time);
        if (length(lerp(before.position, end.position, share) - path.back().position) < 1e-6) {
            path.pop_back();
        }
    }
    path.push_back(end);
}

// Hundreds of questions a frame are too many for a program.
Scene withoutPrograms(Scene scene) {
    const auto replace = [](Ref<Method>& method) {
        method = method && method->program ? exactMethod() : method;
    };
    replace(scene.parameters.collision.method);
    for (PaddleSettings& paddle : scene.parameters.paddles) {
        replace(paddle.method);
    }
    return scene;
}

bool fliesStraightAlone(const Parameters& parameters) {
    return isPlainPong(parameters) && parameters.collision.curve == 0;
}

// Among others that it meets, a ball is followed only as far as a picture can show.
std::vector<Forecast> forecastTogether(const Scene& present) {
    Scene scene = withoutPrograms(present);
    const Parameters& parameters = scene.parameters;
    TickContext context(parameters);
    context.moves = standingPaddles(scene);
    const int count = parameters.ballCount();
    const int mostBounces = parameters.collision.betweenBalls && count > 2 ? 3 : 16;
    std::vector<Forecast> results(count);
    BallSet open = 0;
    for (int ball = 0; ball < count; ++ball) {
        if (!scene.state.balls[ball].waiting) {
            results[ball].path = {{0, scene.state.balls[ball].position}};
            open |= only(ball);
        }
    }
    Trace trace{.keepsSteps = false};
    trace.balls.resize(count);
    trace.decisions.resize(parameters.paddles.size());
    const int substeps =
        parameters.collision.method->takesPatches ? parameters.collision.patches.substeps : 1;
    double elapsed = 0;
    const int mostTests = count > 16 ? maxTests / 4 : maxTests; // it is made again for every frame
    for (int tests = 0; open != 0 && tests < mostTests && elapsed < horizon;) {
        const bool isSteered = parameters.collision.betweenBalls || parameters.collision.curve != 0;
        const script::LookAhead ahead(isSteered ? 0 : 20 + count, true);
        trace.clear();
        try {
            tests += count * substeps + 10 * playBallsTogether(scene, context, &trace);
        } catch (const CodeFailure&) {
            break; // the run will stop there too
        }
        for (int ball = 0; ball < count; ++ball) {
            Forecast& result = results[ball];
            if (!holds(open, ball)) {
                continue;
            }
            const int room = static_cast<int>(result.path.size()) + mostBounces - result.bounces;
            if (!addTick(result, scene, trace, ball, elapsed, room) ||
                result.bounces >= mostBounces) {
                open ^= only(ball);
            } else {
                extendPath(result.path,
                           {elapsed + context.tickLength, scene.state.balls[ball].position});
            }
        }
        elapsed += context.tickLength;
    }
    return results;
}

} // namespace

std::vector<Forecast> forecasts(const Scene& scene) {
    if (!fliesStraightAlone(scene.parameters)) {
        return forecastTogether(scene);
    }
    std::vector<Forecast> all;
    all.reserve(scene.state.balls.size());
    for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
        all.push_back(forecast(scene, ball));
    }
    return all;
}

Forecast forecast(const Scene& scene, int ball) {
    if (!fliesStraightAlone(scene.parameters)) {
        return forecastTogether(scene)[ball];
    }
    Ball flying = scene.state.balls[ball];
    if (flying.waiting) {
        return {};
    }
    const auto paddles = standingPaddles(scene);
    Forecast result{.path = {{0, flying.position}}};
    Trace trace{.keepsSteps = false};
    trace.balls.resize(ball + 1);
    std::vector<Paddle> paddleStates = scene.state.paddles;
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
            flight.method->reportsContacts ? fly(flight) : flyUnderWatch(flight);
        } catch (const CodeFailure&) {
            flying.position = start; // the run will stop there too
            break;
        }

        if (!addTick(result, scene, trace, ball, elapsed, maxWaypoints)) {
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
