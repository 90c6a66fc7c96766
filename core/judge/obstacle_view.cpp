#include "core/judge/obstacle_view.h"

#include "core/judge/turns.h"

namespace ponglab {
namespace {

// A step is looked at in so many places.
constexpr int stepSamples = 16;

double leastDistance(const Shape& shape, Vec2 from, Vec2 to) {
    double least = separation(shape, from).distance;
    for (int sample = 1; sample <= stepSamples; ++sample) {
        least =
            std::min(least, separation(shape, lerp(from, to, 1.0 * sample / stepSamples)).distance);
    }
    return least;
}

} // namespace

ObstacleView::ObstacleView(const LogView& view, int obstacle)
    : view_(view), outline_(view.parameters.obstacles.outline(obstacle)),
      outer_(BallSettings{view.radius, BallShape::Square}.around(outline_)),
      inner_(BallSettings{view.radius, isUprightBox() && !view.log.reading.guesses("ball_shape")
                                           ? view.log.conventions.shape
                                           : BallShape::Circle}
                 .around(outline_)) {}

double ObstacleView::leastGap(Tick tick) const {
    const Vec2 from = view_.ball(tick);
    return std::min(gapAt(tick + 1), leastDistance(outer_, from, from + view_.step(tick)));
}

bool ObstacleView::isSwept(Tick tick) const {
    const Vec2 from = view_.ball(tick);
    return gapAt(tick + 1) <= view_.log.slack || gapAt(tick) <= view_.log.slack ||
           firstEntry(outer_, from, view_.moved(tick), 1).has_value();
}

bool ObstacleView::isCrossed(Tick tick) const {
    const double core = std::min(outline_.box.half.x, outline_.box.half.y) + outline_.rounding;
    return -leastDistance(outline_, view_.ball(tick), view_.ball(tick + 1)) >
           core / 2 + view_.log.slack;
}

bool ObstacleView::isMetOnOneAxis(Tick tick) const {
    return std::ranges::any_of(std::array{Axis::X, Axis::Y}, [&](Axis axis) {
        const Vec2 place = view_.ball(tick) + view_.step(tick).with(axis, 0);
        return separation(outer_, place).distance <= view_.log.slack;
    });
}

bool ObstacleView::holdsCenter(Tick tick) const {
    const Vec2 from = view_.ball(tick);
    return std::min(leastDistance(outline_, from, from + view_.step(tick)),
                    separation(outline_, view_.ball(tick + 1)).distance) <= view_.log.slack;
}

bool ObstacleView::isLeftAt(Tick row) const {
    const Vec2 place = view_.ball(row);
    const auto leaves = [&](Vec2 shift) {
        return dot(separation(outer_, place + shift).normal, view_.step(row)) >= 0;
    };
    const double slack = view_.log.slack;
    return leaves({slack, slack}) || leaves({slack, -slack}) || leaves({-slack, slack}) ||
           leaves({-slack, -slack});
}

std::optional<Vec2> ObstacleView::plainSide(Tick tick) const {
    // A game that tests the ball's center lets the ball in for a while.
    constexpr Tick longestWayIn = 30;
    Tick clear = tick;
    while (gapAt(clear) < 0) {
        --clear;
        if (clear < tick - longestWayIn || !view_.isInPlay(clear) || bends(view_, clear)) {
            return std::nullopt;
        }
    }
    const Vec2 step = view_.step(tick);
    for (const Side side : allSides) {
        const Axis along = alongAxis(side);
        // Nearer to a corner than this, the least overlap may be along the other axis.
        const double margin =
            std::max(view_.radius, std::abs(step[other(along)])) + 2 * view_.log.slack;
        const auto isLevel = [&](Vec2 place) {
            return spans(grown(outer_.box, -margin), along, place[along]);
        };
        if (isUprightBox() && depthInside(outer_.box, side, view_.ball(clear)) <= 0 &&
            dot(step, inward(side)) > 0 && isLevel(view_.ball(clear)) &&
            isLevel(view_.ball(tick) + step)) {
            return outward(side);
        }
    }
    return std::nullopt;
}

std::vector<Vec2> ObstacleView::normalsAt(Tick tick) const {
    if (const std::optional<Vec2> side = plainSide(tick)) {
        return {*side};
    }
    std::vector<Vec2> normals;
    const Vec2 from = view_.ball(tick);
    for (const Vec2 place :
         {from - view_.step(tick), from, from + view_.step(tick), view_.ball(tick + 1)}) {
        normals.push_back(separation(outer_, place).normal);
        normals.push_back(separation(outline_, place).normal);
    }
    return normals;
}

bool ObstacleView::explainsBend(Tick tick) const {
    const Vec2 jolt = joltAt(view_, tick);
    return std::ranges::any_of(normalsAt(tick), [&](Vec2 normal) {
        return dot(jolt, normal) > 0.3 * length(jolt) && dot(view_.step(tick), normal) < 0;
    });
}

bool ObstacleView::isStillHeadedInto(Tick tick) const {
    constexpr double sineOfTenDegrees = 0.17;
    // Near a corner, a game may take either side.
    const Vec2 offset = view_.ball(tick) - outline_.box.center;
    const std::vector<Vec2> normals = isUprightBox() && !plainSide(tick)
                                          ? std::vector<Vec2>{{std::copysign(1.0, offset.x), 0},
                                                              {0, std::copysign(1.0, offset.y)}}
                                          : normalsAt(tick);
    for (Tick later = tick + 1; later <= tick + movesTogether; ++later) {
        const Vec2 step = view_.step(later);
        const double least = std::max(sineOfTenDegrees * length(step), stepNoise(view_, later)) +
                             movesTogether * length(view_.fall(later));
        if (!view_.isInPlay(later) || std::ranges::any_of(normals, [&](Vec2 normal) {
                return -dot(step, normal) <= least;
            })) {
            return false;
        }
    }
    return true;
}

} // namespace ponglab
