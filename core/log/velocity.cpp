// In plain flight the velocity is the step over its duration. But the step in which a ball bounces
// may be cut short, folded or lost, and says nothing. There the ball keeps the velocity that it
// came with, and has its new one a row later. Two such steps in a row could be read in many ways,
// and are not judged.
#include "core/log/velocity.h"

namespace ponglab {
namespace {

constexpr Vec2 none{NAN, NAN}; // which is like nothing

// Three steps in a row, as velocities.
struct Neighbors {
    Vec2 before; // the velocity that the row above was given
    Vec2 own;
    Vec2 after;
    double noise = 0; // px/s

    bool alike(double a, double b) const {
        return std::abs(a - b) <= noise + 0.02 * std::max(std::abs(a), std::abs(b));
    }
    bool goesOn(Axis axis) const { return alike(own[axis], after[axis]); }
    bool goesOn() const { return goesOn(Axis::X) && goesOn(Axis::Y); }

    // A whole step, though perhaps the other way. A ball that zigzags may speed up as it does.
    bool isWhole(Axis axis) const {
        const double size = std::abs(own[axis]);
        const bool zigzags = own[axis] * before[axis] < 0 && own[axis] * after[axis] < 0 &&
                             size <= 3 * std::abs(before[axis]);
        return zigzags || alike(size, std::abs(before[axis]));
    }
    bool isClear() const { return goesOn() || (isWhole(Axis::X) && isWhole(Axis::Y)); }
};

} // namespace

void inferVelocities(std::vector<LogRow>& rows, double slack) {
    const auto stepFrom = [&](std::size_t row) {
        return rows[row].step == LogStep::Unknown
                   ? std::nullopt
                   : std::optional{(rows[row + 1].position - rows[row].position) /
                                   rows[row].duration};
    };
    Vec2 before;
    bool afresh = true;
    bool wasUnclear = false;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::optional<Vec2> own = stepFrom(row);
        const Neighbors steps{before, own.value_or(Vec2{}),
                              own ? stepFrom(row + 1).value_or(none) : none,
                              slack / rows[row].duration};
        const bool paused = steps.own == Vec2{};
        const bool unclear = !paused && !steps.isClear();
        if (unclear && wasUnclear) {
            rows[row - 1].step = LogStep::Unknown;
            afresh = true;
        }
        // Until two steps agree, there is no velocity to go by.
        afresh = !own || (afresh && !steps.goesOn());
        before = paused || (unclear && !afresh) ? before : steps.own;
        rows[row].velocity = before;
        rows[row].step = afresh ? LogStep::Unknown : rows[row].step;
        wasUnclear = unclear;
    }
}

} // namespace ponglab
