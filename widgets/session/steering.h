// Turns held keys and the pointer into paddle inputs.
#pragma once

#include "core/model/state.h"
#include "widgets/look/key_router.h"

#include <QHash>

namespace ponglab {

class Session;

// For each player: up, down, left, right. Each is a key's place on the keyboard, or 0. The third
// and the fourth play only where so many have a paddle.
using KeyBindings = std::array<std::array<int, 4>, maxPaddles>;

inline constexpr KeyBindings usualKeys{{{Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D},
                                        {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right},
                                        {0, 0, Qt::Key_V, Qt::Key_B},
                                        {0, 0, Qt::Key_K, Qt::Key_L}}};

// Marks a binding that goes by its character instead, as format 1 settings have them.
inline constexpr int byCharacter = 0x80'0000;

bool matches(int binding, const QKeyEvent& event);
QString keyName(int binding);
// "W / S"
QString keysOf(const KeyBindings& keys, int player, Axis along);

// The paddles that people have, in the order left, right, top, bottom.
std::vector<int> seatsOf(const Parameters& parameters);

// The first player has the left or top paddle, the second the right or bottom one. Where only one
// paddle can be steered, both sets of keys steer it. The keys that would move a paddle across its
// lane are its button.
class Steering : public GameKeyListener {
    Q_OBJECT

public:
    enum class Steerable : std::uint8_t { AnyPaddle, PlayersOnly };

    Steering(Session& session, QWidget* view, Steerable steerable);

    KeyBindings keys = usualKeys;
    bool enabled = true;

    int paddleFor(int player, Axis along) const;

    // A click takes over the nearest paddle, and from then on is its button. A mere move steers
    // that paddle, or a lone player's.
    void pointAt(Vec2 place, bool clicked);

    bool claims(const QKeyEvent& event) const override;
    bool keyPressed(const QKeyEvent& event) override;
    bool keyReleased(const QKeyEvent& event) override;
    void releaseKeys() override;

private:
    // A player, and an index among that player's keys.
    using Action = std::pair<int, int>;

    bool isParty() const;
    int nearestPaddle(Vec2 place) const;
    std::optional<Action> actionOf(const QKeyEvent& event) const;
    void sendMove(Action changed);

    Session& session_;
    Steerable steerable_;
    QHash<int, Action> held_; // by place, which a change of layout leaves alone
    int mousePaddle_ = nobody;
};

} // namespace ponglab
