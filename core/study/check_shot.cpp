#include "core/study/check_shot.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/game/tick.h"

namespace ponglab {
namespace {

// Time enough for a slow ball to sink wholly through a wall.
constexpr int longestOvertime = 240;

Ghost ballIn(const Scene& scene) {
    return {scene.state.balls[0].position, scene.state.balls[0].velocity};
}

bool agree(const Ghost& a, const Ghost& b) {
    return length(a.position - b.position) <= exactTolerance &&
           length(a.velocity - b.velocity) <= exactTolerance;
}

} // namespace

Scene provingGroundOf(const Scene& scene) {
    const Parameters& source = scene.parameters;
    Scene ground{{.seed = source.seed,
                  .tickRate = source.tickRate,
                  .trigonometry = source.trigonometry,
                  .court = source.court,
                  .collision = source.collision,
                  .balls = {source.balls[0]},
                  .own = source.own}};
    ground.parameters.collision.steepestAngle = CollisionRules{}.steepestAngle;
    ground.parameters.collision.shakeEvery = 0;
    ground.parameters.own.log.reset(); // its method then says that it cannot be checked
    ground.state.balls.push_back({.position = source.court.size / 2});
    for (int paddle = 0; paddle < source.paddleCount(); ++paddle) {
        const PaddleSettings& settings = source.paddles[paddle];
        const Axis along = alongAxis(settings.side);
        ground.parameters.paddles.push_back({.side = settings.side,
                                             .size = settings.size,
                                             .method = settings.method,
                                             .response = settings.response,
                                             .patches = settings.patches});
        ground.state.paddles.push_back(
            {scene.state.paddles[paddle].position.with(along, source.court.size[along] / 2)});
    }
    return ground;
}

void setUp(Scene& scene, const Scene& ground, const CheckShot& shot) {
    scene.state = ground.state;
    scene.state.balls[0] = {.position = shot.position, .velocity = shot.velocity, .waiting = false};
    scene.parameters.tickRate = shot.firstTickRate;
    for (PaddleSettings& settings : scene.parameters.paddles) {
        settings.speed.reset();
    }
    if (shot.paddle == nobody) {
        return;
    }
    PaddleSettings& settings = scene.parameters.paddles[shot.paddle];
    Paddle& paddle = scene.state.paddles[shot.paddle];
    paddle.position[alongAxis(settings.side)] = shot.paddleAt;
    if (shot.paddleSpeed != 0) {
        settings.speed = std::abs(shot.paddleSpeed);
        paddle.input.move = shot.paddleSpeed < 0 ? -1 : 1;
    }
}

void tickOfShot(Scene& scene, const CheckShot& shot, Trace& trace) {
    trace.clear();
    tick(scene, &trace);
    scene.parameters.tickRate = shot.tickRate;
}

double gapBetween(const Scene& scene, const BallSettings& body, Surface surface) {
    const Vec2 center = scene.state.balls[0].position;
    return surface.isPaddle()
               ? separation(body.around(paddleBox(scene, surface.paddle)), center).distance
               : depthInside(scene.parameters.court.box(), surface.side, center) - body.radius;
}

std::vector<Surface> surfacesOf(const Parameters& parameters) {
    std::vector<Surface> surfaces;
    for (const Side side : allSides) {
        if (parameters.court.isWall(side)) {
            surfaces.push_back({side});
        }
    }
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        surfaces.push_back({parameters.paddles[paddle].side, paddle});
    }
    return surfaces;
}

Choice ShotFailure::kind() const {
    return fault ? nameOf(fault->kind) : Choice{"inexact", "inexact"};
}

std::string ShotFailure::text(const Parameters& parameters) const {
    constexpr int digits = 7; // enough to show a difference of 0.01
    return fault ? explain(*fault, parameters)
                 : phrase("The ball ends at {} with velocity {}. The exact answer is {} with {}.",
                          showPair(got.position, digits), showPair(got.velocity, digits),
                          showPair(wanted.position, digits), showPair(wanted.velocity, digits));
}

ShotJudge::ShotJudge(const Scene& ground, bool exact)
    : ground_(ground), surfaces_(surfacesOf(ground.parameters)), scene_(ground) {
    if (exact) {
        swept_ = ground;
        swept_->parameters.collision.method = exactMethod();
        for (PaddleSettings& paddle : swept_->parameters.paddles) {
            paddle.method = nullptr;
        }
    }
}

bool ShotJudge::isInsideSomething() const {
    return std::ranges::any_of(surfaces_, [&](Surface surface) {
        return gapBetween(scene_, scene_.parameters.balls[0], surface) < 0;
    });
}

std::optional<ShotFailure> ShotJudge::fire(const CheckShot& shot) {
    setUp(scene_, ground_, shot);
    if (swept_) {
        setUp(*swept_, ground_, shot);
    }
    std::optional<ShotFailure> departure;
    for (Tick now = 0; now < shot.ticks + longestOvertime; ++now) {
        if (scene_.state.balls[0].waiting || (now >= shot.ticks && !isInsideSomething())) {
            break;
        }
        tickOfShot(scene_, shot, trace_);
        if (!trace_.faults.empty()) {
            return ShotFailure{now, trace_.faults.front()};
        }
        if (swept_ && !departure) {
            tickOfShot(*swept_, shot, trace_);
            if (!swept_->state.error && !agree(ballIn(scene_), ballIn(*swept_))) {
                departure = {now, std::nullopt, ballIn(scene_), ballIn(*swept_)};
            }
        }
    }
    return departure;
}

std::string describe(const CheckShot& shot, const Scene& ground) {
    constexpr int digits = 6;
    const Parameters& parameters = ground.parameters;
    std::string text = phrase("The ball starts at {} with velocity {}.",
                              showPair(shot.position, digits), showPair(shot.velocity, digits));
    if (shot.paddle != nobody) {
        const Side side = parameters.paddles[shot.paddle].side;
        const Axis along = alongAxis(side);
        const std::string name = nameOf(Surface{side, shot.paddle}, parameters);
        const std::string place =
            showPair(ground.state.paddles[shot.paddle].position.with(along, shot.paddleAt), digits);
        text += " " + (shot.paddleSpeed == 0
                           ? phrase("The {} stands at {}.", name, place)
                           : phrase("The {} starts at {} with velocity {}.", name, place,
                                    showPair(Vec2{}.with(along, shot.paddleSpeed), digits)));
    }
    if (shot.firstTickRate != shot.tickRate) {
        text += " " + phrase("The first tick lasts 1/{} s, and the rest 1/{} s.",
                             showNumber(shot.firstTickRate), showNumber(shot.tickRate));
    } else {
        text += " " + phrase("A tick lasts 1/{} s.", showNumber(shot.tickRate));
    }
    return text;
}

Scenario scenarioOf(const CheckShot& shot, const Scene& ground, const ShotFailure& failure) {
    Scene scene = ground;
    setUp(scene, ground, shot);
    Scenario scenario = momentOf(scene, fmt::format("A shot: {}", failure.kind().label));
    scenario.description = describe(shot, ground);
    if (shot.firstTickRate != shot.tickRate) {
        scenario.edits.push_back({.key = "tick_rate", .value = shot.tickRate, .tick = 1});
    }
    scenario.view = {std::vector<std::string>{"normals", "tick-positions", "hit-boxes", "exact"},
                     failure.tick};
    return scenario;
}

} // namespace ponglab
