#include "lessons/homework/code_exam.h"

#include "core/script/budget.h"
#include "core/study/check.h"
#include "lessons/expression.h"
#include "lessons/goal_runs.h"
#include "lessons/step_versions.h"
#include "lessons/variants.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr int examShotsPerFamily = 100;
// Each such shot takes a whole budget of instructions, so the rest are not fired.
constexpr int mostLoopingShots = 5;

// Of a set of tests. Nobody fails any of none.
struct PassedShare {
    double passed = 0;
    double tests = 0;

    void add(double credit) {
        passed += credit;
        ++tests;
    }
    double value() const { return tests > 0 ? passed / tests : 1; }
};

// From the solution, which students lack. The high bit keeps it from the seeds that they check
// with.
std::uint32_t examSeed(const LessonStep& step, std::uint32_t seed) {
    const QByteArray hash = QCryptographicHash::hash(
        QByteArray::fromStdString(step.code.solution.text + std::to_string(seed)),
        QCryptographicHash::Sha256);
    return (qFromBigEndian<std::uint32_t>(hash.constData()) >> 2U) | (1U << 30U);
}

// A goal's text, with … for what differs from one variant to another, so that the class's mistakes
// can be counted together.
std::string wordsThatAllShare(const LessonStep& step, std::size_t goal) {
    const auto wordsOf = [goal](const LessonStep& variant) {
        return QString::fromStdString(withoutNumbers(variant.aims[goal].text.text)).split(' ');
    };
    const std::span<const LessonStep> variants = variantsOf(step);
    if (std::ranges::any_of(variants, [&](const LessonStep& each) {
            return each.aims.size() != step.aims.size();
        })) {
        return wordsOf(step).join(' ').toStdString();
    }
    QStringList words = wordsOf(variants.front());
    for (const LessonStep& variant : variants) {
        std::ranges::replace_if(
            words, [own = wordsOf(variant)](const QString& word) { return !own.contains(word); },
            QString("…"));
    }
    return words.join(' ').toStdString();
}

// A fault of the lesson's must stop the grading, and not cost one student a mark.
template <typename Action>
decltype(auto) orGradeNothing(Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw std::runtime_error(std::string("Nothing was graded. ") + error.what());
    }
}

} // namespace

struct CodeExam::Sitting {
    std::vector<bool> passed;
    CodeMark mark;
    int loopingShots = 0;
    std::function<std::string(const CodeError&)> tell;

    void fail(const std::string& mistake, const std::string& detail) {
        if (mark.mistake.empty()) {
            mark.mistake = mistake;
            mark.detail = detail;
        }
    }

    void fail(const CodeError& error) {
        if (error.isUnanswered()) { // no fault of the student's, so no mark may come of it
            throw std::runtime_error("Nothing was graded. " + error.message);
        }
        mark.loops = mark.loops || isOverBudget(error);
        fail(isOverBudget(error) ? "The code never ends" : "The code stops with an error",
             tell(error));
    }
};

CodeExam::CodeExam(const LessonStep& step, std::uint32_t seed) : step_(step), seed_(seed) {
    const Scene scene = openingScene(scenarioWith(step, compileFor(step, step.code.solution.text)));
    const Scene ground = provingGroundOf(scene);
    const Venue venue{ground, step.code.maxSpeed, std::nullopt, inventoryOf(scene.parameters)};
    Rehearser rehearser(ground);
    for (const std::string& id : step.code.families) {
        const Family& family = familyNamed(id);
        for (int number = 0; number < examShotsPerFamily; ++number) {
            if (const auto shot = shotOf(family, venue, seed, number, rehearser)) {
                shots_.emplace_back(&family, *shot);
            }
        }
    }
    for (const StepVersion& version : step.versions) {
        baselines_[version.language] = std::make_shared<Baseline>();
    }
    passedAtStart(*step.code.language);
    LessonStep idle = step;
    idle.code = {.starter = {originalLanguage().fileName("idle")}, .uses = step.code.uses};
    passedWhenIdle_ = sit(idle, idleCodeFor(idle), {}).passed;
    for (const auto& [function, code, moves] : originalLanguage().idleCode) {
        if (!moves || std::ranges::count(step.code.uses, function) == 0) {
            continue;
        }
        // That is doing nothing too, unless it is all that the step asks for.
        const Sitting blind = sit(idle, idleCodeFor(idle).append(code), {});
        for (std::size_t index = 0; index < blind.passed.size(); ++index) {
            passedWhenIdle_[index] =
                passedWhenIdle_[index] || (blind.passed[index] && !blind.mark.mistake.empty());
        }
    }
}

