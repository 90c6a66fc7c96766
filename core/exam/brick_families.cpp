#include "core/exam/examiner.h"
#include "core/explain/numbers.h"
#include "core/explain/words.h"

namespace ponglab::probe {
namespace {

// For each family. Every frame is drawn, so they cost more than others.
constexpr int brickFramesToSpend = 700;
constexpr int mostBrickShots = 48;
constexpr int leastBrickShots = 10;
constexpr int brickPhases = 8;

std::vector<Footage> fireAtBricks(Examiner& examiner, const std::vector<Shot>& shots) {
    std::vector<Take> takes;
    takes.reserve(shots.size());
    for (const Shot& shot : shots) {
        takes.push_back(takeOf(examiner.exam.pitch, examiner.exam.courses[shot.course], shot));
    }
    return examiner.stage.play(takes);
}

// Those that have a gap dug for them, and a few that meet the whole wall.
std::vector<int> coursesAtBricks(const Exam& exam) {
    std::vector<int> dug;
    std::vector<int> whole;
    for (int index = 0; index < std::ssize(exam.courses); ++index) {
        const Course& course = exam.courses[index];
        if (course.isSettled && !course.isHurried) {
            (course.bricks.size() < exam.pitch.bricks.size() ? dug : whole).push_back(index);
        }
    }
    dug.resize(std::min<std::size_t>(dug.size(), 14));
    whole.resize(std::min<std::size_t>(whole.size(), dug.empty() ? 14 : 2));
    dug.insert(dug.end(), whole.begin(), whole.end());
    return dug;
}

void addShots(Examiner& examiner, const std::vector<int>& courses, BrickPart part,
              std::vector<Shot>& shots) {
    for (int attempt = 0, count = 0, frames = 0;
         attempt < 3 * mostBrickShots && count < mostBrickShots &&
         (frames < brickFramesToSpend || count < leastBrickShots);
         ++attempt) {
        if (const std::optional<Shot> shot =
                examiner.aimAtBrick(courses[attempt % courses.size()], {part});
            shot && shot->frames < 2000) {
            shots.push_back(*shot);
            frames += 2 * shot->arrival + 4;
            ++count;
        }
    }
}

// A course whose ball bounces off no face at all is meant to go through, as with a power-up. One
// that has met no face is in doubt, if any other is such.
std::set<int> ploughingAmong(const Exam& exam, const std::vector<int>& courses,
                             const std::vector<ShotReading>& readings) {
    std::set<int> ploughing;
    std::set<int> bouncing;
    for (const ShotReading& reading : readings) {
        const std::optional<ShotFault> fault = faultAtBricks(reading);
        if (const BrickHit hit = hitOf(reading); hit.part == BrickPart::Face && reading.setsOff) {
            const bool passes = !hit.turns && fault && fault->kind == FaultKind::Missed;
            if (passes || hit.turns || fault) {
                (passes ? ploughing : bouncing).insert(reading.shot.course);
            }
        }
    }
    std::erase_if(ploughing, [&](int course) { return bouncing.contains(course); });
    // But no power-up goes only by the way in which the ball heads.
    const auto rises = [&](int course) {
        return exam.courses[course].stepToward(exam.pitch.rig.paddles.front().side) < 0;
    };
    const auto ways = [&](const std::set<int>& some) {
        return std::pair{std::ranges::any_of(some, rises), !std::ranges::all_of(some, rises)};
    };
    const auto [ploughsUp, ploughsDown] = ways(ploughing);
    if (ploughsUp != ploughsDown && ways(bouncing) == std::pair{ploughsDown, ploughsUp}) {
        return {};
    }
    if (!ploughing.empty()) {
        std::ranges::copy_if(courses, std::inserter(ploughing, ploughing.end()),
                             [&](int course) { return !bouncing.contains(course); });
    }
    return ploughing;
}

void judgeBrickReach(Examiner& examiner, const std::vector<ShotReading>& readings) {
    Exam& exam = examiner.exam;
    for (const ShotReading& reading : readings) {
        if (const auto fault =
                reading.shot.family == brickFamilies[0] ? brickReachFault(reading) : std::nullopt) {
            examiner.record(reading.shot, *fault);
            return;
        }
    }
    if (const double reach = brickReachOf(exam.pitch);
        std::abs(reach) > 2.5 * exam.pitch.rig.pixel()) {
        exam.remarks.push_back(
            {"wrong-reach",
             phrase(reach > 0 ? "The ball turns {} before a brick, which is too little to count."
                              : "The ball turns {} inside a brick, which is too little to count.",
                    showLength(std::abs(reach)))});
    }
}

void judgeAtBricks(Examiner& examiner, const ShotReading& reading) {
    Exam& exam = examiner.exam;
    const BrickHit hit = hitOf(reading);
    const std::optional<ShotFault> fault = faultAtBricks(reading);
    ++exam.tallies[reading.shot.family].shots;
    exam.bricks.met[static_cast<int>(hit.part)] += hit.turns || hit.breaks || fault ? 1 : 0;
    // At a side or a corner, a ball that is turned twice may wear out a brick that should last.
    exam.bricks.broken += hit.breaks && !fault && hit.part == BrickPart::Face ? 1 : 0;
    if (fault) {
        examiner.record(reading.shot, *fault);
    } else if (hit.isReversed &&
               std::ranges::count(exam.remarks, "brick-angle", &Remark::kind) == 0) {
        exam.remarks.push_back(
            {"brick-angle", translated("A brick may turn both x and y, although the ball has met "
                                       "only one of its sides.")});
    }
}

} // namespace

std::optional<Shot> Examiner::aimAtBrick(int course, const BrickAim& aim) {
    std::optional<Shot> shot = shotAtBrick(exam.pitch, exam.courses[course], aim, dice);
    if (shot) {
        shot->course = course;
        shot->family = brickFamilies[static_cast<int>(aim.part.value_or(BrickPart::Face))];
    }
    return shot;
}

// As at a wall, the shots are spread over a step and accuse nobody.
void surveyBricks(Examiner& examiner, int course) {
    Pitch& pitch = examiner.exam.pitch;
    if (pitch.brickLine || !examiner.exam.courses[course].isSettled ||
        examiner.exam.courses[course].stepToward(pitch.rig.paddles.front().side) >= 0) {
        return;
    }
    std::vector<Shot> shots;
    for (int phase = 0; phase < brickPhases; ++phase) {
        if (const auto shot = examiner.aimAtBrick(
                course, {BrickPart::Face, static_cast<double>(phase) / brickPhases})) {
            shots.push_back(*shot);
        }
    }
    const std::vector<Footage> all = fireAtBricks(examiner, shots);
    std::vector<double> gaps;
    int delay = INT32_MAX;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        if (const BrickHit hit = hitOf(examiner.read(shots[index], all[index])); hit.gap) {
            gaps.push_back(*hit.gap);
            delay = std::min(delay, hit.delay);
        }
    }
    if (gaps.size() >= 3) {
        pitch.brickLine = TurnGaps{std::ranges::max(gaps), std::ranges::min(gaps)};
        pitch.brickDelay = std::clamp(delay, 0, 3);
    }
}

