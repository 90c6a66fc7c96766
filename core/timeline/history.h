// A run that can be visited at any tick.
//
// It keeps a scene every so many ticks. Any other tick comes from running forward from the one
// before: nothing ever steps backward, so the past is exactly what it was.
#pragma once

#include "core/timeline/chronicle.h"
#include "core/timeline/scenario.h"

namespace ponglab {

class History {
public:
    explicit History(Scenario scenario);

    const Scenario& scenario() const { return scenario_; }
    const Chronicle& chronicle() const { return chronicle_; }

    // The latest tick that has been run.
    Tick lastTick() const { return last_.state.tick; }
    void extendTo(Tick tick);

    // With that tick's edits and inputs applied. The tick must be at most lastTick().
    Scene sceneAt(Tick tick) const;

    // An edit or an input starts a new future: later edits go, and the run ends at its tick.
    // An input also replaces that paddle's later inputs. A wrong edit throws InputError and
    // changes nothing.
    void edit(const Edit& edit);
    void steer(const TimedInput& input);

    // Replaces all that was done, and runs to a tick.
    void rewrite(std::vector<Edit> edits, std::vector<TimedInput> inputs, Tick lastTick);

    // Goes on under a source that knows more. Up to a tick, the two must have the same past.
    void replaceSource(const Ref<TickSource>& source, Tick sameUpTo);

    // The first tick that a program was too slow for. From there on the run is only provisional.
    std::optional<Tick> waitingSince() const { return waitingSince_; }
    // Runs that tick again, and on to a later one. False if the answer is still not there.
    bool askAgain(Tick upTo);

private:
    Scene uneditedAt(Tick tick) const;
    void endAt(Tick tick);
    void runLastTick();

    Scenario scenario_;
    Chronicle chronicle_;
    // These three are as the tick before left them, with nothing applied yet.
    std::deque<Scene> keyframes_;
    Scene last_;
    Scene next_;
    std::optional<Tick> waitingSince_;
};

} // namespace ponglab
