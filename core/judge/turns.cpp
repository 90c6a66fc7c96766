#include "core/judge/turns.h"

#include "core/judge/bends.h"

namespace ponglab {
namespace {

// A smaller change of course in the open, in degrees, may be a curve.
constexpr double leastOpenTurn = 15;

bool endsRally(const LogView& view, Tick tick) {
    for (Tick later = view.endOfRun(tick + 1, LogStep::Rest), moves = 0; moves <= movesTogether;
         later = view.endOfRun(later + 1, LogStep::Rest), ++moves) {
        if (!view.isInPlay(later)) {
            return view.row(later).step == LogStep::Reset;
        }
    }
    return false;
}

Turn turnAt(const LogView& view, Tick tick, Tick move, Side toward) {
    const Axis axis = acrossAxis(toward);
    const Vec2 in = view.row(tick).velocity;
    const auto rests = [&](Tick when) { return view.row(when).step == LogStep::Rest; };
    const LogStep before = view.row(tick - 1).step;
    return {.tick = tick,
            .move = move,
            .toward = toward,
            .place = view.ball(dot(view.moved(tick), outward(toward)) > 0 ? tick + 1 : tick),
            .step = std::max(std::abs(view.step(tick)[axis]),
                             view.row(tick - 1).step == LogStep::Flight && tick > 0
                                 ? std::abs(view.moved(tick - 1)[axis])
                                 : 0),
            .isFaint = in[axis] == 0 || rests(tick - 1) || (rests(tick) && rests(tick + 1)) ||
                       before == LogStep::Reset || before == LogStep::Waiting ||
                       degreesBetween(in, view.row(tick + 1).velocity) < leastOpenTurn,
            .endsRally = endsRally(view, tick)};
}

// No wall throws a ball down as slowly as gravity does, and no bounce that matters is as slow as a
// few frames of falling.
bool isByGravity(const LogView& view, const Turn& turn) {
    const double pull = dot(view.fall(turn.tick), outward(turn.toward));
    const double noise = view.log.hasVelocity ? view.log.slack : 1.5 * view.log.slack;
    const double speed = std::abs(view.step(pull > 0 ? turn.tick : turn.tick + 1)[turn.axis()]);
    return pull != 0 && speed <= std::max(3 * std::abs(pull) + noise, view.pixel);
}

void setAside(const LogView& view, std::span<const Tick> encounters, std::vector<Turn>& turns) {
    // With no velocity in the log, a turn may show some rows after its cause.
    const Tick lag = view.log.hasVelocity ? 0 : movesTogether;
    for (Turn& turn : turns) {
        const auto near = std::ranges::lower_bound(encounters, turn.tick - lag);
        if (isByGravity(view, turn)) {
            turn.cause = TurnCause::Gravity;
        } else if (near != encounters.end() && *near <= turn.tick + lag / 2 &&
                   !isTurnedByCourt(view, turn.tick, turn.toward)) {
            turn.cause = TurnCause::Encounter;
        }
        turn.isFaint = turn.isFaint || turn.isSetAside();
    }
    const auto real = std::ssize(turns);
    for (const Tick tick : encounters) {
        turns.push_back({.tick = tick, .isFaint = true, .cause = TurnCause::Encounter});
    }
    std::ranges::inplace_merge(turns, turns.begin() + real, {}, &Turn::tick);
}

void linkChains(const LogView& view, std::vector<Turn>& turns) {
    std::vector<int> lengths;
    std::array<const Turn*, 2> previous{};
    for (Turn& turn : turns) {
        const Turn*& last = previous[static_cast<int>(turn.axis())];
        if (turn.isSetAside()) {
            turn.chain = static_cast<int>(lengths.size());
            lengths.push_back(1);
            last = turn.cause == TurnCause::Encounter && turn.move > 0 ? nullptr : last;
            continue;
        }
        if (last != nullptr && turn.move - last->move <= movesTogether &&
            std::abs((turn.place - last->place)[turn.axis()]) <
                view.parameters.court.size[turn.axis()] / 3) {
            turn.chain = last->chain;
        } else {
            turn.chain = static_cast<int>(lengths.size());
            lengths.push_back(0);
        }
        ++lengths[turn.chain];
        last = &turn;
    }
    for (Turn& turn : turns) {
        turn.chainLength = lengths[turn.chain];
    }
}

// What could have turned the ball, each to within a leeway beyond what a step explains.
class Suspects {
public:
    Suspects(const LogView& view, const Turn& turn) : view_(view), turn_(turn) {}

