// Fires `check`'s families of shots through a game's own loop.
#pragma once

#include "core/exam/shot_faults.h"
#include "core/exam/steering.h"

namespace ponglab::probe {

// The kind, and the collider's index.
using FailureKey = std::pair<FaultKind, int>;

// All that go wrong in one way at one surface, and the plainest of those shots.
struct Failure {
    Shot shot;
    ShotFault fault;
    int count = 1;

    FailureKey key() const { return {fault.kind, fault.collider ? fault.collider->index : nobody}; }
};

struct Tally {
    int shots = 0;
    std::map<FailureKey, int> failed;
};

struct Exam {
    Pitch pitch;
    std::vector<Course> courses;
    Recipes recipes; // of their slots
    Steering steering;
    Paths speeds; // the variables that make the ball faster as a rally goes on

    std::vector<Failure> failures;
    std::map<std::string_view, Tally> tallies; // by family
    Coverage coverage;
    std::vector<Remark> remarks;
    std::string doubt; // what could not be tested
    std::optional<Mishap> mishap;
};

Exam examine(Link& link, const Game& game, const Rig& rig, std::uint32_t seed);

// Only where its walls are, and which sides are goals.
Pitch measure(Link& link, const Game& game, const Rig& rig, std::uint32_t seed);

// The fault of one shot, as a failure of its kind is judged.
std::optional<ShotFault> faultAgain(const Failure& failure, const ShotReading& reading);

} // namespace ponglab::probe
