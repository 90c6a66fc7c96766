// Stand-ins for people, on the left paddle of the ladder.
#pragma once

#include "core/ai/controllers/intercept.h"
#include "core/ai/steering.h"
#include "core/arcade/ladder.h"
#include "core/game/score.h"
#include "core/game/tick.h"
#include "core/study/rally.h"

namespace ponglab::test {

// A person takes a moment to react, and misjudges a ball the more, the faster and steeper it comes
// and the more it curves. They correct half of that as it nears, and their timing is not exact.
struct Strength {
    double reactionTime = 0;
    double error = 0;  // px, as a standard deviation, at a flat ball of 400 px/s
    double daring = 0; // how far from the paddle's middle they try to hit, from 0 to 1
    double smashChance = 0;
};

inline constexpr Strength beginner{0.40, 52, 0, 0};
inline constexpr Strength regular{0.28, 30, 0.25, 0.1};
inline constexpr Strength master{0.21, 19, 0.45, 0.15};

enum class Tactic : std::uint8_t { None, Flat, Steep, Bank, FarCorner, Smash, Spin };

// Where on the paddle to meet the ball, from −1 to 1.
inline double placeFor(const Sight& sight, const Strength& strength, Tactic tactic, double y) {
    const double rival = sight.scene.state.paddles[1].position.y;
    const auto toward = [&](double wanted) {
        return degrees(portable::atan2(wanted - y, 688)) /
               sight.scene.parameters.collision.maxAngle;
    };
    const double toMiddle = y < 300 ? 1 : -1;
    switch (tactic) {
    case Tactic::None: return strength.daring * sight.memory.wobble;
    case Tactic::Flat:
    case Tactic::Spin: return 0;
    case Tactic::Steep: return 0.65 * toMiddle;
    case Tactic::Bank: return -0.6 * toMiddle;
    case Tactic::FarCorner: return toward(rival < 300 ? 550 : 50);
    case Tactic::Smash: break;
    }
    return toward(y < 300 ? 550 : 50);
}

inline Decision decideAsAPerson(const Sight& sight, const Strength& strength, Tactic tactic) {
    AiMemory& memory = sight.memory;
    if (!sight.ballApproaches()) {
        return recenter(sight, sight.speed / 2);
    }
    if (memory.watched == 0) {
        memory.offset = bellDraw(sight, std::sqrt(18.0)); // its standard deviation is 1
        memory.wobble = sight.random(-1, 1) < 0 ? -1 : 1;
        memory.smashes = sight.random(0, 1) < (tactic == Tactic::Smash  ? 1
                                               : tactic == Tactic::None ? strength.smashChance
                                                                        : 0);
        memory.ghost.position.x =
            0.075 + bellDraw(sight, strength.reactionTime * 0.7); // when to press
    }
    if (stillReacting(sight, strength.reactionTime)) {
        return {.doing = Doing::Reacting};
    }
    const Interception arrival = intercept(sight);
    const double speed = length(sight.ball.velocity);
    const double turning = std::abs(sight.ball.spin) * sight.scene.parameters.collision.curve;
    const double difficulty =
        speed / 400 * (0.8 + 1.2 * std::abs(sight.ball.velocity.y) / speed + turning);
    const double error =
        memory.offset * strength.error * difficulty * (0.5 + 0.5 * std::min(arrival.time, 1.0));
    double target =
        arrival.position.y + error -
        placeFor(sight, strength, tactic, arrival.position.y) * sight.settings.halfLength();
    if (tactic == Tactic::Spin) { // it waits beside the ball, and sweeps through it
        constexpr double sweep = 0.1;
        const double way = arrival.position.y < 300 ? -1 : 1;
        target += way * sight.speed * (arrival.time > sweep ? -sweep : sweep);
    }
    Decision decision = glideToTarget(sight, target, sight.speed);
    decision.press = memory.smashes && arrival.time > 0 && arrival.time < memory.ghost.position.x;
    return decision;
}

inline Scene botAgainst(const Rival& rival, Strength strength, Tactic tactic = Tactic::None) {
    Scene scene = matchAgainst(rival).start;
    scene.parameters.paddles[0].controller = std::make_shared<Controller>(Controller{
        {"bot"}, [=](const Sight& sight) { return decideAsAPerson(sight, strength, tactic); }});
    return scene;
}

// The share of the arena's rallies that the bot wins. One that is called off counts as half.
inline double shareWon(const Scene& match, std::uint32_t rallies) {
    Scene arena = arenaOf(match, 1);
    double won = 0;
    for (std::uint32_t number = 0; number < rallies; ++number) {
        serveRally(arena, 1, number);
        const std::optional<Side> goal = playRally(arena, 1).goal;
        won += !goal ? 0.5 : goal == Side::Right ? 1 : 0;
    }
    return won / rallies;
}

// The share of the bot's shots that the rival lets through.
inline double shareMissed(const Scene& match, std::uint32_t rallies) {
    Scene arena = arenaOf(match, 1);
    double missed = 0;
    double returned = 0;
    for (std::uint32_t number = 0; number < rallies; ++number) {
        serveRally(arena, 1, number);
        const Rally rally = playRally(arena, 1);
        missed += rally.goal == Side::Right ? 1 : 0;
        returned += rally.returned;
    }
    return missed / (missed + returned);
}

struct Career {
    int rung = 0; // from 0: the first rival that beat it three times running
    double minutes = 0;
};

inline Career careerOf(Strength strength, std::uint32_t seed) {
    constexpr double betweenMatches = 10; // seconds
    Career career;
    for (int losses = 0, match = 0; losses < 3 && career.rung < std::ssize(ladder()); ++match) {
        Scene scene = botAgainst(ladder()[career.rung], strength);
        scene.parameters.seed = 100 * seed + match;
        TickContext context(scene.parameters);
        while (!matchOver(scene)) {
            tick(scene, context);
        }
        const bool won = scene.state.score[0] > scene.state.score[1];
        career.minutes += (scene.state.time + betweenMatches) / 60;
        career.rung += won ? 1 : 0;
        losses = won ? 0 : losses + 1;
    }
    return career;
}

// The medians of so many.
inline Career usualCareerOf(Strength strength, std::uint32_t careers) {
    std::vector<int> rungs;
    std::vector<double> minutes;
    for (std::uint32_t seed = 0; seed < careers; ++seed) {
        const Career career = careerOf(strength, seed);
        rungs.push_back(career.rung);
        minutes.push_back(career.minutes);
    }
    std::ranges::sort(rungs);
    std::ranges::sort(minutes);
    return {rungs[careers / 2], minutes[careers / 2]};
}

} // namespace ponglab::test
