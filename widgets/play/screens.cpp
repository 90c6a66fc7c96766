#include "widgets/play/screens.h"

#include "widgets/look/theme.h"
#include "widgets/platform/abilities.h"
#include "widgets/session/store.h"

namespace ponglab {
namespace {

QString tr(const char* text) {
    return Arcade::tr(text);
}

std::function<void()> goTo(Arcade& arcade, Screen screen) {
    return [&arcade, screen] { arcade.show(screen); };
}

MenuItem gameItem(Arcade& arcade, const std::string& id, const QString& label = {}) {
    const Game game = presetGame(id);
    return {label.isEmpty() ? tq(game.scenario.title) : label,
            [&arcade, game] { arcade.start(game); }, tq(game.scenario.description),
            highScoreText(game, arcade.preferences())};
}

enum class Ends : std::uint8_t { Wrap, Stop };

MenuItem optionItem(Arcade& arcade, const QString& label, int Preferences::* option,
                    const QStringList& values, const QString& description = {},
                    Ends ends = Ends::Wrap) {
    const auto adjust = [&arcade, option, ends,
                         count = static_cast<int>(values.size())](int direction) {
        Preferences changed = arcade.preferences();
        const int next = changed.*option + direction;
        changed.*option =
            ends == Ends::Wrap ? (next + count) % count : std::clamp(next, 0, count - 1);
        arcade.prefer(changed);
    };
    return {label, {}, description, values[arcade.preferences().*option], adjust};
}

MenuItem volumeItem(Arcade& arcade, const QString& label, int Preferences::* option) {
    QStringList values{tr("Off")};
    for (int volume = 1; volume <= fullVolume; ++volume) {
        values << QString("%1%").arg(100 * volume / fullVolume);
    }
    return optionItem(arcade, label, option, values, {}, Ends::Stop);
}

MenuItem colorItem(Arcade& arcade, const QString& label, int Preferences::* option) {
    QStringList names;
    for (const NamedColor& named : paletteColors) {
        names << tq(named.name);
    }
    MenuItem item = optionItem(arcade, label, option, names);
    item.swatch = paletteColors[arcade.preferences().*option].color;
    return item;
}

Menu titleMenu(Arcade& arcade) {
    Menu menu{tr("Pong Lab"),
              {},
              {gameItem(arcade, "classic", tr("One player")),
               optionItem(arcade, tr("Rival"), &Preferences::level,
                          {tr("Easy"), tr("Medium"), tr("Hard"), tr("Expert")}),
               gameItem(arcade, "two-player"),
               gameItem(arcade, "racquetball"),
               {tr("Variants"), goTo(arcade, Screen::Variants),
                tr("The 1972 arcade game, multiball, and Pongs from well-known tutorials.")},
               {tr("Settings"), goTo(arcade, Screen::Settings)},
               {tr("Reset high scores"), goTo(arcade, Screen::ConfirmReset)},
               {tr("Open the Lab"), [&arcade] { emit arcade.labWanted(); }, {}, "F2"},
               {tr("Lessons"), [&arcade] { emit arcade.lessonsWanted(); }, {}, "F3"},
               {tr("Experiments"), [&arcade] { emit arcade.experimentsWanted(); }, {}, "F4"}}};
    if (abilities().quits) {
        menu.items.push_back({tr("Quit"), [&arcade] { emit arcade.quitWanted(); }});
    }
    if (const std::optional<Game> own = arcade.ownGame ? arcade.ownGame() : std::nullopt) {
        menu.items.insert(menu.items.begin(),
                          {tr("Your own code"), [&arcade, own] { arcade.start(*own); },
                           tr("The Lab's scene, with your scripts as they are now.")});
    }
    return menu;
}

Menu variantsMenu(Arcade& arcade) {
    Menu menu{tr("Variants"), {}, {}, goTo(arcade, Screen::Title)};
    for (const std::string& id : variantIds()) {
        menu.items.push_back(gameItem(arcade, id));
    }
    menu.items.push_back(optionItem(
        arcade, tr("The original's bugs"), &Preferences::originalBugs, {tr("Off"), tr("On")},
        tr("Use each game's own flawed collision method instead of the exact one.")));
    menu.items.push_back({tr("Back"), menu.back});
    return menu;
}

Menu settingsMenu(Arcade& arcade) {
    const auto back = goTo(arcade, arcade.showsMatch() ? Screen::Paused : Screen::Title);
    return {tr("Settings"),
            {},
            {volumeItem(arcade, tr("Effects"), &Preferences::effectsVolume),
             volumeItem(arcade, tr("Music"), &Preferences::musicVolume),
             optionItem(arcade, tr("Reduced motion"), &Preferences::reducedMotion,
                        {tr("Off"), tr("On")},
                        tr("No trail, no flash on a hit, and no glow at a goal.")),
             colorItem(arcade, tr("Left paddle"), &Preferences::firstColor),
             colorItem(arcade, tr("Right and floor paddle"), &Preferences::secondColor),
             colorItem(arcade, tr("Ball"), &Preferences::ballColor),
             {tr("Keys"), goTo(arcade, Screen::Keys)},
             {tr("Full screen"), [&arcade] { emit arcade.fullScreenWanted(); }, {}, "F11"},
             {tr("Back"), back}},
            back};
}

QString actionName(int player, int direction) {
    return tr("Player %1: %2")
        .arg(player + 1)
        .arg(QStringList{tr("up"), tr("down"), tr("left"), tr("right")}[direction]);
}

Menu keysMenu(Arcade& arcade) {
    Menu menu{tr("Keys"),
              {tr("Alone, you can use either player's keys.")},
              {},
              goTo(arcade, Screen::Settings)};
    for (const int player : {0, 1}) {
        for (int direction = 0; direction < 4; ++direction) {
            const auto ask = [&arcade, player, direction] {
                arcade.rebinding = {player, direction};
                arcade.show(Screen::PressAKey);
            };
            menu.items.push_back({actionName(player, direction),
                                  ask,
                                  {},
                                  keyName(arcade.preferences().keys[player][direction])});
        }
    }
    const auto restore = [&arcade] {
        Preferences changed = arcade.preferences();
        changed.keys = usualKeys;
        arcade.prefer(changed);
    };
    menu.items.push_back({tr("Use the usual keys"), restore});
    menu.items.push_back({tr("Back"), menu.back});
    return menu;
}

Menu confirmMenu(Arcade& arcade) {
    const auto erase = [&arcade] {
        const bool erased = Store::forScores().clear();
        arcade.show(Screen::Title);
        arcade.notice = erased ? tr("The high scores are reset.")
                               : tr("The high scores' file could not be changed.");
        emit arcade.changed();
    };
    const auto back = goTo(arcade, Screen::Title);
    return {tr("Reset high scores?"),
            {tr("This erases the best results of every game, for good.")},
            {{tr("Keep them"), back}, {tr("Erase them"), erase}},
            back};
}

// What the pause and game-over menus have in common.
void addWaysOut(Menu& menu, Arcade& arcade) {
    menu.items.push_back({tr("Play again"), [&arcade] { arcade.playAgain(); }});
    if (arcade.match().scene().state.goals > 0) {
        menu.items.push_back(
            {tr("Why did I miss?"), [&arcade] { emit arcade.whyWanted(); }, {}, "Y"});
    }
    menu.items.push_back({tr("Title"), goTo(arcade, Screen::Title)});
}

Menu pauseMenu(Arcade& arcade) {
    const auto resume = goTo(arcade, Screen::Match);
    Menu menu{tr("Paused"), {}, {{tr("Resume"), resume}}, resume};
    if (const std::optional<CodeError>& error = arcade.match().frame().next.error) {
        menu = {tr("The script has an error"),
                {tr("%1, line %2").arg(qs(error->source), QString::number(error->line)),
                 qs(error->message)},
                {{tr("Show it in the Lab"), [&arcade] { emit arcade.whyWanted(); }, {}, "Y"},
                 {tr("Title"), goTo(arcade, Screen::Title)}},
                goTo(arcade, Screen::Title)};
        return menu;
    }
    addWaysOut(menu, arcade);
    menu.items.insert(menu.items.end() - 1, {tr("Settings"), goTo(arcade, Screen::Settings)});
    return menu;
}

QString resultOf(const Parameters& parameters, const Outcome& outcome) {
    const auto [first, second] = outcome.score;
    if (parameters.match.scoring != Scoring::Goals) {
        return tr("Score: %1").arg(first);
    }
    const int winner = first > second ? 0 : 1;
    const int team = lonePlayersTeam(parameters);
    const QString who = first == second  ? tr("A draw")
                        : team == nobody ? tr("Player %1 wins").arg(winner + 1)
                        : team == winner ? tr("You win")
                                         : tr("You lose");
    return QString("%1, %2–%3").arg(who).arg(first).arg(second);
}

Menu gameOverMenu(Arcade& arcade) {
    const Outcome& outcome = arcade.outcome();
    Menu menu{resultOf(arcade.match().scene().parameters, outcome),
              {tr("Longest rally: %1   ·   Top speed: %2 px/s")
                   .arg(outcome.longestRally)
                   .arg(qRound(outcome.topSpeed))},
              {},
              goTo(arcade, Screen::Title)};
    if (const auto& [parameters, state] = arcade.match().scene();
        parameters.match.scoring == Scoring::Bricks && state.goals < parameters.match.lives) {
        menu.title = tr("You win. %1").arg(menu.title);
    }
    if (!arcade.recordNote().isEmpty()) {
        menu.lines << capitalized(arcade.recordNote());
    }
    addWaysOut(menu, arcade);
    return menu;
}

std::optional<Menu> plainMenuOf(Arcade& arcade) {
    switch (arcade.screen()) {
    case Screen::Title: return titleMenu(arcade);
    case Screen::Variants: return variantsMenu(arcade);
    case Screen::Settings: return settingsMenu(arcade);
    case Screen::Keys: return keysMenu(arcade);
    case Screen::PressAKey:
        return Menu{tr("Press a key"),
                    {actionName(arcade.rebinding.first, arcade.rebinding.second)},
                    {},
                    goTo(arcade, Screen::Keys)};
    case Screen::ConfirmReset: return confirmMenu(arcade);
    case Screen::Paused: return pauseMenu(arcade);
    case Screen::GameOver: return gameOverMenu(arcade);
    case Screen::Match: break;
    }
    return std::nullopt;
}

} // namespace

std::optional<Menu> menuOf(Arcade& arcade) {
    std::optional<Menu> menu = plainMenuOf(arcade);
    if (menu && !arcade.notice.isEmpty()) {
        menu->lines << arcade.notice;
    }
    return menu;
}

} // namespace ponglab
