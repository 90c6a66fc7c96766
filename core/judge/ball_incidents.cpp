#include "core/judge/ball_incidents.h"

#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/judge/turns.h"

#include <deque>

namespace ponglab {
namespace {

// Two balls that are deep in each other for so many ticks look stuck.
constexpr Tick longSinking = 15;

// A ball that is struck may stop dead, which a velocity worked out for Pong does not show.
Vec2 courseOf(const LogView& view, Tick row) {
    return view.log.hasVelocity ? view.step(row) : view.moved(row);
}

// Nothing, unless it is more than noise.
std::optional<Vec2> knockAt(const LogView& view, Tick tick) {
    const Vec2 knock = view.log.hasVelocity
                           ? joltAt(view, tick)
                           : view.moved(tick + 1) - view.moved(tick) - view.fall(tick);
    const double noise = stepNoise(view, tick) + 0.03 * length(courseOf(view, tick));
    return length(knock) > noise && view.isInPlay(tick + 1) ? std::optional{knock} : std::nullopt;
}

// The ticks in which two balls overlap without a break.
struct Overlap {
    Tick first = 0;
    Tick last = 0;
    double deepest = 0;
    Tick deepestTick = 0;
    std::vector<Tick> pulls; // in which they were parting, and were turned to close again
    Tick sunkTicks = 0;      // deep in each other after a knock, with nothing else near
    bool isKnocked = false;
    bool isCrowded = false; // something else may have pressed them together
};

class PairJudge {
public:
    PairJudge(const std::deque<LogView>& views, int first, int second)
        : views_(views), first_(first), second_(second), a_(views[first]), b_(views[second]),
          reach_(a_.radius + b_.radius), slack_(2 * a_.log.slack) {}

    void watch(std::vector<Encounters>& found) {
        std::optional<Tick> lastMeeting;
        for (Tick tick = 0; tick < a_.log.lastTick(); ++tick) {
            if (!areNear(a_, b_, tick)) {
                continue;
            }
            const bool mayTouch =
                std::min(gapBetween(a_, b_, tick), gapBetween(a_, b_, tick + 1)) <=
                reachBetween(a_, b_, tick);
            if (mayTouch) {
                found[first_].ticks.push_back(tick);
                found[second_].ticks.push_back(tick);
            }
            const bool meets = mayTouch && isMeeting(tick);
            if (meets) {
                const bool isNew = !lastMeeting || tick - *lastMeeting > movesTogether;
                found[first_].ruling.coverage.balls += isNew ? 1 : 0;
                for (const auto& [ball, other] : {std::pair{first_, second_}, {second_, first_}}) {
                    if (isNew || a_.log.gravity == Vec2{}) {
                        found[ball].ruling.bounces.push_back({tick, ballId(other)});
                    }
                }
                lastMeeting = tick;
            }
            followOverlap(tick, meets);
        }
    }

    // Where balls never meet, they pass through each other by design.
    void judge(bool ballsMeet, Ruling& ruling) const {
        for (const Overlap& overlap : overlaps_) {
            const bool isWhole = a_.isInPlay(overlap.first - 1) && b_.isInPlay(overlap.first - 1) &&
                                 depthAt(overlap.first) <= slack_;
            if (clings(overlap)) {
                reportClinging(overlap, overlap.pulls.front(), ruling);
            } else if (isWhole && overlap.sunkTicks >= longSinking) {
                report(FaultKind::Stuck, overlap, overlap.deepestTick,
                       phrase("It sinks {} into {}, and the two overlap for {} ticks. After a "
                              "bounce, move them apart.",
                              showLength(overlap.deepest), b_.log.ballName,
                              overlap.last - overlap.first + 1),
                       ruling);
            } else if (ballsMeet && isWhole && !overlap.isCrowded && !overlap.isKnocked &&
                       overlap.last < a_.log.lastTick() - movesTogether &&
                       overlap.deepest > reach_ / 2 + slack_) {
                report(FaultKind::Missed, overlap, overlap.deepestTick,
                       phrase("It flies through {}, {} deep, although balls bounce off each other "
                              "at other times.",
                              b_.log.ballName, showLength(overlap.deepest)),
                       ruling);
            }
        }
    }

