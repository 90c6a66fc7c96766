// The parameters of a ball.
#include "core/model/collider.h"
#include "core/parameters/access.h"
#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"
#include "core/parameters/shared_rows.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

// Only flight may take a ball out of the court: into a goal's mouth, or through a wall.
void checkBallPlace(Scene& scene, int item) {
    const Ball& ball = scene.state.balls[item];
    const Vec2 size = scene.parameters.court.size;
    if ((ball.waiting || ball.clock == 0) &&
        !contains(scene.parameters.court.box(), ball.position)) {
        throw InputError(fmt::format("the center must be in the court, from [0, 0] to [{}, {}]",
                                     size.x, size.y));
    }
    scene.state.balls[item].referee = {};
    lookAgain(scene, item);
}

void checkHitter(Scene& scene, int item) {
    if (scene.state.balls[item].lastHitter >= scene.parameters.paddleCount()) {
        throw InputError("must be the number of one of the paddles, or -1");
    }
}

bool spinCounts(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    return hasSpin(scene.parameters);
}

std::vector<Parameter> buildBallRows() {
    constexpr Range velocities{-maxBallSpeed, maxBallSpeed, -2000, 2000};
    constexpr Range colliders{-1, firstBallIndex + maxBalls - 1};
    return {
        {"radius",
         "Radius",
         "Half the ball's width.",
         field(&BallSettings::radius),
         {0.5, 200, 1, 50},
         "px"},
        {"shape", "Shape", "A square's half side is the radius.",
         choice(&BallSettings::shape, {{"circle", "Circle"}, {"square", "Square"}})},
        {"mass",
         "Mass",
         "It counts only where balls meet, and only its ratio to the other's.",
         field(&BallSettings::mass),
         {0.001, 1e6, 0.1, 10, true},
         "",
         ballsMeet},
        {"velocity", "Velocity",
         "A ball that is given a velocity is in flight. One without waits for its serve.",
         setBy(field(&Ball::velocity),
               [](Scene& scene, int item, const Value& value) {
                   launch(scene, item, std::get<Vec2>(value));
               }),
         velocities, "px/s", nullptr, Role::Motion},
        {"spin",
         "Spin",
         "How fast it turns, from x toward y: clockwise on the screen.",
         followedBy(field(&Ball::spin), lookAgain),
         {-1e9, 1e9, -60, 60},
         "rad/s",
         spinCounts,
         Role::Motion},
        memoryRow("memory.waiting", "Whether it waits for its serve.", field(&Ball::waiting)),
        memoryRow("memory.clock", "Seconds since the serve, or since the wait began.",
                  field(&Ball::clock), {0, maxCount}),
        {"position",
         "Position",
         "The ball's center.",
         followedBy(field(&Ball::position), checkBallPlace),
         {-maxCount, maxCount, 0, 0},
         "px",
         nullptr,
         Role::Motion},
        memoryRow("memory.returns", "Returns since the serve.", field(&Ball::returns),
                  {0, maxCount}),
        memoryRow("memory.last_hitter", "The last paddle that it touched, or -1.",
                  followedBy(field(&Ball::lastHitter), checkHitter), {-1, maxPaddles - 1}),
        memoryRow("memory.boost", "The end gain in its present speed.", field(&Ball::boost),
                  {1, 3}),
        memoryRow("memory.draws", "Random numbers used.", field(&Ball::draws), {0, maxUnsigned}),
        memoryRow("memory.hue", "Its color, or -1.", field(&Ball::hue), {-1, 360}),
        memoryRow("memory.left_by", "The goal that ended its last rally.",
                  optionalChoice(&Ball::leftBy, {"none"}, sideChoices())),
        memoryRow("memory.touched",
                  "The surfaces that it turned at a tick ago, as bits: the four sides, then the "
                  "paddles.",
                  field(&RefereeMemory::turnedAt), {0, 255}),
        memoryRow("memory.sank", "The surfaces that it spent the last tick sinking into, likewise.",
                  field(&RefereeMemory::sankInto), {0, 255}),
        memoryRow("memory.stood", "Whether it did not move a tick ago.",
                  field(&RefereeMemory::stood)),
        memoryRow("memory.met", "The paddle that it has met and is not yet done with, or -1.",
                  field(&RefereeMemory::paddle), {-1, maxPaddles - 1}),
        memoryRow("memory.met_normal", "That paddle's normal, where the ball first touched it.",
                  field(&RefereeMemory::entryNormal), {-2, 2}),
        memoryRow("memory.met_bounced", "Whether it has turned at that paddle.",
                  field(&RefereeMemory::bounced)),
        memoryRow("memory.touched_other",
                  "The obstacle or ball that it turned at a tick ago, by its place among the "
                  "colliders, or -1.",
                  field(&RefereeMemory::turnedOff), colliders),
        memoryRow("memory.other",
                  "The obstacle or ball that it has met and is not yet done with, likewise.",
                  field(&RefereeMemory::other), colliders),
        memoryRow("memory.other_normal", "Its normal, where the ball first touched it.",
                  field(&RefereeMemory::otherNormal), {-2, 2}),
        memoryRow("memory.other_bounced", "Whether the ball has turned there.",
                  field(&RefereeMemory::otherBounced)),
        memoryRow("memory.sinking", "Ticks in a row in which it has sunk into a floor.",
                  field(&RefereeMemory::sinking), {0, maxCount}),
        memoryRow("memory.gained", "The height that it has gained under gravity, in px.",
                  field(&RefereeMemory::gained), {-maxCount, maxCount}),
        memoryRow("memory.hops", "Bounces since it began to gain.", field(&RefereeMemory::hops),
                  {0, maxCount}),
        memoryRow("memory.own", "What the scene's own code keeps with it.",
                  memoryTable(&Ball::memory)),
    };
}

} // namespace

std::span<const Parameter> ballParameters() {
    static const std::vector<Parameter> rows = buildBallRows();
    return rows;
}

} // namespace ponglab
