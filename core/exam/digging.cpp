// In a whole wall of bricks, a ball can meet only the front. So the game's own ball is made to
// break a gap right through it, but for one brick that then stands free.
#include "core/exam/examiner.h"
#include "core/geometry/angles.h"

#include <ranges>

namespace ponglab::probe {
namespace {

constexpr int mostRounds = 12;
constexpr int roundsOfPatience = 6; // a brick may take several hits
constexpr std::size_t mostDugCourses = 10;

class Digger {
public:
    Digger(Examiner& examiner, int source)
        : examiner_(examiner), exam_(examiner.exam), pitch_(exam_.pitch), rig_(pitch_.rig),
          source_(exam_.courses[source]), front_(rig_.paddles.front().side),
          along_(alongAxis(front_)), slot_(source_.slot), bricks_(source_.bricks),
          island_(islandOf(bricks_)), gap_(island_) {
        gap_.half[along_] += 4 * rig_.ballHalf[along_] + 7 * length(source_.step);
        gap_.half[other(along_)] = rig_.court[other(along_)];
    }

    void dig() {
        const auto back = std::ranges::find_if(exam_.courses, [&](const Course& each) {
            return each.stepToward(front_) > 0.3 * length(each.step);
        });
        const Course second = back != exam_.courses.end() && canSteer() ? *back : source_;
        for (int round = 0, lastGain = 0;
             round < std::min(mostRounds, lastGain + roundsOfPatience) && !left().empty();
             ++round) {
            const std::size_t count = bricks_.size();
            // Some games are won at a score. Then a smaller gap must do.
            if (!play(roundOf(round % 4 == 3 ? second : source_, round % 2 == 1))) {
                mostStrikes_ = std::min(mostStrikes_, left().size()) / 2;
                if (mostStrikes_ == 0) {
                    break;
                }
            }
            lastGain = bricks_.size() < count ? round : lastGain;
        }
        // Broken bricks must fade, and what they have dropped must fall.
        for (int round = 0; round < 8 && (round == 0 || hasDrops_) && play(pause()); ++round) {
        }
        if (slot_ != source_.slot) {
            makeCourses();
        }
    }

private:
    bool canSteer() const { return exam_.steering[static_cast<int>(other(along_))].has_value(); }

    // In the front row, and near its middle.
    Box islandOf(const Bricks& bricks) const {
        return *std::ranges::min_element(bricks, {}, [&](Box brick) {
            return 5 * depthInside(pitch_.court, front_, brick.center) +
                   std::abs((brick.center - pitch_.court.center)[along_]);
        });
    }

    // From the front.
    Bricks left() const {
        Bricks some = bricks_;
        std::erase_if(some, [&](Box brick) {
            return !overlap(brick, gap_) || contains(brick, island_.center);
        });
        std::ranges::stable_sort(
            some, {}, [&](Box brick) { return depthInside(pitch_.court, front_, brick.center); });
        return some;
    }

    void put(Take& take, const Course& course, Vec2 place) const {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            rig_.ballOn(axis).move(take, source_.variables, place[axis]);
            if (const std::optional<Direction>& direction =
                    exam_.steering[static_cast<int>(axis)]) {
                take.set(direction->path, valueIn(course.variables, direction->path));
            }
        }
    }

    // The paddle stands aside, so that it catches no power-up.
    Take begin() const {
        Take take = Take(slot_).watch(rig_.watched()).seed(0);
        const PaddleRig& paddle = rig_.paddles.front();
        const double now = paddle.along.placeIn(source_.variables);
        const double stride = paddle.stride > 0 ? paddle.stride : 1;
        const double room = now - paddle.half[along_] - pitch_.court.low()[along_];
        paddle.along.move(take, source_.variables,
                          now - stride * std::floor(std::max(room, 0.0) / stride));
        return take;
    }

    // Most games see a ball that is put into a brick. One that sweeps its ball needs it to come
    // from outside.
    void strike(Take& take, const Course& course, Box brick, bool isFromOutside) const {
        const Vec2 step = course.step;
        const Vec2 away{std::copysign(1.0, brick.center.x - island_.center.x),
                        std::copysign(1.0, brick.center.y - island_.center.y)};
        for (const double share : {0.0, 0.4, 0.8}) {
            const Vec2 aim =
                brick.center + Vec2{away.x * brick.half.x, away.y * brick.half.y} * share;
            const Passage passage =
                passageThrough({brick.center, brick.half + rig_.ballHalf}, aim, step)
                    .value_or(Passage{});
            const Vec2 start = aim + step * (isFromOutside ? passage.entry - 0.5 : -0.5);
            const double steps = isFromOutside ? 2 : 1;
            if (isClearOf({island_}, grown({{}, rig_.ballHalf}, 0.5).half, start, step, steps)) {
                put(take, course,
                    course.isWhole() ? source_.position + rounded(start - source_.position)
                                     : start);
                take.step(static_cast<int>(std::ceil(steps * course.pace)));
                return;
            }
        }
    }

