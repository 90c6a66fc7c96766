// Turns held keys and the pointer into paddle inputs.
#pragma once

#include "core/model/state.h"
#include "widgets/look/key_router.h"

#include <QSet>

namespace ponglab {

class Session;

// For each of two players: up, down, left, right.
using KeyBindings = std::array<std::array<int, 4>, 2>;

inline constexpr KeyBindings usualKeys{{{Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D},
                                        {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}}};

// The first player has the left or top paddle, the second the right or bottom one. Where only one
// paddle can be steered, both sets of keys steer it.
class Steering : public GameKeyListener {
    Q_OBJECT

public:
    enum class Reach : std::uint8_t { AnyPaddle, PlayersOnly };

    Steering(Session& session, QWidget* view, Reach reach);

    KeyBindings keys = usualKeys;
    bool enabled = true;

    int paddleFor(int player, Axis along) const;

    // A click takes over the nearest paddle. A mere move steers one that a player already has.
    void pointAt(Vec2 place, bool clicked);

    bool keyPressed(const QKeyEvent& event) override;
    bool keyReleased(const QKeyEvent& event) override;
    void releaseKeys() override;

private:
    // False if the key is bound to nothing.
    bool setHeld(int key, bool held);
    void sendMove(int paddle, Axis along);

    Session& session_;
    Reach reach_;
    QSet<int> held_;
    int mousePaddle_ = nobody;
};

} // namespace ponglab
