#include "widgets/court/scenery.h"

#include "core/explain/numbers.h"
#include "core/game/serve.h"
#include "core/game/smash.h"
#include "core/geometry/crossing.h"

namespace ponglab {
namespace {

// The axis along which the ball goes from one player to the other.
Axis playAxis(const Court& court) {
    return court.hasGoalOn(Axis::Y) && !court.hasGoalOn(Axis::X) ? Axis::Y : Axis::X;
}

void paintNet(Canvas& canvas, const Parameters& parameters) {
    if (parameters.match.net == Net::None) {
        return;
    }
    const Court& court = parameters.court;
    const Axis along = other(playAxis(court));
    const bool dotted = parameters.match.net == Net::Dotted;
    const int count = dotted ? 36 : 20;
    const double pitch = court.size[along] / count;
    for (int mark = 0; mark < count; ++mark) {
        Box box{court.size / 2, unit(along) * (pitch / 4) + unit(other(along)) * (pitch / 20)};
        box.center[along] = (mark + 0.5) * pitch;
        canvas.fill(dotted ? Shape{{box.center, {}}, pitch / 6} : Shape{box}, colors::markings);
    }
}

bool coversAnObstacle(const Obstacles& obstacles, Box place) {
    bool covers = false;
    obstacles.forEachIn(cellsOf(place, obstacles.cellSize()), [&](int obstacle) {
        covers = covers || overlap(obstacles.outline(obstacle).bounds(), place);
    });
    return covers;
}

// On the ball where it fits, and below its middle where the arrows need that.
void paintMass(Canvas& canvas, const Instant& instant, int ball, QColor color) {
    const double radius = instant.radius(ball) / canvas.onScreen(1);
    const bool roomy = radius >= 24;
    const QString text = (roomy ? "m = " : "") + qs(showNumber(instant.body(ball).mass, 3));
    const double fitting = std::min(1.3, 2.7 / static_cast<double>(text.size())) * radius;
    const bool fits = fitting >= 8;
    const double below = roomy ? 0.42 * radius : fits ? 0 : radius + 7;
    canvas.writing(instant.ball(ball) + Vec2{0, canvas.onScreen(below)}, text,
                   (fits ? std::min(fitting, 15.0) : 10) * canvas.camera().inkScale(),
                   fits && color.alphaF() > 0.5 ? colors::court : colors::text);
}

// A swing shows: a rim while a hit would be a smash, and a pale paddle while it recovers.
void paintPaddle(Canvas& canvas, const Instant& instant, int paddle, QColor color) {
    const Box box = instant.paddle(paddle);
    const bool recovers =
        isRecovering(instant.parameters().smash, instant.frame.scene.state.paddles[paddle]);
    canvas.fill({box}, recovers ? faded(color, 0.45) : color);
    if (instant.frame.trace.paddles[paddle].smashing) {
        canvas.outline({box, canvas.onScreen(4)}, {color, 2.5});
    }
    canvas.keepClear(box);
}

bool massesDiffer(const Parameters& parameters) {
    return parameters.collision.betweenBalls &&
           std::ranges::adjacent_find(parameters.balls, std::not_equal_to{}, &BallSettings::mass) !=
               parameters.balls.end();
}

} // namespace

void paintScore(Canvas& canvas, const Scene& scene, QColor color) {
    const Vec2 size = scene.parameters.court.size;
    const double height = 0.11 * std::min(size.x, size.y);
    const auto write = [&](Vec2 place, int points) {
        // Among obstacles it is small, and at the top.
        const bool yields =
            coversAnObstacle(scene.parameters.obstacles, {place, Vec2{0.6, 0.4} * height});
        place.y = yields && place.y == height ? 0.45 * height : place.y;
        canvas.writing(place, QString::number(points).replace('-', QChar(0x2212)),
                       (yields ? 0.6 : 1) * height * canvas.camera().scale, color);
    };
    if (scene.parameters.match.scoring != Scoring::Goals) {
        write({size.x / 2, height}, scene.state.score[0]);
        return;
    }
    const Axis axis = playAxis(scene.parameters.court);
    const Vec2 middle = axis == Axis::X ? Vec2{size.x / 2, height} : Vec2{1.3 * height, size.y / 2};
    write(middle - unit(axis) * (1.3 * height), scene.state.score[0]);
    write(middle + unit(axis) * (1.3 * height), scene.state.score[1]);
}

void paintBackdrop(Canvas& canvas, const Parameters& parameters) {
    const Court& court = parameters.court;
    const Box all = grown(canvas.camera().visible(), canvas.onScreen(2));
    for (const Side side : allSides) { // only the margins, since the court covers the rest
        const Vec2 inner =
            (isLowSide(side) ? all.high() : all.low())
                .with(acrossAxis(side),
                      court.box().edge(side) + inward(side)[acrossAxis(side)] * canvas.onScreen(2));
        if (depthInside(all, side, inner) > 0) {
            canvas.fill({boxBetween(isLowSide(side) ? all.low() : all.high(), inner)},
                        colors::surround);
        }
    }
    canvas.fill({court.box()}, colors::court);
    paintNet(canvas, parameters);
    for (const Side side : allSides) {
        // A wall's thickness lies outside the court, so that the ball is seen to touch its face.
        const double width = court.isWall(side) ? 3 : 1;
        const auto [start, run] = sideSegment(court.box(), side);
        const Vec2 from = start + outward(side) * canvas.onScreen(width / 2);
        canvas.line(from, from + run,
                    {court.isWall(side) ? colors::wall : colors::markings, width});
    }
}

QColor ballColor(const Instant& instant, int ball, const BodyColors& colors) {
    const Parameters& parameters = instant.parameters();
    const Ball& state = instant.frame.scene.state.balls[ball];
    if (parameters.match.ballColor == BallColor::Random && state.hue >= 0) {
        return QColor::fromHslF(static_cast<float>(state.hue / 360), 0.9F, 0.7F,
                                colors.ball.alphaF());
    }
    if (parameters.match.ballColor == BallColor::LastHitter && state.lastHitter != nobody) {
        const Side side = parameters.paddles[state.lastHitter].side;
        const QColor team = teamOf(side) == 0 ? colors.firstTeam : colors.secondTeam;
        return colors.firstTeam == colors.secondTeam ? faded(colorOf(side), team.alphaF()) : team;
    }
    return colors.ball;
}

void paintBodies(Canvas& canvas, const Instant& instant, BodyColors colors) {
    const Parameters& parameters = instant.parameters();
    // The ball can only take its hitter's color if the two sides have different ones.
    const bool needsSides = parameters.match.ballColor == BallColor::LastHitter &&
                            colors.firstTeam == colors.secondTeam;
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        const Side side = parameters.paddles[paddle].side;
        const QColor team = teamOf(side) == 0 ? colors.firstTeam : colors.secondTeam;
        paintPaddle(canvas, instant, paddle,
                    needsSides ? faded(colorOf(side), team.alphaF()) : team);
    }
    const bool showsMasses = massesDiffer(parameters);
    for (int ball = 0; ball < parameters.ballCount(); ++ball) {
        const bool waiting = instant.frame.scene.state.balls[ball].waiting;
        canvas.fill(instant.outline(ball, instant.ball(ball)),
                    faded(ballColor(instant, ball, colors), waiting ? 0.5 : 1));
        canvas.keepClear(boxAround(instant.ball(ball), instant.radius(ball)));
        if (const std::optional<Vec2> aim =
                aimOf(parameters, instant.frame.scene.state.balls[ball])) {
            canvas.arrow(instant.ball(ball) + *aim * (1.5 * instant.radius(ball)),
                         *aim * canvas.onScreen(70), {colors.ball, 2});
        }
        if (showsMasses) {
            paintMass(canvas, instant, ball, colors.ball);
        }
        for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
            // Inside a paddle of its own color, it needs a rim to be seen.
            if (separation(instant.body(ball).around(instant.paddle(paddle)), instant.ball(ball))
                    .distance < -0.1) {
                canvas.outline(instant.outline(ball, instant.ball(ball)), {colors::court, 1.2});
            }
        }
    }
}

} // namespace ponglab
