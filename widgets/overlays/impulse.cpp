#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

#include <QObject>

namespace ponglab {
namespace {

constexpr double longestSplit = 130; // on screen, of the fastest ball's velocity
constexpr double impulseLength = 46;

// It is nothing but rounding, beside the other.
bool isNothingBeside(Vec2 small, Vec2 large) {
    return length(small) <= 1e-6 * length(large);
}

// The parts make a right triangle that ends at the ball's rim, so that they cover neither ball.
void paintSplit(Canvas& canvas, const Meeting& meeting, int which, double scale, double opacity) {
    const Contact& contact = meeting.contacts[which];
    const Vec2 along = contact.normal * dot(contact.incoming, contact.normal);
    const Vec2 across = contact.incoming - along;
    const bool pushes = dot(along, contact.normal) <= 0;
    // A ball that is hit from behind has its triangle ahead of it, clear of the other ball.
    const Vec2 rim = contact.center + contact.normal * meeting.bodies[which].radius;
    const Vec2 start = pushes ? rim - contact.incoming * scale : rim;
    const Vec2 corner = start + (pushes ? across : along) * scale;
    const QString number = QString::number(which + 1);
    const auto part = [&](const QString& name, Vec2 from, Vec2 velocity, QColor color, Vec2 side) {
        if (isNothingBeside(velocity, contact.incoming)) {
            return;
        }
        canvas.arrow(from, velocity * scale, Ink{color, 2.4}.faded(opacity));
        canvas.label({from + velocity * (scale / 2),
                      name + number + " = " + qs(showPair(velocity, 3)), faded(color, opacity),
                      side, name + number, true});
    };
    const bool isHeadOn = isNothingBeside(across, contact.incoming);
    if (!isHeadOn && !isNothingBeside(along, contact.incoming)) {
        canvas.arrow(start, contact.incoming * scale, Ink{colors::velocity, 1.4}.faded(opacity));
    }
    const Vec2 outside = isHeadOn ? Vec2{0.3, -1} : pushes ? across : -across;
    part("v_n", pushes ? corner : start, along, colors::geometry, outside);
    part("v_t", pushes ? start : corner, across, colors::zones, contact.normal);
}

// Beside the pair, on the side that the velocities leave free.
void paintImpulses(Canvas& canvas, const Meeting& meeting, const Ink& ink, bool labeled) {
    const auto& [first, second] = meeting.contacts;
    const std::array impulses{meeting.impulseOn(0), meeting.impulseOn(1)};
    const double largest = std::max(length(impulses[0]), length(impulses[1]));
    if (largest == 0) {
        return;
    }
    Vec2 side = perpendicular(first.normal);
    side = side.y < 0 ? -side : side;
    const double clear = std::max(meeting.bodies[0].radius, meeting.bodies[1].radius);
    const Vec2 base = first.point + side * (labeled ? clear + canvas.onScreen(14) : 0);
    const double size = canvas.onScreen(labeled ? impulseLength : impulseLength / 2);
    const double j = dot(impulses[0], first.normal);
    canvas.line(first.point, base, {ink.color, 1, Qt::DotLine});
    for (const int which : {0, 1}) {
        // Each arrow stays on its own ball's side, also where it pulls.
        const Vec2 run = impulses[which] * (size / largest);
        const Vec2 own = meeting.contacts[which].normal;
        canvas.arrow(base + own * canvas.onScreen(3) - (dot(run, own) < 0 ? run : Vec2{}), run,
                     ink);
    }
    if (!labeled) {
        return;
    }
    const bool isOneImpulse = isNothingBeside(impulses[0] + impulses[1], impulses[0]) &&
                              isNothingBeside(impulses[0] - first.normal * j, impulses[0]);
    const QString text =
        !isOneImpulse ? QObject::tr("the first ball's momentum changes by %1\nthe second's by %2")
                            .arg(qs(showPair(impulses[0], 3)), qs(showPair(impulses[1], 3)))
        : j < 0 ? QObject::tr("impulse j = %1\nit pulls them together").arg(qs(showNumber(j)))
                : QObject::tr("impulse j = %1").arg(qs(showNumber(j)));
    canvas.label({base + side * canvas.onScreen(4), text, ink.color, side, "j"});
}

void paintMeeting(Canvas& canvas, const Meeting& meeting, const Ink& ink, double opacity,
                  bool whole, const QString& age = {}) {
    const auto& [first, second] = meeting.contacts;
    const Ink line = Ink{colors::geometry, 1.3, Qt::DashDotLine}.faded(opacity);
    paintImpulses(canvas, meeting, whole ? ink.faded(opacity) : Ink{ink.color, 1.8}.faded(opacity),
                  whole);
    if (!whole) {
        return;
    }
    const Vec2 way = withLength(first.center - second.center, 1);
    canvas.line(first.center + way * meeting.bodies[0].radius,
                second.center - way * meeting.bodies[1].radius, line);
    const double fastest = std::max(length(first.incoming), length(second.incoming));
    for (const int which : {0, 1}) {
        const Vec2 center = meeting.contacts[which].center;
        canvas.outline(meeting.bodies[which].outlineAt(center),
                       Ink{colors::velocity, 1.2}.faded(0.7 * opacity));
        canvas.keepClear(boxAround(center, 0.8 * meeting.bodies[which].radius));
        canvas.dot(center, line.color);
        const double longest =
            std::min(canvas.onScreen(longestSplit), 0.22 * length(canvas.camera().visible().half));
        if (fastest > 0) {
            paintSplit(canvas, meeting, which, longest / fastest, opacity);
        }
    }
    // Boxes part along an axis, and the split follows the normal that was used.
    canvas.label({first.point,
                  (length(way - first.normal) < 1e-6
                       ? QObject::tr("line of centers")
                       : QObject::tr("split along n = %1,\nwhich is not the line of centers")
                             .arg(qs(showPair(first.normal, 2)))) +
                      age,
                  line.color,
                  {0, -1}});
}

// In a still picture, the balls may be far from where they met.
QString ageOf(const Meeting& meeting, const Instant& instant) {
    for (const Past<Meeting>& past : instant.frame.pastMeetings) {
        if (instant.still && &past.event == &meeting) {
            return QObject::tr(",\nat tick %1").arg(past.tick);
        }
    }
    return {};
}

} // namespace

// One meeting is shown whole: in a still picture the one that the worked math opens, and otherwise
// the latest. The others show only their impulses.
void paintImpulse(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Frame& frame = instant.frame;
    const Meeting* chosen = nullptr;
    if (instant.still && !frame.meetings.empty()) {
        const auto isAccused = [&](const Meeting& meeting) {
            return std::ranges::any_of(frame.trace.faults, [&](const Fault& fault) {
                return std::ranges::any_of(meeting.contacts, [&](const Contact& contact) {
                    return fault.ball == contact.ball && fault.collider == contact.collider;
                });
            });
        };
        const auto accused = std::ranges::find_if(frame.meetings, isAccused);
        chosen = accused == frame.meetings.end() ? &frame.meetings.front() : &*accused;
        paintMeeting(canvas, *chosen, ink, 1, true);
    }
    int room = shownEvents(instant);
    instant.eachRecent(
        frame.meetings, frame.pastMeetings, [&](const Meeting& meeting, double opacity) {
            if (&meeting != chosen && --room >= 0) {
                paintMeeting(canvas, meeting, ink, opacity,
                             chosen == nullptr && opacity > dimOpacity, ageOf(meeting, instant));
            }
            chosen = chosen == nullptr ? &meeting : chosen;
        });
}

} // namespace ponglab
