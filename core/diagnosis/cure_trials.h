// The ways in which a cure is put to the test.
#pragma once

#include "core/diagnosis/patient.h"
#include "core/study/failure_map.h"

namespace ponglab {

// What becomes of the faulty shot.
struct ReplayedShot {
    std::optional<FaultKind> leaves; // a fault where the complaint was
    bool bounced = false;            // or did not need to

    bool isClear() const { return !leaves && bounced; }
};

ReplayedShot replayShot(const Complaint& complaint, const std::vector<Edit>& edits,
                        bool hearsMethod);

// How many shots of each of `check`'s families fail.
struct FamilyTally {
    std::vector<int> failed; // by family
    int shots = 0;
    int jumped = 0; // of the failed, in all families

    std::optional<Vec2> pixelGrid;

    int allFailed() const;
};

// With the same shots as an earlier tally, if one is given.
FamilyTally tallyFamilies(const Complaint& complaint, const std::vector<Edit>& edits, double cap,
                          const FamilyTally* earlier);

// What the second makes worse, in words. Empty if nothing.
std::string harmOf(const FamilyTally& before, const FamilyTally& after);

// Speed against aim, on a slant so that some shots come in by the paddle's ends.
FailureMap mapOf(const Complaint& complaint, const std::vector<Edit>& edits, double cap);

} // namespace ponglab
