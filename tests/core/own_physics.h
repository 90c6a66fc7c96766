// A student's physics, in several sound styles and with each classic flaw. It shares no code with
// core's methods or shapes, and tells the referee nothing.
#pragma once

#include "core/collision/flight.h"
#include "tests/support/crowds.h"

namespace ponglab::test {

enum class Flaw : std::uint8_t {
    None,
    IgnoresBalls,
    NoDirectionCheck,
    DiameterForRadius,
    SwapsVelocities,
    IgnoresMass,
    PushesTooHard,
    IgnoresRestitution,
    IgnoresObstacles,
    AlwaysFlipsY,
    FlipsForEachBrick,
    TestsBounds,
    FlipsAnAxis,
    IgnoresGravity,
    DoublesGravity,
    StrikesAll,
};

struct OwnStyle {
    const char* name = "";
    double pullShare = 1; // of gravity's pull that comes before the move
    bool snaps = true;
    bool paysForSnap = false; // with the speed that it takes to rise so far
    bool testsFirst = false;
    bool ballByBall = false;            // each is tested as soon as it has moved
    bool leavesSurfacesToSwept = false; // as a script that has only `collide`
    int substeps = 1;
    bool countsHits = false;
    Flaw flaw = Flaw::None;
};

class OwnPhysics {
public:
    explicit OwnPhysics(const OwnStyle& style) : style_(style) {}

    void operator()(std::span<Flight> flights) const {
        const double dt = flights.front().duration / style_.substeps;
        for (int substep = 0; substep < style_.substeps; ++substep) {
            if (style_.testsFirst) {
                testAll(flights);
            }
            for (Flight& flight : flights) {
                move(flight, dt);
                for (Flight& other : style_.ballByBall ? flights : flights.first(0)) {
                    meet(flight, other);
                }
            }
            if (!style_.testsFirst) {
                testAll(flights);
            }
        }
        for (Flight& flight : flights) {
            flight.moveTo(flight.ball.position, flight.duration);
        }
    }

private:
    struct Overlap {
        double depth = 0;
        Vec2 normal;
        int obstacle = nobody;
    };

    bool has(Flaw flaw) const { return style_.flaw == flaw; }

    double restitutionOf(const Flight& flight) const {
        return has(Flaw::IgnoresRestitution) ? 1 : flight.parameters.collision.restitution;
    }

    void move(Flight& flight, double dt) const {
        if (style_.leavesSurfacesToSwept) {
            Flight exact = trialOf(flight, flight.ball, flight.hits);
            exact.method->fly(exact);
            return;
        }
        const double times = has(Flaw::IgnoresGravity) ? 0 : has(Flaw::DoublesGravity) ? 2 : 1;
        const Vec2 pull = flight.parameters.gravity * (dt * times);
        flight.ball.position += (flight.ball.velocity + pull * style_.pullShare) * dt;
        flight.ball.velocity += pull;
    }

    void testAll(std::span<Flight> flights) const {
        for (std::size_t first = 0; first < flights.size() && !style_.ballByBall; ++first) {
            for (Flight& second : flights.subspan(first + 1)) {
                meet(flights[first], second);
            }
        }
        for (Flight& flight : style_.leavesSurfacesToSwept ? flights.first(0) : flights) {
            testSurfaces(flight);
        }
    }

    void meet(Flight& a, Flight& b) const {
        const Vec2 apart = a.ball.position - b.ball.position;
        const double reach = (a.radius + b.radius) * (has(Flaw::DiameterForRadius) ? 2 : 1);
        if (&a == &b || length(apart) >= reach || has(Flaw::IgnoresBalls)) {
            return;
        }
        const Vec2 n = withLength(apart, 1);
        const double shareOfA =
            has(Flaw::IgnoresMass) ? 0.5 : b.body.mass / (a.body.mass + b.body.mass);
        if (style_.snaps) {
            a.ball.position += n * ((reach - length(apart)) * shareOfA);
            b.ball.position += n * ((length(apart) - reach) * (1 - shareOfA));
        }
        const double closing = dot(b.ball.velocity - a.ball.velocity, n);
        if (closing <= 0 && !has(Flaw::NoDirectionCheck)) {
            return;
        }
        if (has(Flaw::SwapsVelocities)) {
            std::swap(a.ball.velocity, b.ball.velocity);
            return;
        }
        const double change = closing * (has(Flaw::PushesTooHard) ? 2.4 : 1 + restitutionOf(a));
        a.ball.velocity += n * (change * shareOfA);
        b.ball.velocity += n * (-change * (1 - shareOfA));
    }

