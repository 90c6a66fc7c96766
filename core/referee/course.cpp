#include "core/referee/course.h"

namespace ponglab {

Vec2 Course::at(double time) const {
    int leg = 0;
    while (leg + 1 < count && legs[leg].end < time) {
        ++leg;
    }
    return legs[leg].at(time);
}

Course straightCourse(const ObservedTick& tick) {
    return {{Leg{0, 2 * tick.duration, tick.from, tick.startVelocity}}, 1};
}

Course chordOf(const ObservedTick& tick) {
    return {{Leg{0, tick.duration, tick.from, tick.moved() / tick.duration}}, 1};
}

Course courseOffWalls(const RefereeRules& rules, const ObservedTick& tick) {
    const Court& court = rules.parameters.court;
    Course course;
    Leg leg = straightCourse(tick).legs[0];
    while (true) {
        std::optional<Axis> turnsOn;
        for (const Side side : allSides) {
            const double gap = depthInside(court.box(), side, leg.position) - rules.body().radius;
            const double closing = dot(leg.velocity, outward(side));
            if (court.isWall(side) && closing > 0 &&
                leg.start + std::max(gap, 0.0) / closing < leg.end) {
                leg.end = leg.start + std::max(gap, 0.0) / closing;
                turnsOn = acrossAxis(side);
            }
        }
        course.legs[course.count++] = leg;
        if (!turnsOn || course.count == std::ssize(course.legs)) {
            return course;
        }
        leg = {leg.end, 2 * tick.duration, leg.at(leg.end),
               leg.velocity.with(*turnsOn, -leg.velocity[*turnsOn])};
    }
}

std::optional<Contact> touchOnCourse(const RefereeRules& rules, const Course& course, int paddle,
                                     const PaddleMove& move, double margin) {
    const BallSettings body{rules.body().radius + margin, rules.body().shape};
    for (const Leg& leg : std::span(course.legs).first(course.count)) {
        const auto entry = firstEntry(body.around(move.at(leg.start)), leg.position,
                                      leg.velocity - move.velocity, leg.end - leg.start);
        if (entry) {
            const double time = leg.start + entry->time;
            return Contact{.ball = rules.ball,
                           .collider = paddleId(paddle),
                           .time = time,
                           .center = leg.at(time),
                           .point = closestPoint(move.at(time), leg.at(time)),
                           .normal = entry->normal,
                           .surfaceVelocity = move.velocity,
                           .incoming = leg.velocity};
        }
    }
    return std::nullopt;
}

Separation gapTo(const RefereeRules& rules, const ObservedTick& tick, Collider collider,
                 Vec2 center, double time) {
    return gapToCollider(rules.parameters.court, rules.body(), center, collider,
                         [&](int paddle) { return tick.paddles[paddle].at(time); });
}

} // namespace ponglab
