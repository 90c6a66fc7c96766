// Where a scene's ticks come from: the simulation, or a game that was played elsewhere. Code that
// runs or shows ticks asks the scene's source for a trait, and cannot tell which sort it has.
#pragma once

#include "core/model/conventions.h"
#include "core/model/scene.h"

#include <span>

namespace ponglab {

struct TickContext;
struct Trace;

// A number that a game gives with each tick, and that the Lab can only plot.
struct ExtraColumn {
    std::string name;
    std::vector<float> values; // by tick; NaN where there is no number
};

class TickSource {
public:
    TickSource() = default;
    TickSource(const TickSource&) = delete;
    TickSource& operator=(const TickSource&) = delete;
    TickSource(TickSource&&) = delete;
    TickSource& operator=(TickSource&&) = delete;
    virtual ~TickSource() = default;

    // Moves everything through one tick, and the clock with it.
    virtual void advance(Scene& scene, TickContext& context, Trace* trace) const = 0;

    // Some part of each tick, if only its length, comes from a game that was played elsewhere.
    virtual bool isRecorded() const { return false; }

    // What moves the ball in place of the scene's method, if anything does. Then the scene cannot
    // be edited, steered or asked about other shots.
    virtual std::optional<Choice> ballMover() const { return std::nullopt; }
    bool simulatesBall() const { return !ballMover(); }

    // Gives the ball to the scene's method, from this tick on.
    virtual void handOver(Scene& /*scene*/) const {}

    // Leaves the scene to the simulation alone, for a use that must go on without this source.
    virtual void detach(Scene& /*scene*/) const {}

    // The tick at which it has no more to show, if there is one.
    virtual std::optional<Tick> lastTick() const { return std::nullopt; }

    // Its verdicts use these coordinates, and this number for a tick.
    virtual Conventions conventions() const { return {}; }
    virtual Tick numberOf(Tick tick) const { return tick; }

    virtual double usualTickRate(const Parameters& parameters) const { return parameters.tickRate; }
    virtual std::span<const ExtraColumn> extraColumns() const { return {}; }
};

inline const TickSource& sourceOf(const Scene& scene) {
    return *scene.parameters.source;
}

inline Scene detached(Scene scene) {
    const Ref<TickSource> source = scene.parameters.source;
    source->detach(scene);
    return scene;
}

} // namespace ponglab
