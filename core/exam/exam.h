// Fires `check`'s families of shots through a game's own loop.
#pragma once

#include "core/exam/shot_faults.h"
#include "core/exam/steering.h"

namespace ponglab::probe {

// The kind, and the collider's index. All bricks count as the first obstacle, and all seams as the
// second.
using FailureKey = std::pair<FaultKind, int>;

// All that go wrong in one way at one surface, and the plainest of those shots.
struct Failure {
    Shot shot;
    ShotFault fault;
    int count = 1;

    FailureKey key() const {
        const ColliderId id = fault.collider.value_or(ColliderId{nobody});
        return {fault.kind, id.isObstacle() ? obstacleId(fault.isAtSeam ? 1 : 0).index : id.index};
    }
};

struct Tally {
    int shots = 0;
    std::map<FailureKey, int> failed;
};

struct BrickCoverage {
    std::array<int, 4> met{}; // by part
    int broken = 0;           // sound hits on a face in which one went
    bool isPloughed = false;  // the ball never bounces off them

    int hits() const { return met[0] + met[1] + met[2] + met[3]; }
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
    BrickCoverage bricks;
    std::vector<Remark> remarks;
    bool losesBall = false; // in some shot, one of its coordinates is no number
    std::string doubt;      // what could not be tested
    std::optional<Mishap> mishap;
};

Exam examine(Link& link, const Game& game, const Rig& rig, std::uint32_t seed);

// Only where its walls are, and which sides are goals.
Pitch measure(Link& link, const Game& game, const Rig& rig, std::uint32_t seed);

// The fault of one shot, as a failure of its kind is judged.
std::optional<ShotFault> faultAgain(const Failure& failure, const ShotReading& reading);

} // namespace ponglab::probe
