#include "widgets/play/screens.h"

namespace ponglab {
namespace {

std::optional<Menu> plainMenuOf(Arcade& arcade) {
    switch (arcade.screen()) {
    case Screen::Title: return titleMenu(arcade);
    case Screen::Ladder: return ladderMenu(arcade);
    case Screen::Party: return partyMenu(arcade);
    case Screen::Breakout: return breakoutMenu(arcade);
    case Screen::Variants: return variantsMenu(arcade);
    case Screen::Settings: return settingsMenu(arcade);
    case Screen::Keys: return keysMenu(arcade);
    case Screen::PressAKey: return pressAKeyMenu(arcade);
    case Screen::ConfirmReset: return confirmMenu(arcade);
    case Screen::Paused: return pauseMenu(arcade);
    case Screen::GameOver: return gameOverMenu(arcade);
    case Screen::Resuming:
    case Screen::Match: break;
    }
    return std::nullopt;
}

QString footerOf(const Menu& menu, Hands hands) {
    const auto said = [&](const QStringList& ways) { return ways[static_cast<int>(hands)]; };
    QStringList hints;
    if (!menu.items.empty()) {
        hints << said({Arcade::tr("↑ ↓ or the mouse to pick   ·   Enter to choose"),
                       Arcade::tr("The stick to pick   ·   A to choose"),
                       Arcade::tr("Tap a row to choose it")});
    }
    if (menu.back && (hands != Hands::Touch || menu.items.empty())) {
        hints << said({Arcade::tr("Esc to go back"), Arcade::tr("B to go back"),
                       Arcade::tr("Tap to go back")});
    }
    return hints.join("   ·   ");
}

} // namespace

std::optional<Menu> menuOf(Arcade& arcade) {
    std::optional<Menu> menu = plainMenuOf(arcade);
    if (menu) {
        menu->footer = footerOf(*menu, arcade.hands());
        menu->isForFingers = arcade.hands() == Hands::Touch;
    }
    if (menu && !arcade.notice.isEmpty()) {
        menu->lines << arcade.notice;
    }
    return menu;
}

} // namespace ponglab
