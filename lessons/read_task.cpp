#include "core/parameters/scripts.h"
#include "core/parameters/value.h"
#include "core/study/check.h"
#include "lessons/fields.h"
#include "lessons/goal_runs.h"

namespace ponglab {
namespace {

Tolerance readTolerance(const Fields& fields, StepKind kind) {
    const std::optional<std::string> written = fields.table["tolerance"].value_exact<std::string>();
    if (!written) {
        return {fields.number("tolerance", {0, 1e6}, 0)};
    }
    const std::optional<double> percent = written->ends_with('%')
                                              ? parseNumber(written->substr(0, written->size() - 1))
                                              : std::nullopt;
    const bool isInRange = percent && *percent >= 0 && *percent <= 100;
    if (kind == StepKind::Arrow || !isInRange) {
        fields.reader.fail(*fields.table.get("tolerance"), "tolerance",
                           kind == StepKind::Arrow
                               ? "it must be a number of degrees"
                               : "it must be a number, or a percentage in quotes such as \"2%\"");
    }
    return {*percent, true};
}

void readLists(const Fields& fields, LessonStep& step) {
    for (const Fields& row : fields.tables("choices", {"text", "when", "correct", "reason"})) {
        const LocatedText when =
            row.table.contains("when")
                ? row.text("when")
                : LocatedText{row.flag("correct") ? "true" : "false", step.place};
        step.options.push_back({row.needed("text", "choices"), when, row.prose("reason")});
    }
    if (step.sealed && step.options.size() > 26) {
        fields.reader.fail(fields.table, "choices", "homework has a letter for at most 26");
    }
    for (const Fields& row : fields.tables("mistakes", {"answer", "reason"})) {
        row.needed("reason", "mistakes");
        step.mistakes.push_back({row.needed("answer", "mistakes"), row.prose("reason")});
    }
    std::vector<std::string> goalKeys{"text", "check"};
    if (step.kind == StepKind::Code) {
        goalKeys.insert(goalKeys.end(), {"set", "ticks"});
    }
    for (const Fields& row : fields.tables("goals", goalKeys)) {
        if (row.needed("check", "goals").empty() && !fields.source.draws.empty()) {
            continue; // it is for other variants
        }
        step.aims.push_back(
            {row.needed("text", "goals"), row.needed("check", "goals"), row.texts("set")});
        if (row.table.contains("ticks")) {
            step.aims.back().ticks =
                static_cast<Tick>(row.number("ticks", {1, longestLessonRun}, 1, Kind::Whole));
        }
        withSettingsOf(step.aims.back(), step.scenario,
                       step.givens); // so that a mistake is told now
    }
    for (const Fields& row : fields.tables("vary", {"key", "from", "to", "step"})) {
        const double from = fields.reader.number(fields.reader.required(row.table, "vary", "from"),
                                                 "vary.from", {-1e6, 1e6});
        const double to = fields.reader.number(fields.reader.required(row.table, "vary", "to"),
                                               "vary.to", {from, 1e6});
        step.variations.push_back(
            {row.needed("key", "vary"), from, to, row.number("step", {1e-6, 1e6}, 1)});
    }
}

std::vector<std::string> readUses(const Fields& fields, const CodeTask& task) {
    const std::vector<std::string> functions{"update", "bounce", "steer", "collide"};
    std::vector<std::string> uses;
    for (const int index : fields.choices("uses", "function", functions)) {
        uses.push_back(functions[index]);
    }
    // Listing the lessons must start no interpreter. `lesson check` runs such a solution.
    if (!fields.source.sealed && !task.language->isBuiltIn) {
        uses = uses.empty() ? functionsWrittenIn(framed(task, task.solution.text), *task.language)
                            : uses;
    } else if (!fields.source.sealed) {
        const Ref<Script> solution =
            blaming(fields.reader.placeOf(*fields.table.get("solution")), [&] {
                return compileOrRefuse(task.solution.name, framed(task, task.solution.text));
            });
        uses = uses.empty() ? functionsOf(*solution) : uses;
    }
    if (uses.empty()) {
        fields.reader.fail(fields.table, "step",
                           "the solution has no function update, bounce or steer");
    }
    return uses;
}

void readCode(const Fields& fields, LessonStep& step) {
    CodeTask& task = step.code;
    task.uses = readUses(fields, task);
    for (const LocatedText& id : fields.texts("families")) {
        task.families.emplace_back(blaming(id.place, [&] { return familyNamed(id.text).name.id; }));
    }
    task.exact = fields.flag("exact");
    task.maxSpeed = fields.number("max_speed", {10, 1e6}, usualMaxSpeed);
    if (task.families.empty() == step.aims.empty()) {
        fields.reader.fail(fields.table, "step", "a code step needs either families or goals");
    }
    if (!task.families.empty() && task.uses == std::vector<std::string>{"steer"}) {
        fields.reader.fail(fields.table, "families", "they test no controller; give goals instead");
    }
    const LocatedText expected = fields.text("expected");
    readSolutionRuns(step, expected.empty() ? "" : fields.file(expected).text,
                     fields.source.variant);
    step.runTo =
        step.runTo.value_or(step.aims.empty() ? std::min<Tick>(step.within, 300) : step.within);
}

// An assignment has only its sum.
void readRubric(const Fields& fields, LessonStep& step) {
    if (step.sealed) {
        return;
    }
    step.points = 0;
    for (const Fields& row : fields.tables("rubric", {"text", "points"})) {
        step.rubric.push_back(
            {row.needed("text", "rubric").text, row.number("points", {0.01, 100}, 1)});
        step.points += step.rubric.back().points;
    }
    if (step.rubric.empty() || step.rubric.size() > 9 || fields.table.contains("points")) {
        fields.reader.fail(fields.table, "rubric",
                           "a written step needs one to nine criteria, which hold all its points");
    }
}

} // namespace

void readTask(const Fields& fields, LessonStep& step) {
    const auto requireUnlessSealed = [&](std::initializer_list<std::string_view> keys) {
        if (!step.sealed) {
            fields.require(keys);
        }
    };
    if (step.kind == StepKind::Written) {
        readRubric(fields, step);
    } else if (step.kind != StepKind::Code) {
        fields.require({"run_to"});
        requireUnlessSealed({"hint"});
    }
    if (step.kind == StepKind::Challenge) {
        fields.require({"controls", "goals"});
        requireUnlessSealed({"solution"});
        step.solution = fields.texts("solution");
    } else if (step.kind == StepKind::Choice) {
        fields.require({"choices"});
    } else if (step.isPrediction()) {
        requireUnlessSealed({"answer", "tolerance", "reason"});
    }
    step.answer = fields.text("answer");
    step.origin = fields.table.contains("origin")
                      ? fields.text("origin")
                      : LocatedText{"start.ball.0.position", step.place};
    step.tolerance = readTolerance(fields, step.kind);
    if (fields.table.contains("typed_tolerance")) {
        step.typedTolerance = fields.number("typed_tolerance", {0, 1e6}, 0);
    }
    step.unit = fields.text("unit").text;
    step.reason = fields.prose("reason");
    readLists(fields, step);
    if (step.kind == StepKind::Code) {
        readCode(fields, step);
    }
}

} // namespace ponglab
