#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/judge/bounce_habits.h"
#include "core/judge/incidents.h"
#include "core/referee/visibility.h"

#include <map>

namespace ponglab {
namespace {

using Chain = std::vector<const Turn*>;

// It was on its way out of a wall or a paddle's face, and was sent back in.
bool isSentBackIn(const LogView& view, const Turn& turn) {
    if (!turn.collider || turn.toward != opposite(sideOf(view.parameters, *turn.collider))) {
        return false;
    }
    if (!turn.collider->isPaddle()) {
        // A paused game may go on testing, and another ball may give a nudge too slight to be seen.
        return view.row(turn.tick).step != LogStep::Rest &&
               (view.log.ballName.empty() || !turn.isFaint);
    }
    // From behind, that is a fair bounce off the back.
    return view.gaps(turn.collider->paddle(), turn.place, turn.tick).back <
           -view.radius - view.log.slack - turn.step;
}

// What a chain of turns is caught in, if it is a zigzag and not some fair bounces in a nook.
std::optional<ColliderId> trapOf(const LogView& view, const Chain& chain) {
    // A brick beside a wall, or a paddle that aims, may turn the ball once more.
    constexpr std::size_t certain = 4;
    std::size_t inARow = 0;
    for (const Turn* turn : chain) {
        const bool atPaddle = turn->collider && turn->collider->isPaddle();
        inARow = atPaddle ? inARow + 1 : 0;
        if (inARow >= certain ||
            (isSentBackIn(view, *turn) &&
             (atPaddle || !view.log.habits.meetsUnseen || chain.size() >= certain))) {
            return turn->collider;
        }
    }
    const Turn& first = *chain.front();
    const bool behindPaddle = std::ranges::all_of(chain, [&](const Turn* turn) {
        return turn->cause == TurnCause::Nothing && !turn->isFaint && isInLane(view, *turn);
    });
    return behindPaddle && first.axis() == view.playAxis() && !view.log.habits.meetsUnseen
               ? std::optional{paddleId(paddleOn(view.parameters, *view.goalNear(first.tick)))}
               : std::nullopt;
}

// Returns whether it was one.
bool judgeZigzag(const LogView& view, const Chain& chain, Ruling& ruling) {
    const std::optional<ColliderId> trap = trapOf(view, chain);
    const bool atUnloggedPaddle =
        chain.size() >= 4 && std::ranges::all_of(chain, [](const Turn* turn) {
            return turn->cause == TurnCause::UnloggedPaddle && !turn->isFaint;
        });
    if (!trap && !atUnloggedPaddle) {
        return false;
    }
    const Tick first = chain.front()->tick;
    const Tick last = chain.back()->tick;
    const std::string where = trap ? view.name(*trap) : translated("paddle that is not in the log");
    ruling.incidents.push_back(view.incident(
        FaultKind::Stuck, trap, first, last, chain[1]->tick,
        phrase(trap && !trap->isPaddle()
                   ? "It crawls along the {}: it turns {} times in {} ticks, since it is turned "
                     "again before it is clear."
                   : "It zigzags at the {}: it turns {} times in {} ticks, since it is turned "
                     "again before it is clear.",
               where, chain.size(), last - first + 1)));
    return true;
}

void judgePhantom(const LogView& view, const Chain& chain, Ruling& ruling) {
    const Turn& turn = *chain.front();
    const bool inLane = isInLane(view, turn);
    // Where there are bricks, there may be longer paddles and shields too.
    const bool explained = view.log.habits.meetsUnseen &&
                           (!inLane || !view.hasFacingPaddles() || turn.axis() != view.playAxis());
    if (turn.cause != TurnCause::Nothing || turn.isFaint || turn.endsRally || explained ||
        turn.axis() != view.playAxis()) {
        return;
    }
    const Side side = inLane ? *view.goalNear(turn.tick) : turn.toward;
    const int paddle = paddleOn(view.parameters, side);
    const Collider nearest =
        colliderAt(view.parameters, paddle == nobody ? sideId(side) : paddleId(paddle));
    const double gap =
        gapToCollider(view.parameters.court, view.parameters.balls[0], turn.place, nearest,
                      [&](int index) { return view.paddle(index, turn.tick); })
            .distance;
    ruling.incidents.push_back(
        view.incident(FaultKind::Phantom, nearest.id, turn.tick, chain.back()->tick, turn.tick,
                      phrase("It turns with nothing in reach, {} clear of the {}.", showLength(gap),
                             view.name(nearest.id))));
}

struct Heading {
    Vec2 step;
    double error = 0; // px a step
};

// The ball's course just before a turn or just after it.
std::optional<Heading> headingBeside(const LogView& view, const Turn& turn, int direction) {
    const Tick near = direction < 0 ? turn.tick : turn.tick + 1;
    if (view.log.hasVelocity) {
        return Heading{view.row(near).velocity * view.row(turn.tick).duration};
    }
    constexpr Tick longestChord = 6;
    Tick far = near;
    while (std::abs(far - near) < longestChord && far + direction >= 0 &&
           view.row(direction < 0 ? far - 1 : far).step == LogStep::Flight) {
        far += direction;
    }
    const auto steps = static_cast<double>(far - near);
    return far == near
               ? std::nullopt
               : std::optional{Heading{
                     (view.ball(far) - view.ball(near)) / steps,
                     view.log.slack * (view.log.habits.wholePixels ? 1 : 1 / std::abs(steps))}};
}

// "41°", from the wall itself
std::string angleTo(Side wall, Vec2 step) {
    const Axis along = alongAxis(wall);
    return showFixed(degreesBetween(step, unit(along) * std::copysign(1.0, step[along])), 0) + "°";
}

void judgeWallAngle(const LogView& view, std::span<const Turn> turns, const Turn& turn,
                    Ruling& ruling) {
    const Side side = turn.toward;
    const Tick window = view.log.hasVelocity ? 1 : 8;
    if (turn.collider != sideId(side) || !view.isSideWall(side) || !turn.isOrdinary() ||
        view.log.habits.meetsUnseen || view.hasPhysics() || view.goalNear(turn.tick) ||
        std::ranges::any_of(turnsBetween(turns, turn.tick - window, turn.tick + window),
                            [&](const Turn& other) { return other.collider != turn.collider; })) {
        return;
    }
    const std::optional<Heading> in = headingBeside(view, turn, -1);
    const std::optional<Heading> out = headingBeside(view, turn, 1);
    if (!in || !out) {
        return;
    }
    const Axis across = acrossAxis(side);
    const Axis along = other(across);
    const double error = in->error + out->error;
    const double doubt = degrees(error / std::min(length(in->step), length(out->step)));
    if (degreesFromMirror(in->step, out->step, across) <= visibleAngle + doubt) {
        return;
    }
    const double noise = error + 0.01 * length(in->step);
    const bool backward = in->step[along] * out->step[along] < 0;
    const std::string angles =
        phrase("It meets the {} at {} and leaves at {}.", view.name(*turn.collider),
               angleTo(side, in->step), angleTo(side, out->step));
    if (isWrongAtWall(in->step, out->step, across, noise)) {
        ruling.incidents.push_back(view.incident(
            FaultKind::WrongBounce, turn.collider, turn.tick, turn.tick, turn.tick,
            backward ? phrase("The {} sends it back the way it came.", view.name(*turn.collider))
                     : angles + " " + translated("A wall should give the same angle back.")));
    } else if (std::ranges::count(ruling.remarks, "wall-speed", &Remark::kind) == 0) {
        ruling.remarks.push_back(
            {"wall-speed", phrase("The walls give the ball a new speed, and so a new angle. {} {}",
                                  view.whereIs(turn.tick), angles)});
    }
}

void judgeScoredReturn(const LogView& view, const Turn& turn, Ruling& ruling) {
    if (!turn.endsRally || turn.chainLength > 1 || !turn.collider || !turn.collider->isPaddle() ||
        turn.toward != sideOf(view.parameters, *turn.collider)) {
        return;
    }
    const PaddleGaps gaps = view.gaps(turn.collider->paddle(), turn.place, turn.tick + 1);
    if (gaps.end > -view.radius || gaps.back > 0) {
        return;
    }
    Tick reset = turn.tick;
    while (view.isInPlay(reset)) {
        ++reset;
    }
    // A very fast ball is at the other goal by then.
    if (view.gaps(turn.collider->paddle(), view.ball(reset), reset).face > view.widestHabit) {
        return;
    }
    // In a court with four goals, the next one is just round the corner.
    const Court& court = view.parameters.court;
    const Axis along = alongAxis(sideOf(view.parameters, *turn.collider));
    for (const Side side : {lowSide(along), highSide(along)}) {
        if (!court.isWall(side) && depthInside(court.box(), side, view.ball(reset)) < view.radius) {
            return;
        }
    }
    ruling.incidents.push_back(view.incident(
        FaultKind::Jumped, turn.collider, turn.tick, reset, reset,
        phrase("The {} had just returned it, and yet it is put back as after a goal. The test for "
               "a goal also holds for a ball that has been hit.",
               view.name(*turn.collider))));
}

// The number of ways to choose some of all.
double choices(std::size_t all, std::size_t some) {
    double ways = 1;
    for (std::size_t chosen = 0; chosen < some; ++chosen) {
        ways *= static_cast<double>(all - chosen) / static_cast<double>(chosen + 1);
    }
    return ways;
}

// A paddle may aim by where it is hit, by how it moves or by chance. But if it is only the deepest
// balls that go back the way they came, their face was taken for an end as well.
void judgeRetracedReturns(const LogView& view, std::span<const Turn> turns, int paddle,
                          Ruling& ruling) {
    constexpr double beyondChance = 10'000;
    const Side side = view.log.sides[paddle];
    const Axis along = alongAxis(side);
    std::vector<const Turn*> retraced;
    std::size_t mirrored = 0;
    double deepestMirrored = 0;
    const auto gapsOf = [&](const Turn& turn) {
        return view.gaps(paddle, turn.place, turn.tick + 1);
    };
    for (const Turn& turn : turns) {
        if (turn.collider != paddleId(paddle) || turn.toward != side || !turn.isOrdinary() ||
            gapsOf(turn).end > -2 * view.radius || !view.isInPlay(turn.tick - 1) ||
            std::ranges::any_of(
                turnsBetween(turns, turn.tick - 1, turn.tick + 1),
                [&](const Turn& other) { return other.collider != turn.collider; })) {
            continue;
        }
        const Vec2 in = view.row(turn.tick - 1).velocity;
        const Vec2 out = view.row(turn.tick + 2).velocity;
        if (degreesBetween(in, in.with(along, -in[along])) <= 4 * visibleAngle) {
            continue; // too level to tell
        }
        if (degreesBetween(-in, out) <= visibleAngle) {
            retraced.push_back(&turn);
        } else if (degreesFromMirror(in, out, other(along)) <= visibleAngle) {
            ++mirrored;
            deepestMirrored = std::max(deepestMirrored, -gapsOf(turn).face);
        } else {
            return; // it has a rule of its own
        }
    }
    if (choices(mirrored + retraced.size(), retraced.size()) < beyondChance ||
        std::ranges::any_of(
            retraced, [&](const Turn* turn) { return -gapsOf(*turn).face <= deepestMirrored; })) {
        return;
    }
    for (const Turn* turn : retraced) {
        ruling.incidents.push_back(view.incident(
            FaultKind::WrongBounce, turn->collider, turn->tick, turn->tick, turn->tick,
            phrase("The {} sends it back the way it came, as it does each ball that gets more than "
                   "{} into its face. The others leave at the mirror angle.",
                   view.name(*turn->collider), showLength(deepestMirrored))));
    }
}

} // namespace

void judgeTurns(const LogView& view, std::span<const Turn> turns, Ruling& ruling) {
    std::map<int, Chain> chains;
    for (const Turn& turn : turns) {
        chains[turn.chain].push_back(&turn);
        judgeWallAngle(view, turns, turn, ruling);
        judgeScoredReturn(view, turn, ruling);
    }
    for (const auto& [number, chain] : chains) {
        if (chain.size() == 1 || !judgeZigzag(view, chain, ruling)) {
            judgePhantom(view, chain, ruling);
        }
        const Turn& first = *chain.front();
        ruling.coverage.walls += first.collider == sideId(first.toward) ? 1 : 0;
    }
    for (int paddle = 0; paddle < view.parameters.paddleCount(); ++paddle) {
        judgeRetracedReturns(view, turns, paddle, ruling);
    }
}

} // namespace ponglab
