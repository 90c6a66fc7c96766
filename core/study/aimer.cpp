#include "core/study/aimer.h"

namespace ponglab {
namespace {

// So that a bounce which comes late, or comes again, is seen.
constexpr int ticksAfterArrival = 3;

double withinThickness(const Scene& ground, int paddle, double step) {
    return paddle == nobody ? step
                            : std::min(step, 2 * ground.parameters.paddles[paddle].halfThickness());
}

} // namespace

double gentleStep(const Scene& ground, int paddle) {
    return withinThickness(ground, paddle, ground.parameters.balls[0].radius);
}

double safeStep(const Scene& ground, int paddle) {
    return withinThickness(ground, paddle, 2 * ground.parameters.balls[0].radius);
}

Vec2 Aimer::inTheOpen() {
    const auto within = [&](double extent) {
        const double grain = extent >= 500 ? 50 : extent >= 100 ? 10 : 1;
        return grain * std::round(extent * between(0.3, 0.7) / grain);
    };
    const Vec2 size = venue.ground.parameters.court.size;
    return {within(size.x), within(size.y)};
}

double Aimer::anyRestitution(double least) {
    const double own = venue.inventory.restitution;
    const double lower = (5 + below(5)) / 10.0;
    return oneOf(std::array{1.0, lower, own >= least && own < 1 ? own : lower});
}

CheckShot Aimer::openFlight() {
    const double rate = oneOf(std::array{tickRate, 30.0, 60.0, 120.0, 144.0, 240.0});
    const Vec2 size = venue.ground.parameters.court.size;
    const Vec2 position{size.x * between(0.2, 0.8), size.y * between(0.2, 0.8)};
    const Vec2 heading = anyWay();
    return {position, heading * between(30, 600), rate, rate, 3};
}

std::optional<Target> Aimer::anyPaddle() {
    const Parameters& parameters = venue.ground.parameters;
    if (parameters.paddles.empty()) {
        return std::nullopt;
    }
    const int paddle = below(parameters.paddles.size());
    const PaddleSettings& settings = parameters.paddles[paddle];
    const Axis along = alongAxis(settings.side);
    const double place =
        withinCourt(parameters.court, settings, parameters.court.size[along] * between(0.3, 0.7));
    return Target{paddle,
                  venue.ground.state.paddles[paddle].position.with(along, place),
                  inward(settings.side),
                  coin() ? unit(along) : -unit(along),
                  settings.halfThickness(),
                  settings.halfLength()};
}

std::optional<Approach> Aimer::atWall() {
    const Court& court = venue.ground.parameters.court;
    std::vector<Side> walls;
    std::ranges::copy_if(allSides, std::back_inserter(walls),
                         [&](Side side) { return court.isWall(side); });
    if (walls.empty()) {
        return std::nullopt;
    }
    const Side wall = walls[below(walls.size())];
    const Axis along = alongAxis(wall);
    Vec2 center = Vec2{}.with(acrossAxis(wall), court.box().edge(wall)) + inward(wall) * radius;
    center[along] = court.size[along] * between(0.2, 0.8);
    return Approach{center, turned(outward(wall), unit(along), between(-65, 65))};
}

std::optional<Approach> Aimer::atFace(double widestAngle) {
    const std::optional<Target> target = anyPaddle();
    if (!target) {
        return std::nullopt;
    }
    return Approach{
        target->at(target->halfThickness + radius, target->halfLength * between(0, 0.5)),
        turned(-target->front, target->end, between(-widestAngle, widestAngle)), target};
}

std::optional<Approach> Aimer::atEnd() {
    const std::optional<Target> target = anyPaddle();
    if (!target) {
        return std::nullopt;
    }
    return Approach{
        target->at(target->halfThickness * between(-0.9, 0.9), target->halfLength + radius),
        turned(-target->end, -target->front, between(10, 60)), target};
}

// A square ball has no slanted touch. It meets a corner with the part that overhangs its center.
std::optional<Approach> Aimer::atCorner() {
    const std::optional<Target> target = anyPaddle();
    if (!target) {
        return std::nullopt;
    }
    const Vec2 corner = target->at(target->halfThickness, target->halfLength);
    const bool round = venue.ground.parameters.balls[0].shape == BallShape::Circle;
    const double slant = round ? between(15, 75) : 0;
    const Vec2 offset = round ? turned(target->front, target->end, slant)
                              : target->front + target->end * between(0.1, 0.9);
    return Approach{corner + offset * radius,
                    -turned(target->front, target->end, std::min(slant + between(-45, 45), 80.0)),
                    target};
}

CheckShot Aimer::shotAlong(const Approach& approach, double step, double arrival) const {
    CheckShot shot{.position = approach.center - approach.heading * (step * arrival),
                   .velocity = approach.heading * (step * tickRate),
                   .tickRate = tickRate,
                   .firstTickRate = tickRate,
                   .ticks = static_cast<int>(arrival) + 1 + ticksAfterArrival};
    if (const std::optional<Target>& target = approach.target) {
        shot.paddle = target->paddle;
        shot.paddleAt = target->center[target->end.x != 0 ? Axis::X : Axis::Y];
    }
    return shot;
}

std::optional<CheckShot> Aimer::gently(const std::optional<Approach>& approach) {
    if (!approach) {
        return std::nullopt;
    }
    const int paddle = approach->target ? approach->target->paddle : nobody;
    const double step = gentleStep(venue.ground, paddle) * between(0.25, 0.95);
    return shotAlong(*approach, step, between(1, 3));
}

} // namespace ponglab