const std::vector<bool>& CodeExam::passedAtStart(const ScriptLanguage& language) const {
    Baseline& baseline = *baselines_.at(&language);
    const std::lock_guard lock(baseline.mutex);
    if (baseline.passed.empty()) {
        const LessonStep version = inLanguage(step_, language);
        if (const Sitting model = sit(version, version.code.solution.text, {});
            !model.mark.mistake.empty() || model.passed.empty()) {
            throw InputError(
                fmt::format("{}: the step's own solution does not pass with seed {}. {}. {}",
                            step_.place, seed_, model.mark.mistake, model.mark.detail));
        }
        baseline.passed = sit(version, version.code.startsFrom, {}).passed;
    }
    return baseline.passed;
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
        sitting.loopingShots += failure && failure->isOverBudget() ? 1 : 0;
        if (failure && failure->fault && failure->fault->error) {
            sitting.fail(*failure->fault->error);
        } else if (failure && sitting.mark.mistake.empty()) {
            sitting.fail(fmt::format("{}: {}", family->name.label, failure->kind().label),
                         "This is the first that fails. " + describe(shot, ground));
        }
    }
}

void CodeExam::runTrials(const Ref<Script>& script, Sitting& sitting,
                         const Executor& executor) const {
    for (std::uint32_t trial = 0; trial < trialsOfGoals && sitting.loopingShots < mostLoopingShots;
         ++trial) {
        executor.throwIfCanceled();
        const Trial result = tryGoals(step_, script, seed_ + trial);
        if (result.error) {
            sitting.fail(*result.error);
        }
        sitting.loopingShots += result.loopingRuns;
        sitting.mark.loops = sitting.mark.loops || result.loopingRuns > 0;
        for (std::size_t index = 0; index < step_.aims.size(); ++index) {
            const GoalResult& goal = result.goals[index];
            sitting.passed[trial * step_.aims.size() + index] = goal.met;
            if (!goal.met && sitting.mark.mistake.empty()) {
                sitting.fail("Not met: " + wordsThatAllShare(step_, index),
                             fmt::format("Run {} falls short of this: {}", trial + 1, goal.text));
            }
        }
    }
}

CodeExam::Sitting CodeExam::sit(const LessonStep& step, const std::string& code,
                                const Executor& executor) const {
    Sitting sitting{
        std::vector<bool>(step_.aims.empty() ? shots_.size() : trialsOfGoals * step_.aims.size())};
    sitting.tell = [&](const CodeError& error) { return sentenceFor(error, step.code, code); };
    try {
        const Ref<Script> script = compileFor(step, code);
        step_.aims.empty() ? fireShots(script, sitting, executor)
                           : runTrials(script, sitting, executor);
    } catch (const CodeFailure& failure) {
        sitting.fail(failure.error);
    }
    return sitting;
}

CodeMark CodeExam::mark(const LessonStep& step, const std::string& code,
                        const Executor& executor) const {
    const std::vector<bool>& atStart =
        orGradeNothing([&]() -> auto& { return passedAtStart(*step.code.language); });
    Sitting sitting = sit(step, code, executor);
    PassedShare active;
    for (std::size_t index = 0; index < sitting.passed.size(); ++index) {
        if (!passedWhenIdle_[index]) {
            active.add(sitting.passed[index] ? 1 : 0);
        }
    }
    PassedShare mended;
    PassedShare kept;
    for (std::size_t index = 0; index < sitting.passed.size(); ++index) {
        const double pass = sitting.passed[index] ? 1 : 0;
        if (atStart[index]) {
            kept.add(pass);
        } else {
            mended.add(passedWhenIdle_[index] ? pass * active.value() : pass);
        }
    }
    CodeMark& mark = sitting.mark;
    // Where the starting code passes only a few tests, perhaps by luck, losing them is not all.
    const double broken = (kept.tests - kept.passed) / std::max({kept.tests, mended.tests, 1.0});
    mark.credit = mended.value() * (1 - broken);
    const std::string count =
        fmt::format("{} of {} {}.", std::ranges::count(sitting.passed, true), sitting.passed.size(),
                    step_.aims.empty() ? "shots pass" : "goals are met, over all the runs");
    mark.detail = mark.detail.empty()
                      ? count
                      : fmt::format("{} The starting code has {}, and the mark is for the rest. {}",
                                    count, kept.tests, mark.detail);
    return mark;
}

CodeExams::CodeExams(const LessonStep& step, std::uint32_t seed)
    : step_(step), seed_(seed), slots_(variantsOf(step).size()) {
    ofVariant(0);
}

const CodeExam& CodeExams::of(const std::string& student) const {
    return orGradeNothing([&]() -> auto& { return ofVariant(variantIndexFor(student, step_)); });
}

const CodeExam& CodeExams::ofVariant(int index) const {
    auto& [mutex, exam] = slots_[index];
    const std::lock_guard lock(mutex);
    if (exam) {
        return *exam;
    }
    LessonStep variant = variantsOf(step_)[index];
    variant.variants = step_.variants;
    return exam.emplace(variant, examSeed(variant, seed_));
}

} // namespace ponglab
