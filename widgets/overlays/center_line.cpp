#include "core/explain/numbers.h"
#include "core/timeline/surroundings.h"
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

void paintLineToBox(Canvas& canvas, const Instant& instant, int ball, const CenterLineView& view,
                    const Ink& ink) {
    const CenterLine& found = view.line;
    const auto [p, r] = found.line;
    const bool deciding = view.role == LineRole::Deciding;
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
        label.text = QString("α = %1, β = %2")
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
                                                  : roleText(view.role));
    if (ball < labelledBalls) {
        canvas.label(label);
    }
}

// Where a ball and its neighbor are at one instant, and the normal if they touch then.
struct Pairing {
    ColliderId other;
    Vec2 center;
    Shape outline;
    std::optional<Vec2> normal;
};

// A still picture has the line where the tick's contact is, since there it matters.
std::optional<Pairing> pairingOf(const Instant& instant, int ball,
                                 const std::optional<Neighbor>& nearest) {
    const Frame& frame = instant.frame;
    for (const Contact& contact : frame.trace.contacts) {
        if (!instant.still || contact.ball != ball || contact.collider.isSide()) {
            continue;
        }
        if (contact.collider.isPaddle()) {
            return std::nullopt;
        }
        return Pairing{contact.collider, contact.center, outlineMet(frame, contact),
                       contact.normal};
    }
    const Vec2 center = instant.ball(ball);
    const auto isPaddleNearer = [&](int paddle) {
        return paddle != nobody && nearest &&
               separation(instant.body(ball).around(instant.paddle(paddle)), center).distance <=
                   nearest->gap;
    };
    if (!nearest || isPaddleNearer(paddleAhead(frame, ball, instant.time))) {
        return std::nullopt;
    }
    return Pairing{
        nearest->collider, center, outlineAt(frame, nearest->collider, instant.time), {}};
}

QString findingOf(const Pairing& pairing, const BallSettings& body) {
    const Vec2 run = pairing.center - pairing.outline.box.center;
    const QString distance = qs(showFixed(length(run), 1));
    const bool round = body.shape == BallShape::Circle && pairing.outline.box.half == Vec2{};
    const QString first = round ? QObject::tr("distance %1, radii %2 + %3")
                                      .arg(distance, qs(showNumber(body.radius)),
                                           qs(showNumber(pairing.outline.rounding)))
                                : QObject::tr("distance %1").arg(distance);
    if (pairing.normal) {
        return first + "\n" +
               (length(withLength(run, 1) - *pairing.normal) < 1e-6
                    ? QObject::tr("the normal lies along this line")
                    : QObject::tr("the normal is not along this line"));
    }
    const double gap = separation(body.around(pairing.outline), pairing.center).distance;
    return first + "\n" +
           (std::abs(gap) < 0.05 ? QObject::tr("they touch")
            : gap > 0            ? QObject::tr("%1 px apart").arg(qs(showFixed(gap, 1)))
                      : QObject::tr("they overlap by %1 px").arg(qs(showFixed(-gap, 1))));
}

// A round or a turned thing has no left, right, top and bottom to choose among.
void paintLineToCenter(Canvas& canvas, const Instant& instant, int ball, const Pairing& pairing,
                       const Ink& ink, bool labeled) {
    const Vec2 end = pairing.outline.box.center;
    canvas.line(end, pairing.center, pairing.normal ? ink.solid() : ink.faded(0.8));
    canvas.dot(pairing.center, ink.color, 2.4);
    canvas.dot(end, ink.color, 2.4);
    if (labeled) {
        const Vec2 side = perpendicular(end - pairing.center);
        canvas.label({lerp(pairing.center, end, 0.5), findingOf(pairing, instant.body(ball)),
                      ink.color, side.y > 0 ? -side : side});
    }
}

bool isUprightBox(const Pairing& pairing) {
    return pairing.other.isObstacle() && !pairing.outline.isTurned() &&
           pairing.outline.rounding == 0;
}

} // namespace

void paintCenterLine(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Frame& frame = instant.frame;
    const std::vector<std::optional<Neighbor>> neighbors =
        neighborsAt(frame, instant.time, followedBalls(instant));
    const bool hasContact = instant.still && !frame.trace.contacts.empty();
    std::vector<int> linedUpWith(frame.trace.balls.size(), nobody);
    int labels = 0;
    for (int ball = 0; ball < followedBalls(instant); ++ball) {
        const std::optional<Pairing> pairing = frame.trace.balls[ball].sideSearch
                                                   ? std::nullopt
                                                   : pairingOf(instant, ball, neighbors[ball]);
        if (!pairing) {
            if (const auto view = centerLineAt(frame, ball, instant.time)) {
                paintLineToBox(canvas, instant, ball, *view, ink);
            }
        } else if (isUprightBox(*pairing)) {
            canvas.keepClear(pairing->outline.box);
            const bool inUse = instant.parameters().collision.method->usesCenterLine;
            paintLineToBox(canvas, instant, ball,
                           {centerLine(pairing->center, pairing->outline.box),
                            inUse ? LineRole::Idle : LineRole::Bystander},
                           ink);
        } else if (const int other = pairing->other.ball();
                   other == nobody || linedUpWith[other] != ball) { // one line for two balls
            linedUpWith[ball] = other;
            const bool labeled = (pairing->normal || !hasContact) && labels == 0;
            labels += labeled ? 1 : 0;
            paintLineToCenter(canvas, instant, ball, *pairing, ink, labeled);
        }
    }
}

} // namespace ponglab
