#include "core/exam/shot.h"

#include "core/explain/numbers.h"
#include "core/explain/words.h"

namespace ponglab::probe {
namespace {

// So that a ball which sticks, slides or stands still is seen to.
constexpr int framesToSettle = 40;

struct Interval {
    double low = 0;
    double high = 0;

    bool holds(double value) const { return low <= value && value <= high; }
};

Interval roomOn(const Pitch& pitch, Axis axis) {
    return {pitch.roomToward(lowSide(axis)), pitch.roomToward(highSide(axis))};
}

class Aiming {
public:
    Aiming(const Pitch& pitch, const Course& course, const Aim& aim, Dice& dice)
        : pitch_(pitch), course_(course), aim_(aim), dice_(dice), side_(pitch.sideOf(aim.target)),
          along_(alongAxis(side_)), step_(course.stepToward(side_)), drift_(course.step[along_]),
          room_(roomOn(pitch, along_)),
          paddle_(aim.target.isPaddle() ? &pitch.rig.paddles[aim.target.paddle()] : nullptr) {}

    std::optional<Shot> shot() {
        if (step_ <= 1e-4 || (paddle_ != nullptr && course_.isPaddleInDoubt)) {
            return std::nullopt;
        }
        const std::optional<TurnGaps>& line = pitch_.lines[aim_.target.index];
        const double unknown =
            paddle_ != nullptr ? pitch_.widestHabit() : 0.3 * pitch_.rig.court[other(along_)];
        for (const double share : {1.0, 0.5, 0.25, 0.1, 0.02}) {
            const double lead = line ? std::max(line->shallowest, 0.0) : unknown * share;
            if (std::optional<Shot> made =
                    startingAt(lead + (paddle_ != nullptr ? 2.05 : 3.05) * step_);
                made || line) {
                return made;
            }
        }
        return std::nullopt;
    }

private:
    double startGapFor(double lead) {
        const double now = pitch_.gapTo(aim_.target, course_.position);
        const bool isFree = pitch_.movesByTime || course_.isHurried;
        const double phase = aim_.phase.value_or(isFree ? dice_.between(0, 1) : 0) * step_;
        return now - std::floor((now - lead) / step_) * step_ +
               (course_.isWhole() ? std::floor(phase) : phase);
    }

    // How far behind the line the shot is followed.
    double zone() const {
        const double size = 2 * pitch_.radiusOn(side_);
        if (paddle_ == nullptr) {
            return size + pitch_.widestHabit() + 3 * step_;
        }
        const std::optional<TurnGaps>& line = pitch_.lines[aim_.target.index];
        const double whole = std::max({2 * paddle_->half[other(along_)] + size, aim_.depth,
                                       line ? -line->deepest : pitch_.widestHabit()}) +
                             size / 2 + 2 * step_;
        const std::optional<GoalLine>& goal = pitch_.goals[indexOf(side_)];
        const double fatal = goal && goal->endsGame ? goal->depth - step_ - 0.01 : INFINITY;
        return fatal > step_ + size / 4 ? std::min(whole, fatal) : whole;
    }

    // The ball's place along the surface, as it arrives.
    std::optional<double> drawPlace(double steps) {
        const double wall =
            aim_.nook ? (*aim_.nook == lowSide(along_) ? room_.low : room_.high) : 0;
        const std::optional<TurnGaps> line =
            aim_.nook ? pitch_.lines[sideId(*aim_.nook).index] : std::nullopt;
        const double wanted = line ? wall - std::copysign(std::min(line->shallowest, 0.0), drift_) +
                                         drift_ * dice_.between(-1, 2)
                                   : dice_.between(room_.low, room_.high);
        const double natural = course_.position[along_] + steps * drift_;
        const double place =
            drift_ == 0 ? natural : natural + std::round((wanted - natural) / drift_) * drift_;
        const double after =
            paddle_ != nullptr
                ? 3
                : 5 + std::max(-pitch_.lines[aim_.target.index].value_or(TurnGaps{}).deepest, 0.0) /
                          step_;
        const bool fits = room_.holds(place - steps * drift_) &&
                          (aim_.nook || room_.holds(place + after * drift_));
        return fits || (drift_ == 0 && paddle_ != nullptr) ? std::optional{place} : std::nullopt;
    }

    // On its way in, and as far on its way out.
    bool missesBricks(Vec2 start, double steps) const {
        const Vec2 step = course_.step;
        const Vec2 berth = berthOf(pitch_, step);
        return isClearOf(course_.bricks, berth, start, step, steps + 1) &&
               isClearOf(course_.bricks, berth, start + step * steps,
                         step.with(other(along_), -step[other(along_)]), steps + 6);
    }

