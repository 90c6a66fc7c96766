#include "core/exam/brick_meeting.h"

namespace ponglab::probe {
namespace {

// A bounce is told from what comes after it only if the ball is then free for so many steps.
constexpr double freeSteps = 4;

Side sideFacing(Axis axis, double offset) {
    return offset < 0 ? lowSide(axis) : highSide(axis);
}

class MeetingFinder {
public:
    MeetingFinder(const Pitch& pitch, const Bricks& bricks, Vec2 start, Vec2 step)
        : pitch_(pitch), bricks_(bricks), start_(start), step_(step),
          line_(pitch.brickLine.value_or(TurnGaps{})),
          // A brick is often drawn smaller than it is, to leave a gap.
          half_(grown({{}, pitch.rig.ballHalf}, std::max(line_.deepest, 0.0)).half) {}

    std::optional<BrickMeeting> find(double turnStep) {
        std::vector<std::pair<Passage, int>> passages;
        for (int index = 0; index < std::ssize(bricks_); ++index) {
            const Box reach{bricks_[index].center, bricks_[index].half + half_};
            if (const auto passage = passageThrough(reach, start_, step_);
                passage && passage->exit > 0) {
                passages.emplace_back(*passage, index);
            }
        }
        if (passages.empty()) {
            return std::nullopt;
        }
        std::ranges::stable_sort(passages, {}, [](const auto& each) { return each.first.entry; });
        const auto& [first, brick] = passages.front();
        const double habit = std::max(-line_.shallowest, 0.0) /
                             std::max(std::abs(step_[first.axis]), length(step_) / 3);
        meeting_ = {brick, first.entry, sideFacing(first.axis, -step_[first.axis]),
                    std::max(first.entry + habit + 1, turnStep)};
        std::erase_if(passages,
                      [&](const auto& each) { return each.first.entry > meeting_.lastStep; });
        for (const auto& [passage, index] : passages) {
            meeting_.touched.push_back(index);
        }
        for (const auto& [passage, index] : passages) {
            addSidesOf(bricks_[index], passage);
        }
        meeting_.part = part();
        meeting_.isCrowded =
            meeting_.sides.empty() ||
            std::ranges::any_of(meeting_.sides, [&](Side side) { return leadsToAnother(side); });
        return meeting_;
    }

private:
    Vec2 at(double steps) const { return start_ + step_ * steps; }

    // By another that the ball touches too, with so narrow a gap that the two are one surface.
    bool isCovered(Box brick, Side side, double widestGap) const {
        return std::ranges::any_of(meeting_.touched, [&](int index) {
            const Box next = bricks_[index];
            const double gap = -depthInside(brick, side, next.center) - next.half[acrossAxis(side)];
            return gap > -0.25 * brick.half[acrossAxis(side)] && gap <= widestGap &&
                   spans(next, alongAxis(side), brick.center[alongAxis(side)]);
        });
    }

    void add(Box brick, Side side) {
        if (!isCovered(brick, side, 1.2 * pitch_.radiusOn(side)) &&
            std::ranges::count(meeting_.sides, side) == 0) {
            meeting_.sides.push_back(side);
        }
    }

    // A player takes it for a corner if a quarter of the ball sticks out past the side. And within
    // a step of a corner, no game that only looks at overlaps can tell the sides apart.
    void addSidesOf(Box brick, const Passage& passage) {
        add(brick, sideFacing(passage.axis, -step_[passage.axis]));
        const Axis along = other(passage.axis);
        const double least = std::max({1.5 * half_[along], std::abs(step_.x), std::abs(step_.y)}) +
                             pitch_.rig.pixel();
        for (const double steps : {passage.entry, meeting_.lastStep}) {
            const double offset = (at(steps) - brick.center)[along];
            if (brick.half[along] + half_[along] - std::abs(offset) < least) {
                add(brick, sideFacing(along, offset));
            }
        }
    }

