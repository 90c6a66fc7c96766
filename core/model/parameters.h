// Everything that a tick reads and never changes. parameters/ holds each field's key, range and
// help.
#pragma once

#include "core/geometry/angles.h"
#include "core/geometry/shape.h"
#include "core/model/definitions.h"
#include "core/model/obstacles.h"

#include <optional>
#include <vector>

namespace ponglab {

inline constexpr int maxBalls = 64;
inline constexpr int maxPaddles = 4;
inline constexpr double maxBallSpeed = 1'000'000;

enum class Border : std::uint8_t { Wall, Goal };

struct Court {
    Vec2 size{800, 600};
    Border left = Border::Goal;
    Border right = Border::Goal;
    Border top = Border::Wall;
    Border bottom = Border::Wall;

    Box box() const { return {size / 2, size / 2}; }
    bool isWall(Side side) const {
        const Border border = side == Side::Left    ? left
                              : side == Side::Right ? right
                              : side == Side::Top   ? top
                                                    : bottom;
        return border == Border::Wall;
    }
    bool hasGoalOn(Axis axis) const { return !isWall(lowSide(axis)) || !isWall(highSide(axis)); }
};

// The usual repairs to a classic method.
struct Patches {
    bool directionCheck = false;
    double nudge = 0;
    int substeps = 1;
    bool snap = false;
    bool oneBrick = false;        // at most one bounce off an obstacle in a step
    bool averageVelocity = false; // under gravity, move by the mean of the old and the new velocity

    bool operator==(const Patches&) const = default;
};

struct CollisionRules {
    Ref<Method> method = exactMethod();
    Ref<Response> response = mirrorResponse();
    Patches patches;
    SliderValues sliders; // of methods and responses
    double zoneSpeed = 400;
    double maxAngle = 75;
    double endGain = 1;
    double arcadeAngle = 45;
    double randomSpeedLow = 284;
    double randomSpeedHigh = 390;
    double steepestAngle = 90;
    int shakeEvery = 0; // 0: never
    double pinchSpeed = 10'000;
    bool betweenBalls = false;
    double restitution = 1;
    double grip = 0;
    double curve = 0;
};

struct SmashRules {
    double gain = 1; // 1: there is no smash
    double window = 0.15;
    double recovery = 0.9;
};

enum class SpeedUpRule : std::uint8_t { None, Hits, Time, Arcade, Multiply };

struct SpeedUp {
    SpeedUpRule rule = SpeedUpRule::None;
    double amount = 30;
    int everyHits = 3;
    double everySeconds = 0.5;
    int firstHit = 4;
    int secondHit = 12;
    bool perAxis = false;
    double cap = maxBallSpeed;
    double factor = 1.05;
};

enum class ServeTo : std::uint8_t { Loser, Alternate, Random, ShuffleBag };

enum class ServeFrom : std::uint8_t { Center, Paddle };

struct ServeRules {
    double delay = 1;
    double speed = 360;
    double minAngle = 10;
    double maxAngle = 35;
    ServeTo toward = ServeTo::Loser;
    ServeFrom from = ServeFrom::Center;
};

enum class Scoring : std::uint8_t { Goals, Survival, Hits, Bricks };
enum class BallColor : std::uint8_t { Plain, Random, LastHitter };
enum class Net : std::uint8_t { Dashed, Dotted, None };
enum class Tones : std::uint8_t { Soft, Arcade };

struct MatchRules {
    Scoring scoring = Scoring::Goals;
    double pointsPerSecond = 2;
    int scoreLimit = 0; // 0: endless
    int lives = 0;      // 0: endless
    BallColor ballColor = BallColor::Plain;
    Net net = Net::Dashed;
    Tones tones = Tones::Soft;
};

enum class FakeReset : std::uint8_t { Serve, OpponentHit };
enum class Level : std::uint8_t { Easy, Medium, Hard, Expert };

struct AiSettings {
    double deadzone = 10;
    double speedSpread = 0;
    double aimSpread = 0;
    bool clampsStep = false;
    double offsetRange = 60;
    int futureSteps = 10;
    double settleDistance = 3;
    double wobble = 10;
    double missChance = 1.0 / 3;
    double fakeFactor = 248.0 / 250;
    FakeReset fakeReset = FakeReset::Serve;
    bool fakeBounces = true;
    double reactionTime = 0;
    double aimError = 0;
    Level level = Level::Medium;
    bool readsSpin = true;
    double smashChance = 0;
    SliderValues sliders;
};

enum class BallShape : std::uint8_t { Circle, Square };

struct BallSettings {
    double radius = 8; // of a square, half its side
    BallShape shape = BallShape::Circle;
    double mass = 1;

