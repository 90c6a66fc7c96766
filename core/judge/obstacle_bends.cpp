#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/judge/obstacle_watch.h"
#include "core/judge/turns.h"

namespace ponglab {

ObstacleWatch::ObstacleWatch(const LogView& view, const Layout& layout, Ledger& ledger,
                             std::span<const Tick> met, TestedPart tested, ObstacleFit& fit)
    : view_(view), layout_(layout), ledger_(ledger), met_(met),
      letsIn_(tested == TestedPart::Center), mayLookAhead_(tested != TestedPart::Edge), fit_(fit) {}

void ObstacleWatch::watch(Tick tick) {
    const LogStep step = view_.row(tick).step;
    if (step == LogStep::Flight || step == LogStep::Rest) {
        const bool bent = bends(view_, tick);
        followPassages(tick, bent);
        if (bent) {
            judgeBend(tick);
        }
        return;
    }
    lastStop_ = tick;
    passages_.clear();
    // What the ball did in rows that are missing is not known.
    if (step == LogStep::Unknown && view_.moved(tick) != Vec2{}) {
        ledger_.touchAll(tick);
    }
    for (const int obstacle : obstaclesNear(view_, tick, strideAt(view_, tick))) {
        const ObstacleView seen(view_, obstacle);
        if (const double gap = seen.leastGap(tick); gap <= view_.log.slack) {
            ledger_.touch(obstacle, tick, gap);
        }
    }
}

// The likeliest comes first.
std::vector<ObstacleWatch::Suspect> ObstacleWatch::suspectsAt(Tick tick, double reach,
                                                              bool gone) const {
    std::vector<Suspect> suspects;
    for (const int obstacle : obstaclesNear(view_, tick, reach)) {
        const ObstacleView seen(view_, obstacle);
        if ((ledger_.presence(obstacle) == Presence::Gone) == gone &&
            std::min(seen.gapAt(tick), seen.gapAt(tick + 1)) <= reach) {
            suspects.push_back({obstacle, seen.leastGap(tick), seen.explainsBend(tick)});
        }
    }
    std::ranges::stable_sort(suspects, {}, [&](const Suspect& each) {
        const bool mayBeSpent = !gone && ledger_.presence(each.obstacle) == Presence::Touched &&
                                ledger_.wasHit(each.obstacle);
        const double depth = ObstacleView(view_, each.obstacle).depthAt(tick + 1);
        return std::tuple{each.gap > view_.log.slack, !each.explains && !letsIn_, mayBeSpent,
                          letsIn_ ? each.gap : -depth};
    });
    return suspects;
}

// For a bend with nothing in reach: a brick that is back, or a test that reaches too far.
std::vector<ObstacleWatch::Suspect> ObstacleWatch::farSuspectsAt(Tick tick) {
    const Vec2 step = view_.step(tick);
    const Vec2 next = view_.step(tick + 1);
    if ((step.x * next.x >= 0 && step.y * next.y >= 0) ||
        length(joltAt(view_, tick)) < length(step) / 4 + 2 * stepNoise(view_, tick) ||
        std::ranges::binary_search(met_, tick) || view_.goalNear(tick) || isAtCourt(view_, tick)) {
        return {};
    }
    std::vector<Suspect> suspects = suspectsAt(tick, strideAt(view_, tick), true);
    if (!suspects.empty() && suspects.front().explains) {
        ledger_.bringBack(suspects.front().obstacle, lastStop_);
        return {suspects.front()};
    }
    suspects = suspectsAt(tick, strideAt(view_, tick) + view_.widestHabit / 2, false);
    if (!suspects.empty()) {
        ++fit_.loose;
    } else if (!isAtCourt(view_, tick, view_.widestHabit)) {
        fit_.unexplained.push_back(tick);
    }
    return suspects;
}

bool ObstacleWatch::holdsCenter(const Suspect& suspect, Tick tick) const {
    return ObstacleView(view_, suspect.obstacle).holdsCenter(tick);
}

bool ObstacleWatch::isInReach(const Suspect& suspect, Tick tick) const {
    return mayLookAhead_ || suspect.gap <= view_.log.slack ||
           ObstacleView(view_, suspect.obstacle).isMetOnOneAxis(tick);
}

// On each axis on which the ball turned round, it was heading for a wall or a paddle in reach.
bool ObstacleWatch::isAllTheCourts(Tick tick) const {
    const Vec2 in = view_.step(tick);
    bool turned = false;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        if (in[axis] * view_.step(tick + 1)[axis] < 0) {
            if (!isTurnedByCourt(view_, tick, in[axis] < 0 ? lowSide(axis) : highSide(axis))) {
                return false;
            }
            turned = true;
        }
    }
    return turned;
}

