#include "core/parameters/edit.h"

#include "core/model/tick_source.h"
#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"
#include "core/parameters/registry.h"
#include "core/parameters/scripts.h"
#include "core/parameters/value.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

// "paddle.1" or "ball.0", as a scope and an index.
std::pair<Scope, int> findItem(const Scene& scene, std::string_view name) {
    std::vector<std::string> names;
    std::vector<std::pair<Scope, int>> items;
    for (const Scope scope : itemScopes) {
        for (int item = 0; item < countOf(scene.parameters, scope); ++item) {
            names.push_back(fmt::format("{}.{}", nameOf(scope), item));
            items.emplace_back(scope, item);
        }
    }
    return items[findName(name.starts_with("obstacle") ? "obstacle" : "ball or paddle", name,
                          names)];
}

std::pair<Setting, Value> readAssignment(const Scene& scene, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError("expected KEY=VALUE, such as paddle.1.speed=250");
    }
    std::string_view key = text.substr(0, equals);
    key = key.substr(0, key.find_last_not_of(' ') + 1);
    std::string typed(text.substr(equals + 1));

    const Control control = findControl(scene, key);
    const Setting& setting = control.setting;
    if (control.axis) {
        const Vec2 pair = std::get<Vec2>(setting.valueIn(scene));
        typed = control.axis == Axis::X ? fmt::format("[{}, {}]", typed, pair.y)
                                        : fmt::format("[{}, {}]", pair.x, typed);
    }
    return {setting, blaming(setting.key(), [&] { return parseValue(*setting.parameter, typed); })};
}

// The referee must never blame a game for what someone has changed since.
void guardRecord(const TickSource& source, const Edit& edit) {
    if (!source.simulatesBall() && edit.kind != EditKind::Define &&
        edit.key != "collision.method") {
        throw InputError("a log shows what the game did. To change anything, first choose a "
                         "collision method, which takes the ball over from this tick");
    }
    if (source.isRecorded() && edit.key == "tick_rate") {
        throw InputError("the ticks last as long as they did in the log");
    }
}

} // namespace

Edit editDefining(const Ref<Script>& script) {
    return {.key = script->name, .kind = EditKind::Define, .script = script};
}

Setting findSetting(const Scene& scene, std::string_view key) {
    std::pair<Scope, int> owner{Scope::Scene, nobody};
    if (key.starts_with("ball.") || key.starts_with("paddle.") || key.starts_with("obstacle.")) {
        owner = findItem(scene, key.substr(0, key.find('.', key.find('.') + 1)));
    }
    std::vector<std::string> offered;
    for (const Setting& setting : settingsOf(scene, owner.first, owner.second)) {
        if (setting.key() == key) {
            return setting;
        }
        if (setting.parameter->role != Role::Memory) {
            offered.push_back(setting.key());
        }
    }
    throw unknownName("key", key, offered);
}

Control findControl(const Scene& scene, std::string_view key) {
    if (!key.ends_with(".x") && !key.ends_with(".y")) {
        return {findSetting(scene, key)};
    }
    const Setting setting = findSetting(scene, key.substr(0, key.size() - 2));
    if (!std::holds_alternative<Vec2>(setting.valueIn(scene))) {
        throw InputError(fmt::format("{} is not a pair, so it has no x or y", setting.key()));
    }
    return {setting, key.back() == 'x' ? Axis::X : Axis::Y};
}

Value resolved(const Scene& scene, const Setting& setting, const Value& value) {
    if (!setting.parameter->access.choicesIn) {
        return value;
    }
    const std::vector<Choice> choices = setting.choicesIn(scene);
    const std::string& name = std::get<std::string>(value);
    if (findScript(scene, name) && std::ranges::count(choices, name, &Choice::id) == 0) {
        const std::string_view key = setting.parameter->key;
        throw InputError(fmt::format("{} has no function {}", name,
                                     key.ends_with("method") ? "update(ball, paddles, court, dt)"
                                     : key.ends_with("response")
                                         ? "bounce(ball, paddle, normal)"
                                         : "steer(paddle, ball, court, dt)"));
    }
    return std::string(choices[findChoice(choices, name)].id);
}

void store(Scene& scene, const Setting& setting, const Value& value) {
    setting.parameter->access.set(
        scene, setting.item, resolved(scene, setting, checkedValue(*setting.parameter, value)));
}

void changeScene(Scene& scene, const Edit& edit) {
    guardRecord(sourceOf(scene), edit);
    scene.state.error.reset();
    switch (edit.kind) {
    case EditKind::Set: {
        const Setting setting = findSetting(scene, edit.key);
        blaming(edit.key, [&] { store(scene, setting, edit.value); });
        break;
    }
    case EditKind::Add:
        std::array{addBall, addPaddle,
                   addObstacle}[findName("thing to add", edit.key, {"ball", "paddle", "obstacle"})](
            scene);
        break;
    case EditKind::Connect: define(scene, edit.method); break;
    case EditKind::Define: defineScript(scene, edit.script); break;
    case EditKind::Remove: {
        const auto [scope, item] = findItem(scene, edit.key);
        (scope == Scope::Ball     ? removeBall
         : scope == Scope::Paddle ? removePaddle
                                  : removeObstacle)(scene, item);
        break;
    }
    }
}

void applyEdit(Scene& scene, const Edit& edit) {
    Scene changed = scene;
    changeScene(changed, edit);
    for (int ball = 0; ball < changed.parameters.ballCount(); ++ball) {
        blaming(edit.key, [&] { checkRoom(changed, ball); });
    }
    scene = std::move(changed);
}

Edit parseAssignment(const Scene& scene, std::string_view text) {
    const std::pair<Setting, Value> read = readAssignment(scene, text);
    const std::string key = read.first.key();
    return {key, blaming(key, [&] { return resolved(scene, read.first, read.second); })};
}

std::optional<Edit> scriptNeededFor(const Scene& scene, const Setting& setting, Value& value,
                                    const ScriptLoader& load) {
    auto* name = std::get_if<std::string>(&value);
    if (!setting.parameter->access.choicesIn || name == nullptr || !isScriptName(*name)) {
        return std::nullopt;
    }
    Ref<Script> script = load ? load(*name) : findScript(scene, *name);
    if (!script) {
        throw InputError(fmt::format("there is no script {:.100} here", *name));
    }
    // Two folders may each have a script of one name.
    if (const Ref<Script> namesake = findScript(scene, script->name)) {
        if (namesake->text == script->text) {
            *name = script->name;
            return std::nullopt;
        }
        script = compileOrRefuse(freeScriptName(scene, script->name), script->text, script->path,
                                 script->origin);
    }
    *name = script->name;
    return editDefining(script);
}

void applyAssignment(Scene& scene, std::string_view text, const ScriptLoader& load) {
    auto [setting, value] = readAssignment(scene, text);
    Scene changed = scene;
    if (const std::optional<Edit> definition = scriptNeededFor(scene, setting, value, load)) {
        applyEdit(changed, *definition);
    }
    applyEdit(changed, {setting.key(), value});
    scene = std::move(changed);
}

} // namespace ponglab
