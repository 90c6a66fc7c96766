#include "widgets/play/fingers.h"

#include "widgets/session/session.h"
#include "widgets/session/steering.h"

#include <QEventPoint>

namespace ponglab {
namespace {

constexpr double slideGain = 1.5;  // a thumb cannot reach across a tablet
constexpr double longestTap = 0.3; // seconds
constexpr double widestTap = 14;   // px

} // namespace

void Fingers::land(int finger, Vec2 place) {
    const auto& [parameters, state] = match_.scene();
    const std::vector<int> seats = seatsOf(parameters);
    if (seats.empty()) {
        return;
    }
    const int paddle = std::ranges::min(seats, {}, [&](int seat) {
        return depthInside(parameters.court.box(), parameters.paddles[seat].side, place);
    });
    if (std::ranges::count(std::as_const(grips_), paddle, &Grip::paddle) > 0) {
        match_.press(paddle);
        return;
    }
    const Axis along = alongAxis(parameters.paddles[paddle].side);
    grips_.insert(finger, {paddle, state.paddles[paddle].position[along], place});
}

void Fingers::follow(const QEventPoint& point, const Camera& camera) {
    const Vec2 place = camera.toCourt(point.position());
    if (point.state() == QEventPoint::Pressed) {
        land(point.id(), place);
        return;
    }
    const Parameters& parameters = match_.scene().parameters;
    const auto grip = grips_.find(point.id());
    if (grip == grips_.end() || grip->paddle >= parameters.paddleCount()) {
        return;
    }
    const PaddleSettings& paddle = parameters.paddles[grip->paddle];
    const Vec2 slide = place - std::exchange(grip->place, place);
    grip->slid += length(slide);
    if (const double along = slide[alongAxis(paddle.side)]; along != 0) {
        grip->target = withinCourt(parameters.court, paddle, grip->target + slideGain * along);
        match_.steer(grip->paddle, {.pointer = std::round(grip->target * 10) / 10});
    }
    if (point.state() == QEventPoint::Released) {
        if (grip->slid < widestTap && point.timeHeld() < longestTap) {
            match_.press(grip->paddle);
        }
        grips_.erase(grip);
    }
}

} // namespace ponglab
