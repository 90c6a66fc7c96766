// When exactly does any ball first touch anything?
//
// Ask each ball what it will touch next (swept_next.cpp). Take the earliest of the answers, fly
// there, and bounce. Then ask again, but only the balls whose answer may have changed.
//
// Where it fails: it must not. Where physics has no answer, there is a rule:
//
//   - Several touches at one instant are taken one by one, the hardest first, and then by the
//     balls' numbers. So a blow runs down a row of touching balls, from each to the next.
//   - Bounces that die away end in rest (rules/rest.h).
//   - A ball that starts inside something (rules/room.h), is pinched by a paddle (rules/pinch.h) or
//     jams in a gap (rules/jam.h) is treated as in swept.cpp.
#include "core/collision/methods/swept_together.h"

#include "core/collision/bounce.h"
#include "core/collision/impulse.h"
#include "core/collision/methods/swept_next.h"
#include "core/collision/rules/crowding.h"
#include "core/collision/rules/jam.h"
#include "core/collision/rules/pinch.h"
#include "core/collision/rules/rest.h"

namespace ponglab {
namespace {

// A square's touch is at one of its own corners, or at what sticks out farthest toward it.
Vec2 pointOfTouch(const World& world, const Flight& flight, const Next& touch) {
    const Vec2 center = flight.ball.position;
    if (flight.body.shape == BallShape::Circle || touch.collider.isSide()) {
        return center - touch.normal * flight.radius;
    }
    if (touch.normal.x != 0 && touch.normal.y != 0) {
        return farthestCorner(flight.body.outlineAt(center), -touch.normal);
    }
    const Shape other = solidOf(world, flight, touch.collider).outline;
    return closestPoint(boxAround(center, flight.radius), other.isTurned()
                                                              ? farthestCorner(other, touch.normal)
                                                              : separation(other, center).point);
}

class Sweep {
public:
    Sweep(World& world, std::span<Flight> flights) : world_(world), flights_(flights) {}

    void run() {
        const int most = maxBouncesInATick + 1000 * static_cast<int>(flights_.size() - 1);
        askAll();
        for (int count = 0; count < most && world_.flying != 0 && !stopped_; ++count) {
            Body& body = earliest();
            const Next next = body.next;
            world_.now = next.time;
            if (next.what == Happening::TickEnds) {
                forEachBody(world_, world_.flying, [&](Body& each) { flyTo(each, world_.now); });
                return;
            }
            askAgain(next.what == Happening::Touch  ? touch(body, next)
                     : next.what == Happening::Goal ? leave(body)
                                                    : letGo(world_, body.pile));
        }
        const bool pinched = std::ranges::any_of(
            flights_, [](const Flight& flight) { return flight.pinchedBy != nobody; });
        forEachBody(world_, world_.flying, [&](Body& each) {
            flyTo(each, world_.now);
            if (!pinched) {
                waitForNextTick(*each.flight);
            }
        });
    }

private:
    void askAll() {
        forEachBody(world_, world_.flying, [&](Body& body) { placeInGrid(world_, body); });
        const BallSet crowded = ballsWithCompany(world_);
        ask(makeRoomForAll(world_, crowded) ? world_.flying : crowded);
    }

    void ask(BallSet balls) {
        BallSet done = 0;
        forEachBody(world_, balls, [&](Body& body) {
            body.next = findNext(world_, body, done);
            done |= only(body.index());
        });
    }

    // A ball that was going to touch one of those that have changed must think again too.
    void askAgain(BallSet changed) {
        BallSet unsure = changed & world_.flying;
        forEachBody(world_, unsure, [&](Body& body) { placeInGrid(world_, body); });
        forEachBody(world_, world_.flying, [&](const Body& body) {
            if (body.next.collider.isBall() && holds(changed, body.next.collider.ball())) {
                unsure |= only(body.index());
            }
        });
        ask(unsure);
    }

