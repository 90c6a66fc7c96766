// Follows one ball among a log's obstacles, a tick at a time: what it hits, what it flies through,
// and what went wrong.
#pragma once

#include "core/judge/ledger.h"
#include "core/judge/obstacle_view.h"

#include <map>

namespace ponglab {

// What a game tests against an obstacle.
enum class TestedPart : std::uint8_t {
    EdgeOrAhead, // the ball where it is, or where it will be
    Edge,
    Center,
};

// How well the obstacles, where they are taken to be, account for the ball's bends.
struct ObstacleFit {
    int hits = 0;
    int late = 0;    // hits that came more than a step after the ball's edge had touched
    int shallow = 0; // hits in which the ball's center was in no obstacle
    int loose = 0;   // hits with a gap that no step explains
    int early = 0;   // hits before the ball had touched anything
    std::vector<Tick> unexplained;
};

class ObstacleWatch {
public:
    // `met` are the ticks in which another ball may have bent the path.
    ObstacleWatch(const LogView& view, const Layout& layout, Ledger& ledger,
                  std::span<const Tick> met, TestedPart tested, ObstacleFit& fit);

    void watch(Tick tick);

    Encounters found;

private:
    // The ticks in which the ball is on an obstacle without a break.
    struct Passage {
        Tick first = 0;
        bool wasStanding = false;
        std::optional<Tick> seenAt; // the first row in which the game's own test must hold
        double deepest = 0;
        Tick deepestTick = 0;
        double wayInside = 0;
        bool isAtSeam = false;
        bool isCrossed = false;
        bool isExcused = false; // it bent in time, or was on its way out
        bool isJudged = false;
    };

    struct Suspect {
        int obstacle = 0;
        double gap = 0;
        bool explains = false;
    };

    struct LastHit {
        int obstacle = nobody;
        Tick tick = 0;
        Vec2 normal;
    };

    // In obstacle_bends.cpp.
    void judgeBend(Tick tick);
    std::vector<Suspect> suspectsAt(Tick tick, double reach, bool gone) const;
    std::vector<Suspect> farSuspectsAt(Tick tick);
    void noteDepth(Tick tick, std::span<const Suspect> suspects);
    void touchSuspects(Tick tick, std::span<const Suspect> suspects);
    bool holdsCenter(const Suspect& suspect, Tick tick) const;
    bool isInReach(const Suspect& suspect, Tick tick) const;
    bool isAllTheCourts(Tick tick) const;
    bool isSentBackIn(Tick tick, std::span<const Suspect> suspects) const;
    void reportZigzag(Tick tick);
    void judgeNormal(Tick tick, int obstacle, std::span<const Suspect> suspects);
    void countHit(Tick tick, const Suspect& suspect);

    // In obstacle_passages.cpp.
    void followPassages(Tick tick, bool bent);
    void follow(int obstacle, Passage& passage, Tick tick, bool bent);
    void end(int obstacle, Passage& passage, Tick tick);
    void judgeFlightThrough(int obstacle, Passage& passage, Tick tick);
    double visibleDepth() const;

    std::string name(int obstacle) const;
    void report(FaultKind kind, int obstacle, Tick first, Tick last, Tick tick,
                const std::string& what);

    const LogView& view_;
    const Layout& layout_;
    Ledger& ledger_;
    std::span<const Tick> met_;
    bool letsIn_; // the game tests the center
    bool mayLookAhead_;
    ObstacleFit& fit_;
    std::map<int, Passage> passages_; // by obstacle
    LastHit lastHit_;
    Tick lastStop_ = -1; // of play
};

} // namespace ponglab
