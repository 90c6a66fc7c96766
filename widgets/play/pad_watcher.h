// Turns the gamepads' state into what a game and its menus need: seats, sticks and presses.
#pragma once

#include "widgets/platform/gamepads.h"

#include <QObject>

#include <optional>

namespace ponglab {

enum class PadPress : std::uint8_t { Up, Down, Left, Right, Action, Back, Start };

inline constexpr int padPollInterval = 8; // ms

class PadWatcher : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // A pad takes the first free seat, and keeps it until it is unplugged.
    void follow(const std::vector<Gamepad>& pads);

    // Tells of each stick that is not at rest, as if it had just moved.
    void repeatSticks();

signals:
    // Each part is from −1 to 1, with the slack about the middle taken out.
    void moved(int seat, ponglab::Vec2 stick);
    // A stick that is pushed far counts as a press too, which repeats while it is held.
    void pressed(int seat, ponglab::PadPress press);
    void plugged();
    void unplugged(int seat);

private:
    struct Seat {
        Gamepad pad;
        Vec2 stick;
        std::optional<PadPress> leaning;
        int pollsLeaning = 0;
    };

    void followSeat(int index, const Gamepad& pad);

    std::vector<std::optional<Seat>> seats_;
};

} // namespace ponglab
