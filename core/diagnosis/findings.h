// A run's faults as a person would count them: one collision that goes wrong over several ticks is
// one finding, and so are all that go wrong in the same way at the same surface.
#pragma once

#include "core/model/scene.h"
#include "core/model/trace.h"

namespace ponglab {

struct Finding {
    Fault fault;      // the first of its kind
    std::string text; // which explains that one
    Tick tick = 0;
    Tick first = 0; // the ticks of the collision that it belongs to
    Tick last = 0;
    int count = 1; // of collisions
};

// In the order in which they first appear.
std::vector<Finding> findingsIn(Scene scene, Tick ticks);

// Those of a log. `withheld` tells whether doubt about its sizes has kept any back.
struct LogFindings {
    std::vector<Finding> findings;
    bool withheld = false;
};

LogFindings judgeLog(const Scene& start);

// "2 findings in 400 rows."
std::string summaryOf(const LogFindings& found, const GameLog& log);

// "stuck at the left paddle, ticks 292 to 299 (3 times in all)"
std::string headlineOf(const Finding& finding, const Parameters& parameters);

// Of two kinds in one collision, the one that it is known by.
bool isWorse(FaultKind kind, FaultKind than);

} // namespace ponglab
