// Someone who only watches the ball. It has shots of its own, longer than those of `check`, and
// shares no code with the referee.
#pragma once

#include "tests/support/clearance.h"
#include "tests/support/scenes.h"

namespace ponglab::test {

struct WatchedShot {
    std::string family; // of `check`, which is about the same thing
    Vec2 position;
    Vec2 velocity;
    Vec2 normal; // of what it meets; zero for nothing
    int ticks = 0;
};

// In a small court the ball soon meets something else, and the shot must end before that.
inline int ticksBeforeMore(Scene scene, const WatchedShot& shot) {
    scene.parameters.collision = {};
    scene.state.balls[0] = {.position = shot.position, .velocity = shot.velocity, .waiting = false};
    if (clearance(scene, 0) <= 0) {
        return 0;
    }
    std::size_t contacts = shot.normal == Vec2{} ? 1 : 0;
    for (int now = 0; now < shot.ticks + 2; ++now) {
        contacts += traced(scene, false).contacts.size();
        if (contacts > 1 || (scene.state.balls[0].waiting && shot.normal != Vec2{})) {
            return now - 1;
        }
        if (scene.state.balls[0].waiting) {
            break;
        }
    }
    return shot.ticks;
}

// For a court with walls at the top and bottom, and paddles at mid-height on the left or right.
inline std::vector<WatchedShot> watchedShots(const Scene& ground,
                                             const std::vector<std::string>& families) {
    const Parameters& parameters = ground.parameters;
    const Vec2 size = parameters.court.size;
    const double radius = parameters.balls[0].radius;
    std::vector<WatchedShot> shots;
    Dice dice(99);
    const auto add = [&](const char* family, Vec2 touch, Vec2 heading, Vec2 normal, int ticks) {
        const Vec2 step = withLength(heading, radius * dice.real(0.4, 0.8));
        WatchedShot shot{family, touch - step * dice.real(1.2, 3), step * parameters.tickRate,
                         normal, ticks};
        shot.ticks = ticksBeforeMore(ground, shot);
        if (std::ranges::count(families, family) > 0 && shot.ticks >= 5) {
            shots.push_back(shot);
        }
    };
    for (int round = 0; round < 16; ++round) {
        const double up = round % 2 == 0 ? -1 : 1;
        add("flight", size / 2, {dice.real(-1, 1), up * dice.real(0.1, 1)}, {}, 16);
        add("walls", {size.x * dice.real(0.4, 0.6), size.y / 2 + up * (size.y / 2 - radius)},
            {dice.real(-1.5, 1.5), up}, {0, -up}, 20);
        if (parameters.paddles.empty()) {
            continue;
        }
        const int paddle = round / 2 % parameters.paddleCount();
        const Box box = paddleBox(ground, paddle);
        const double front = box.center.x < size.x / 2 ? 1 : -1;
        const Vec2 corner = box.center + Vec2{front * box.half.x, up * box.half.y};
        const Vec2 slant = withLength({front, up * dice.real(0.6, 1.6)}, 1);
        add("faces", {corner.x + front * radius, box.center.y + box.half.y * dice.real(-0.4, 0.4)},
            {-front, dice.real(-0.8, 0.8)}, {front, 0}, 20);
        add("near-misses", corner + Vec2{0, up * radius * dice.real(2.5, 3.5)},
            {-front, up * dice.real(0, 0.1)}, {}, 40);
        // Steep, and near the front, so that a whole step on it is still over the end.
        add("ends", {corner.x - front * box.half.x * dice.real(0.2, 1), corner.y + up * radius},
            {-front * dice.real(0.2, 0.6), -up}, {0, up}, 12);
        add("corners", corner + slant * radius, -slant, slant, 16);
    }
    return shots;
}

struct Sighting {
    std::vector<Vec2> path; // up to a goal
    bool scored = false;
    bool broke = false;
};

inline Sighting watch(Scene scene, const WatchedShot& shot) {
    scene.state.balls[0] = {.position = shot.position, .velocity = shot.velocity, .waiting = false};
    Sighting seen;
    for (int now = 0; now <= shot.ticks && !seen.scored; ++now) {
        seen.path.push_back(scene.state.balls[0].position);
        tick(scene);
        seen.scored = scene.state.balls[0].waiting;
    }
    seen.broke = scene.state.error.has_value();
    return seen;
}

// Side by side, the two balls would be clear of each other.
inline bool visiblyDeparts(const Sighting& mutant, const Sighting& original, double radius) {
    for (std::size_t now = 0; now < std::min(mutant.path.size(), original.path.size()); ++now) {
        if (length(mutant.path[now] - original.path[now]) > 2 * radius) {
            return true;
        }
    }
    return mutant.broke || mutant.scored != original.scored;
}

// What is wrong with it, or nothing.
inline QString objectionTo(const Sighting& seen, const WatchedShot& shot, const Scene& ground) {
    const std::vector<Vec2>& path = seen.path;
    const double radius = ground.parameters.balls[0].radius;
    const Vec2 step = shot.velocity / ground.parameters.tickRate;
    if (seen.broke || path.size() < 4) {
        return "it stops with an error, or leaves at once";
    }
    const Vec2 last = path.back() - path[path.size() - 2];
    Scene scene = ground;
    int inside = 0;
    for (std::size_t now = 1; now < path.size(); ++now) {
        scene.state.balls[0].position = path[now];
        inside += clearance(scene, 0) < -radius / 2 ? 1 : 0;
        if (length(path[now] - path[now - 1]) > length(step) + length(last) + 4 * radius) {
            return "it jumps";
        }
    }
    const auto isParallel = [&](Vec2 wanted) {
        return dot(withLength(last, 1), withLength(wanted, 1)) > 0.995;
    };
    if (inside > 4 || length(last) < 0.01) {
        return "it stays in something, or stops";
    }
    if (shot.normal == Vec2{}) {
        return isParallel(step) && (seen.scored || shot.ticks < 40) ? "" : "it does not fly on";
    }
    if (shot.family == "walls") {
        return isParallel({step.x, -step.y}) ? "" : "it is not mirrored";
    }
    // It may have come off a wall or the other paddle since, and an end may be taken for the face.
    const bool returned = last.x * step.x < 0 ||
                          std::ranges::any_of(
                              path,
                              [&](Vec2 place) {
                                  return (path.front().x - place.x) * std::copysign(1.0, step.x) >
                                         ground.parameters.court.size.x / 4;
                              });
    return returned || (shot.family != "faces" && dot(last, shot.normal) > 0)
               ? ""
               : "it is not sent back";
}

} // namespace ponglab::test
