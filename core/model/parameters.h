// Everything that a tick reads and never changes. parameters/ holds each field's key, range and
// help.
#pragma once

#include "core/geometry/box.h"

#include <optional>
#include <vector>

namespace ponglab {

inline constexpr int maxBalls = 16;
inline constexpr int maxPaddles = 4;
inline constexpr double maxBallSpeed = 1'000'000;

// Positions in the catalogs. Only each catalog's first row is known to the model.
enum class MethodId : std::uint8_t { Swept };
enum class ResponseId : std::uint8_t { Mirror };
enum class ControllerId : std::uint8_t { Player };

enum class Border : std::uint8_t { Wall, Goal };

struct Court {
    Vec2 size{800, 600};
    Border left = Border::Goal;
    Border right = Border::Goal;
    Border top = Border::Wall;
    Border bottom = Border::Wall;

    Box box() const { return {size / 2, size / 2}; }
    bool isWall(Side side) const {
        return std::array{left, right, top, bottom}[indexOf(side)] == Border::Wall;
    }
};

// The usual repairs to a classic method.
struct Patches {
    bool directionCheck = false;
    double nudge = 0;
    int substeps = 1;

    bool operator==(const Patches&) const = default;
};

struct CollisionRules {
    MethodId method = MethodId::Swept;
    ResponseId response = ResponseId::Mirror;
    Patches patches;
    double zoneSpeed = 400;
    double maxAngle = 75;
    double endGain = 1;
    double arcadeAngle = 45;
    double randomSpeedLow = 284;
    double randomSpeedHigh = 390;
    double steepestAngle = 90;
    int shakeEvery = 0; // 0: never
    double pinchSpeed = 10'000;
};

enum class SpeedUpRule : std::uint8_t { None, Hits, Time, Arcade };

struct SpeedUp {
    SpeedUpRule rule = SpeedUpRule::None;
    double amount = 30;
    int everyHits = 3;
    double everySeconds = 0.5;
    int firstHit = 4;
    int secondHit = 12;
    bool perAxis = false;
    double cap = maxBallSpeed;
};

enum class ServeTo : std::uint8_t { Loser, Alternate, Random, ShuffleBag };

struct ServeRules {
    double delay = 1;
    double speed = 360;
    double minAngle = 10;
    double maxAngle = 35;
    ServeTo toward = ServeTo::Loser;
};

enum class Scoring : std::uint8_t { Goals, Survival, Hits };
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
};

struct BallSettings {
    double radius = 8;
};

struct PaddleSettings {
    Side side = Side::Left;
    Vec2 size{16, 96};
    ControllerId controller = ControllerId::Player;
    std::optional<double> speed; // unset: the controller's usual speed
    AiSettings ai;

    // Unset: as the rest of the game.
    std::optional<MethodId> method;
    std::optional<ResponseId> response;
    std::optional<SpeedUpRule> speedUp;
    Patches patches; // go with the paddle's own method

    double halfLength() const { return size[alongAxis(side)] / 2; }
    double halfThickness() const { return size[acrossAxis(side)] / 2; }
};

struct Parameters {
    std::uint32_t seed = 0;
    double tickRate = 60;
    Court court;
    CollisionRules collision;
    SpeedUp speedUp;
    ServeRules serve;
    MatchRules match;
    std::vector<BallSettings> balls;
    std::vector<PaddleSettings> paddles;

    double tickLength() const { return 1 / tickRate; }
    int ballCount() const { return static_cast<int>(balls.size()); }
    int paddleCount() const { return static_cast<int>(paddles.size()); }
};

} // namespace ponglab
