#include "core/explain/numbers.h"
#include "widgets/canvas/instant.h"

#include <QObject>

namespace ponglab {

void paintFakeBall(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Parameters& parameters = instant.parameters();
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        const Decision& decision = instant.frame.trace.decisions[paddle];
        if (decision.ghostKind != GhostKind::Fake) {
            continue;
        }
        const Vec2 fake =
            lerp(decision.ghostFrom, decision.ghostTo, instant.time * parameters.tickRate);
        const Vec2 real = instant.ball(decision.ball);
        const double radius = instant.radius(decision.ball);
        canvas.line(fake, real, ink);
        canvas.fill(instant.outline(decision.ball, fake), faded(ink.color, 0.2));
        canvas.outline(instant.outline(decision.ball, fake), ink);
        canvas.keepClear(boxAround(fake, radius));

        QString text = QObject::tr("fake ball ×%1, gap %2 px")
                           .arg(qs(showNumber(parameters.paddles[paddle].ai.fakeFactor)),
                                qs(showFixed(length(fake - real), 0)));
        const Vec2 anchor = closestPoint(parameters.court.box(), fake);
        if (anchor != fake) {
            text += "\n" + QObject::tr("outside the court");
        }
        canvas.label({anchor, text, ink.color, {0.6, -1}});
    }
}

} // namespace ponglab
