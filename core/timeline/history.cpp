#include "core/timeline/history.h"

#include "core/game/tick.h"

namespace ponglab {
namespace {

// A seek runs on from a keyframe, and a tick of many balls costs many ticks of one.
Tick keyframeSpacing(const Scenario& scenario) {
    return scenario.start.parameters.ballCount() > 16 ? 128 : 512;
}

// The tick of the first entry that two lists do not share.
template <typename Timed>
Tick firstDifference(const std::vector<Timed>& a, const std::vector<Timed>& b) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return std::min(inA == a.end() ? maxTicks : inA->tick, inB == b.end() ? maxTicks : inB->tick);
}

void dropEditsAfter(std::vector<Edit>& edits, Tick tick) {
    edits.erase(std::ranges::upper_bound(edits, tick, {}, &Edit::tick), edits.end());
}

} // namespace

History::History(Scenario scenario)
    : scenario_(std::move(scenario)), keyframes_{scenario_.start}, last_(scenario_.start) {
    runLastTick();
}

void History::extendTo(Tick tick) {
    while (lastTick() < tick) {
        last_ = next_;
        if (lastTick() % keyframeSpacing(scenario_) == 0) {
            keyframes_.push_back(last_);
        }
        runLastTick();
    }
}

Scene History::sceneAt(Tick tick) const {
    Scene scene = uneditedAt(tick);
    applyDue(scenario_, scene);
    return scene;
}

void History::edit(const Edit& edit) {
    extendTo(edit.tick);
    Scene trial = sceneAt(edit.tick);
    applyEdit(trial, edit);

    std::vector<Edit>& edits = scenario_.edits;
    dropEditsAfter(edits, edit.tick);
    // Dragging a slider or typing code while paused sets one key many times in one tick.
    const bool replaces = edit.kind != EditKind::Add && edit.kind != EditKind::Remove;
    if (!edits.empty() && replaces && edits.back().kind == edit.kind &&
        edits.back().tick == edit.tick && edits.back().key == edit.key) {
        edits.pop_back();
    }
    edits.push_back(edit);
    endAt(edit.tick);
}

void History::steer(const TimedInput& input) {
    std::vector<TimedInput>& inputs = scenario_.inputs;
    const auto later = std::ranges::lower_bound(inputs, input.tick, {}, &TimedInput::tick);
    inputs.erase(std::remove_if(later, inputs.end(),
                                [&](const TimedInput& old) { return old.paddle == input.paddle; }),
                 inputs.end());
    inputs.insert(std::ranges::upper_bound(inputs, input.tick, {}, &TimedInput::tick), input);
    dropEditsAfter(scenario_.edits, input.tick);
    if (input.tick <= lastTick()) {
        endAt(input.tick);
    }
}

void History::rewrite(std::vector<Edit> edits, std::vector<TimedInput> inputs, Tick lastTick) {
    const Tick unchanged =
        std::min({firstDifference(scenario_.edits, edits),
                  firstDifference(scenario_.inputs, inputs), lastTick, this->lastTick()});
    scenario_.edits = std::move(edits);
    scenario_.inputs = std::move(inputs);
    endAt(unchanged);
    extendTo(lastTick);
}

void History::replaceSource(const Ref<TickSource>& source, Tick sameUpTo) {
    scenario_.start.parameters.source = last_.parameters.source = source;
    for (Scene& keyframe : keyframes_) {
        keyframe.parameters.source = source;
    }
    endAt(std::min(sameUpTo, lastTick()));
}

bool History::askAgain(Tick upTo) {
    const std::optional<Tick> before = waitingSince_;
    if (before) {
        endAt(*before);
        extendTo(upTo);
    }
    return waitingSince_ != before;
}

Scene History::uneditedAt(Tick tick) const {
    if (tick == lastTick()) {
        return last_;
    }
    Scene scene = keyframes_[tick / keyframeSpacing(scenario_)];
    while (scene.state.tick < tick) {
        applyDue(scenario_, scene);
        ponglab::tick(scene);
    }
    return scene;
}

void History::endAt(Tick tick) {
    last_ = uneditedAt(tick);
    keyframes_.resize(tick / keyframeSpacing(scenario_) + 1);
    chronicle_.forgetFrom(tick);
    if (waitingSince_ >= tick) {
        waitingSince_.reset();
    }
    runLastTick();
}

void History::runLastTick() {
    const Scene start = sceneAt(lastTick());
    Trace trace{.keepsSteps = false};
    next_ = start;
    tick(next_, &trace);
    if (trace.awaitsAnswer) {
        waitingSince_ = waitingSince_.value_or(lastTick());
        std::erase_if(trace.faults, [](const Fault& fault) { return fault.isUnanswered(); });
    }
    chronicle_.record(start, trace,
                      std::ranges::binary_search(scenario_.edits, lastTick(), {}, &Edit::tick));
}

} // namespace ponglab
