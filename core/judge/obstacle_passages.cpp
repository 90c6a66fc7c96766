#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/judge/obstacle_watch.h"

#include <utility>

namespace ponglab {

double ObstacleWatch::visibleDepth() const {
    return std::max(view_.radius / 2, 2 * view_.pixel) + view_.log.slack;
}

void ObstacleWatch::followPassages(Tick tick, bool bent) {
    std::vector<Passage*> entered;
    for (const int obstacle : obstaclesNear(view_, tick, 2 * view_.log.slack)) {
        const Presence presence = ledger_.presence(obstacle);
        if (presence == Presence::Gone || passages_.contains(obstacle)) {
            continue;
        }
        if (const ObstacleView seen(view_, obstacle); seen.isSwept(tick)) {
            // A ball may be served from within, or a new level be set up around it.
            passages_[obstacle] = {.first = tick,
                                   .wasStanding = presence == Presence::Standing,
                                   .isExcused = seen.depthAt(tick) > view_.log.slack};
        }
    }
    for (auto each = passages_.begin(); each != passages_.end();) {
        auto& [obstacle, passage] = *each;
        const ObstacleView seen(view_, obstacle);
        follow(obstacle, passage, tick, bent);
        if (seen.gapAt(tick) >= 0 && seen.gapAt(tick + 1) < 0) {
            entered.push_back(&passage);
        }
        if (seen.gapAt(tick + 1) > view_.log.slack) {
            end(obstacle, passage, tick);
            each = passages_.erase(each);
        } else {
            ++each;
        }
    }
    for (Passage* passage : entered) {
        passage->isAtSeam = entered.size() == 2 && !letsIn_;
    }
}

void ObstacleWatch::follow(int obstacle, Passage& passage, Tick tick, bool bent) {
    const ObstacleView seen(view_, obstacle);
    const double depth = seen.depthAt(tick + 1);
    // A game may test before it moves, and take one brick in a frame.
    const bool isOverdue = passage.seenAt && tick > *passage.seenAt + 1;
    if (isOverdue && !passage.isExcused && passage.deepest > visibleDepth()) {
        judgeFlightThrough(obstacle, passage, tick - 1);
    }
    const bool isNew = passage.deepest <= view_.log.slack && seen.gapAt(tick + 1) < view_.log.slack;
    passage.isExcused = passage.isExcused || bent || (isNew && !letsIn_ && seen.isLeftAt(tick + 1));
    passage.isCrossed = passage.isCrossed || seen.isCrossed(tick);
    if (!passage.seenAt && depth > view_.log.slack + (letsIn_ ? view_.radius : 0)) {
        passage.seenAt = tick + 1;
    }
    if (depth > passage.deepest) {
        passage.deepest = depth;
        passage.deepestTick = tick;
    }
    passage.wayInside += depth > view_.radius + view_.log.slack ? length(view_.moved(tick)) : 0;
    if (!passage.isJudged && passage.isExcused && seen.depthAt(passage.first) <= view_.log.slack &&
        ledger_.presence(obstacle) == Presence::Standing &&
        passage.wayInside > 2 * view_.radius + 4 * length(view_.step(tick))) {
        report(FaultKind::WrongNormal, obstacle, passage.first, tick, passage.deepestTick,
               phrase("It meets the {}, but is not turned away from it, and flies {} on through "
                      "it.",
                      name(obstacle), showLength(passage.wayInside)));
    }
}

void ObstacleWatch::end(int obstacle, Passage& passage, Tick tick) {
    const bool mayYetBend = !view_.isInPlay(tick + 1) || bends(view_, tick + 1);
    const bool isVisible = passage.deepest > visibleDepth() || passage.isCrossed;
    if (!passage.isExcused && !mayYetBend && isVisible) {
        judgeFlightThrough(obstacle, passage, tick);
    }
    // A graze may take a brick and give no bounce, but a game that tests the center sees none.
    if (!letsIn_ || passage.deepest >= view_.radius - view_.log.slack) {
        ledger_.touch(obstacle, passage.first, -std::min(passage.deepest, view_.log.slack));
    }
}

void ObstacleWatch::judgeFlightThrough(int obstacle, Passage& passage, Tick tick) {
    if (std::exchange(passage.isJudged, true)) {
        return;
    }
    if (!passage.wasStanding) {
        if (passage.seenAt) {
            ledger_.findGone(obstacle);
        }
        return;
    }
    const std::vector<Incident>& incidents = found.ruling.incidents;
    if (passage.isAtSeam && ledger_.presence(obstacle) != Presence::Gone) {
        ledger_.hit(obstacle, passage.first);
    }
    // In some games a ball at full power takes each brick in its way, and says so.
    if ((ledger_.presence(obstacle) == Presence::Gone && !passage.isAtSeam) ||
        (passage.isAtSeam && !incidents.empty() && incidents.back().last >= passage.first)) {
        return;
    }
    if (passage.isAtSeam) {
        report(FaultKind::Missed, obstacle, passage.first, tick, passage.first,
               phrase("It meets the {} and its neighbor in one frame, and flies on: two flips "
                      "cancel. Bounce off only one brick in a frame.",
                      name(obstacle)));
    } else if (passage.deepest <= view_.log.slack) {
        report(FaultKind::Tunneled, obstacle, passage.first, tick, passage.first,
               phrase("It steps {} and comes out beyond the {}, with no bounce off it. Move it in "
                      "several shorter steps, and test after each.",
                      showLength(length(view_.step(passage.first))), name(obstacle)));
    } else {
        report(FaultKind::Missed, obstacle, passage.first, tick, passage.deepestTick,
               phrase(passage.deepest < view_.radius + view_.log.slack && letsIn_
                          ? "It flies through a corner of the {}, {} deep, with no bounce off it. "
                            "Test the whole ball, and not only its center."
                          : "It flies through the {}, {} deep, with no bounce off it.",
                      name(obstacle), showLength(passage.deepest)));
    }
}

} // namespace ponglab
