#include "widgets/court/obstacle_handles.h"

#include "core/explain/numbers.h"
#include "widgets/canvas/canvas.h"

#include <QObject>

namespace ponglab {
namespace {

constexpr double leastDraggedSize = 2;

// Where a box's own x points.
Vec2 ownAxisOf(const Obstacle& obstacle) {
    return turned({1, 0}, {0, 1}, obstacle.angle);
}

double bearingOf(Vec2 run) {
    return degrees(std::atan2(run.y, run.x));
}

// To a whole degree, and onto a right angle or half of one that is near.
double tidyAngle(double angle) {
    const double diagonal = 45 * std::round(angle / 45);
    const double whole = std::abs(angle - diagonal) < 2 ? diagonal : std::round(angle);
    return std::remainder(whole, 360) + 0.0; // never −0
}

QString captionOf(const Scene& scene, int index) {
    const Obstacle& obstacle = scene.parameters.obstacles[index];
    const QString measures =
        obstacle.shape == ObstacleShape::Circle
            ? QObject::tr("radius %1").arg(qs(showNumber(obstacle.radius)))
            : QString("%1 × %2, %3°")
                  .arg(qs(showNumber(obstacle.size.x)), qs(showNumber(obstacle.size.y)),
                       qs(showNumber(obstacle.angle)));
    return QObject::tr("obstacle %1 at %2\n%3")
        .arg(QString::number(index), qs(showPair(obstacle.position)),
             stands(scene, index) ? measures : QObject::tr("it is gone"));
}

} // namespace

std::vector<ObstacleGrip> gripsOf(const Obstacle& obstacle, const Camera& camera) {
    const double px = camera.inkScale() / camera.scale;
    std::vector<ObstacleGrip> grips;
    const auto add = [&](Handle::Kind kind, Vec2 offset, Vec2 out) {
        grips.push_back({kind, obstacle.position + offset, obstacle.position + offset + out * px});
    };
    if (obstacle.shape == ObstacleShape::Circle) {
        for (const Side side : allSides) {
            add(Handle::Kind::Radius, outward(side) * obstacle.radius, outward(side) * 5);
        }
        return grips;
    }
    const Vec2 x = ownAxisOf(obstacle);
    const Vec2 y{-x.y, x.x};
    const Vec2 half = obstacle.size / 2;
    for (const Vec2 corner : boxAround({}, 1).corners()) {
        add(Handle::Kind::Size, x * (corner.x * half.x) + y * (corner.y * half.y),
            (x * corner.x + y * corner.y) * 4);
    }
    // On its own top side, unless that is out of sight.
    constexpr double stalk = 28;
    const Vec2 up =
        contains(camera.visible(), obstacle.position - y * (half.y + (stalk + gripRadius) * px))
            ? -y
            : y;
    add(Handle::Kind::Angle, up * half.y, up * stalk);
    return grips;
}

std::optional<Handle> obstacleAt(const Scene& scene, const Camera& camera, Vec2 place) {
    const Obstacles& obstacles = scene.parameters.obstacles;
    std::optional<Handle> found;
    double nearest = 4 / camera.scale;
    for (int index = 0; index < obstacles.count(); ++index) {
        const double gap = std::max(separation(obstacles.outline(index), place).distance, 0.0);
        if (gap <= nearest && stands(scene, index)) {
            nearest = gap;
            found = Handle{Handle::Kind::Obstacle, index, obstacles[index].position - place};
        }
    }
    return found;
}

std::optional<Handle> obstacleGripAt(const Scene& scene, const Camera& camera, Vec2 place,
                                     int obstacle) {
    if (obstacle == nobody || !stands(scene, obstacle)) {
        return std::nullopt;
    }
    const Obstacle& held = scene.parameters.obstacles[obstacle];
    std::optional<Handle> found;
    double nearest =
        std::min(gripRadius * camera.inkScale() / camera.scale, length(place - held.position));
    for (const ObstacleGrip& grip : gripsOf(held, camera)) {
        if (const double distance = length(grip.place - place); distance < nearest) {
            nearest = distance;
            found = Handle{grip.kind, obstacle, grip.onOutline - place,
                           held.angle - bearingOf(place - held.position)};
        }
    }
    return found;
}

Edit reshapeTo(const Scene& scene, const Camera& camera, const Handle& handle, Vec2 place) {
    const Obstacle& held = scene.parameters.obstacles[handle.index];
    if (handle.kind == Handle::Kind::Angle) {
        return {handle.key(), tidyAngle(bearingOf(place - held.position) + handle.turn)};
    }
    const Vec2 reach = place + handle.grip - held.position;
    const Vec2 x = ownAxisOf(held);
    const Vec2 wanted = handle.kind == Handle::Kind::Radius
                            ? Vec2{length(reach), 0}
                            : Vec2{dot(reach, x), cross(x, reach)} * 2;
    const Vec2 size = roundedForDrag({std::max(std::abs(wanted.x), leastDraggedSize),
                                      std::max(std::abs(wanted.y), leastDraggedSize)},
                                     camera.scale);
    return {handle.key(), handle.kind == Handle::Kind::Radius ? Value{size.x} : Value{size}};
}

void paintSelectedObstacle(Canvas& canvas, const Scene& scene, int obstacle,
                           const std::function<bool(const Handle&)>& mayDrag) {
    const Shape& outline = scene.parameters.obstacles.outline(obstacle);
    const bool isThere = stands(scene, obstacle);
    canvas.outline(outline, {colors::text, 1.8, isThere ? Qt::SolidLine : Qt::DashLine});
    for (const ObstacleGrip& grip :
         gripsOf(scene.parameters.obstacles[obstacle], canvas.camera())) {
        if (!isThere || !mayDrag({grip.kind, obstacle})) {
            continue;
        }
        const bool turns = grip.kind == Handle::Kind::Angle;
        const Shape knob = turns ? Shape{{grip.place, {}}, canvas.onScreen(6)}
                                 : Shape{boxAround(grip.place, canvas.onScreen(3.5))};
        if (turns) {
            canvas.line(grip.onOutline, grip.place, {colors::text, 1.2});
        }
        canvas.fill(knob, colors::accent);
        canvas.outline(knob, {colors::text, 1.2});
        canvas.keepClear(knob.bounds());
    }
    const Box bounds = outline.bounds();
    canvas.keepClear(bounds);
    canvas.label(
        {bounds.center + Vec2{0, bounds.half.y}, captionOf(scene, obstacle), colors::text, {0, 1}});
}

} // namespace ponglab
