#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

#include <QObject>

namespace ponglab {
namespace {

QString doingText(const Decision& decision, const PaddleMove& move, Axis along) {
    const Side toward = decision.move < 0 ? lowSide(along) : highSide(along);
    const QString way = QStringList{QObject::tr("left"), QObject::tr("right"), QObject::tr("up"),
                                    QObject::tr("down")}[indexOf(toward)];
    if (move.yielded) {
        return QObject::tr("yielding to the ball");
    }
    if (decision.move != 0 && move.velocity == Vec2{}) {
        return QObject::tr("held at the edge");
    }
    switch (decision.doing) {
    case Doing::Predicting: return QObject::tr("waiting for its copy");
    case Doing::Reacting: return QObject::tr("still reacting");
    case Doing::Chasing: return QObject::tr("chasing %1").arg(way);
    case Doing::Resting: return QObject::tr("resting");
    case Doing::Wobbling: return QObject::tr("wobbling");
    case Doing::Centering: return QObject::tr("returning to the middle");
    default: return QObject::tr("waiting");
    }
}

} // namespace

void paintDeadzone(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Trace& trace = instant.frame.trace;
    for (int paddle = 0; paddle < instant.parameters().paddleCount(); ++paddle) {
        const Decision& decision = trace.decisions[paddle];
        if (decision.doing == Doing::Steered) {
            continue;
        }
        // The AI decides once, where the tick starts. A gliding band would pass over its target.
        Lane lane(instant, paddle);
        lane.paddle = trace.paddles[paddle].start;
        const double depth = 0.2 * instant.parameters().court.size[acrossAxis(lane.side)];
        QString text = doingText(decision, trace.paddles[paddle], lane.along());
        if (decision.deadzone) {
            canvas.fill({lane.band(lane.center(), *decision.deadzone, -lane.thickness(), depth)},
                        faded(ink.color, 0.24));
            text = QObject::tr("deadzone ±%1 px\n%2").arg(qs(showNumber(*decision.deadzone)), text);
        }
        if (decision.target) {
            const Vec2 tip = lane.at(*decision.target, 0);
            canvas.line(tip, lane.at(*decision.target, depth), ink);
            canvas.arrow(lane.at(*decision.target, canvas.onScreen(12)),
                         outward(lane.side) * canvas.onScreen(12), {ink.color, 2.5});
            text += decision.wobble > 0
                        ? ""
                        : QObject::tr(", target %1").arg(qs(showFixed(*decision.target, 0)));
        }
        canvas.label({lane.at(lane.center(), decision.target ? depth : 0), text, ink.color,
                      inward(lane.side)});
    }
}

} // namespace ponglab
