#include "core/study/shot.h"

#include "core/explain/verdicts.h"
#include "core/game/tick.h"
#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"
#include "core/parameters/registry.h"
#include "core/script/answers.h"
#include "core/study/props.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr Tick longestShot = 20'000;

// By Verdict, from Missed on. A ball cannot escape where there are no walls.
constexpr std::array faultsBySeverity{
    FaultKind::Missed,   FaultKind::WrongNormal, FaultKind::Phantom,    FaultKind::Stuck,
    FaultKind::Tunneled, FaultKind::WrongFlight, FaultKind::WrongReach, FaultKind::WrongBounce,
    FaultKind::Jumped,   FaultKind::Error};
constexpr int firstFault = static_cast<int>(Verdict::Missed);

ShotTarget targetOf(const Obstacle& obstacle) {
    return obstacle.shape == ObstacleShape::Circle ? ShotTarget::Bumper
           : outlineOf(obstacle).isTurned()        ? ShotTarget::Slanted
                                                   : ShotTarget::Brick;
}

// With the scene's first ball, at nothing yet.
Shot aimlessShotIn(const Scene& scene) {
    const Parameters& parameters = scene.parameters;
    const Ball& ball = scene.state.balls[0];
    Shot shot{.speed = ball.waiting ? parameters.serve.speed : length(ball.velocity),
              .tickRate = parameters.tickRate,
              .radius = parameters.balls[0].radius,
              .shape = parameters.balls[0].shape,
              .rules = parameters.collision};
    shot.rules.shakeEvery = 0;
    shot.rules.grip = shot.rules.curve = 0;
    return shot;
}

Shot withinAxes(Shot shot) {
    shot.substeps = shot.rules.patches.substeps;
    shot.length = std::min(shot.length, 1000.0);
    for (const ShotAxis& axis : shotAxes()) {
        shot.*axis.field = std::clamp(shot.*axis.field, axis.range.min, axis.range.max);
    }
    return shot;
}

Props propsOf(const Shot& shot, Vec2 center) {
    Props props{.restitution = shot.rules.restitution};
    if (shot.target == ShotTarget::Ball) {
        props.other = {center, {}, std::max(shot.thickness / 2, 0.5), shot.massRatio};
    } else if (shot.target == ShotTarget::Bumper) {
        props.obstacles = Obstacles({{.shape = ObstacleShape::Circle,
                                      .position = center,
                                      .radius = std::max(shot.thickness / 2, 0.5),
                                      .hits = shot.hits}});
    } else if (shot.target != ShotTarget::Paddle) {
        props.obstacles = Obstacles({{.position = center,
                                      .size = {shot.length, shot.thickness},
                                      .angle = shot.turn,
                                      .hits = shot.hits}});
    }
    return props;
}

// The target of a scene that was aimed, grown by the ball.
Shape reachOfTarget(const Scene& scene) {
    const Parameters& parameters = scene.parameters;
    return parameters.balls[0].around(
        parameters.ballCount() > 1 ? parameters.balls[1].outlineAt(scene.state.balls[1].position)
        : parameters.obstacles.empty() ? Shape{paddleBox(scene, 0)}
                                       : parameters.obstacles.outline(0));
}

bool leaves(Box reach, Vec2 position, Vec2 velocity) {
    return std::ranges::any_of(allSides, [&](Side side) {
        return depthInside(reach, side, position) < 0 && dot(velocity, outward(side)) >= 0;
    });
}

bool isShotOver(const Scene& scene) {
    const std::vector<Ball>& balls = scene.state.balls;
    const Vec2 velocity = balls[0].velocity - (balls.size() > 1 ? balls[1].velocity : Vec2{});
    const bool rests = scene.parameters.collision.restitution < 1 && length(velocity) < 1e-6;
    return rests || std::ranges::any_of(balls, &Ball::waiting) ||
           (!scene.parameters.obstacles.empty() && !stands(scene, 0)) ||
           leaves(reachOfTarget(scene).bounds(), balls[0].position, velocity);
}

} // namespace

Choice nameOf(ShotTarget target) {
    constexpr std::array<Choice, 5> names{{{"paddle", "Paddle"},
                                           {"brick", "Brick"},
                                           {"slanted", "Turned box"},
                                           {"bumper", "Circle"},
                                           {"ball", "Another ball"}}};
    return names[static_cast<int>(target)];
}

