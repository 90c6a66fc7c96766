#include "widgets/play/match_picture.h"

#include "core/game/score.h"
#include "core/geometry/crossing.h"
#include "widgets/court/obstacle_layer.h"
#include "widgets/court/scenery.h"
#include "widgets/play/games.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr double trailTime = 0.14;
constexpr double flashTime = 0.22;
constexpr double goalGlowTime = 0.8;
constexpr double keysShownFor = 5;

// It lies only where the ball has been, and is thinner and dimmer, so it cannot be taken for the
// ball.
void paintTrail(Canvas& canvas, const Instant& instant, int ball, QColor color) {
    const Frame& frame = instant.frame;
    if (ball >= std::ssize(frame.trails) || frame.scene.state.balls[ball].waiting) {
        return;
    }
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
                    {faded(color, 0.3 * strength),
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
            for (const double reach : {4, 8, 13}) {
                canvas.fill({instant.paddle(contact.collider.paddle()), canvas.onScreen(reach)},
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

void caption(QPainter& painter, const QRectF& court, QPointF center, const QString& text,
             double opacity = 1) {
    const double size = std::min(court.height(), court.width()) / 32 * typeSize().text;
    painter.setFont(uiFont(size));
    QRectF place = QFontMetricsF(painter.font())
                       .boundingRect(QRectF(center, QSizeF()), Qt::AlignCenter, text)
                       .adjusted(-size / 2, -size / 4, size / 2, size / 4);
    place.moveLeft(std::max(std::min(place.left(), court.right() - place.width()), court.left()));
    painter.fillRect(place, faded(colors::court, opacity));
    painter.setPen(faded(colors::text, opacity));
    painter.drawText(place, Qt::AlignCenter, text);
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
    if (preferences.reducedMotion == 0) {
        paintFlashes(canvas, instant, colors);
        for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
            paintTrail(canvas, instant, ball, ballColor(instant, ball, colors));
        }
    }
    paintBodies(canvas, instant, colors);
}

int countdownOf(const Scene& scene) {
    if (!std::ranges::all_of(scene.state.balls, &Ball::waiting) || matchOver(scene) ||
        scene.parameters.serve.delay == 0) {
        return 0;
    }
    const double waited = std::ranges::max(scene.state.balls, {}, &Ball::clock).clock;
    return std::clamp(3 - static_cast<int>(3 * waited / scene.parameters.serve.delay), 1, 3);
}

QString keysFor(const Steering& steering, const Parameters& parameters, int paddle) {
    const Axis along = alongAxis(parameters.paddles[paddle].side);
    QStringList ways;
    for (const int player : {0, 1}) {
        if (steering.paddleFor(player, along) == paddle) {
            ways << keysOf(steering.keys, player, along);
        }
    }
    return ways.size() == 2 ? QObject::tr("%1,  %2  or the mouse").arg(ways[0], ways[1])
                            : ways.value(0);
}

void paintPrompts(QPainter& painter, const Camera& camera, const Instant& instant,
                  const Steering& steering) {
    const Scene& scene = instant.frame.scene;
    const MatchRules& rules = scene.parameters.match;
    const QRectF court = camera.toScreen(scene.parameters.court.box());
    const auto at = [&](double x, double y) {
        return court.topLeft() + QPointF(x * court.width(), y * court.height());
    };
    const int count = countdownOf(scene);
    if (count > 0) {
        const double size = court.height() / 7;
        const QRectF place(at(0.5, 0.34) - QPointF(size, size) * 0.6, QSizeF(size, size) * 1.2);
        painter.fillRect(place, colors::court);
        painter.setFont(uiFont(size, QFont::Bold));
        painter.setPen(colors::text);
        painter.drawText(place, Qt::AlignCenter, QString::number(count));
    }
    if (count > 0 && scene.state.goals > 0) {
        caption(painter, court, at(0.5, 0.66), QObject::tr("Why did I miss? Press Y"));
    }
    if (rules.lives > 1) {
        caption(painter, court, at(0.88, 0.05),
                QObject::tr("Balls left: %1").arg(rules.lives - scene.state.goals));
    }
    // Once the ball is in play these go, so that they cannot hide it.
    const double opacity =
        scene.state.serves == 0 ? 1 : std::min(0.6, keysShownFor - scene.state.time);
    if (scene.state.goals > 0 || opacity <= 0) {
        return;
    }
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (const QString keys = keysFor(steering, scene.parameters, paddle); !keys.isEmpty()) {
            const Vec2 way = outward(scene.parameters.paddles[paddle].side);
            caption(painter, court, at(0.5 + 0.25 * way.x, way.y == 0 ? 0.62 : 0.5 + 0.3 * way.y),
                    keys, opacity);
        }
    }
    const QString goal = rules.scoreLimit > 0
                             ? QObject::tr("First to %1   ·   ").arg(rules.scoreLimit)
                         : rules.lives == 1 ? QObject::tr("One ball only   ·   ")
                                            : "";
    caption(painter, court, at(0.5, 0.88),
            goal + QObject::tr("Space pauses   ·   M mutes   ·   F11 full screen"), opacity);
}

} // namespace ponglab
