#include "core/exam/examiner.h"
#include "core/geometry/angles.h"

#include <ranges>

namespace ponglab::probe {
namespace {

// The longest run of steps that change only a little from one to the next.
std::vector<Vec2> smoothStepsOf(const Rows& rows) {
    std::vector<Vec2> longest;
    std::vector<Vec2> run;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const Vec2 step = rows[row].ball - rows[row - 1].ball;
        if (!run.empty() && length(step - run.back()) > std::max(1.5, 0.3 * length(step))) {
            run.clear();
        }
        run.push_back(step);
        longest = run.size() > longest.size() ? run : longest;
    }
    return longest;
}

} // namespace

// A ball that only gets faster keeps its direction, and a Rect's steps differ by a pixel anyway.
std::optional<double> findGravity(Examiner& examiner) {
    const Rig& rig = examiner.exam.pitch.rig;
    Take take = Take(0).watch(rig.watched()).seed(0);
    examiner.stage.isExperimenting = true;
    const Rows rows = rowsOf(
        examiner.stage.play(fenced(take, rig, {rig.court / 2, rig.court * 0.43}).read().step(60)),
        rig);
    examiner.stage.isExperimenting = false;
    const std::vector<Vec2> steps = smoothStepsOf(rows);
    if (steps.size() < 5) {
        return std::nullopt;
    }
    const Vec2 change = steps.back() - steps.front();
    const double each = change.y / static_cast<double>(steps.size() - 1);
    const double noise = Course{.step = steps.back()}.isWhole() ? 1 : 0;
    const bool isSteady =
        std::ranges::all_of(std::views::iota(0, static_cast<int>(steps.size())), [&](int at) {
            return std::abs(steps[at].y - steps.front().y - at * each) <=
                   noise + 0.2 * std::abs(change.y);
        });
    const bool bends = steps.front().x == 0 || degreesBetween(steps.front(), steps.back()) > 2;
    return isSteady && bends &&
                   std::abs(change.y) > std::max(noise, 4 * (std::abs(change.x) - noise)) &&
                   std::abs(each) > 0.003 * length(steps.front())
               ? std::optional{each}
               : std::nullopt;
}

} // namespace ponglab::probe
