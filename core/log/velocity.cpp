// In plain flight the velocity is the step over its duration. But the step in which a ball bounces
// may be cut short, folded or lost, and says nothing. There the ball keeps the velocity that it
// came with, and has its new one a row later.
#include "core/log/velocity.h"

namespace ponglab {

void inferVelocities(std::vector<LogRow>& rows, double slack, Vec2 gravity) {
    const auto stepFrom = [&](std::size_t row) {
        return row + 1 < rows.size() && rows[row].step == LogStep::Flight
                   ? std::optional{(rows[row + 1].position - rows[row].position) /
                                   rows[row].duration}
                   : std::nullopt;
    };
    Vec2 before;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Vec2 own = stepFrom(row).value_or(before);
        const Vec2 after = stepFrom(row + 1).value_or(own);
        const auto isPartOfABounce = [&](Axis axis) {
            const double noise = slack / rows[row].duration + 0.02 * std::abs(after[axis]) +
                                 1.5 * std::abs(gravity[axis]) * rows[row].duration;
            return before[axis] * after[axis] < 0 && std::abs(own[axis] - after[axis]) > noise;
        };
        const bool cutShort = isPartOfABounce(Axis::X) || isPartOfABounce(Axis::Y);
        for (const Axis axis : {Axis::X, Axis::Y}) {
            // The other axis may have turned in this very step.
            const bool turned = before[axis] * own[axis] < 0 && !isPartOfABounce(axis);
            rows[row].velocity[axis] = cutShort && !turned ? before[axis] : own[axis];
        }
        before = isInPlay(rows[row].step) ? rows[row].velocity : Vec2{};
    }
}

} // namespace ponglab
