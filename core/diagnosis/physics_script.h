// The parts of a script to try a cure on that deal with bricks, pairs of balls and gravity.
#pragma once

#include "core/diagnosis/cure_code.h"
#include "core/script/script.h"

namespace ponglab {

// The first three negate vy, whatever side was hit. Those that flip do not push the ball out.
enum class BrickHabit : std::uint8_t {
    TestsBox,
    TestsLeadingPoint,
    TestsCenter,
    FlipsByWhereItWas,
    FlipsLeastOverlap,
    TakesLeastOverlap,
    FindsTheSide,
    TestsEachNearestPoint,
    Sound
};

// What is done to two balls that overlap.
enum class PairHabit : std::uint8_t { AlwaysBounces, SwapsVelocities, Reverses, Sound };

// A sound game also pays for the lift that a bounce gives.
enum class FallHabit : std::uint8_t { MovesFirst, PullsFirst, Averages, Sound };

// Defines those that the site's lines use. `scale` takes the court's gravity to the game's units.
void writeConstantsOfCourt(Listing& code, const CureSite& site, const char* scale = "");

// For a fitted game, whose `lab` is the ball in the Lab's numbers.

// With the average velocity among them, if the game has that already.
Remedies withFall(FallHabit fall, Remedies remedies);
void writeFittedMove(Listing& code, const CureSite& site, FallHabit fall, const Remedies& remedies);
void writeFittedBricks(Listing& code, const CureSite& site, BrickHabit habit,
                       const Remedies& remedies);
void writeFittedCollide(Listing& code, CureSite site, PairHabit habit, const Remedies& remedies);

// Around someone's own script.

// One that the script does not have, even if it has been cured before.
std::string unusedName(const Script& own, std::string name);
// `shown` is the court with only those bricks that the script's own code is to test.
void writeCourtWithFewerBricks(Listing& code, const CureSite& site, const Remedies& remedies);
void writeOwnBricks(Listing& code, const CureSite& site, const Remedies& remedies);
std::string scriptAroundCollide(const Script& own, const CureSite& site, const Remedies& remedies);

} // namespace ponglab
