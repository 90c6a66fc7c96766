#include "core/exam/shot_faults.h"
#include "core/explain/numbers.h"
#include "core/explain/words.h"

namespace ponglab::probe {
namespace {

class PaddleShot {
public:
    explicit PaddleShot(const ShotReading& shot)
        : shot_(shot), pitch_(shot.pitch), target_(shot.shot.target),
          paddle_(pitch_.rig.paddles[target_.paddle()]), across_(acrossAxis(paddle_.side)),
          along_(other(across_)), turns_(shot.turnsOn(across_)), name_(pitch_.nameOf(target_)),
          radius_(pitch_.rig.ballHalf[along_]), pixel_(pitch_.rig.pixel()),
          step_(shot.course.stepToward(paddle_.side)) {}

    std::optional<ShotFault> fault() const {
        // It has met a brick, or something else that is not judged.
        if (!turns_.empty() && turns_.size() < 4 &&
            shot_.gapsAt(turns_[0].frame).face > pitch_.widestHabit() + step_) {
            return std::nullopt;
        }
        for (const auto judge :
             {&PaddleShot::zigzag, &PaddleShot::jump, &PaddleShot::phantom, &PaddleShot::rattle,
              &PaddleShot::freeze, &PaddleShot::passFace, &PaddleShot::passInside}) {
            if (std::optional<ShotFault> found = (this->*judge)()) {
                return found;
            }
        }
        return std::nullopt;
    }

    std::optional<Remark> remark() const {
        const int frame = turns_.size() == 1 ? turns_[0].frame : 0;
        const double jump = std::abs(shot_.moved(frame)[across_]);
        const double usual = std::max(step_, std::abs(shot_.moved(frame + 1)[across_]));
        const bool isPulled = frame > 0 && frame < shot_.last && shot_.shot.longFrame == nobody &&
                              shot_.gapsAt(frame).face < -step_ - pixel_ &&
                              jump > usual + std::max(radius_, 10 * pixel_);
        return isPulled
                   ? std::optional{Remark{
                         "end-as-face",
                         phrase("A ball that meets a paddle's end is set down before its face. "
                                "At the {}, it moved {} in one frame.",
                                name_, showLength(jump))}}
                   : std::nullopt;
    }

private:
    ShotFault made(FaultKind kind, int first, int last, double weight, std::string text) const {
        return {kind,   target_,        across_, std::max(first, 0), std::max({first, last, 0}),
                weight, std::move(text)};
    }

    // A ball between a paddle's end and a wall has no right answer.
    bool isPinched(int row) const {
        const PaddleGaps gaps = shot_.gapsAt(row);
        const Side wall = gaps.offset < 0 ? lowSide(along_) : highSide(along_);
        const double room =
            depthInside(pitch_.court, wall, paddle_.at(shot_.paddleAt(row)).center) -
            paddle_.half[along_];
        return gaps.face < -step_ - 1 && gaps.end > -2 * radius_ &&
               room < 2 * radius_ + 2 * std::abs(shot_.course.step[along_]);
    }

    std::optional<ShotFault> zigzag() const {
        const std::vector<ShotTurn> chain = longestZigzag(turns_);
        const bool endsInside = chain.size() == 2 && chain.back().frame == turns_.back().frame &&
                                chain.front().toward == paddle_.side &&
                                shot_.depthAt(chain.back().frame) > 0 &&
                                shot_.gapsAt(chain.front().frame).back < -radius_ - step_;
        if ((chain.size() < 3 && !endsInside) ||
            static_cast<double>(chain.size()) * step_ < 3 * pixel_ ||
            (isPinched(chain.front().frame) && chain.size() < 6)) {
            return std::nullopt;
        }
        return made(FaultKind::Stuck, chain.front().frame - 1, chain.back().frame,
                    static_cast<double>(std::min<std::size_t>(chain.size(), 12)),
                    phrase("It zigzags at the {}: it turns {} times in {} frames, since it is "
                           "turned again before it is clear.",
                           name_, chain.size(), chain.back().frame - chain.front().frame + 1));
    }

