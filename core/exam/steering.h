// The variables that say which way the ball flies, whatever form they have.
#pragma once

#include "core/exam/pitch.h"
#include "core/probe/stage.h"

namespace ponglab::probe {

struct Direction {
    enum class Form : std::uint8_t { Signed, TwoValued, Degrees, Radians };

    std::string path;
    Form form = Form::Signed;
    // What heads for the right or the bottom: a sign, one of the two values, or an angle in
    // degrees.
    double forward = 1;
    double backward = 0; // the other value

    // −1, 0 or 1, along the Lab's axis.
    int signOf(double value) const;
};

// By axis. A game that keeps its direction in a word has none.
using Steering = std::array<std::optional<Direction>, 2>;

Steering findSteering(Stage& stage, const Pitch& pitch, const std::vector<Course>& courses);

struct DroppedFraction {
    int course = 0;
    Axis axis = Axis::X; // on which most is lost
    Vec2 meant;          // the step that the velocity calls for
};

// The course that is furthest off, if each step is the velocity rounded down and a player would see
// it.
std::optional<DroppedFraction> findDroppedFraction(const Pitch& pitch,
                                                   const std::vector<Course>& courses,
                                                   const Steering& steering);

} // namespace ponglab::probe
