#include "core/exam/examiner.h"
#include "core/explain/numbers.h"
#include "core/explain/words.h"

namespace ponglab::probe {
namespace {

// Some games speed up only at every tenth hit.
constexpr int hitsOfPatience = 12;
constexpr int longestRally = 60;
constexpr double hurry = 1.2;

class Rally {
public:
    explicit Rally(Examiner& examiner)
        : examiner_(examiner), exam_(examiner.exam), pitch_(exam_.pitch) {}

    void play() {
        std::vector<int> rally{0};
        for (int lastGain = 0;
             std::ssize(rally) <= std::min(lastGain + hitsOfPatience, longestRally) &&
             !isFastEnough(rally.back());) {
            const std::optional<Course> next = returnOf(rally.back(), true);
            if (!next) {
                break;
            }
            lastGain = length(next->step) > 1.001 * topSpeedOf(rally) &&
                               (exam_.speeds.empty() || hasBricks())
                           ? static_cast<int>(rally.size())
                           : lastGain;
            rally.push_back(keep(*next));
            if (std::ssize(rally) == hitsOfPatience + 1) {
                findSpeeds(rally);
            }
        }
        if (std::ssize(rally) <= hitsOfPatience && rally.size() > 2) {
            findSpeeds(rally);
        }
        // The bricks run out, so such a rally is not taken further than it was played.
        if (!exam_.speeds.empty() && !hasBricks()) {
            skipAhead(rally.back());
        }
    }

private:
    bool hasBricks() const { return pitch_.rig.hasBricks(); }

    int keep(const Course& course) {
        exam_.courses.push_back(course);
        return static_cast<int>(exam_.courses.size()) - 1;
    }

    double topSpeedOf(const std::vector<int>& rally) const {
        double top = 0;
        for (const int course : rally) {
            top = std::max(top, length(exam_.courses[course].step));
        }
        return top;
    }

    // By then the ball jumps the paddle more often than not, or the court is too short for a shot.
    bool isFastEnough(int course) const {
        const Axis axis = pitch_.rig.playAxis();
        const double zone = 2 * (pitch_.rig.paddles.front().half[axis] + pitch_.rig.ballHalf[axis]);
        return std::abs(exam_.courses[course].step[axis]) >
               std::min(2.5 * zone + pitch_.widestHabit(), pitch_.rig.court[axis] / 10);
    }

    std::optional<Shot> shotOn(int course, double share) {
        const Axis axis = pitch_.rig.playAxis();
        const Vec2 step = exam_.courses[course].step;
        const ColliderId target = pitch_.firstAt(step[axis] < 0 ? lowSide(axis) : highSide(axis));
        if (!target.isPaddle() && hasBricks()) { // the last ones would end the level
            return exam_.courses[course].bricks.size() > 3 ? examiner_.aimAtBrick(course, {})
                                                           : std::nullopt;
        }
        // Aimed against its slant, a ball does not get steeper with each hit.
        const double offset = target.isPaddle()
                                  ? -std::copysign(share, step[other(axis)]) *
                                        pitch_.rig.paddles[target.paddle()].half[other(axis)]
                                  : 0;
        return pitch_.lines[target.index] ? examiner_.aim(course, {target, 0, offset}, "fast")
                                          : std::nullopt;
    }

    std::optional<Course> returnOf(int course, bool isJudged) {
        for (int attempt = 0; attempt < (isJudged ? 4 : 8); ++attempt) {
            const std::optional<Shot> shot = shotOn(course, examiner_.dice.between(0, 0.3));
            if (std::optional<Course> next =
                    shot ? examiner_.followUp({*shot}, isJudged).front() : std::nullopt) {
                return next;
            }
        }
        return std::nullopt;
    }

    static double sizeOf(const Course& course, const std::string& path) {
        return std::abs(valueIn(course.variables, path));
    }

    // A course with some of its variables made larger. Play may not reach it.
    std::optional<int> scaled(int index, const Paths& paths, double factor) {
        const Course course = exam_.courses[index];
        Take take = Take(course.slot).watch(pitch_.rig.watched()).seed(0);
        for (const Axis axis : {Axis::X, Axis::Y}) {
            pitch_.rig.ballOn(axis).move(
                take, course.variables,
                course.position[axis] + std::round(pitch_.openPlace()[axis] -
                                                   course.position[axis] - 2 * course.step[axis]));
        }
        for (const std::string& path : paths) {
            const double value = valueIn(course.variables, path);
            take.set(path, value == std::round(value)
                               ? std::copysign(std::ceil(std::abs(value) * factor), value)
                               : value * factor);
        }
        examiner_.saveCourse(take.step(1), course.pace);
        std::optional<Course> made =
            examiner_.courseAfter(take, examiner_.stage.play(take), course.hits);
        if (made) {
            made->isHurried = true;
        }
        return made ? std::optional{keep(*made)} : std::nullopt;
    }

