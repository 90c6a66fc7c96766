// What is the smallest change that clears a fault? The symptom says which to try, and each is
// tried: on the faulty shot, and then on all of `check`'s families, where it must do no harm.
#pragma once

#include "core/diagnosis/shots_alike.h"
#include "core/log/ruling.h"
#include "core/study/failure_map.h"

namespace ponglab {

struct Cure {
    Remedies remedies;           // one, or two where no one is enough
    std::vector<Edit> edits;     // which make it in the Lab, at the prescription's tick
    int failedShots = 0;         // of the families
    FailureMap map;              // empty unless maps were asked for
    bool normalStillOff = false; // by the method's own account, which no one outside can see
    int failedAlike = 0;
    ShotSketch sketch; // empty unless maps were asked for
};

struct Failure {
    Remedies remedies;
    std::optional<FaultKind> leaves; // nothing, if the ball got past with no fault and no bounce
    std::string harm;                // or else: what it would make worse
};

struct Prescription {
    Tick tick = 0; // at which the shot is tried again

    // What the cures were tried on. There is none if the Lab cannot take a ball in that state.
    std::optional<Patient::Sort> patient;
    std::string patientName;
    CureSite site;

    int shots = 0; // of the families
    int failedShots = 0;
    FailureMap map; // with no cure

    std::vector<Cure> cures;
    std::vector<Failure> failures;

    bool clearsShot = false;      // each cure does. If not, the patient has no such shot to show
    bool needsSizes = false;      // some cures were not tried, since the sizes are only guesses
    bool wantsSquareBall = false; // with one, the shot has no fault

    // At a brick, another ball or a floor, with no cure.
    int shotsAlike = 0;
    int failedAlike = 0;
    ShotSketch sketch;
};

Prescription prescribe(const Complaint& complaint, bool withMaps = false);

// For an incident or a remark of a run that follows a log. Most remarks need no cure.
Prescription prescribe(const Scenario& run, const Incident& incident, bool withMaps = false);
std::optional<Prescription> prescribe(const Scenario& run, const Remark& remark);

// From where to try a fault again: after any edit, and just before its first tick, unless it has
// built up over many bounces.
Tick tickBefore(const Scenario& scenario, Tick first, const Fault& fault);

// What it does to this shot, to shots like it, and to the families' shots.
std::string effectOf(const Cure& cure, const Prescription& prescription);

// What the cures were tried on, and those that failed.
std::string describeTrials(const Prescription& prescription);

} // namespace ponglab
