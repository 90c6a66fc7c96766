// What a controller has to go on, and the few ideas that the controllers share.
#pragma once

#include "core/model/random.h"
#include "core/model/scene.h"
#include "core/model/trace.h"

namespace ponglab {

struct Sight {
    const Scene& scene;
    int paddle = 0;
    Mind& mind;
    double speed = 0; // the paddle's
    Trace* trace = nullptr;

    const PaddleSettings& settings = scene.parameters.paddles[paddle];
    const AiSettings& ai = settings.ai;
    const Ball& ball = scene.state.balls[mind.ball];
    double radius = scene.parameters.balls[mind.ball].radius;
    double tickLength = scene.parameters.tickLength();
    Axis along = alongAxis(settings.side);
    Axis across = acrossAxis(settings.side);
    double center = scene.state.paddles[paddle].position[along];

    // What rounding leaves of a zero is no approach: the arrival would be ages away.
    bool ballApproaches() const { return dot(ball.velocity, outward(settings.side)) > 1e-3; }
    bool startsAfresh() const { return mind.news == News::FirstLook || mind.news == News::Serve; }

    double random(double low, double high) const {
        return draw({scene.parameters.seed, Purpose::Ai, paddle}, mind.draws++, low, high);
    }

    Step* note(std::string_view title) const {
        return beginStep(trace, Stage::Decision, title, nobody, Surface{settings.side, paddle});
    }
};

// The mean of six uniform draws from ±limit: mostly small, and never beyond the limit.
double bellDraw(const Sight& sight, double limit);

// The box in which a ball's center stays if every wall and every paddle sends it back.
Box rallyBox(const Sight& sight);

// Flies a ghost for some time, mirroring it at the sides of a box.
Ghost flownWithin(Box box, Ghost ghost, double time);

// Whether a ghost is at or past a line, on its way to this paddle's side.
bool ghostHasArrived(const Sight& sight, const Ghost& ghost, double line);

// The ball that will get to this paddle first.
int mostUrgentBall(const Scene& scene, int paddle);

} // namespace ponglab
