#include "core/study/demands.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/referee/visibility.h"
#include "core/study/encounter.h"

#include <utility>

namespace ponglab {
namespace {

// Over a whole shot a velocity may be off by this share, as under a little friction.
constexpr double shotTolerance = 0.1;
constexpr double visibleHeight = 3; // px
constexpr double visibleTurn = 10;  // degrees

// The push tells which normal the code took. That one counts, if it is within the leeway.
Vec2 rightReturn(Vec2 incoming, Vec2 push, Vec2 normal, double leeway, double restitution) {
    const bool counts = push != Vec2{} && degreesBetween(push, normal) <= leeway + visibleAngle / 2;
    const Vec2 n = counts ? withLength(push, 1) : normal;
    return incoming - n * ((1 + restitution) * dot(incoming, n));
}

} // namespace

Demands::Demands(const Scene& ground, const CheckShot& shot, const Rehearsal& truth)
    : ground_(ground), shot_(shot),
      touch_(truth.hits.empty() ? std::nullopt : std::optional{truth.hits[0].contact}) {}

double Demands::heightOf(Vec2 position) const {
    return depthInside(ground_.parameters.court.box(), floorUnder(shot_.props.gravity), position) -
           ground_.parameters.balls[0].radius;
}

double Demands::rightHeight() const {
    return shot_.props.restitution * shot_.props.restitution * heightOf(shot_.position);
}

double Demands::landingStep() const {
    return length(touch_->incoming) / shot_.tickRate;
}

Fault Demands::faultIn(const Scene& scene, FaultKind kind, Symptom symptom) const {
    const Ball& ball = scene.state.balls[0];
    Fault fault{.kind = kind,
                .symptom = symptom,
                .position = ball.position,
                .step = shot_.velocity / shot_.tickRate,
                .incoming = shot_.velocity,
                .outgoing = ball.velocity};
    if (shot_.props.other) {
        fault.collider = ballId(1);
    } else if (touch_) {
        fault.collider = touch_->collider;
        fault.incoming = touch_->incoming;
        fault.trueNormal = touch_->normal;
    }
    return fault;
}

Fault Demands::told(const Scene& scene, FaultKind kind, std::string account) const {
    Fault fault = faultIn(scene, kind, Symptom::Told);
    fault.account = std::make_shared<const std::string>(std::move(account));
    return fault;
}

std::optional<Fault> Demands::afterTick(const Scene& scene) {
    for (int obstacle = 0; obstacle < shot_.props.obstacles.count(); ++obstacle) {
        const int taken = hitsTaken(scene.state.obstacleHits, obstacle);
        if (taken > (touch_ ? 1 : 0) && shot_.props.obstacles[obstacle].hits > 0) {
            const std::string name = nameOf(obstacleId(obstacle), scene.parameters);
            Fault fault =
                told(scene, FaultKind::Phantom,
                     touch_ ? phrase("The {} has taken {} hits from one bounce.", name, taken)
                            : phrase("The {} took a hit, but the ball passes clear of it.", name));
            fault.collider = obstacleId(obstacle);
            return fault;
        }
    }
    return isDrop() ? watchHeight(scene) : std::nullopt;
}

std::optional<Fault> Demands::watchHeight(const Scene& scene) {
    const Ball& ball = scene.state.balls[0];
    const bool rose = std::exchange(rises_, dot(ball.velocity, shot_.props.gravity) < 0);
    bounces_ += rises_ && !rose ? 1 : 0;
    if (bounces_ == 0 || scene.parameters.collision.response->actsAtWalls) {
        return std::nullopt;
    }
    highest_ = std::max(highest_, heightOf(ball.position));
    // A bounce that takes some speed may as well come a step early, since the hops still fade.
    const double allowed = visibleHeight + (shot_.props.restitution == 1 ? 0 : landingStep());
    if (highest_ <= rightHeight() + allowed) {
        return std::nullopt;
    }
    return told(scene, FaultKind::WrongBounce,
                phrase("The ball fell from a height of {}, so it can rise again to {}. It has "
                       "risen to {}.",
                       showLength(heightOf(shot_.position)), showLength(rightHeight()),
                       showLength(highest_)));
}

std::optional<Fault> Demands::atEnd(const Scene& scene) const {
    if (shot_.props.other) {
        return judgePair(scene);
    }
    return !touch_ ? judgeFlight(scene) : isDrop() ? judgeDrop(scene) : judgeBounce(scene);
}

std::optional<Fault> Demands::judgeFlight(const Scene& scene) const {
    const Vec2 velocity = scene.state.balls[0].velocity;
    const Vec2 gain = shot_.props.gravity * (shot_.ticks / shot_.tickRate);
    if (gain == Vec2{}) {
        const bool veered = degreesBetween(shot_.velocity, velocity) > visibleAngle ||
                            length(velocity) < length(shot_.velocity) / 10;
        return veered ? std::optional{faultIn(scene, FaultKind::WrongFlight, Symptom::Veered)}
                      : std::nullopt;
    }
    if (length(velocity - shot_.velocity - gain) <= shotTolerance * length(gain)) {
        return std::nullopt;
    }
    return told(
        scene, FaultKind::WrongFlight,
        phrase("In {} ticks gravity must add {} to the ball's velocity, which changed by {}.",
               shot_.ticks, showPair(gain), showPair(velocity - shot_.velocity)));
}

// Euler's steps lose up to one step of height, and a ball that turns inside the floor one more.
std::optional<Fault> Demands::judgeDrop(const Scene& scene) const {
    if (bounces_ == 0) {
        return faultIn(scene, FaultKind::WrongBounce, Symptom::NeverLeft);
    }
    if (scene.parameters.collision.response->actsAtWalls ||
        highest_ >= rightHeight() - 2 * landingStep()) {
        return std::nullopt;
    }
    return told(scene, FaultKind::WrongBounce,
                phrase("The ball fell from a height of {}, so it must rise again to about {}. It "
                       "rose only to {}.",
                       showLength(heightOf(shot_.position)), showLength(rightHeight()),
                       showLength(highest_)));
}

std::optional<Fault> Demands::judgeBounce(const Scene& scene) const {
    const Props& props = shot_.props;
    const Vec2 in = shot_.velocity;
    const Vec2 out = scene.state.balls[0].velocity;
    // Where a bounce takes no speed, a game may choose a new one.
    const bool choosesSpeed = props.restitution == 1;
    const Vec2 push = choosesSpeed ? withLength(out, 1) - withLength(in, 1) : out - in;
    if (choosesSpeed && length(out) < length(in) / 10) {
        return faultIn(scene, FaultKind::WrongBounce, Symptom::StoppedDead);
    }
    if (degreesBetween(in, out) < visibleTurn && length(out - in) < shotTolerance * length(in)) {
        return faultIn(scene, FaultKind::WrongBounce, Symptom::NeverLeft);
    }

    bool mayLeaveAnyWay = scene.parameters.collision.response->actsAtWalls;
    double leeway = 0;
    if (const int obstacle = touch_->collider.obstacle(); obstacle != nobody) {
        const Encounter way = encounterOf(ground_, shot_, obstacle);
        const bool isRound = props.obstacles[obstacle].shape == ObstacleShape::Circle;
        const Vec2 offset =
            touch_->center - closestPoint(props.obstacles.outline(obstacle).box, touch_->center);
        mayLeaveAnyWay = props.obstacles.count() == 1 && !isRound && !way.reach.isTurned() &&
                         offset.x != 0 && offset.y != 0;
        leeway = isRound ? way.leewayOf(way.impact().value_or(Impact{})) : 0;
    }
    const Vec2 right = rightReturn(in, push, touch_->normal, leeway, props.restitution);
    if (!mayLeaveAnyWay && (choosesSpeed ? degreesBetween(out, right) > visibleAngle
                                         : length(out - right) > shotTolerance * length(in))) {
        Fault fault = faultIn(scene, FaultKind::WrongBounce, Symptom::LeftAskew);
        fault.expected = touch_->outgoing;
        return fault;
    }
    if (!props.obstacles.empty() && props.obstacles[0].hits > 0 &&
        scene.state.obstacleHits.empty()) {
        return told(scene, FaultKind::Missed,
                    translated("The ball bounced, but no brick took a hit."));
    }
    return std::nullopt;
}

std::optional<Fault> Demands::judgePair(const Scene& scene) const {
    const SecondBall& other = *shot_.props.other;
    const Vec2 first = scene.state.balls[0].velocity;
    const Vec2 second = scene.state.balls[1].velocity;
    const Vec2 in = shot_.velocity - other.velocity;
    const Encounter way = encounterOf(ground_, shot_);
    const std::optional<Impact> hit = way.impact();
    const Vec2 right = hit ? rightReturn(in, first - second - in, hit->normal, way.leewayOf(*hit),
                                         shot_.props.restitution)
                           : in;

    // Each takes the other's share of the change, which keeps their momentum.
    const double share = other.mass / (shot_.props.mass + other.mass);
    const Vec2 rightFirst = shot_.velocity + (right - in) * share;
    const Vec2 rightSecond = other.velocity - (right - in) * (1 - share);
    const double allowed = shotTolerance * (length(shot_.velocity) + length(other.velocity));
    if (length(first - rightFirst) <= allowed && length(second - rightSecond) <= allowed) {
        return std::nullopt;
    }
    const std::string end =
        phrase("They end with velocities {} and {}.", showPair(first), showPair(second));
    if (!hit) {
        const bool overlapped = way.gapAtStart() < 0;
        return told(scene, overlapped ? FaultKind::Stuck : FaultKind::Phantom,
                    translated(overlapped
                                   ? "The two balls were already parting, so they must fly on."
                                   : "The two balls pass clear, so they must fly on.") +
                        " " + end);
    }
    return told(scene, FaultKind::WrongBounce,
                phrase("The two balls meet, and must leave with about {} and {}. {}",
                       showPair(rightFirst), showPair(rightSecond), end));
}

} // namespace ponglab
