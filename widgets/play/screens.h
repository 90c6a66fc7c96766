// What each of Play's menus says and does.
#pragma once

#include "widgets/play/arcade.h"
#include "widgets/play/menu.h"

namespace ponglab {

// Nothing while the match is being played.
std::optional<Menu> menuOf(Arcade& arcade);

} // namespace ponglab
