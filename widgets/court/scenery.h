// The game itself: court, score, paddles and balls.
#pragma once

#include "widgets/court/picture.h"

namespace ponglab {

struct BodyColors {
    QColor firstTeam; // left and top
    QColor secondTeam;
    QColor ball;
};

// Everything that the ball is drawn above.
void paintCourt(Canvas& canvas, const Instant& instant, QColor scoreColor);

void paintBodies(Canvas& canvas, const Instant& instant, BodyColors colors);

// The rules' color for a ball, or else the plain one.
QColor ballColor(const Instant& instant, int ball, const BodyColors& colors);

} // namespace ponglab
