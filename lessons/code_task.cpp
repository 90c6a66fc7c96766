#include "lessons/code_task.h"

#include "core/explain/verdicts.h"
#include "core/parameters/scripts.h"
#include "core/study/check.h"
#include "lessons/expression.h"
#include "lessons/goal_runs.h"
#include "lessons/markdown.h"
#include "lessons/task.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <set>

namespace ponglab {
namespace {

// Code that could not be run is neither right nor wrong.
void refuseToJudge(const CodeError& error) {
    if (error.isUnanswered()) {
        throw InputError(error.message);
    }
}

int errorLineIn(const Scenario& shot) {
    const std::optional<CodeError> error = observe(shot, 0, *shot.view.tick + 1, 0).end.state.error;
    return error ? error->line : 0;
}

std::string missOnShowIn(const Scenario& run) {
    Scene scene = observe(run, 0, *run.view.tick, 0).end;
    Trace trace;
    advance(run, scene, &trace);
    return trace.misses.empty() ? "" : explain(trace.misses.front(), scene.parameters);
}

CodeVerdict judgeByFamilies(const LessonStep& step, const Ref<Script>& script, std::uint32_t seed,
                            const Executor& executor) {
    CheckPlan plan{
        openingScene(scenarioWith(step, script)), {}, step.code.maxSpeed, step.code.exact, seed};
    for (const std::string& id : step.code.families) {
        plan.families.push_back(&familyNamed(id));
    }
    const CheckReport report = runCheck(plan, executor);
    if (!report.unanswered().empty()) {
        throw InputError(report.unanswered());
    }
    std::vector<std::string_view> passed;
    std::string failed;
    for (const FamilyResult& each : report.families) {
        if (each.shots == 0) {
            throw InputError(fmt::format("{}: families: this court has no place for {}", step.place,
                                         each.family->name.id));
        }
        if (each.failed == 0) {
            passed.push_back(each.family->name.id);
        } else {
            failed +=
                fmt::format("✗ {}: {} of {} shots fail{}\n\n", each.family->name.id, each.failed,
                            each.shots, each.notRun > 0 ? ". " + each.whyNotRun() : "");
        }
    }
    CodeVerdict verdict{report.passed(), failed};
    if (!passed.empty()) {
        verdict.report += fmt::format("✓ {}: all {} shots pass\n", fmt::join(passed, ", "),
                                      passed.size() * shotsPerFamily);
    }
    if (const FamilyResult* first = report.firstFailure()) {
        const Counterexample& shot = *first->simplest;
        verdict.report = fmt::format("The court shows the simplest of the *{}* shots that fail. "
                                     "{}\n\n**Tick {}, {}:** {}\n\n{}",
                                     first->family->name.id, shot.shot, shot.tick, shot.kind.label,
                                     escapedForMarkdown(shot.verdict), verdict.report);
        verdict.failure = shot.scenario;
        verdict.shown =
            fmt::format("The picture is of the simplest shot that fails. {} Tick {}, {}: {}",
                        shot.shot, shot.tick, shot.kind.label, shot.verdict);
        verdict.errorLine = errorLineIn(shot.scenario);
    }
    return verdict;
}

CodeVerdict judgeByGoals(const LessonStep& step, const std::string& code, std::uint32_t seed,
                         const Executor& executor) {
    const Ref<Script> script = compileFor(step, code);
    const std::uint32_t trials = trialsOf(step);
    for (std::uint32_t trial = 0; trial < trials; ++trial) {
        executor.throwIfCanceled();
        Trial result = tryGoals(step, script, seed + trial);
        if (!result.failure) {
            continue;
        }
        Scenario scenario = *result.failure;
        if (result.error) {
            refuseToJudge(*result.error);
            return {false, escapedForMarkdown(sentenceFor(*result.error, step.code, code)),
                    result.error->line, scenario};
        }
        const Facts untilMiss =
            observe(scenario, 0, StopEvent::Miss, scenario.view.tick.value_or(0) + 1);
        if (untilMiss.reached) {
            scenario.view.tick = untilMiss.stopTick;
        }
        const std::string miss = result.outcome.empty() ? missOnShowIn(scenario) : result.outcome;
        std::string report = fmt::format("The court shows run {} of {}, which falls short. {}\n\n",
                                         trial + 1, trials, miss);
        std::ranges::stable_partition(result.goals, std::not_fn(&GoalResult::met));
        for (const GoalResult& goal : result.goals) {
            report += goalLine(goal.met, goal.text);
        }
        return {false, report, 0, scenario,
                fmt::format("The picture is of a run that falls short of this: {} {}",
                            result.goals.front().text, miss)};
    }
    return {true, fmt::format("All {} runs meet the goals.", trials)};
}

bool passesSampleOfShots(const LessonStep& step, const Ref<Script>& script) {
    constexpr int shots = 60;
    const Scene scene = openingScene(scenarioWith(step, script));
    const Scene ground = provingGroundOf(scene);
    const Venue venue{ground, step.code.maxSpeed, std::nullopt, inventoryOf(scene.parameters)};
    Rehearser rehearser(ground);
    ShotJudge judge(ground, step.code.exact);
    for (int number = 0; number < shots; ++number) {
        for (const std::string& id : step.code.families) {
            const auto shot = shotOf(familyNamed(id), venue, 0, number, rehearser);
            if (const auto failure = shot ? judge.fire(*shot) : std::nullopt) {
                if (failure->fault && failure->fault->error) {
                    refuseToJudge(*failure->fault->error);
                }
                return false;
            }
        }
    }
    return true;
}

bool meetsEveryGoal(const LessonStep& step, const Ref<Script>& script) {
    for (std::uint32_t trial = 0; trial < trialsOf(step); ++trial) {
        const Trial result = tryGoals(step, script, trial, Goals::UntilOneFails);
        if (result.error) {
            refuseToJudge(*result.error);
        }
        if (result.failure) {
            return false;
        }
    }
    return true;
}

std::set<std::string_view> functionsDefinedIn(std::string_view code,
                                              const ScriptLanguage& language) {
    const std::vector<script::Token> tokens = language.tokenize(code);
    std::set<std::string_view> names;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at - 1].text == language.functionWord) {
            names.insert(tokens[at].text);
        }
    }
    return names;
}

