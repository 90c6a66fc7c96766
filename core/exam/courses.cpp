#include "core/exam/examiner.h"

namespace ponglab::probe {
namespace {

constexpr int generations = 5;
constexpr std::size_t widestGeneration = 4;

bool addIfNew(Exam& exam, const std::optional<Course>& course) {
    const bool isNew =
        course && std::ranges::none_of(exam.courses, [&](const Course& known) {
            // The same step from elsewhere may reach other places.
            const Axis axis = exam.pitch.rig.playAxis();
            const double steps = (known.position - course->position)[axis] / course->step[axis];
            return length(known.step - course->step) < 1e-3 * length(course->step) &&
                   known.bricks.size() == course->bricks.size() &&
                   known.isPaddleInDoubt == course->isPaddleInDoubt &&
                   (exam.pitch.movesByTime || !(std::abs(steps - std::round(steps)) > 1e-3));
        });
    if (isNew) {
        exam.courses.push_back(*course);
    }
    return isNew;
}

void takeOpening(Examiner& examiner) {
    Exam& exam = examiner.exam;
    for (int attempt = 0; attempt < 12 && exam.courses.empty(); ++attempt) {
        Take take = Take(0).watch(exam.pitch.rig.watched()).seed(0).step(attempt).read();
        examiner.saveCourse(take, 1 + attempt / 2.0);
        const Footage footage = examiner.stage.play(take);
        if (addIfNew(exam, examiner.courseAfter(take, footage, 0))) {
            exam.pitch.frameSeconds =
                std::clamp((footage.frames.back().seconds +
                            footage.frames[footage.frames.size() - 2].seconds) /
                               2,
                           1e-4, 1.0);
            exam.pitch.bricks = exam.courses.front().bricks;
            exam.pitch.usual = footage.lastPicture();
        }
    }
}

// A game that takes two fixed steps in a long frame does not move by time.
bool movesByTime(Examiner& examiner) {
    const Pitch& pitch = examiner.exam.pitch;
    const Course& course = examiner.exam.courses.front();
    const Rows rows = rowsOf(examiner.stage.play(Take(0)
                                                     .watch(pitch.rig.watched())
                                                     .seed(0)
                                                     .read()
                                                     .step(1, 1.45 * pitch.frameSeconds)
                                                     .step(2)),
                             pitch.rig);
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const double steps =
            dot(rows[row].ball - rows[row - 1].ball, course.step) / dot(course.step, course.step);
        if (steps > 1.1 && std::abs(steps - std::round(steps)) > 0.15) {
            return true;
        }
    }
    return false;
}

std::vector<Shot> bouncesOf(Examiner& examiner, int course, bool isWide) {
    const Pitch& pitch = examiner.exam.pitch;
    std::vector<Aim> aims;
    for (const Side side : allSides) {
        const ColliderId target = pitch.firstAt(side);
        if (!pitch.lines[target.index]) {
            continue;
        }
        aims.push_back({target});
        if (target.isPaddle()) {
            const PaddleRig& paddle = pitch.rig.paddles[target.paddle()];
            for (const double share : isWide ? std::vector{-0.95, -0.5, 0.3, 0.8}
                                             : std::vector{examiner.dice.between(-1, 1)}) {
                aims.push_back({target, 0, share * paddle.half[alongAxis(side)]});
            }
            if (!paddle.keys.empty()) { // it may give the ball spin
                aims.push_back({.target = target,
                                .key = &paddle.keys[examiner.dice.below(paddle.keys.size())]});
            }
        }
    }
    std::vector<Shot> shots;
    for (const Aim& aim : aims) {
        if (const auto shot = examiner.aim(course, aim,
                                           !aim.target.isPaddle() ? "walls"
                                           : aim.key != nullptr   ? "moving"
                                                                  : "faces")) {
            shots.push_back(*shot);
        }
    }
    if (const auto shot = pitch.bricks.empty() ? std::nullopt : examiner.aimAtBrick(course, {})) {
        shots.push_back(*shot);
    }
    return shots;
}

// The first frame after a goal at which the ball is in plain flight again.
std::optional<int> frameOfServe(const ShotReading& reading) {
    const Box open{reading.pitch.court.center, reading.pitch.court.half * 0.8};
    for (int row = reading.last + 5;
         reading.ending == Ending::Goal && row < std::ssize(reading.rows); ++row) {
        if (contains(open, reading.ball(row)) &&
            courseAtEnd(std::span(reading.rows).subspan(reading.last + 1, row - reading.last))) {
            return row;
        }
    }
    return std::nullopt;
}

// It lets some goals in, for the serves that follow.
void takeServes(Examiner& examiner) {
    Exam& exam = examiner.exam;
    const Pitch& pitch = exam.pitch;
    std::vector<Shot> shots;
    std::vector<Take> takes;
    for (int attempt = 0; attempt < 40 && shots.size() < 6; ++attempt) {
        const int index = examiner.dice.below(pitch.rig.paddles.size());
        const PaddleRig& paddle = pitch.rig.paddles[index];
        const double away = paddle.half[alongAxis(paddle.side)] + 2 * pitch.widestHabit();
        const double toEdge = pitch.gapTo(sideId(paddle.side), pitch.court.center) -
                              pitch.gapTo(paddleId(index), pitch.court.center);
        std::optional<Shot> shot =
            examiner.aim(examiner.dice.below(exam.courses.size()),
                         {paddleId(index), toEdge, examiner.dice.sign() * away}, "");
        if (shot && pitch.roles[indexOf(paddle.side)] == SideRole::Goal &&
            !pitch.goals[indexOf(paddle.side)].value_or(GoalLine{}).endsGame &&
            shot->frames < 3000) {
            shot->holdsPaddle = paddle.movesItself;
            shot->key = std::array{"", "space", "return"}[shots.size() % 3];
            shot->keyFrame = shot->frames;
            shot->frames += shot->key.empty() ? 200 : 20;
            shot->fence = grown(pitch.court, 10 * pitch.widestHabit());
            shots.push_back(*shot);
            takes.push_back(takeOf(pitch, exam.courses[shot->course], *shot));
        }
    }
    const std::vector<Footage> tried = examiner.stage.play(takes);
    takes.clear();
    for (std::size_t index = 0; index < shots.size(); ++index) {
        if (const std::optional<int> frame =
                frameOfServe(examiner.read(shots[index], tried[index]))) {
            Shot shot = shots[index];
            shot.frames = *frame;
            Take& take = takes.emplace_back(takeOf(pitch, exam.courses[shot.course], shot));
            examiner.saveCourse((shot.key.empty() ? take : take.key(shot.key, false)).step(1),
                                exam.courses[shot.course].pace);
        }
    }
    const std::vector<Footage> served = examiner.stage.play(takes);
    for (std::size_t index = 0; index < takes.size(); ++index) {
        addIfNew(exam, examiner.courseAfter(takes[index], served[index], 0));
    }
}

// The steepest first, since only those can reach a wall in the room that there is. Then one for
// each side.
std::vector<int> parentsAmong(Examiner& examiner, int first) {
    const std::vector<Course>& courses = examiner.exam.courses;
    const Axis play = examiner.exam.pitch.rig.playAxis();
    std::vector<int> parents;
    for (const Side side :
         {lowSide(other(play)), highSide(other(play)), lowSide(play), highSide(play)}) {
        int best = nobody;
        const auto merit = [&](int index) {
            return courses[index].stepToward(side) / length(courses[index].step);
        };
        for (int index = first; index < std::ssize(courses); ++index) {
            best = merit(index) > (best == nobody ? 1e-3 : merit(best)) &&
                           std::ranges::count(parents, index) == 0
                       ? index
                       : best;
        }
        if (best != nobody && parents.size() < widestGeneration) {
            parents.push_back(best);
        }
    }
    return parents;
}

// Returns where the next generation starts.
int breed(Examiner& examiner, int first, bool isWide) {
    Exam& exam = examiner.exam;
    const Axis play = exam.pitch.rig.playAxis();
    const int next = static_cast<int>(exam.courses.size());
    std::vector<Shot> shots;
    for (const int parent : parentsAmong(examiner, first)) {
        surveyBricks(examiner, parent);
        for (const Side side :
             {lowSide(other(play)), highSide(other(play)), lowSide(play), highSide(play)}) {
            survey(examiner, parent, side);
        }
        std::ranges::copy(bouncesOf(examiner, parent, isWide), std::back_inserter(shots));
    }
    for (const std::optional<Course>& course : examiner.followUp(shots)) {
        addIfNew(exam, course);
    }
    return next;
}

} // namespace

void gatherFurther(Examiner& examiner, int first) {
    const int count = static_cast<int>(examiner.exam.courses.size());
    for (int course = first; course < count; ++course) {
        surveyBricks(examiner, course);
        survey(examiner, course, opposite(examiner.exam.pitch.rig.paddles.front().side));
    }
    for (int generation = 0; generation < (examiner.exam.coverage.faces == 0 ? 4 : 2);
         ++generation) {
        first = breed(examiner, first, false);
    }
}

void gatherCourses(Examiner& examiner) {
    Exam& exam = examiner.exam;
    takeOpening(examiner);
    if (exam.courses.empty()) {
        return;
    }
    exam.pitch.movesByTime = movesByTime(examiner);
    for (int generation = 0, first = 0; generation < generations; ++generation) {
        if (generation == 2) {
            takeServes(examiner);
        }
        first = breed(examiner, first, generation < 2);
    }
    for (int course = 0; course < std::min<int>(static_cast<int>(exam.courses.size()), 30);
         course += 3) {
        for (const Side side : allSides) {
            survey(examiner, course, side);
        }
    }
}

} // namespace ponglab::probe
