// What are cures tried on? The best stand-in that there is: a built-in method with its patches,
// its twin or another script with the cure around it, or else a game that is fitted to a log or a
// program.
#pragma once

#include "core/diagnosis/cure_code.h"
#include "core/timeline/scenario.h"

namespace ponglab {

// A fault, or a habit, in a run.
struct Complaint {
    const Scenario& scenario;
    const Scene& before; // shortly before it
    Tick last = 0;       // its last tick
    Fault fault;
};

// The scene before the complaint, with these edits made.
Scene treated(const Complaint& complaint, const std::vector<Edit>& edits);

struct Patient {
    enum class Sort : std::uint8_t { BuiltIn, Twin, OwnScript, Fitted };

    Sort sort = Sort::Fitted;
    std::string name;
    CureSite site;

    // The edits that put it to work in the Lab with these remedies, which may be none. Nothing, if
    // it cannot take them.
    std::function<std::optional<std::vector<Edit>>(const Remedies&)> editsFor;
};

// The one to try first comes first.
std::vector<Patient> patientsFor(const Complaint& complaint);

} // namespace ponglab