void fireBrickFamilies(Examiner& examiner) {
    Exam& exam = examiner.exam;
    const std::vector<int> courses = coursesAtBricks(exam);
    std::vector<Shot> shots;
    for (int part = 0; part < std::ssize(brickFamilies) && !courses.empty(); ++part) {
        addShots(examiner, courses, static_cast<BrickPart>(part), shots);
    }
    const std::vector<Footage> all = fireAtBricks(examiner, shots);
    std::vector<ShotReading> readings;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        if (ShotReading reading = examiner.read(shots[index], all[index]); reading.setsOff) {
            readings.push_back(std::move(reading));
        }
    }
    const std::set<int> ploughing = ploughingAmong(exam, courses, readings);
    for (const ShotReading& reading : readings) {
        if (!ploughing.contains(reading.shot.course)) {
            judgeAtBricks(examiner, reading);
        }
    }
    judgeBrickReach(examiner, readings);
    exam.bricks.isPloughed = !ploughing.empty() && ploughing.size() == courses.size();
    if (!ploughing.empty() && !exam.bricks.isPloughed) {
        exam.remarks.push_back(
            {"through-bricks",
             translated("At times the ball flies through every brick that it meets, as with a "
                        "power-up. Those flights were not judged.")});
    }
}

std::string doubtAboutBricks(const Exam& exam) {
    const auto slants = [&](const Course& each) {
        return std::abs(each.step[other(exam.pitch.rig.playAxis())]) > 0.1 * length(each.step);
    };
    if (!exam.pitch.rig.hasBricks()) {
        return "";
    }
    if (exam.bricks.isPloughed) {
        return translated(
            "The ball flies through the bricks and never bounces off one, so they were not judged. "
            "If it is meant to bounce, turn it where a brick is taken away.");
    }
    if (exam.bricks.hits() < leastBrickShots) {
        return translated("Too few shots could be fired at the bricks.");
    }
    return exam.bricks.met[static_cast<int>(BrickPart::Flank)] == 0 &&
                   std::ranges::any_of(exam.courses, slants)
               ? translated("No ball could be brought to the side of a brick.")
               : "";
}

} // namespace ponglab::probe
