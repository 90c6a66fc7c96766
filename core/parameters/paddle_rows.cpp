// The parameters of a paddle and its controller.
#include "core/parameters/access.h"
#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"
#include "core/parameters/shared_rows.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

bool controllerReadsIt(const Scene& scene, int item, std::string_view key) {
    return listsKey(scene.parameters.paddles[item].controller->settings, key);
}

bool aiMeetsCurves(const Scene& scene, int item, std::string_view key) {
    return scene.parameters.collision.curve != 0 && controllerReadsIt(scene, item, key);
}

bool aiCanSmash(const Scene& scene, int item, std::string_view key) {
    return scene.parameters.smash.gain > 1 && controllerReadsIt(scene, item, key);
}

bool ownMethodTakesPatches(const Scene& scene, int item, std::string_view /*key*/) {
    const Ref<Method>& own = scene.parameters.paddles[item].method;
    return own && own->takesPatches;
}

Access speedAccess() {
    return {.kind = Kind::Number,
            .get = [](const Scene& scene, int item) -> Value {
                return speedOf(scene.parameters.paddles[item]);
            },
            .set =
                [](Scene& scene, int item, const Value& value) {
                    scene.parameters.paddles[item].speed = std::get<double>(value);
                },
            .isPinned = [](const Scene& scene,
                           int item) { return scene.parameters.paddles[item].speed.has_value(); }};
}

void setSide(Scene& scene, int item, const Value& value) {
    moveToSide(scene, item, static_cast<Side>(indexOfChoice(sideChoices(), value)));
}

void checkPaddlePlace(Scene& scene, int item) {
    const Court& court = scene.parameters.court;
    if (!contains(court.box(), scene.state.paddles[item].position)) {
        throw InputError(fmt::format("the center must be in the court, from [0, 0] to [{}, {}]",
                                     court.size.x, court.size.y));
    }
}

void forget(Scene& scene, int item) {
    AiMemory& memory = scene.state.paddles[item].aiMemory;
    memory = {.draws = memory.draws};
}