    static Vec2 rounded(Vec2 way) { return {std::round(way.x), std::round(way.y)}; }

    Take roundOf(const Course& course, bool isFromOutside) const {
        Take take = begin();
        const Bricks targets = left();
        for (const Box brick : std::span(targets).first(std::min(targets.size(), mostStrikes_))) {
            strike(take, course, brick, isFromOutside);
        }
        return take;
    }

    Take pause() const {
        Take take = begin();
        for (int frame = 0; frame < 60; frame += 2) {
            put(take, source_, source_.placeNear(pitch_.openPlace()));
            take.step(2);
        }
        return take;
    }

    // Returns whether the game is still in the same level, with its ball as it was.
    bool play(Take take) {
        put(take, source_, source_.placeNear(pitch_.openPlace()));
        examiner_.saveCourse(take.step(1), source_.pace);
        const Footage footage = examiner_.stage.play(take);
        const std::optional<Course> course = examiner_.courseAfter(take, footage, 0);
        if (!course || course->bricks.size() > bricks_.size() || course->bricks.empty()) {
            return false;
        }
        slot_ = course->slot;
        bricks_ = course->bricks;
        hasDrops_ = !dropsIn(pitch_, footage).empty();
        hadDrops_ = hadDrops_ || hasDrops_;
        return true;
    }

    // Each is the least like those before it. The fastest is one of them.
    std::vector<Course> variedCourses() const {
        std::vector<Course> chosen{source_};
        while (canSteer() && chosen.size() < mostDugCourses) {
            const auto novelty = [&](const Course& course) {
                const auto unlikeness = [&](const Course& each) {
                    return length(each.step - course.step);
                };
                return course.isHurried
                           ? 0
                           : std::ranges::min(chosen | std::views::transform(unlikeness));
            };
            const Course& next = *std::ranges::max_element(exam_.courses, {}, novelty);
            if (novelty(next) < 0.02 * length(next.step)) {
                break;
            }
            chosen.push_back(next);
        }
        return chosen;
    }

    // The gap with each of those velocities. Broken bricks may have made the ball faster.
    void makeCourses() {
        const std::vector<Course> models = variedCourses();
        std::vector<Take> takes;
        for (const Course& model : models) {
            Take& take = takes.emplace_back(Take(slot_).watch(rig_.watched()).seed(0));
            for (const std::string& path : exam_.speeds) {
                take.set(path, valueIn(model.variables, path));
            }
            put(take, model, model.placeNear(pitch_.openPlace()));
            examiner_.saveCourse(take.step(1), model.pace);
        }
        const std::vector<Footage> all = examiner_.stage.play(takes);
        for (std::size_t index = 0; index < takes.size(); ++index) {
            std::optional<Course> course =
                examiner_.courseAfter(takes[index], all[index], models[index].hits);
            if (course && (!canSteer() || degreesBetween(course->step, models[index].step) < 10)) {
                course->isSettled = true;
                course->isPaddleInDoubt = course->isPaddleInDoubt || hadDrops_;
                exam_.courses.push_back(std::move(*course));
            }
        }
    }

    Examiner& examiner_;
    Exam& exam_;
    const Pitch& pitch_;
    const Rig& rig_;
    Course source_;
    Side front_; // the side of the court that the bricks face
    Axis along_;
    Slot slot_;
    Bricks bricks_;
    Box island_;
    Box gap_;
    std::size_t mostStrikes_ = SIZE_MAX; // in a round
    bool hasDrops_ = false;
    bool hadDrops_ = false;
};

} // namespace

void digGap(Examiner& examiner) {
    const Exam& exam = examiner.exam;
    const auto source = std::ranges::max_element(exam.courses, {}, [&](const Course& each) {
        const double rise = -each.stepToward(exam.pitch.rig.paddles.front().side);
        return std::tuple{!each.bricks.empty(), rise > 0.3 * length(each.step), each.isSettled};
    });
    if (source != exam.courses.end() && !source->bricks.empty()) {
        Digger(examiner, static_cast<int>(source - exam.courses.begin())).dig();
    }
}

} // namespace ponglab::probe
