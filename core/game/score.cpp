#include "core/game/score.h"

namespace ponglab {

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
           (rules.lives > 0 && scene.state.goals >= rules.lives);
}

} // namespace ponglab