    bool isAtWall(Side side, double leeway) const {
        return view_.parameters.court.isWall(side) && isAtEdge(side, leeway);
    }
    bool isAtEdge(Side side, double leeway) const {
        return view_.wallGap(side, turn_.place) <=
               turn_.step + std::max(reachOf(sideId(side)), 0.0) + view_.log.slack + leeway;
    }

    bool isAtPaddle(int paddle, double leeway) const {
        const Axis along = alongAxis(view_.log.sides[paddle]);
        const PaddleGaps gaps = view_.leastGaps(paddle, turn_.tick);
        const Vec2 step = view_.step(turn_.tick);
        const double room = view_.log.slack + view_.pixel;
        // With no sizes to go by, a paddle is as long as it takes.
        const double endRoom = view_.log.reading.guessesSizes() && leeway > 0
                                   ? view_.parameters.court.size[along] / 3
                                   : leeway;
        return gaps.face <= std::abs(step[other(along)]) + room + leeway +
                                std::max(reachOf(paddleId(paddle)), 0.0) &&
               gaps.back <= 2 * std::abs(step[other(along)]) + room + leeway / 4 &&
               gaps.end <= 2 * std::abs(step[along]) + room + endRoom;
    }

    // It has only just come through the face, as far as the game lets any ball.
    bool isAtFace(int paddle) const {
        return isAtPaddle(paddle, 0) &&
               view_.leastGaps(paddle, turn_.tick).face >=
                   std::min(reachOf(paddleId(paddle)), 0.0) - 2 * turn_.step - view_.log.slack;
    }

    // A paddle beside a wall can send the ball at that wall only from its end, or by touching it.
    bool canSendAtWall(int paddle) const {
        const PaddleGaps gaps = view_.leastGaps(paddle, turn_.tick);
        return gaps.face <= view_.log.slack || gaps.end > -view_.radius;
    }

private:
    double reachOf(ColliderId collider) const { return view_.log.habits.reach[collider.index]; }

