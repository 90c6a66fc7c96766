#include "core/files/draft_tables.h"
#include "core/files/log_table.h"
#include "core/files/program_tables.h"
#include "core/files/scenario_file.h"
#include "core/files/script_tables.h"
#include "core/files/toml_reader.h"
#include "core/parameters/arrange.h"
#include "core/parameters/scripts.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

// The names directly below a prefix such as "collision.".
std::vector<std::string> namesUnder(const std::vector<Setting>& settings, std::string_view prefix) {
    std::vector<std::string> names;
    for (const Setting& setting : settings) {
        if (std::string_view key = setting.parameter->key;
            key.starts_with(prefix) && setting.parameter->role != Role::Shortcut) {
            key.remove_prefix(prefix.size());
            if (const std::string name(key.substr(0, key.find('.')));
                std::ranges::find(names, name) == names.end()) {
                names.push_back(name);
            }
        }
    }
    return names;
}

// In TOML, a line that is added at the end of a file falls into the last table.
void allowOnlyOwn(const TomlReader& reader, const toml::table& table, std::string_view owner,
                  const std::vector<std::string>& allowed) {
    for (const std::string_view key : {"gravity", "seed", "tick_rate"}) {
        if (table.contains(key) && std::ranges::find(allowed, key) == allowed.end()) {
            reader.fail(*table.get(key), fmt::format("{}.{}", owner, key),
                        "it belongs at the top of the file, before the first [table]");
        }
    }
    reader.allowOnly(table, owner, allowed);
}

void checkKeys(const TomlReader& reader, const toml::table& table, std::string_view owner,
               const std::vector<Setting>& settings, std::vector<std::string> allowed) {
    const std::vector<std::string> names = namesUnder(settings, "");
    allowed.insert(allowed.end(), names.begin(), names.end());
    allowOnlyOwn(reader, table, owner, allowed);
    for (const std::string& name : names) {
        const std::vector<std::string> inner = namesUnder(settings, name + ".");
        const toml::node* node = table.get(name);
        if (node == nullptr || inner.empty()) {
            continue;
        }
        const std::string path = owner.empty() ? name : fmt::format("{}.{}", owner, name);
        if (!node->is_table()) {
            reader.fail(*node, path, fmt::format("it must be one table, headed [{}]", name));
        }
        allowOnlyOwn(reader, *node->as_table(), path, inner);
    }
}

void readSettings(const TomlReader& reader, const toml::table& table,
                  const std::vector<Setting>& settings, Scene& scene) {
    for (const Setting& setting : settings) {
        if (const toml::node* node = table.at_path(setting.parameter->key).node()) {
            const Value value = reader.value(*node, setting.key(), *setting.parameter);
            reader.at(*node, setting.key(), [&] { store(scene, setting, value); });
        }
    }
}

void readItems(const TomlReader& reader, const std::vector<const toml::table*>& tables, Scope scope,
               Scene& scene) {
    for (int item = 0; item < std::ssize(tables); ++item) {
        const std::vector<Setting> settings = settingsOf(scene, scope, item);
        checkKeys(reader, *tables[item], fmt::format("{}.{}", nameOf(scope), item), settings, {});
        readSettings(reader, *tables[item], settings, scene);
    }
}

// A radius with no `shape = "circle"` would silently make a box.
void checkShapeKeys(const TomlReader& reader, const toml::table& table, const Scene& scene,
                    int obstacle) {
    for (const Setting& setting : settingsOf(scene, Scope::Obstacle, obstacle)) {
        const std::string_view key = setting.parameter->key;
        if (const toml::node* node = table.get(key); node != nullptr && !setting.appliesTo(scene)) {
            reader.fail(*node, setting.key(),
                        key == "radius" ? "a box has a size. For a radius, add shape = \"circle\""
                                        : "a circle has only a radius");
        }
    }
}

void readObstacles(const TomlReader& reader, Scene& scene) {
    const auto tables = reader.tables("obstacle", maxObstacles);
    std::ranges::for_each(tables, [&](const auto*) { addObstacle(scene); });
    readItems(reader, tables, Scope::Obstacle, scene);
    for (int obstacle = 0; obstacle < std::ssize(tables); ++obstacle) {
        checkShapeKeys(reader, *tables[obstacle], scene, obstacle);
    }
}

