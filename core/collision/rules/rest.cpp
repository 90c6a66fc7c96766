#include "core/collision/rules/rest.h"

#include "core/collision/impulse.h"
#include "core/collision/rules/rest_notes.h"
#include "core/collision/rules/sliding.h"
#include "core/geometry/projection.h"

namespace ponglab {
namespace {

constexpr double lowestHop = 1e-6; // px
constexpr double faintHop = 0.01;
constexpr int maxSettlings = 48;

// What counts as lying against something.
struct Stillness {
    double gap = lowestHop;
    double speed = 0;
};

// It is stricter the less the piles of the two have been worked on.
Stillness stillnessAt(const World& world, const Body& body, ColliderId collider) {
    const Parameters& parameters = body.flight->parameters;
    const Body& other = collider.isBall() ? world.bodies[collider.ball()] : body;
    // A ball that loses no speed should lose none to this either, so it is given more tries.
    const int tries = std::max(body.settlings, other.settlings) -
                      (parameters.collision.restitution == 1 ? maxSettlings / 2 : 0);
    const int size = std::popcount(body.pile | other.pile);
    const int level = std::min(tries * (1 + size / 4) - 1, 5 + std::max(tries - 3, 0));
    double hop = lowestHop;
    for (int count = 0; count < level; ++count) {
        hop *= count < 5 ? 12 : 4;
    }
    return {std::min(hop, searchMargin),
            std::max(std::sqrt(2 * length(parameters.gravity) * hop), hop)};
}

int settlingsAt(const World& world, const Body& body, ColliderId other) {
    return std::max(body.settlings, other.isBall() ? world.bodies[other.ball()].settlings : 0);
}

struct Support {
    ColliderId collider;
    Limit limit; // on the velocities
    double gap = 0;
};

struct Pile {
    BallSet balls = 0;
    std::vector<Support> supports;
};

// Everything that lies against the ball, and against those in turn. In a jam, that includes what
// is moving fast.
Pile pileAround(World& world, const Body& body, const Next& touch, Stillness still, bool jam) {
    Pile pile{body.pile};
    const auto add = [&](const Body& one, const Neighbor& near, bool always) {
        const ColliderId other = near.collider;
        const Vec2 w = solidOf(world, *one.flight, other).velocity;
        const bool isStill =
            std::abs(dot(one.flight->ball.velocity - w, near.normal)) <= still.speed;
        if (isStill || always) {
            const double least = other.isBall() ? 0 : dot(w, near.normal);
            pile.supports.push_back(
                {other, {one.index(), other.ball(), near.normal, least, isStill}, near.gap});
            pile.balls |= other.isBall() ? world.bodies[other.ball()].pile : 0;
        }
    };
    const auto isTheTouch = [&](const Body& one, ColliderId other) {
        return (&one == &body && other == touch.collider) ||
               (ballId(one.index()) == touch.collider && other == ballId(body.index()));
    };
    add(body, {touch.collider, touch.normal}, true);
    std::vector<Neighbor> neighbors;
    for (BallSet done = ~world.flying; (pile.balls & ~done) != 0;) {
        Body& one = world.bodies[std::countr_zero(pile.balls & ~done)];
        flyTo(one, world.now);
        neighbors.clear();
        findNeighbors(world, one, jam ? std::max(still.gap, 0.01) : still.gap, neighbors);
        for (const Neighbor& near : neighbors) {
            const bool counted = near.collider.isBall() && holds(done, near.collider.ball());
            if (!counted && !isTheTouch(one, near.collider)) {
                add(one, near, jam);
            }
        }
        done |= only(one.index());
    }
    pile.balls &= world.flying;
    return pile;
}

Vec2 withoutRounding(Vec2 vector, double rounding) {
    return {std::abs(vector.x) < rounding ? 0 : vector.x,
            std::abs(vector.y) < rounding ? 0 : vector.y};
}

// A support that is drifting apart is stopped too. Else it would be pushed on, and gain energy.
bool stopMovingIn(const Pile& pile, std::span<Vec2> velocities, std::span<const double> masses) {
    std::vector<Limit> limits;
    std::ranges::transform(pile.supports, std::back_inserter(limits), &Support::limit);
    return keepLimits(velocities, masses, limits);
}

void dropThoseThatPart(Pile& pile, std::span<const Vec2> velocities) {
    std::erase_if(pile.supports, [&](const Support& support) {
        const auto [first, second, normal, least, exactly] = support.limit;
        const Vec2 other = second == nobody ? Vec2{} : velocities[second];
        return dot(velocities[first] - other, normal) - least > (exactly ? 1e-3 : 1e-7);
    });
}

// A support that is a little way off lets the ball fall most of that way.
bool holdUp(const Pile& pile, double timeLeft, std::vector<Vec2>& accelerations,
            const std::vector<double>& masses) {
    std::vector<Limit> limits;
    limits.reserve(pile.supports.size());
    for (const Support& support : pile.supports) {
        const double fall = support.gap > lowestHop ? 0.9 * support.gap : 0;
        limits.push_back({support.limit.first, support.limit.second, support.limit.normal,
                          -2 * fall / std::max(timeLeft * timeLeft, 1e-12)});
    }
    if (limits.size() < 8) {
        return keepLimits(accelerations, masses, limits);
    }
    // A pile that lies still asks the same question in every tick.
    using Question = std::tuple<std::vector<Limit>, std::vector<double>, std::vector<Vec2>>;
    thread_local std::array<std::pair<Question, std::vector<Vec2>>, maxBalls> answered;
    auto& last = answered[std::countr_zero(pile.balls)];
    if (std::tie(limits, masses, accelerations) != last.first) {
        std::vector<Vec2> answer = accelerations;
        if (!keepLimits(answer, masses, limits)) {
            return false;
        }
        last.first = std::tuple{std::move(limits), masses, accelerations};
        last.second = std::move(answer);
    }
    accelerations = last.second;
    return true;
}

void blamePushingPaddle(Flight& flight, const Pile& pile) {
    for (const Support& support : pile.supports) {
        if (support.collider.isPaddle() && support.limit.least > 0) {
            flight.pinchedBy = support.collider.paddle();
        }
    }
}

} // namespace

Force forceOf(const World& world, const Body& body, const Next& touch) {
    const Parameters& parameters = body.flight->parameters;
    const Solid other = solidOf(world, *body.flight, touch.collider);
    const double closing = dot(other.velocity - body.flight->ball.velocity, touch.normal);
    const int settlings = settlingsAt(world, body, touch.collider);
    const bool pressed =
        settlings > 0 || dot(other.acceleration - body.acceleration, touch.normal) > 0;
    if (closing <= (pressed ? stillnessAt(world, body, touch.collider).speed : lowestHop)) {
        return Force::Rest;
    }
    if (body.shortHops > (parameters.collision.restitution == 1 ? 256 : 64)) {
        return Force::Jam;
    }
    return pressed && closing * closing < 2 * length(parameters.gravity) * faintHop ? Force::Faint
                                                                                    : Force::Bounce;
}

void bounceFaintly(World& world, Body& body, const Next& touch) {
    Flight& flight = *body.flight;
    const Vec2 n = touch.normal;
    const double closing =
        dot(solidOf(world, flight, touch.collider).velocity - flight.ball.velocity, n);
    Flight* other = touch.collider.isBall() ? world.bodies[touch.collider.ball()].flight : nullptr;
    const double j = impulseOf(closing, flight.parameters.collision.restitution, flight.body.mass,
                               other == nullptr ? never : other->body.mass);
    const Vec2 outgoing = flight.ball.velocity + n * (j / flight.body.mass);
    noteFaintBounce(flight, touch, outgoing);

    flight.ball.velocity = outgoing;
    if (other != nullptr) {
        other->ball.velocity += n * (-j / other->body.mass);
    }
}

BallSet settle(World& world, Body& body, const Next& touch, Force force) {
    const Parameters& parameters = body.flight->parameters;
    int settlings = settlingsAt(world, body, touch.collider);
    Pile pile = pileAround(world, body, touch, stillnessAt(world, body, touch.collider),
                           force == Force::Jam);
    const int count = maxBalls - std::countl_zero(pile.balls);
    std::vector<Vec2> velocities(count);
    std::vector<Vec2> accelerations(count, parameters.gravity);
    std::vector<double> masses(count, 1);
    forEachBody(world, pile.balls, [&](const Body& each) {
        velocities[each.index()] = each.flight->ball.velocity;
        masses[each.index()] = each.flight->body.mass;
        settlings = std::max(settlings, each.settlings);
    });
    body.flight->scriptWork += static_cast<int>(pile.supports.size());
    if (settlings >= maxSettlings || !stopMovingIn(pile, velocities, masses)) {
        blamePushingPaddle(*body.flight, pile);
        return 0;
    }
    dropThoseThatPart(pile, velocities);
    const double timeLeft = body.flight->duration - world.now;
    if (parameters.gravity != Vec2{} && !holdUp(pile, timeLeft, accelerations, masses)) {
        return 0;
    }
    const bool alone = std::has_single_bit(pile.balls);
    forEachBody(world, pile.balls, [&](Body& each) {
        const Vec2 velocity = withoutRounding(velocities[each.index()], 1e-9);
        each.acceleration =
            withoutRounding(accelerations[each.index()], 1e-10 * length(parameters.gravity));
        noteRest(each, alone && pile.supports.size() == 1 ? &touch : nullptr, velocity);
        each.flight->ball.velocity = velocity;
        each.pile = pile.balls;
        each.settlings = alone ? 0 : settlings + 1;
        each.heldUntil = never;
        each.shortHops = 0;
    });
    if (parameters.gravity != Vec2{}) {
        world.held |= pile.balls;
        for (const Support& support : pile.supports) {
            Body& held = world.bodies[support.limit.first];
            held.heldUntil =
                std::min(held.heldUntil, timeOfSlidingOff(world, held, support.collider,
                                                          support.limit.normal, alone));
        }
    }
    return pile.balls;
}

BallSet letGo(World& world, BallSet balls) {
    const BallSet falling = balls & world.held & world.flying;
    forEachBody(world, falling, [&](Body& body) {
        flyTo(body, world.now);
        body.acceleration = body.flight->parameters.gravity;
        body.heldUntil = never;
    });
    world.held &= ~falling;
    return falling;
}

} // namespace ponglab
