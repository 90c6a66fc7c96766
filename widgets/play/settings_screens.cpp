// The menus of Play's settings.
#include "widgets/look/theme.h"
#include "widgets/play/screens.h"
#include "widgets/session/store.h"

namespace ponglab {
namespace {

MenuItem volumeItem(Arcade& arcade, const QString& label, int Preferences::* option) {
    QStringList values{Arcade::tr("Off")};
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

QString actionName(int player, int direction) {
    return Arcade::tr("Player %1: %2")
        .arg(player + 1)
        .arg(QStringList{Arcade::tr("up"), Arcade::tr("down"), Arcade::tr("left"),
                         Arcade::tr("right")}[direction]);
}

} // namespace

Menu settingsMenu(Arcade& arcade) {
    const auto back = goTo(arcade, arcade.showsMatch() ? Screen::Paused : Screen::Title);
    Menu menu{
        Arcade::tr("Settings"),
        {},
        {volumeItem(arcade, Arcade::tr("Effects"), &Preferences::effectsVolume),
         volumeItem(arcade, Arcade::tr("Music"), &Preferences::musicVolume),
         optionItem(arcade, Arcade::tr("Reduced motion"), &Preferences::reducedMotion,
                    {Arcade::tr("Off"), Arcade::tr("On")},
                    Arcade::tr("No trail, no flash or pause on a hit, and no glow at a goal.")),
         colorItem(arcade, Arcade::tr("Left paddle"), &Preferences::firstColor),
         colorItem(arcade, Arcade::tr("Right and floor paddle"), &Preferences::secondColor),
         colorItem(arcade, Arcade::tr("Ball"), &Preferences::ballColor),
         {Arcade::tr("Keys"), goTo(arcade, Screen::Keys)},
         {Arcade::tr("Full screen"),
          [&arcade] { emit arcade.fullScreenWanted(); },
          {},
          shortcut(arcade, "F11")},
         {Arcade::tr("Back"), back}},
        back};
    if (!arcade.showsMatch()) {
        menu.items.insert(menu.items.end() - 1,
                          {Arcade::tr("Reset high scores"), goTo(arcade, Screen::ConfirmReset)});
    }
    return menu;
}

Menu keysMenu(Arcade& arcade) {
    Menu menu{Arcade::tr("Keys"),
              {Arcade::tr("Alone, you can use either player's keys."),
               Arcade::tr("The two that do not move your paddle serve and smash.")},
              {},
              goTo(arcade, Screen::Settings)};
    for (int player = 0; player < maxPaddles; ++player) {
        for (int direction = firstKeyOf(player); direction < 4; ++direction) {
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
    menu.items.push_back({Arcade::tr("Use the usual keys"), restore});
    menu.items.push_back({Arcade::tr("Back"), menu.back});
    return menu;
}

Menu pressAKeyMenu(Arcade& arcade) {
    return {Arcade::tr("Press a key"),
            {actionName(arcade.rebinding.first, arcade.rebinding.second)},
            {},
            goTo(arcade, Screen::Keys)};
}

Menu confirmMenu(Arcade& arcade) {
    const auto erase = [&arcade] {
        const bool erased = Store::forScores().clear();
        arcade.show(Screen::Settings);
        arcade.notice = erased ? Arcade::tr("The high scores are reset.")
                               : Arcade::tr("The high scores' file could not be changed.");
        emit arcade.changed();
    };
    const auto back = goTo(arcade, Screen::Settings);
    return {Arcade::tr("Reset high scores?"),
            {Arcade::tr("This erases the best results of every game, for good,"),
             Arcade::tr("and your place on the ladder and in Breakout.")},
            {{Arcade::tr("Keep them"), back}, {Arcade::tr("Erase them"), erase}},
            back};
}

} // namespace ponglab
