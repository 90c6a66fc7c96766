#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/judge/incidents.h"

namespace ponglab {
namespace {

// The wall or paddle that the ball is at, or about to be.
std::optional<ColliderId> colliderBeside(const LogView& view, Tick tick) {
    const double near = length(view.moved(tick - 1)) + view.radius;
    for (int paddle = 0; paddle < view.parameters.paddleCount(); ++paddle) {
        if (const PaddleGaps gaps = view.gaps(paddle, view.ball(tick), tick);
            std::max(gaps.face, gaps.end) <= near) {
            return paddleId(paddle);
        }
    }
    for (const Side side : allSides) {
        if (view.parameters.court.isWall(side) && view.wallGap(side, view.ball(tick)) <= near) {
            return sideId(side);
        }
    }
    return std::nullopt;
}

void judgeJump(const LogView& view, Tick tick, Ruling& ruling) {
    const std::optional<ColliderId> at = colliderBeside(view, tick);
    const Vec2 moved = view.moved(tick);
    const std::string jump = showLength(std::max(std::abs(moved.x), std::abs(moved.y)));
    const std::string step = showLength(length(view.step(tick)));
    ruling.incidents.push_back(
        view.incident(FaultKind::Jumped, at, tick, tick, tick,
                      at ? phrase("At the {}, it jumps {} in one tick. Its step is only {}.",
                                  view.name(*at), jump, step)
                         : phrase("It jumps {} in one tick. Its step is only {}.", jump, step)));
}

void judgeLoss(const LogView& view, Tick tick, Ruling& ruling) {
    Tick end = tick + 1;
    while (end < view.log.lastTick() && view.row(end + 1).isLost) {
        ++end;
    }
    ruling.incidents.push_back(
        {FaultKind::Error, std::nullopt, tick, end - 1, tick,
         std::make_shared<const std::string>(phrase(
             "After row {}, where the ball is at {}, its numbers are NaN or endless, up to row {}. "
             "Look for a division by 0, or a speed that keeps growing.",
             view.row(tick).number, showPair(view.log.conventions.ballInGame(view.ball(tick))),
             view.row(end).number))});
}

// A pause ends with the ball flying on, and a match that is over has its paddles still.
void judgeRest(const LogView& view, Tick first, Ruling& ruling) {
    constexpr Tick shortestFreeze = 60;
    const Tick end = view.endOfRun(first, LogStep::Rest);
    // With its last brick gone, a game may stop the ball anywhere.
    if (end - first < shortestFreeze || view.isInPlay(end) || view.log.habits.meetsUnseen ||
        view.log.habits.hasObstacles || view.hasPhysics()) {
        return;
    }
    const std::optional<ColliderId> at = colliderBeside(view, first);
    const bool onFace = at && at->isPaddle() &&
                        view.gaps(at->paddle(), view.ball(first), first).end < -view.radius &&
                        view.wallGap(sideOf(view.parameters, *at), view.ball(first)) > 0;
    bool paddlesMove = false;
    for (Tick tick = (first + end) / 2; tick < end; ++tick) {
        paddlesMove = paddlesMove || view.row(tick).paddles != view.row(tick + 1).paddles;
    }
    const bool stoppedDead = at && view.row(end).velocity == Vec2{};
    const bool flewFirst = view.isInPlay(first - 2);
    if (!flewFirst || (view.goalNear(first) ? !onFace : !paddlesMove && !stoppedDead)) {
        return;
    }
    ruling.incidents.push_back(
        stoppedDead ? view.incident(FaultKind::WrongBounce, at, first - 1, end - 1, first - 1,
                                    phrase("It stops dead at the {}.", view.name(*at)))
                    : view.incident(FaultKind::Stuck, at, first, end - 1, first,
                                    phrase("It stops in mid-rally, and does not move for {} ticks "
                                           "while the game goes on.",
                                           end - first)));
}

// Returns the tick at which it is over.
Tick judgeExcursion(const LogView& view, Side side, Tick first, Ruling& ruling) {
    const auto beyond = [&](Tick tick) {
        return -view.wallGap(side, view.ball(tick)) - 2 * view.radius;
    };
    Tick end = first + 1;
    double farthest = beyond(end);
    for (; view.isInPlay(end) && beyond(end + 1) > 0; ++end) {
        farthest = std::max(farthest, beyond(end + 1));
    }
    const double usual =
        std::max(-view.log.habits.reach[sideId(side).index] - 2 * view.radius, 0.0) +
        2 * std::abs(view.step(first)[acrossAxis(side)]) + view.log.slack;
    const bool isServedAgain = view.row(end).step == LogStep::Reset;
    const bool isTooFar = farthest > usual + (view.isInPlay(end) ? view.widestHabit : 0);
    // Past a paddle the point is over, and a game need not keep the ball in.
    const int guard = paddleOn(view.parameters, view.goalNear(first).value_or(side));
    const bool isPointOver =
        view.goalNear(first) &&
        (guard == nobody || view.gaps(guard, view.ball(first), first).face < 0);
    if ((isTooFar || (isServedAgain && !view.goalNear(end))) && !isPointOver) {
        ruling.incidents.push_back(
            view.incident(FaultKind::Escaped, sideId(side), first, end - 1, first,
                          phrase("It leaves the court through the {}, and gets {} beyond it.",
                                 view.name(sideId(side)), showLength(farthest))));
    }
    return end;
}

void judgeEscapes(const LogView& view, Side side, Ruling& ruling) {
    for (Tick tick = 0; tick < view.log.lastTick(); ++tick) {
        if (view.row(tick).step == LogStep::Flight &&
            view.wallGap(side, view.ball(tick + 1)) < -2 * view.radius - view.log.slack) {
            tick = judgeExcursion(view, side, tick, ruling);
        }
    }
}

// It came at a wall or a face, and from then on only moves along it.
void judgeSlide(const LogView& view, std::span<const Turn> turns, Tick first, Axis across,
                Ruling& ruling) {
    const auto approached = [&](Tick tick) {
        return view.isInPlay(tick) && view.moved(tick)[across] != 0;
    };
    const std::optional<ColliderId> at =
        approached(first - 2) && approached(first - 3) ? colliderBeside(view, first) : std::nullopt;
    if (!at || view.hasPhysics()) {
        return;
    }
    const Side side = sideOf(view.parameters, *at);
    Tick end = first;
    while (view.row(end).step == LogStep::Flight && view.moved(end)[across] == 0) {
        ++end;
    }
    const double pressing = dot(view.row(first + 1).velocity, outward(side));
    const Tick shortest = at->isPaddle() ? 60 : 12;
    if (acrossAxis(side) != across || dot(view.moved(first - 2), outward(side)) <= 0 ||
        end - first < shortest || pressing < 0 ||
        !turnsBetween(turns, first - 3, first + 3).empty() ||
        (!at->isPaddle() && view.goalNear(first))) {
        return;
    }
    ruling.incidents.push_back(view.incident(
        pressing > 0 ? FaultKind::Stuck : FaultKind::WrongBounce, at, first, end - 1, first,
        phrase("It slides along the {} for {} ticks, and does not bounce off it.", view.name(*at),
               end - first)));
}

void judgeDrifts(const LogView& view, std::span<const Drift> drifts, Ruling& ruling) {
    constexpr double visibleShare = 0.05;
    const auto inGame = [&](Vec2 step) { return showPair(view.log.conventions.flipped(step), 3); };
    for (const Drift& drift : drifts) {
        if (view.log.habits.rounding != Rounding::Down ||
            length(drift.moved - drift.step) < visibleShare * length(drift.step)) {
            continue;
        }
        const std::string evidence =
            view.log.hasVelocity ? phrase("it moves by {} a tick, where its velocity says {}",
                                          inGame(drift.moved), inGame(drift.step))
                                 : phrase("it comes to a wall by {} a tick, and leaves by {}",
                                          inGame(view.moved(drift.first - 4)), inGame(drift.moved));
        ruling.incidents.push_back(view.incident(
            FaultKind::WrongFlight, std::nullopt, drift.first, drift.first, drift.first,
            phrase("Fractions of a pixel are dropped: {}. So it is faster one way than the other. "
                   "A pygame.Rect or an int does that.",
                   evidence)));
    }
}

} // namespace

void judgeFlights(const LogView& view, std::span<const Turn> turns, std::span<const Drift> drifts,
                  Ruling& ruling) {
    for (Tick tick = 0; tick < view.log.lastTick(); ++tick) {
        const LogRow& row = view.row(tick);
        if (view.row(tick + 1).isLost && !row.isLost) {
            judgeLoss(view, tick, ruling);
        } else if (row.step == LogStep::Jump) {
            judgeJump(view, tick, ruling);
        } else if (row.step == LogStep::Rest && view.row(tick - 1).step != LogStep::Rest) {
            judgeRest(view, tick, ruling);
        } else if (row.step == LogStep::Flight) {
            ruling.coverage.topSpeed = std::max(ruling.coverage.topSpeed, length(row.velocity));
            for (const Axis axis : {Axis::X, Axis::Y}) {
                if (view.moved(tick)[axis] == 0 && view.moved(tick - 1)[axis] != 0) {
                    judgeSlide(view, turns, tick, axis, ruling);
                }
            }
        }
    }
    for (const Side side : allSides) {
        const bool mustHold = view.isSideWall(side) || (view.parameters.court.isWall(side) &&
                                                        !view.log.reading.guesses("walls"));
        if (mustHold && !view.log.reading.guesses("court")) {
            judgeEscapes(view, side, ruling);
        }
    }
    judgeDrifts(view, drifts, ruling);
}

} // namespace ponglab
