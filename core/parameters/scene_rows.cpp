// The parameters of the scene as a whole.
#include "core/model/tick_source.h"
#include "core/parameters/access.h"
#include "core/parameters/arrange.h"
#include "core/parameters/shared_rows.h"

namespace ponglab {
namespace {

// The game's method, or else the source that moves the ball until a method takes it over.
Access ballMover() {
    const Access method = definition(&CollisionRules::method);
    Access access = method;
    access.get = [method](const Scene& scene, int item) {
        const std::optional<Choice> mover = sourceOf(scene).ballMover();
        return mover ? Value{std::string(mover->id)} : method.get(scene, item);
    };
    access.set = [method](Scene& scene, int item, const Value& value) {
        const Ref<TickSource> source = scene.parameters.source;
        if (const auto mover = source->ballMover();
            !mover || value != Value{std::string(mover->id)}) {
            method.set(scene, item, value);
            source->handOver(scene);
        }
    };
    access.choicesIn = [method](const Scene& scene) {
        std::vector<Choice> choices = method.choicesIn(scene);
        if (const std::optional<Choice> mover = sourceOf(scene).ballMover()) {
            choices.push_back(*mover);
        }
        return choices;
    };
    return access;
}

bool methodTakesPatches(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    return scene.parameters.collision.method->takesPatches;
}

bool patchesObstacles(const Scene& scene, int item, std::string_view key) {
    return methodTakesPatches(scene, item, key) && !scene.parameters.obstacles.empty();
}

bool patchesGravity(const Scene& scene, int item, std::string_view key) {
    return methodTakesPatches(scene, item, key) && scene.parameters.gravity != Vec2{};
}

bool ballsCouldMeet(const Scene& scene, int item, std::string_view key) {
    return scene.parameters.ballCount() > 1 || ballsMeet(scene, item, key);
}

bool hasBroadPhase(const Scene& scene, int item, std::string_view key) {
    return !scene.parameters.obstacles.empty() || ballsMeet(scene, item, key);
}

Access cellSizeAccess() {
    return {Kind::Number,
            [](const Scene& scene, int) -> Value { return scene.parameters.obstacles.cellSize(); },
            [](Scene& scene, int, const Value& value) {
                const std::span<const Obstacle> all = scene.parameters.obstacles.all();
                scene.parameters.obstacles =
                    Obstacles({all.begin(), all.end()}, std::get<double>(value));
            }};
}

bool someMethodIsExact(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    return anyPaddle(scene, [&](int paddle) { return methodAt(scene.parameters, paddle)->exact; });
}

bool aResponseReadsIt(const Scene& scene, int /*item*/, std::string_view key) {
    const auto reads = [&](const Ref<Response>& response) {
        return listsKey(response->settings, key.substr(key.find('.') + 1));
    };
    return reads(scene.parameters.collision.response) || anyPaddle(scene, [&](int paddle) {
               return reads(responseAt(scene.parameters, paddle));
           });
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

Parameter borderRow(std::string_view key, std::string_view label, Border Court::* side) {
    return {key, label, "A wall sends the ball back. A goal ends the rally.",
            choice(side, {{"wall", "Wall"}, {"goal", "Goal"}})};
}

std::vector<Parameter> buildSceneRows() {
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
        {"trigonometry", "Trigonometry",
         "Pong Lab's own gives the same run on every machine. Files of format 1 start with the "
         "system's, with which they were recorded.",
         choice(&Parameters::trigonometry, {{"portable", "Portable"}, {"system", "The system's"}})},
        {"gravity",
         "Gravity",
         "What every ball gains in velocity each second. y runs down.",
         field(&Parameters::gravity),
         {-100'000, 100'000, -2000, 2000},
         "px/s²"},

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

        {"collision.method", "Collision", "How contacts are found.", ballMover()},
        directionCheckRow("collision.direction_check", methodTakesPatches),
        snapRow("collision.snap", methodTakesPatches),
        nudgeRow("collision.nudge", methodTakesPatches),
        substepsRow("collision.substeps", methodTakesPatches),
        {"collision.one_brick",
         "One brick a step",
         "Stop testing obstacles after the first bounce in a step.",
         field(&Patches::oneBrick),
         {},
         "",
         patchesObstacles},
        {"collision.average_velocity",
         "Average velocity",
         "Under gravity, move by the mean of the velocity before and after the step.",
         field(&Patches::averageVelocity),
         {},
         "",
         patchesGravity},
        {"collision.between_balls",
         "Balls meet",
         "Balls bounce off each other. Otherwise they pass through each other.",
         field(&CollisionRules::betweenBalls),
         {},
         "",
         ballsCouldMeet},
        {"collision.restitution",
         "Restitution",
         "The share of the speed along the normal that a bounce gives back.",
         field(&CollisionRules::restitution),
         {0, 1}},
        {"collision.grip",
         "Grip",
         "The share of the ball's slip over a paddle that friction takes away. It drags the ball "
         "the paddle's way, and spins it.",
         field(&CollisionRules::grip),
         {0, 1}},
        {"collision.curve",
         "Curve",
         "How far a spinning ball's path turns, for each turn of the ball itself.",
         field(&CollisionRules::curve),
         {0, 1, 0, 0.06}},
        {"collision.cell_size",
         "Grid cell",
         "The side of a cell of the broad phase. It changes the work, and never the result.",
         cellSizeAccess(),
         {10, maxCourtSize, 10, 800, true},
         "px",
         hasBroadPhase},
        {"collision.response", "Bounce", "How the ball leaves a paddle's face.",
         definition(&CollisionRules::response)},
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
         someMethodIsExact},
    };
}

} // namespace

std::span<const Parameter> sceneParameters() {
    static const std::vector<Parameter> rows = [] {
        std::vector<Parameter> all = buildSceneRows();
        std::ranges::move(matchRows(), std::back_inserter(all));
        return all;
    }();
    return rows;
}

} // namespace ponglab
