#include "core/exam/shot_faults.h"
#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/geometry/angles.h"

namespace ponglab::probe {
namespace {

constexpr int movesOfOneBounce = 2; // turns that are no further apart belong together

class BrickShot {
public:
    BrickShot(const ShotReading& shot, BrickMeeting meeting)
        : shot_(shot), pitch_(shot.pitch), bricks_(shot.course.bricks), step_(shot.course.step),
          meeting_(std::move(meeting)), across_(acrossAxis(meeting_.side)),
          pixel_(pitch_.rig.pixel()), radius_(pitch_.radiusOn(meeting_.side)) {
        for (const ShotTurn& turn : shot.turns) {
            if (turns_.empty() ? !isAtBrick(turn)
                               : turn.move > turns_.back().move + movesOfOneBounce) {
                break;
            }
            turns_.push_back(turn);
        }
    }

    std::optional<ShotFault> fault() const {
        for (const auto judge : {&BrickShot::phantom, &BrickShot::jump, &BrickShot::plough,
                                 &BrickShot::pass, &BrickShot::zigzag, &BrickShot::wrongWay}) {
            if (std::optional<ShotFault> found = (this->*judge)()) {
                return found;
            }
        }
        return std::nullopt;
    }

    BrickHit hit() const {
        BrickHit hit{meeting_.part, !turns_.empty()};
        for (const int index : meeting_.touched) {
            hit.breaks = hit.breaks || shot_.rowWithout(index);
        }
        const bool isPlain = turns_.size() == 1 && turns_[0].toward == opposite(meeting_.side) &&
                             turns_[0].move > 2 && shot_.last > turns_[0].frame + 1;
        if (isPlain) {
            hit.gap = gapAt(turns_[0].frame);
            hit.delay =
                turns_[0].frame - shot_.rowWithout(meeting_.brick).value_or(turns_[0].frame);
        }
        const std::optional<Vec2> out = stepOut();
        hit.isReversed = out && meeting_.part <= BrickPart::Flank && out->x * step_.x < 0 &&
                         out->y * step_.y < 0 && meeting_.sides.size() == 1;
        return hit;
    }

private:
    ShotFault made(FaultKind kind, int first, int last, double weight, std::string text) const {
        return {kind,
                obstacleId(meeting_.brick),
                across_,
                std::max(first, 0),
                std::max({first, last, 0}),
                weight,
                std::move(text),
                kind == FaultKind::Missed && meeting_.part == BrickPart::Seam};
    }

    double stepsAt(int row) const {
        return dot(shot_.ball(row) - shot_.shot.start, step_) / dot(step_, step_);
    }
    // To the line of the side that is met.
    double gapAt(int row) const {
        return -depthInside(bricks_[meeting_.brick], meeting_.side, shot_.ball(row)) - radius_;
    }
    std::string sideInWords() const { return translated(nameOf(meeting_.side)); }

    // Or else it is at some other brick, before or after this one.
    bool isAtBrick(const ShotTurn& turn) const {
        const Vec2 ball = shot_.ball(turn.frame);
        if (stepsAt(turn.frame) < meeting_.steps) {
            return std::ranges::count(meeting_.touched, nearestBrick(pitch_, bricks_, ball)) > 0;
        }
        return stepsAt(turn.frame) <= meeting_.lastStep + 0.01 + pitch_.brickDelay ||
               (gapToBrick(pitch_, bricks_[meeting_.brick], ball) < 0 &&
                contains(pitch_.roomAmongBricks(), ball + step_));
    }

    // The move in which the ball turns may hold a snap, so the next one counts.
    std::optional<Vec2> stepOut() const {
        if (turns_.empty()) {
            return std::nullopt;
        }
        for (int frame = turns_.back().frame + 1; frame < shot_.last; ++frame) {
            if (shot_.moved(frame) != Vec2{}) {
                return shot_.moved(frame);
            }
        }
        return std::nullopt;
    }

    // The ball's center is on its way into them, so that no player takes it for a graze.
    bool isSquarelyHit() const {
        Vec2 low = bricks_[meeting_.brick].low();
        Vec2 high = bricks_[meeting_.brick].high();
        for (const int index : meeting_.touched) {
            const Box brick = bricks_[index];
            low = {std::min(low.x, brick.low().x), std::min(low.y, brick.low().y)};
            high = {std::max(high.x, brick.high().x), std::max(high.y, brick.high().y)};
        }
        const bool isOneBody = meeting_.touched.size() == 1 || meeting_.part == BrickPart::Seam;
        return passageThrough(coreOf(isOneBody ? boxBetween(low, high) : bricks_[meeting_.brick]),
                              shot_.shot.start, step_)
            .has_value();
    }

    Box coreOf(Box brick) const {
        return grown(brick, -std::min(std::max(radius_ / 3, 1.5 * pixel_),
                                      std::min(brick.half.x, brick.half.y) / 2));
    }