    std::optional<ShotFault> rattle() const {
        std::vector<ShotTurn> inside = shot_.turnsOn(along_);
        std::erase_if(inside, [&](const ShotTurn& turn) {
            return shot_.depthAt(turn.frame) < radius_ / 2 || isPinched(turn.frame);
        });
        const std::vector<ShotTurn> chain = longestZigzag(inside);
        if (chain.size() < 4) {
            return std::nullopt;
        }
        ShotFault found = made(FaultKind::Stuck, chain.front().frame - 1, chain.back().frame, 1,
                               phrase("It shakes inside the {}: it turns {} times along it, since "
                                      "it is turned again before it is clear.",
                                      name_, chain.size()));
        found.axis = along_;
        return found;
    }

    // Short of the goal, and while the paddle moves, so that neither a point nor a pause explains
    // it.
    std::optional<ShotFault> freeze() const {
        const double goalDepth =
            pitch_.goals[indexOf(paddle_.side)].value_or(GoalLine{2 * paddle_.half[across_]}).depth;
        const auto paddleIn = [&](int row) { return shot_.rows[row].paddles.at(target_.paddle()); };
        const auto isHeld = [&](int row) {
            return row + 1 < std::ssize(shot_.rows) && length(shot_.moved(row)) == 0 &&
                   pitch_.depthIn(target_.paddle(), paddleIn(row), shot_.ball(row)) > 0;
        };
        for (int first = 1; first <= shot_.last + 2; ++first) {
            int last = first;
            while (isHeld(last)) {
                ++last;
            }
            const double behindFace = -pitch_.gapTo(target_, shot_.ball(first));
            const bool isInPlay = shot_.shot.score.empty()
                                      ? behindFace + 2 * step_ < goalDepth
                                      : shot_.rows[last].last == shot_.rows[0].last;
            if (last - first > longestHitch * shot_.course.pace && behindFace > 0 && isInPlay &&
                paddleIn(first + 1) != paddleIn(last) && !isPinched(first)) {
                return made(FaultKind::Stuck, first - 1, last - 1, 0,
                            phrase("It stands still inside the {} for {} frames, while the game "
                                   "goes on.",
                                   name_, last - first));
            }
        }
        return std::nullopt;
    }

    std::optional<ShotFault> jump() const {
        if (shot_.ending != Ending::Jump || shot_.gapsAt(shot_.last).face > step_ + 1 ||
            isPinched(shot_.last)) {
            return std::nullopt;
        }
        const Vec2 moved = shot_.moved(shot_.last);
        const Axis axis = std::abs(moved[across_]) > std::abs(moved[along_]) ? across_ : along_;
        ShotFault found =
            made(FaultKind::Jumped, shot_.last, shot_.last, std::abs(moved[axis]),
                 phrase("At the {}, it jumps {} in one frame. Its step is only {}.", name_,
                        showLength(std::abs(moved[axis])), showLength(length(shot_.course.step))));
        found.axis = axis;
        return found;
    }

    std::optional<ShotFault> phantom() const {
        if (turns_.empty() || (shot_.ending == Ending::Goal && shot_.last <= turns_[0].frame + 3)) {
            return std::nullopt;
        }
        const int row = turns_[0].frame;
        double beside = INFINITY;
        double behind = INFINITY;
        const bool testsLate =
            pitch_.lines[target_.index].value_or(TurnGaps{}).shallowest <= -0.8 * step_;
        for (const Vec2 place : {shot_.ball(testsLate ? row - 1 : row), shot_.ball(row),
                                 shot_.ball(row) + shot_.stepInto(row)}) {
            for (const int lag : {-1, 0, 1}) {
                const PaddleGaps gaps =
                    pitch_.gapsTo(target_.paddle(), shot_.paddleAt(row + lag), place);
                beside = std::min(beside, gaps.end);
                behind = std::min(behind, gaps.back);
            }
        }
        // A step that has carried it right through the paddle is fairly turned.
        behind = shot_.gapsAt(row - (testsLate ? 2 : 1)).face >= 0 ? 0 : behind;
        const double least = std::max(radius_, 4 * pixel_);
        if (beside <= least && behind <= pixel_) {
            return std::nullopt;
        }
        const PaddleGaps seen = shot_.gapsAt(row);
        return made(FaultKind::Phantom, row - 1, row, std::max(beside, behind),
                    phrase(beside > least
                               ? "It turns with nothing in reach, {} clear of the end of the {}."
                               : "It turns with nothing in reach, {} behind the {}.",
                           showLength(beside > least ? seen.end : seen.back), name_));
    }

