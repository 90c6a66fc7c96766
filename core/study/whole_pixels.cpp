#include "core/study/whole_pixels.h"

namespace ponglab {
namespace {

Vec2 wholeOf(Vec2 value) {
    return {std::round(value.x), std::round(value.y)};
}

} // namespace

bool isWhole(Vec2 value) {
    return length(value - wholeOf(value)) < 1e-6;
}

RoundingProbe probeRounding(const Scene& ground) {
    constexpr std::array steps{Vec2{2.3, 1.6}, Vec2{-1.7, 2.4}, Vec2{1.2, -2.8}};
    const double rate = ground.parameters.tickRate;
    const Vec2 start = wholeOf(ground.parameters.court.size / 2);
    Scene scene = ground;
    Trace trace{.keepsSteps = false};
    std::optional<Vec2> grid;
    for (const Vec2 step : steps) {
        const CheckShot shot{start, step * rate, rate, rate, 1};
        setUp(scene, ground, shot);
        tickOfShot(scene, shot, trace);
        const Vec2 end = scene.state.balls[0].position;
        if (scene.state.error) {
            return {.crash = shot};
        }
        if (!contains(boxAround(start + step, 1), end) || (grid && !isWhole(end - *grid))) {
            return {};
        }
        grid = end - wholeOf(end);
    }
    return {grid};
}

CheckShot onPixelGrid(CheckShot shot, Vec2 grid) {
    const auto round = [&](Vec2& position, Vec2& velocity) {
        position = wholeOf(position - grid) + grid;
        velocity = wholeOf(velocity / shot.tickRate) * shot.tickRate;
    };
    round(shot.position, shot.velocity);
    if (std::optional<SecondBall>& other = shot.props.other) {
        round(other->position, other->velocity);
    }
    shot.takesWholeSteps = true;
    return shot;
}

} // namespace ponglab
