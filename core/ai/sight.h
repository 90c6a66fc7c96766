// What a controller has to go on, and the few ideas that the controllers share.
#pragma once

#include "core/collision/rules/spin.h"
#include "core/model/random.h"
#include "core/model/scene.h"
#include "core/model/trace.h"

namespace ponglab {

struct Sight {
    const Scene& scene;
    int paddle = 0;
    AiMemory& memory;
    Trace* trace = nullptr;
    double speed = 0; // the paddle's
    double tickLength = 0;
    Axis along = Axis::Y; // the paddle moves on this axis
    double center = 0;    // and is here on it

    const PaddleSettings& settings = scene.parameters.paddles[paddle];
    const AiSettings& ai = settings.ai;
    const Ball& ball = scene.state.balls[memory.ball];

    Axis across() const { return other(along); }
    const BallSettings& body() const { return scene.parameters.balls[memory.ball]; }

    // What rounding leaves of a zero is no approach: the arrival would be ages away.
    bool ballApproaches() const { return dot(ball.velocity, outward(settings.side)) > 1e-3; }
    bool seesCurve() const { return ai.readsSpin && curves(scene.parameters, ball); }
    bool startsAfresh() const {
        return memory.lastEvent == LastEvent::FirstLook || memory.lastEvent == LastEvent::Serve;
    }

    double random(double low, double high) const {
        return draw({scene.parameters.seed, Purpose::Ai, paddle}, memory.draws++, low, high);
    }

    // Starts a step of the worked math, or returns null when nobody is reading.
    Step* note(Where where, std::string_view title) const {
        return wantsSteps(trace)
                   ? appendStep(*trace, where, Stage::Decision, title, nobody, paddleId(paddle))
                   : nullptr;
    }
};

// The mean of six uniform draws from ±limit: mostly small, and never beyond the limit.
double bellDraw(const Sight& sight, double limit);

// The box in which a ball's center stays if every wall and every paddle sends it back.
Box rallyBox(const Sight& sight);

// Flies a ghost for some time, mirroring it at the sides of a box.
Ghost flownWithin(Box box, Ghost ghost, double time);

// Turns a ghost as the ball's spin would in so much time, if the AI reads spin.
Ghost bentBySpin(const Sight& sight, Ghost ghost, double time);

// Whether a ghost is at or past a line, on its way to this paddle's side.
bool ghostHasArrived(const Sight& sight, const Ghost& ghost, double line);

// The ball that will get to this paddle first.
[[gnu::noinline]] int mostUrgentBall(const Scene& scene, int paddle);

} // namespace ponglab
