// ponglab check
#include "core/study/check.h"

#include "app/commands/arguments.h"
#include "app/commands/check_formats.h"
#include "app/commands/diagnosis_report.h"
#include "app/commands/given_program.h"
#include "app/files/disk.h"
#include "core/explain/verdicts.h"
#include "core/parameters/input_error.h"
#include "core/script/script.h"
#include "widgets/desktop/pool_executor.h"

#include <QThreadPool>

#include <fmt/format.h>

namespace ponglab {
namespace {

enum class Format : std::uint8_t { Text, Json, JUnit };

// For the shot to mend first.
std::optional<Prescription> prescriptionFor(const CheckReport& report) {
    const FamilyResult* failure = report.firstFailure();
    if (failure == nullptr || !failure->simplest->fault) {
        return std::nullopt;
    }
    const Counterexample& shot = *failure->simplest;
    const Scene start = openingScene(shot.scenario);
    return prescribe(Complaint{shot.scenario, start, shot.tick, *shot.fault});
}

// Code of one's own also gets its likest technique, and the cures.
void print(const CheckPlan& plan, const CheckReport& report, Format format, Language language) {
    const std::string text =
        std::array{checkAsText, checkAsJson, checkAsJUnit}[static_cast<int>(format)](plan, report);
    const Parameters& parameters = plan.scene.parameters;
    const bool failedToRun = std::ranges::any_of(report.families, [](const FamilyResult& each) {
        return each.notRun > 0 ||
               (each.simplest && each.simplest->kind.id == nameOf(FaultKind::Error).id);
    });
    if (format == Format::JUnit || isBuiltIn(parameters.collision.method) || failedToRun) {
        fmt::print("{}", text);
        return;
    }
    const std::vector<Likeness> ranked = likenessesOf(plan.scene, parameters.collision.method);
    const std::optional<Prescription> prescription = prescriptionFor(report);
    if (format == Format::Json) {
        Json whole = Json::parse(text);
        whole["technique"] = likenessAsJson(ranked);
        whole["cures"] = prescription ? curesAsJson(*prescription, language) : Json::array();
        fmt::print("{}\n", whole.dump(2));
        return;
    }
    fmt::print("{}{}", text, likenessAsText(ranked));
    if (prescription) {
        fmt::print("For the shot of {}:\n{}", report.firstFailure()->family->name.id,
                   curesAsText(*prescription, language));
    }
}

std::vector<const Family*> familiesFrom(const Arguments& arguments) {
    std::vector<const Family*> families;
    for (const QString& list : arguments.texts("families")) {
        for (const QString& id : list.split(',')) {
            blaming("--families",
                    [&] { families.push_back(&familyNamed(id.trimmed().toStdString())); });
        }
    }
    return families;
}

} // namespace

int checkMethod(const Invocation& invocation) {
    const Arguments arguments(
        invocation,
        {"set", "families", "max-speed", "seed", "format", "save", "threads", "language"},
        {"exact"});
    const auto format = static_cast<Format>(arguments.choice("format", {"text", "json", "junit"}));
    const ScriptLanguage* own = languageOfName(arguments.word().toStdString());
    const Language language =
        languageFrom(arguments, own != nullptr ? listedAs(*own) : Language::Python);
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(arguments.whole("threads", 1, 256, pool.maxThreadCount()));
    CheckPlan plan;
    plan.families = familiesFrom(arguments);
    plan.maxSpeed = arguments.number("max-speed", {10, maxBallSpeed}, usualMaxSpeed);
    plan.exact = arguments.has("exact");
    plan.seed =
        static_cast<std::uint32_t>(arguments.number("seed", {0, UINT32_MAX}, 0, Kind::Whole));

    // A file that was saved while its code was being typed holds several versions of it.
    Scenario scenario = arguments.scenario("lab", Arguments::Edits::AtOnce);
    const GivenProgram program(invocation, scenario);
    plan.scene = openingScene(scenario);

    // Otherwise a misspelled `update` would pass, on the merits of the built-in method.
    if (const std::string source = arguments.word().toStdString();
        isScriptName(source) && !program) {
        const Script& script = *plan.scene.parameters.own.scripts.front();
        if (!script.isMethod() && !script.hasBounce) {
            throw InputError(source + " has no function update(ball, paddles, court, dt) to check");
        }
    }

    // A program gets its shots in order, so that a crash comes at the same one each time.
    const CheckReport report = runCheck(plan, program ? Executor() : poolExecutor());
    const FamilyResult* failure = report.firstFailure();
    const std::string interruption = program.failure().value_or(report.unanswered());
    if (!interruption.empty() && failure == nullptr) {
        throw InputError(interruption);
    }
    if (std::ranges::all_of(report.families, [](const auto& each) { return each.shots == 0; })) {
        throw InputError("this court has no place for any of those shots, so nothing was checked");
    }
    print(plan, report, format, language);
    if (failure != nullptr && arguments.has("save")) {
        // A file cannot ask a program what comes next, so it holds that too.
        const Tick ticks = failure->simplest->tick + (program ? 30 : 1);
        saveScenario(arguments.text("save"), recordingOf(failure->simplest->scenario, ticks));
    }
    if (!interruption.empty()) {
        tell(fmt::format("ponglab: {}", interruption));
    }
    return report.passed() ? exitDone : exitCheckFailed;
}

} // namespace ponglab
