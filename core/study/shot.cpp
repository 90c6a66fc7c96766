#include "core/study/shot.h"

#include "core/explain/verdicts.h"
#include "core/game/tick.h"
#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"
#include "core/parameters/registry.h"
#include "core/script/answers.h"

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

} // namespace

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
    return ball.waiting || std::ranges::any_of(allSides, [&](Side side) {
               return depthInside(reach, side, ball.position) < 0 &&
                      dot(ball.velocity, outward(side)) >= 0;
           });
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
    const Ball& ball = scene.state.balls[0];
    Shot shot{.speed = ball.waiting ? parameters.serve.speed : length(ball.velocity),
              .tickRate = parameters.tickRate,
              .thickness = 2 * settings.halfThickness(),
              .radius = parameters.balls[0].radius,
              .length = std::min(2 * settings.halfLength(), 1000.0),
              .shape = parameters.balls[0].shape,
              .rules = parameters.collision};
    shot.rules.method = methodAt(parameters, paddle);
    shot.rules.response = responseAt(parameters, paddle);
    shot.rules.patches = settings.method ? settings.patches : parameters.collision.patches;
    shot.rules.shakeEvery = 0;
    shot.substeps = shot.rules.patches.substeps;
    for (const ShotAxis& axis : shotAxes()) {
        shot.*axis.field = std::clamp(shot.*axis.field, axis.range.min, axis.range.max);
    }
    return shot;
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
    parameters.paddles[0].size = {shot.thickness, shot.length};

    // Room for a whole step on every side, so that no goal line cuts the tick short.
    const Vec2 velocity = turned({1, 0}, {0, 1}, shot.angle) * shot.speed;
    const Vec2 step = velocity / shot.tickRate;
    const double margin = std::max(length(step) + 4 * shot.radius, 60.0);
    const Vec2 center{std::ceil(1.5 * margin + shot.thickness),
                      std::ceil(margin + std::max(shot.length / 2, std::abs(shot.aim)))};
    parameters.court.size = center * 2;

    State& state = scene_.state;
    const Vec2 crossing = center + Vec2{-shot.thickness / 2 - shot.radius, shot.aim};
    state.tick = state.goals = 0;
    state.time = 0;
    state.score = {};
    state.error.reset();
    state.paddles[0] = {.position = center};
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
    } while (worst.verdict < Verdict::Stuck && !isClearOf(scene_, 0) &&
             scene_.state.tick < longestShot);
    return worst;
}

Scenario scenarioOf(const Shot& shot) {
    ShotRunner runner;
    const Judgment judgment = runner.judge(shot);
    return {.title = fmt::format("A shot: {}", nameOf(judgment.verdict).label),
            .start = runner.aim(shot),
            .view = {std::vector<std::string>{"normals", "tick-positions", "hit-boxes"},
                     judgment.tick}};
}

} // namespace ponglab
