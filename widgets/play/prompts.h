// What a player needs to know during a match, in words for the hands that they are using.
#pragma once

#include "widgets/canvas/camera.h"
#include "widgets/play/arcade.h"

class QPainter;

namespace ponglab {

struct Prompt {
    QString text;
    Vec2 place; // as a share of the court's size
    double opacity = 1;
};

std::vector<Prompt> promptsOf(Arcade& arcade, const Steering& steering);

// Those, the countdown, and for a finger the button that pauses.
void paintPrompts(QPainter& painter, const Camera& camera, Arcade& arcade,
                  const Steering& steering);

QRectF pauseButtonIn(const QRectF& window);

} // namespace ponglab
