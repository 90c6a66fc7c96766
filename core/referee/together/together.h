// Did the code get this tick right, in a scene with obstacles, gravity, restitution or balls that
// meet?
//
// It judges from outside, as referee.h does, and hands over to that wherever a ball has nothing but
// Pong around it. A ball that met one surface, or two balls that met only each other, are held to
// the laws of a bounce. Where more took part, their order cannot be seen, so only what is wrong in
// any order counts.
#pragma once

#include "core/collision/flight.h"
#include "core/referee/observation.h"

namespace ponglab {

struct BallSeen {
    int ball = 0;
    ObservedTick tick;
    RefereeMemory memory;
    double clock = 0; // as the tick began: a speed-up may be due
};

struct TickSeen {
    const Parameters& parameters;
    std::span<const BallSeen> balls;    // in order; if balls meet, all that are in flight
    const ObstacleHits* hits = nullptr; // null: every obstacle stands
    const MethodReport* report = nullptr;
};

struct BallRuling {
    RefereeMemory memory;       // for the next tick
    std::vector<Contact> turns; // the bounces that can be made out from outside
};

// One for each ball. The tick's faults are added to a list, if one is given.
std::vector<BallRuling> judgeTogether(const TickSeen& seen, std::vector<Fault>* faults);

} // namespace ponglab
