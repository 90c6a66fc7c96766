#include "core/judge/logged_flight.h"

#include "core/game/miss.h"
#include "core/judge/replay_notes.h"
#include "core/referee/exact_answer.h"

namespace ponglab {
namespace {

// What a ball met, at a time within a tick. A side has no outline.
Shape outlineMet(const GameLog& log, Tick tick, const Flight& flown, ColliderId id, double time) {
    if (id.isPaddle()) {
        return {flown.paddles[id.paddle()].at(time)};
    }
    if (id.isObstacle()) {
        return flown.parameters.obstacles.outline(id.obstacle());
    }
    return flown.parameters.balls[id.ball()].outlineAt(lerp(log.rowOf(id.ball(), tick).position,
                                                            log.rowOf(id.ball(), tick + 1).position,
                                                            time / flown.duration));
}

// Where the ball's two straight paths meet, if that is on the surface. Otherwise in the row that
// has it nearer.
Contact contactOf(const GameLog& log, Tick tick, const Flight& flown, ColliderId id) {
    const LogRow& start = log.rowOf(flown.index, tick);
    const Ball& end = flown.ball;
    const auto gapAt = [&](Vec2 center, double time) {
        if (id.isSide()) {
            return gapToCollider(flown.parameters.court, flown.body, center,
                                 colliderAt(flown.parameters, id), [](int) { return Box{}; });
        }
        const Shape outline = outlineMet(log, tick, flown, id, time);
        return separation(flown.body.around(outline), center);
    };
    const Vec2 change = start.velocity - end.velocity;
    const Vec2 shortfall = end.position - start.position - end.velocity * flown.duration;
    double time = dot(shortfall, change) / std::max(dot(change, change), 1e-12);
    Vec2 center = start.position + start.velocity * time;
    if (time <= 0 || time >= flown.duration || length(shortfall - change * time) > log.slack ||
        std::abs(gapAt(center, time).distance) > log.slack) {
        const bool atStart =
            gapAt(start.position, 0).distance < gapAt(end.position, flown.duration).distance;
        time = atStart ? 0 : flown.duration;
        center = atStart ? start.position : end.position;
    }
    const Separation gap = gapAt(center, time);
    return {.ball = flown.index,
            .collider = id,
            .time = time,
            .center = center,
            .point = id.isSide() ? gap.point - gap.normal * flown.radius
                                 : separation(outlineMet(log, tick, flown, id, time), center).point,
            .normal = gap.normal,
            .surfaceVelocity = id.isBall() ? log.rowOf(id.ball(), tick).velocity : Vec2{},
            .incoming = start.velocity,
            .outgoing = end.velocity};
}

void addBounces(const GameLog& log, Tick tick, Flight& flight) {
    for (const SeenBounce& bounce :
         std::ranges::equal_range(log.ruling.bounces, tick, {}, &SeenBounce::tick)) {
        if (bounce.ball != flight.index) {
            continue;
        }
        flight.ball.lastHitter =
            bounce.collider.isPaddle() ? bounce.collider.paddle() : flight.ball.lastHitter;
        if (flight.trace == nullptr) {
            continue;
        }
        const Contact& contact =
            flight.trace->contacts.emplace_back(contactOf(log, tick, flight, bounce.collider));
        if (Path& path = flight.trace->balls[flight.index].path;
            path.size() == 2 && contact.time > 0 && contact.time < flight.duration) {
            path.insert(path.end() - 1, {contact.time, contact.center});
        }
    }
}

} // namespace

void flyToNextRow(const GameLog& log, int ball, Scene& scene, const TickContext& context,
                  Trace* trace) {
    const Tick tick = scene.state.tick;
    const LogRow& next = log.rowOf(ball, tick + 1);
    const Ball start = scene.state.balls[ball];
    ObstacleHits hits{scene.state.obstacleHits};
    Flight flight{scene.parameters, std::span(context.moves).first(context.paddleCount), ball,
                  scene.state.balls[ball], trace};
    flight.hits = &hits;
    flight.moveTo(start.position, 0);
    noteRows(flight, next.position);

    flight.moveTo(next.position, flight.duration);
    flight.ball.velocity = next.velocity;
    noteNewVelocity(flight, start.velocity);
    addBounces(log, tick, flight);
    if (trace == nullptr) {
        return;
    }
    findMisses(flight);
    // One ball's exact answer would leave out the others, and a log does not give their masses.
    if (trace->keepsExactAnswers && !log.habits.ballsMeet &&
        !goalCrossed(scene.parameters.court, start.position, flight.radius)) {
        addExactAnswer(start, flight);
    }
}

} // namespace ponglab
