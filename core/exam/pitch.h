// A game's court, as its own bounces have shown it, and the ways in which its ball can fly.
#pragma once

#include "core/discovery/pictures.h"
#include "core/judge/log_view.h"

namespace ponglab::probe {

// The gaps from the ball's edge at which a surface has turned it. They are negative inside.
struct TurnGaps {
    double shallowest = 0;
    double deepest = 0;
};

// What becomes of a ball that has got past a paddle.
struct GoalLine {
    double depth = 0;  // behind the face, at which it was last in play
    std::string score; // the variable that counts it, if there is one
    bool endsGame = false;
};

enum class SideRole : std::uint8_t { Unknown, Wall, Goal };

struct Pitch {
    explicit Pitch(Rig found) : rig(std::move(found)), court{rig.court / 2, rig.court / 2} {}

    Rig rig;
    Box court; // up to the walls, which may stand inside the window
    std::array<SideRole, 4> roles{};
    std::array<std::optional<TurnGaps>, sidesAndPaddles> lines;
    std::array<std::optional<GoalLine>, 4> goals; // by side
    double frameSeconds = 1.0 / 60;
    bool movesByTime = false; // then frames of other lengths put the ball anywhere along its path

    // Only if it has bricks.
    Bricks bricks;                     // at the opening
    Picture usual;                     // all that is drawn then
    std::optional<TurnGaps> brickLine; // at their faces
    int brickDelay = 0;                // frames from when a brick is seen to go to the ball's turn

    Side sideOf(ColliderId id) const {
        return id.isPaddle() ? rig.paddles[id.paddle()].side : allSides[id.index];
    }
    // The paddle that guards a side, or else the side itself.
    ColliderId firstAt(Side side) const;
    std::string nameOf(ColliderId id) const;

    double radiusOn(Side side) const { return rig.ballHalf[acrossAxis(side)]; }
    // To a wall, or to the line of a paddle's face.
    double gapTo(ColliderId id, Vec2 ball) const;
    PaddleGaps gapsTo(int paddle, double place, Vec2 ball) const;
    double depthIn(int paddle, double place, Vec2 ball) const;
    // A turn this far from a surface may be the game's own line for it.
    double widestHabit() const {
        return std::max(3 * rig.ballHalf.x, 0.06 * std::max(rig.court.x, rig.court.y));
    }

    // A turn that is always this far from a surface is seen to be.
    double visibleReach(Side side) const {
        return std::max(0.9 * radiusOn(side), 3.6 * rig.pixel());
    }

    // Where the ball's center meets no wall or paddle. A side that has not been surveyed may be
    // anywhere.
    double roomToward(Side side) const;
    // But not among the bricks.
    Box roomAmongBricks() const;
    // The middle of the court, or else the place that is farthest from bricks and paddles.
    Vec2 openPlace() const;
    // The gap that is left between two bricks, across their faces or along them.
    double brickSpacing() const;

    // For a recording, whose court is this one.
    Conventions conventions() const;
};

// The ball in plain flight, at a moment that the game itself has come to. Shots move the ball along
// by whole steps and leave all else alone, so play can reach each of them.
struct Course {
    Slot slot = 0;
    Values variables;
    Vec2 position;
    Vec2 step;
    double pace = 1;        // frames for each step
    int hits = 0;           // since the serve
    bool isHurried = false; // its speed-up was skipped ahead, and was seen to go on from there

    Bricks bricks;
    bool isSettled = false;       // none of them has been hit of late, and may be fading
    bool isPaddleInDoubt = false; // it has changed its size, or a power-up may reach it

    bool isWhole() const;
    // To which whole steps on each axis take the ball.
    Vec2 placeNear(Vec2 wanted) const;
    double stepToward(Side side) const { return dot(step, outward(side)); }
};

struct Row {
    Vec2 ball;
    std::array<double, maxPaddles> paddles{};
    double seconds = 0;
    double last = 0;              // of the watched numbers
    std::optional<Bricks> bricks; // if the frame was drawn
};

using Rows = std::vector<Row>;

// Up to the first frame that lacks a number. The footage must watch `Rig::watched` first.
Rows rowsOf(const Footage& footage, const Rig& rig);

// Whether the ball and the paddle are drawn where their variables say, in most frames. If not, no
// verdict may rest on those variables.
bool isDrawnAsRead(const Footage& footage, const Rig& rig, int paddle, int frames);

// The shapes in the last picture that the opening did not have, but for sparks: power-ups, perhaps.
Bricks dropsIn(const Pitch& pitch, const Footage& footage);

// Whether the last picture has the paddles as the opening had them, and no drop is near one.
bool arePaddlesAsUsual(const Pitch& pitch, const Footage& footage);

// With no slot or variables. Nothing, unless the last few steps are alike.
std::optional<Course> courseAtEnd(std::span<const Row> rows);

} // namespace ponglab::probe