    // Whole pixels hide the small turns of a pair that clings, but not its path: free balls that
    // touch soon part, and these go round each other.
    void judgeOrbits(Ruling& ruling) const {
        constexpr double longestSwing = 120; // degrees
        const auto touchAt = [&](Tick row) {
            return areNear(a_, b_, row) && depthAt(row) > -slack_ && depthAt(row) < reach_ / 4;
        };
        for (Tick first = 0; first < a_.log.lastTick(); ++first) {
            Overlap orbit{.first = first, .last = first};
            double swing = 0;
            for (; touchAt(first); orbit.last = first++) {
                const Vec2 from = a_.ball(first) - b_.ball(first);
                const Vec2 to = a_.ball(first + 1) - b_.ball(first + 1);
                swing += isCrowdedAt(first)
                             ? 0
                             : std::copysign(degreesBetween(from, to), cross(from, to));
            }
            const auto isTold = [&](const Overlap& each) {
                return clings(each) && each.first <= orbit.last && each.last >= orbit.first;
            };
            if (std::abs(swing) > longestSwing && std::ranges::none_of(overlaps_, isTold)) {
                reportClinging(orbit, orbit.first, ruling);
            }
        }
    }

    bool passesThrough() const {
        return std::ranges::any_of(overlaps_,
                                   [&](const Overlap& each) { return each.deepest > reach_ / 2; });
    }

private:
    // Between their boxes, since a game may take them for that.
    static double gapBetween(const LogView& a, const LogView& b, Tick row) {
        const Vec2 apart = a.ball(row) - b.ball(row);
        return std::max(std::abs(apart.x), std::abs(apart.y)) - a.radius - b.radius;
    }

    static double reachBetween(const LogView& a, const LogView& b, Tick tick) {
        return strideAt(a, tick) + strideAt(b, tick) +
               (a.log.reading.guesses("ball_size") ? 2 * a.widestHabit : 0);
    }

    static bool areNear(const LogView& a, const LogView& b, Tick tick) {
        return a.isInPlay(tick) && b.isInPlay(tick) &&
               gapBetween(a, b, tick) <= 2 * reachBetween(a, b, tick);
    }

    static bool isAtSomething(const LogView& view, Tick tick) {
        return isAtCourt(view, tick) || view.goalNear(tick) ||
               !obstaclesNear(view, tick, strideAt(view, tick)).empty();
    }

    double depthAt(Tick row) const { return reach_ - length(a_.ball(row) - b_.ball(row)); }

    bool isMeeting(Tick tick) const {
        const std::optional<Vec2> onA = knockAt(a_, tick);
        const std::optional<Vec2> onB = knockAt(b_, tick);
        const auto isOwn = [&](const LogView& view, std::optional<Vec2> knock) {
            return knock && !mayBeTheCourts(view, tick, *knock);
        };
        if (onA && onB && dot(*onA, *onB) < 0) {
            return isOwn(a_, onA) || isOwn(b_, onB) ||
                   std::abs(cross(*onA, *onB)) < 0.1 * length(*onA) * length(*onB);
        }
        // A heavy ball hardly feels it, and nor does one in the middle of a row. But a ball that
        // speeds up as it passes another has met nothing.
        const auto isKnockedAway = [&](const LogView& view, const LogView& other,
                                       std::optional<Vec2> knock) {
            const Vec2 away = view.ball(tick) - other.ball(tick);
            return knock && dot(*knock, away) > 0.5 * length(*knock) * length(away) &&
                   isOwn(view, knock) && (!isAtSomething(view, tick) || view.log.sides.empty());
        };
        return isKnockedAway(a_, b_, onA) || isKnockedAway(b_, a_, onB);
    }

    // With no velocity in the log, a snap to a wall shows as a knock each way.
    static bool mayBeTheCourts(const LogView& view, Tick tick, Vec2 knock) {
        const Tick lag = view.log.hasVelocity ? 0 : 1;
        return std::ranges::any_of(allSides, [&](Side side) {
            const double share = dot(withLength(knock, 1), inward(side));
            return (lag > 0 ? std::abs(share) : share) > 0.8 &&
                   (isTurnedByCourt(view, tick - lag, side) || isTurnedByCourt(view, tick, side) ||
                    isTurnedByCourt(view, tick + 1, side));
        });
    }

    bool isCrowdedAt(Tick tick) const {
        return isAtSomething(a_, tick) || isAtSomething(b_, tick) ||
               std::ranges::any_of(views_, [&](const LogView& third) {
                   return &third != &a_ && &third != &b_ &&
                          (areNear(a_, third, tick) || areNear(b_, third, tick));
               });
    }

    // Along the line of centers, wherever the game may have drawn it.
    bool isPulledBack(Tick tick) const {
        const Vec2 before = courseOf(a_, tick) - courseOf(b_, tick);
        const Vec2 after = courseOf(a_, tick + 1) - courseOf(b_, tick + 1);
        const double noise = (stepNoise(a_, tick) + stepNoise(b_, tick)) / 2;
        const auto isPulledAt = [&](Tick row) {
            const Vec2 normal = withLength(a_.ball(row) - b_.ball(row), 1);
            return dot(before, normal) > noise && dot(after, normal) < -noise;
        };
        return isPulledAt(tick) && isPulledAt(tick + 1);
    }

