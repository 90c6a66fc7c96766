#include "core/game/score.h"

namespace ponglab {
namespace {

bool allBricksAreGone(const Scene& scene) {
    const Obstacles& obstacles = scene.parameters.obstacles;
    for (int obstacle = 0; obstacle < obstacles.count(); ++obstacle) {
        if (obstacles[obstacle].hits > 0 && stands(scene, obstacle)) {
            return false;
        }
    }
    return !scene.state.obstacleHits.empty();
}

} // namespace

void scoreFlight(Scene& scene, int returns) {
    const MatchRules& rules = scene.parameters.match;
    int& score = scene.state.score[0];
    if (rules.scoring == Scoring::Hits) {
        score += returns;
    } else if (rules.scoring == Scoring::Survival) {
        double longestLife = 0;
        for (const Ball& ball : scene.state.balls) {
            longestLife = std::max(longestLife, ball.waiting ? 0 : ball.clock);
        }
        score = static_cast<int>(std::min(longestLife * rules.pointsPerSecond + 1e-7, 1e9));
    }
}

void countObstacleHits(Scene& scene, std::span<const ObstacleHits::Hit> hits) {
    HitCounts& counts = scene.state.obstacleHits;
    for (const ObstacleHits::Hit hit : hits) {
        setHitsTaken(counts, hit.obstacle, hitsTaken(counts, hit.obstacle) + 1);
        scene.state.score[0] += scene.parameters.match.scoring == Scoring::Bricks ? 1 : 0;
    }
}

void scoreGoal(Scene& scene, Side side) {
    if (matchOver(scene)) {
        return; // another ball decided it earlier in this tick
    }
    ++scene.state.goals;
    if (scene.parameters.match.scoring == Scoring::Goals) {
        ++scene.state.score[teamOf(opposite(side))];
    } else if (scene.parameters.match.scoring == Scoring::Hits) {
        --scene.state.score[0];
    }
}

bool matchOver(const Scene& scene) {
    const MatchRules& rules = scene.parameters.match;
    return (rules.scoreLimit > 0 && std::ranges::max(scene.state.score) >= rules.scoreLimit) ||
           (rules.lives > 0 && scene.state.goals >= rules.lives) ||
           (rules.scoring == Scoring::Bricks && allBricksAreGone(scene));
}

} // namespace ponglab
