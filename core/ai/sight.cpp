#include "core/ai/sight.h"

#include "core/geometry/fold.h"

#include <limits>

namespace ponglab {

double bellDraw(const Sight& sight, double limit) {
    constexpr int count = 6;
    double sum = 0;
    for (int i = 0; i < count; ++i) {
        sum += sight.random(-limit, limit);
    }
    return sum / count;
}

Box rallyBox(const Sight& sight) {
    const auto turningLine = [&](Side side) {
        const int paddle =
            side == sight.settings.side ? sight.paddle : paddleOn(sight.scene.parameters, side);
        return paddle == nobody
                   ? grown(sight.scene.parameters.court.box(), -sight.body().radius).edge(side)
                   : contactLine(sight.scene, paddle, sight.body().radius);
    };
    return boxBetween({turningLine(Side::Left), turningLine(Side::Top)},
                      {turningLine(Side::Right), turningLine(Side::Bottom)});
}

Ghost flownWithin(Box box, Ghost ghost, double time) {
    for (const Axis axis : {Axis::X, Axis::Y}) {
        // A ghost that starts outside the box turns where it is, and does not jump.
        const double start = ghost.position[axis];
        const Folded end =
            fold(start + ghost.velocity[axis] * time, std::min(box.low()[axis], start),
                 std::max(box.high()[axis], start));
        ghost.position[axis] = end.coordinate;
        ghost.velocity[axis] *= end.reversed ? -1 : 1;
    }
    return ghost;
}

Ghost bentBySpin(const Sight& sight, Ghost ghost, double time) {
    if (sight.seesCurve()) {
        ghost.velocity =
            Bend(sight.scene.parameters, sight.ball.spin, time).appliedTo(ghost.velocity);
    }
    return ghost;
}

bool ghostHasArrived(const Sight& sight, const Ghost& ghost, double line) {
    const double ahead = outward(sight.settings.side)[sight.across()];
    return ghost.velocity[sight.across()] * ahead > 0 &&
           (ghost.position[sight.across()] - line) * ahead >= -1e-9;
}

int mostUrgentBall(const Scene& scene, int paddle) {
    const Side side = scene.parameters.paddles[paddle].side;
    const Axis across = acrossAxis(side);
    int best = 0;
    double soonest = std::numeric_limits<double>::infinity();
    for (int index = 0; index < scene.parameters.ballCount(); ++index) {
        const Ball& ball = scene.state.balls[index];
        const double line = contactLine(scene, paddle, scene.parameters.balls[index].radius);
        const double inFront = (ball.position[across] - line) * inward(side)[across];
        const double closing = -dot(ball.velocity, inward(side));
        if (ball.waiting || closing == 0 || (inFront < 0 && closing > 0)) {
            continue;
        }
        // A ball that is leaving has to cross the court and come back.
        const double way =
            closing > 0 ? inFront : 2 * scene.parameters.court.size[across] - inFront;
        if (way / std::abs(closing) < soonest) {
            soonest = way / std::abs(closing);
            best = index;
        }
    }
    return best;
}

} // namespace ponglab