    Overlap overlapWith(const Flight& flight, int index) const {
        const Obstacle& it = flight.parameters.obstacles[index];
        const bool round = it.shape == ObstacleShape::Circle;
        Footprint box{it.position, round ? Vec2{} : it.size / 2, round ? 0 : radians(it.angle)};
        const double rounding = round ? it.radius : 0;
        const Vec2 offset = flight.ball.position - box.center;
        if (has(Flaw::TestsBounds)) {
            const Vec2 depth{box.shadow({1, 0}) + rounding + flight.radius - std::abs(offset.x),
                             box.shadow({0, 1}) + rounding + flight.radius - std::abs(offset.y)};
            const Axis axis = depth.x < depth.y ? Axis::X : Axis::Y;
            return {depth[axis], unit(axis) * std::copysign(1, offset[axis]), index};
        }
        const Vec2 out = offset -
                         box.x() * std::clamp(dot(offset, box.x()), -box.half.x, box.half.x) -
                         box.y() * std::clamp(dot(offset, box.y()), -box.half.y, box.half.y);
        return {flight.radius + rounding - length(out), withLength(out, 1), index};
    }

    std::vector<Overlap> overlapsOf(const Flight& flight) const {
        const Parameters& parameters = flight.parameters;
        std::vector<Overlap> found;
        for (const Side side : allSides) {
            const double gap = depthInside(parameters.court.box(), side, flight.ball.position);
            if (parameters.court.isWall(side)) {
                found.push_back({flight.radius - gap, inward(side)});
            }
        }
        for (const PaddleMove& paddle : flight.paddles) {
            const Separation gap = separation(paddle.at(flight.duration), flight.ball.position);
            found.push_back({flight.radius - gap.distance, gap.normal});
        }
        for (int index = 0; index < parameters.obstacles.count(); ++index) {
            if (flight.stands(index) && !has(Flaw::IgnoresObstacles)) {
                found.push_back(overlapWith(flight, index));
            }
        }
        std::erase_if(found, [](const Overlap& each) { return each.depth <= 1e-9; });
        std::ranges::sort(found, std::greater{}, &Overlap::depth);
        return found;
    }

    // The deepest first, which is what gets a seam right.
    void testSurfaces(Flight& flight) const {
        if (has(Flaw::FlipsForEachBrick) || !style_.snaps) {
            Vec2 taken;
            for (const Overlap& overlap : overlapsOf(flight)) {
                if (has(Flaw::FlipsForEachBrick) || dot(taken, overlap.normal) <= 0) {
                    bounceOff(flight, overlap);
                    taken += overlap.normal;
                }
            }
            return;
        }
        for (int round = 0; round < 8; ++round) {
            const std::vector<Overlap> overlaps = overlapsOf(flight);
            if (overlaps.empty()) {
                return;
            }
            bounceOff(flight, overlaps.front());
        }
    }

    void bounceOff(Flight& flight, const Overlap& overlap) const {
        Vec2& v = flight.ball.velocity;
        Vec2 n = overlap.normal;
        const bool brick = overlap.obstacle != nobody;
        const bool flipsY = brick && (has(Flaw::AlwaysFlipsY) || has(Flaw::FlipsForEachBrick));
        double closing = -dot(v, n);
        if (style_.snaps) {
            flight.ball.position += n * overlap.depth;
        }
        if (style_.paysForSnap && closing > 0) {
            const double left =
                closing * closing + 2 * dot(flight.parameters.gravity, n) * overlap.depth;
            v += n * (closing - std::sqrt(std::max(left, 0.0)));
        }
        if (closing <= 0 && !flipsY && !has(Flaw::NoDirectionCheck)) {
            return;
        }
        if (flipsY || (brick && has(Flaw::FlipsAnAxis))) {
            n = flipsY || std::abs(n.y) > std::abs(n.x) ? Vec2{0, 1} : Vec2{1, 0};
        }
        v += n * (-(1 + restitutionOf(flight)) * dot(v, n));
        for (int index = 0; brick && index < flight.parameters.obstacles.count(); ++index) {
            if (has(Flaw::StrikesAll) || (style_.countsHits && index == overlap.obstacle)) {
                flight.strike(index);
            }
        }
    }

    OwnStyle style_;
};

inline Scene under(Scene scene, const OwnStyle& style) {
    const OwnPhysics physics(style);
    Method method{{"own"}, [physics](Flight& flight) { physics({&flight, 1}); }};
    method.flyTogether = physics;
    define(scene, Ref<Method>(std::make_shared<Method>(method)));
    return with(scene, {"collision.method=own"});
}

} // namespace ponglab::test
