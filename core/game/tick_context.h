// What every tick of a scene needs from its parameters, worked out once.
#pragma once

#include "core/collision/flight.h"
#include "core/model/scene.h"

namespace ponglab {

struct PaddleConstants {
    Axis along = Axis::Y;
    double speed = 0;
    double lowest = 0; // of its center, if it is to stay in the court
    double highest = 0;
};

struct TickContext {
    explicit TickContext(const Parameters& parameters);

    double tickLength;
    int ballCount;
    int paddleCount;
    bool methodsDiffer = false; // from paddle to paddle
    bool isPlain;               // see isPlainPong()
    bool matchCanEnd;
    bool ballsCoast; // in the open, a tick does nothing to a ball but move it by v Δt
    bool canFail;    // the scene has definitions of its own
    bool hasButton;

    std::array<PaddleConstants, maxPaddles> paddles;
    std::array<PaddleMove, maxPaddles> moves; // each tick fills these anew
    ObstacleHits hits;
};

inline void advanceClock(State& state, const TickContext& context) {
    state.time += context.tickLength;
    ++state.tick;
}

} // namespace ponglab
