// The parameters of a match: its speed-up, its smashes, its serves and its scoring.
#include "core/parameters/access.h"
#include "core/parameters/shared_rows.h"

namespace ponglab {
namespace {

template <SpeedUpRule... Rules>
bool speedsUpBy(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    const auto inUse = [&](SpeedUpRule rule) {
        return scene.parameters.speedUp.rule == rule || anyPaddle(scene, [&](int paddle) {
                   return scene.parameters.paddles[paddle].speedUp == rule;
               });
    };
    return (inUse(Rules) || ...);
}

bool allowsSmashes(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    return scene.parameters.smash.gain > 1;
}

bool scoresSurvival(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    return scene.parameters.match.scoring == Scoring::Survival;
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

} // namespace

std::vector<Parameter> matchRows() {
    using enum SpeedUpRule;
    return {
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
        {"speed_up.factor",
         "Factor",
         "What each return multiplies the speed by.",
         field(&SpeedUp::factor),
         {1, 10, 1, 1.5},
         "×",
         speedsUpBy<Multiply>},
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

        {"smash.gain",
         "Smash",
         "What a smash multiplies the ball's speed by. 1 is off.",
         field(&SmashRules::gain),
         {1, 10, 1, 2},
         "×"},
        {"smash.window",
         "Window",
         "How long after the press a return is a smash.",
         field(&SmashRules::window),
         {0.001, 10, 0.02, 0.5},
         "s",
         allowsSmashes},
        {"smash.recovery",
         "Recovery",
         "How long the paddle is slow after that, hit or miss.",
         field(&SmashRules::recovery),
         {0, 10, 0, 2},
         "s",
         allowsSmashes},

        {"serve.from", "From",
         "The middle of the court, or a paddle, whose player aims and lets go.",
         choice(&ServeRules::from, {{"center", "The middle"}, {"paddle", "A paddle"}})},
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
        {"serve.toward", "Toward",
         "Who receives or, from a paddle, who serves. A shuffle bag holds each twice.",
         choice(&ServeRules::toward, {{"loser", "Whoever missed"},
                                      {"alternate", "Each in turn"},
                                      {"random", "A coin toss"},
                                      {"shuffle-bag", "A shuffle bag"}})},

        {"match.scoring", "Scoring",
         "A point for each goal, points for each second that the ball lives, one for each "
         "return and one off for each miss, or one for each hit on a brick until none is left.",
         choice(&MatchRules::scoring, {{"goals", "Goals"},
                                       {"survival", "Time alive"},
                                       {"hits", "Hits less misses"},
                                       {"bricks", "Bricks"}})},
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

} // namespace ponglab
