#include "widgets/court/handles.h"

#include "widgets/canvas/canvas.h"
#include "widgets/court/obstacle_handles.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace ponglab {
namespace {

QPointF velocityTip(const Ball& ball, const Camera& camera) {
    const Vec2 arrow =
        withLength(ball.velocity, arrowLength(length(ball.velocity)) * camera.inkScale());
    return camera.toScreen(ball.position) + QPointF(arrow.x, arrow.y);
}

} // namespace

Vec2 roundedForDrag(Vec2 value, double fineness) {
    const double steps = std::pow(10, std::ceil(std::log10(std::max(fineness / 2, 1.0))));
    return {std::round(value.x * steps) / steps, std::round(value.y * steps) / steps};
}

Scope Handle::scope() const {
    return kind == Kind::Ball || kind == Kind::Velocity ? Scope::Ball
           : kind == Kind::Paddle                       ? Scope::Paddle
                                                        : Scope::Obstacle;
}

std::string Handle::key() const {
    constexpr std::array fields{".position", ".velocity", ".position", ".position",
                                ".size",     ".radius",   ".angle"};
    return std::string(nameOf(scope())) + "." + std::to_string(index) +
           fields[static_cast<int>(kind)];
}

std::optional<Handle> handleAt(const Scene& scene, const Camera& camera, QPointF pointer,
                               int selectedObstacle) {
    const Vec2 place = camera.toCourt(pointer);
    if (const auto grip = obstacleGripAt(scene, camera, place, selectedObstacle)) {
        return grip;
    }
    const double slack = gripRadius * camera.inkScale();
    for (int index = 0; index < scene.parameters.ballCount(); ++index) {
        const Ball& ball = scene.state.balls[index];
        const double toTip = QLineF(velocityTip(ball, camera), pointer).length();
        const double toCenter = length(ball.position - place) * camera.scale;
        if (toTip < slack && toTip < toCenter - 1) {
            return Handle{Handle::Kind::Velocity, index, {}};
        }
        if (toCenter < std::max(scene.parameters.balls[index].radius * camera.scale, slack)) {
            return Handle{Handle::Kind::Ball, index, ball.position - place};
        }
    }
    for (int index = 0; index < scene.parameters.paddleCount(); ++index) {
        if (const Box box = paddleBox(scene, index);
            contains(grown(box, 4 / camera.scale), place)) {
            return Handle{Handle::Kind::Paddle, index, box.center - place};
        }
    }
    return obstacleAt(scene, camera, place);
}

Edit dragTo(const Scene& scene, const Camera& camera, const Handle& handle, QPointF pointer) {
    if (handle.scope() == Scope::Obstacle && handle.kind != Handle::Kind::Obstacle) {
        return reshapeTo(scene, camera, handle, camera.toCourt(pointer));
    }
    const Court& court = scene.parameters.court;
    if (handle.kind == Handle::Kind::Velocity) {
        const Vec2 arrow = (camera.toCourt(pointer) - scene.state.balls[handle.index].position) *
                           (camera.scale / camera.inkScale());
        return {
            handle.key(),
            roundedForDrag(withLength(arrow, std::min(speedOfArrow(length(arrow)), 100'000.0)), 1)};
    }
    Vec2 place = closestPoint(court.box(),
                              roundedForDrag(camera.toCourt(pointer) + handle.grip, camera.scale));
    if (handle.kind != Handle::Kind::Paddle) {
        return {handle.key(), place};
    }
    const PaddleSettings& paddle = scene.parameters.paddles[handle.index];
    place[alongAxis(paddle.side)] = withinCourt(court, paddle, place[alongAxis(paddle.side)]);
    return {handle.key(), place};
}

void paintVelocityHandle(QPainter& painter, const Ball& ball, const Camera& camera) {
    if (ball.velocity == Vec2{}) {
        return;
    }
    Canvas canvas(painter, camera, false);
    const Vec2 tip = camera.toCourt(velocityTip(ball, camera));
    canvas.arrow(ball.position, tip - ball.position, {faded(colors::velocity, 0.7), 1.2});
    canvas.circle(tip, canvas.onScreen(7), {colors::velocity, 1.4});
}

} // namespace ponglab