// Else the frame would fail, and its language would ask whether the frame had a slip.
void checkHasStartersFunctions(const CodeTask& task, const std::string& name,
                               const std::string& code) {
    const auto mentions = [&](const std::string& text, std::string_view word) {
        return std::ranges::count(task.language->tokenize(text), word, &script::Token::text) > 0;
    };
    for (const std::string_view function : functionsDefinedIn(task.starter.text, *task.language)) {
        if (mentions(task.frame, function) && !mentions(code, function)) {
            throw CodeFailure(
                {name, 0, fmt::format("This step needs a function named {}.", function)});
        }
    }
}

} // namespace

std::vector<std::string> functionsOf(const Script& script) {
    std::vector<std::string> names;
    for (const auto& [name, has] : {std::pair{"update", script.hasUpdate},
                                    {"bounce", script.hasBounce},
                                    {"steer", script.hasSteer},
                                    {"collide", script.hasCollide}}) {
        if (has) {
            names.emplace_back(name);
        }
    }
    return names;
}

std::vector<Ref<Script>> scriptsOf(const Scenario& scenario) {
    const auto& own = scenario.start.parameters.own.scripts;
    std::vector<Ref<Script>> scripts(own.begin(), own.end());
    for (const Edit& edit : scenario.edits) {
        if (edit.script) {
            scripts.push_back(edit.script);
        }
    }
    return scripts;
}

std::string framed(const CodeTask& task, const std::string& code) {
    constexpr std::string_view place = "<<code>>";
    return task.frame.empty()
               ? code
               : std::string(task.frame).replace(task.frame.find(place), place.size(), code);
}

Ref<Script> compileFor(const LessonStep& step, const std::string& code) {
    const std::string name =
        QFileInfo(QString::fromStdString(step.code.starter.name)).fileName().toStdString();
    // An unclosed block must be told in the student's own lines, and must not swallow the frame.
    if (!step.code.frame.empty()) {
        loadAlone(name, code, step.code.origin);
        checkHasStartersFunctions(step.code, name, code);
    }
    Ref<Script> script = compileScript(name, framed(step.code, code), {}, step.code.origin);
    for (const std::string& function : step.code.uses) {
        if (std::ranges::count(functionsOf(*script), function) == 0) {
            throw CodeFailure({name, 0, "This step needs a function named " + function + "."});
        }
    }
    return script;
}

Scenario scenarioWith(const LessonStep& step, const Ref<Script>& script, std::uint32_t trial) {
    Scenario scenario = step.scenario;
    scenario.checkpoints.clear();
    scenario.view = {step.overlays, 0};
    Scene& scene = scenario.start;
    if (trial != 0) {
        vary(step, trial, scene);
        scene.parameters.seed += trial;
    }
    // A function that the step does not ask for could rig the test of one that it does.
    const auto isUsed = [&](const Edit& edit) {
        const char* function = edit.key.ends_with("method")     ? "update"
                               : edit.key.ends_with("response") ? "bounce"
                                                                : "steer";
        return edit.kind == EditKind::Define || step.code.uses.empty() ||
               std::ranges::count(step.code.uses, function) > 0 ||
               (edit.key.ends_with("method") && std::ranges::count(step.code.uses, "collide") > 0);
    };
    for (const Edit& edit : editsToUse(scene, script)) {
        if (isUsed(edit)) {
            blaming(step.place, [&] { applyEdit(scene, edit); });
        }
    }
    return scenario;
}

Facts runTrial(const LessonStep& step, const Scenario& scenario) {
    return rerun(step, {.givens = step.givens}, scenario);
}

std::string idleCodeFor(const LessonStep& step) {
    std::string code;
    for (const IdleCode& idle : step.code.language->idleCode) {
        if (!idle.moves && std::ranges::count(step.code.uses, idle.function) > 0) {
            code += idle.text;
        }
    }
    return code;
}

CodeVerdict judgeCode(const LessonStep& step, const std::string& code, std::uint32_t seed,
                      const Executor& executor) {
    try {
        return step.aims.empty() ? judgeByFamilies(step, compileFor(step, code), seed, executor)
                                 : judgeByGoals(step, code, seed, executor);
    } catch (const CodeFailure& failure) {
        refuseToJudge(failure.error);
        return {false, escapedForMarkdown(sentenceFor(failure.error, step.code, code)),
                failure.error.line};
    }
}

bool passesSample(const LessonStep& step, const std::string& code) {
    try {
        const Ref<Script> script = compileFor(step, code);
        return step.aims.empty() ? passesSampleOfShots(step, script) : meetsEveryGoal(step, script);
    } catch (const CodeFailure& failure) {
        refuseToJudge(failure.error);
        return false;
    }
}

std::string sentenceFor(const CodeError& error) {
    return error.line > 0 ? fmt::format("Line {}: {}", error.line, error.message) : error.message;
}

std::string sentenceFor(const CodeError& error, const CodeTask& task, const std::string& code) {
    return task.frame.empty() || error.line <= std::ranges::count(code, '\n') + 1
               ? sentenceFor(error)
               : fmt::format("After your code, in line {} of The whole script: {}", error.line,
                             error.message);
}

} // namespace ponglab
