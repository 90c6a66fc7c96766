// The same rally and the same shots in Box2D: a bullet ball, restitution 1 with threshold 0,
// kinematic paddles, 100 px to a meter. Balls that meet are no bullets, which is cheaper for Box2D.
#include "core/game/tick.h"
#include "core/geometry/crossing.h"
#include "tests/bench/bench.h"

#include <box2d/box2d.h>

#include <utility>

namespace ponglab::bench {
namespace {

constexpr double pxPerMeter = 100;

b2Vec2 toMeters(Vec2 px) {
    return {static_cast<float>(px.x / pxPerMeter), static_cast<float>(px.y / pxPerMeter)};
}

Vec2 toPx(b2Vec2 meters) {
    return Vec2{meters.x, meters.y} * pxPerMeter;
}

class Peer : b2ContactListener {
public:
    explicit Peer(const Scene& scene) : parameters_(scene.parameters) {
        for (const Side side : allSides) {
            if (parameters_.court.isWall(side)) {
                const Segment line = sideSegment(parameters_.court.box(), side);
                b2EdgeShape wall;
                wall.SetTwoSided(toMeters(line.start), toMeters(line.start + line.run));
                add(b2_staticBody, {}, wall);
            }
        }
        for (const Obstacle& brick : parameters_.obstacles.all()) {
            b2PolygonShape shape;
            shape.SetAsBox(toMeters(brick.size / 2).x, toMeters(brick.size / 2).y);
            add(b2_staticBody, brick.position, shape)->GetUserData().pointer = 1;
            world_.SetContactListener(this);
        }
        for (int paddle = 0; paddle < parameters_.paddleCount(); ++paddle) {
            const Box box = paddleBox(scene, paddle);
            b2PolygonShape shape;
            shape.SetAsBox(toMeters(box.half).x, toMeters(box.half).y);
            paddles_.push_back(add(b2_kinematicBody, box.center, shape));
        }
        for (int ball = 0; ball < parameters_.ballCount(); ++ball) {
            b2CircleShape circle;
            circle.m_radius = static_cast<float>(parameters_.balls[ball].radius / pxPerMeter);
            ball_ = add(b2_dynamicBody, scene.state.balls[ball].position, circle);
            ball_->SetBullet(!parameters_.collision.betweenBalls);
            ball_->SetLinearVelocity(toMeters(scene.state.balls[ball].velocity));
        }
    }

    int bricksGone = 0;

    Vec2 ball() const { return toPx(ball_->GetPosition()); }

    void tick() {
        for (std::size_t paddle = 0; paddle < paddles_.size(); ++paddle) {
            const PaddleSettings& settings = parameters_.paddles[paddle];
            const Axis along = alongAxis(settings.side);
            const double error = ball()[along] - toPx(paddles_[paddle]->GetPosition())[along];
            const bool moves = !isHuman(settings) && std::abs(error) > settings.ai.deadzone;
            paddles_[paddle]->SetLinearVelocity(
                toMeters(unit(along) * (moves ? std::copysign(speedOf(settings), error) : 0)));
        }
        world_.Step(static_cast<float>(parameters_.tickLength()), 8,
                    3); // the manual's iteration counts
        for (b2Body* brick : struck_) {
            world_.DestroyBody(brick);
            ++bricksGone;
        }
        struck_.clear();
    }

private:
    void BeginContact(b2Contact* contact) override {
        b2Body* body = contact->GetFixtureA()->GetBody(); // of a box and a circle, it is the box
        if (std::exchange(body->GetUserData().pointer, 0) != 0) {
            struck_.push_back(body);
        }
    }

    b2Body* add(b2BodyType type, Vec2 position, const b2Shape& shape) {
        b2BodyDef body;
        body.type = type;
        body.position = toMeters(position);
        body.fixedRotation = true;
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = 1;
        fixture.restitutionThreshold = 0;
        b2Body* added = world_.CreateBody(&body);
        added->CreateFixture(&fixture);
        return added;
    }

    Parameters parameters_;
    b2World world_{b2Vec2(0, 0)};
    b2Body* ball_ = nullptr;
    std::vector<b2Body*> paddles_;
    std::vector<b2Body*> struck_;
};

void box2dTick(benchmark::State& state) {
    const Scene scene = chaseRally().start;
    Peer peer(scene);
    while (state.KeepRunning()) {
        peer.tick();
    }
    state.counters["ball_in_court"] = contains(scene.parameters.court.box(), peer.ball()) ? 1 : 0;
}
BENCHMARK(box2dTick);

// A minute of play, again and again. Setting it up is not timed.
constexpr int minute = 3600;

void sweptMinute(benchmark::State& state, const Scene& start) {
    Scene scene;
    while (state.KeepRunningBatch(minute)) {
        state.PauseTiming();
        scene = start;
        TickContext context(scene.parameters);
        state.ResumeTiming();
        for (int count = 0; count < minute; ++count) {
            tick(scene, context);
        }
    }
    state.counters["bricks_gone"] = scene.state.score[0];
    state.counters["ball_in_court"] = scene.state.goals == 0 ? 1 : 0;
}

void box2dMinute(benchmark::State& state, const Scene& start) {
    std::optional<Peer> peer;
    while (state.KeepRunningBatch(minute)) {
        state.PauseTiming();
        Peer& fresh = peer.emplace(start);
        state.ResumeTiming();
        for (int count = 0; count < minute; ++count) {
            fresh.tick();
        }
        state.counters["bricks_gone"] = fresh.bricksGone;
        state.counters["ball_in_court"] =
            contains(start.parameters.court.box(), fresh.ball()) ? 1 : 0;
    }
}

void sweptBricks(benchmark::State& state) {
    sweptMinute(state, hundredBricks());
}
void box2dBricks(benchmark::State& state) {
    box2dMinute(state, hundredBricks());
}
void sweptBalls(benchmark::State& state) {
    sweptMinute(state, sixtyFourBalls());
}
void box2dBalls(benchmark::State& state) {
    box2dMinute(state, sixtyFourBalls());
}
BENCHMARK(sweptBricks);
BENCHMARK(box2dBricks);
BENCHMARK(sweptBalls);
BENCHMARK(box2dBalls);

// Head-on shots at a standing paddle, one for each phase of the tick. Two ticks after the bounce,
// geometry says where the ball must be.
void positionError(benchmark::State& state) {
    const auto speed = static_cast<double>(state.range(0));
    const double step = speed / 60;
    std::array<double, 2> worst{};
    while (state.KeepRunning()) {
        for (int shot = 0; shot < 100; ++shot) {
            Scene scene = presetWith("lab", {"paddle.0.controller=player",
                                             "paddle.1.controller=player", "speed_up.cap=1000000"})
                              .start;
            const double line = contactLine(scene, 1, scene.parameters.balls[0].radius);
            const double start = line - step * (1 + (shot + 0.5) / 100);
            scene.state.balls[0].position = {start, 300};
            scene.state.balls[0].velocity = {speed, 0};
            Peer peer(scene);
            for (int count = 0; count < 4; ++count) {
                tick(scene);
                peer.tick();
            }
            const Vec2 truth{2 * line - (start + 4 * step), 300};
            worst = {std::max(worst[0], length(scene.state.balls[0].position - truth)),
                     std::max(worst[1], length(peer.ball() - truth))};
        }
    }
    state.counters["swept_px"] = worst[0];
    state.counters["box2d_px"] = worst[1];
}
BENCHMARK(positionError)
    ->Arg(400)
    ->Arg(3000)
    ->Arg(13'000)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ponglab::bench
