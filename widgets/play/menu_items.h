// The rows that several of Play's menus have.
#pragma once

#include "widgets/play/arcade.h"
#include "widgets/play/menu.h"

namespace ponglab {

std::function<void()> goTo(Arcade& arcade, Screen screen);

// With no label, it has the game's title.
MenuItem gameItem(Arcade& arcade, const Game& game, const QString& label = {});

enum class Ends : std::uint8_t { Wrap, Stop };

MenuItem optionItem(Arcade& arcade, const QString& label, int Preferences::* option,
                    const QStringList& values, const QString& description = {},
                    Ends ends = Ends::Wrap);

// A key's name, to stand beside a row. Empty for hands that have no keys.
QString shortcut(const Arcade& arcade, const char* key);

} // namespace ponglab