std::vector<Parameter> buildPaddleRows() {
    constexpr Choice shared{"shared", "As the game", "What the rest of the game uses."};
    constexpr Range anywhere{-1e12, 1e12};
    return {
        {"controller", "Controller", "Who or what moves the paddle.",
         followedBy(definition(&PaddleSettings::controller), forget)},
        {"level",
         "Level",
         "How quick and how sure the rival is.",
         choice(&AiSettings::level,
                {{"easy", "Easy"}, {"medium", "Medium"}, {"hard", "Hard"}, {"expert", "Expert"}}),
         {},
         "",
         controllerReadsIt},
        {"speed",
         "Speed",
         "The paddle's top speed. Left out, it is 250 for chase and random-offset, and 400 for the "
         "rest.",
         speedAccess(),
         {0, 10'000, 0, 1500},
         "px/s",
         controllerReadsIt},
        {"deadzone",
         "Deadzone",
         "The paddle rests while its target is this close to its center.",
         field(&AiSettings::deadzone),
         {0, 1000, 0, 100},
         "px",
         controllerReadsIt},
        {"speed_spread",
         "Speed spread",
         "The share by which the speed may vary from tick to tick.",
         field(&AiSettings::speedSpread),
         {0, 1},
         "",
         controllerReadsIt},
        {"aim_spread",
         "Aim spread",
         "The widest error of aim. It is the mean of six draws, redrawn at each hit.",
         field(&AiSettings::aimSpread),
         {0, 1000, 0, 300},
         "px",
         controllerReadsIt},
        {"clamp_step",
         "Clamp the step",
         "Whether the last step is cut short, to end on the target.",
         field(&AiSettings::clampsStep),
         {},
         "",
         controllerReadsIt},
        {"offset_range",
         "Offset range",
         "The widest random offset, redrawn at each hit.",
         field(&AiSettings::offsetRange),
         {0, 1000, 0, 200},
         "px",
         controllerReadsIt},
        {"future_steps",
         "Copy's steps",
         "How many steps the copy of the ball takes in each tick.",
         field(&AiSettings::futureSteps),
         {1, 200, 1, 50},
         "/tick",
         controllerReadsIt},
        {"settle_distance",
         "Deadzone",
         "Once this close to its target, the paddle starts to wobble.",
         field(&AiSettings::settleDistance),
         {0, 1000, 0, 50},
         "px",
         controllerReadsIt},
        {"wobble",
         "Wobble",
         "How far the paddle swings each way about its target.",
         field(&AiSettings::wobble),
         {0, 1000, 0, 60},
         "px",
         controllerReadsIt},
        {"miss_chance",
         "Miss chance",
         "The chance, at each of its own hits, that its next target is off by a paddle length.",
         field(&AiSettings::missChance),
         {0, 1},
         "",
         controllerReadsIt},
        {"fake_speed",
         "Fake ball speed",
         "The fake ball's speed, as a multiple of the real ball's.",
         field(&AiSettings::fakeFactor),
         {0.1, 10, 0.5, 2},
         "×",
         controllerReadsIt},
        {"fake_reset",
         "Fake ball reset",
         "When the fake ball is put back on the real one. One that is reset at the opponent's hit "
         "stops at the paddle's line.",
         choice(&AiSettings::fakeReset,
                {{"serve", "At a serve"}, {"opponent-hit", "At the opponent's hit"}}),
         {},
         "",
         controllerReadsIt},
        {"fake_bounces",
         "Fake bounces",
         "Whether the fake ball bounces off the walls.",
         field(&AiSettings::fakeBounces),
         {},
         "",
         controllerReadsIt},
        {"reaction_time",
         "Reaction time",
         "How long the paddle waits once the ball has turned its way.",
         field(&AiSettings::reactionTime),
         {0, 10, 0, 1},
         "s",
         controllerReadsIt},
        {"aim_error",
         "Aim error",
         "The widest error of aim, drawn once a shot.",
         field(&AiSettings::aimError),
         {0, 1000, 0, 150},
         "px",
         controllerReadsIt},
        {"reads_spin",
         "Reads spin",
         "Whether its prediction follows the curve of a spinning ball.",
         field(&AiSettings::readsSpin),
         {},
         "",
         aiMeetsCurves},
        {"smash_chance",
         "Smash chance",
         "The chance, for each shot, that it tries a smash.",
         field(&AiSettings::smashChance),
         {0, 1},
         "",
         aiCanSmash},

        {"side", "Side",
         "The side that it guards. Left and right paddles move along y, top and bottom along x.",
         setBy(choice(&PaddleSettings::side, sideChoices()), setSide)},
        {"size",
         "Size",
         "Width and height.",
         followedBy(field(&PaddleSettings::size), keepInCourt),
         {0.5, maxCourtSize, 1, 300},
         "px"},
        {"position",
         "Position",
         "The paddle's center.",
         followedBy(field(&Paddle::position), checkPaddlePlace),
         {0, maxCourtSize, 0, 0},
         "px",
         nullptr,
         Role::Motion},

        {"method", "Collision", "A method for this paddle alone.",
         definition(&PaddleSettings::method, shared)},
        directionCheckRow("direction_check", ownMethodTakesPatches),
        snapRow("snap", ownMethodTakesPatches),
        nudgeRow("nudge", ownMethodTakesPatches),
        substepsRow("substeps", ownMethodTakesPatches),
        {"response", "Bounce", "A response for this paddle alone.",
         definition(&PaddleSettings::response, shared)},
        {"speed_up", "Speed-up", "The speed-up rule for a ball that this paddle hit last.",
         optionalChoice(&PaddleSettings::speedUp, shared, speedUpChoices())},

        memoryRow("memory.news", "What the AI has yet to react to.",
                  choice(&AiMemory::lastEvent,
                         {{"none"}, {"first-look"}, {"serve"}, {"own-hit"}, {"other-hit"}})),
        memoryRow("memory.ball", "The ball that it attends to.", field(&AiMemory::ball),
                  {0, maxBalls - 1}),
        memoryRow("memory.ghost_position", "Where its fake ball or its copy is.",
                  field(&Ghost::position), anywhere),
        memoryRow("memory.ghost_velocity", "That ball's velocity.", field(&Ghost::velocity),
                  anywhere),
        memoryRow("memory.offset", "Its present error of aim.", field(&AiMemory::offset), anywhere),
        memoryRow("memory.watched", "Seconds since the ball turned its way.",
                  field(&AiMemory::watched), {0, maxCount}),
        memoryRow("memory.wobble", "The direction of its swing.", field(&AiMemory::wobble),
                  {-1, 1}),
        memoryRow("memory.smashes", "Whether it means to smash this shot.",
                  field(&AiMemory::smashes)),
        memoryRow("memory.swing", "Seconds until its last swing for a smash is over.",
                  field(&Paddle::swing), {0, 20}),
        memoryRow("memory.draws", "Random numbers used.", field(&AiMemory::draws),
                  {0, maxUnsigned}),
        memoryRow("memory.own", "What the scene's own code keeps with it.",
                  memoryTable(&AiMemory::table)),
    };
}

} // namespace

std::span<const Parameter> paddleParameters() {
    static const std::vector<Parameter> rows = buildPaddleRows();
    return rows;
}

} // namespace ponglab
