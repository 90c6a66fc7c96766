// The same rally and the same shots in Box2D: a bullet ball, restitution 1 with threshold 0,
// kinematic paddles, 100 px to a meter.
#include "core/game/tick.h"
#include "tests/bench/bench.h"

#include <box2d/box2d.h>

namespace ponglab::bench {
namespace {

constexpr double pxPerMeter = 100;

b2Vec2 toMeters(Vec2 px) {
    return {static_cast<float>(px.x / pxPerMeter), static_cast<float>(px.y / pxPerMeter)};
}

Vec2 toPx(b2Vec2 meters) {
    return Vec2{meters.x, meters.y} * pxPerMeter;
}

class Peer {
public:
    explicit Peer(const Scene& scene) : parameters_(scene.parameters) {
        for (const Side side : {Side::Top, Side::Bottom}) {
            const Box court = parameters_.court.box();
            b2EdgeShape wall;
            wall.SetTwoSided(toMeters({0, court.edge(side)}),
                             toMeters({court.high().x, court.edge(side)}));
            add(b2_staticBody, {}, wall);
        }
        for (int paddle = 0; paddle < parameters_.paddleCount(); ++paddle) {
            const Box box = paddleBox(scene, paddle);
            b2PolygonShape shape;
            shape.SetAsBox(toMeters(box.half).x, toMeters(box.half).y);
            paddles_.push_back(add(b2_kinematicBody, box.center, shape));
        }
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(parameters_.balls[0].radius / pxPerMeter);
        ball_ = add(b2_dynamicBody, scene.state.balls[0].position, circle);
        ball_->SetBullet(true);
        ball_->SetLinearVelocity(toMeters(scene.state.balls[0].velocity));
    }

    Vec2 ball() const { return toPx(ball_->GetPosition()); }

    void tick() {
        for (std::size_t paddle = 0; paddle < paddles_.size(); ++paddle) {
            const PaddleSettings& settings = parameters_.paddles[paddle];
            const double error = ball().y - toPx(paddles_[paddle]->GetPosition()).y;
            const bool moves = !isHuman(settings) && std::abs(error) > settings.ai.deadzone;
            paddles_[paddle]->SetLinearVelocity(
                toMeters({0, moves ? std::copysign(speedOf(settings), error) : 0}));
        }
        world_.Step(static_cast<float>(parameters_.tickLength()), 8,
                    3); // the manual's iteration counts
    }

private:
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
