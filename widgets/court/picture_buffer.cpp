#include "widgets/court/picture_buffer.h"

#include "widgets/canvas/dirty_tiles.h"
#include "widgets/court/scenery.h"

#include <QPainter>

namespace ponglab {
namespace {

// A rectangle at a time: Qt copies whole rows only under a rectangular clip.
void copyPixels(QPainter& painter, const QImage& source, const QRegion& region) {
    painter.save();
    for (const QRect& rect : region) {
        painter.setClipRect(rect);
        painter.drawImage(QPoint(), source);
    }
    painter.restore();
}

} // namespace

Painted PictureBuffer::render(const Camera& camera, const Picture& picture, double pixelRatio) {
    const Parameters& parameters = picture.instant.parameters();
    BackdropKey key{camera, pixelRatio,          themeInUse(), parameters.court.size,
                    {},     parameters.match.net};
    for (const Side side : allSides) {
        key.walls[indexOf(side)] = parameters.court.isWall(side);
    }
    ObstacleLayer layer = obstacleLayerAt(picture.instant, picture.isolated);
    if (std::exchange(key_, key) != key || layer.dim != layer_.dim ||
        layer.obstacles.count() != layer_.obstacles.count()) {
        layer_ = std::move(layer);
        renderBackdrop(parameters);
    } else {
        followObstacles(parameters, std::move(layer));
    }

    QPainter painter(&image_);
    copyPixels(painter, backdrop_, marks_);
    DirtyTiles tiles(camera.viewport.size().toSize());
    Canvas canvas(painter, camera, picture.closeUp, &tiles);
    Painted painted = paintOverBackdrop(canvas, picture);
    changes_ += marks_;
    marks_ = tiles.region();
    changes_ += marks_;
    return painted;
}

void PictureBuffer::renderBackdrop(const Parameters& parameters) {
    const QSizeF pixels = key_.camera.viewport.size() * key_.pixelRatio;
    backdrop_ = QImage(qCeil(pixels.width()), qCeil(pixels.height()), QImage::Format_RGB32);
    backdrop_.setDevicePixelRatio(key_.pixelRatio);
    backdrop_.fill(colors::surround);
    QPainter painter(&backdrop_);
    Canvas canvas(painter, key_.camera, false);
    paintBackdrop(canvas, parameters);
    paintObstacles(painter, key_.camera, layer_);
    painter.end();
    image_ = backdrop_.copy();
    marks_ = {};
    changes_ = key_.camera.viewport.toAlignedRect();
}

// A hit or a drag repaints only its own obstacle.
void PictureBuffer::followObstacles(const Parameters& parameters, ObstacleLayer layer) {
    constexpr std::size_t mostParts = 40;
    std::vector<QRect> parts;
    for (int index = 0; index < layer.obstacles.count(); ++index) {
        const bool moved = layer.obstacles[index] != layer_.obstacles[index];
        if (moved) {
            parts.push_back(screenPartOf(layer_.obstacles.outline(index), key_.camera));
        }
        if (moved || hitsTaken(layer.hits, index) != hitsTaken(layer_.hits, index)) {
            parts.push_back(screenPartOf(layer.obstacles.outline(index), key_.camera));
        }
    }
    layer_ = std::move(layer);
    if (parts.size() > mostParts) {
        renderBackdrop(parameters);
        return;
    }
    for (const QRect& part : parts) {
        renderPart(parameters, part);
    }
}

void PictureBuffer::renderPart(const Parameters& parameters, const QRect& part) {
    QPainter painter(&backdrop_);
    painter.setClipRect(part);
    painter.fillRect(part, colors::surround);
    Canvas canvas(painter, key_.camera, false);
    paintBackdrop(canvas, parameters);
    paintObstacles(painter, key_.camera, layer_, part);
    marks_ += part;
}

void PictureBuffer::copyTo(QPainter& painter, const QRegion& region) const {
    copyPixels(painter, image_, region);
}

} // namespace ponglab
