// A fault at a brick, another ball or a floor, shot again in its own scene: with a slightly
// different aim, to tell a cure from luck, and as it was, for a picture.
#pragma once

#include "core/diagnosis/patient.h"

namespace ponglab {

// Other starts for the faster ball of the complaint. There are none for a fault of Pong.
std::vector<Ghost> shotsLike(const Complaint& complaint);

// In how many of them the referee sees any fault of the complaint's balls.
int failuresAmong(const std::vector<Ghost>& shots, const Complaint& complaint,
                  const std::vector<Edit>& edits);

struct SketchedBall {
    BallSettings body;
    std::vector<Vec2> places; // one a tick
};

struct ShotSketch {
    std::vector<SketchedBall> tracks;
    std::vector<Obstacle> obstacles; // that stood at the start
    bool showsHeight = false; // a place is then the time in s, and how far up gravity's slope in px
};

ShotSketch sketchOf(const Complaint& complaint, const std::vector<Edit>& edits);

} // namespace ponglab