void ObstacleWatch::judgeBend(Tick tick) {
    std::vector<Suspect> suspects = suspectsAt(tick, strideAt(view_, tick), false);
    if (std::ranges::none_of(suspects, [&](const Suspect& each) {
            return each.explains || each.gap <= view_.log.slack;
        })) {
        const std::vector<Suspect> far = farSuspectsAt(tick);
        suspects.insert(suspects.begin(), far.begin(), far.end());
    }
    if (suspects.empty()) {
        return;
    }
    found.ticks.push_back(tick);
    const bool isMet = std::ranges::binary_search(met_, tick);
    const bool isAlone = !isMet && !isAtCourt(view_, tick);
    const Suspect& first = suspects.front();
    if (isAlone && isSentBackIn(tick, suspects)) {
        reportZigzag(tick);
        countHit(tick, {lastHit_.obstacle, 0, true});
    } else if (isAlone || (first.gap <= view_.log.slack && !isAllTheCourts(tick) && !isMet) ||
               (first.explains && !isAllTheCourts(tick))) {
        if (isAlone) {
            judgeNormal(tick, first.obstacle, suspects);
        }
        const Vec2 jolt = joltAt(view_, tick);
        // With no velocity in the log, a bounce within a step shows as two bends.
        if (view_.log.hasVelocity || lastHit_.obstacle == nobody || tick > lastHit_.tick + 1 ||
            dot(jolt, lastHit_.normal) < 0.7 * length(jolt)) {
            countHit(tick, first);
            if (isAlone) {
                noteDepth(tick, suspects);
            }
            lastHit_.normal = withLength(jolt, 1);
        }
    }
    touchSuspects(tick, suspects);
}

void ObstacleWatch::noteDepth(Tick tick, std::span<const Suspect> suspects) {
    const auto holds = [&](const Suspect& each) { return holdsCenter(each, tick); };
    fit_.shallow += std::ranges::none_of(suspects, holds) ? 1 : 0;
    fit_.early += suspects.front().gap > view_.log.slack ? 1 : 0;
}

void ObstacleWatch::touchSuspects(Tick tick, std::span<const Suspect> suspects) {
    const Suspect& first = suspects.front();
    const bool isByCenter = letsIn_ && holdsCenter(first, tick);
    for (const Suspect& suspect : suspects) {
        if (isByCenter ? holdsCenter(suspect, tick)
                       : first.gap > view_.log.slack || isInReach(suspect, tick)) {
            ledger_.touch(suspect.obstacle, tick, suspect.gap);
        }
    }
}

void ObstacleWatch::countHit(Tick tick, const Suspect& suspect) {
    const bool isSame =
        lastHit_.obstacle == suspect.obstacle && tick - lastHit_.tick <= movesTogether;
    if (!isSame) {
        const ObstacleView seen(view_, suspect.obstacle);
        const double depthBefore = std::max(seen.depthAt(tick), seen.depthAt(tick + 1)) -
                                   length(view_.step(tick)) - view_.log.slack;
        fit_.late +=
            depthBefore > 0 || seen.depthAt(tick - 1) > view_.pixel + view_.log.slack ? 1 : 0;
        ++fit_.hits;
        ++found.ruling.coverage.obstacles;
    }
    // A ball that lies on an obstacle does not hit it in each frame.
    if (!isSame || view_.log.gravity == Vec2{}) {
        ledger_.hit(suspect.obstacle, tick);
        found.ruling.bounces.push_back({tick, obstacleId(suspect.obstacle)});
    }
    lastHit_.obstacle = suspect.obstacle;
    lastHit_.tick = tick;
}

