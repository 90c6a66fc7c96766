#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

#include <QObject>

namespace ponglab {

void paintVelocity(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Frame& frame = instant.frame;
    for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
        const Vec2 velocity = velocityAt(frame, ball, instant.time);
        const Vec2 arrow = canvas.arrowFor(velocity);
        canvas.arrow(instant.ball(ball), arrow, inkForEachBall(canvas, instant, ink));
        if (ball < labelledBalls && velocity != Vec2{}) {
            canvas.label({instant.ball(ball) + arrow,
                          QObject::tr("%1\n%2 px/s")
                              .arg(qs(showPair(velocity, 3)), qs(showNumber(length(velocity), 3))),
                          ink.color, arrow});
        }
    }
    for (int paddle = 0; paddle < instant.parameters().paddleCount(); ++paddle) {
        const Lane lane(instant, paddle);
        const Vec2 velocity = frame.trace.paddles[paddle].velocity;
        canvas.arrow(lane.paddle.center + withLength(velocity, lane.paddle.half[lane.along()]),
                     canvas.arrowFor(velocity), ink.faded(0.7));
    }
}

} // namespace ponglab