    void followOverlap(Tick tick, bool meets) {
        const double depth = depthAt(tick + 1);
        if (std::max(depth, depthAt(tick)) <= slack_) {
            return;
        }
        if (overlaps_.empty() || overlaps_.back().last < tick - 1) {
            overlaps_.push_back({.first = tick});
        }
        Overlap& overlap = overlaps_.back();
        const bool isCrowded = isCrowdedAt(tick);
        overlap.last = tick;
        overlap.deepestTick = depth > overlap.deepest ? tick : overlap.deepestTick;
        overlap.deepest = std::max(overlap.deepest, depth);
        overlap.isKnocked = overlap.isKnocked || meets;
        overlap.isCrowded = overlap.isCrowded || isCrowded;
        const bool isDeep = depth > std::min(a_.radius, b_.radius) / 2 + slack_;
        overlap.sunkTicks += overlap.isKnocked && isDeep && !isCrowded ? 1 : 0;
        if (meets && !isCrowded && isPulledBack(tick)) {
            overlap.pulls.push_back(tick);
        }
    }

    bool clings(const Overlap& overlap) const {
        return overlap.pulls.size() >= (a_.log.hasVelocity ? 1U : 2U);
    }

    void reportClinging(const Overlap& overlap, Tick tick, Ruling& ruling) const {
        report(FaultKind::Stuck, overlap, tick,
               phrase("It clings to {} for {} ticks: the two are turned again before they are "
                      "clear. Bounce only while they move toward each other.",
                      b_.log.ballName, overlap.last - overlap.first + 1),
               ruling);
    }

    void report(FaultKind kind, const Overlap& overlap, Tick tick, const std::string& what,
                Ruling& ruling) const {
        ruling.incidents.push_back(
            a_.incident(kind, ballId(second_), overlap.first, overlap.last, tick, what));
    }

    const std::deque<LogView>& views_;
    int first_;
    int second_;
    const LogView& a_;
    const LogView& b_;
    double reach_;
    double slack_;
    std::vector<Overlap> overlaps_;
};

} // namespace

std::vector<Encounters> judgeMeetings(std::span<GameLog* const> logs, const Obstacles& obstacles) {
    std::vector<Encounters> found(logs.size());
    std::deque<LogView> views;
    for (const GameLog* log : logs) {
        views.emplace_back(*log, obstacles);
    }
    std::vector<std::pair<int, PairJudge>> pairs;
    for (int first = 0; first < std::ssize(logs); ++first) {
        for (int second = first + 1; second < std::ssize(logs); ++second) {
            pairs.emplace_back(first, PairJudge(views, first, second)).second.watch(found);
        }
    }
    int meetings = 0;
    for (Encounters& ball : found) {
        std::ranges::sort(ball.ticks);
        meetings += ball.ruling.coverage.balls;
    }
    const auto passes =
        std::ranges::count_if(pairs, [](const auto& pair) { return pair.second.passesThrough(); });
    logs[0]->habits.ballsMeet = meetings > 0;
    if (meetings == 0) {
        std::ranges::for_each(found, [](Encounters& ball) { ball.ticks.clear(); });
    }
    if (logs[0]->reading.guesses("ball_size") && meetings + passes > 0) {
        found[0].ruling.doubt = translated("Only their sizes can tell whether the balls meet as "
                                           "they should. State ball_size, or ball_sizes.");
        return found;
    }
    const bool surelyMeet = meetings > 2;
    for (const auto& [ball, pair] : pairs) {
        pair.judge(surelyMeet, found[ball].ruling);
        if (!logs[0]->hasVelocity) {
            pair.judgeOrbits(found[ball].ruling);
        }
    }
    if (passes > 0 && !surelyMeet) {
        found[0].ruling.remarks.push_back(
            {"balls-pass", translated("The balls pass through each other. If yours should bounce "
                                      "off each other, that is a bug.")});
    }
    return found;
}

std::vector<Tick> ticksNearOthers(const LogView& view) {
    std::vector<Tick> ticks;
    for (Tick tick = 0; tick < view.log.lastTick(); ++tick) {
        if (std::ranges::any_of(view.log.others, [&](const LoggedBall& other) {
                return length(other.rows[tick].position - view.ball(tick)) <
                       2 * view.radius + other.size + strideAt(view, tick);
            })) {
            ticks.push_back(tick);
        }
    }
    return ticks;
}

} // namespace ponglab
