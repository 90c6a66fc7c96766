#include "lessons/links.h"

#include "core/geometry/crossing.h"

#include <fmt/format.h>

namespace ponglab {

Shape linkTarget(std::string_view target, const Scene& scene, const Facts* facts) {
    for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
        if (target == fmt::format("ball.{}", ball)) {
            return scene.parameters.balls[ball].outlineAt(scene.state.balls[ball].position);
        }
    }
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (target == fmt::format("paddle.{}", paddle)) {
            return {paddleBox(scene, paddle)};
        }
        if (facts != nullptr && target == fmt::format("paddle.{}.ghost", paddle)) {
            return scene.parameters.balls[0].outlineAt(
                scene.state.paddles[paddle].aiMemory.ghost.position);
        }
    }
    for (int obstacle = 0; obstacle < scene.parameters.obstacles.count(); ++obstacle) {
        if (target == fmt::format("obstacle.{}", obstacle)) {
            return scene.parameters.obstacles.outline(obstacle);
        }
    }
    for (const Side side : allSides) {
        if (target == nameOf(side)) {
            const auto [start, run] = sideSegment(scene.parameters.court.box(), side);
            return {boxBetween(start, start + run)};
        }
    }
    if (facts == nullptr) {
        throw InputError("it is hidden");
    }
    const Value place = (*facts)[target];
    if (!std::holds_alternative<Vec2>(place)) {
        throw InputError(fmt::format("{} is not a place on the court", target));
    }
    return {{std::get<Vec2>(place), {}}};
}

} // namespace ponglab
