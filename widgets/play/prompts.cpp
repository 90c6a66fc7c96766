#include "widgets/play/prompts.h"

#include "core/arcade/ladder.h"
#include "core/game/serve.h"
#include "widgets/look/icons.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr double keysShownFor = 5; // seconds

void caption(QPainter& painter, const QRectF& court, QPointF center, const QString& text,
             double opacity = 1) {
    const double size = std::min(court.height(), court.width()) / 32 * typeSize().text;
    painter.setFont(uiFont(size));
    QRectF place = QFontMetricsF(painter.font())
                       .boundingRect(QRectF(center, QSizeF()), Qt::AlignCenter, text)
                       .adjusted(-size / 2, -size / 4, size / 2, size / 4);
    place.moveLeft(std::max(std::min(place.left(), court.right() - place.width()), court.left()));
    if (opacity >= 1) { // a hint that fades lies over a ball in play
        painter.fillRect(place, colors::court);
    }
    painter.setPen(faded(colors::text, opacity));
    painter.drawText(place, Qt::AlignCenter, text);
}

// "W / S" for each player who can steer the paddle. Across its lane, those keys are its button.
QStringList keysFor(const Steering& steering, const Parameters& parameters, int paddle,
                    Axis keysAxis) {
    QStringList ways;
    for (int player = 0; player < maxPaddles; ++player) {
        if (steering.paddleFor(player, alongAxis(parameters.paddles[paddle].side)) == paddle) {
            ways << keysOf(steering.keys, player, keysAxis);
        }
    }
    return ways;
}

QString howToSteer(Hands hands, const Steering& steering, const Parameters& parameters,
                   int paddle) {
    const std::vector<int> seats = seatsOf(parameters);
    if (hands == Hands::Touch) {
        return seats.size() == 1 ? Arcade::tr("Slide a finger, anywhere")
                                 : Arcade::tr("Slide on this side");
    }
    if (hands == Hands::Gamepad && seats.size() == 1) {
        return Arcade::tr("The left stick");
    }
    const QStringList ways =
        keysFor(steering, parameters, paddle, alongAxis(parameters.paddles[paddle].side));
    if (hands == Hands::Gamepad) {
        return Arcade::tr("Gamepad %1, or %2")
            .arg(std::ranges::find(seats, paddle) - seats.begin() + 1)
            .arg(ways.value(0));
    }
    return ways.size() == 2 && seats.size() == 1
               ? Arcade::tr("%1,  %2  or the mouse").arg(ways[0], ways[1])
               : ways.value(0);
}

QString buttonOf(Hands hands, const Steering& steering, const Parameters& parameters, int paddle) {
    if (hands != Hands::Keys) {
        return hands == Hands::Touch ? Arcade::tr("Tap") : Arcade::tr("Press A");
    }
    // Of its two keys, the one that points into the court.
    const Side side = parameters.paddles[paddle].side;
    QStringList ways;
    for (const QString& pair : keysFor(steering, parameters, paddle, acrossAxis(side))) {
        ways << pair.section(" / ", isLowSide(side) ? 1 : 0, isLowSide(side) ? 1 : 0);
    }
    return ways.size() == 2 ? Arcade::tr("Press %1 or %2, or click,").arg(ways[0], ways[1])
                            : Arcade::tr("Press %1").arg(ways.value(0));
}

QString stageOf(const Game& game) {
    switch (game.series) {
    case Series::Ladder:
        return Arcade::tr("%1. %2").arg(tq(game.scenario.title), tq(ladder()[game.stage].style));
    case Series::Breakout:
        return Arcade::tr("Level %1: %2").arg(game.stage + 1).arg(tq(game.scenario.title));
    case Series::None: break;
    }
    return {};
}

// Once the ball is in play these go, so that they cannot hide it.
void addOpening(std::vector<Prompt>& prompts, Arcade& arcade, const Steering& steering) {
    const auto& [parameters, state] = arcade.match().scene();
    const double opacity = state.serves == 0 ? 1 : std::min(0.6, keysShownFor - state.time);
    if (state.goals > 0 || opacity <= 0) {
        return;
    }
    // The words keep clear of bricks and bumpers, and of the arrow of a serve.
    const bool hasBricks = parameters.match.scoring == Scoring::Bricks;
    for (const int paddle : seatsOf(parameters)) {
        const Vec2 way = outward(parameters.paddles[paddle].side);
        const double height = hasBricks                                    ? 0.64
                              : parameters.obstacles.empty() && way.y == 0 ? 0.62
                                                                           : 0.5 + 0.3 * way.y;
        prompts.push_back({howToSteer(arcade.hands(), steering, parameters, paddle),
                           {0.5 + 0.25 * way.x, height},
                           opacity});
    }
    QStringList notes;
    if (parameters.match.scoreLimit > 0) {
        notes << Arcade::tr("First to %1").arg(parameters.match.scoreLimit);
    } else if (parameters.match.lives == 1) {
        notes << Arcade::tr("One ball only");
    }
    if (arcade.hands() != Hands::Touch) {
        notes << (arcade.hands() == Hands::Keys
                      ? Arcade::tr("Space pauses   ·   M mutes   ·   F11 full screen")
                      : Arcade::tr("Start pauses"));
    }
    prompts.push_back({notes.join("   ·   "), {0.5, hasBricks ? 0.71 : 0.88}, opacity});
    if (state.serves == 0) {
        prompts.push_back({stageOf(arcade.game()), {0.5, hasBricks ? 0.49 : 0.24}});
    }
}

