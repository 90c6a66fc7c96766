// Everything that evolves from tick to tick, AI memory and random counters included.
// Two equal states under equal parameters have equal futures.
#pragma once

#include "core/model/code_error.h"
#include "core/model/memory.h"
#include "core/model/parameters.h"

namespace ponglab {

using Tick = std::int64_t;

inline constexpr int nobody = -1; // in place of a ball's or paddle's index

using BallSet = std::uint64_t; // a bit for each ball

constexpr BallSet only(int ball) {
    return BallSet{1} << ball;
}
constexpr bool holds(BallSet set, int ball) {
    return (set & only(ball)) != 0;
}

// What the referee keeps of a ball's earlier ticks.
struct RefereeMemory {
    int turnedAt = 0;   // in the last tick: a set of ColliderId::bit()
    int sankInto = 0;   // likewise: those that it spent the last tick sinking into
    bool stood = false; // it did not move in the last tick

    // The paddle that the ball has met and is not yet done with.
    int paddle = nobody;
    Vec2 entryNormal; // where it first touched; zero if that was not seen
    bool bounced = false;

    // The same for an obstacle or another ball, each by its ColliderId::index.
    int turnedOff = nobody;
    int other = nobody;
    Vec2 otherNormal;
    bool otherBounced = false;

    // Under gravity.
    int sinking = 0;   // ticks in a row in which it has gone deeper into what should hold it up
    double gained = 0; // px of height that its flights and bounces have added
    int hops = 0;      // bounces since it began to gain

    bool operator==(const RefereeMemory&) const = default;
};

struct Ball {
    Vec2 position;
    Vec2 velocity;
    bool waiting = true;        // for its serve
    double clock = 0;           // seconds since the serve, or since the wait began
    int returns = 0;            // times that a paddle has sent it back since the serve
    int lastHitter = nobody;    // the last paddle that it touched, or that holds it to serve
    double boost = 1;           // the factor in its speed that the `angle` response put there
    double spin = 0;            // radians a second, from x toward y
    std::uint32_t draws = 0;    // random numbers used so far
    double hue = -1;            // 0 to 360; negative while it is plain
    std::optional<Side> leftBy; // the goal that ended its last rally
    MemoryTable memory;
    RefereeMemory referee;

    bool operator==(const Ball&) const = default;
};

// What a player asks of a paddle. It holds until the next one.
struct Input {
    double move = 0;               // −1 to 1: a share of its speed, along its axis
    std::optional<double> pointer; // or a coordinate to head for
    bool press = false;            // to smash or to serve; it counts for one tick

    bool operator==(const Input&) const = default;
};

// A ball that exists only in an AI's memory.
struct Ghost {
    Vec2 position;
    Vec2 velocity;

    bool operator==(const Ghost&) const = default;
};

// What has happened to an AI's ball since the AI last looked.
enum class LastEvent : std::uint8_t { None, FirstLook, Serve, OwnHit, OtherHit };

// What an AI keeps between ticks. Each controller uses the fields that it needs.
struct AiMemory {
    LastEvent lastEvent = LastEvent::FirstLook;
    int ball = 0; // the one that it attends to
    Ghost ghost;
    double offset = 0;    // how far beside its belief it aims
    double watched = 0;   // seconds since the ball turned toward it
    int wobble = 0;       // the direction of the present swing
    bool smashes = false; // at this shot
    std::uint32_t draws = 0;
    MemoryTable table; // a script's `memory`

    bool operator==(const AiMemory&) const = default;
};

struct Paddle {
    Vec2 position;
    Input input;
    AiMemory aiMemory;
    double swing = 0; // seconds until its last swing for a smash is over

    bool operator==(const Paddle&) const = default;
};

struct State {
    Tick tick = 0;
    double time = 0;
    std::array<int, 2> score{}; // left and top; right and bottom
    int goals = 0;
    std::uint32_t serves = 0;
    std::vector<Ball> balls;
    std::vector<Paddle> paddles;
    HitCounts obstacleHits;

    // Why the last tick failed. The next would fail alike, so it is not tried until an edit or an
    // input clears this.
    std::optional<CodeError> error;

    bool operator==(const State&) const = default;
};

constexpr int teamOf(Side side) {
    return isLowSide(side) ? 0 : 1;
}

} // namespace ponglab
