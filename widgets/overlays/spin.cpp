#include "core/collision/rules/spin.h"

#include "core/explain/numbers.h"
#include "widgets/canvas/spin_arrow.h"
#include "widgets/overlays/lane.h"

#include <QObject>

namespace ponglab {
namespace {

void paintDrag(Canvas& canvas, const Contact& contact, const Ink& ink, double opacity) {
    const Vec2 arrow =
        withLength(contact.drag, canvas.onScreen(18)) + canvas.arrowFor(contact.drag);
    canvas.arrow(contact.center, arrow, ink.faded(opacity));
    if (opacity > dimOpacity) {
        canvas.label({contact.center + arrow,
                      QObject::tr("drag %1 px/s").arg(qs(showNumber(length(contact.drag), 3))),
                      faded(ink.color, opacity), contact.normal, QObject::tr("drag")});
    }
}

} // namespace

void paintSpin(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Frame& frame = instant.frame;
    const Parameters& parameters = instant.parameters();
    for (int ball = 0; ball < parameters.ballCount(); ++ball) {
        const double spin = frame.scene.state.balls[ball].spin;
        if (spin == 0) {
            continue;
        }
        const Vec2 center = instant.ball(ball);
        paintSpinArrow(canvas, center, instant.radius(ball), spin, ink);
        QString text = QObject::tr("ω = %1 rad/s").arg(qs(showNumber(spin, 3)));
        if (const Vec2 v = velocityAt(frame, ball, instant.time);
            parameters.collision.curve != 0 && v != Vec2{}) {
            const Bend bend(parameters, spin, parameters.tickLength());
            text +=
                "\n" + (bend.appliedTo(v) == v
                            ? QObject::tr("too steep to curve further")
                            : QObject::tr("its path turns %1°/s")
                                  .arg(qs(showNumber(
                                      degrees(std::abs(bend.angle())) * parameters.tickRate, 3))));
            canvas.line(center, center + withLength(v, canvas.onScreen(160)),
                        {ink.color, 1, Qt::DotLine});
        }
        if (ball < labelledBalls) {
            canvas.label({center, text, ink.color, {0, -1}, "ω"});
        }
    }
    instant.eachRecent(frame.trace.contacts, frame.contacts,
                       [&](const Contact& contact, double opacity) {
                           if (length(contact.drag) > 1e-6) {
                               paintDrag(canvas, contact, ink, opacity);
                           }
                       });
}

} // namespace ponglab
