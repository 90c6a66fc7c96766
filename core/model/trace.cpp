#include "core/model/trace.h"

namespace ponglab {

Vec2 positionAt(const Path& path, double time) {
    const auto next = std::ranges::lower_bound(path, time, {}, &Waypoint::time);
    if (next == path.end()) {
        return path.back().position;
    }
    if (next == path.begin()) {
        return next->position;
    }
    const Waypoint& last = *(next - 1);
    return lerp(last.position, next->position, (time - last.time) / (next->time - last.time)) -
           next->acceleration * ((time - last.time) * (next->time - time) / 2);
}

void Trace::clear() {
    unlistedSteps = 0;
    awaitsAnswer = false;
    for (BallTrace& ball : balls) {
        ball.path.clear();
        ball.exact.path.clear();
        ball.exact.contacts.clear();
        ball.exact.error = 0;
        ball.sideSearch.reset();
        ball.searched.clear();
        ball.rests = false;
    }
    const auto empty = [](auto&... lists) { (lists.clear(), ...); };
    empty(steps, nearPairs, serves, contacts, faults, misses, goals, printed, drawings);
}

Step* appendStep(Trace& trace, Where where, Stage stage, std::string_view title, int ball,
                 std::optional<ColliderId> collider) {
    if (std::ssize(trace.steps) >= maxListedSteps) {
        ++trace.unlistedSteps;
        return nullptr;
    }
    trace.steps.push_back(
        {.stage = stage, .title = title, .where = where, .ball = ball, .collider = collider});
    return &trace.steps.back();
}

} // namespace ponglab
