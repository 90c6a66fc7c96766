// How a game's own numbers are to be understood. The Lab's own are the defaults.
#pragma once

#include "core/model/parameters.h"

namespace ponglab {

// Which point of a ball or paddle a game calls its position. The corner has the least x and y.
enum class Anchor : std::uint8_t { Center, Corner };

// From a position to the center of the thing, in the game's own numbers.
constexpr Vec2 toCenter(Anchor anchor, Vec2 size) {
    return anchor == Anchor::Corner ? size / 2 : Vec2{};
}

struct Conventions {
    Vec2 low; // the court's corners
    Vec2 high{800, 600};
    std::array<bool, 4> walls{false, false, true, true}; // by indexOf(side), as seen on screen
    bool yUp = false;
    BallShape shape = BallShape::Circle;
    double ballSize = 16;
    Vec2 paddleSize{16, 96};
    Anchor ballAnchor = Anchor::Center;
    Anchor paddleAnchor = Anchor::Center;
    bool perTick = false; // its velocities are in px a tick
    double tickRate = 60;

    // It works both ways.
    Vec2 flipped(Vec2 direction) const {
        return {direction.x, yUp ? 0 - direction.y : direction.y};
    }

    Vec2 inLab(Vec2 point) const { return flipped(point - origin()); }
    Vec2 inGame(Vec2 point) const { return flipped(point) + origin(); }

    Vec2 toBallCenter() const { return toCenter(ballAnchor, {ballSize, ballSize}); }
    // What the game would print for a ball with this center.
    Vec2 ballInGame(Vec2 center) const { return inGame(center) - toBallCenter(); }

private:
    Vec2 origin() const { return {low.x, yUp ? high.y : low.y}; }
};

} // namespace ponglab
