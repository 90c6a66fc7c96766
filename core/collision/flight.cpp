#include "core/collision/flight.h"

#include "core/collision/rules/speed_up.h"
#include "core/geometry/sweep.h"

namespace ponglab {
namespace {

int paddleInCharge(const Flight& flight) {
    Ball copy = flight.ball;
    ObstacleHits hits = flight.hits == nullptr ? ObstacleHits{} : *flight.hits;
    Flight trial = trialOf(flight, copy, &hits);
    trial.method->fly(trial);

    const auto rank = [&](int paddle) {
        const bool met = (trial.touched & paddleId(paddle).bit()) != 0;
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

bool Flight::stands(int obstacle) const {
    const int lasts = parameters.obstacles[obstacle].hits;
    return lasts == 0 || hits == nullptr ||
           hitsTaken(hits->before, obstacle) +
                   std::ranges::count(hits->during, obstacle, &ObstacleHits::Hit::obstacle) <
               lasts;
}

void Flight::strike(int obstacle) const {
    if (hits != nullptr && parameters.obstacles[obstacle].hits > 0 && stands(obstacle)) {
        hits->during.push_back({obstacle, index});
    }
}

Flight trialOf(const Flight& flight, Ball& copy, ObstacleHits* hits) {
    return {.parameters = flight.parameters,
            .paddles = flight.paddles,
            .index = flight.index,
            .ball = copy,
            .duration = flight.duration,
            .method = exactMethod().get(),
            .inTheOpen = flight.inTheOpen,
            .paddleStates = flight.paddleStates,
            .hits = hits};
}

void keepPaddleMemories(Flight& flown, std::span<Paddle> paddles) {
    for (std::size_t paddle = 0; paddle < flown.paddleMemories.size(); ++paddle) {
        paddles[paddle].aiMemory.table = std::move(flown.paddleMemories[paddle]);
    }
}

void chooseMethod(Flight& flight) {
    const std::vector<PaddleSettings>& paddles = flight.parameters.paddles;
    if (std::ranges::none_of(paddles,
                             [](const auto& paddle) { return paddle.method != nullptr; })) {
        return;
    }
    if (const PaddleSettings& paddle = paddles[paddleInCharge(flight)]; paddle.method) {
        flight.method = paddle.method.get();
        flight.patches = &paddle.patches;
    }
}

void fly(Flight& flight) {
    flight.moveTo(flight.ball.position, 0);
    flight.method->fly(flight);
    speedUpWithTime(flight);
    flight.ball.clock += flight.duration;
}

void flyTogether(std::span<Flight> flights) {
    if (flights.empty() || !flights.front().method->flyTogether) {
        std::ranges::for_each(flights, fly);
        return;
    }
    for (Flight& flight : flights) {
        flight.moveTo(flight.ball.position, 0);
    }
    flights.front().method->flyTogether(flights);
    for (Flight& flight : flights) {
        speedUpWithTime(flight);
        flight.ball.clock += flight.duration;
    }
}

std::optional<Side> goalCrossed(const Court& court, Vec2 position, double radius) {
    std::optional<Side> crossed;
    double deepest = touchTolerance - radius;
    for (const Side side : allSides) {
        if (court.isWall(side)) {
            continue;
        }
        if (const double depth = depthInside(court.box(), side, position); depth <= deepest) {
            crossed = side;
            deepest = depth;
        }
    }
    return crossed;
}

} // namespace ponglab
