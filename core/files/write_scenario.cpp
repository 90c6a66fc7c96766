#include "core/files/draft_tables.h"
#include "core/files/log_table.h"
#include "core/files/program_tables.h"
#include "core/files/scenario_file.h"
#include "core/files/script_tables.h"
#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"
#include "core/script/script.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace ponglab {
namespace {

// A script's name is the user's text, and may need escapes.
std::string written(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? quoted(*text) : formatValue(value);
}

// The keys that a person looks for first are written even when they are neutral.
bool alwaysWritten(const Setting& setting) {
    if (setting.scope == Scope::Obstacle && setting.parameter->key == "shape") {
        return true;
    }
    return listsKey("tick_rate court.size collision.method collision.response radius position "
                    "controller side size",
                    setting.parameter->key);
}

// Writes the settings that a reader would not arrive at by itself. `asRead` is the reader's scene
// so far, since one value can change another's default.
std::string settingLines(const Scene& scene, const std::vector<Setting>& settings, Scene& asRead) {
    std::string lines;
    std::map<std::string_view, std::vector<std::string>> inlineTables; // of a ball or paddle
    std::string_view openTable;
    for (const Setting& setting : settings) {
        const Value value = setting.valueIn(scene);
        const Access& access = setting.parameter->access;
        const bool pinned = access.isPinned && access.isPinned(scene, setting.item);
        const bool ofOtherShape = setting.scope == Scope::Obstacle && !setting.appliesTo(scene);
        if (setting.parameter->role == Role::Shortcut || ofOtherShape ||
            (value == setting.valueIn(asRead) && !alwaysWritten(setting) && !pinned)) {
            continue;
        }
        blaming(setting.key(), [&] { store(asRead, setting, value); });

        const std::string_view key = setting.parameter->key;
        const std::size_t dot = key.find('.');
        const std::string_view table =
            dot == std::string_view::npos ? std::string_view{} : key.substr(0, dot);
        const std::string line =
            fmt::format("{} = {}", key.substr(table.empty() ? 0 : dot + 1), written(value));
        if (setting.scope != Scope::Scene && !table.empty()) {
            inlineTables[table].push_back(line);
            continue;
        }
        if (table != openTable) {
            lines += fmt::format("\n[{}]\n", table);
            openTable = table;
        }
        lines += line + "\n";
    }
    for (const auto& [table, entries] : inlineTables) {
        lines += fmt::format("{} = {{ {} }}\n", table, fmt::join(entries, ", "));
    }
    return lines;
}

std::string sceneLines(const Scene& scene, const SavedAnswers& answers) {
    Scene asRead;
    asRead.parameters.own = scene.parameters.own;
    std::string lines = settingLines(scene, settingsOf(scene, Scope::Scene), asRead);
    std::ranges::for_each(scene.state.balls, [&](const Ball&) { addBall(asRead); });
    std::ranges::for_each(scene.state.paddles, [&](const Paddle&) { addPaddle(asRead); });
    std::ranges::for_each(scene.parameters.obstacles.all(),
                          [&](const Obstacle&) { addObstacle(asRead); });
    for (const Scope scope : itemScopes) {
        for (int item = 0; item < countOf(scene.parameters, scope); ++item) {
            lines += fmt::format("\n[[{}]]\n{}", nameOf(scope),
                                 settingLines(scene, settingsOf(scene, scope, item), asRead));
        }
    }
    for (const Ref<Script>& script : scene.parameters.own.scripts) {
        lines += fmt::format("\n[[script]]\nname = {}\ntext = {}\n{}", quoted(script->name),
                             quotedLines(script->text), answers.linesOf(*script));
    }
    return lines;
}

std::string viewLines(const SavedView& view) {
    std::string lines;
    if (view.tick) {
        lines += fmt::format("tick = {}\n", *view.tick);
    }
    if (view.overlays) {
        std::vector<std::string> ids;
        std::ranges::transform(*view.overlays, std::back_inserter(ids), quoted);
        lines += fmt::format("overlays = [{}]\n", fmt::join(ids, ", "));
    }
    return lines.empty() ? lines : "\n[view]\n" + lines;
}

std::string programLines(std::string_view nameKey, const Program& program,
                         const SavedAnswers& answers) {
    std::string lines = fmt::format("{} = {}\nanswers = [\n", nameKey, quoted(program.name()));
    for (const std::string& line : answers.linesOf(program)) {
        lines += quoted(line) + ",\n";
    }
    return lines + "]\n";
}

std::string editLines(const Edit& edit, const SavedAnswers& answers) {
    const std::string head = fmt::format("\n[[edit]]\ntick = {}\n", edit.tick);
    if (edit.kind == EditKind::Connect) {
        return head + programLines("program", *edit.method->program, answers);
    }
    if (edit.kind == EditKind::Define) {
        return fmt::format("{}script = {}\ntext = {}\n{}", head, quoted(edit.key),
                           quotedLines(edit.script->text), answers.linesOf(*edit.script));
    }
    if (edit.kind == EditKind::Set) {
        return fmt::format("{}key = {}\nvalue = {}\n", head, quoted(edit.key), written(edit.value));
    }
    return fmt::format("{}{} = {}\n", head, edit.kind == EditKind::Add ? "add" : "remove",
                       quoted(edit.key));
}

std::string inputLines(const TimedInput& timed) {
    const Input& input = timed.input;
    return fmt::format("\n[[input]]\ntick = {}\npaddle = {}\n{}\n{}", timed.tick, timed.paddle,
                       input.pointer ? "pointer = " + formatValue(*input.pointer)
                                     : "move = " + formatValue(input.move),
                       input.press ? "press = true\n" : "");
}

std::string checkpointLines(const Checkpoint& checkpoint) {
    return fmt::format("\n[[checkpoint]]\ntick = {}\nscore = [{}]\nballs = [{}]\npaddles = [{}]\n",
                       checkpoint.tick, fmt::join(checkpoint.score, ", "),
                       fmt::join(checkpoint.balls, ", "), fmt::join(checkpoint.paddles, ", "));
}

} // namespace

