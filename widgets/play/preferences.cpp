#include "widgets/play/preferences.h"

#include "widgets/session/store.h"

#include <QKeySequence>

namespace ponglab {
namespace {

struct Entry {
    QString key;
    int* value;
    int most;
};

std::vector<Entry> entriesOf(Preferences& chosen) {
    constexpr int lastColor = static_cast<int>(paletteColors.size()) - 1;
    std::vector<Entry> entries{
        {"level", &chosen.level, static_cast<int>(Level::Expert)},
        {"original_bugs", &chosen.originalBugs, 1},
        {"reduced_motion", &chosen.reducedMotion, 1},
        {"volume/effects", &chosen.effectsVolume, fullVolume},
        {"volume/music", &chosen.musicVolume, fullVolume},
        {"color/first", &chosen.firstColor, lastColor},
        {"color/second", &chosen.secondColor, lastColor},
        {"color/ball", &chosen.ballColor, lastColor},
        {"match_length", &chosen.matchLength, static_cast<int>(matchLengths.size()) - 1},
        {"extra_players", &chosen.extraPlayers, maxPaddles - 2},
    };
    const QStringList directions{"up", "down", "left", "right"};
    for (int player = 0; player < maxPaddles; ++player) {
        for (int direction = firstKeyOf(player); direction < directions.size(); ++direction) {
            entries.push_back({QString("places/%1_%2").arg(player + 1).arg(directions[direction]),
                               &chosen.keys[player][direction], Qt::Key_unknown - 1});
        }
    }
    return entries;
}

} // namespace

Preferences loadPreferences() {
    Preferences chosen;
    const Store store = Store::forSettings();
    for (const Entry& entry : entriesOf(chosen)) {
        // Format 1 stored a character. It stays one, since the layout that gave it is not known.
        const int usual = *entry.value;
        if (entry.key.startsWith("places/")) {
            const int key =
                store.read("keys/" + entry.key.section('/', 1), 0, entry.most).value_or(usual);
            *entry.value = key == usual || key >= Qt::Key_Escape ? key : key | byCharacter;
        }
        *entry.value = store.read(entry.key, 0, entry.most).value_or(*entry.value);
    }
    return chosen;
}

bool savePreferences(Preferences before, Preferences after) {
    const std::vector<Entry> old = entriesOf(before);
    const std::vector<Entry> present = entriesOf(after);
    bool saved = true;
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (*old[index].value != *present[index].value) {
            saved = Store::forSettings().write(present[index].key, *present[index].value) && saved;
        }
    }
    return saved;
}

bool isReserved(int key) {
    constexpr std::array reserved{Qt::Key_Escape,  Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter,
                                  Qt::Key_Tab,     Qt::Key_P,     Qt::Key_M,      Qt::Key_Y,
                                  Qt::Key_Control, Qt::Key_Alt,   Qt::Key_Meta,   Qt::Key_Shift,
                                  Qt::Key_unknown};
    return key <= 0 || (Qt::Key_F1 <= key && key <= Qt::Key_F12) ||
           std::ranges::count(reserved, key) > 0;
}

void bindKey(KeyBindings& keys, int player, int direction, int place) {
    const int freed = keys[player][direction];
    for (auto& row : keys) {
        std::ranges::replace_if(
            row, [&](int binding) { return binding != 0 && keyName(binding) == keyName(place); },
            freed);
    }
    keys[player][direction] = place;
}

} // namespace ponglab
