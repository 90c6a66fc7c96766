#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

namespace ponglab {
namespace {

// A script reports no normal, so its contact has the surface's, which here it did not use.
bool turnedAboutUnknownNormal(const Frame& frame, const Contact& contact) {
    return std::ranges::any_of(frame.trace.faults, [&](const Fault& fault) {
        return fault.kind == FaultKind::WrongNormal && !fault.claimed &&
               ((fault.ball == contact.ball && fault.collider == contact.collider) ||
                (fault.collider == ballId(contact.ball) && contact.collider == ballId(fault.ball)));
    });
}

} // namespace

void paintNormals(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const std::vector<Contact>& current = instant.frame.trace.contacts;
    // One shot's velocities fit beside it. Several shots get only their normals named.
    const bool comparesShots = instant.still &&
                               current.size() - instant.frame.meetings.size() <= labelledBalls &&
                               std::ranges::any_of(current, [&](const Contact& contact) {
                                   return contact.ball != current.front().ball;
                               });
    const double arrowShare = comparesShots ? 0.55 : 1;
    std::size_t unlabeled = comparesShots ? current.size() : 1;
    if (comparesShots) {
        for (const Contact& contact : current) {
            paintDottedPath(canvas, instant, contact.ball);
        }
    }
    int room = shownEvents(instant);
    instant.eachRecent(
        instant.frame.trace.contacts, instant.frame.contacts,
        [&](const Contact& contact, double opacity) {
            if (--room < 0) {
                return;
            }
            const double fastest = std::max(length(contact.incoming), length(contact.outgoing));
            const Vec2 in = canvas.arrowFor(contact.incoming, fastest) * arrowShare;
            const Vec2 out = canvas.arrowFor(contact.outgoing, fastest) * arrowShare;
            const Vec2 normal = contact.normal * canvas.onScreen(46);
            const Ink velocity = Ink{colors::velocity, 1.4}.faded(0.85 * opacity);
            // Head-on, the three arrows would be one line. Then each velocity gets a lane.
            Vec2 side = withLength({-in.y, in.x}, 1);
            side = dot(side, out) > 0 ? -side : side;
            const Vec2 lane = side * canvas.onScreen(degreesBetween(-in, out) < 25 ? 14 : 0);
            canvas.outline(instant.outline(contact.ball, contact.center),
                           velocity.thin().faded(0.5));
            canvas.arrow(contact.center + lane - in, in, velocity.faded(0.65));
            canvas.arrow(contact.center - lane, out, velocity);
            // Two balls share one normal, which points at the first, as in the worked math.
            const bool isSecond = isSecondOfMeeting(instant.frame, contact);
            const bool hasNormal = !isSecond && !turnedAboutUnknownNormal(instant.frame, contact);
            if (hasNormal) {
                canvas.arrow(contact.point, normal, ink.faded(opacity));
            }
            canvas.dot(contact.point, faded(ink.color, opacity));
            if (isSecond || unlabeled == 0 || opacity <= dimOpacity) {
                return;
            }
            --unlabeled;
            if (hasNormal) {
                canvas.label({contact.point + normal, "n = " + qs(showPair(contact.normal, 2)),
                              faded(ink.color, opacity), contact.normal, "n"});
            }
            if (!comparesShots) {
                canvas.label({contact.center + lane - in * 0.7,
                              "v = " + qs(showPair(contact.incoming, 3)), velocity.color,
                              side - withLength(in, 0.6), "v"});
                canvas.label({contact.center - lane + out,
                              "v′ = " + qs(showPair(contact.outgoing, 3)), velocity.color,
                              withLength(out, 1) - withLength(lane, 1.5), "v′"});
            }
        });
}

} // namespace ponglab