    double speedAfterScaling(int course, const Paths& paths) {
        const std::size_t count = exam_.courses.size();
        examiner_.dice = Dice(0, 2); // so that they differ in nothing else
        const std::optional<int> larger = scaled(course, paths, 1.5);
        const double before = larger ? length(exam_.courses[*larger].step) : 0;
        const std::optional<Course> next = larger ? returnOf(*larger, false) : std::nullopt;
        exam_.courses.resize(count);
        return std::max(next ? length(next->step) : 0,
                        next || before > 1.1 * length(exam_.courses[course].step) ? before : 0);
    }

    void findSpeeds(const std::vector<int>& rally) {
        Paths growing;
        for (const auto& [path, value] : exam_.courses[rally[1]].variables) {
            const auto size = [&, &name = path](int course) {
                return sizeOf(exam_.courses[course], name);
            };
            const bool neverFalls =
                std::ranges::adjacent_find(rally.begin() + 1, rally.end(), [&](int one, int next) {
                    return !(size(next) >= size(one));
                }) == rally.end();
            if (neverFalls && size(rally.back()) > size(rally[1]) && growing.size() < 12) {
                growing.push_back(path);
            }
        }
        const int base = rally[std::min<std::size_t>(2, rally.size() - 1)];
        const Dice dice = examiner_.dice;
        const double usual = growing.empty() ? 0 : speedAfterScaling(base, {});
        for (const std::string& path : growing) {
            const double speed = speedAfterScaling(base, {path});
            // A clock that is set ahead may do far more than that.
            const bool isSpeed = speed > 1.07 * usual && speed < 2.5 * usual;
            if (isSpeed) {
                exam_.speeds.push_back(path);
            }
            // A count of hits may be what ends the speed-up, so it is skipped ahead too.
            if (isSpeed || (std::abs(speed / usual - 1) < 0.07 &&
                            sizeOf(exam_.courses[rally.back()], path) < 100)) {
                skipped_.push_back(path);
            }
        }
        examiner_.dice = dice;
    }

    // The speed counts only once the game is seen to raise it further, which a cap would not let
    // it.
    std::optional<Course> raisedFurther(int course) {
        const Course start = exam_.courses[course];
        for (int hit = 0; hit < hitsOfPatience; ++hit) {
            std::optional<Course> next = returnOf(course, false);
            if (!next) {
                return std::nullopt;
            }
            const auto has = [&](double sign) {
                return std::ranges::any_of(exam_.speeds, [&](const std::string& path) {
                    return sign * (sizeOf(*next, path) - sizeOf(start, path)) > 1e-9;
                });
            };
            isCapped_ = has(-1) || (!has(1) && hit + 1 == hitsOfPatience);
            if (has(1) || has(-1)) {
                return next; // if it has fallen, it is at the game's own cap
            }
            course = keep(*next);
        }
        return std::nullopt;
    }

    void skipAhead(int course) {
        for (int level = 0; level < 30 && !isFastEnough(course) && !isCapped_; ++level) {
            const std::size_t count = exam_.courses.size();
            const std::optional<int> larger = scaled(course, skipped_, hurry);
            const std::optional<Course> reached = larger ? raisedFurther(*larger) : std::nullopt;
            exam_.courses.resize(count);
            if (!reached ||
                (isCapped_ && length(reached->step) > 1.1 * length(exam_.courses[course].step) &&
                 exam_.speeds.size() > 1)) {
                break;
            }
            course = keep(*reached);
        }

        if (!isCapped_) {
            exam_.remarks.push_back(
                {"speed-up", phrase("The ball gets faster as a rally goes on, and no cap was found "
                                    "up to a step of {}.",
                                    showLength(length(exam_.courses[course].step)))});
        }
    }

    Examiner& examiner_;
    Exam& exam_;
    const Pitch& pitch_;
    Paths skipped_;
    bool isCapped_ = false;
};

} // namespace

void followSpeedUp(Examiner& examiner) {
    Rally(examiner).play();
}

} // namespace ponglab::probe
