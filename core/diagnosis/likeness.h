// Which built-in technique behaves most like someone's own code?
//
// Each technique is given the very ticks that the code had near a paddle, and its answers are
// compared with the code's. The angle and speed of a return are the game's design, and do not
// count.
#pragma once

#include "core/model/scene.h"

namespace ponglab {

struct Technique {
    Ref<Method> method;
    Patches patches;
};

// "box-overlap with a direction check"
std::string nameOf(const Technique& technique);

struct Likeness {
    Technique technique;
    int agreed = 0;
    int ticks = 0; // in which the code or the technique turned or shifted the ball

    double share() const { return ticks == 0 ? 0 : static_cast<double>(agreed) / ticks; }
    bool isClose() const { return ticks >= 2 && share() >= 0.75; }
};

// Every technique, the likest first. If the scene's ball follows a log, that is the code. Otherwise
// the method is tried on seeded shots in the scene's own court.
std::vector<Likeness> likenessesOf(const Scene& scene, const Ref<Method>& method);

// A sentence or two about the likest, or that none is close.
std::string describe(const std::vector<Likeness>& ranked);

} // namespace ponglab
