// Where a straight flight meets some bricks, and what may fairly come of that.
#pragma once

#include "core/exam/pitch.h"

namespace ponglab::probe {

// A brick's faces are toward the paddle and away from it. A seam is between two in a row.
enum class BrickPart : std::uint8_t { Face, Flank, Corner, Seam };

// By part.
inline constexpr std::array<std::string_view, 4> brickFamilies{"bricks", "brick-sides",
                                                               "brick-corners", "seams"};

// The steps between which a point is in a box, and the axis on which it gets in.
struct Passage {
    double entry = 0;
    double exit = 0;
    Axis axis = Axis::X;
};

std::optional<Passage> passageThrough(Box box, Vec2 start, Vec2 step);

// Whether a box of this half size can go so many steps and touch no brick.
bool isClearOf(const Bricks& bricks, Vec2 half, Vec2 start, Vec2 step, double steps);

// To the ball's box, and negative inside.
double gapToBrick(const Pitch& pitch, Box brick, Vec2 ball);
// The index of the one with the least gap. There must be one.
int nearestBrick(const Pitch& pitch, const Bricks& bricks, Vec2 ball);

// The ball's half size, and all the room that the game may need to see that it hits no brick.
Vec2 berthOf(const Pitch& pitch, Vec2 step);

struct BrickMeeting {
    int brick = 0;            // the first that is touched
    double steps = 0;         // until then
    Side side = Side::Bottom; // of that brick
    double lastStep = 0;      // by which the game, as its habit is, has seen the hit
    std::vector<int> touched; // by then
    // Those that the ball may fairly bounce off. Near a corner there are two.
    std::vector<Side> sides;
    BrickPart part = BrickPart::Face;
    bool isCrowded = false; // a fair bounce may lead straight to another
};

// `turnStep` is when the ball was seen to turn, if that was later than the game's habit.
std::optional<BrickMeeting> meetingOf(const Pitch& pitch, const Bricks& bricks, Vec2 start,
                                      Vec2 step, double turnStep = 0);

} // namespace ponglab::probe
