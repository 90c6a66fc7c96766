// Do two balls overlap?
//
// Move every ball. Two of them, with centers p₁ and p₂ and radii R₁ and R₂, overlap when
//
//     |p₁ − p₂| < R₁ + R₂.
//
// If they do, bounce them along the line of centers (impulse.h).
//
// Where it fails: nothing asks whether they are closing, and nothing moves them apart. If they
// still overlap a step later, they are bounced back toward each other, again and again: they cling.
// The direction check cures that, and the snap ends the overlap. A long step jumps the other ball,
// and a square is taken for a circle.
#pragma once

#include "core/collision/classic.h"

namespace ponglab {

struct BallOverlap {
    Vec2 normal;      // toward the first ball
    double depth = 0; // how far they must move apart along it
};

using BallTest = std::optional<BallOverlap> (*)(const Flight& first, const Flight& second);

std::optional<BallOverlap> roundBallsOverlap(const Flight& first, const Flight& second);

// Toward the first ball. Two balls with one center have no such line, so any will do.
Vec2 lineOfCenters(const Flight& first, const Flight& second);

// For each substep: every ball takes its own step, and then each pair that is near is tested.
void flyInStepsTogether(std::span<Flight> flights, ClassicStep step, BallTest test);

} // namespace ponglab
