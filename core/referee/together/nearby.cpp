#include "core/referee/together/nearby.h"

namespace ponglab {
namespace {

Nearby& addNearby(Vicinity& vicinity, ColliderId collider, const Shape& solid, Vec2 velocity = {},
                  const BallSeen* other = nullptr) {
    const ObservedTick& tick = vicinity.tick;
    const Shape shape = vicinity.body.around(solid);
    const Vec2 end = tick.to - (other == nullptr ? velocity * tick.duration : other->tick.moved());
    return vicinity.things.emplace_back(
        Nearby{.collider = collider,
               .solid = solid,
               .shape = shape,
               .velocity = velocity,
               .other = other,
               .course = {tick.from, tick.startVelocity - velocity,
                          other == nullptr ? vicinity.parameters.gravity : Vec2{}},
               .atStart = separation(shape, tick.from),
               .end = end,
               .atEnd = separation(shape, end)});
}

void addObstaclesNear(Vicinity& vicinity, const ObstacleHits* hits, Box searched) {
    const Obstacles& obstacles = vicinity.parameters.obstacles;
    obstacles.forEachIn(cellsOf(searched, obstacles.cellSize()), [&](int index) {
        if (!overlap(searched, obstacles.outline(index).bounds()) ||
            (hits != nullptr && !stands(obstacles, hits->before, index))) {
            return;
        }
        Nearby& thing = addNearby(vicinity, obstacleId(index), obstacles.outline(index));
        if (hits == nullptr || obstacles[index].hits == 0) {
            return;
        }
        int left = obstacles[index].hits - hitsTaken(hits->before, index);
        bool byAnother = false;
        for (const auto [obstacle, ball] : hits->during) {
            left -= obstacle == index ? 1 : 0;
            byAnother = byAnother || (obstacle == index && ball != vicinity.seen.ball);
        }
        thing.gone = left <= 0 && !byAnother;
        thing.doubtful = left <= 0 && byAnother;
    });
}

bool headsAgainst(const Vicinity& vicinity, const Nearby& thing, Vec2 normal) {
    const Motion later = thing.course.after(2 * vicinity.tick.duration);
    return std::min(dot(thing.course.velocity, normal), dot(later.velocity, normal)) < -1e-9;
}

Vec2 rememberedNormal(const RefereeMemory& memory, ColliderId collider) {
    if (collider.isPaddle()) {
        return memory.paddle == collider.paddle() ? memory.entryNormal : Vec2{};
    }
    return memory.other == collider.index ? memory.otherNormal : Vec2{};
}

// Code may move one of the two, and test it against the other before that has moved.
std::array<Vec2, 3> placesOutOfStep(const Vicinity& vicinity, const Nearby& thing) {
    const ObservedTick& tick = vicinity.tick;
    const double lookAhead = thing.collider.isPaddle() ? 2 : 1;
    return {tick.from + tick.step(), tick.from + tick.step() * lookAhead,
            tick.from - thing.velocity * tick.duration};
}

// A ball that starts in a thing came in during the last tick, if it flew straight in that.
bool findEntryOnCourse(const Vicinity& vicinity, Nearby& thing) {
    const double dt = vicinity.tick.duration;
    const double since = vicinity.touchesAtStart(thing) ? -dt : 0;
    const Motion course = thing.course.after(since);
    if (since < 0 && (hasJustTurned(vicinity.seen.memory) ||
                      (thing.other != nullptr && hasJustTurned(thing.other->memory)) ||
                      separation(thing.shape, course.position).distance <= vicinity.margin)) {
        return false;
    }
    const std::optional<Entry> entry = entryWithin(thing, vicinity.margin, course, 2 * dt - since);
    if (entry) {
        thing.inReach = thing.closing = thing.entrySeen = true;
        thing.time = since + entry->time;
        thing.normal = entry->normal;
    }
    return entry.has_value();
}

void findTouchOffCourse(const Vicinity& vicinity, Nearby& thing) {
    const auto touchAt = [&](Vec2 normal, double time) {
        thing.inReach = true;
        thing.time = time;
        thing.normal = normal;
        thing.closing = headsAgainst(vicinity, thing, normal);
    };
    if (vicinity.touchesAtStart(thing)) {
        const Vec2 known = rememberedNormal(vicinity.seen.memory, thing.collider);
        thing.entrySeen = !vicinity.startsInside(thing);
        touchAt(thing.entrySeen || known == Vec2{} ? thing.atStart.normal : known, 0);
        return;
    }
    if (thing.other != nullptr || thing.velocity != Vec2{}) {
        for (const Vec2 place : placesOutOfStep(vicinity, thing)) {
            if (const Separation gap = separation(thing.shape, place);
                gap.distance <= vicinity.margin) {
                touchAt(gap.normal, vicinity.tick.duration);
                thing.closing = thing.closing || thing.collider.isPaddle();
                return;
            }
        }
    }
    if (thing.atEnd.distance <= vicinity.margin) {
        touchAt(thing.atEnd.normal, vicinity.tick.duration);
        thing.closing = false;
    }
}

// In a flat wall of bricks, no ball can touch the corners and sides that face each other.
bool isBuried(const Vicinity& vicinity, const Nearby& thing, Vec2 center) {
    const auto isFixed = [](const Nearby& one) {
        return one.collider.isSide() || one.collider.isObstacle();
    };
    const double radius = vicinity.body.radius;
    const Vec2 touched = separation(thing.solid, center).point;
    const auto buries = [&](const Nearby& neighbor) {
        // A ball that is on its way out of one side of a nook can meet the other.
        const bool isNook =
            (thing.collider.isSide() && neighbor.collider.isSide()) ||
            (!neighbor.closing && separation(neighbor.solid, touched).distance > radius / 2);
        return &neighbor != &thing && isFixed(neighbor) && neighbor.inReach && !neighbor.doubtful &&
               areAligned(thing, neighbor) && !isNook &&
               separation(neighbor.shape, center).distance < -radius / 80;
    };
    return isFixed(thing) && std::ranges::any_of(vicinity.things, buries);
}

void admitNormalAt(const Vicinity& vicinity, Nearby& thing, Vec2 place) {
    const Separation gap = separation(thing.shape, place);
    // Once its center is in a box, or if both are boxes, the nearest side may be the wrong one.
    const bool sideIsAGuess =
        thing.isUprightBox() && thing.other == nullptr && gap.distance <= -thing.shape.rounding;
    if ((thing.entrySeen && (sideIsAGuess || dot(gap.normal, thing.normal) <= 0)) ||
        !headsAgainst(vicinity, thing, gap.normal) || isBuried(vicinity, thing, gap.point)) {
        return;
    }
    if (!thing.closing) {
        thing.closing = true;
        thing.normal = gap.normal;
        thing.normals = {gap.normal, gap.normal};
    }
    thing.normals.widen(gap.normal);
}

void findNormals(const Vicinity& vicinity, Nearby& thing) {
    const double dt = vicinity.tick.duration;
    thing.normals = {thing.normal, thing.normal};
    thing.hidden =
        isBuried(vicinity, thing, separation(thing.shape, thing.course.at(thing.time)).point);
    if (thing.hidden || (!thing.closing && !vicinity.startsInside(thing))) {
        return;
    }
    if (const std::optional<Contact> touch = trueTouchOf(vicinity, thing); touch && thing.closing) {
        thing.normals.widen(touch->normal);
    }
    const Vec2 blur = thing.course.acceleration * (dt * dt);
    for (const double time : {thing.time + dt / 4, thing.time + dt / 2, thing.time + dt, 0.0, dt}) {
        for (const Vec2 shift : {blur, -blur}) {
            const Vec2 place = thing.course.at(time) + shift;
            if (time >= thing.time && separation(thing.shape, place).distance <= vicinity.margin) {
                admitNormalAt(vicinity, thing, place);
            }
        }
    }
    if (thing.other != nullptr) {
        for (const Vec2 place : placesOutOfStep(vicinity, thing)) {
            if (separation(thing.shape, place).distance <= vicinity.margin) {
                admitNormalAt(vicinity, thing, place);
            }
        }
    }
}

} // namespace

Shape slabBeyond(const Court& court, Side side) {
    constexpr double half = 1 << 20;
    Vec2 center = court.size / 2;
    center[acrossAxis(side)] = court.box().edge(side) + outward(side)[acrossAxis(side)] * half;
    return {{center, {half, half}}};
}

void NormalFan::widen(Vec2 normal) {
    first = cross(normal, first) > 0 ? normal : first;
    last = cross(last, normal) > 0 ? normal : last;
}

Vec2 NormalFan::nearestTo(Vec2 direction) const {
    if (cross(first, direction) > 0 && cross(direction, last) > 0) {
        return withLength(direction, 1);
    }
    return dot(direction, first) >= dot(direction, last) ? first : last;
}

void findNearby(Vicinity& vicinity, const TickSeen& seen, double topSpeed) {
    const ObservedTick& tick = vicinity.tick;
    const Parameters& parameters = vicinity.parameters;
    const auto travelOf = [&](const ObservedTick& one) {
        const double speed =
            std::max({length(one.startVelocity), length(one.endVelocity), topSpeed});
        return 3 * (speed + vicinity.noise) * tick.duration + length(one.moved()) + vicinity.margin;
    };
    const double range = travelOf(tick);
    // What lies a little farther off may still be what the code believed that it had hit.
    const Box searched = boxAround(tick.from, range + 5 * vicinity.body.radius);
    for (const Side side : allSides) {
        if (parameters.court.isWall(side) &&
            depthInside(parameters.court.box(), side, tick.from) < searched.half.x) {
            addNearby(vicinity, sideId(side), slabBeyond(parameters.court, side));
        }
    }
    for (int paddle = 0; paddle < std::ssize(tick.paddles); ++paddle) {
        const PaddleMove& move = tick.paddles[paddle];
        if (overlap(searched, grown(move.start, 3 * length(move.velocity) * tick.duration))) {
            addNearby(vicinity, paddleId(paddle), {move.start}, move.velocity);
        }
    }
    addObstaclesNear(vicinity, seen.hits, searched);
    for (const BallSeen& other : seen.balls) {
        const BallSettings& body = parameters.balls[other.ball];
        if (parameters.collision.betweenBalls && other.ball != vicinity.seen.ball &&
            overlap(searched, boxAround(other.tick.from, 3 * body.radius + travelOf(other.tick)))) {
            addNearby(vicinity, ballId(other.ball), body.outlineAt(other.tick.from),
                      other.tick.startVelocity, &other);
        }
    }
    for (Nearby& thing : vicinity.things) {
        const double itsTravel = thing.other == nullptr ? 3 * length(thing.velocity) * tick.duration
                                                        : travelOf(thing.other->tick);
        thing.inRange = thing.atStart.distance <= range + itsTravel;
        if (thing.inRange && !findEntryOnCourse(vicinity, thing)) {
            findTouchOffCourse(vicinity, thing);
        }
    }
    for (Nearby& thing : vicinity.things) {
        if (thing.inReach) {
            findNormals(vicinity, thing);
        }
    }
}

bool areAligned(const Nearby& one, const Nearby& another) {
    const Vec2 a = one.solid.axis;
    const Vec2 b = another.solid.axis;
    return one.isBox() && another.isBox() && std::abs(cross(a, b) * dot(a, b)) < 1e-9;
}

std::optional<Entry> entryWithin(const Nearby& thing, double margin, const Motion& course,
                                 double within) {
    Shape reach = thing.shape;
    reach.rounding += margin;
    return overlap(grown(course.bounds(within), 1), reach.bounds())
               ? firstEntry(reach, course, within)
               : std::nullopt;
}

std::optional<Contact> trueTouchOf(const Vicinity& vicinity, const Nearby& thing) {
    const ObservedTick& tick = vicinity.tick;
    const std::optional<Entry> entry = thing.atStart.distance < -insideDepth
                                           ? std::nullopt
                                           : entryWithin(thing, 0, thing.course, 2 * tick.duration);
    if (!entry) {
        return std::nullopt;
    }
    const Motion ball =
        Motion{tick.from, tick.startVelocity, vicinity.parameters.gravity}.after(entry->time);
    const Vec2 center = thing.course.at(entry->time);
    return Contact{.ball = vicinity.seen.ball,
                   .collider = thing.collider,
                   .time = entry->time,
                   .center = ball.position,
                   .point = separation(thing.solid, center).point + ball.position - center,
                   .normal = entry->normal,
                   .surfaceVelocity = ball.velocity - thing.course.after(entry->time).velocity,
                   .incoming = ball.velocity};
}

Vec2 sideMetAsABox(const Vicinity& vicinity, const Nearby& thing) {
    const double dt = vicinity.tick.duration;
    const Motion course = thing.course.after(thing.time - 3 * dt);
    const std::optional<Entry> entry = firstEntry(Shape{thing.shape.bounds()}, course, 4 * dt);
    return entry ? entry->normal : Vec2{};
}

} // namespace ponglab
