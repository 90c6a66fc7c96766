// What each of Play's menus says and does.
#pragma once

#include "widgets/play/menu_items.h"

namespace ponglab {

// Nothing while the match is being played.
std::optional<Menu> menuOf(Arcade& arcade);

// game_screens.cpp
Menu titleMenu(Arcade& arcade);
Menu ladderMenu(Arcade& arcade);
Menu partyMenu(Arcade& arcade);
Menu breakoutMenu(Arcade& arcade);
Menu variantsMenu(Arcade& arcade);

// settings_screens.cpp
Menu settingsMenu(Arcade& arcade);
Menu keysMenu(Arcade& arcade);
Menu pressAKeyMenu(Arcade& arcade);
Menu confirmMenu(Arcade& arcade);

// match_screens.cpp
Menu pauseMenu(Arcade& arcade);
Menu gameOverMenu(Arcade& arcade);

} // namespace ponglab