void addServing(std::vector<Prompt>& prompts, Arcade& arcade, const Steering& steering) {
    const auto& [parameters, state] = arcade.match().scene();
    const Ball& ball = state.balls.front();
    if (!aimOf(parameters, ball)) {
        return;
    }
    const QString button =
        buttonOf(arcade.hands(), steering, parameters, holderOf(parameters, ball));
    prompts.push_back({Arcade::tr("%1 to serve along the arrow").arg(button),
                       {0.5, parameters.obstacles.empty() ? 0.42 : 0.56}});
}

// One at a time, between the first points.
void addTip(std::vector<Prompt>& prompts, Arcade& arcade, const Steering& steering) {
    const auto& [parameters, state] = arcade.match().scene();
    const std::vector<int> seats = seatsOf(parameters);
    if (!state.balls.front().waiting || state.goals == 0 || state.goals > 4 || seats.empty()) {
        return;
    }
    const int holder = holderOf(parameters, state.balls.front());
    const int paddle = std::ranges::count(seats, holder) > 0 ? holder : seats.front();
    constexpr Vec2 place{0.5, 0.82};
    if (state.goals % 2 == 1 && parameters.collision.grip > 0) {
        prompts.push_back({Arcade::tr("Move as you hit, to spin the ball"), place});
    } else if (parameters.smash.gain > 1) {
        prompts.push_back(
            {Arcade::tr("%1 just before a hit to smash.\nYour paddle is slow for a moment after.")
                 .arg(buttonOf(arcade.hands(), steering, parameters, paddle)),
             place});
    }
}

} // namespace

std::vector<Prompt> promptsOf(Arcade& arcade, const Steering& steering) {
    const Session& match = arcade.match();
    const auto& [parameters, state] = match.scene();
    std::vector<Prompt> prompts;
    const auto wasLostByAPlayer = [&](const Ball& ball) {
        const int paddle = ball.leftBy ? paddleOn(parameters, *ball.leftBy) : nobody;
        return paddle != nobody && isHuman(parameters.paddles[paddle]);
    };
    if (arcade.hands() == Hands::Keys && std::ranges::all_of(state.balls, &Ball::waiting) &&
        std::ranges::any_of(state.balls, wasLostByAPlayer)) {
        prompts.push_back({Arcade::tr("Why did I miss? Press Y"), {0.5, 0.67}});
    }
    if (parameters.match.lives > 1) {
        prompts.push_back(
            {Arcade::tr("Balls left: %1").arg(parameters.match.lives - state.goals), {0.12, 0.05}});
    }
    addOpening(prompts, arcade, steering);
    addServing(prompts, arcade, steering);
    addTip(prompts, arcade, steering);
    std::erase_if(prompts, [](const Prompt& prompt) { return prompt.text.isEmpty(); });
    return prompts;
}

void paintPrompts(QPainter& painter, const Camera& camera, Arcade& arcade,
                  const Steering& steering) {
    const QRectF court = camera.toScreen(arcade.match().scene().parameters.court.box());
    const auto at = [&](Vec2 share) {
        return court.topLeft() + QPointF(share.x * court.width(), share.y * court.height());
    };
    if (const int count = arcade.countdown(); count > 0) {
        const double size = court.height() / 7;
        const QRectF place(at({0.5, 0.34}) - QPointF(size, size) * 0.6, QSizeF(size, size) * 1.2);
        // A ball that is in flight must show through.
        painter.fillRect(place,
                         faded(colors::court, arcade.screen() == Screen::Resuming ? 0.4 : 1));
        painter.setFont(uiFont(size, QFont::Bold));
        painter.setPen(colors::text);
        painter.drawText(place, Qt::AlignCenter, QString::number(count));
    }
    for (const Prompt& prompt : promptsOf(arcade, steering)) {
        caption(painter, court, at(prompt.place), prompt.text, prompt.opacity);
    }
    if (arcade.hands() == Hands::Touch) {
        const QRectF button = pauseButtonIn(camera.viewport);
        const double margin = button.width() / 4;
        paintGlyph(painter, Glyph::Pause, button.adjusted(margin, margin, -margin, -margin),
                   colors::quiet);
    }
}

QRectF pauseButtonIn(const QRectF& window) {
    const double size = std::min(window.width(), window.height()) / 7;
    return {window.right() - size, window.top(), size, size};
}

} // namespace ponglab
