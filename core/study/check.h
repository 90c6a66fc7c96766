// `check`: does a method get every family of shots right?
#pragma once

#include "core/study/executor.h"
#include "core/study/shrink.h"
#include "core/study/tunneling.h"

namespace ponglab {

inline constexpr int shotsPerFamily = 500;

struct CheckPlan {
    Scene scene;                         // gives the court, the sizes and the method
    std::vector<const Family*> families; // empty: those that the scene calls for
    double maxSpeed = usualMaxSpeed;
    bool exact = false; // the ball must also stay with `swept`'s
    std::uint32_t seed = 0;
    std::optional<Inventory> inventory; // unset: the scene's own
};

// The simplest shot with a family's most common failure.
struct Counterexample {
    Choice kind;         // a fault's name, or "inexact"
    std::string shot;    // in words
    std::string verdict; // likewise
    Tick tick = 0;       // in which it fails
    Scenario scenario;
    std::optional<Fault> fault; // unless it is only inexact
};

struct FamilyResult {
    const Family* family = nullptr;
    int shots = 0; // none, if the court has no place for them
    int failed = 0;
    // Those of the failed that a program could not answer, or that were not fired because a script
    // had gone over its budget. To leave them out would make a crash look like a good score.
    int notRun = 0;
    std::optional<Counterexample> simplest; // if any failed
    std::string unanswered;                 // why a program could not be asked every shot, if so

    bool showedFailure() const { return failed > notRun; }
    // "499 of them were not fired, …". Empty if all were run.
    std::string whyNotRun() const;
};

struct CheckReport {
    std::vector<FamilyResult> families;
    std::optional<SpeedLimit> speedLimit; // sought along with `fast`

    bool passed() const { return firstFailure() == nullptr && unanswered().empty(); }
    std::string unanswered() const;
    // The families run from easy to hard, so this is the one to mend first. Null if no shot that
    // was run failed.
    const FamilyResult* firstFailure() const;
};

// The same report on any number of threads.
CheckReport runCheck(const CheckPlan& plan, const Executor& executor = {});

// Its id, or a program's command.
inline const std::string& nameForPeople(const Method& method) {
    return method.program ? method.label : method.id;
}

// Throws InputError, with the nearest id, if there is none.
const Family& familyNamed(std::string_view id);

} // namespace ponglab
