// One call of a script's function, as plain values: all that it can read, and all that it can
// change.
#pragma once

#include "core/model/random.h"
#include "core/script/standing.h"

namespace ponglab::script {

inline constexpr double farthestPlace = 1e9; // that a saved moment can hold

enum class Function : std::uint8_t { TopLevel, Update, Bounce, Steer, Collide };

constexpr const char* nameOf(Function function) {
    return std::array{"the top of the script", "update", "bounce", "steer",
                      "collide"}[static_cast<int>(function)];
}

struct PaddleArgument {
    Box box;
    Vec2 velocity;
    Side side = Side::Left;
    double speed = 0;
    MemoryTable memory;
};

// The second ball of `collide`.
struct OtherBall {
    int ball = 0;
    BallSettings body;
    Vec2 position;
    Vec2 velocity;
    double time = 0;
    MemoryTable memory;
    double spin = 0;
};

struct Call {
    Function function = Function::TopLevel;
    const SliderValues* sliders = nullptr;
    Court court;
    Vec2 gravity;
    double restitution = 1;
    double curve = 0;
    Ref<Standing> obstacles;
    double dt = 0;

    int ball = 0;
    BallSettings body;
    Vec2 position;
    Vec2 velocity;
    double spin = 0;
    double ballTime = 0;
    MemoryTable ballMemory;
    OtherBall other;

    std::array<PaddleArgument, maxPaddles> paddles;
    int paddleCount = 0;
    int ownPaddle = nobody; // of `bounce` and `steer`
    Vec2 normal;
    bool mustLeave = false; // `bounce` may not leave the ball heading into the paddle

    Stream stream{};
    std::uint32_t draws = 0;

    double steering = 0;     // what `steer` returned
    int work = 0;            // thousands of instructions
    std::vector<int> struck; // a place in `obstacles` for each hit()
};

// Whether it holds nothing that a Pong does not.
inline bool isPlainCall(const Call& call) {
    return call.function != Function::Collide && call.gravity == Vec2{} && call.restitution == 1 &&
           !call.obstacles && call.body.mass == 1 && call.curve == 0 && call.spin == 0;
}

} // namespace ponglab::script