    // The ball touches a box just when its center touches this: the box, grown by the ball.
    Shape around(Box box) const {
        return shape == BallShape::Circle ? Shape{box, radius} : Shape{grown(box, radius)};
    }
    Shape around(Shape solid) const {
        if (shape == BallShape::Circle) {
            solid.rounding += radius;
        } else if (solid.isTurned()) {
            solid.squaring += radius;
        } else {
            solid.box = grown(solid.box, radius);
        }
        return solid;
    }
    Shape outlineAt(Vec2 center) const { return around(Box{center, {}}); }
};

struct PaddleSettings {
    Side side = Side::Left;
    Vec2 size{16, 96};
    Ref<Controller> controller = humanController();
    std::optional<double> speed; // unset: the controller's usual speed
    AiSettings ai;

    // Unset: as the rest of the game.
    Ref<Method> method;
    Ref<Response> response;
    std::optional<SpeedUpRule> speedUp;
    Patches patches; // go with the paddle's own method

    double halfLength() const { return size[alongAxis(side)] / 2; }
    double halfThickness() const { return size[acrossAxis(side)] / 2; }
};

struct Parameters {
    std::uint32_t seed = 0;
    double tickRate = 60;
    Trigonometry trigonometry = Trigonometry::Portable;
    Vec2 gravity;
    Court court;
    CollisionRules collision;
    SpeedUp speedUp;
    SmashRules smash;
    ServeRules serve;
    MatchRules match;
    std::vector<BallSettings> balls;
    std::vector<PaddleSettings> paddles;
    Obstacles obstacles;
    OwnDefinitions own;
    Ref<TickSource> source = simulation();

    double tickLength() const { return 1 / tickRate; }
    int ballCount() const { return static_cast<int>(balls.size()); }
    int paddleCount() const { return static_cast<int>(paddles.size()); }
};

// Nothing but Pong: each ball flies straight, by itself, between walls and paddles that take no
// speed from it.
inline bool isPlainPong(const Parameters& parameters) {
    return parameters.obstacles.empty() && parameters.gravity == Vec2{} &&
           !parameters.collision.betweenBalls && parameters.collision.restitution == 1;
}

inline bool hasSpin(const Parameters& parameters) {
    return parameters.collision.grip != 0 || parameters.collision.curve != 0;
}

// Whether a player has anything to press a button for.
inline bool hasButton(const Parameters& parameters) {
    return parameters.smash.gain > 1 || parameters.serve.from == ServeFrom::Paddle;
}

// What is in force at a paddle: its own choice, or else the game's.
inline const Ref<Method>& methodAt(const Parameters& parameters, int paddle) {
    const Ref<Method>& own = parameters.paddles[paddle].method;
    return own ? own : parameters.collision.method;
}
inline const Ref<Response>& responseAt(const Parameters& parameters, int paddle) {
    const Ref<Response>& own = parameters.paddles[paddle].response;
    return own ? own : parameters.collision.response;
}

inline double speedOf(const PaddleSettings& paddle) {
    return paddle.speed.value_or(paddle.controller->usualSpeed);
}

inline bool isHuman(const PaddleSettings& paddle) {
    return paddle.controller->human;
}

} // namespace ponglab
