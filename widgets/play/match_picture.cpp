#include "widgets/play/match_picture.h"

#include "core/geometry/crossing.h"
#include "widgets/canvas/spin_arrow.h"
#include "widgets/court/obstacle_layer.h"
#include "widgets/court/scenery.h"
#include "widgets/sound/tunes.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr double shortestTrail = 0.14; // seconds
constexpr double longestTrail = 0.3;
constexpr double flashTime = 0.22;
constexpr double goalGlowTime = 0.8;

// It lies only where the ball has been, and is thinner and dimmer, so it cannot be taken for the
// ball. Speed makes it brighter, and spin longer, so that the curve shows.
void paintTrail(Canvas& canvas, const Instant& instant, int ball, QColor color) {
    const Frame& frame = instant.frame;
    if (ball >= std::ssize(frame.trails) || frame.scene.state.balls[ball].waiting) {
        return;
    }
    const Ball& state = frame.scene.state.balls[ball];
    const HitWeight weight =
        weightOf({.outgoing = state.velocity, .spin = state.spin}, instant.parameters());
    const double trailTime = std::lerp(shortestTrail, longestTrail, weight.spin);
    const double now = frame.scene.state.time + instant.time;
    Path past{{now, instant.ball(ball)},
              {frame.scene.state.time, frame.scene.state.balls[ball].position}};
    for (auto place = frame.trails[ball].rbegin();
         place != frame.trails[ball].rend() && now - past.back().time < trailTime; ++place) {
        past.push_back({past.back().time - instant.parameters().tickLength(), *place});
    }
    for (const auto& [contact, tick, tickStart] : frame.contacts) {
        if (contact.ball == ball && tickStart + contact.time > past.back().time) {
            past.push_back({tickStart + contact.time, contact.center});
        }
    }
    std::ranges::sort(past, {}, &Waypoint::time);
    constexpr int pieces = 14;
    for (int piece = 0; piece < pieces; ++piece) {
        const auto placeAt = [&](int index) {
            return positionAt(past, now - trailTime * index / pieces);
        };
        const double strength = 1 - static_cast<double>(piece) / pieces;
        canvas.line(placeAt(piece), placeAt(piece + 1),
                    {faded(color, (0.3 + 0.3 * weight.speed) * strength),
                     1.5 * strength * instant.radius(ball) / canvas.onScreen(1)});
    }
}

void paintFlashes(Canvas& canvas, const Instant& instant, const BodyColors& colors) {
    const Frame& frame = instant.frame;
    const double now = frame.scene.state.time + instant.time;
    for (const auto& [contact, tick, tickStart] : frame.contacts) {
        const double left = 1 - (now - tickStart - contact.time) / flashTime;
        if (left > 0 && contact.collider.isPaddle() &&
            contact.collider.paddle() < instant.parameters().paddleCount()) {
            const QColor color = teamOf(sideOf(instant.parameters(), contact.collider)) == 0
                                     ? colors.firstTeam
                                     : colors.secondTeam;
            const HitWeight weight = weightOf(contact, instant.parameters());
            const double size = 1 + weight.speed + (weight.smashed ? 1 : 0);
            for (const double reach : {4, 8, 13}) {
                canvas.fill(
                    {instant.paddle(contact.collider.paddle()), canvas.onScreen(size * reach)},
                    faded(color, 0.2 * left));
            }
        }
    }
    for (const auto& [goal, tick, tickStart] : frame.goals) {
        const double left = 1 - (now - tickStart) / goalGlowTime;
        const auto [start, run] = sideSegment(instant.parameters().court.box(), goal.side);
        const QColor scorer = teamOf(goal.side) == 0 ? colors.secondTeam : colors.firstTeam;
        for (int band = 1; band <= 12 && left > 0; ++band) {
            canvas.fill(
                {boxBetween(start,
                            start + run + inward(goal.side) * canvas.onScreen(band * band * 0.8))},
                faded(scorer, 0.06 * left));
        }
    }
}

// It lies under the ball, as the score does.
void paintRally(Canvas& canvas, const Scene& scene) {
    constexpr int shortest = 3;
    const int returns = std::ranges::max(scene.state.balls, {}, &Ball::returns).returns;
    const Vec2 size = scene.parameters.court.size;
    if (returns >= shortest && scene.parameters.match.scoring == Scoring::Goals) {
        canvas.writing({size.x / 2 + 0.14 * size.y, 0.88 * size.y},
                       QObject::tr("Rally %1").arg(returns), 0.04 * size.y * canvas.camera().scale,
                       faded(colors::quiet, 0.8));
    }
}

} // namespace

void paintMatch(QPainter& painter, const Camera& camera, const Instant& instant,
                const Preferences& preferences, bool withScore) {
    Canvas canvas(painter, camera, false);
    const BodyColors colors{paletteColors[preferences.firstColor].color,
                            paletteColors[preferences.secondColor].color,
                            paletteColors[preferences.ballColor].color};
    paintBackdrop(canvas, instant.parameters());
    paintObstacles(painter, camera, obstacleLayerAt(instant));
    paintScore(canvas, instant.frame.scene, faded(colors::quiet, withScore ? 0.65 : 0));
    if (withScore) {
        paintRally(canvas, instant.frame.scene);
    }
    if (preferences.reducedMotion == 0) {
        paintFlashes(canvas, instant, colors);
        for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
            paintTrail(canvas, instant, ball, ballColor(instant, ball, colors));
        }
    }
    paintBodies(canvas, instant, colors);
    for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
        constexpr double noticeable = 0.25;
        const double spin = instant.frame.scene.state.balls[ball].spin;
        if (weightOf({.spin = spin}, instant.parameters()).spin > noticeable) {
            paintSpinArrow(canvas, instant.ball(ball), instant.radius(ball), spin,
                           {faded(colors.ball, 0.6), 1.4});
        }
    }
}

} // namespace ponglab
