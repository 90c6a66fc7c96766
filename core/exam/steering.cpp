#include "core/exam/steering.h"

#include "core/discovery/nudging.h"
#include "core/geometry/angles.h"

namespace ponglab::probe {
namespace {

std::optional<Direction> directionOf(const std::string& path, Axis axis,
                                     const std::vector<const Course*>& courses, bool hasBothWays) {
    using enum Direction::Form;
    std::vector<Direction> forms{{path, Signed, 1}, {path, Signed, -1}};
    if (hasBothWays) {
        const auto valueToward = [&](double sign) {
            const auto heads = [&](const Course* each) { return each->step[axis] * sign > 0; };
            return valueIn((*std::ranges::find_if(courses, heads))->variables, path);
        };
        const bool isFlag = std::max(std::abs(valueToward(1)), std::abs(valueToward(-1))) < 4 &&
                            valueToward(1) == std::round(valueToward(1));
        if (isFlag) {
            forms.push_back({path, TwoValued, valueToward(1), valueToward(-1)});
        }
        for (const auto form : {Degrees, Radians}) {
            for (const double forward : {0, 90, 180, 270}) {
                forms.push_back({path, form, forward});
            }
        }
    }
    const auto found = std::ranges::find_if(forms, [&](const Direction& form) {
        // One or two may have been saved just as a wall was turning them.
        return 12 * std::ranges::count_if(courses,
                                          [&](const Course* each) {
                                              return form.signOf(valueIn(each->variables, path)) *
                                                         each->step[axis] <=
                                                     0;
                                          }) <
               std::ssize(courses);
    });
    return found == forms.end() ? std::nullopt : std::optional{*found};
}

// Of those that go with the direction, it is the one that turns the ball when it is changed.
std::optional<Direction> directionOn(Axis axis, Stage& stage, const Pitch& pitch,
                                     const std::vector<Course>& all) {
    std::vector<const Course*> courses;
    for (const Course& course : all) {
        if (std::abs(course.step[axis]) > 1e-3) {
            courses.push_back(&course);
        }
    }
    if (courses.empty()) {
        return std::nullopt;
    }
    const Course& first = *courses.front();
    const auto contrary = std::ranges::find_if(
        courses, [&](const Course* each) { return each->step[axis] * first.step[axis] < 0; });
    std::vector<Direction> candidates;
    for (const auto& [path, value] : first.variables) {
        if (const auto direction = directionOf(path, axis, courses, contrary != courses.end())) {
            candidates.push_back(*direction);
        }
    }
    std::ranges::stable_sort(candidates, std::greater{}, [&](const Direction& each) {
        const bool isStep = std::abs(std::abs(valueIn(first.variables, each.path)) -
                                     std::abs(first.step[axis])) < 1;
        return std::pair{isStep, kinship(each.path, pitch.rig.ballOn(axis).gauge.path)};
    });
    for (const Direction& candidate :
         std::span(candidates).first(std::min<std::size_t>(candidates.size(), 16))) {
        Take take = Take(first.slot).watch(pitch.rig.watched());
        for (const Axis each : {Axis::X, Axis::Y}) {
            pitch.rig.ballOn(each).move(
                take, first.variables,
                first.position[each] + std::round(pitch.openPlace()[each] - first.position[each]));
        }
        take.set(candidate.path, contrary != courses.end()
                                     ? valueIn((*contrary)->variables, candidate.path)
                                     : -valueIn(first.variables, candidate.path));
        const Rows rows = rowsOf(
            stage.play(take.step(1).read().step(static_cast<int>(2 * first.pace))), pitch.rig);
        if (rows.size() > 2 && (rows.back().ball - rows[1].ball)[axis] * first.step[axis] < 0) {
            return candidate;
        }
    }
    return std::nullopt;
}

std::optional<DroppedFraction> droppedWith(const Pitch& pitch, const std::vector<Course>& courses,
                                           const Steering& steering, const std::string& factor,
                                           double unit) {
    std::optional<DroppedFraction> worst;
    double worstShare = 0.05;
    int misfits =
        0; // a speed that grows in flight may have passed a whole number since it was read
    for (int index = 0; index < std::ssize(courses); ++index) {
        const Course& course = courses[index];
        Vec2 meant = course.step;
        bool fits = true;
        for (const Axis axis : {Axis::X, Axis::Y}) {
            if (const std::optional<Direction>& direction = steering[static_cast<int>(axis)]) {
                const double scale = pitch.rig.ballOn(axis).gauge.scale;
                meant[axis] = direction->forward * valueIn(course.variables, direction->path) *
                              unit * (factor.empty() ? 1 : valueIn(course.variables, factor));
                fits = fits && std::floor(meant[axis] / scale + 1e-9) ==
                                   std::round(course.step[axis] / scale);
            }
        }
        misfits += fits ? 0 : 1;
        if (misfits > std::ssize(courses) / 12) {
            return std::nullopt;
        }
        const Vec2 lost = course.step - meant;
        if (const double share = length(lost) / length(meant);
            fits && share >= worstShare && !course.isHurried) {
            worstShare = share;
            worst = {index, std::abs(lost.x) >= std::abs(lost.y) ? Axis::X : Axis::Y, meant};
        }
    }
    return worst;
}

} // namespace

int Direction::signOf(double value) const {
    if (!std::isfinite(value)) {
        return 0;
    }
    const double along =
        form == Form::Signed ? value * forward
        : form == Form::TwoValued
            ? (value == forward ? 1 : 0) - (value == backward ? 1 : 0)
            : portable::cos((form == Form::Degrees ? radians(value) : value) - radians(forward));
    return along > 1e-9 ? 1 : along < -1e-9 ? -1 : 0;
}

Steering findSteering(Stage& stage, const Pitch& pitch, const std::vector<Course>& courses) {
    return {directionOn(Axis::X, stage, pitch, courses),
            directionOn(Axis::Y, stage, pitch, courses)};
}

std::optional<DroppedFraction> findDroppedFraction(const Pitch& pitch,
                                                   const std::vector<Course>& courses,
                                                   const Steering& steering) {
    const auto isSigned = [](const std::optional<Direction>& each) {
        return !each || each->form == Direction::Form::Signed;
    };
    const auto goesBack = [&](const Course& each) {
        return each.step.x * courses[0].step.x < 0 || each.step.y * courses[0].step.y < 0;
    };
    if (!std::ranges::all_of(courses, &Course::isWhole) ||
        !std::ranges::all_of(steering, isSigned) || std::ranges::none_of(courses, goesBack)) {
        return std::nullopt;
    }
    // The velocity may be a direction times a speed, and may be in px a second.
    Paths factors{""};
    for (const auto& [path, value] : courses.front().variables) {
        factors.push_back(path);
    }
    for (const std::string& factor : factors) {
        for (const double unit : {1.0, pitch.frameSeconds}) {
            if (const auto dropped = droppedWith(pitch, courses, steering, factor, unit)) {
                return dropped;
            }
        }
    }
    return std::nullopt;
}

} // namespace ponglab::probe
