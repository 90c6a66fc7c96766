#include "widgets/play/menu_items.h"

#include "widgets/look/theme.h"

namespace ponglab {

std::function<void()> goTo(Arcade& arcade, Screen screen) {
    return [&arcade, screen] { arcade.show(screen); };
}

MenuItem gameItem(Arcade& arcade, const Game& game, const QString& label) {
    return {label.isEmpty() ? tq(game.scenario.title) : label,
            [&arcade, game] { arcade.start(game); }, tq(game.scenario.description),
            highScoreText(game, arcade.preferences())};
}

MenuItem optionItem(Arcade& arcade, const QString& label, int Preferences::* option,
                    const QStringList& values, const QString& description, Ends ends) {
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

QString shortcut(const Arcade& arcade, const char* key) {
    return arcade.hands() == Hands::Keys ? key : "";
}

} // namespace ponglab
