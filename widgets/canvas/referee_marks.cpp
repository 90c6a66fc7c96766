#include "widgets/canvas/referee_marks.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"

#include <QObject>

#include <set>

namespace ponglab {
namespace {

// Among many bricks or balls, the cross alone does not say which the verdict means.
void paintAccused(Canvas& canvas, const Instant& instant, const Fault& fault) {
    const Ink ink{colors::fault, 1.6};
    for (const std::optional<ColliderId>& accused : {fault.collider, fault.neighbor}) {
        if (accused && accused->isObstacle()) {
            canvas.outline(instant.parameters().obstacles.outline(accused->obstacle()), ink);
        }
    }
    if (fault.collider && fault.other) {
        canvas.cross(fault.other->to, ink);
    }
}

} // namespace

void paintRefereeMarks(Canvas& canvas, const Instant& instant, bool withExactAnswer) {
    const Frame& frame = instant.frame;
    const Ink ink{colors::fault, 2};
    std::set<FaultKind> named;
    instant.eachRecent(frame.trace.faults, frame.faults, [&](const Fault& fault, double opacity) {
        if (fault.isUnanswered()) {
            return;
        }
        canvas.cross(fault.position, ink.faded(opacity));
        canvas.keepClear(boxAround(fault.position, canvas.onScreen(5)));
        if (opacity > dimOpacity && named.insert(fault.kind).second) {
            const QString name = tq(nameOf(fault.kind).label);
            canvas.label({fault.position,
                          QObject::tr("fault: %1").arg(name),
                          faded(ink.color, opacity),
                          {0, -1}});
        }
    });
    instant.eachRecent(frame.trace.misses, frame.misses, [&](const Miss& miss, double opacity) {
        if (miss.cause != MissCause::Player && opacity > dimOpacity) {
            canvas.cross(miss.position, Ink{colors::ai, 2}.faded(opacity));
            canvas.label({miss.position, QObject::tr("miss: %1").arg(tq(nameOf(miss.cause).label)),
                          faded(colors::ai, opacity)});
        }
    });
    if (instant.still && !frame.trace.faults.empty()) {
        paintAccused(canvas, instant, frame.trace.faults.front());
    }
    if (withExactAnswer && instant.still && !frame.trace.faults.empty()) {
        paintExactAnswer(canvas, instant, frame.trace.faults.front().ball,
                         {colors::fault, 1.6, Qt::DashLine});
    }
}

void paintPaddleAtImpact(Canvas& canvas, const Instant& instant, const Contact& contact,
                         const QString& label, const Ink& ink) {
    if (!contact.collider.isPaddle()) {
        return;
    }
    const Box then = paddleAt(instant.frame, contact.collider.paddle(), contact.time);
    if (length(then.center - instant.paddle(contact.collider.paddle()).center) <
        canvas.onScreen(3)) {
        return;
    }
    canvas.fill({then}, faded(ink.color, 0.3));
    canvas.outline({then}, ink);
    if (instant.still) {
        const Axis along = alongAxis(sideOf(instant.parameters(), contact.collider));
        canvas.label(
            {then.center - unit(along) * then.half[along], label, ink.color, -unit(along)});
    }
}

void paintExactAnswer(Canvas& canvas, const Instant& instant, int ball, const Ink& ink) {
    const BallTrace& trace = instant.frame.trace.balls[ball];
    const ExactAnswer& exact = trace.exact;
    if (exact.path.empty() || !instant.refereed) {
        return;
    }
    // It had to be moved out of something first, so that path is a rule's and not physics'.
    if (exact.path.size() > 1 && exact.path[1].time == 0 &&
        exact.path[1].position != exact.path[0].position) {
        if (instant.still) {
            canvas.label(
                {exact.path[0].position,
                 QObject::tr("it began this tick overlapping:\nthe true bounce was earlier"),
                 ink.color,
                 {-1, 1}});
        }
        return;
    }
    const Vec2 end =
        instant.still ? exact.path.back().position : positionAt(exact.path, instant.time);
    canvas.outline(instant.outline(ball, end), ink);
    if (!instant.still) {
        return;
    }
    canvas.path(trace.path, {faded(colors::text, 0.75), 1.2});
    canvas.path(exact.path, ink);
    if (!exact.contacts.empty()) {
        const Contact& contact = exact.contacts.front();
        const Vec2 normal = contact.normal * canvas.onScreen(52);
        paintPaddleAtImpact(canvas, instant, contact, QObject::tr("the paddle at the exact impact"),
                            ink);
        canvas.arrow(contact.point, normal, ink.solid());
        canvas.label({contact.point + normal,
                      QObject::tr("exact n = %1").arg(qs(showPair(contact.normal, 2))), ink.color,
                      contact.normal + Vec2{0, -0.7}, QObject::tr("exact n")});
    }
    const QString error = qs(showFixed(exact.error, 1));
    canvas.label({end,
                  exact.pinched        ? QObject::tr("crushed here: no exact end")
                  : exact.error < 0.05 ? QObject::tr("exact end: the same place")
                                       : QObject::tr("exact end: %1 px away").arg(error),
                  ink.color,
                  {-1, 1}});
}

} // namespace ponglab