    std::optional<ShotFault> phantom() const {
        if (shot_.turns.empty() || stepsAt(shot_.turns[0].frame) >= meeting_.steps) {
            return std::nullopt;
        }
        const int row = shot_.turns[0].frame;
        const Vec2 berth = grown({{}, berthOf(pitch_, step_)}, std::max(radius_, 4 * pixel_)).half;
        if (!isClearOf(bricks_, berth, shot_.ball(row), step_, 0)) {
            return std::nullopt;
        }
        const double gap = gapToBrick(
            pitch_, bricks_[nearestBrick(pitch_, bricks_, shot_.ball(row))], shot_.ball(row));
        ShotFault found = made(
            FaultKind::Phantom, row - 1, row, gap,
            phrase("It turns with nothing in reach, {} from the nearest brick.", showLength(gap)));
        found.axis = acrossAxis(shot_.turns[0].toward);
        return found;
    }

    // When the last brick goes, or a level ends, the ball is put back for a serve.
    std::optional<ShotFault> jump() const {
        const std::optional<Bricks>& after = shot_.rows.back().bricks;
        const int row = shot_.last;
        if (shot_.ending != Ending::Jump || stepsAt(row) < meeting_.steps - 2 ||
            stepsAt(row) > meeting_.lastStep + 1 || (after && after->size() > bricks_.size()) ||
            gapToBrick(pitch_, bricks_[meeting_.brick], shot_.ball(row + 1)) >
                pitch_.widestHabit() + length(step_)) {
            return std::nullopt;
        }
        const Vec2 moved = shot_.moved(row);
        const Axis axis = std::abs(moved.x) > std::abs(moved.y) ? Axis::X : Axis::Y;
        ShotFault found =
            made(FaultKind::Jumped, row, row, std::abs(moved[axis]),
                 phrase("At a brick, it jumps {} in one frame. Its step is only {}.",
                        showLength(std::abs(moved[axis])), showLength(length(step_))));
        found.axis = axis;
        return found;
    }

    // All that it has touched are gone, and it flies on as it came.
    std::optional<ShotFault> plough() const {
        int row = 0;
        for (const int index : meeting_.touched) {
            const std::optional<int> gone = shot_.rowWithout(index);
            if (!gone || stepsAt(*gone) < meeting_.steps - 2) { // that was another ball's doing
                return std::nullopt;
            }
            row = std::max(row, *gone);
        }
        const int due =
            row + static_cast<int>(std::ceil(shot_.course.pace)) - 1 + pitch_.brickDelay;
        if (due >= shot_.last || !isSquarelyHit() ||
            (!shot_.turns.empty() && shot_.turns[0].frame <= due) ||
            degreesBetween(shot_.stepInto(due + 1), step_) > 30) {
            return std::nullopt;
        }
        const bool isOne = meeting_.touched.size() == 1;
        return made(FaultKind::Missed, shot_.shot.arrival - 1, due, isOne ? 1 : 2,
                    isOne
                        ? phrase("It hits the {} of a brick and breaks it, but flies straight on.",
                                 sideInWords())
                        : phrase("It hits {} bricks at once and breaks them, but flies straight "
                                 "on, with no bounce.",
                                 meeting_.touched.size()));
    }

    std::optional<ShotFault> pass() const {
        if (!turns_.empty()) {
            return std::nullopt;
        }
        const Box brick = bricks_[meeting_.brick];
        const int last = shot_.turns.empty() ? shot_.last : shot_.turns[0].frame;
        const std::optional<Passage> through =
            passageThrough(coreOf(brick), shot_.shot.start, step_);
        const bool isThrough =
            through &&
            std::abs(cross(shot_.ball(last) - shot_.shot.start, step_)) <
                length(step_) * (radius_ + 0.2 * length(step_) * stepsAt(last)) &&
            stepsAt(last) > through->exit + pitch_.brickDelay + (shot_.turns.empty() ? 1 : 0);
        const std::optional<int> gone = shot_.rowWithout(meeting_.brick);
        if (!isThrough || (gone && *gone <= last)) {
            return std::nullopt;
        }
        const double step = std::abs(step_[across_]);
        if (step > 2 * brick.half[across_] &&
            spans(brick, other(across_),
                  (shot_.shot.start + step_ * through->entry)[other(across_)])) {
            return made(FaultKind::Tunneled, shot_.shot.arrival - 1, shot_.shot.arrival - 1, -step,
                        phrase("It steps {} and gets past a brick, with no bounce off it.",
                               showLength(step)));
        }
        // A corner may be cut between two frames.
        if (through->exit - through->entry < 1) {
            return std::nullopt;
        }
        ShotFault found =
            made(FaultKind::Missed, shot_.shot.arrival - 1,
                 std::min(static_cast<int>(through->exit * shot_.course.pace), last - 1), 0,
                 phrase("It flies into the {} of a brick and on through it, with no bounce. The "
                        "brick stays.",
                        sideInWords()));
        found.isBrickLeft = true;
        return found;
    }