    Body& earliest() {
        Body* first = &world_.bodies[std::countr_zero(world_.flying)];
        forEachBody(world_, world_.flying,
                    [&](Body& body) { first = body.next.isBefore(first->next) ? &body : first; });
        return *first;
    }

    // Each of these returns the balls whose paths it has changed.
    BallSet leave(Body& body) {
        flyTo(body, world_.now);
        const BallSet changed = only(body.index()) | letGo(world_, body.pile);
        world_.flying &= ~only(body.index());
        world_.grid.remove(body.index());
        return changed;
    }

    BallSet touch(Body& body, const Next& next) {
        Body& other = next.collider.isBall() ? world_.bodies[next.collider.ball()] : body;
        const BallSet both = only(body.index()) | only(other.index());
        const bool jammed = countHop(body, next);
        flyTo(body, world_.now);
        flyTo(other, world_.now);
        if (jammed && jam_ && freeFromJam(*jam_, *body.flight)) {
            return both;
        }
        const Force force = jammed ? Force::Jam : forceOf(world_, body, next);
        if (force == Force::Rest || force == Force::Jam) {
            const BallSet settled = settle(world_, body, next, force);
            stopped_ = settled == 0;
            return settled;
        }
        const BallSet changed = both | letGo(world_, body.pile | other.pile);
        if (force == Force::Faint) {
            bounceFaintly(world_, body, next);
            return changed;
        }
        return changed | bounceOff(body, other, next);
    }

    BallSet bounceOff(Body& body, Body& other, const Next& next) {
        Flight& flight = *body.flight;
        const Vec2 point = pointOfTouch(world_, flight, next);
        if (next.collider.isBall()) {
            bounceBalls(flight, *other.flight, point, next.normal);
            return 0;
        }
        const Contact contact = bounce(flight, next.collider, point, next.normal,
                                       solidOf(world_, flight, next.collider).velocity);
        // A ball that only dawdles in front of a paddle is pushed often, and is in no danger.
        stopped_ = next.collider.isPaddle() && dot(contact.incoming, contact.normal) <= 0 &&
                   isPinch(flight, contact);
        const bool gone = next.collider.isObstacle() && !flight.stands(next.collider.obstacle());
        return gone ? world_.flying | letGo(world_, world_.flying) : 0;
    }

    // True if a ball that loses no speed has jammed between things that are no balls.
    bool countHop(Body& body, const Next& next) {
        const Flight& flight = *body.flight;
        const double time = next.time - flight.flown;
        const bool isShort = length(flight.ball.velocity) * time < shortHop;
        body.shortHops = isShort ? body.shortHops + 1 : 0;
        if (!isShort || next.collider.isBall() || body.index() != hopper_) {
            hopper_ = body.index();
            jam_.reset();
            return false;
        }
        if (!jam_) {
            jam_.emplace();
        }
        return flight.parameters.collision.restitution == 1 &&
               flight.parameters.gravity == Vec2{} &&
               isJammed(*jam_, flight, {time, next.collider, next.normal});
    }

    World& world_;
    std::span<Flight> flights_;
    bool stopped_ = false;
    int hopper_ = nobody;
    std::optional<Jam> jam_;
};

} // namespace

void flySweptTogether(std::span<Flight> flights) {
    thread_local World world; // it is large, and keeps its grid's memory
    world.flying = world.held = 0;
    world.now = 0;
    world.grid.clear();
    for (Flight& flight : flights) {
        // Field by field, since copying in a whole Body takes a tenth of a crowd's tick.
        Body& body = world.bodies[flight.index];
        body.flight = &flight;
        body.acceleration = flight.parameters.gravity;
        body.next = {Happening::TickEnds, flight.duration};
        body.pile = only(flight.index);
        body.settlings = body.shortHops = 0;
        body.heldUntil = never;
        world.flying |= only(flight.index);
    }
    Sweep(world, flights).run();
}

} // namespace ponglab