    // Where the paddle must start, and by how much it then misses the aim.
    std::pair<double, double> placePaddle(double ballPlace, double travel) const {
        const double half = paddle_->half[along_];
        const double now = paddle_->along.placeIn(course_.variables);
        const double wanted = ballPlace - aim_.offset - travel;
        const double stride = paddle_->stride > 0 && !pitch_.movesByTime ? paddle_->stride
                              : pitch_.rig.hasOwnUnits                   ? 1
                                                                         : 0.01;
        const Interval range{pitch_.court.low()[along_] + half, pitch_.court.high()[along_] - half};
        const double strides = std::clamp(std::round((wanted - now) / stride),
                                          std::min(std::ceil((range.low - now) / stride), 0.0),
                                          std::max(std::floor((range.high - now) / stride), 0.0));
        return {now + strides * stride, std::abs(now + strides * stride - wanted)};
    }

    std::optional<Shot> startingAt(double lead) {
        const double gap = startGapFor(lead);
        const double steps = (gap + aim_.depth) / step_;
        const auto framesFor = [&](double count) {
            return static_cast<int>(std::min(std::ceil(count * course_.pace), 20'000.0));
        };
        Shot shot{.target = aim_.target,
                  .arrival = framesFor(steps),
                  .frames = framesFor((gap + zone()) / step_) + framesToSettle};
        shot.start =
            course_.position + outward(side_) * (pitch_.gapTo(aim_.target, course_.position) - gap);
        shot.toward = side_;
        shot.seed = static_cast<std::uint32_t>(dice_.between(0, 1e9));
        shot.score = pitch_.goals[indexOf(side_)].value_or(GoalLine{}).score;
        if (aim_.key != nullptr) {
            shot.key = aim_.key->key;
            shot.keyFrame =
                std::max(shot.arrival - 1 - dice_.below(std::max(4, shot.arrival / 2)), 0);
        }
        const double travel =
            aim_.key != nullptr ? aim_.key->after(shot.arrival - shot.keyFrame) : 0;
        double leastMiss = INFINITY;
        for (int attempt = 0; attempt < (course_.bricks.empty() ? 40 : 120) && leastMiss > 0.6;
             ++attempt) {
            std::optional<double> place = drawPlace(steps);
            if (place && !missesBricks(shot.start.with(along_, *place - steps * drift_), steps)) {
                place.reset();
            }
            const auto [at, miss] =
                place && paddle_ != nullptr ? placePaddle(*place, travel) : std::pair{0.0, 0.0};
            if (place && miss < leastMiss) {
                leastMiss = miss;
                shot.start[along_] = *place - steps * drift_;
                shot.paddleAt = paddle_ != nullptr ? std::optional{at} : std::nullopt;
            }
        }
        const double allowed = paddle_ == nullptr ? 0
                               : aim_.nook        ? 2 * paddle_->half[along_]
                                                  : std::max(paddle_->stride / 2, 1.0);
        if (leastMiss > allowed || pitch_.gapTo(pitch_.firstAt(opposite(side_)), shot.start) < 0) {
            return std::nullopt;
        }
        const Interval beside =
            paddle_ != nullptr ? Interval{-pitch_.rig.court[along_], 2 * pitch_.rig.court[along_]}
                               : room_;
        shot.fence =
            boxBetween((shot.start + inward(side_) * (1.5 * step_)).with(along_, beside.low),
                       (shot.start + outward(side_) * (gap + zone())).with(along_, beside.high));
        return shot;
    }

    const Pitch& pitch_;
    const Course& course_;
    const Aim& aim_;
    Dice& dice_;
    Side side_;
    Axis along_;
    double step_;  // toward the target
    double drift_; // along it
    Interval room_;
    const PaddleRig* paddle_;
};

// Pictures tell which bricks have gone. Of a ball that creeps, one every few px will do.
Take filmed(Take take, int frames, double pixelsAFrame) {
    constexpr int together = 3; // a game may not draw in every frame
    const int between = static_cast<int>(std::min(3 / pixelsAFrame, 100.0)) - together;
    if (between <= 0) {
        return take.listShapes().step(frames);
    }
    for (int done = 0; done < frames; done += together + between) {
        take.listShapes().step(together).listShapes(false).step(between);
    }
    return take;
}

} // namespace

std::optional<Shot> shotFor(const Pitch& pitch, const Course& course, const Aim& aim, Dice& dice) {
    return Aiming(pitch, course, aim, dice).shot();
}

Shot lengthened(const Pitch& pitch, const Course& course, Shot shot) {
    constexpr int mostSteps = 25;
    const auto isInRoom = [&](Vec2 place) {
        // Right before a brick that it is aimed at, the ball has no such berth.
        const Vec2 berth = shot.target.isObstacle() ? grown({{}, pitch.rig.ballHalf}, 2).half
                                                    : berthOf(pitch, course.step);
        return roomOn(pitch, Axis::X).holds(place.x) && roomOn(pitch, Axis::Y).holds(place.y) &&
               isClearOf(course.bricks, berth, place, course.step, 0);
    };
    const bool paddleWaits =
        !shot.target.isPaddle() || !pitch.rig.paddles[shot.target.paddle()].movesItself;
    int steps = 0;
    while (paddleWaits && steps < mostSteps && isInRoom(shot.start - course.step * (steps + 1))) {
        ++steps;
    }
    const int frames = static_cast<int>(std::lround(steps * course.pace));
    const Side side = shot.toward;
    shot.start = shot.start - course.step * steps;
    shot.keyFrame += frames;
    shot.longFrame += shot.longFrame == nobody ? 0 : frames;
    shot.arrival += frames;
    shot.frames += frames;
    const Vec2 more = inward(side) * (mostSteps * course.stepToward(side) / 2);
    shot.fence = {shot.fence.center + more,
                  shot.fence.half + Vec2{std::abs(more.x), std::abs(more.y)}};
    if (shot.target.isObstacle()) {
        shot.fence = grown(shot.fence, mostSteps * length(course.step));
        shot.frames += static_cast<int>(6 * course.pace);
    }
    return shot;
}

Take& fenced(Take& take, const Rig& rig, Box fence) {
    const auto valuesAt = [&](Vec2 place) {
        return Vec2{(place.x - rig.ball[0].gauge.offset) / rig.ball[0].gauge.scale,
                    (place.y - rig.ball[1].gauge.offset) / rig.ball[1].gauge.scale};
    };
    return take.fence(boxBetween(valuesAt(fence.low()), valuesAt(fence.high())));
}

Take takeOf(const Pitch& pitch, const Course& course, const Shot& shot, const Paths& more,
            const Take& prelude) {
    const Rig& rig = pitch.rig;
    Paths watched = rig.watched();
    watched.insert(watched.end(), more.begin(), more.end());
    if (!shot.score.empty()) {
        watched.push_back(shot.score);
    }
    Take take(course.slot);
    take.watch(watched).seed(shot.seed);
    for (const Axis axis : {Axis::X, Axis::Y}) {
        rig.ballOn(axis).move(take, course.variables, shot.start[axis]);
    }
    Take placing;
    if (shot.paddleAt) {
        rig.paddles[shot.target.paddle()].along.move(placing, course.variables, *shot.paddleAt);
    }
    fenced(take.then(placing), rig, shot.fence).then(prelude).read();
    if (shot.target.isObstacle()) {
        return filmed(std::move(take), shot.frames,
                      length(course.step) / course.pace / rig.pixel());
    }
    int done = 0;
    const auto runTo = [&](int frame) {
        for (; shot.holdsPaddle && done < std::min(frame, 2 * shot.arrival + 10); ++done) {
            take.then(placing).step(1);
        }
        take.step(frame - done);
        done = std::max(done, frame);
    };
    if (!shot.key.empty() && shot.keyFrame < shot.frames) {
        runTo(shot.keyFrame);
        take.key(shot.key, true);
    } else if (shot.longFrame != nobody) {
        runTo(shot.longFrame);
        take.step(1, 2 * pitch.frameSeconds);
    }
    runTo(shot.frames);
    return take;
}

std::string describe(const Pitch& pitch, const Course& course, const Shot& shot) {
    const Conventions& game = pitch.rig.conventions;
    std::string text = phrase(
        game.ballAnchor == Anchor::Center ? "The ball starts at {} and steps {}."
                                          : "The ball starts with its corner at {}, and steps {}.",
        showPair(game.ballInGame(shot.start)), showPair(game.flipped(course.step), 3));
    if (shot.paddleAt) {
        const Vec2 center =
            game.inGame(pitch.rig.paddles[shot.target.paddle()].at(*shot.paddleAt).center);
        text += " " +
                phrase("The {} has its center at {}.", pitch.nameOf(shot.target), showPair(center));
    }
    if (shot.target.isObstacle()) {
        text += " " + phrase("The brick has its center at {}.",
                             showPair(game.inGame(course.bricks[shot.target.obstacle()].center)));
    }
    if (!shot.key.empty()) {
        text += " " + phrase("The {} key is pressed in frame {}.", shot.key, shot.keyFrame + 1);
    }
    if (shot.longFrame != nobody) {
        text += " " + phrase("Frame {} is slow, as when the computer is busy.", shot.longFrame + 1);
    }
    return course.isHurried ? text + " " +
                                  translated("A long rally gets it to this speed, since its "
                                             "speed-up has not stopped by then.")
           : course.hits > 1
               ? text + " " + phrase("The game gives it this step after {} hits.", course.hits)
               : text;
}

} // namespace ponglab::probe
