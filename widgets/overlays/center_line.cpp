#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

#include <QObject>

namespace ponglab {
namespace {

QString roleText(LineRole role) {
    switch (role) {
    case LineRole::Deciding: return QObject::tr("decides this hit");
    case LineRole::Idle: return QObject::tr("not tested in this tick");
    case LineRole::Bystander: break;
    }
    return QObject::tr("not deciding the hit");
}

// How the ball came, and where the chosen side sends it.
void paintOutcome(Canvas& canvas, const Instant& instant, int ball) {
    paintDottedPath(canvas, instant, ball);
    for (const Contact& contact : instant.frame.trace.contacts) {
        if (contact.ball == ball) {
            canvas.arrow(contact.center, canvas.arrowFor(contact.outgoing),
                         {colors::velocity, 1.4});
        }
    }
}

} // namespace

void paintCenterLine(Canvas& canvas, const Instant& instant, const Ink& ink) {
    for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
        const auto view = centerLineAt(instant.frame, ball, instant.time);
        if (!view) {
            continue;
        }
        const CenterLine& found = view->line;
        const auto [p, r] = found.line;
        const bool deciding = view->role == LineRole::Deciding;
        canvas.line(p + r, p, deciding ? ink.solid() : ink.faded(0.8));
        if (deciding && instant.still) {
            paintOutcome(canvas, instant, ball);
        }
        canvas.dot(p, ink.color, 2.4);
        canvas.dot(p + r, ink.color, 2.4);
        for (const Side side : allSides) {
            const auto [q, s] = sideSegment(found.paddle, side);
            canvas.line(q, q + s, {ink.color, side == found.side ? 3 : 1.2});
        }

        Label label{p, QObject::tr("no side is crossed"), ink.color, -r, QObject::tr("no side")};
        if (found.side) {
            const Crossing& crossing = found.with(*found.side);
            label.anchor = found.pointOn(*found.side);
            label.text =
                QString("α = %1, β = %2")
                    .arg(qs(showFixed(crossing.alpha, 3)), qs(showFixed(crossing.beta, 3)));
            label.brief = deciding ? "α = " + qs(showFixed(crossing.alpha, 3)) : "";
            label.toward = withLength(-r, 1) + Vec2{0, 1.2};
            canvas.circle(label.anchor, canvas.onScreen(4.5), ink.solid());
        }
        if (length(r) > canvas.onScreen(260)) { // the paddle has labels enough of its own
            label.anchor = p + r * 0.4;
            label.toward = r.x > 0 ? Vec2{r.y, -r.x} : Vec2{-r.y, r.x};
        }
        label.text += "\n" + (deciding && !found.side ? QObject::tr("so there is no bounce")
                                                      : roleText(view->role));
        if (ball < labelledBalls) {
            canvas.label(label);
        }
    }
}

} // namespace ponglab