std::vector<ShotTarget> targetsIn(const Parameters& parameters) {
    std::vector<ShotTarget> targets;
    for (const ShotTarget target : {ShotTarget::Brick, ShotTarget::Slanted, ShotTarget::Bumper}) {
        if (std::ranges::count(parameters.obstacles.all(), target, targetOf) > 0) {
            targets.push_back(target);
        }
    }
    if (parameters.collision.betweenBalls && parameters.ballCount() > 1) {
        targets.push_back(ShotTarget::Ball);
    }
    if (!parameters.paddles.empty()) {
        targets.push_back(ShotTarget::Paddle);
    }
    return targets;
}

Verdict verdictOf(const Trace& trace) {
    if (trace.faults.empty()) {
        return trace.contacts.empty() ? Verdict::Passed : Verdict::Bounced;
    }
    const auto* const found = std::ranges::find(faultsBySeverity, trace.faults.front().kind);
    return static_cast<Verdict>(firstFault + (found - faultsBySeverity.begin()));
}

bool isClearOf(const Scene& scene, int paddle) {
    const Ball& ball = scene.state.balls[0];
    const Box reach = grown(paddleBox(scene, paddle), scene.parameters.balls[0].radius);
    return ball.waiting || leaves(reach, ball.position, ball.velocity);
}

std::span<const ShotAxis> shotAxes() {
    static constexpr std::array rows{
        ShotAxis{"speed", "Speed", "px/s", &Shot::speed, {20, 20'000, 100, 4000}},
        ShotAxis{"aim", "Aim offset", "px", &Shot::aim, {-500, 500, -80, 80}},
        ShotAxis{"angle", "Angle", "°", &Shot::angle, {-80, 80, -70, 70}},
        ShotAxis{"phase", "Phase in tick", "", &Shot::phase, {0, 1}},
        ShotAxis{"tick-rate", "Tick rate", "Hz", &Shot::tickRate, {10, 1000, 10, 240}},
        ShotAxis{"thickness", "Thickness", "px", &Shot::thickness, {0.5, 200, 1, 40}},
        ShotAxis{"radius", "Radius", "px", &Shot::radius, {0.5, 200, 1, 30}},
        ShotAxis{"substeps", "Substeps", "", &Shot::substeps, {1, 64, 1, 8}, true},
    };
    return rows;
}

Shot shotIn(const Scene& scene, int paddle) {
    const Parameters& parameters = scene.parameters;
    if (paddle < 0 || paddle >= parameters.paddleCount()) {
        throw InputError("the scene has no such paddle to shoot at");
    }
    const PaddleSettings& settings = parameters.paddles[paddle];
    Shot shot = aimlessShotIn(scene);
    shot.thickness = 2 * settings.halfThickness();
    shot.length = 2 * settings.halfLength();
    shot.rules.method = methodAt(parameters, paddle);
    shot.rules.response = responseAt(parameters, paddle);
    shot.rules.patches = settings.method ? settings.patches : parameters.collision.patches;
    return withinAxes(std::move(shot));
}

Shot shotIn(const Scene& scene, ShotTarget target) {
    const Parameters& parameters = scene.parameters;
    if (target == ShotTarget::Paddle) {
        return shotIn(scene, parameters.paddleCount() - 1);
    }
    if (std::ranges::count(targetsIn(parameters), target) == 0) {
        throw InputError("the scene has no such thing to shoot at");
    }
    Shot shot = aimlessShotIn(scene);
    shot.target = target;
    if (target == ShotTarget::Ball) {
        shot.thickness = 2 * parameters.balls[1].radius;
        shot.massRatio =
            std::clamp(parameters.balls[1].mass / parameters.balls[0].mass, 0.001, 1e6);
        return withinAxes(std::move(shot));
    }
    const Obstacle& obstacle = *std::ranges::find(parameters.obstacles.all(), target, targetOf);
    const Shape outline = outlineOf(obstacle);
    shot.thickness = 2 * (outline.box.half.y + outline.rounding);
    shot.length = 2 * outline.box.half.x;
    shot.turn = target == ShotTarget::Slanted ? obstacle.angle : 0;
    shot.hits = obstacle.hits;
    shot.angle = target == ShotTarget::Brick ? 30 : 0; // or else no shot would reach its side
    return withinAxes(std::move(shot));
}

Choice nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Passed: return {"passed", "passed by"};
    case Verdict::Bounced: return {"bounced", "bounced"};
    default: return nameOf(faultsBySeverity[static_cast<int>(verdict) - firstFault]);
    }
}

