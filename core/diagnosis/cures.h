// What is the smallest change that clears one faulty shot? Each is found by trying it.
#pragma once

#include "core/diagnosis/likeness.h"
#include "core/study/failure_map.h"

namespace ponglab {

// From the cheapest to the dearest.
enum class CureKind : std::uint8_t { DirectionCheck, Snap, Substeps, SpeedCap };

Choice nameOf(CureKind kind);

struct Remedy {
    CureKind kind = CureKind::DirectionCheck;
    double amount = 0; // the substeps, or the cap in px/s
};

struct Cure {
    std::vector<Remedy> remedies; // one, or two where no one is enough
    std::vector<Edit> edits;      // which make it in the Lab, at the prescription's tick
    FailureMap map;
    bool normalStillOff = false; // by the method's own account, which no one outside can see
};

// "Snap and 4 substeps"
std::string nameOf(const std::vector<Remedy>& remedies);

struct Failure {
    std::vector<Remedy> remedies;
    std::optional<FaultKind> leaves; // nothing, if the ball got past with no fault and no bounce
};

struct Prescription {
    Fault fault;
    Tick tick = 0; // at which the shot is tried again

    // What the cures were tried on: the method itself if it takes patches, or else the likest
    // technique that goes wrong in this shot as it does. Nothing, if there is none.
    std::optional<Technique> technique;
    bool standsIn = false;
    FailureMap map; // with no cure

    std::vector<Cure> cures;
    std::vector<Failure> failures;
};

// `before` is a scene of the run from shortly before the fault, whose last tick is `last`.
// `ranked` is needed for a method that takes no patches.
Prescription prescribe(const Scenario& scenario, const Scene& before, Tick last, const Fault& fault,
                       const std::vector<Likeness>& ranked);

// From where to try a fault again: just before its first tick, and after any edit.
Tick tickBefore(const Scenario& scenario, Tick first);

// What it does to the failure map, and what it leaves.
std::string effectOf(const Cure& cure, const Prescription& prescription);

// What the cures were tried on, and those that failed.
std::string describeTrials(const Prescription& prescription);

} // namespace ponglab
