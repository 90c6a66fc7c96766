// What truly happens in a shot, by `swept` with mirror bounces. It tells whether a shot is what its
// family promises, in a court of any shape.
#pragma once

#include "core/study/check_shot.h"

namespace ponglab {

struct TrueHit {
    Tick tick = 0;
    Contact contact;
};

struct Rehearsal {
    bool startsClear = false;  // of every surface, and in the court
    bool staysInCourt = false; // no part of the ball crosses a goal line
    std::vector<TrueHit> hits; // two ticks past the shot's end too, since a bounce may come early
    double clearance = 0;      // of the ball's box, from the walls and paddles that it does not hit

    bool isInTheOpen(double radius) const {
        return startsClear && staysInCourt && clearance >= radius / 2;
    }
};

class Rehearser {
public:
    explicit Rehearser(const Scene& ground);

    // Valid until the next call.
    const Rehearsal& rehearse(const CheckShot& shot);

private:
    bool isInCourt() const;

    const Scene& ground_;
    Scene scene_;
    Trace trace_{.keepsSteps = false};
    Rehearsal rehearsal_;
};

} // namespace ponglab