    BrickPart part() const {
        const Box brick = bricks_[meeting_.brick];
        const Axis along = alongAxis(meeting_.side);
        const auto isClosing = [&](Side side) { return dot(step_, outward(side)) < 0; };
        if (isCovered(brick, lowSide(along), 2 * half_[along]) ||
            isCovered(brick, highSide(along), 2 * half_[along])) {
            return BrickPart::Seam;
        }
        if (meeting_.touched.size() > 1 || std::ranges::count_if(meeting_.sides, isClosing) > 1 ||
            !spans(brick, along, at(meeting_.steps)[along])) {
            return BrickPart::Corner;
        }
        return along == pitch_.rig.playAxis() ? BrickPart::Flank : BrickPart::Face;
    }

    bool leadsToAnother(Side side) const {
        if (dot(step_, outward(side)) >= 0) {
            return false;
        }
        const Vec2 away = step_.with(acrossAxis(side), -step_[acrossAxis(side)]);
        Bricks touched;
        Bricks others;
        for (int index = 0; index < std::ssize(bricks_); ++index) {
            const bool isTouched = std::ranges::count(meeting_.touched, index) > 0;
            if (!isTouched ||
                isCovered(bricks_[index], opposite(side), 2 * pitch_.radiusOn(side))) {
                (isTouched ? touched : others).push_back(bricks_[index]);
            }
        }
        const Vec2 half = grown({{}, half_}, pitch_.rig.pixel()).half;
        return !touched.empty() ||
               std::ranges::any_of(
                   std::array{meeting_.steps, meeting_.lastStep}, [&](double steps) {
                       return !isClearOf(others, half, at(steps), away, freeSteps) ||
                              !contains(pitch_.roomAmongBricks(), at(steps) + away * freeSteps);
                   });
    }

    const Pitch& pitch_;
    const Bricks& bricks_;
    Vec2 start_;
    Vec2 step_;
    TurnGaps line_;
    Vec2 half_;
    BrickMeeting meeting_;
};

} // namespace

std::optional<Passage> passageThrough(Box box, Vec2 start, Vec2 step) {
    Passage passage{-INFINITY, INFINITY};
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const double ahead = (box.center - start)[axis];
        if (std::abs(step[axis]) < 1e-9) {
            passage.exit = std::abs(ahead) < box.half[axis] ? passage.exit : -INFINITY;
            continue;
        }
        const double half = box.half[axis] / std::abs(step[axis]);
        passage.axis = ahead / step[axis] - half > passage.entry ? axis : passage.axis;
        passage.entry = std::max(passage.entry, ahead / step[axis] - half);
        passage.exit = std::min(passage.exit, ahead / step[axis] + half);
    }
    return passage.entry < passage.exit ? std::optional{passage} : std::nullopt;
}

bool isClearOf(const Bricks& bricks, Vec2 half, Vec2 start, Vec2 step, double steps) {
    return std::ranges::none_of(bricks, [&](Box brick) {
        const auto passage = passageThrough({brick.center, brick.half + half}, start, step);
        return passage && passage->exit > 0 && passage->entry <= steps;
    });
}

double gapToBrick(const Pitch& pitch, Box brick, Vec2 ball) {
    return separation(Box{brick.center, brick.half + pitch.rig.ballHalf}, ball).distance;
}

int nearestBrick(const Pitch& pitch, const Bricks& bricks, Vec2 ball) {
    const auto gapTo = [&](Box brick) { return gapToBrick(pitch, brick, ball); };
    return static_cast<int>(std::ranges::min_element(bricks, {}, gapTo) - bricks.begin());
}

Vec2 berthOf(const Pitch& pitch, Vec2 step) {
    const double early =
        pitch.brickLine ? std::max(pitch.brickLine->shallowest, 0.0) : pitch.rig.ballHalf.x;
    return grown({{}, pitch.rig.ballHalf + Vec2{std::abs(step.x), std::abs(step.y)}},
                 early + 2 * pitch.rig.pixel())
        .half;
}

std::optional<BrickMeeting> meetingOf(const Pitch& pitch, const Bricks& bricks, Vec2 start,
                                      Vec2 step, double turnStep) {
    return MeetingFinder(pitch, bricks, start, step).find(turnStep);
}

} // namespace ponglab::probe
