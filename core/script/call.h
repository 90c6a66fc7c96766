// One call of a script's function, as plain values: all that it can read, and all that it can
// change.
#pragma once

#include "core/model/random.h"
#include "core/model/trace.h"

namespace ponglab::script {

inline constexpr double farthestPlace = 1e9; // that a saved moment can hold

enum class Function : std::uint8_t { TopLevel, Update, Bounce, Steer };

constexpr const char* nameOf(Function function) {
    return std::array{"the top of the script", "update", "bounce",
                      "steer"}[static_cast<int>(function)];
}

struct PaddleArgument {
    Box box;
    Vec2 velocity;
    Side side = Side::Left;
    double speed = 0;
    MemoryTable memory;
};

struct Call {
    Function function = Function::TopLevel;
    const SliderValues* sliders = nullptr;
    Court court;
    double dt = 0;

    int ball = 0;
    BallSettings body;
    Vec2 position;
    Vec2 velocity;
    double ballTime = 0;
    MemoryTable ballMemory;

    std::array<PaddleArgument, maxPaddles> paddles;
    int paddleCount = 0;
    int ownPaddle = nobody; // of `bounce` and `steer`
    Vec2 normal;
    bool mustLeave = false; // `bounce` may not leave the ball heading into the paddle

    Stream stream{};
    std::uint32_t draws = 0;

    double steering = 0; // what `steer` returned
    int work = 0;        // thousands of instructions
};

} // namespace ponglab::script
