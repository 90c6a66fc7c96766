#include "core/judge/bends.h"

namespace ponglab {
namespace {

bool isAtSide(const LogView& view, Tick tick, Side side, double reach) {
    return view.parameters.court.isWall(side) &&
           std::min(view.wallGap(side, view.ball(tick)), view.wallGap(side, view.ball(tick + 1))) <=
               reach;
}

bool isAtPaddleOn(const LogView& view, Tick tick, Side side, double reach) {
    const int paddle = paddleOn(view.parameters, side);
    if (paddle == nobody) {
        return false;
    }
    const PaddleGaps gaps = view.leastGaps(paddle, tick);
    return std::max({gaps.face, gaps.back, gaps.end}) <= reach;
}

} // namespace

double stepNoise(const LogView& view, Tick tick) {
    return (view.log.hasVelocity ? 0.01 : 2.2) * view.log.slack + 0.01 * length(view.step(tick)) +
           0.6 * length(view.fall(tick));
}

Vec2 joltAt(const LogView& view, Tick tick) {
    return view.row(tick + 1).velocity * view.row(tick).duration - view.step(tick) -
           view.fall(tick);
}

bool bends(const LogView& view, Tick tick) {
    if (!view.isInPlay(tick)) {
        return false;
    }
    const Vec2 in = view.step(tick) + view.fall(tick);
    const Vec2 out = in + joltAt(view, tick);
    const Vec2 heading = withLength(in, 1);
    const double noise = stepNoise(view, tick);
    const auto flips = [&](Axis axis) {
        return in[axis] * out[axis] < 0 &&
               std::abs(in[axis] - out[axis]) > 2 * std::abs(view.fall(tick)[axis]);
    };
    // Two bounces in a narrow gap may leave the velocity as it was.
    const bool isSetAside = view.log.hasVelocity && std::abs(cross(heading, view.moved(tick))) >
                                                        2 * noise + 1.5 * view.log.slack;
    return flips(Axis::X) || flips(Axis::Y) || std::abs(cross(heading, out)) > noise ||
           dot(heading, out) < length(in) / 2 - noise || isSetAside;
}

double strideAt(const LogView& view, Tick tick) {
    return std::max(length(view.step(tick)),
                    length(view.row(tick + 1).velocity) * view.row(tick).duration) +
           length(view.fall(tick)) + view.log.slack + view.pixel;
}

bool isAtCourt(const LogView& view, Tick tick, double leeway) {
    const double reach = strideAt(view, tick) + leeway;
    return std::ranges::any_of(allSides, [&](Side side) {
        return isAtSide(view, tick, side, reach) || isAtPaddleOn(view, tick, side, reach);
    });
}

bool isTurnedByCourt(const LogView& view, Tick tick, Side toward) {
    const double reach = std::abs(view.step(tick)[acrossAxis(toward)]) + view.log.slack;
    return isAtSide(view, tick, toward, reach) || isAtPaddleOn(view, tick, toward, reach);
}

std::vector<int> obstaclesNear(const LogView& view, Tick tick, double margin) {
    const Obstacles& obstacles = view.parameters.obstacles;
    const Box swath = grown(boxBetween(view.ball(tick), view.ball(tick + 1)), view.radius + margin);
    std::vector<int> near;
    obstacles.forEachIn(cellsOf(swath, obstacles.cellSize()), [&](int index) {
        if (overlap(swath, obstacles.outline(index).bounds())) {
            near.push_back(index);
        }
    });
    return near;
}

} // namespace ponglab
