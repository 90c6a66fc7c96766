// Turns held keys and the pointer into paddle inputs.
#pragma once

#include "core/model/state.h"

#include <QObject>
#include <QSet>

class QKeyEvent;

namespace ponglab {

class Session;

// For each of two players: up, down, left, right.
using KeyBindings = std::array<std::array<int, 4>, 2>;

inline constexpr KeyBindings usualKeys{{{Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D},
                                        {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}}};

// The first player has the left or top paddle, the second the right or bottom one. Where only one
// paddle can be steered, both sets of keys steer it.
class Steering : public QObject {
    Q_OBJECT

public:
    enum class Reach : std::uint8_t { AnyPaddle, PlayersOnly };

    // It hears the keys of the whole window while `view` is visible.
    Steering(Session& session, QWidget* view, Reach reach);

    KeyBindings keys = usualKeys;
    bool enabled = true;

    int paddleFor(int player, Axis along) const;

    // A click takes over the nearest paddle. A mere move steers one that a player already has.
    void pointAt(Vec2 place, bool clicked);

    void releaseKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hear(const QKeyEvent& event);
    void sendMove(int paddle, Axis along);

    Session& session_;
    QWidget* view_;
    Reach reach_;
    QSet<int> held_;
    int mousePaddle_ = nobody;
};

} // namespace ponglab