    std::optional<ShotFault> zigzag() const {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const auto count = std::ranges::count_if(
                turns_, [&](const ShotTurn& turn) { return acrossAxis(turn.toward) == axis; });
            if (count >= 4 && !meeting_.isCrowded && meeting_.touched.size() == 1) {
                ShotFault found = made(
                    FaultKind::Stuck, turns_.front().frame - 1, turns_.back().frame,
                    static_cast<double>(count),
                    phrase("It zigzags in a brick: it turns {} times in {} frames, since it is "
                           "turned again before it is clear.",
                           count, turns_.back().frame - turns_.front().frame + 1));
                found.axis = axis;
                return found;
            }
        }
        return std::nullopt;
    }

    std::optional<ShotFault> wrongWay() const {
        const std::optional<Vec2> out = stepOut();
        if (!out) {
            return std::nullopt;
        }
        const ShotTurn& first = turns_.front();
        const BrickMeeting seen =
            meetingOf(pitch_, bricks_, shot_.shot.start, step_, stepsAt(first.frame))
                .value_or(meeting_);
        const auto leavesBy = [&](Side side) { return dot(*out, outward(side)) >= 0; };
        const bool isAsBefore = out->x * step_.x >= 0 && out->y * step_.y >= 0;
        if (seen.isCrowded ||
            (isAsBefore ? !isSquarelyHit() : std::ranges::any_of(seen.sides, leavesBy))) {
            return std::nullopt;
        }
        const bool isUndone = isAsBefore && std::ranges::any_of(turns_, [&](const ShotTurn& turn) {
                                  return std::ranges::count(seen.sides, opposite(turn.toward)) > 0;
                              });
        if (isUndone) {
            ShotFault found = made(
                FaultKind::Missed, first.frame - 1, turns_.back().frame, 0.5,
                phrase("It hits the {} of a brick, is turned twice, and so flies on as it came.",
                       sideInWords()));
            found.axis = acrossAxis(turns_.back().toward);
            return found;
        }
        ShotFault found =
            made(FaultKind::WrongNormal, first.frame - 1, turns_.back().frame,
                 isAsBefore                          ? 0
                 : meeting_.part <= BrickPart::Flank ? 1
                                                     : 0.5,
                 phrase("It hits the {} of a brick, which should turn its {}. But its {} is "
                        "turned, so it flies on into the brick's place.",
                        sideInWords(), nameOf(across_), nameOf(other(across_))));
        found.axis = other(across_);
        return found;
    }

    const ShotReading& shot_;
    const Pitch& pitch_;
    const Bricks& bricks_;
    Vec2 step_;
    BrickMeeting meeting_;
    Axis across_;
    double pixel_;
    double radius_;
    std::vector<ShotTurn> turns_; // of the bounce at this brick
};

std::optional<BrickShot> brickShotOf(const ShotReading& shot) {
    const std::optional<BrickMeeting> meeting =
        shot.setsOff ? meetingOf(shot.pitch, shot.course.bricks, shot.shot.start, shot.course.step)
                     : std::nullopt;
    return meeting ? std::optional{BrickShot(shot, *meeting)} : std::nullopt;
}

} // namespace

std::optional<ShotFault> faultAtBricks(const ShotReading& shot) {
    const std::optional<BrickShot> read = brickShotOf(shot);
    return read ? read->fault() : std::nullopt;
}

BrickHit hitOf(const ShotReading& shot) {
    const std::optional<BrickShot> read = brickShotOf(shot);
    return read ? read->hit() : BrickHit{};
}

// How far each turn is from a brick, at the least: negative inside. Bricks that are drawn with gaps
// may well fill them.
double brickReachOf(const Pitch& pitch) {
    const TurnGaps line = pitch.brickLine.value_or(TurnGaps{});
    return line.shallowest < 0                                       ? line.shallowest
           : line.deepest > pitch.brickSpacing() + pitch.rig.pixel() ? line.deepest
                                                                     : 0;
}

std::optional<ShotFault> brickReachFault(const ShotReading& shot) {
    const double reach = brickReachOf(shot.pitch);
    const double gap = hitOf(shot).gap.value_or(0);
    const double radius = shot.pitch.radiusOn(shot.shot.toward);
    if (std::min(std::abs(reach), std::abs(gap)) < shot.pitch.visibleReach(shot.shot.toward) ||
        gap * reach < 0) {
        return std::nullopt;
    }
    const int frame = shot.turns.front().frame;
    return ShotFault{
        FaultKind::WrongReach,
        shot.shot.target,
        acrossAxis(shot.shot.toward),
        frame - 1,
        frame,
        0,
        phrase(reach > 0 ? "It turns {} before a brick, and never gets nearer than {}."
               : std::abs(reach + radius) <= 0.25 * radius
                   ? "It turns {} inside a brick. Every ball sinks in by at least {}. The game "
                     "tests the ball's center, not its edge."
                   : "It turns {} inside a brick. Every ball sinks in by at least {}.",
               showLength(std::abs(gap)), showLength(std::abs(reach)))};
}

} // namespace ponglab::probe
