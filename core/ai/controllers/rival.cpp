// How can an opponent lose believably?
//
// It is `intercept` with a person's limits. It takes a moment to react. Its guess is off by a
// bell-shaped error, as `chase`'s aim is, which grows with the ball's speed and with the steepness
// of its path. The guess is made once a shot, so the paddle never dithers. A bad guess stops it
// short or carries it too far, but never sends it off the wrong way.
//
// Where it fails: on purpose, and most on fast, steep shots.
#include "core/ai/controllers/intercept.h"
#include "core/ai/steering.h"

namespace ponglab {
namespace {

struct Skill {
    double reactionTime; // seconds
    double speedShare;   // of the paddle's speed
    double error;        // the widest, in half paddle lengths, for an ordinary shot
};

constexpr std::array skills{
    Skill{0.36, 0.55, 2.6},  // easy
    Skill{0.27, 0.70, 1.6},  // medium
    Skill{0.19, 0.85, 1.0},  // hard
    Skill{0.12, 1.00, 0.55}, // expert
};

// A ball that covers half the court in a second is neither fast nor slow.
double difficulty(const Sight& sight) {
    const double speed = length(sight.ball.velocity);
    const double usualSpeed = sight.scene.parameters.court.size[sight.across()] / 2;
    const double steepness = std::abs(sight.ball.velocity[sight.along]) / speed;
    return speed / usualSpeed * (0.6 + 2.2 * steepness);
}

void guess(const Sight& sight, const Skill& skill, double arrival) {
    const double error =
        bellDraw(sight, skill.error * difficulty(sight) * sight.settings.halfLength());
    const double needed = arrival - sight.center;
    const bool wrongWay = (needed + error) * needed < 0;
    sight.memory.offset = wrongWay ? -needed : error;
    sight.memory.smashes = sight.ai.smashChance > 0 && sight.random(0, 1) < sight.ai.smashChance;
}

} // namespace

Decision decideRival(const Sight& sight) {
    const Skill& skill = skills[static_cast<int>(sight.ai.level)];
    const double speed = sight.speed * skill.speedShare;
    AiMemory& memory = sight.memory;
    if (!sight.ballApproaches()) {
        return recenter(sight, speed / 2);
    }
    const Interception arrival = intercept(sight);
    if (memory.watched == 0 || memory.lastEvent != LastEvent::None) {
        guess(sight, skill, arrival.position[sight.along]);
    }
    if (stillReacting(sight, skill.reactionTime)) {
        return {.doing = Doing::Reacting};
    }
    // Once the ball is past the line there is nothing to work out: it keeps its last belief.
    if (arrival.time > 0 || memory.lastEvent != LastEvent::None) {
        memory.ghost.position = arrival.position;
    }
    noteBelief(sight, memory.ghost.position, memory.offset,
               "Its guess for this shot is off by {offset} px.");
    Decision decision =
        glideToTarget(sight, memory.ghost.position[sight.along] + memory.offset, speed);
    decision.press = memory.smashes && arrival.time < sight.scene.parameters.smash.window / 2;
    return decision;
}

} // namespace ponglab
