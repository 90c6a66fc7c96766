#include "widgets/court/obstacle_layer.h"

#include "core/timeline/surroundings.h"

namespace ponglab {
namespace {

// In px of the screen.
double inkBeyondOutline(const Camera& camera) {
    return 2 + 2 * camera.inkScale();
}

// Across the middle of an obstacle, if the number is to fit inside it.
double heightForNumber(const Shape& outline, const QString& number, const Camera& camera) {
    const auto digits = static_cast<double>(number.size());
    const Vec2 half = grown(outline.box, outline.rounding).half;
    const Vec2 room = outline.isTurned() ? Vec2{1, 1} * std::min(half.x, half.y) : half;
    return std::min(std::min(1.7 * room.y, 2.6 * room.x / digits) * camera.scale,
                    14 * camera.inkScale());
}

// Darker than all that is drawn on it, so that a ball inside it and each overlay still show.
void paintObstacle(Canvas& canvas, const ObstacleLayer& layer, int index) {
    constexpr double smallestNumber = 7;
    const Shape& outline = layer.obstacles.outline(index);
    const int lasts = layer.obstacles[index].hits;
    const int left = lasts - hitsTaken(layer.hits, index);
    const QColor hue = lasts == 0 ? colors::wall : colors::accent;
    const double strength = layer.dim ? 0.4 : 1;
    const double tint = lasts == 0 ? 0.375 : 0.125 * std::min(left + 1, 4);
    canvas.fill(outline, blend(colors::court, hue, strength * tint));
    canvas.outline(outline, {blend(colors::court, hue, strength * 0.75), 1});
    if (lasts <= 1 || layer.dim) {
        return;
    }
    const QString number = QString::number(left);
    if (const double height = heightForNumber(outline, number, canvas.camera());
        height >= smallestNumber) {
        canvas.writing(outline.box.center, number, height, colors::text);
    }
}

} // namespace

ObstacleLayer obstacleLayerAt(const Instant& instant, bool dim) {
    const Obstacles& obstacles = instant.parameters().obstacles;
    return {obstacles, hitsAt(instant.frame, instant.time), dim && !obstacles.empty()};
}

QRect screenPartOf(const Shape& outline, const Camera& camera) {
    const double ink = inkBeyondOutline(camera);
    return camera.toScreen(outline.bounds())
        .adjusted(-ink, -ink, ink, ink)
        .intersected(camera.viewport)
        .toAlignedRect();
}

void paintObstacles(QPainter& painter, const Camera& camera, const ObstacleLayer& layer,
                    const std::optional<QRect>& part) {
    Canvas canvas(painter, camera, false);
    const QRectF shown = part ? QRectF(*part) : camera.viewport;
    const Box reach =
        grown(boxBetween(camera.toCourt(shown.topLeft()), camera.toCourt(shown.bottomRight())),
              inkBeyondOutline(camera) / camera.scale);
    for (int index = 0; index < layer.obstacles.count(); ++index) {
        if (stands(layer.obstacles, layer.hits, index) &&
            overlap(layer.obstacles.outline(index).bounds(), reach)) {
            paintObstacle(canvas, layer, index);
        }
    }
}

} // namespace ponglab
