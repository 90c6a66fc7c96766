// How a shot at a brick is aimed.
#include "core/exam/shot.h"

namespace ponglab::probe {
namespace {

struct OpenSide {
    Box brick;
    Side side = Side::Bottom;
};

class BrickAiming {
public:
    BrickAiming(const Pitch& pitch, const Course& course, const BrickAim& aim, Dice& dice)
        : pitch_(pitch), course_(course), aim_(aim), dice_(dice), step_(course.step),
          room_(pitch.roomAmongBricks()) {}

    std::optional<Shot> shot() {
        const std::vector<OpenSide> open = openSides();
        for (int attempt = 0; attempt < 60 && !open.empty(); ++attempt) {
            const OpenSide& chosen = open[dice_.below(open.size())];
            // Until the game's line is known, it may be well before the brick.
            const double early = pitch_.brickLine ? std::max(pitch_.brickLine->shallowest, 0.0)
                                                  : pitch_.widestHabit() / (1 + attempt / 10.0);
            const double lead = 3.5 + early / std::abs(step_[acrossAxis(chosen.side)]);
            if (std::optional<Shot> made = from(reachable(touchAt(chosen) - step_ * lead), lead)) {
                return made;
            }
        }
        return std::nullopt;
    }

private:
    // Those that the ball heads for, and has room at.
    std::vector<OpenSide> openSides() const {
        const BrickPart part = aim_.part.value_or(BrickPart::Face);
        std::vector<OpenSide> open;
        for (const Side side : allSides) {
            const bool isFace = acrossAxis(side) == pitch_.rig.playAxis();
            if (dot(step_, inward(side)) < 0.1 * length(step_) ||
                part == (isFace ? BrickPart::Flank : BrickPart::Face)) {
                continue;
            }
            for (const Box brick : course_.bricks) {
                const Vec2 before = brick.center + outward(side) * (brick.half[acrossAxis(side)] +
                                                                    2 * pitch_.radiusOn(side));
                if (contains(room_, before) &&
                    isClearOf(course_.bricks, pitch_.rig.ballHalf, before, step_, 0)) {
                    open.push_back({brick, side});
                }
            }
        }
        return open;
    }

    // The ball's center, as it touches.
    Vec2 touchAt(const OpenSide& open) {
        const Axis along = alongAxis(open.side);
        const double half = open.brick.half[along];
        const double radius = pitch_.rig.ballHalf[along];
        const double offset = aim_.part == BrickPart::Corner || aim_.part == BrickPart::Seam
                                  ? half + radius * dice_.between(-0.9, 0.95)
                                  : half * dice_.between(0, aim_.phase ? 0.6 : 0.95);
        return open.brick.center + unit(along) * (dice_.sign() * offset) +
               outward(open.side) * (open.brick.half[other(along)] + pitch_.radiusOn(open.side));
    }

    Vec2 reachable(Vec2 wanted) {
        const Vec2 place = course_.placeNear(wanted);
        const Vec2 more =
            step_ * -aim_.phase.value_or(pitch_.movesByTime ? dice_.between(0, 1) : 0);
        return place + (course_.isWhole() ? Vec2{std::round(more.x), std::round(more.y)} : more);
    }

    bool fits(const BrickMeeting& meeting, Vec2 start) const {
        Bricks others;
        for (int index = 0; index < std::ssize(course_.bricks); ++index) {
            if (std::ranges::count(meeting.touched, index) == 0) {
                others.push_back(course_.bricks[index]);
            }
        }
        const Vec2 half = grown({{}, pitch_.rig.ballHalf}, 2 * pitch_.rig.pixel()).half;
        const bool isWanted = aim_.part ? meeting.part == *aim_.part
                                        : acrossAxis(meeting.side) == pitch_.rig.playAxis();
        return isWanted && (!meeting.isCrowded || meeting.part == BrickPart::Seam) &&
               contains(room_, start) && contains(room_, start + step_ * (meeting.lastStep + 2)) &&
               isClearOf(others, half, start, step_, meeting.steps);
    }

    std::optional<Shot> from(Vec2 start, double lead) {
        const std::optional<BrickMeeting> meeting = meetingOf(pitch_, course_.bricks, start, step_);
        if (!meeting || std::abs(meeting->steps - lead) > 1.5 + (aim_.phase ? 1 : 0) ||
            meeting->steps < 2.05 || !fits(*meeting, start)) {
            return std::nullopt;
        }
        // It is followed until it would be through the brick, or at a wall.
        const Box brick = course_.bricks[meeting->brick];
        const Passage through =
            passageThrough({brick.center, brick.half + pitch_.rig.ballHalf}, start, step_)
                .value_or(Passage{0, meeting->lastStep});
        const double steps = std::min(std::max(through.exit, meeting->lastStep + 2) + 1,
                                      passageThrough(room_, start, step_).value_or(through).exit);
        const auto framesFor = [&](double count) {
            return static_cast<int>(std::min(std::ceil(count * course_.pace), 20'000.0));
        };
        return Shot{.target = obstacleId(meeting->brick),
                    .start = start,
                    .arrival = framesFor(meeting->steps),
                    .frames = framesFor(std::max(steps, meeting->lastStep) + 6),
                    .fence =
                        grown(boxBetween(start - step_ * 3, start + step_ * (steps - 1)), 0.01),
                    .seed = static_cast<std::uint32_t>(dice_.between(0, 1e9)),
                    .toward = opposite(meeting->side)};
    }

    const Pitch& pitch_;
    const Course& course_;
    const BrickAim& aim_;
    Dice& dice_;
    Vec2 step_;
    Box room_;
};

} // namespace

std::optional<Shot> shotAtBrick(const Pitch& pitch, const Course& course, const BrickAim& aim,
                                Dice& dice) {
    std::optional<Shot> shot = BrickAiming(pitch, course, aim, dice).shot();
    // A ball that flies level may leave the brick at a slant.
    for (const Axis axis : {Axis::X, Axis::Y}) {
        if (shot) {
            shot->fence.half[axis] = std::max(shot->fence.half[axis], 6 * length(course.step));
        }
    }
    return shot;
}

} // namespace ponglab::probe
