// When exactly does the ball first touch something?
//
// A paddle moves steadily through the tick with velocity w, so seen from the paddle the ball flies
// a straight line with velocity u = v − w. The ball touches
//
//   a wall or a flat side, at   t = gap / closing speed,   if it is then beside that side;
//   a corner q, at the first t with   |p + u t − q| = R.
//
// Fly to the earliest of these, bounce, and ask again for the rest of the tick.
//
// Where it fails: it must not. It is the referee for the other methods. Two situations have no
// physical answer, and get a rule: see room.h and pinch.h.
#include "core/collision/bounce.h"
#include "core/collision/pinch.h"
#include "core/collision/room.h"
#include "core/geometry/sweep.h"

namespace ponglab {
namespace {

// Only a ball in a slot no wider than itself comes near this many bounces in one tick.
constexpr int maxBounces = 20'000;

struct Touch {
    double time = 0; // from now
    Surface surface;
    Vec2 normal;
    Vec2 surfaceVelocity;
};

// The search for the first touch in what is left of the tick.
struct Search {
    const Flight& flight;
    double timeLeft = flight.duration - flight.flown;
    std::optional<Touch> first;

    void offer(const Touch& touch) {
        if (!first || touch.time < first->time) {
            first = touch;
        }
    }
};

// A goal is a line too, which the ball has to clear entirely.
void sweepBorder(Search& search, Side side) {
    const Flight& flight = search.flight;
    const Court& court = flight.parameters.court;
    const Vec2 p = flight.ball.position;
    const Vec2 n = inward(side);
    const bool wall = court.isWall(side);
    const double distance = depthInside(court.box(), side, p);
    const double gap = wall ? distance - flight.radius : distance + flight.radius;
    const auto time = timeToLine(std::max(gap, 0.0), -dot(flight.ball.velocity, n));
    if (!time) {
        return;
    }
    const bool hit = *time <= search.timeLeft;
    if (hit) {
        search.offer({*time, Surface{side}, n});
    }
    if (Step* step = flight.note(Stage::Test, wall ? "Touches the wall?" : "Leaves the court?",
                                 Surface{side})) {
        step->circle(p, flight.radius)
            .displacement("d", n * distance, p - n * distance)
            .number("R", flight.radius)
            .velocity("v", flight.ball.velocity, p)
            .direction("n", n, p - n * distance)
            .number("t", *time)
            .from(wall ? "[{d} · {n} − {R} / −{v} · {n}]" : "[{d} · {n} + {R} / −{v} · {n}]")
            .number("t_left", search.timeLeft)
            .check("{t} ≤ {t_left}", hit)
            .conclude(hit, "The ball gets there in {t} s, within this tick.",
                      "The ball needs {t} s to get there, and the tick has {t_left} s left.");
    }
}

void sweepFlatSide(Search& search, Surface surface, Box paddle, Vec2 w, Side side) {
    constexpr std::array titles{"Touches the left side?", "Touches the right side?",
                                "Touches the top side?", "Touches the bottom side?"};
    const Flight& flight = search.flight;
    const Vec2 p = flight.ball.position;
    const Vec2 u = flight.ball.velocity - w;
    const Vec2 n = outward(side);
    const double distance = -depthInside(paddle, side, p);
    const auto time = timeToLine(distance - flight.radius, -dot(u, n));
    if (!time) {
        return;
    }
    const Axis along = alongAxis(side);
    const Vec2 then = p + u * *time;
    const bool inTime = *time <= search.timeLeft;
    const bool beside = spans(paddle, along, then[along]);
    if (inTime && beside) {
        search.offer({*time, surface, n, w});
    }
    if (Step* step = flight.note(Stage::Test, titles[indexOf(side)], surface)) {
        step->box(paddle)
            .circle(then, flight.radius)
            .point("p", p)
            .velocity("u", u, p)
            .number("R", flight.radius)
            .displacement("d", n * distance, p - n * distance)
            .direction("n", n, then - n * flight.radius)
            .number("t", *time)
            .from("[{d} · {n} − {R} / −{u} · {n}]")
            .coordinate("b", along, then[along])
            .from(along == Axis::X ? "{p.x} + {u.x} · {t}" : "{p.y} + {u.y} · {t}")
            .number("t_left", search.timeLeft)
            .coordinate("b_min", along, paddle.low()[along])
            .coordinate("b_max", along, paddle.high()[along])
            .check("{t} ≤ {t_left}", inTime)
            .check("{b_min} ≤ {b} ≤ {b_max}", beside)
            .conclude(inTime && beside,
                      "Seen from the paddle, the ball closes the gap in {t} s and is then beside "
                      "this side.",
                      inTime ? "The ball reaches this side's line beyond the side's end."
                             : "The tick ends before the gap closes.");
    }
}

void sweepCorner(Search& search, Surface surface, Box paddle, Vec2 w, int which) {
    constexpr std::array titles{"Top left corner?", "Top right corner?", "Bottom right corner?",
                                "Bottom left corner?"};
    const Vec2 corner = paddle.corners()[which];
    const Flight& flight = search.flight;
    const Vec2 m = flight.ball.position - corner;
    const Vec2 u = flight.ball.velocity - w;
    if (dot(m, u) >= 0) {
        return;
    }
    const auto [discriminant, time] = sweepToPoint(m, u, flight.radius);
    const bool hit = time && *time <= search.timeLeft;
    if (hit) {
        search.offer({*time, surface, withLength(m + u * *time, 1), w});
    }
    if (Step* step = flight.note(Stage::Test, titles[which], surface)) {
        step->circle(corner, flight.radius)
            .displacement("m", m, corner)
            .velocity("u", u, flight.ball.position)
            .number("R", flight.radius)
            .number("D", discriminant)
            .from("({u} · {u}) · {R}² − ({m} × {u})²")
            .check("{D} > 0", discriminant > 0);
        if (time) {
            step->number("t", *time)
                .from("[−{m} · {u} − √[{D}] / {u} · {u}]")
                .number("t_left", search.timeLeft)
                .check("{t} ≤ {t_left}", hit);
        }
        step->conclude(hit, "The center comes within one radius of this corner after {t} s.",
                       time ? "The tick ends before the ball gets to this corner."
                            : "The center's line stays a radius or more from this corner.");
    }
}

// Most of the time the ball is nowhere near, and one box around its path shows that.
bool comesNear(const Search& search, Surface surface, Box paddle, Vec2 w) {
    const Flight& flight = search.flight;
    const Vec2 p = flight.ball.position;
    const Vec2 u = flight.ball.velocity - w;
    const Box reach = grown(boxBetween(p, p + u * search.timeLeft), flight.radius + touchTolerance);
    const bool near = overlap(reach, paddle);
    if (Step* step = flight.note(Stage::Test, "Path comes near?", surface)) {
        const Vec2 limit = reach.half + paddle.half;
        step->box(reach)
            .box(paddle)
            .point("a", reach.center)
            .point("c", paddle.center)
            .velocity("v", flight.ball.velocity, p)
            .velocity("w", w, paddle.center)
            .velocity("u", u, p)
            .from("{v} − {w}")
            .number("h_x", limit.x)
            .number("h_y", limit.y)
            .check("|{a.x} − {c.x}| < {h_x}", overlapOn(Axis::X, reach, paddle))
            .check("|{a.y} − {c.y}| < {h_y}", overlapOn(Axis::Y, reach, paddle))
            .conclude(near,
                      "The box around the ball's whole path overlaps the paddle, so the sides and "
                      "corners that it approaches are tested.",
                      "The box around the ball's whole path misses the paddle, so nothing on the "
                      "path can touch it.");
    }
    return near;
}

std::optional<Touch> firstTouch(const Flight& flight) {
    Search search{flight};
    for (const Side side : allSides) {
        sweepBorder(search, side);
    }
    for (int index = 0; index < flight.parameters.paddleCount(); ++index) {
        const Surface surface = flight.paddleSurface(index);
        const Box paddle = flight.paddles[index].at(flight.flown);
        const Vec2 w = flight.paddles[index].velocity;
        if (!comesNear(search, surface, paddle, w)) {
            continue;
        }
        for (const Side side : allSides) {
            sweepFlatSide(search, surface, paddle, w, side);
        }
        for (int corner = 0; corner < 4; ++corner) {
            sweepCorner(search, surface, paddle, w, corner);
        }
    }
    return search.first;
}

void advance(Flight& flight, double time, bool toTouch) {
    const Vec2 from = flight.ball.position;
    flight.moveTo(from + flight.ball.velocity * time,
                  toTouch ? std::min(flight.flown + time, flight.duration) : flight.duration);
    if (Step* step = flight.note(Stage::Move,
                                 toTouch ? "Fly to the first touch" : "Fly to the tick's end")) {
        step->point("p", from)
            .velocity("v", flight.ball.velocity, from)
            .number("t", time)
            .point("p′", flight.ball.position)
            .from("{p} + {v} · {t}")
            .circle(flight.ball.position, flight.radius)
            .say(toTouch ? "The earliest of the times found wins."
                         : "Nothing is in the way for the rest of the tick.");
    }
}

} // namespace

void flySwept(Flight& flight) {
    // Every test would say no, so they are worth making only for a reader.
    if (flight.trace == nullptr &&
        inTheOpen(flight.parameters, flight.paddles, flight.index, flight.ball)) {
        flight.moveTo(flight.ball.position + flight.ball.velocity * flight.duration,
                      flight.duration);
        return;
    }
    makeRoom(flight);
    for (int bounces = 0; bounces < maxBounces; ++bounces) {
        const std::optional<Touch> touch = firstTouch(flight);
        advance(flight, touch ? touch->time : flight.duration - flight.flown, touch.has_value());
        if (!touch ||
            !(touch->surface.isPaddle() || flight.parameters.court.isWall(touch->surface.side))) {
            return; // the tick is spent, or the ball is in a goal
        }
        if (bounces == maxBounces / 2) {
            slideAlongSlot(flight, touch->normal);
            continue;
        }
        const Vec2 point = flight.ball.position - touch->normal * flight.radius;
        watchForPinch(flight,
                      bounce(flight, touch->surface, point, touch->normal, touch->surfaceVelocity));
        if (flight.pinchedBy != nobody) {
            return; // the tick is run again with that paddle standing still
        }
    }
}

} // namespace ponglab
