#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

#include <QObject>

namespace ponglab {

void paintTickPositions(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const auto followed =
        std::min<std::ptrdiff_t>(std::ssize(instant.frame.trails), followedBalls(instant));
    for (int ball = 0; ball < followed; ++ball) {
        const std::deque<Vec2>& trail = instant.frame.trails[ball];
        const double radius = instant.radius(ball);
        Vec2 last = trail.size() > 1
                        ? trail[1]
                        : instant.ball(std::min(ball, instant.parameters().ballCount() - 1));
        double count = 0;
        for (const Vec2 place : trail) {
            const Ink aged = ink.faded(0.3 + 0.7 * ++count / static_cast<double>(trail.size()));
            // Where there is room, the whole ball is drawn as it stood.
            const bool apart = length(place - last) > 2 * radius;
            canvas.dot(place, aged.color, length(place - last) > canvas.onScreen(12) ? 2.6 : 1.7);
            if (apart) {
                canvas.keepClear(boxAround(place, radius));
                canvas.outline(instant.outline(ball, place), aged.solid().thin().faded(0.55));
            }
            last = place;
        }
    }
    const auto& trails = instant.frame.trails;
    if (!trails.empty() && trails[0].size() >= 8) {
        const Vec2 anchor = trails[0][trails[0].size() - 8];
        const double step = length(trails[0][trails[0].size() - 7] - anchor);
        // After a change of speed it would be taken for the step that the ball makes now.
        const double now =
            length(instant.frame.scene.state.balls[0].velocity) * instant.parameters().tickLength();
        if (std::abs(step - now) < 0.05 * now) {
            canvas.label({anchor,
                          QObject::tr("%1 px a tick").arg(qs(showNumber(step, 3))),
                          ink.color,
                          {0, 1}});
        }
    }
}

} // namespace ponglab
