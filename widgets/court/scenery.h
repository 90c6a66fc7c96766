// The game itself: court, score, paddles and balls.
#pragma once

#include "widgets/court/picture.h"

namespace ponglab {

struct BodyColors {
    QColor firstTeam; // left and top
    QColor secondTeam;
    QColor ball;
};

// What holds still during a match: the floor, the net and the borders. PictureBuffer caches it, and
// lists what it depends on.
void paintBackdrop(Canvas& canvas, const Parameters& parameters);

void paintScore(Canvas& canvas, const Scene& scene, QColor color);
void paintBodies(Canvas& canvas, const Instant& instant, BodyColors colors);

// The rules' color for a ball, or else the plain one.
QColor ballColor(const Instant& instant, int ball, const BodyColors& colors);

} // namespace ponglab