    const LogView& view_;
    const Turn& turn_;
};

// The likeliest collider. `partner` is a turn on the other axis at the same time, if there is one.
std::optional<ColliderId> colliderOf(const LogView& view, const Turn& turn, const Turn* partner) {
    const Suspects suspects(view, turn);
    const Side behind = opposite(turn.toward);
    const int facing = paddleOn(view.parameters, turn.toward);
    if (facing != nobody && suspects.isAtFace(facing)) {
        return paddleId(facing);
    }
    if (suspects.isAtWall(turn.toward, 0)) {
        return sideId(turn.toward);
    }
    if (partner != nullptr && partner->collider && partner->collider->isPaddle()) {
        return partner->collider;
    }
    for (int paddle = 0; paddle < view.parameters.paddleCount(); ++paddle) {
        if (suspects.isAtPaddle(paddle, 0) &&
            (!suspects.isAtWall(behind, 0) || suspects.canSendAtWall(paddle))) {
            return paddleId(paddle);
        }
    }
    if (partner == nullptr && suspects.isAtWall(behind, 0)) {
        return sideId(behind);
    }
    const bool isBehindFace =
        facing != nobody && view.leastGaps(facing, turn.tick).face < -turn.step - 2 * view.radius;
    const bool nearWall = suspects.isAtWall(turn.toward, view.widestHabit);
    if (facing != nobody && suspects.isAtPaddle(facing, view.widestHabit) &&
        !(isBehindFace && nearWall)) {
        return paddleId(facing);
    }
    if (nearWall && (facing == nobody || isBehindFace)) {
        return sideId(turn.toward);
    }
    // A game whose line is early zigzags there too.
    if (const int left = paddleOn(view.parameters, behind);
        turn.chainLength > 1 && left != nobody && suspects.isAtPaddle(left, view.widestHabit)) {
        return paddleId(left);
    }
    return partner == nullptr && turn.chainLength > 1 && suspects.isAtWall(behind, view.widestHabit)
               ? std::optional{sideId(behind)}
               : std::nullopt;
}

TurnCause causeWithNoCollider(const LogView& view, const Turn& turn) {
    const std::optional<Side> goal = view.goalNear(turn.tick);
    if (!goal) {
        return TurnCause::Nothing;
    }
    const int guard = paddleOn(view.parameters, *goal);
    const bool isAtGoalLine =
        view.log.reading.guesses("walls") && Suspects(view, turn).isAtEdge(*goal, 0) &&
        (guard == nobody || view.leastGaps(guard, turn.tick).face < -2 * turn.step - view.radius);
    if (turn.endsRally || isAtGoalLine || view.wallGap(*goal, turn.place) < -2 * view.radius) {
        return TurnCause::Goal;
    }
    return guard == nobody && !view.parameters.court.isWall(*goal) ? TurnCause::UnloggedPaddle
                                                                   : TurnCause::Nothing;
}

} // namespace

std::vector<Turn> findTurns(const LogView& view, std::span<const Tick> encounters) {
    std::vector<Turn> turns;
    Vec2 heading; // the last velocity on each axis that was not 0
    Tick move = 0;
    for (Tick tick = 0; tick < view.log.lastTick(); ++tick) {
        const LogRow& row = view.row(tick);
        if (!isInPlay(row.step)) {
            heading = {};
            move += movesTogether + 1;
            continue;
        }
        move += row.step == LogStep::Rest ? 0 : 1;
        for (const Axis axis : {view.playAxis(), other(view.playAxis())}) {
            heading[axis] = row.velocity[axis] != 0 ? row.velocity[axis] : heading[axis];
            if (heading[axis] * view.row(tick + 1).velocity[axis] < 0) {
                turns.push_back(
                    turnAt(view, tick, move, heading[axis] < 0 ? lowSide(axis) : highSide(axis)));
            }
        }
    }
    setAside(view, encounters, turns);
    linkChains(view, turns);
    return turns;
}

void findCauses(const LogView& view, std::vector<Turn>& turns) {
    // Steps can show one bounce on two ticks, an axis at a time.
    const Tick apart = view.log.hasVelocity ? 0 : 1;
    const auto partnerOf = [&](const Turn& turn) -> const Turn* {
        for (const Turn& other : turnsBetween(turns, turn.tick - apart, turn.tick + apart)) {
            if (other.axis() != turn.axis() && !other.isSetAside()) {
                return &other;
            }
        }
        return nullptr;
    };
    auto open = turns | std::views::filter([](const Turn& turn) { return !turn.isSetAside(); });
    for (Turn& turn : open) {
        turn.collider =
            turn.axis() == view.playAxis() ? colliderOf(view, turn, nullptr) : std::nullopt;
    }
    for (Turn& turn : open) {
        if (turn.axis() != view.playAxis()) {
            turn.collider = colliderOf(view, turn, partnerOf(turn));
        }
    }
    for (Turn& turn : open) {
        turn.cause = turn.collider ? TurnCause::Collider : causeWithNoCollider(view, turn);
        // A wall, or a paddle across the play, may turn the ball on both axes.
        if (const Turn* partner = partnerOf(turn);
            partner != nullptr && turn.cause == TurnCause::Nothing && !view.goalNear(turn.tick)) {
            turn.collider = partner->collider;
            turn.cause = turn.collider ? TurnCause::Collider : turn.cause;
        }
    }
}

std::span<const Turn> turnsBetween(std::span<const Turn> turns, Tick first, Tick last) {
    return {std::ranges::lower_bound(turns, first, {}, &Turn::tick),
            std::ranges::upper_bound(turns, last, {}, &Turn::tick)};
}

} // namespace ponglab