    bool isLevel(int row, Vec2 ball) const {
        return std::ranges::all_of(std::array{-1, 0, 1, 2}, [&](int lag) {
            return pitch_.gapsTo(target_.paddle(), shot_.paddleAt(row + lag), ball).end <
                   -radius_ - pixel_ - std::abs(shot_.paddleAt(row) - shot_.paddleAt(row - 1));
        });
    }

    // In the frame of a goal, it is where the ball was going that counts.
    Vec2 placeAt(int row) const {
        return row <= shot_.last ? shot_.ball(row)
                                 : shot_.ball(shot_.last) + shot_.stepInto(shot_.last);
    }

    // The frame in which the ball goes from before a line to behind it, if its center is level
    // then.
    std::optional<int> levelCrossing(double gap) const {
        for (int frame = 0; frame < shot_.last + (shot_.ending == Ending::Goal ? 1 : 0); ++frame) {
            const double before = pitch_.gapTo(target_, placeAt(frame)) - gap;
            const double after = pitch_.gapTo(target_, placeAt(frame + 1)) - gap;
            if (before >= 0 && after < 0) {
                return isLevel(frame,
                               lerp(placeAt(frame), placeAt(frame + 1), before / (before - after)))
                           ? std::optional{frame}
                           : std::nullopt;
            }
        }
        return std::nullopt;
    }

    bool staysLevel(int first, int last) const {
        return std::ranges::all_of(std::views::iota(first, last + 1),
                                   [&](int row) { return isLevel(row, placeAt(row)); });
    }

    // A ball that flies squarely into the face must come back.
    std::optional<ShotFault> passFace() const {
        const double thickness = 2 * paddle_.half[across_];
        const std::optional<int> entry = levelCrossing(0);
        // A key may have taken the paddle away in the very frame of the goal.
        const bool isScored = entry && shot_.ending == Ending::Goal && shot_.shot.key.empty() &&
                              staysLevel(*entry + 1, shot_.last + 1);
        const bool isThrough =
            levelCrossing(-pitch_.radiusOn(paddle_.side) - thickness / 2) &&
            (shot_.ending == Ending::Goal || shot_.gapsAt(shot_.last).back > -radius_);
        const bool isScoredAsItTurns =
            isScored && turns_.size() == 1 && shot_.gapsAt(shot_.last).face < 2 * step_;
        if (!entry || !(isScored || isThrough) || (!turns_.empty() && !isScoredAsItTurns)) {
            return std::nullopt;
        }
        const double offCenter = std::abs(shot_.gapsAt(*entry).offset) / paddle_.half[along_];
        const int last = std::min(shot_.last, *entry + static_cast<int>((thickness + 2 * radius_) /
                                                                        step_ * shot_.course.pace));
        if (!turns_.empty()) {
            return made(FaultKind::Jumped, *entry, shot_.last, 0,
                        phrase("The {} returns it, and yet it counts as a goal.", name_));
        }
        if (shot_.ending == Ending::Goal && shot_.gapsAt(shot_.last).face > -step_ &&
            length(shot_.moved(shot_.last)) == 0 && std::ssize(shot_.rows) > shot_.last + 1 &&
            shot_.ball(shot_.last) == shot_.rows.back().ball && step_ < thickness) {
            return made(FaultKind::WrongBounce, *entry, shot_.last, 0,
                        phrase("It stops dead at the {}.", name_));
        }
        const bool isSkipped = shot_.gapsAt(*entry + 1).back >= 0 ||
                               (offCenter < 0.6 && 2 * step_ >= std::min(thickness, 2 * radius_));
        if (pitch_.lines[target_.index] && isSkipped) {
            return made(FaultKind::Tunneled, *entry, *entry, -step_,
                        phrase("It steps {} and gets past the {}, with no bounce off it.",
                               showLength(step_), name_));
        }
        return made(
            FaultKind::Missed, *entry, last, 100 - offCenter,
            phrase("It flies into the face of the {} and on through it, with no bounce.", name_));
    }

