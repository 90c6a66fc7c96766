// The menus over a match: the pause, and its end.
#include "widgets/look/theme.h"
#include "widgets/play/screens.h"

namespace ponglab {
namespace {

void addWaysOut(Menu& menu, Arcade& arcade) {
    if (arcade.hasMissToExplain()) {
        menu.items.push_back({Arcade::tr("Why did I miss?"),
                              [&arcade] { emit arcade.whyWanted(); },
                              {},
                              shortcut(arcade, "Y")});
    }
    menu.items.push_back({Arcade::tr("Title"), goTo(arcade, Screen::Title)});
}

MenuItem againItem(Arcade& arcade) {
    return {Arcade::tr("Play again"), [&arcade] { arcade.playAgain(); }};
}

QString winnerOf(const Game& game, const Parameters& parameters, int winner) {
    const int team = lonePlayersTeam(parameters);
    if (team == nobody) {
        return parameters.paddleCount() < maxPaddles ? Arcade::tr("Player %1 wins").arg(winner + 1)
               : winner == 0                         ? Arcade::tr("Left and top win")
                                                     : Arcade::tr("Right and bottom win");
    }
    if (game.series == Series::Ladder) {
        return (team == winner ? Arcade::tr("You beat %1") : Arcade::tr("%1 wins"))
            .arg(tq(game.scenario.title));
    }
    return team == winner ? Arcade::tr("You win") : Arcade::tr("You lose");
}

QString resultOf(const Game& game, const Scene& end) {
    const auto [first, second] = end.state.score;
    if (end.parameters.match.scoring != Scoring::Goals) {
        return (!playerWon(end)                   ? Arcade::tr("Score: %1")
                : game.series == Series::Breakout ? Arcade::tr("Cleared. Score: %1")
                                                  : Arcade::tr("You win. Score: %1"))
            .arg(first);
    }
    const bool namesRival = game.series == Series::Ladder && second > first;
    return QString("%1, %2–%3")
        .arg(first == second ? Arcade::tr("A draw")
                             : winnerOf(game, end.parameters, first > second ? 0 : 1))
        .arg(namesRival ? second : first)
        .arg(namesRival ? first : second);
}

} // namespace

Menu pauseMenu(Arcade& arcade) {
    if (const std::optional<CodeError>& error = arcade.match().frame().next.error) {
        return {Arcade::tr("The script has an error"),
                {Arcade::tr("%1, line %2").arg(qs(error->source), QString::number(error->line)),
                 qs(error->message)},
                {{Arcade::tr("Show it in the Lab"),
                  [&arcade] { emit arcade.whyWanted(); },
                  {},
                  shortcut(arcade, "Y")},
                 {Arcade::tr("Title"), goTo(arcade, Screen::Title)}},
                goTo(arcade, Screen::Title)};
    }
    const auto resume = [&arcade] { arcade.resume(); };
    Menu menu{
        Arcade::tr("Paused"), {}, {{Arcade::tr("Resume"), resume}, againItem(arcade)}, resume};
    const Parameters& parameters = arcade.match().scene().parameters;
    if (parameters.collision.grip > 0) {
        menu.lines << Arcade::tr("To spin the ball, move as you hit.");
    }
    if (parameters.smash.gain > 1) {
        menu.lines << Arcade::tr("To smash, do as for a serve, just before a hit.");
    }
    addWaysOut(menu, arcade);
    menu.items.insert(menu.items.end() - 1,
                      {Arcade::tr("Settings"), goTo(arcade, Screen::Settings)});
    return menu;
}

Menu gameOverMenu(Arcade& arcade) {
    const Game& game = arcade.game();
    const Scene& end = arcade.match().scene();
    const Outcome& outcome = arcade.outcome();
    Menu menu{resultOf(game, end),
              {Arcade::tr("Longest rally: %1   ·   Top speed: %2 px/s")
                   .arg(outcome.longestRally)
                   .arg(qRound(outcome.topSpeed))},
              {},
              goTo(arcade, Screen::Title)};
    if (const std::optional<int> score = matchScore(game, outcome)) {
        menu.lines << Arcade::tr("Score: %1, at 10 for a point and 1 for a hit").arg(*score);
    }
    if (!arcade.recordNote().isEmpty()) {
        menu.lines << capitalized(arcade.recordNote());
    }
    if (const std::optional<Game> next = arcade.gameWon()) {
        menu.items.push_back({(game.series == Series::Ladder ? Arcade::tr("Next rival: %1")
                                                             : Arcade::tr("Next level: %1"))
                                  .arg(tq(next->scenario.title)),
                              [&arcade, next] { arcade.start(*next); }});
    }
    menu.items.push_back(againItem(arcade));
    if (game.series == Series::Ladder) {
        if (playerWon(end) && !nextGame(game, end)) {
            menu.lines.prepend(Arcade::tr("That was the top of the ladder."));
        }
        menu.items.push_back({Arcade::tr("How does it think?"),
                              [&arcade, rung = game.stage] { emit arcade.insightWanted(rung); },
                              Arcade::tr("See its weakness in the Lab.")});
    }
    addWaysOut(menu, arcade);
    return menu;
}

} // namespace ponglab
