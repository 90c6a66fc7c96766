// Holds a picture as pixels from one frame to the next. A new frame wipes the old one's marks with
// a cached backdrop, and says what it changed, so that the rest of the screen is left alone.
//
// It is for the screen only. Exports call paintPicture(), and so stay vector.
#pragma once

#include "widgets/court/obstacle_layer.h"
#include "widgets/court/picture.h"

#include <QImage>
#include <QRegion>

namespace ponglab {

class PictureBuffer {
public:
    Painted render(const Camera& camera, const Picture& picture, double pixelRatio);

    // All that render() may have changed since this was last called.
    QRegion takeChanges() { return std::exchange(changes_, {}); }

    void copyTo(QPainter& painter, const QRegion& region) const;

private:
    // Everything that paintBackdrop() depends on.
    struct BackdropKey {
        Camera camera;
        double pixelRatio = 0;
        Theme theme{};
        Vec2 courtSize;
        std::array<bool, 4> walls{};
        Net net{};

        bool operator==(const BackdropKey&) const = default;
    };

    void renderBackdrop(const Parameters& parameters);
    void renderPart(const Parameters& parameters, const QRect& part);
    void followObstacles(const Parameters& parameters, ObstacleLayer layer);

    BackdropKey key_;
    ObstacleLayer layer_; // part of the backdrop, since hundreds are too many for every frame
    QImage backdrop_;
    QImage image_;
    QRegion marks_; // where image_ differs from backdrop_
    QRegion changes_;
};

} // namespace ponglab
