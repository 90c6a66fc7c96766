#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

#include <QObject>

namespace ponglab {
namespace {

void paintForecast(Canvas& canvas, const Instant& instant, int ball, const Ink& ink) {
    const Forecast& ahead = instant.frame.forecasts[ball];
    if (ahead.path.size() < 2 || ahead.path.back().time < instant.time) {
        return;
    }
    Path remaining{{instant.time, positionAt(ahead.path, instant.time)}};
    std::ranges::copy_if(ahead.path, std::back_inserter(remaining),
                         [&](const Waypoint& point) { return point.time > instant.time; });
    canvas.path(remaining, ink);

    const double time = ahead.path.back().time;
    const Vec2 end = ahead.path.back().position;
    const QString seconds = qs(showFixed(time - instant.time, 2));
    Label label{end, QObject::tr("no arrival within %1 s").arg(seconds), ink.color};
    if (ahead.arrival) {
        const Side side = sideOf(instant.parameters(), *ahead.arrival);
        const Axis along = alongAxis(side);
        canvas.fill(instant.outline(ball, end), faded(ink.color, 0.25));
        canvas.outline(instant.outline(ball, end), ink.solid());
        canvas.keepClear(boxAround(end, instant.radius(ball)));
        label.text = (ahead.arrival->isPaddle() ? QObject::tr("arrives at %1 = %2 in %3 s")
                                                : QObject::tr("goal at %1 = %2 in %3 s"))
                         .arg(nameOf(along), qs(showFixed(end[along], 0)), seconds);
        label.toward = inward(side) + Vec2{0, -0.8};
    }
    if (instant.parameters().collision.method->program ||
        !instant.parameters().source->simulatesBall()) {
        label.text = QObject::tr("by swept: %1").arg(label.text); // a program or log is not asked
    }
    // Where there is nowhere to arrive, that is no news.
    const bool mayArrive =
        !instant.parameters().paddles.empty() || isPlainPong(instant.parameters());
    if (ball < labelledBalls && (ahead.arrival || mayArrive)) {
        canvas.label(label);
    }
}

void paintTarget(Canvas& canvas, const Instant& instant, int paddle, const Ink& ink, QString text) {
    const Decision& decision = instant.frame.trace.decisions[paddle];
    const Lane lane(instant, paddle);
    const double target = decision.target.value_or(0);
    const double depth = canvas.onScreen(26);
    canvas.fill({lane.band(target, decision.wobble, -lane.thickness() - depth, depth)},
                faded(ink.color, 0.22));
    canvas.line(lane.at(target, -lane.thickness() - depth), lane.at(target, depth), ink.solid());
    if (decision.missingOnPurpose) {
        text += "\n" + QObject::tr("missing on purpose");
    } else if (const auto error =
                   aimError(decision, instant.frame.forecasts[decision.ball], paddle, lane.side)) {
        text += "\n" + QObject::tr("%1 px from the truth").arg(qs(showFixed(std::abs(*error), 0)));
    }
    canvas.label({lane.at(target, depth), text, ink.color, inward(lane.side) + Vec2{0, 0.8}});
}

void paintCopy(Canvas& canvas, const Instant& instant, int paddle, const Ink& ink) {
    const Decision& decision = instant.frame.trace.decisions[paddle];
    // The copy takes many steps in a tick, and may bounce between them: it is never interpolated.
    const Vec2 copy = decision.ghostTo;
    canvas.outline({boxAround(copy, instant.radius(decision.ball))}, ink.solid());
    if (!decision.target) {
        canvas.label({copy, QObject::tr("the AI's copy"), ink.color});
        return;
    }
    paintTarget(canvas, instant, paddle, ink,
                QObject::tr("AI's target %1, wobble ±%2")
                    .arg(qs(showFixed(*decision.target, 0)), qs(showNumber(decision.wobble))));
}

} // namespace

void paintFutureBall(Canvas& canvas, const Instant& instant, const Ink& ink) {
    for (int ball = 0; ball < followedBalls(instant); ++ball) {
        paintForecast(canvas, instant, ball, ink);
    }
    for (int paddle = 0; paddle < instant.parameters().paddleCount(); ++paddle) {
        const Decision& decision = instant.frame.trace.decisions[paddle];
        const bool worksItOut =
            decision.ghostKind == GhostKind::None &&
            listsKey(instant.parameters().paddles[paddle].controller->settings, "reads_spin");
        if (decision.ghostKind == GhostKind::Future) {
            paintCopy(canvas, instant, paddle, ink);
        } else if (worksItOut && decision.target && decision.doing != Doing::Centering) {
            paintTarget(canvas, instant, paddle, ink,
                        QObject::tr("AI's target %1").arg(qs(showFixed(*decision.target, 0))));
        }
    }
}

} // namespace ponglab