ShotRunner::ShotRunner(bool hearsMethod) {
    trace_.hearsMethod = hearsMethod;
    addBall(scene_);
    addPaddle(scene_);
    moveToSide(scene_, 0, Side::Right);
    scene_.parameters.court.top = scene_.parameters.court.bottom = Border::Goal;
    scene_.parameters.match.net = Net::None;
}

const Scene& ShotRunner::aim(const Shot& shot) {
    Parameters& parameters = scene_.parameters;
    parameters.tickRate = shot.tickRate;
    parameters.collision = shot.rules;
    parameters.collision.patches.substeps = static_cast<int>(shot.substeps);
    parameters.balls[0] = {shot.radius, shot.shape};
    adoptDefinitions(scene_, shot.rules);

    // Room for a whole step on every side, so that no goal line cuts the tick short.
    const bool atPaddle = shot.target == ShotTarget::Paddle;
    const bool atBox = !atPaddle && !shot.isAtRoundTarget();
    const Vec2 across = atBox ? turned({1, 0}, {0, 1}, shot.turn) : Vec2{0, 1};
    const Vec2 forward = -perpendicular(across);
    const Vec2 velocity = turned(forward, across, shot.angle) * shot.speed;
    const Vec2 step = velocity / shot.tickRate;
    const double margin = std::max(length(step) + 4 * shot.radius, 60.0);
    const double wide = std::max(shot.length / 2, std::abs(shot.aim));
    const double room = std::ceil(1.5 * margin + shot.thickness + wide);
    const Vec2 center =
        atPaddle ? Vec2{std::ceil(1.5 * margin + shot.thickness), std::ceil(margin + wide)}
                 : Vec2{room, room};
    parameters.court.size = center * 2;

    // A script may count on a paddle, so beside another target a small one stands in the corner.
    State& state = scene_.state;
    parameters.paddles[0].size = atPaddle ? Vec2{shot.thickness, shot.length} : Vec2{2, 2};
    state.paddles[0] = {.position = atPaddle ? center : Vec2{2 * room - 1, 1}};
    setOut(scene_, propsOf(shot, center));

    const Shape reach = reachOfTarget(scene_);
    const double depth =
        atPaddle ? shot.thickness / 2 + shot.radius
                 : dot(center - farthestCorner(reach, -forward), forward) + reach.rounding;
    const Vec2 crossing = center + (across * shot.aim - forward * depth);
    state.tick = state.goals = 0;
    state.time = 0;
    state.score = {};
    state.error.reset();
    state.balls[0] = {
        .position = crossing - step * shot.phase, .velocity = velocity, .waiting = false};
    return scene_;
}

Judgment ShotRunner::judge(const Shot& shot) {
    aim(shot);
    TickContext context(scene_.parameters);
    const script::LookAhead ahead(1);
    Judgment worst;
    do {
        const Tick now = scene_.state.tick;
        trace_.clear();
        tick(scene_, context, &trace_);
        if (const Verdict verdict = verdictOf(trace_); verdict > worst.verdict) {
            worst = {verdict, now};
        }
    } while (worst.verdict < Verdict::Stuck && !isShotOver(scene_) &&
             scene_.state.tick < longestShot);
    return worst;
}

Scenario scenarioOf(const Shot& shot) {
    ShotRunner runner;
    const Judgment judgment = runner.judge(shot);
    std::vector<std::string> overlays{"normals", "tick-positions", "hit-boxes"};
    if (shot.target == ShotTarget::Ball) {
        overlays.emplace_back("center-line");
    }
    return {.title = fmt::format("A shot: {}", nameOf(judgment.verdict).label),
            .start = runner.aim(shot),
            .view = {std::move(overlays), judgment.tick}};
}

} // namespace ponglab
