#include "core/judge/bounce_habits.h"

#include "core/log/gravity.h"
#include "core/log/statistics.h"

namespace ponglab {
namespace {

double gapAtTurn(const LogView& view, const Turn& turn, Collider collider) {
    return collider.isPaddle() ? view.gaps(collider.id.paddle(), turn.place, turn.tick).face
                               : view.wallGap(collider.side, turn.place);
}

bool isPlainBounce(const LogView& view, const Turn& turn, Collider collider) {
    return turn.collider == collider.id && turn.toward == collider.side && turn.chainLength == 1 &&
           !turn.endsRally && turn.step > 0 &&
           (!collider.isPaddle() || view.leastGaps(collider.id.paddle(), turn.tick).end <= 0);
}

// A wall that is well inside the court, as under a score bar: turns on one line, and none beyond.
double innerWallGap(const LogView& view, std::span<const Turn> turns, Side side) {
    std::vector<double> gaps;
    double longestStep = 0;
    for (const Turn& turn : turns) {
        if (turn.toward == side && turn.cause == TurnCause::Nothing && turn.isOrdinary()) {
            gaps.push_back(view.wallGap(side, turn.place));
            longestStep = std::max(longestStep, turn.step);
        }
    }
    const double line = quantile(gaps, 0.9);
    const double depth = 2 * longestStep + view.log.slack;
    const bool isWall =
        gaps.size() >= 3 && line < view.parameters.court.size[acrossAxis(side)] / 3 &&
        line - quantile(gaps, 0.1) <= depth &&
        std::ranges::none_of(
            view.log.rows,
            [&](const LogRow& row) {
                return row.step == LogStep::Flight &&
                       view.wallGap(side, row.position) < line - depth - view.widestHabit;
            });
    return isWall ? line : 0;
}

// A game may look a step ahead, or notice a step late. A snap shows its line as it is.
double reachAt(const LogView& view, const TurnLine& line, bool showsSnap) {
    const double noticeable = view.log.slack + view.pixel;
    if (line.low - line.step > noticeable) {
        return line.low;
    }
    const double shallowest = showsSnap ? line.low : line.high;
    return shallowest >= -noticeable                     ? 0
           : line.distanceTo(-view.radius) <= noticeable ? -view.radius
                                                         : shallowest;
}

void learnReach(const LogView& view, std::span<const Turn> turns, Habits& habits) {
    for (const Collider collider : collidersOf(view.parameters)) {
        double& reach = habits.reach[collider.id.index];
        if (const std::optional<TurnLine> line = turnLineOf(view, turns, collider);
            line && line->turns > 1) {
            const bool snaps = collider.isPaddle() ? habits.snapsAtPaddles : habits.snapsAtWalls;
            reach = reachAt(view, *line, snaps && !habits.testsFirst && !view.hasPhysics());
        } else if (collider.kind == ColliderKind::Wall &&
                   (!view.log.sides.empty() || view.log.isBallsInABox()) &&
                   view.isSideWall(collider.side)) {
            reach = innerWallGap(view, turns, collider.side);
        }
    }
}

// Code that tests first shows a turn in a tick that takes the ball a whole step back out.
void learnOrderAndSnaps(const LogView& view, std::span<const Turn> turns, Habits& habits) {
    std::vector<const Turn*> plain;
    for (const Turn& turn : turns) {
        if (turn.collider && turn.isOrdinary() &&
            isPlainBounce(view, turn, colliderAt(view.parameters, *turn.collider))) {
            plain.push_back(&turn);
        }
    }
    const auto back = [](const Turn& turn, Vec2 vector) {
        return dot(vector, inward(turn.toward));
    };
    const auto stepOut = [&](const Turn& turn) {
        return back(turn, view.row(turn.tick + 1).velocity) * view.row(turn.tick).duration;
    };
    const auto goesBack = [&](const Turn* turn) {
        return back(*turn, view.moved(turn->tick)) >
               std::max(0.9 * stepOut(*turn) - view.log.slack, 0.0);
    };
    habits.testsFirst = view.log.hasVelocity && plain.size() > 2 &&
                        3 * std::ranges::count_if(plain, goesBack) > 2 * std::ssize(plain);
    std::array<int, 2> lead{}; // of snaps over other bounces, at walls and at paddles
    for (const Turn* turn : plain) {
        const double unsnapped =
            habits.testsFirst ? stepOut(*turn) : back(*turn, view.step(turn->tick));
        const double pushed = back(*turn, view.moved(turn->tick)) - unsnapped;
        lead[turn->collider->isPaddle() ? 1 : 0] +=
            pushed > 0.9 * view.log.slack + 0.05 * turn->step ? 2 : -1;
    }
    habits.snapsAtWalls = lead[0] > 0;
    habits.snapsAtPaddles = lead[1] > 0;
}

double endReachOf(const LogView& view, std::span<const Turn> turns) {
    double farthest = 0;
    for (const Turn& turn : turns) {
        if (turn.collider && turn.collider->isPaddle() && turn.isOrdinary()) {
            const int paddle = turn.collider->paddle();
            const double step = std::abs(view.step(turn.tick)[alongAxis(view.log.sides[paddle])]);
            const double gap = view.leastGaps(paddle, turn.tick).end;
            farthest = gap > 2 * step + view.log.slack + 2 * view.pixel ? std::max(farthest, gap)
                                                                        : farthest;
        }
    }
    return farthest;
}

// A test that lacks a bound turns every ball that is level with the paddle, however far away.
bool paddleTurnsAllLevelBalls(const LogView& view, const std::vector<const Turn*>& open) {
    std::array<double, maxPaddles> nearest{};
    for (const Turn* turn : open) {
        const int paddle = paddleOn(view.parameters, turn->toward);
        if (paddle == nobody || view.leastGaps(paddle, turn->tick).end > 0) {
            return false;
        }
        nearest[paddle] = std::max(
            nearest[paddle], view.gaps(paddle, turn->place, turn->tick).face - 3 * turn->step);
    }
    std::ptrdiff_t letThrough = 0;
    for (Tick tick = 0; tick < view.log.lastTick(); ++tick) {
        for (int paddle = 0; paddle < view.parameters.paddleCount(); ++paddle) {
            const PaddleGaps gaps = view.gaps(paddle, view.ball(tick), tick);
            const bool approaches =
                view.row(tick).step == LogStep::Flight &&
                dot(view.row(tick + 1).velocity, outward(view.log.sides[paddle])) > 0 &&
                dot(view.row(tick + 2).velocity, outward(view.log.sides[paddle])) > 0;
            letThrough += approaches && gaps.end < -3 * view.radius &&
                                  gaps.face > view.widestHabit && gaps.face < nearest[paddle]
                              ? 1
                              : 0;
        }
    }
    return letThrough == 0;
}

// Bricks, blocks and other balls are met from all sides, and the ball flies on from them.
bool meetsUnseen(const LogView& view, std::span<const Turn> turns) {
    std::vector<const Turn*> open;
    bool rattles = false;
    for (const Turn& turn : turns) {
        if (turn.cause != TurnCause::Nothing || turn.isFaint || turn.endsRally ||
            isInLane(view, turn)) {
            continue;
        }
        if (turn.axis() == view.playAxis()) {
            open.push_back(&turn);
            rattles = rattles || turn.chainLength >= 4;
        } else if (turnsBetween(turns, turn.tick, turn.tick).size() == 1) {
            return true;
        }
    }
    return !open.empty() && !(rattles && view.hasFacingPaddles()) &&
           !paddleTurnsAllLevelBalls(view, open);
}

// With no bounce to go by, a box has a floor, and a wall wherever no ball gets out.
bool isWallOfBox(const LogView& view, Side side, int evidence) {
    const auto isOut = [&](const LogRow& row) {
        return view.wallGap(side, row.position) < -view.radius;
    };
    const bool getsOut =
        std::ranges::any_of(view.log.rows, isOut) ||
        std::ranges::any_of(view.log.others, [&](const LoggedBall& ball) {
            return floorOf(view.log) == opposite(side) && std::ranges::any_of(ball.rows, isOut);
        });
    return evidence > 0 || (floorOf(view.log) == side ? evidence == 0 : !getsOut);
}

} // namespace

std::optional<TurnLine> turnLineOf(const LogView& view, std::span<const Turn> turns,
                                   Collider collider) {
    std::vector<double> gaps;
    std::vector<double> gapsBefore;
    std::vector<double> steps;
    for (const Turn& turn : turns) {
        if (isPlainBounce(view, turn, collider)) {
            gaps.push_back(gapAtTurn(view, turn, collider));
            gapsBefore.push_back(gaps.back() + turn.step);
            steps.push_back(turn.step);
        }
    }
    // The line lies between where a ball turned and where it was a step before. Balls that came in
    // by an end are deeper than the rest.
    const double low = quantile(gaps, 0.8);
    return gaps.empty()
               ? std::nullopt
               : std::optional{TurnLine{low, std::max(low, quantile(gapsBefore, 0.35)),
                                        quantile(steps, 0.8), static_cast<int>(gaps.size())}};
}

std::array<bool, 4> bouncingSides(const LogView& view, std::span<const Turn> turns) {
    std::array<int, 4> lead{}; // of bounces over goals
    for (const Turn& turn : turns) {
        const double gap = view.wallGap(turn.toward, turn.place) - turn.step - view.log.slack;
        bool atEdge = gap <= view.widestHabit / 2;
        if (const int guard = paddleOn(view.parameters, turn.toward); guard != nobody) {
            const PaddleGaps gaps = view.leastGaps(guard, turn.tick);
            const bool touches = std::max(gaps.end, gaps.back) <= view.log.slack + view.pixel;
            atEdge = atEdge && !touches && (gap <= 0 || gaps.face < -turn.step - 2 * view.radius);
        }
        lead[indexOf(turn.toward)] +=
            atEdge && !turn.endsRally && turn.chainLength == 1 && !turn.isSetAside() ? 1 : 0;
    }
    for (Tick tick = 0; tick < view.log.lastTick(); ++tick) {
        for (const Side side : allSides) {
            const int guard = paddleOn(view.parameters, side);
            if (view.row(tick).step == LogStep::Reset &&
                (guard != nobody ? view.goalNear(tick) == side
                                 : view.wallGap(side, view.ball(tick)) <=
                                       length(view.step(tick)) + view.radius)) {
                --lead[indexOf(side)];
            }
        }
    }
    std::array<bool, 4> walls{};
    for (const Side side : allSides) {
        const bool unguarded = paddleOn(view.parameters, side) == nobody;
        const bool alongPlay = unguarded && acrossAxis(side) != view.playAxis();
        const int evidence = lead[indexOf(side)];
        if (view.log.isBallsInABox()) {
            walls[indexOf(side)] = isWallOfBox(view, side, evidence);
            continue;
        }
        // Few games have a paddle at the top, but most have one on each side.
        walls[indexOf(side)] = evidence > 0 || (alongPlay && !view.log.sides.empty()) ||
                               (evidence == 0 && unguarded && acrossAxis(side) == Axis::Y);
    }
    return walls;
}

void learnBounces(const LogView& view, std::vector<Turn>& turns, Habits& habits) {
    findCauses(view, turns);
    learnOrderAndSnaps(view, turns, habits);
    learnReach(view, turns, habits);
    findCauses(view, turns);
    habits.endReach = endReachOf(view, turns);
    habits.meetsUnseen = meetsUnseen(view, turns);
}

bool isInLane(const LogView& view, const Turn& turn) {
    const std::optional<Side> goal = view.goalNear(turn.tick);
    return goal && paddleOn(view.parameters, *goal) != nobody;
}

} // namespace ponglab
