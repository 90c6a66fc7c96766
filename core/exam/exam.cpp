#include "core/exam/examiner.h"
#include "core/explain/numbers.h"
#include "core/explain/words.h"

namespace ponglab::probe {
namespace {

// A hit may start a timer, in which the game lets the ball through.
constexpr int framesToCoolDown = 40;

ShotFault flightFault(const Pitch& pitch, const Course& course, const DroppedFraction& dropped) {
    const auto inGame = [&](Vec2 step) { return showPair(pitch.rig.conventions.flipped(step), 3); };
    return {
        FaultKind::WrongFlight,
        std::nullopt,
        dropped.axis,
        0,
        1,
        0,
        phrase("Fractions of a pixel are dropped: it moves by {} a frame, where its velocity says "
               "{}. So it is faster one way than the other. A pygame.Rect or an int does that.",
               inGame(course.step), inGame(dropped.meant))};
}

void judgeFractions(Examiner& examiner) {
    const Exam& exam = examiner.exam;
    examiner.exam.tallies["flight"].shots += static_cast<int>(exam.courses.size());
    const std::optional<DroppedFraction> dropped =
        findDroppedFraction(exam.pitch, exam.courses, exam.steering);
    for (const Side side : allSides) {
        if (const auto shot =
                dropped ? examiner.aim(dropped->course, {exam.pitch.firstAt(side)}, "flight")
                        : std::nullopt) {
            examiner.record(*shot,
                            flightFault(exam.pitch, exam.courses[dropped->course], *dropped));
            return;
        }
    }
}

// A test that misses only fast balls is not too small. Its ball tunnels.
void dropMissesBySpeed(Exam& exam) {
    const std::vector<Failure> all = exam.failures;
    std::erase_if(exam.failures, [&](const Failure& each) {
        const Course& course = exam.courses[each.shot.course];
        return each.fault.kind == FaultKind::Missed && course.hits >= 4 &&
               length(course.step) > 1.5 * length(exam.courses.front().step) &&
               std::ranges::count(all, FaultKind::Tunneled,
                                  [](const Failure& other) { return other.fault.kind; }) > 0;
    });
}

// A pass must not be hollow.
std::string doubtOf(const Examiner& examiner) {
    const Exam& exam = examiner.exam;
    const Pitch& pitch = exam.pitch;
    if (exam.mishap && exam.mishap->why != "quits" && exam.mishap->why != "strays") {
        return describe(*exam.mishap);
    }
    if (examiner.stage.hasGivenUp()) {
        return translated("The game ends at a goal, and had to be started again so often that not "
                          "all shots were fired.");
    }
    if (!pitch.rig.hasBricks() && !pitch.rig.lanes.empty()) { // which may well hide a wall
        return pitch.rig.doubt;
    }
    if (exam.courses.empty()) {
        return translated("The ball does not fly straight, so no shot could be aimed.");
    }
    for (const Side side : allSides) {
        const ColliderId first = pitch.firstAt(side);
        const bool isAimedAt = std::ranges::any_of(
            exam.courses, [&](const Course& each) { return each.stepToward(side) > 1e-3; });
        if (first.isPaddle() ? !pitch.lines[first.index]
                             : isAimedAt && pitch.roles[indexOf(side)] == SideRole::Unknown) {
            return phrase("No ball was seen to bounce off the {}.", pitch.nameOf(first));
        }
    }

    return exam.coverage.faces < 10 ? translated("The game took too few of the shots: it moves the "
                                                 "ball or a paddle back from where it was put.")
                                    : pitch.rig.doubt;
}

// Nothing, if the ball is among them, or they cannot be seen.
std::optional<Course> withBricks(Course course, const Pitch& pitch, const Footage& footage,
                                 std::span<const Row> sinceSaving) {
    const std::optional<Bricks> bricks = bricksIn(footage.lastPicture(), pitch.rig);
    if (!bricks || std::ranges::any_of(sinceSaving, [&](const Row& row) {
            return !isClearOf(*bricks, pitch.rig.ballHalf, row.ball, course.step, 1);
        })) {
        return std::nullopt;
    }
    course.bricks = *bricks;
    course.isSettled = pitch.usual.empty() || bricks->size() == pitch.bricks.size();
    course.isPaddleInDoubt = !pitch.usual.empty() && !arePaddlesAsUsual(pitch, footage);
    return course;
}

void examineBricks(Examiner& examiner) {
    Exam& exam = examiner.exam;
    const int first = static_cast<int>(exam.courses.size());
    examiner.stage.isExperimenting = true;
    digGap(examiner);
    examiner.stage.isExperimenting = false;
    gatherFurther(examiner, first);
    if (!exam.steering[0] || !exam.steering[1]) {
        examiner.stage.isExperimenting = true;
        exam.steering = findSteering(examiner.stage, exam.pitch, exam.courses);
        examiner.stage.isExperimenting = false;
    }
    fireBrickFamilies(examiner);
    exam.coverage.obstacles = exam.bricks.hits();
}

// Why no shot can be aimed, if none can.
std::string hindranceOf(Examiner& examiner) {
    const Rig& rig = examiner.exam.pitch.rig;
    if (rig.ballsMeet) {
        return translated("The game has several balls that bounce off each other, so a turn cannot "
                          "be laid on a paddle or a wall. Test it with one ball.");
    }
    const std::optional<double> gravity = findGravity(examiner);
    return gravity ? phrase("The ball's path is a curve, as under gravity: its step changes by {} "
                            "in each frame. Shots need a straight flight, so test it with no "
                            "gravity, or judge a log of it.",
                            showPair(rig.conventions.flipped({0, *gravity}), 2))
                   : "";
}

} // namespace

std::optional<Shot> Examiner::aim(int course, const Aim& aim, std::string_view family) {
    std::optional<Shot> shot = shotFor(exam.pitch, exam.courses[course], aim, dice);
    if (shot) {
        shot->course = course;
        shot->family = family;
    }
    return shot;
}

// A frame that an error has cut short proves nothing.
ShotReading Examiner::read(const Shot& shot, const Footage& footage) const {
    const bool isSpoiled = footage.mishap && footage.mishap->why != "quits";
    return {exam.pitch, exam.courses[shot.course], shot,
            isSpoiled ? Rows{} : rowsOf(footage, exam.pitch.rig)};
}

bool Examiner::judge(const Shot& shot, const Footage& footage) {
    const ShotReading reading = read(shot, footage);
    if (!reading.setsOff) {
        return false;
    }
    exam.losesBall =
        exam.losesBall || std::ranges::any_of(footage.frames, [](const GameFrame& frame) {
            return frame.values.size() >= 2 &&
                   std::isnan(frame.values[0]) != std::isnan(frame.values[1]);
        });
    ++exam.tallies[shot.family].shots;
    countMeeting(reading, exam.coverage);
    const std::optional<ShotFault> fault = faultOf(reading);
    if (fault) {
        record(shot, *fault);
    } else if (const auto remark = remarkOn(reading);
               remark && std::ranges::count(exam.remarks, remark->kind, &Remark::kind) == 0) {
        exam.remarks.push_back(*remark);
    }
    return !fault;
}

void Examiner::record(const Shot& shot, const ShotFault& fault) {
    const Failure failure{shot, fault};
    ++exam.tallies[shot.family].failed[failure.key()];
    const auto known = std::ranges::find(exam.failures, failure.key(), &Failure::key);
    if (known == exam.failures.end()) {
        exam.failures.push_back(failure);
        return;
    }
    const auto plainness = [&](const Failure& each) {
        const Course& course = exam.courses[each.shot.course];
        return std::tuple{!course.isHurried,     each.shot.longFrame == nobody,
                          each.shot.key.empty(), course.hits < 4,
                          each.fault.weight,     -course.hits};
    };
    const int count = known->count + 1;
    *known = plainness(failure) > plainness(*known) ? failure : *known;
    known->count = count;
}

// The step is measured after the save, since the frame before it may have turned the ball.
void Examiner::saveCourse(Take& take, double pace) {
    take.unfence().listVariables().framesAfterSaving = static_cast<int>(std::ceil(3 * pace));
    if (exam.pitch.rig.hasBricks()) {
        take.listShapes();
    }
    stage.keep(take);
}

std::optional<Course> Examiner::courseAfter(const Take& take, const Footage& footage,
                                            int hits) const {
    const Rows rows = rowsOf(footage, exam.pitch.rig);
    if (footage.mishap || rows.size() != footage.frames.size() ||
        std::ssize(rows) <= take.framesAfterSaving) {
        return std::nullopt;
    }
    const auto sinceSaving = std::span(rows).last(take.framesAfterSaving + 1);
    std::optional<Course> course = courseAtEnd(sinceSaving);
    // At a surface, the game may be about to turn it.
    if (std::ranges::any_of(allSides, [&](Side side) {
            const ColliderId first = exam.pitch.firstAt(side);
            const Row& row = sinceSaving.front();
            return exam.pitch.gapTo(first, row.ball) <=
                       std::min(exam.pitch.lines[first.index].value_or(TurnGaps{}).shallowest,
                                0.0) &&
                   (!first.isPaddle() ||
                    exam.pitch.depthIn(first.paddle(), row.paddles.at(first.paddle()), row.ball) >
                        0);
        })) {
        return std::nullopt;
    }
    if (course) {
        course->position = sinceSaving.front().ball;
        course->slot = *take.savedAs;
        course->variables = footage.variables;
        course->hits = hits;
    }
    return course && exam.pitch.rig.hasBricks()
               ? withBricks(std::move(*course), exam.pitch, footage, sinceSaving)
               : course;
}

std::vector<std::optional<Course>> Examiner::followUp(std::vector<Shot> shots, bool isJudged) {
    std::vector<Take> takes;
    for (Shot& shot : shots) {
        const Course& course = exam.courses[shot.course];
        const Side side = shot.toward;
        shot.holdsPaddle =
            shot.target.isPaddle() && exam.pitch.rig.paddles[shot.target.paddle()].movesItself;
        if (shot.target.isPaddle()) {
            const double room = exam.pitch.gapTo(shot.target, exam.pitch.openPlace()) -
                                exam.pitch.gapTo(shot.target, shot.start) -
                                4 * course.stepToward(side);
            const Vec2 more = inward(side) * std::max(room / 2, 0.0);
            shot.fence = {shot.fence.center + more,
                          shot.fence.half + Vec2{std::abs(more.x), std::abs(more.y)}};
            shot.frames = std::min(
                shot.frames,
                shot.arrival + framesToCoolDown +
                    static_cast<int>(
                        2 * course.pace *
                        std::max(-exam.pitch.lines[shot.target.index].value_or(TurnGaps{}).deepest,
                                 0.0) /
                        course.stepToward(side)));
        }
        Take& take = takes.emplace_back(takeOf(exam.pitch, course, shot));
        if (!shot.key.empty()) {
            take.key(shot.key, false).unfence().step(1);
        }
        saveCourse(take, course.pace);
    }
    const std::vector<Footage> all = stage.play(takes);
    std::vector<std::optional<Course>> courses;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const Shot& shot = shots[index];
        const ShotReading reading = read(shot, all[index]);
        const bool isGood =
            (isJudged && !shot.target.isObstacle() ? judge(shot, all[index]) : reading.setsOff) &&
            reading.ending == Ending::Open;
        std::optional<Course> course =
            isGood ? courseAfter(takes[index], all[index],
                                 reading.course.hits + (shot.target.isPaddle() ? 1 : 0))
                   : std::nullopt;
        if (course) {
            course->isHurried = reading.course.isHurried;
            course->isSettled =
                reading.course.isSettled && course->bricks.size() == reading.course.bricks.size();
            course->isPaddleInDoubt = course->isPaddleInDoubt || reading.course.isPaddleInDoubt;
        }
        courses.push_back(course && course->stepToward(shot.toward) < 0 ? course : std::nullopt);
    }
    return courses;
}

