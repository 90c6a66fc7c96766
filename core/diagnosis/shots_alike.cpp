#include "core/diagnosis/shots_alike.h"

#include "core/diagnosis/physics_cures.h"
#include "core/game/tick.h"
#include "core/model/random.h"

namespace ponglab {
namespace {

// How many shots there are, and the most ticks that each lasts.
struct Volley {
    std::size_t shots = 0;
    Tick ticks = 0;
};

Volley volleyFor(const Complaint& complaint) {
    constexpr Tick afterTheFault = 8;
    const Tick untilFault = complaint.last - complaint.before.state.tick;
    return isAtAFloor(complaint) ? Volley{10, 300}
                                 : Volley{40, std::min<Tick>(untilFault, 8) + afterTheFault};
}

int secondBallOf(const Complaint& complaint) {
    return complaint.fault.collider ? complaint.fault.collider->ball() : nobody;
}

int fasterBallOf(const Complaint& complaint) {
    const std::vector<Ball>& balls = complaint.before.state.balls;
    const int first = complaint.fault.ball;
    const int second = secondBallOf(complaint);
    return second != nobody && length(balls[second].velocity) > length(balls[first].velocity)
               ? second
               : first;
}

bool hasRoomAt(const Scene& scene, int ball, Vec2 place) {
    const Parameters& parameters = scene.parameters;
    const BallSettings& body = parameters.balls[ball];
    const auto isClearOf = [&](const Shape& solid) {
        return separation(body.around(solid), place).distance > 0;
    };
    bool clear = contains(grown(parameters.court.box(), -body.radius), place);
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        clear = clear && isClearOf({paddleBox(scene, paddle)});
    }
    for (int obstacle = 0; obstacle < parameters.obstacles.count(); ++obstacle) {
        clear = clear &&
                (!stands(scene, obstacle) || isClearOf(parameters.obstacles.outline(obstacle)));
    }
    for (int each = 0; parameters.collision.betweenBalls && each < parameters.ballCount(); ++each) {
        clear = clear &&
                (each == ball ||
                 isClearOf(parameters.balls[each].outlineAt(scene.state.balls[each].position)));
    }
    return clear;
}

} // namespace

std::vector<Ghost> shotsLike(const Complaint& complaint) {
    constexpr int attempts = 400;
    constexpr double widestTurn = 15;
    std::vector<Ghost> shots;
    if (!isBeyondPong(complaint)) {
        return shots;
    }
    const Scene& scene = complaint.before;
    const int index = fasterBallOf(complaint);
    const Ball& ball = scene.state.balls[index];
    const double radius = scene.parameters.balls[index].radius;
    for (int attempt = 0; attempt < attempts && shots.size() < volleyFor(complaint).shots;
         ++attempt) {
        const auto between = [&](int counter, double low, double high) {
            return draw({0, Purpose::ServeAngle, attempt}, counter, low, high);
        };
        const Vec2 place = ball.position + Vec2{between(0, -1, 1), between(1, -1, 1)} * radius -
                           ball.velocity * (between(2, 0, 2) * scene.parameters.tickLength());
        const Vec2 velocity = turned(ball.velocity, perpendicular(ball.velocity),
                                     between(3, -widestTurn, widestTurn));
        if (hasRoomAt(scene, index, place)) {
            shots.push_back({place, velocity * between(4, 0.8, 1.2)});
        }
    }
    return shots;
}

int failuresAmong(const std::vector<Ghost>& shots, const Complaint& complaint,
                  const std::vector<Edit>& edits) {
    if (shots.empty()) {
        return 0;
    }
    const Scene start = detached(treated(complaint, edits));
    const auto counts = [&](const Fault& fault) {
        return !fault.isUnanswered() && (fault.error || involves(fault, complaint.fault.ball) ||
                                         involves(fault, secondBallOf(complaint)));
    };
    Trace trace{.keepsSteps = false};
    const auto fails = [&](const Ghost& shot) {
        Scene scene = start;
        Ball& ball = scene.state.balls[fasterBallOf(complaint)];
        ball.position = shot.position;
        ball.velocity = shot.velocity;
        ball.waiting = false;
        ball.referee = {};
        for (Tick left = volleyFor(complaint).ticks; left > 0; --left) {
            trace.clear();
            tick(scene, &trace);
            if (std::ranges::any_of(trace.faults, counts)) {
                return true;
            }
        }
        return false;
    };
    return static_cast<int>(std::ranges::count_if(shots, fails));
}

ShotSketch sketchOf(const Complaint& complaint, const std::vector<Edit>& edits) {
    ShotSketch sketch{.showsHeight = isAtAFloor(complaint)};
    if (!isBeyondPong(complaint)) {
        return sketch;
    }
    Scene scene = treated(complaint, edits);
    for (int obstacle = 0; obstacle < scene.parameters.obstacles.count(); ++obstacle) {
        if (stands(scene, obstacle) && !sketch.showsHeight) {
            sketch.obstacles.push_back(scene.parameters.obstacles[obstacle]);
        }
    }
    std::vector<int> balls{complaint.fault.ball, secondBallOf(complaint)};
    std::erase(balls, nobody);
    for (const int ball : balls) {
        sketch.tracks.push_back({scene.parameters.balls[ball]});
    }
    const Tick first = scene.state.tick;
    const Tick shown = sketch.showsHeight
                           ? std::min(complaint.last - first + 900, 2 * longestHopping)
                       : balls.size() > 1 ? 30
                                          : volleyFor(complaint).ticks + 4;
    const Tick last =
        std::min(first + shown, sourceOf(complaint.before).lastTick().value_or(maxTicks));
    const Vec2 up = sketch.showsHeight ? withLength(-scene.parameters.gravity, 1) : Vec2{};
    const auto isInPlay = [&](int ball) { return !scene.state.balls[ball].waiting; };
    for (; scene.state.tick <= last && !scene.state.error; advance(complaint.scenario, scene)) {
        if (!std::ranges::all_of(balls, isInPlay) && !sketch.tracks[0].places.empty()) {
            break;
        }
        for (std::size_t at = 0; at < balls.size() && std::ranges::all_of(balls, isInPlay); ++at) {
            const Vec2 place = scene.state.balls[balls[at]].position;
            sketch.tracks[at].places.push_back(
                sketch.showsHeight ? Vec2{scene.state.time, dot(place, up)} : place);
        }
    }
    return sketch;
}

} // namespace ponglab
