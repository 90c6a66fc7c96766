#include "core/exam/examiner.h"
#include "core/explain/words.h"

namespace ponglab::probe {
namespace {

// For each family. A game whose ball creeps gets fewer shots, so that no test takes long.
constexpr int framesToSpend = 1500;
constexpr int mostShots = 100;
constexpr int leastShots = 8;

// A paddle or a wall, and a course that heads for it.
struct Approach {
    Dice& dice;
    const Pitch& pitch;
    ColliderId target;
    const PaddleRig* paddle; // null at a wall
    double drift;            // the ball's, along it
    double radius;
    double halfLength;
    double zone; // in which the ball's box is level with the paddle's

    // The side from which the ball comes at an end.
    double endSign() const { return drift == 0 ? dice.sign() : -std::copysign(1.0, drift); }
    Aim atFace(double share) const { return {target, 0, halfLength * dice.between(-share, share)}; }
    Aim atEnd(double from, double to) const {
        return {target, zone * dice.between(from, to), endSign() * (halfLength + radius)};
    }
};

using Proposal = std::optional<Aim>;

Proposal nearMiss(const Approach& at) {
    if (at.drift != 0 && at.dice.below(2) == 0) {
        return at.atEnd(1.05, 1.8);
    }
    const double sign = at.dice.sign();
    return Aim{at.target, sign * at.drift < 0 ? at.zone : 0,
               sign * (at.halfLength + at.radius * at.dice.between(1.5, 5))};
}

Proposal twoAtOnce(const Approach& at) {
    const Axis along = alongAxis(at.paddle->side);
    const Side wall = at.drift < 0 ? lowSide(along) : highSide(along);
    Aim aim = at.atFace(1);
    if (at.dice.below(4) > 0) { // at the end that is nearer the wall
        aim.offset =
            std::copysign(at.halfLength + at.radius * at.dice.between(-1.5, 0.9), at.drift);
    }
    aim.nook = wall;
    return at.drift != 0 && at.pitch.lines[sideId(wall).index] && !at.pitch.firstAt(wall).isPaddle()
               ? std::optional{aim}
               : std::nullopt;
}

// Mostly the paddle runs into a ball that has just got past its face.
Proposal moving(const Approach& at) {
    if (at.paddle->keys.empty()) {
        return std::nullopt;
    }
    const KeyTravel& key = at.paddle->keys[at.dice.below(at.paddle->keys.size())];
    Aim aim = at.dice.below(5) == 0 ? at.atFace(1) : at.atEnd(0.15, 1.6);
    aim.offset = aim.depth == 0
                     ? aim.offset
                     : std::copysign(at.halfLength + at.radius * at.dice.between(-0.5, 1),
                                     key.distances.back());
    aim.key = &key;
    return aim;
}

struct GameFamily {
    std::string_view id;
    bool isAtWalls;
    bool isAtPaddles;
    bool needsAMiss; // a computer that is never beaten does not let the ball get there
    Proposal (*propose)(const Approach&);
};

constexpr std::array gameFamilies{
    GameFamily{"walls", true, false, false,
               [](const Approach& at) -> Proposal { return Aim{at.target}; }},
    GameFamily{"faces", false, true, false,
               [](const Approach& at) -> Proposal { return at.atFace(0.98); }},
    GameFamily{"near-misses", false, true, true, nearMiss},
    GameFamily{"ends", false, true, true,
               [](const Approach& at) -> Proposal {
                   return at.drift == 0 ? std::nullopt : std::optional{at.atEnd(0.1, 0.9)};
               }},
    GameFamily{"corners", false, true, true,
               [](const Approach& at) -> Proposal {
                   return Aim{at.target, 0,
                              at.dice.sign() * (at.halfLength + at.radius * at.dice.between(0, 1))};
               }},
    GameFamily{"two-at-once", false, true, false, twoAtOnce},
    GameFamily{"moving", false, true, true, moving},
    GameFamily{"uneven-ticks", true, true, false,
               [](const Approach& at) -> Proposal {
                   return at.pitch.movesByTime ? std::optional{at.atFace(0.5)} : std::nullopt;
               }},
    GameFamily{"fast", false, true, false,
               [](const Approach& at) -> Proposal { return at.atFace(0.4); }},
};

// From across the court, with the paddle where it would be after following the ball so far.
bool isEverBeaten(Examiner& examiner, int index) {
    const Exam& exam = examiner.exam;
    const Pitch& pitch = exam.pitch;
    const PaddleRig& paddle = pitch.rig.paddles[index];
    const Axis along = alongAxis(paddle.side);
    std::vector<int> order;
    for (int course = 0; course < std::ssize(exam.courses); ++course) {
        if (exam.courses[course].stepToward(paddle.side) > 0.3) {
            order.push_back(course);
        }
    }
    std::ranges::stable_sort(order, std::greater{}, [&](int course) {
        return std::abs(exam.courses[course].step[along]);
    });
    std::vector<Shot> shots;
    std::vector<Take> takes;
    for (std::size_t count = 0; count < 10 && !order.empty(); ++count) {
        const int chosen = order[count % std::min<std::size_t>(order.size(), 5)];
        const Course& course = exam.courses[chosen];
        Shot& shot = shots.emplace_back(Shot{.target = paddleId(index),
                                             .course = chosen,
                                             .seed = static_cast<std::uint32_t>(2 * count),
                                             .toward = paddle.side});
        const Vec2 wanted =
            (pitch.court.center + inward(paddle.side) * (pitch.court.half[other(along)] * 0.5)) +
            unit(along) * (pitch.court.half[along] * examiner.dice.between(-0.8, 0.8));
        shot.start = course.position + Vec2{std::round(wanted.x - course.position.x),
                                            std::round(wanted.y - course.position.y)};
        const double gap = pitch.gapTo(shot.target, shot.start);
        shot.frames = static_cast<int>(gap / course.stepToward(paddle.side) * course.pace) + 1;
        shot.fence = grown(pitch.court, pitch.widestHabit());
        takes.push_back(takeOf(pitch, course, shot));
    }
    const std::vector<Footage> all = examiner.stage.play(takes);
    for (std::size_t count = 0; count < shots.size(); ++count) {
        const ShotReading reading = examiner.read(shots[count], all[count]);
        if (!reading.setsOff || reading.gapsAt(reading.last).end > -3 * pitch.rig.ballHalf[along]) {
            return true;
        }
    }
    return shots.empty();
}

std::optional<Shot> propose(Examiner& examiner, const GameFamily& family, ColliderId target) {
    const Exam& exam = examiner.exam;
    const Pitch& pitch = exam.pitch;
    const Side side = pitch.sideOf(target);
    const Axis along = alongAxis(side);
    std::vector<int> fitting;
    for (int index = 0; index < std::ssize(exam.courses); ++index) {
        const Course& course = exam.courses[index];
        if (course.stepToward(side) > 1e-3 &&
            (family.id == "fast" || (!course.isHurried && course.hits < 8))) {
            fitting.push_back(index);
        }
    }
    if (family.id == "fast") {
        std::ranges::stable_sort(fitting, std::greater{},
                                 [&](int index) { return exam.courses[index].stepToward(side); });
        fitting.resize(std::min<std::size_t>(fitting.size(), 8));
    }
    if (fitting.empty()) {
        return std::nullopt;
    }
    const int index = fitting[examiner.dice.below(fitting.size())];
    const Course& course = exam.courses[index];
    const PaddleRig* paddle = target.isPaddle() ? &pitch.rig.paddles[target.paddle()] : nullptr;
    const Vec2 half = paddle != nullptr ? paddle->half : Vec2{};
    const Proposal aim = family.propose({examiner.dice, pitch, target, paddle, course.step[along],
                                         pitch.rig.ballHalf[along], half[along],
                                         2 * (half + pitch.rig.ballHalf)[other(along)]});
    std::optional<Shot> shot = aim ? examiner.aim(index, *aim, family.id) : std::nullopt;
    // A miss that ends the game costs a new start.
    const std::optional<GoalLine>& goal = pitch.goals[indexOf(side)];
    const bool mayBeFatal =
        shot && goal && goal->endsGame &&
        (aim->depth > 0 || aim->key != nullptr || std::abs(aim->offset) > 0.9 * half[along]) &&
        -pitch.gapTo(target, shot->fence.center) + shot->fence.half[other(along)] >
            goal->depth - course.stepToward(side);
    if (mayBeFatal && ++examiner.fatalShots[family.id] > 3) {
        return std::nullopt;
    }
    if (shot && family.id == "uneven-ticks") {
        shot->longFrame = std::max(shot->arrival - 1 - examiner.dice.below(3), 1);
        // A long frame is no excuse for a step that jumps the paddle.
        return paddle == nullptr ||
                       course.stepToward(side) < std::min(half[other(along)], pitch.radiusOn(side))
                   ? shot
                   : std::nullopt;
    }
    return shot;
}

} // namespace

void fireFamilies(Examiner& examiner) {
    Exam& exam = examiner.exam;
    std::vector<ColliderId> targets;
    std::vector<ColliderId> unbeaten;
    for (const Side side : allSides) {
        const ColliderId target = exam.pitch.firstAt(side);
        if (target.isPaddle() || exam.pitch.roles[indexOf(side)] == SideRole::Wall) {
            targets.push_back(target);
        }
        if (target.isPaddle() && exam.pitch.rig.paddles[target.paddle()].movesItself &&
            !isEverBeaten(examiner, target.paddle())) {
            unbeaten.push_back(target);
            exam.remarks.push_back(
                {"unbeaten",
                 phrase(
                     "No shot got past the computer's {}, so its ends and corners were not tested.",
                     exam.pitch.nameOf(target))});
        }
    }
    std::vector<Shot> shots;
    std::vector<Take> takes;
    for (const GameFamily& family : gameFamilies) {
        // Few of the balls that meet both are in both in one frame. Walls and faces have had many
        // already.
        const double share = family.id == "two-at-once"           ? 2
                             : listsKey("walls faces", family.id) ? 0.5
                                                                  : 1;
        for (int attempt = 0, count = 0, frames = 0;
             attempt < 1000 && count < share * mostShots &&
             (frames < share * framesToSpend || count < leastShots);
             ++attempt) {
            const ColliderId target = targets[attempt % targets.size()];
            const bool fits = (target.isPaddle() ? family.isAtPaddles : family.isAtWalls) &&
                              (!family.needsAMiss || std::ranges::count(unbeaten, target) == 0);
            if (const std::optional<Shot> shot =
                    fits ? propose(examiner, family, target) : std::nullopt;
                shot && shot->arrival < 2000) {
                shots.push_back(*shot);
                takes.push_back(takeOf(exam.pitch, exam.courses[shot->course], *shot));
                frames += 2 * shot->arrival + 4;
                ++count;
            }
        }
    }
    const std::vector<Footage> all = examiner.stage.play(takes);
    for (std::size_t index = 0; index < shots.size(); ++index) {
        examiner.judge(shots[index], all[index]);
    }
}

} // namespace ponglab::probe