    std::optional<ShotFault> passInside() const {
        int deepest = 0;
        for (int row = 0; row <= shot_.last; ++row) {
            deepest = shot_.depthAt(row) > shot_.depthAt(deepest) ? row : deepest;
        }
        int first = deepest;
        int last = deepest;
        for (; first > 0 && shot_.depthAt(first) > 0; --first) {
        }
        for (; last < shot_.last && shot_.depthAt(last + 1) > 0; ++last) {
        }
        const double line =
            std::max(-pitch_.lines[target_.index].value_or(TurnGaps{}).deepest, 0.0);
        // Some games decide at the face, and count a goal at once for a ball that is not level
        // there.
        const bool isScoredAtFace = shot_.ending != Ending::Open && last == shot_.last &&
                                    shot_.gapsAt(last).face >= -line - 2 * step_ - pixel_ &&
                                    !isLevel(last, shot_.ball(last));
        const bool isCutOff =
            shot_.ending == Ending::Open && last == shot_.last && last - first < 3;
        const bool isDeflected =
            !turns_.empty() || shot_.ending == Ending::Jump || isPinched(deepest) ||
            std::ranges::any_of(shot_.turns,
                                [&](const ShotTurn& turn) { return turn.frame >= first - 2; });
        const double depth = shot_.depthAt(deepest);
        if (depth <= std::max(0.6 * radius_, 2.5 * pixel_) || isScoredAtFace || isCutOff ||
            isDeflected || shot_.gapsAt(deepest).face > -line) {
            return std::nullopt;
        }
        return made(FaultKind::Missed, first, last, depth,
                    phrase("It flies through the {}, {} deep, with no bounce off it.", name_,
                           showLength(depth)));
    }

    const ShotReading& shot_;
    const Pitch& pitch_;
    ColliderId target_;
    const PaddleRig& paddle_;
    Axis across_;
    Axis along_;
    std::vector<ShotTurn> turns_; // across
    std::string name_;
    double radius_;
    double pixel_;
    double step_; // toward the paddle
};

} // namespace

std::optional<ShotFault> faultAtPaddle(const ShotReading& shot) {
    return PaddleShot(shot).fault();
}

std::optional<Remark> remarkAtPaddle(const ShotReading& shot) {
    return PaddleShot(shot).remark();
}

void countMeeting(const ShotReading& shot, Coverage& coverage) {
    const Pitch& pitch = shot.pitch;
    const Side side = pitch.sideOf(shot.shot.target);
    const double step = shot.course.stepToward(side);
    coverage.topSpeed = std::max(coverage.topSpeed, length(shot.course.step) /
                                                        (shot.course.pace * pitch.frameSeconds));
    if (!shot.shot.target.isPaddle()) {
        coverage.walls += shot.turns.empty() ? 0 : 1;
        return;
    }
    const double line =
        std::max(pitch.lines[shot.shot.target.index].value_or(TurnGaps{}).shallowest, 0.0);
    for (int row = 0; row <= shot.last; ++row) {
        const PaddleGaps gaps = shot.gapsAt(row);
        if (gaps.face <= line + step && gaps.back < 0 &&
            gaps.end <= std::abs(shot.course.step[alongAxis(side)])) {
            ++(gaps.face < 0                                      ? coverage.ends
               : gaps.end <= -pitch.rig.ballHalf[alongAxis(side)] ? coverage.faces
                                                                  : coverage.corners);
            return;
        }
    }
}

} // namespace ponglab::probe
