#include "core/collision/flight.h"

#include "core/collision/catalog.h"
#include "core/collision/speed_up.h"
#include "core/geometry/sweep.h"

namespace ponglab {
namespace {

int paddleInCharge(const Flight& flight) {
    Flight trial = flight;
    trial.trace = nullptr;
    trial.method = MethodId::Swept;
    methodFor(MethodId::Swept).fly(trial);

    const auto rank = [&](int paddle) {
        const bool met = (trial.touched & flight.paddleSurface(paddle).bit()) != 0;
        return std::pair{!met,
                         separation(flight.paddles[paddle].start, flight.ball.position).distance};
    };
    int best = 0;
    for (int paddle = 1; paddle < flight.parameters.paddleCount(); ++paddle) {
        best = rank(paddle) < rank(best) ? paddle : best;
    }
    return best;
}

} // namespace

void chooseMethod(Flight& flight) {
    const Parameters& parameters = flight.parameters;
    flight.method = parameters.collision.method;
    flight.patches = parameters.collision.patches;
    if (std::ranges::none_of(parameters.paddles,
                             [](const auto& paddle) { return paddle.method.has_value(); })) {
        return;
    }
    if (const PaddleSettings& paddle = parameters.paddles[paddleInCharge(flight)]; paddle.method) {
        flight.method = *paddle.method;
        flight.patches = paddle.patches;
    }
}

void fly(Flight& flight) {
    const Vec2 start = flight.ball.position;
    if (flight.trace != nullptr) {
        flight.trace->balls[flight.index].method = flight.method;
    }
    flight.moveTo(start, 0);
    methodFor(flight.method).fly(flight);

    speedUpWithTime(flight);
    flight.ball.clock += flight.duration;
    flight.ball.touched = flight.touched;
    flight.ball.stood = flight.ball.position == start && flight.touched != 0;
}

std::optional<Side> goalCrossed(const Court& court, Vec2 position, double radius) {
    std::optional<Side> crossed;
    double deepest = touchTolerance - radius;
    for (const Side side : allSides) {
        const double depth = depthInside(court.box(), side, position);
        if (depth <= deepest && !court.isWall(side)) {
            crossed = side;
            deepest = depth;
        }
    }
    return crossed;
}

} // namespace ponglab
