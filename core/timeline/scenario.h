// A starting scene and all that people did to it. That is enough to replay a run exactly.
#pragma once

#include "core/model/tick_source.h"
#include "core/model/trace.h"
#include "core/parameters/edit.h"

namespace ponglab {

inline constexpr Tick maxTicks = 1'000'000'000;

struct TimedInput {
    Tick tick = 0;
    int paddle = 0;
    Input input;

    bool operator==(const TimedInput&) const = default;
};

// What can be seen of a state. It leaves out memory, whose form may change between releases.
struct Checkpoint {
    Tick tick = 0;
    std::array<int, 2> score{};
    std::vector<double> balls;   // x, y, vx, vy of each
    std::vector<double> paddles; // x, y of each

    bool operator==(const Checkpoint&) const = default;
};

// Text in the editor that is not what ran, such as code with a syntax error. No replay reads it.
struct SavedDraft {
    std::string name; // the script's
    std::string text;
    std::string file; // that it was read from; never saved

    bool operator==(const SavedDraft& other) const {
        return name == other.name && text == other.text;
    }
};

// How the window showed the run when it was saved.
struct SavedView {
    std::optional<std::vector<std::string>> overlays;
    std::optional<Tick> tick;
    std::vector<SavedDraft> drafts; // the last was in front
};

struct Scenario {
    std::string title;
    std::string description;
    Scene start;
    std::vector<TimedInput> inputs;      // by tick
    std::vector<Edit> edits;             // by tick
    std::vector<Checkpoint> checkpoints; // by tick
    SavedView view;

    // How long the recorded run was.
    Tick recordedTicks() const;
    // Where an edit takes the ball over from a recorded game. maxTicks if none does.
    Tick takeOverTick() const;
};

// Applies the edits and inputs that are stamped with the scene's tick.
void applyDue(const Scenario& scenario, Scene& scene);

// The scene at tick 0, ready to run.
Scene openingScene(const Scenario& scenario);
// The start with every edit made at once: the last version of the settings and of the code.
Scene sceneAfterEdits(const Scenario& scenario);

// One tick, and then what is due before the next.
void advance(const Scenario& scenario, Scene& scene, Trace* trace = nullptr);

// The same, with no trace, until the scene is at a tick. It is faster than one at a time.
void advanceTo(const Scenario& scenario, Scene& scene, Tick end);

// The most that the scene ever has, as its edits add and remove them.
int mostPaddles(const Scenario& scenario);

Checkpoint checkpointOf(const State& state);

// The scenario's first `ticks` ticks as a recording, with fresh checkpoints.
Scenario recordingOf(Scenario scenario, Tick ticks);

// A scenario that starts from this scene, and goes on as it would. A log is left behind: to show
// what a game did, see core/judge/excerpt.h.
Scenario momentOf(const Scene& scene, std::string title);

// Empty if the state is as the scenario's checkpoint of that index has it. Otherwise it says at
// which tick and what differs.
std::optional<std::string> departureAt(const Scenario& scenario, std::size_t checkpoint,
                                       const State& state);

// Replays up to a tick. Gives the first departure from a checkpoint.
std::optional<std::string> findDeparture(const Scenario& scenario, Tick until = maxTicks);

} // namespace ponglab
