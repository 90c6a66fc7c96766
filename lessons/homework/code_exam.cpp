#include "lessons/homework/code_exam.h"

#include "core/script/budget.h"
#include "core/study/check.h"
#include "lessons/expression.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr int examShotsPerFamily = 100;
// Each such shot takes a whole budget of instructions, so the rest are not fired.
constexpr int mostLoopingShots = 5;

} // namespace

struct CodeExam::Sitting {
    std::vector<bool> passed;
    CodeMark mark;
    int loopingShots = 0;

    void fail(const std::string& mistake, const std::string& detail) {
        if (mark.mistake.empty()) {
            mark.mistake = mistake;
            mark.detail = detail;
        }
    }

    void fail(const CodeError& error) {
        mark.loops = mark.loops || isOverBudget(error);
        loopingShots += isOverBudget(error) ? 1 : 0;
        fail(isOverBudget(error) ? "The code never ends" : "The code stops with an error",
             sentenceFor(error));
    }
};

CodeExam::CodeExam(const LessonStep& step, std::uint32_t seed) : step_(step), seed_(seed) {
    const Scene ground = provingGroundOf(
        openingScene(scenarioWith(step, compileFor(step, step.code.solution.text))));
    Rehearser rehearser(ground);
    for (const std::string& id : step.code.families) {
        const Family& family = familyNamed(id);
        for (int number = 0; number < examShotsPerFamily; ++number) {
            if (const auto shot =
                    shotOf(family, {ground, step.code.maxSpeed}, seed, number, rehearser)) {
                shots_.emplace_back(&family, *shot);
            }
        }
    }
    if (const Sitting model = sit(step.code.solution.text, {});
        !model.mark.mistake.empty() || model.passed.empty()) {
        throw InputError(
            fmt::format("{}: the step's own solution does not pass with seed {}. {}. {}",
                        step.place, seed, model.mark.mistake, model.mark.detail));
    }
    passedAtStart_ = sit(step.code.startsFrom, {}).passed;
}

void CodeExam::fireShots(const Ref<Script>& script, Sitting& sitting,
                         const Executor& executor) const {
    const Scene ground = provingGroundOf(openingScene(scenarioWith(step_, script)));
    ShotJudge judge(ground, step_.code.exact);
    for (std::size_t index = 0; index < shots_.size() && sitting.loopingShots < mostLoopingShots;
         ++index) {
        executor.throwIfCanceled();
        const auto& [family, shot] = shots_[index];
        const std::optional<ShotFailure> failure = judge.fire(shot);
        sitting.passed[index] = !failure;
        if (failure && failure->fault && failure->fault->error) {
            sitting.fail(*failure->fault->error);
        } else if (failure && sitting.mark.mistake.empty()) {
            sitting.fail(fmt::format("{}: {}", family->name.label, failure->kind().label),
                         describe(shot, ground));
        }
    }
}

void CodeExam::runTrials(const Ref<Script>& script, Sitting& sitting,
                         const Executor& executor) const {
    for (std::uint32_t trial = 0; trial < trialsOfGoals; ++trial) {
        executor.throwIfCanceled();
        const Facts facts = runTrial(step_, scenarioWith(step_, script, seed_ + trial));
        if (facts.end.state.error) {
            sitting.fail(*facts.end.state.error);
            continue;
        }
        for (std::size_t index = 0; index < step_.aims.size(); ++index) {
            const Aim& aim = step_.aims[index];
            const bool met = holds(aim.check, facts);
            sitting.passed[trial * step_.aims.size() + index] = met;
            if (!met) {
                sitting.fail("Not met: " + withoutNumbers(aim.text.text),
                             fmt::format("Run {} falls short of this: {}", trial + 1,
                                         fillIn(aim.text, facts, "?")));
            }
        }
    }
}

CodeExam::Sitting CodeExam::sit(const std::string& code, const Executor& executor) const {
    Sitting sitting{
        std::vector<bool>(step_.aims.empty() ? shots_.size() : trialsOfGoals * step_.aims.size())};
    try {
        const Ref<Script> script = compileFor(step_, code);
        step_.aims.empty() ? fireShots(script, sitting, executor)
                           : runTrials(script, sitting, executor);
    } catch (const CodeFailure& failure) {
        sitting.fail(failure.error);
    }
    return sitting;
}

CodeMark CodeExam::mark(const std::string& code, const Executor& executor) const {
    Sitting sitting = sit(code, executor);
    const auto shareAmong = [&](bool passedAtStart) {
        double tests = 0;
        double passes = 0;
        for (std::size_t index = 0; index < passedAtStart_.size(); ++index) {
            tests += passedAtStart_[index] == passedAtStart ? 1 : 0;
            passes += passedAtStart_[index] == passedAtStart && sitting.passed[index] ? 1 : 0;
        }
        return tests > 0 ? passes / tests : 1;
    };
    CodeMark& mark = sitting.mark;
    mark.credit = shareAmong(false) * shareAmong(true);
    const std::string count =
        fmt::format("{} of {} {}.", std::ranges::count(sitting.passed, true), sitting.passed.size(),
                    step_.aims.empty() ? "shots pass" : "goals are met, over all the runs");
    mark.detail = mark.detail.empty() ? count : count + " " + mark.detail;
    return mark;
}

} // namespace ponglab
