// How the game's own code speaks of the ball and a paddle, at one of its tests. Expressions are
// guessed from the source, and the probe tells what each is worth as the test is run.
#pragma once

#include "core/mending/trail.h"

namespace ponglab::probe {

// An expression, which `offset` turns into a center in the game's coordinates.
struct Term {
    std::string text;
    double offset = 0;
};

struct Wording {
    std::array<std::vector<Term>, 2> ball; // by axis, and the best first
    std::array<std::vector<Term>, 2> paddle;
    std::vector<std::pair<std::string, double>> constants;
    std::string direction;  // across the surface
    bool isShared = false;  // the test is run for each paddle in turn
    syntax::Stretch clause; // of the condition: the one that holds for this surface
};

// The clauses first.
std::vector<std::string> guessesAt(const Spot& test, const std::vector<Spot>& others,
                                   const Exam& exam);

// One run of the test.
struct Glimpse {
    const LineRun* line = nullptr;
    Vec2 ballAtFrameStart;
    bool isHit = false;
};

Wording wordingOf(const Spot& test, const std::vector<std::string>& guesses,
                  const std::vector<Glimpse>& glimpses, const Exam& exam, ColliderId surface);

// ".b.c" and ".c", for "a.b.c"; and "[0]" for "a[0]".
std::vector<std::string> tailsOf(const std::string& path);

// The offset that is the same in all pairs, if there is one and the pairs differ.
std::optional<double> steadyOffset(const std::vector<std::pair<double, double>>& pairs,
                                   double most);

// "ball" for ball.x and for ball[0]; empty for a plain name.
std::string ownerOf(const std::string& expression);

// Each name with the members and subscripts that follow it, and each start of one.
std::vector<std::string> chainsIn(const syntax::Outline& outline, syntax::Stretch stretch);

} // namespace ponglab::probe
