#include "core/timeline/scenario.h"

#include "core/game/tick.h"
#include "core/parameters/input_error.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

std::string_view whatDiffers(const Checkpoint& saved, const Checkpoint& replayed) {
    if (saved.balls != replayed.balls) {
        return "a ball";
    }
    return saved.paddles != replayed.paddles ? "a paddle" : "the score";
}

// Keys and ranges were checked when the edit was made. But a changed past can leave it with no room
// or no place, and then it changes nothing.
void applyIfItFits(Scene& scene, const Edit& edit) {
    try {
        applyEdit(scene, edit);
    } catch (const InputError&) {
        return;
    }
}

} // namespace

Tick Scenario::recordedTicks() const {
    return checkpoints.empty() ? sourceOf(start).lastTick().value_or(0) : checkpoints.back().tick;
}

Tick Scenario::takeOverTick() const {
    const auto first =
        std::ranges::find_if(edits, [](const Edit& edit) { return edit.kind != EditKind::Define; });
    return !sourceOf(start).simulatesBall() && first != edits.end() ? first->tick : maxTicks;
}

void applyDue(const Scenario& scenario, Scene& scene) {
    const Tick now = scene.state.tick;
    for (const Edit& edit : std::ranges::equal_range(scenario.edits, now, {}, &Edit::tick)) {
        applyIfItFits(scene, edit);
    }
    for (const TimedInput& timed :
         std::ranges::equal_range(scenario.inputs, now, {}, &TimedInput::tick)) {
        if (timed.paddle < scene.parameters.paddleCount()) {
            scene.state.paddles[timed.paddle].input = timed.input;
            scene.state.error.reset();
        }
    }
}

Scene openingScene(const Scenario& scenario) {
    Scene scene = scenario.start;
    applyDue(scenario, scene);
    return scene;
}

Scene sceneAfterEdits(const Scenario& scenario) {
    Scene scene = scenario.start;
    for (const Edit& edit : scenario.edits) {
        applyIfItFits(scene, edit);
    }
    return scene;
}

void advance(const Scenario& scenario, Scene& scene, Trace* trace) {
    tick(scene, trace);
    applyDue(scenario, scene);
}

void advanceTo(const Scenario& scenario, Scene& scene, Tick end) {
    const auto nextDue = [&](const auto& list) {
        using Timed = std::ranges::range_value_t<decltype(list)>;
        const auto next = std::ranges::upper_bound(list, scene.state.tick, {}, &Timed::tick);
        return next == list.end() ? end : std::min(next->tick, end);
    };
    while (scene.state.tick < end) {
        const Tick stop = std::min(nextDue(scenario.edits), nextDue(scenario.inputs));
        if (sourceOf(scene).isRecorded()) { // each of its ticks has a length of its own
            advance(scenario, scene);
            continue;
        }
        TickContext context(scene.parameters);
        while (scene.state.tick < stop) {
            tick(scene, context);
        }
        applyDue(scenario, scene);
    }
}

int mostPaddles(const Scenario& scenario) {
    Scene scene = detached(scenario.start);
    int most = scene.parameters.paddleCount();
    for (const Edit& edit : scenario.edits) {
        if (edit.kind == EditKind::Add || edit.kind == EditKind::Remove) {
            changeScene(scene, edit);
            most = std::max(most, scene.parameters.paddleCount());
        }
    }
    return most;
}

Checkpoint checkpointOf(const State& state) {
    Checkpoint checkpoint{state.tick, state.score};
    for (const Ball& ball : state.balls) {
        checkpoint.balls.insert(checkpoint.balls.end(), {ball.position.x, ball.position.y,
                                                         ball.velocity.x, ball.velocity.y});
    }
    for (const Paddle& paddle : state.paddles) {
        checkpoint.paddles.insert(checkpoint.paddles.end(), {paddle.position.x, paddle.position.y});
    }
    return checkpoint;
}

Scenario recordingOf(Scenario scenario, Tick ticks) {
    // Close enough to place a departure, and few enough to keep a long recording small.
    const Tick spacing = std::max<Tick>(30, ticks / 2000);
    scenario.checkpoints.clear();
    // A changed past can leave inputs for a paddle that is now never added.
    std::erase_if(scenario.inputs, [most = mostPaddles(scenario)](const TimedInput& timed) {
        return timed.paddle >= most;
    });
    Scene scene = openingScene(scenario);
    while (scene.state.tick < ticks) {
        advance(scenario, scene);
        if (scene.state.tick % spacing == 0 || scene.state.tick == ticks) {
            scenario.checkpoints.push_back(checkpointOf(scene.state));
        }
    }
    return scenario;
}

Scenario momentOf(const Scene& scene, std::string title) {
    Scenario moment{.title = std::move(title), .start = detached(scene)};
    moment.start.state.tick = 0;
    moment.start.state.time = 0;
    moment.start.state.error.reset();
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (Input& held = moment.start.state.paddles[paddle].input; held != Input{}) {
            moment.inputs.push_back({0, paddle, held});
            held = {};
        }
    }
    return moment;
}

std::optional<std::string> departureAt(const Scenario& scenario, std::size_t checkpoint,
                                       const State& state) {
    const Checkpoint& saved = scenario.checkpoints[checkpoint];
    Checkpoint replayed = checkpointOf(state);
    if (sourceOf(scenario.start).isRecorded()) {
        // A recorded game's goals are inferred, and so may its velocity be. Its places are facts.
        replayed.score = saved.score;
        if (saved.tick <= scenario.takeOverTick() && saved.balls.size() == replayed.balls.size()) {
            std::copy_n(saved.balls.begin() + 2, 2, replayed.balls.begin() + 2);
        }
    }
    if (replayed == saved) {
        return std::nullopt;
    }
    return fmt::format("The replay departs from its checkpoint at tick {}: {} differs.{}",
                       saved.tick, whatDiffers(saved, replayed),
                       checkpoint == 0 ? ""
                                       : fmt::format(" It still agreed at tick {}.",
                                                     scenario.checkpoints[checkpoint - 1].tick));
}

std::optional<std::string> findDeparture(const Scenario& scenario, Tick until) {
    Scene scene = openingScene(scenario);
    const std::vector<Checkpoint>& checkpoints = scenario.checkpoints;
    for (std::size_t index = 0; index < checkpoints.size() && checkpoints[index].tick <= until;
         ++index) {
        advanceTo(scenario, scene, checkpoints[index].tick);
        if (auto departure = departureAt(scenario, index, scene.state)) {
            return departure;
        }
    }
    return std::nullopt;
}

} // namespace ponglab
