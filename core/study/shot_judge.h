// Fires one of `check`'s shots, and holds it to the referee and to what must happen.
#pragma once

#include "core/model/catalog.h"
#include "core/script/budget.h"
#include "core/study/rehearsal.h"

namespace ponglab {

// With `exact`, the ball must stay this close to `swept`'s, in px and in px/s.
inline constexpr double exactTolerance = 0.01;

struct ShotFailure {
    Tick tick = 0;
    std::optional<Fault> fault; // or else it only differs from `swept`
    Ghost got;                  // the ball as the tick left it
    Ghost wanted;               // as `swept` leaves it
    int ball = 0;

    bool isUnanswered() const { return fault && fault->isUnanswered(); }
    bool isOverBudget() const {
        return fault && fault->error && ponglab::isOverBudget(*fault->error);
    }
    // The fault's name, or "inexact".
    Choice kind() const;
    std::string text(const Parameters& parameters) const;
};

class ShotJudge {
public:
    ShotJudge(const Scene& ground, bool exact);

    // The first fault or, if there is none, the first departure from `swept`.
    std::optional<ShotFailure> fire(const CheckShot& shot);

private:
    bool isInsideSomething() const;
    const Fault* faultOfTick(const CheckShot& shot) const;
    ShotFailure orLateBounce(const CheckShot& shot, ShotFailure missed);
    std::optional<ShotFailure> fireAmongProps(const CheckShot& shot);
    std::optional<ShotFailure> departureFromSwept(const CheckShot& shot, Tick now);

    const Scene& ground_;
    Rehearser rehearser_;
    Scene scene_;
    std::optional<Scene> swept_;
    Trace trace_{.keepsSteps = false, .hearsMethod = false};
};

// For the Lab: it opens on the tick of the failure.
Scenario scenarioOf(const CheckShot& shot, const Scene& ground, const ShotFailure& failure);

} // namespace ponglab