Scene readScene(const TomlReader& reader, int format, const ScriptLoader& load) {
    const toml::table& root = reader.root();
    Scene scene;
    scene.parameters.trigonometry = trigonometryOf(format);
    readScripts(reader, load, scene);
    readOpeningProgram(reader, scene);
    const std::vector<Setting> settings = settingsOf(scene, Scope::Scene);
    checkKeys(reader, root, "", settings,
              {"format", "title", "description", "ball", "paddle", "obstacle", "input", "edit",
               "checkpoint", "script", "draft", "program", "view"});
    readSettings(reader, root, settings, scene);

    const auto balls = reader.tables("ball", maxBalls);
    const auto paddles = reader.tables("paddle", maxPaddles);
    if (balls.empty()) {
        reader.fail(root, "ball",
                    fmt::format("a scenario needs 1 to {} tables headed [[ball]]", maxBalls));
    }
    std::ranges::for_each(balls, [&](const auto*) { addBall(scene); });
    std::ranges::for_each(paddles, [&](const auto*) { addPaddle(scene); });
    readItems(reader, balls, Scope::Ball, scene);
    readItems(reader, paddles, Scope::Paddle, scene);
    readObstacles(reader, scene);
    for (int ball = 0; ball < std::ssize(balls); ++ball) {
        reader.at(*balls[ball], fmt::format("ball.{}.radius", ball),
                  [&] { checkRoom(scene, ball); });
    }
    return scene;
}

Tick readTick(const TomlReader& reader, const toml::table& table, std::string_view name,
              Tick most = maxTicks) {
    return reader.whole(reader.required(table, name, "tick"), fmt::format("{}.tick", name), 0,
                        most);
}

// Each edit is tried on the scene as the earlier ones leave it, so that a wrong key or value is
// found now.
void readEdits(const TomlReader& reader, Scenario& scenario) {
    std::vector<const toml::table*> tables = reader.tables("edit", maxEdits);
    std::ranges::stable_sort(
        tables, {}, [&](const toml::table* table) { return readTick(reader, *table, "edit"); });
    Scene scene = scenario.start;
    for (const toml::table* table : tables) {
        if (table->contains("program")) {
            reader.allowOnly(*table, "edit", {"tick", "program", "answers"});
            Edit edit = editConnecting(readProgram(reader, *table, "edit", "program"));
            edit.tick = readTick(reader, *table, "edit");
            changeScene(scene, edit);
            scenario.edits.push_back(std::move(edit));
            continue;
        }
        reader.allowOnly(*table, "edit",
                         {"tick", "key", "value", "add", "remove", "script", "text", "answers"});
        if (table->contains("script")) {
            reader.allowOnly(*table, "edit", {"tick", "script", "text", "answers"});
            Edit edit = editDefining(readScript(reader, *table, "edit", "script"));
            edit.tick = readTick(reader, *table, "edit");
            declareScript(scene, edit.script);
            scenario.edits.push_back(std::move(edit));
            continue;
        }
        const bool sets = table->contains("key") || table->contains("value");
        if (table->size() != (sets ? 3U : 2U) || table->contains("text")) {
            reader.fail(
                *table, "edit",
                "beside its tick it needs key and value, or script and text, or add, or remove");
        }
        Edit edit{.tick = readTick(reader, *table, "edit")};
        if (sets) {
            const toml::node& key = reader.required(*table, "edit", "key");
            edit.key = reader.text(key, "edit.key");
            const Setting setting =
                reader.at(key, "edit.key", [&] { return findSetting(scene, edit.key); });
            const toml::node& node = reader.required(*table, "edit", "value");
            const Value value = reader.value(node, edit.key, *setting.parameter);
            edit.value = reader.at(node, edit.key, [&] { return resolved(scene, setting, value); });
        } else {
            const std::string_view verb = table->contains("add") ? "add" : "remove";
            edit.kind = verb == "add" ? EditKind::Add : EditKind::Remove;
            edit.key = reader.text(*table->get(verb), fmt::format("edit.{}", verb));
        }
        // Whether there is room for a position or a size depends on the tick, so only these are
        // run.
        if (edit.kind != EditKind::Set || !sourceOf(scene).simulatesBall()) {
            reader.at(*table, "edit", [&] { changeScene(scene, edit); });
        }
        scenario.edits.push_back(std::move(edit));
    }
}