std::string writeScenario(const Scenario& scenario) {
    std::string text = fmt::format("format = {}\n", fileFormat);
    for (const auto& [key, words] :
         {std::pair{"title", scenario.title}, {"description", scenario.description}}) {
        text += words.empty() ? "" : fmt::format("{} = {}\n", key, quoted(words));
    }
    const SavedAnswers answers(scenario);
    text += sourceOf(scenario.start).isRecorded() ? logLines(scenario.start)
                                                  : sceneLines(scenario.start, answers);
    text += viewLines(scenario.view);
    for (const SavedDraft& draft : scenario.view.drafts) {
        text += draftLines(draft);
    }
    if (const Ref<Method> opening = programIn(scenario.start)) {
        text += "\n[program]\n" + programLines("name", *opening->program, answers);
    }
    std::ranges::for_each(scenario.edits,
                          [&](const Edit& edit) { text += editLines(edit, answers); });
    std::ranges::for_each(scenario.inputs,
                          [&](const TimedInput& input) { text += inputLines(input); });
    std::ranges::for_each(scenario.checkpoints, [&](const Checkpoint& checkpoint) {
        text += checkpointLines(checkpoint);
    });

    if (text.size() > maxFileBytes || punctuationIn(text) > maxPunctuation ||
        scenario.inputs.size() > maxInputs || scenario.edits.size() > maxEdits ||
        scenario.recordedTicks() > maxRecordedTicks) {
        throw InputError(fmt::format("the run is too long for one file, which holds at most {} "
                                     "ticks, {} inputs, {} edits and {} MiB",
                                     maxRecordedTicks, maxInputs, maxEdits, maxFileBytes >> 20U));
    }
    return text;
}

} // namespace ponglab
