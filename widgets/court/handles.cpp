#include "widgets/court/handles.h"

#include "widgets/look/theme.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr double gripRadius = 9;

QPointF velocityTip(const Ball& ball, const Camera& camera) {
    const Vec2 arrow =
        withLength(ball.velocity, arrowLength(length(ball.velocity)) * camera.inkScale());
    return camera.toScreen(ball.position) + QPointF(arrow.x, arrow.y);
}

// A dragged value gets no more digits than the pointer can tell apart.
Vec2 rounded(Vec2 value, double fineness) {
    const double steps = std::pow(10, std::ceil(std::log10(std::max(fineness / 2, 1.0))));
    return {std::round(value.x * steps) / steps, std::round(value.y * steps) / steps};
}

} // namespace

std::optional<Handle> handleAt(const Scene& scene, const Camera& camera, QPointF pointer) {
    const Vec2 place = camera.toCourt(pointer);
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
    return std::nullopt;
}

Edit dragTo(const Scene& scene, const Camera& camera, const Handle& handle, QPointF pointer) {
    const std::string number = std::to_string(handle.index);
    const Court& court = scene.parameters.court;
    if (handle.kind == Handle::Kind::Velocity) {
        const Vec2 arrow = (camera.toCourt(pointer) - scene.state.balls[handle.index].position) *
                           (camera.scale / camera.inkScale());
        return {"ball." + number + ".velocity",
                rounded(withLength(arrow, std::min(speedOfArrow(length(arrow)), 100'000.0)), 1)};
    }
    Vec2 place =
        closestPoint(court.box(), rounded(camera.toCourt(pointer) + handle.grip, camera.scale));
    if (handle.kind == Handle::Kind::Ball) {
        return {"ball." + number + ".position", place};
    }
    const PaddleSettings& paddle = scene.parameters.paddles[handle.index];
    place[alongAxis(paddle.side)] = withinCourt(court, paddle, place[alongAxis(paddle.side)]);
    return {"paddle." + number + ".position", place};
}

void paintHandles(QPainter& painter, const Scene& scene, const Camera& camera) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const Ball& ball : scene.state.balls) {
        if (ball.velocity != Vec2{}) {
            painter.setPen(QPen(faded(colors::velocity, 0.5), camera.inkScale()));
            painter.drawLine(camera.toScreen(ball.position), velocityTip(ball, camera));
            painter.setPen(QPen(colors::velocity, 1.4 * camera.inkScale()));
            painter.drawEllipse(velocityTip(ball, camera), 5 * camera.inkScale(),
                                5 * camera.inkScale());
        }
    }
}

} // namespace ponglab
