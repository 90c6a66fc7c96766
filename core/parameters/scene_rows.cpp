// The parameters of the scene as a whole.
#include "core/collision/catalog.h"
#include "core/parameters/access.h"
#include "core/parameters/arrange.h"
#include "core/parameters/shared_rows.h"

namespace ponglab {
namespace {

template <typename Test>
bool anyPaddle(const Scene& scene, Test test) {
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (test(paddle)) {
            return true;
        }
    }
    return false;
}

bool methodIsClassic(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    return scene.parameters.collision.method != MethodId::Swept;
}

bool someMethodIsSwept(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    return anyPaddle(
        scene, [&](int paddle) { return methodAt(scene.parameters, paddle) == MethodId::Swept; });
}

bool aResponseReadsIt(const Scene& scene, int /*item*/, std::string_view key) {
    const auto reads = [&](ResponseId id) {
        return listsKey(responseFor(id).settings, key.substr(key.find('.') + 1));
    };
    return reads(scene.parameters.collision.response) || anyPaddle(scene, [&](int paddle) {
               return reads(responseAt(scene.parameters, paddle));
           });
}

template <SpeedUpRule... Rules>
bool speedsUpBy(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    const auto inUse = [&](SpeedUpRule rule) {
        return scene.parameters.speedUp.rule == rule || anyPaddle(scene, [&](int paddle) {
                   return scene.parameters.paddles[paddle].speedUp == rule;
               });
    };
    return (inUse(Rules) || ...);
}

bool scoresSurvival(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    return scene.parameters.match.scoring == Scoring::Survival;
}

Access ballSpeedAccess() {
    return {Kind::Number,
            [](const Scene& scene, int) -> Value {
                const auto flying = std::ranges::find(scene.state.balls, false, &Ball::waiting);
                return flying == scene.state.balls.end() ? scene.parameters.serve.speed
                                                         : length(flying->velocity);
            },
            [](Scene& scene, int, const Value& value) {
                setGameSpeed(scene, std::get<double>(value));
            }};
}

Access scoreAccess() {
    return {Kind::WholePair,
            [](const Scene& scene, int) -> Value {
                return Vec2{static_cast<double>(scene.state.score[0]),
                            static_cast<double>(scene.state.score[1])};
            },
            [](Scene& scene, int, const Value& value) {
                const Vec2 score = std::get<Vec2>(value);
                scene.state.score = {static_cast<int>(score.x), static_cast<int>(score.y)};
            }};
}

Parameter borderRow(std::string_view key, std::string_view label, Border Court::* side) {
    return {key, label, "A wall sends the ball back. A goal ends the rally.",
            choice(side, {{"wall", "Wall"}, {"goal", "Goal"}})};
}

std::vector<Parameter> buildRows() {
    using enum SpeedUpRule;
    constexpr Range ballSpeeds{1, maxBallSpeed, 30, 20'000, true};
    constexpr Range designedSpeeds{1, 100'000, 30, 2000};
    return {
        {"ball_speed", "Ball speed",
         "Sets the speed of every ball in flight and of the serve, and lifts the cap if need be.",
         ballSpeedAccess(), ballSpeeds, "px/s", nullptr, Role::Shortcut},
        {"tick_rate",
         "Tick rate",
         "Ticks a second. Fewer ticks mean longer steps.",
         field(&Parameters::tickRate),
         {10, 1000, 10, 1000, true},
         "Hz"},
        {"seed",
         "Seed",
         "The same seed gives the same random numbers.",
         field(&Parameters::seed),
         {0, maxUnsigned, 0, 100}},

        {"court.size",
         "Size",
         "Width and height. Paddles keep their distance from their own side.",
         setBy(field(&Court::size),
               [](Scene& scene, int, const Value& value) {
                   resizeCourt(scene, std::get<Vec2>(value));
               }),
         {50, maxCourtSize, 200, 1600},
         "px"},
        borderRow("court.left", "Left side", &Court::left),
        borderRow("court.right", "Right side", &Court::right),
        borderRow("court.top", "Top side", &Court::top),
        borderRow("court.bottom", "Bottom side", &Court::bottom),

        {"collision.method", "Collision", "How contacts are found.",
         choice(&CollisionRules::method, choicesOf(methods()))},
        directionCheckRow("collision.direction_check", methodIsClassic),
        nudgeRow("collision.nudge", methodIsClassic),
        substepsRow("collision.substeps", methodIsClassic),
        {"collision.response", "Bounce", "How the ball leaves a paddle's face.",
         choice(&CollisionRules::response, choicesOf(responses()))},
        {"collision.zone_speed", "Zone speed",
         "The speed along the paddle that an outer third gives.", field(&CollisionRules::zoneSpeed),
         designedSpeeds, "px/s", aResponseReadsIt},
        {"collision.max_angle",
         "Widest angle",
         "How far a hit at the paddle's very end turns the normal.",
         field(&CollisionRules::maxAngle),
         {0, 85},
         "°",
         aResponseReadsIt},
        {"collision.end_gain",
         "End gain",
         "How much faster a hit at the very end is than one at the center.",
         field(&CollisionRules::endGain),
         {1, 3},
         "×",
         aResponseReadsIt},
        {"collision.arcade_angle",
         "Outer angle",
         "The angle that the outermost segments give.",
         field(&CollisionRules::arcadeAngle),
         {0, 85},
         "°",
         aResponseReadsIt},
        {"collision.random_speed_low", "Slowest draw",
         "The least speed that the bounced axis can get.", field(&CollisionRules::randomSpeedLow),
         designedSpeeds, "px/s", aResponseReadsIt},
        {"collision.random_speed_high", "Fastest draw",
         "The most speed that the bounced axis can get.", field(&CollisionRules::randomSpeedHigh),
         designedSpeeds, "px/s", aResponseReadsIt},
        {"collision.steepest_angle",
         "Steepest path",
         "A wall flattens a path steeper than this, so that the ball keeps heading for a goal. 90 "
         "is off.",
         field(&CollisionRules::steepestAngle),
         {10, 90},
         "°"},
        {"collision.shake_every",
         "Shake every",
         "Every so many returns, the ball is turned by 6° to 12° at random, so that no rally can "
         "repeat forever. 0 is off.",
         field(&CollisionRules::shakeEvery),
         {0, 1000, 0, 40},
         "hits"},
        {"collision.pinch_speed",
         "Pinch speed",
         "A paddle stands still rather than drive a trapped ball faster than this.",
         field(&CollisionRules::pinchSpeed),
         {100, 10'000},
         "px/s",
         someMethodIsSwept},

        {"speed_up.rule", "Speed-up",
         "When the ball gets faster. A serve starts again from the serve's speed.",
         choice(&SpeedUp::rule, speedUpChoices())},
        {"speed_up.amount",
         "Amount",
         "The speed added each time.",
         field(&SpeedUp::amount),
         {0, 100'000, 0, 300},
         "px/s",
         speedsUpBy<Hits, Time, Arcade>},
        {"speed_up.every_hits",
         "Every",
         "The number of returns between speed-ups.",
         field(&SpeedUp::everyHits),
         {1, 1000, 1, 20},
         "hits",
         speedsUpBy<Hits>},
        {"speed_up.every_seconds",
         "Every",
         "The time between speed-ups.",
         field(&SpeedUp::everySeconds),
         {0.01, 3600, 0.1, 10},
         "s",
         speedsUpBy<Time>},
        {"speed_up.first_hit",
         "First on hit",
         "The return that brings the first speed-up.",
         field(&SpeedUp::firstHit),
         {1, 1000, 1, 30},
         "",
         speedsUpBy<Arcade>},
        {"speed_up.second_hit",
         "Second on hit",
         "The return that brings the second speed-up.",
         field(&SpeedUp::secondHit),
         {1, 1000, 1, 30},
         "",
         speedsUpBy<Arcade>},
        {"speed_up.per_axis", "On each axis",
         "Apply the amount and the cap to each axis apart, not to the speed.",
         field(&SpeedUp::perAxis)},
        {"speed_up.cap",
         "Speed cap",
         "No bounce or speed-up leaves the ball faster than this.",
         field(&SpeedUp::cap),
         {1, maxBallSpeed, 100, maxBallSpeed, true},
         "px/s"},

        {"serve.delay",
         "Delay",
         "The wait before each serve.",
         field(&ServeRules::delay),
         {0, 60, 0, 5},
         "s"},
        {"serve.speed", "Speed", "The ball's speed at a serve.", field(&ServeRules::speed),
         ballSpeeds, "px/s"},
        {"serve.min_angle",
         "Least angle",
         "The flattest serve. 0 is straight at the receiver.",
         field(&ServeRules::minAngle),
         {0, 80},
         "°"},
        {"serve.max_angle",
         "Most angle",
         "The steepest serve.",
         field(&ServeRules::maxAngle),
         {0, 80},
         "°"},
        {"serve.toward", "Toward", "Who receives. A shuffle bag holds each receiver twice.",
         choice(&ServeRules::toward, {{"loser", "Whoever missed"},
                                      {"alternate", "Each in turn"},
                                      {"random", "A coin toss"},
                                      {"shuffle-bag", "A shuffle bag"}})},

        {"match.scoring", "Scoring",
         "A point for each goal, points for each second that the ball lives, or one for each "
         "return and one off for each miss.",
         choice(&MatchRules::scoring,
                {{"goals", "Goals"}, {"survival", "Time alive"}, {"hits", "Hits less misses"}})},
        {"match.points_per_second",
         "Points",
         "The points for each second that the ball lives.",
         field(&MatchRules::pointsPerSecond),
         {0.1, 1000, 0.5, 10},
         "/s",
         scoresSurvival},
        {"match.score_limit",
         "Play to",
         "The score that ends the match. 0 is endless.",
         field(&MatchRules::scoreLimit),
         {0, 1e6, 0, 21}},
        {"match.lives",
         "Lives",
         "The number of goals that ends the match. 0 is endless.",
         field(&MatchRules::lives),
         {0, 1e6, 0, 10}},
        {"match.ball_color", "Ball color",
         "Plain, a new color at each hit on a face, or the color of the last hitter.",
         choice(&MatchRules::ballColor,
                {{"plain", "Plain"}, {"random", "Random"}, {"last-hitter", "Last hitter's"}})},
        {"match.net", "Center line", "How the middle of the court is marked.",
         choice(&MatchRules::net, {{"dashed", "Dashed"}, {"dotted", "Dotted"}, {"none", "None"}})},
        {"match.tones", "Sounds", "Soft tones, or the square waves of 1972.",
         choice(&MatchRules::tones, {{"soft", "Soft"}, {"arcade", "Arcade 1972"}})},
        memoryRow("match.score", "The score so far: left and top, then right and bottom.",
                  scoreAccess(), {-maxCount, maxCount}),
        memoryRow("match.goals", "The goals so far.", field(&State::goals), {0, maxCount}),
        memoryRow("match.serves", "The serves so far.", field(&State::serves), {0, maxUnsigned}),
    };
}

} // namespace

std::span<const Parameter> sceneParameters() {
    static const std::vector<Parameter> rows = buildRows();
    return rows;
}

} // namespace ponglab
