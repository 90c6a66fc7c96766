// The verdict on one shot. Unlike a log's referee it knows what the ball was fired at, so it can
// say what must happen. Where the rows can be read in two ways, the kinder one counts.
#pragma once

#include "core/exam/reading.h"

namespace ponglab::probe {

struct ShotFault {
    FaultKind kind = FaultKind::Missed;
    std::optional<ColliderId> collider;
    Axis axis = Axis::X; // on which the ball went wrong
    int first = 0;       // frames
    int last = 0;
    double weight = 0; // how plain it is to see, against others of its kind
    std::string text;
    bool isAtSeam = false;    // a miss there has a cause of its own
    bool isBrickLeft = false; // by a ball that has gone through it
};

// What came of a shot at a brick, fault or none.
struct BrickHit {
    BrickPart part = BrickPart::Face;
    bool turns = false;
    bool breaks = false;
    bool isReversed = false;   // on both axes, by one side
    std::optional<double> gap; // at which it has plainly turned, once
    int delay = 0;             // frames from when the brick was gone to then
};

BrickHit hitOf(const ShotReading& shot);
std::optional<ShotFault> faultAtBricks(const ShotReading& shot);
double brickReachOf(const Pitch& pitch);
std::optional<ShotFault> brickReachFault(const ShotReading& shot);

std::optional<ShotFault> faultAtPaddle(const ShotReading& shot);
std::optional<ShotFault> faultAtWalls(const ShotReading& shot);

// For a shot with no fault.
std::optional<Remark> remarkAtPaddle(const ShotReading& shot);
std::optional<Remark> remarkAtWall(const ShotReading& shot);

inline std::optional<Remark> remarkOn(const ShotReading& shot) {
    return shot.shot.target.isPaddle() ? remarkAtPaddle(shot) : remarkAtWall(shot);
}

inline std::optional<ShotFault> faultOf(const ShotReading& shot) {
    if (shot.shot.target.isObstacle()) {
        return faultAtBricks(shot);
    }
    const std::optional<ShotFault> fault =
        shot.setsOff && shot.shot.target.isPaddle() ? faultAtPaddle(shot) : std::nullopt;
    return fault || !shot.setsOff ? fault : faultAtWalls(shot);
}

// The longest run of turns in quick succession.
std::vector<ShotTurn> longestZigzag(const std::vector<ShotTurn>& turns);

// Adds the part that the ball has met.
void countMeeting(const ShotReading& shot, Coverage& coverage);

} // namespace ponglab::probe
