// A cure as the few lines that do it, in a student's own language, anchors and units. The lines
// that are printed in Lua are the very ones that are tried on a fitted game.
#pragma once

#include "core/diagnosis/listing.h"
#include "core/diagnosis/remedy.h"
#include "core/model/collider.h"
#include "core/model/conventions.h"

namespace ponglab {

// What the lines for a brick must cope with.
struct BrickSite {
    Anchor anchor = Anchor::Center;
    double thinnest = 20;   // in px, of the one at fault
    bool anyTurned = false; // of all the obstacles
    bool anyRound = false;
    bool sideByOverlap = false; // as least-penetration finds it, and not by the ball's way in
};

BrickSite brickSiteOf(const Obstacles& obstacles);

// Where a cure goes, in the terms of the game that it is for.
struct CureSite {
    Conventions game;
    double timeScale = 1;     // a step is this many times v Δt
    bool wholePixels = false; // its position can hold no fractions
    bool atPaddle = false;    // or else at a brick, between two balls, or at the walls
    Axis axis = Axis::X;      // across that paddle or wall
    std::optional<BrickSite> atBrick;
    bool betweenBalls = false;
    Vec2 gravity; // in px/s², with y down
    double restitution = 1;
    bool sizesDiffer = false; // of the balls. `game` has the size of the one at fault

    bool atWalls() const { return !atPaddle && !atBrick && !betweenBalls; }

    // From the game's velocity to its step: "", " * dt" or " * 2".
    std::string perStep(double substeps = 1) const;
    // A step no longer than this cannot jump the thing, whatever its phase.
    double safeStep() const;
    // The game's velocity, in px/s, is this many times its number.
    double velocityUnit() const { return timeScale * (game.perTick ? game.tickRate : 1); }
    // What the game's velocity gains in a step, as code.
    std::string gainPerStep(Axis along, double substeps = 1) const;
    // "restitution * ", or nothing if a bounce loses no speed.
    const char* keptShare() const { return restitution == 1 ? "" : "restitution * "; }
    // The share of the closing speed by which a bounce changes the velocity.
    const char* bounceFactor() const { return restitution == 1 ? "2" : "(1 + restitution)"; }
    // What to add to a place at a wall, for a ball of another size. It is free to go this way.
    std::string forOwnSize(double way) const;
};

std::string codeFor(const Remedies& remedies, Language language, const CureSite& site);

// The parts of that. `ball` and `paddle` have x and y, the ball has vx and vy too, and `hit` is the
// game's own test. `gravity_x`, `gravity_y` and `restitution` are defined before, if they matter.
void writeMove(Listing& code, const CureSite& site, const Remedies& remedies);
void writeSubstepLoop(Listing& code, const CureSite& site, double least); // leaves it open
void writeSpeedCap(Listing& code, const CureSite& site, double cap);
void writeDirectionCheck(Listing& code, const CureSite& site); // leaves its `if` open
void writeTurn(Listing& code, const CureSite& site);
void writeSnap(Listing& code, const CureSite& site);
void writeOffsets(Listing& code, const CureSite& site); // dx and dy, from center to center
void writeWholeBall(Listing& code, const CureSite& site);
void writePushOut(Listing& code, const CureSite& site, double substeps);
void writeMirror(Listing& code, const CureSite& site, const Remedies& remedies);

// A snap lifts a ball off its floor, so with the average velocity it takes the mirror's lines.
bool paysForSnap(const CureSite& site, const Remedies& remedies);

// Whether that move carries `rest_x` and `rest_y` from tick to tick.
bool carriesFractions(const CureSite& site, const Remedies& remedies);

// " + 5", " - 2.5" or nothing
std::string plus(double term);

} // namespace ponglab
