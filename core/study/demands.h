// What must happen in a shot that has props? The referee judges each tick. These are the things
// that only the whole shot can tell.
//
//   a face or a circle   the ball ends up flying as from a mirror, less what the restitution takes
//   a brick's corner     it has turned, and is still moving
//   any brick            it has taken one hit. Of two at a seam, one or both have
//   another ball         they keep their momentum, and part as from a mirror, or else fly on
//   a drop               it rises again to e² of its height, and never higher
#pragma once

#include "core/study/rehearsal.h"

namespace ponglab {

class Demands {
public:
    Demands(const Scene& ground, const CheckShot& shot, const Rehearsal& truth);

    // To be told of every tick.
    std::optional<Fault> afterTick(const Scene& scene);
    std::optional<Fault> atEnd(const Scene& scene) const;

private:
    bool isDrop() const { return shot_.props.gravity != Vec2{} && touch_; }
    double heightOf(Vec2 position) const;
    double rightHeight() const;
    double landingStep() const;

    Fault faultIn(const Scene& scene, FaultKind kind, Symptom symptom) const;
    Fault told(const Scene& scene, FaultKind kind, std::string account) const;

    std::optional<Fault> watchHeight(const Scene& scene);
    std::optional<Fault> judgeFlight(const Scene& scene) const;
    std::optional<Fault> judgeDrop(const Scene& scene) const;
    std::optional<Fault> judgeBounce(const Scene& scene) const;
    std::optional<Fault> judgePair(const Scene& scene) const;

    const Scene& ground_;
    const CheckShot& shot_;
    std::optional<Contact> touch_; // the first that truly happens
    int bounces_ = 0;              // in a drop
    bool rises_ = false;
    double highest_ = 0; // since the first bounce
};

} // namespace ponglab