void readInputs(const TomlReader& reader, Scenario& scenario) {
    const int paddleCount = mostPaddles(scenario);
    const std::vector<std::string> keys{"tick", "paddle", "move", "pointer", "press"};
    for (const toml::table* table : reader.tables("input", maxInputs)) {
        reader.allowOnly(*table, "input", keys);
        const toml::node& paddle = reader.required(*table, "input", "paddle");
        if (paddleCount == 0) {
            reader.fail(paddle, "input.paddle", "the scenario has no paddle");
        }
        TimedInput timed{
            readTick(reader, *table, "input"),
            static_cast<int>(reader.whole(paddle, "input.paddle", 0, paddleCount - 1))};
        if (const toml::node* pointer = table->get("pointer")) {
            if (table->contains("move")) {
                reader.fail(*pointer, "input.pointer", "an input has move or pointer, not both");
            }
            timed.input.pointer = reader.number(*pointer, "input.pointer", {-1e6, 1e6});
        } else if (table->contains("move") || !table->contains("press")) {
            timed.input.move =
                reader.number(reader.required(*table, "input", "move"), "input.move", {-1, 1});
        }
        if (const toml::node* press = table->get("press")) {
            timed.input.press = std::get<bool>(
                reader.value(*press, "input.press", {.access = {.kind = Kind::Switch}}));
        }
        scenario.inputs.push_back(timed);
    }
    std::ranges::stable_sort(scenario.inputs, {}, &TimedInput::tick);
}

void readCheckpoints(const TomlReader& reader, Scenario& scenario) {
    for (const toml::table* table : reader.tables("checkpoint", maxCheckpoints)) {
        reader.allowOnly(*table, "checkpoint", {"tick", "score", "balls", "paddles"});
        const auto numbers = [&](std::string_view key) {
            const std::string path = fmt::format("checkpoint.{}", key);
            std::vector<double> found;
            for (const toml::node& node :
                 reader.list(reader.required(*table, "checkpoint", key), path)) {
                found.push_back(reader.number(node, path, {-1e15, 1e15}));
            }
            return found;
        };
        const Parameter scoreForm{.access = {.kind = Kind::WholePair}, .range = {-2e9, 2e9}};
        const Vec2 score = std::get<Vec2>(reader.value(
            reader.required(*table, "checkpoint", "score"), "checkpoint.score", scoreForm));
        scenario.checkpoints.push_back({readTick(reader, *table, "checkpoint", maxRecordedTicks),
                                        {static_cast<int>(score.x), static_cast<int>(score.y)},
                                        numbers("balls"),
                                        numbers("paddles")});
    }
    std::ranges::stable_sort(scenario.checkpoints, {}, &Checkpoint::tick);
}

SavedView readView(const TomlReader& reader, const std::vector<std::string>& overlayIds) {
    const toml::node* node = reader.root().get("view");
    if (node == nullptr) {
        return {};
    }
    if (!node->is_table()) {
        reader.fail(*node, "view", "it must be one table, headed [view]");
    }
    const toml::table& table = *node->as_table();
    reader.allowOnly(table, "view", {"tick", "overlays"});
    SavedView view;
    if (table.contains("tick")) {
        view.tick = readTick(reader, table, "view", maxRecordedTicks);
    }
    if (const toml::node* overlays = table.get("overlays")) {
        view.overlays.emplace();
        for (const toml::node& element : reader.list(*overlays, "view.overlays")) {
            const std::string id = reader.text(element, "view.overlays");
            view.overlays->push_back(
                overlayIds.empty() ? id : overlayIds[reader.at(element, "view.overlays", [&] {
                    return findName("overlay", id, overlayIds);
                })]);
        }
    }
    return view;
}

} // namespace

Scenario readScenario(std::string_view text, std::string_view name,
                      const std::vector<std::string>& overlayIds, const ScriptLoader& load,
                      const std::optional<Origin>& origin) {
    TomlReader reader(text, name);
    reader.origin = origin.value_or(reader.origin);
    const int format = reader.format(fileFormat);
    const auto optionalText = [&](std::string_view key) {
        const toml::node* node = reader.root().get(key);
        return node == nullptr ? std::string{} : reader.text(*node, key);
    };
    Scenario scenario{.title = optionalText("title"),
                      .description = optionalText("description"),
                      .start = reader.root().contains("log") ? readLogScene(reader)
                                                             : readScene(reader, format, load)};
    readEdits(reader, scenario);
    readInputs(reader, scenario);
    readCheckpoints(reader, scenario);
    scenario.view = readView(reader, overlayIds);
    scenario.view.drafts = readDraftTables(reader);
    return scenario;
}

} // namespace ponglab