bool ObstacleWatch::isSentBackIn(Tick tick, std::span<const Suspect> suspects) const {
    const int obstacle = lastHit_.obstacle;
    if (obstacle == nobody || tick - lastHit_.tick > movesTogether ||
        ledger_.presence(obstacle) == Presence::Gone) {
        return false;
    }
    const ObstacleView seen(view_, obstacle);
    const double least = stepNoise(view_, tick) / 2 + 2 * length(view_.fall(tick));
    return std::max(seen.depthAt(tick), seen.depthAt(tick + 1)) > view_.log.slack &&
           dot(view_.step(tick), lastHit_.normal) > least &&
           dot(view_.step(tick + 1), lastHit_.normal) < -least &&
           std::ranges::none_of(
               suspects,
               [&](const Suspect& each) {
                   return each.obstacle != obstacle &&
                          (each.explains || each.gap <= view_.log.slack);
               });
}

void ObstacleWatch::reportZigzag(Tick tick) {
    std::vector<Incident>& incidents = found.ruling.incidents;
    if (!incidents.empty() && incidents.back().collider == obstacleId(lastHit_.obstacle) &&
        tick - incidents.back().last <= 2 * movesTogether) {
        incidents.back().last = tick;
        return;
    }
    report(FaultKind::Stuck, lastHit_.obstacle, lastHit_.tick, tick, tick,
           phrase("It zigzags at the {}: it is turned again before it is clear. Bounce only while "
                  "the ball moves toward the surface, or move it back out.",
                  name(lastHit_.obstacle)));
}

void ObstacleWatch::judgeNormal(Tick tick, int obstacle, std::span<const Suspect> suspects) {
    const ObstacleView seen(view_, obstacle);
    const bool mayBeSpent =
        ledger_.presence(obstacle) != Presence::Standing && ledger_.wasHit(obstacle);
    const auto mayBeTheCause = [&](const Suspect& each) {
        const ObstacleView rival(view_, each.obstacle);
        // A game that tests the center has met only the brick that the center is in.
        const double touch = view_.log.slack - (letsIn_ ? view_.radius / 2 : 0);
        return each.obstacle != obstacle &&
               (each.gap <= touch ? !rival.isStillHeadedInto(tick)
                                  : each.explains && !letsIn_ && isInReach(each, tick));
    };
    if (mayBeSpent || suspects.front().gap > view_.log.slack || !seen.isStillHeadedInto(tick) ||
        length(joltAt(view_, tick)) < 2 * stepNoise(view_, tick) + length(view_.step(tick)) / 4 ||
        std::ranges::any_of(suspects, mayBeTheCause)) {
        return;
    }
    const std::optional<Vec2> normal = seen.plainSide(tick);
    if (!normal && seen.isUprightBox()) {
        if (ledger_.presence(obstacle) == Presence::Standing && !suspects.front().explains) {
            report(FaultKind::WrongNormal, obstacle, tick, tick, tick,
                   phrase("It clips a corner of the {}, and is turned toward it. Find out which "
                          "side was hit, from where the ball was a frame before.",
                          name(obstacle)));
        }
        return;
    }
    if (!normal) {
        report(FaultKind::WrongNormal, obstacle, tick, tick, tick,
               phrase("It turns at the {}, but still heads into it. Reflect the velocity about the "
                      "normal where the two touch.",
                      name(obstacle)));
        return;
    }
    const Side side = *std::ranges::find(allSides, *normal, outward);
    report(FaultKind::WrongNormal, obstacle, tick, tick, tick,
           phrase("It hits the {} side of the {}, but turns along {} and keeps its way along {}. "
                  "Find out which side was hit, from where the ball was a frame before.",
                  translated(nameOf(side)), name(obstacle), nameOf(alongAxis(side)),
                  nameOf(acrossAxis(side))));
}

std::string ObstacleWatch::name(int obstacle) const {
    const Obstacle& printed = layout_.bodies[obstacle];
    return phrase(printed.hits > 0 ? "brick at {}" : "obstacle at {}", showPair(printed.position));
}

void ObstacleWatch::report(FaultKind kind, int obstacle, Tick first, Tick last, Tick tick,
                           const std::string& what) {
    found.ruling.incidents.push_back(
        view_.incident(kind, obstacleId(obstacle), first, last, tick, what));
    if (const auto passage = passages_.find(obstacle); passage != passages_.end()) {
        passage->second.isJudged = true;
    }
}

} // namespace ponglab