Exam examine(Link& link, const Game& game, const Rig& rig, std::uint32_t seed) {
    Stage stage(link, game, seed, {rig.opening});
    Examiner examiner{{Pitch(rig)}, stage, Dice(seed, 0)};
    Exam& exam = examiner.exam;
    if (exam.doubt = hindranceOf(examiner); !exam.doubt.empty()) {
        return std::move(exam);
    }
    gatherCourses(examiner);
    if (!exam.courses.empty()) {
        stage.isExperimenting = true;
        followSpeedUp(examiner);
        exam.steering = findSteering(stage, exam.pitch, exam.courses);
        stage.isExperimenting = false;
        if (rig.hasBricks()) {
            examineBricks(examiner);
        }
        judgeFractions(examiner);
        judgeReach(examiner);
        fireFamilies(examiner);
        dropMissesBySpeed(exam);
    }
    exam.recipes = stage.recipes();
    exam.mishap = stage.mishap();
    exam.doubt = doubtOf(examiner);
    if (const std::string more = doubtAboutBricks(exam);
        !more.empty() && !exam.courses.empty() &&
        !(exam.mishap && exam.doubt == describe(*exam.mishap))) {
        exam.doubt += (exam.doubt.empty() ? "" : " ") + more;
    }
    return std::move(exam);
}

Pitch measure(Link& link, const Game& game, const Rig& rig, std::uint32_t seed) {
    Stage stage(link, game, seed, {rig.opening});
    Examiner examiner{{Pitch(rig)}, stage, Dice(seed, 0)};
    gatherCourses(examiner);
    return examiner.exam.pitch;
}

std::optional<ShotFault> faultAgain(const Failure& failure, const ShotReading& reading) {
    if (!reading.setsOff) {
        return std::nullopt;
    }
    if (failure.fault.kind == FaultKind::WrongFlight) {
        return length(reading.moved(0) - reading.course.step) < 1e-6 ? std::optional{failure.fault}
                                                                     : std::nullopt;
    }
    const std::optional<ShotFault> fault =
        failure.fault.kind != FaultKind::WrongReach ? faultOf(reading)
        : failure.shot.target.isObstacle()          ? brickReachFault(reading)
                                                    : reachFault(reading);
    return fault && Failure{failure.shot, *fault}.key() == failure.key() ? fault : std::nullopt;
}

} // namespace ponglab::probe
