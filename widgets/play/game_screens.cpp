// The menus in which a game is chosen.
#include "core/arcade/ladder.h"
#include "widgets/look/theme.h"
#include "widgets/platform/abilities.h"
#include "widgets/play/screens.h"

namespace ponglab {
namespace {

int rungsClimbed() {
    return std::min(stagesCleared(Series::Ladder), static_cast<int>(ladder().size()));
}

MenuItem lengthItem(Arcade& arcade) {
    QStringList lengths;
    for (const int points : matchLengths) {
        lengths << (points == 0 ? Arcade::tr("Game's own") : Arcade::tr("First to %1").arg(points));
    }
    return optionItem(arcade, Arcade::tr("Match length"), &Preferences::matchLength, lengths);
}

MenuItem rivalLevelItem(Arcade& arcade) {
    return optionItem(
        arcade, Arcade::tr("Rival"), &Preferences::level,
        {Arcade::tr("Easy"), Arcade::tr("Medium"), Arcade::tr("Hard"), Arcade::tr("Expert")});
}

// With no level cleared, there is nothing to choose.
MenuItem breakoutItem(Arcade& arcade) {
    MenuItem item = gameItem(arcade, breakoutGame(0), Arcade::tr("Breakout"));
    item.description = Arcade::tr("Ten levels of bricks, and then again, faster.");
    if (const int cleared = stagesCleared(Series::Breakout); cleared > 0) {
        item.choose = [&arcade, cleared] {
            arcade.breakoutLevel = cleared;
            arcade.show(Screen::Breakout);
        };
    }
    return item;
}

} // namespace

Menu titleMenu(Arcade& arcade) {
    const int climbed = rungsClimbed();
    MenuItem twoPlayers = gameItem(arcade, presetGame("two-player"));
    twoPlayers.description =
        Arcade::tr("Head to head, on one keyboard, two gamepads or one screen.");
    Menu menu{Arcade::tr("Pong Lab"),
              {},
              {{Arcade::tr("One player"), goTo(arcade, Screen::Ladder),
                Arcade::tr("A ladder of rivals. Each has a weakness: find it."),
                climbed == 0 ? QString()
                             : Arcade::tr("%1 of %2 beaten").arg(climbed).arg(ladder().size())},
               twoPlayers,
               {Arcade::tr("Party"), goTo(arcade, Screen::Party),
                Arcade::tr("Two to four players, with bumpers and three balls.")},
               breakoutItem(arcade),
               {Arcade::tr("More games"), goTo(arcade, Screen::Variants)},
               lengthItem(arcade),
               {Arcade::tr("Settings"), goTo(arcade, Screen::Settings)},
               {Arcade::tr("Open the Lab"),
                [&arcade] { emit arcade.labWanted(); },
                {},
                shortcut(arcade, "F2")},
               {Arcade::tr("Lessons"),
                [&arcade] { emit arcade.lessonsWanted(); },
                {},
                shortcut(arcade, "F3")},
               {Arcade::tr("Experiments"),
                [&arcade] { emit arcade.experimentsWanted(); },
                {},
                shortcut(arcade, "F4")}}};
    if (abilities().quits) {
        menu.items.push_back({Arcade::tr("Quit"), [&arcade] { emit arcade.quitWanted(); }});
    }
    if (const std::optional<Game> own = arcade.ownGame ? arcade.ownGame() : std::nullopt) {
        menu.items.insert(menu.items.begin(),
                          {Arcade::tr("Your own code"), [&arcade, own] { arcade.start(*own); },
                           Arcade::tr("The Lab's scene, with your scripts as they are now.")});
    }
    return menu;
}

Menu ladderMenu(Arcade& arcade) {
    const int rungs = static_cast<int>(ladder().size());
    const int climbed = rungsClimbed();
    Menu menu{Arcade::tr("The ladder"),
              {climbed == rungs ? Arcade::tr("You have beaten them all. Can you beat your scores?")
                                : Arcade::tr("Beat a rival to meet the next.")},
              {},
              goTo(arcade, Screen::Title)};
    menu.first = std::min(climbed, rungs - 1);
    for (int rung = 0; rung < rungs; ++rung) {
        const Rival& rival = ladder()[rung];
        const QString label = QString("%1. %2").arg(rung + 1).arg(tq(rival.name));
        MenuItem& item = menu.items.emplace_back(
            rung <= climbed ? gameItem(arcade, ladderGame(rung), label) : MenuItem{label});
        if (rung <= climbed) {
            item.description = tq(rival.style);
        }
        if (rung < climbed) {
            item.value = item.value.isEmpty() ? Arcade::tr("beaten")
                                              : Arcade::tr("beaten, %1").arg(item.value);
        }
    }
    menu.items.push_back({Arcade::tr("Back"), menu.back});
    return menu;
}

Menu partyMenu(Arcade& arcade) {
    const Game game = partyGame(2 + arcade.preferences().extraPlayers);
    MenuItem start = gameItem(arcade, game, Arcade::tr("Start"));
    start.description.clear();
    const auto back = goTo(arcade, Screen::Title);
    Menu menu{
        Arcade::tr("Party"),
        {Arcade::tr("Two teams: left and top, against right and bottom.")},
        {start,
         optionItem(arcade, Arcade::tr("Players"), &Preferences::extraPlayers, {"2", "3", "4"}),
         {Arcade::tr("Back"), back}},
        back};
    if (hasChosenRival(game)) {
        menu.items.insert(menu.items.end() - 1, rivalLevelItem(arcade));
    }
    menu.lines << (hasChosenRival(game) ? Arcade::tr("The computer takes the empty seats.")
                                        : Arcade::tr("Every seat is taken."));
    return menu;
}

Menu breakoutMenu(Arcade& arcade) {
    const int choices = stagesCleared(Series::Breakout) + 1;
    const int level = arcade.breakoutLevel % choices;
    const Game game = breakoutGame(level);
    const auto adjust = [&arcade, level, choices](int direction) {
        arcade.breakoutLevel = (level + direction + choices) % choices;
        emit arcade.changed();
    };
    const auto back = goTo(arcade, Screen::Title);
    return {Arcade::tr("Breakout"),
            {Arcade::tr("Each level that you clear gives you one more ball.")},
            {gameItem(arcade, game, Arcade::tr("Start")),
             {Arcade::tr("Level"), {}, tq(game.scenario.title), QString::number(level + 1), adjust},
             {Arcade::tr("Back"), back}},
            back};
}

Menu variantsMenu(Arcade& arcade) {
    Menu menu{Arcade::tr("More games"),
              {},
              {gameItem(arcade, presetGame("classic")), rivalLevelItem(arcade),
               gameItem(arcade, presetGame("racquetball"))},
              goTo(arcade, Screen::Title)};
    for (const std::string& id : variantIds()) {
        menu.items.push_back(gameItem(arcade, presetGame(id)));
    }
    menu.items.push_back(optionItem(
        arcade, Arcade::tr("The original's bugs"), &Preferences::originalBugs,
        {Arcade::tr("Off"), Arcade::tr("On")},
        Arcade::tr("Use each game's own flawed collision method instead of the exact one.")));
    menu.items.push_back({Arcade::tr("Back"), menu.back});
    return menu;
}

} // namespace ponglab
