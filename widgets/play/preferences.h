// The player's choices.
#pragma once

#include "widgets/session/steering.h"

#include <QColor>

namespace ponglab {

struct NamedColor {
    const char* name;
    QColor color;
};

// Stored by position, so new ones go at the end. All are bright against the court.
inline constexpr std::array<NamedColor, 7> paletteColors{{
    {"White", {0xf4, 0xf6, 0xfa}},
    {"Blue", {0x56, 0xb4, 0xe9}},
    {"Orange", {0xff, 0xa0, 0x40}},
    {"Green", {0x2f, 0xcf, 0xa0}},
    {"Yellow", {0xf0, 0xe4, 0x42}},
    {"Pink", {0xe3, 0x8f, 0xc4}},
    {"Violet", {0xb0, 0x9c, 0xff}},
}};

inline constexpr int fullVolume = 10;

// The points that end a match, stored by position. 0 leaves it to each game.
inline constexpr std::array matchLengths{0, 3, 5, 7, 11, 21};

// All whole numbers, so that one loop reads and writes them.
struct Preferences {
    int level = static_cast<int>(Level::Medium);
    int originalBugs = 0;
    int reducedMotion = 0;
    int effectsVolume = 8;
    int musicVolume = 4;
    int firstColor = 1;
    int secondColor = 2;
    int ballColor = 0;
    int matchLength = 0;
    int extraPlayers = 0; // in a party, beyond two
    KeyBindings keys = usualKeys;
};

// The third and the fourth player have only left and right.
constexpr int firstKeyOf(int player) {
    return player < 2 ? 0 : 2;
}

Preferences loadPreferences();

// Writes only what differs, so that a second running copy keeps its own changes. False on failure.
bool savePreferences(Preferences before, Preferences after);

// Gives an action a key. An action that already had that key gets the one that this frees.
void bindKey(KeyBindings& keys, int player, int direction, int place);

// Whether the game needs a Qt::Key for something else.
bool isReserved(int key);

} // namespace ponglab
