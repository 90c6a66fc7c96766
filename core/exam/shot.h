// One shot in someone's game, and how it is aimed.
#pragma once

#include "core/exam/brick_meeting.h"
#include "core/model/random.h"

namespace ponglab::probe {

class Dice {
public:
    Dice(std::uint32_t seed, int purpose) : stream_{seed, Purpose::ServeAngle, purpose} {}

    double between(double low, double high) { return draw(stream_, draws_++, low, high); }
    int below(std::size_t count) {
        return static_cast<int>(between(0, static_cast<double>(count)));
    }
    double sign() { return below(2) == 0 ? -1 : 1; }

private:
    Stream stream_;
    std::uint64_t draws_ = 0;
};

struct Shot {
    std::string_view family; // one of `check`'s
    ColliderId target;
    int course = 0;
    Vec2 start;
    std::optional<double> paddleAt;
    bool holdsPaddle = false; // against its AI
    std::string key;          // goes down at `keyFrame`
    int keyFrame = 0;
    int longFrame = nobody;
    int arrival = 0; // the frame
    int frames = 0;  // at most: it also ends when the ball leaves the fence
    Box fence;
    std::string score; // a variable that counts the goals behind its target; it is watched last
    std::uint32_t seed = 0;  // for the game's own chance
    Side toward = Side::Top; // where the ball heads, across its target
};

// Where the ball is to be at some instant, if nothing turns it before.
struct Aim {
    ColliderId target;
    double depth = 0;         // behind the line of the wall or the face
    double offset = 0;        // from the paddle's center, along it
    std::optional<Side> nook; // a wall that it meets at about the same time
    const KeyTravel* key = nullptr;
    // Otherwise the ball keeps to the places that its own steps take it to.
    std::optional<double> phase;
};

// Nothing, if this course has no room for it.
std::optional<Shot> shotFor(const Pitch& pitch, const Course& course, const Aim& aim, Dice& dice);

struct BrickAim {
    std::optional<BrickPart> part; // or else any that turns the ball back toward the paddle
    std::optional<double> phase;
};

// Its target is an index of the course's bricks.
std::optional<Shot> shotAtBrick(const Pitch& pitch, const Course& course, const BrickAim& aim,
                                Dice& dice);

// The same shot, from farther back and for longer, as far as the court allows.
Shot lengthened(const Pitch& pitch, const Course& course, Shot shot);

// Gives the take a fence, in the Lab's coordinates.
Take& fenced(Take& take, const Rig& rig, Box fence);

// `prelude` comes once the ball is in place. It watches the rig's numbers and then `more`.
Take takeOf(const Pitch& pitch, const Course& course, const Shot& shot, const Paths& more = {},
            const Take& prelude = Take());

// "The ball starts at (750, 240) and steps (5, −5) a frame. …"
std::string describe(const Pitch& pitch, const Course& course, const Shot& shot);

} // namespace ponglab::probe
