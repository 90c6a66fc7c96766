// Steers paddles by touch.
//
// A finger belongs to the player whose side it is nearest to. It moves the paddle by how far it
// slides, wherever it is, so that it need never cover the paddle or the ball. A tap, or a second
// finger, is the button.
#pragma once

#include "widgets/canvas/camera.h"

#include <QHash>

class QEventPoint;

namespace ponglab {

class Session;

class Fingers {
public:
    explicit Fingers(Session& match) : match_(match) {}

    void follow(const QEventPoint& point, const Camera& camera);
    void lift() { grips_.clear(); }

private:
    struct Grip {
        int paddle = 0;
        double target = 0; // along the paddle's axis
        Vec2 place;
        double slid = 0; // in all
    };

    void land(int finger, Vec2 place);

    Session& match_;
    QHash<int, Grip> grips_; // by the finger's id
};

} // namespace ponglab
