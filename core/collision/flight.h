// One ball's passage through one tick: all that a collision method reads and writes.
#pragma once

#include "core/model/trace.h"

#include <span>

namespace ponglab {

// The hits that obstacles take. All flights of a tick share one, which the tick then adds to the
// state.
struct ObstacleHits {
    struct Hit {
        int obstacle = 0;
        int ball = 0;
    };

    std::span<const int> before; // the counts, as the tick found them
    std::vector<Hit> during;     // only on obstacles that can go
};

struct Flight {
    const Parameters& parameters;
    std::span<const PaddleMove> paddles;
    int index = 0;
    Ball& ball; // starts as the tick found it, and ends as the method leaves it
    Trace* trace = nullptr;
    double duration = parameters.tickLength();

    const Method* method = parameters.collision.method.get();
    const Patches* patches = &parameters.collision.patches;
    const BallSettings& body = parameters.balls[index];
    double radius = body.radius;
    bool inTheOpen = false;      // it is known that the ball can touch nothing in this tick
    bool paddlesCanYield = true; // false when their moves have already happened

    // A script may read and change the paddles' memory. It works on a copy, which is empty until
    // then, so that a trial flight leaves no mark.
    std::span<const Paddle> paddleStates;
    std::vector<MemoryTable> paddleMemories;
    int scriptWork = 0; // thousands of instructions

    ObstacleHits* hits = nullptr; // null: every obstacle stands, and none wears out

    double flown = 0;       // seconds of the tick that are spent
    int touched = 0;        // a set of ColliderId::bit()
    int pushes = 0;         // bounces in which a moving paddle added speed
    bool deflected = false; // by an obstacle or another ball
    int pinchedBy = nobody; // a paddle that ought to have yielded

    Collider paddleCollider(int paddle) const { return colliderAt(parameters, paddleId(paddle)); }
    Side sideOf(const Contact& contact) const {
        return ponglab::sideOf(parameters, contact.collider);
    }

    // Whether an obstacle is still there, after the hits so far.
    bool stands(int obstacle) const;
    void strike(int obstacle) const;

    // Puts the ball somewhere at a time within the tick.
    void moveTo(Vec2 position, double time, Vec2 acceleration = {}) {
        ball.position = position;
        flown = time;
        if (trace != nullptr) {
            trace->balls[index].path.push_back({time, position, acceleration});
        }
    }

    // Starts a step of the worked math, or returns null when nobody is reading.
    Step* note(Where where, Stage stage, std::string_view title,
               std::optional<ColliderId> collider = {}) const {
        return wantsSteps(trace) ? appendStep(*trace, where, stage, title, index, collider)
                                 : nullptr;
    }
};

// The same flight under the exact method, for a copy of the ball and with nothing written down.
// It needs its own copy of the hits too, if there are obstacles.
Flight trialOf(const Flight& flight, Ball& copy, ObstacleHits* hits = nullptr);

// Hands on what a script has left in the paddles' memory.
void keepPaddleMemories(Flight& flown, std::span<Paddle> paddles);

// Chooses the method that owns this ball's tick, and its patches. Where paddles have different
// methods, it is that of the paddle which the ball truly meets first, or else of the nearest.
void chooseMethod(Flight& flight);

// Runs the chosen method for the whole tick.
void fly(Flight& flight);

// The same for several flights that have one method.
void flyTogether(std::span<Flight> flights);

// The goal that the ball has wholly crossed, if any.
std::optional<Side> goalCrossed(const Court& court, Vec2 position, double radius);

} // namespace ponglab
