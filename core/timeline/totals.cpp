#include "core/timeline/totals.h"

namespace ponglab {

Totals totalsOf(const Scene& scene) {
    const Parameters& parameters = scene.parameters;
    const Vec2 g = parameters.gravity;
    const Vec2 lowest{g.x > 0 ? parameters.court.size.x : 0, g.y > 0 ? parameters.court.size.y : 0};
    Totals totals;
    for (int index = 0; index < parameters.ballCount(); ++index) {
        const Ball& ball = scene.state.balls[index];
        const double mass = ball.waiting ? 0 : parameters.balls[index].mass;
        totals.momentum += ball.velocity * mass;
        totals.energy +=
            mass * (dot(ball.velocity, ball.velocity) / 2 + dot(g, lowest - ball.position));
    }
    return totals;
}

} // namespace ponglab
