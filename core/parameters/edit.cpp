#include "core/parameters/edit.h"

#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

std::vector<std::string> itemNames(const Scene& scene) {
    std::vector<std::string> names;
    names.reserve(maxBalls + maxPaddles);
    for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
        names.push_back(fmt::format("ball.{}", ball));
    }
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        names.push_back(fmt::format("paddle.{}", paddle));
    }
    return names;
}

// "paddle.1" or "ball.0", as a scope and an index.
std::pair<Scope, int> findItem(const Scene& scene, std::string_view name) {
    const int index = findName("ball or paddle", name, itemNames(scene));
    const int balls = scene.parameters.ballCount();
    return index < balls ? std::pair{Scope::Ball, index} : std::pair{Scope::Paddle, index - balls};
}

} // namespace

Setting findSetting(const Scene& scene, std::string_view key) {
    std::pair<Scope, int> owner{Scope::Scene, nobody};
    if (key.starts_with("ball.") || key.starts_with("paddle.")) {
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
    return std::string(choices[findChoice(choices, std::get<std::string>(value))].id);
}

void store(Scene& scene, const Setting& setting, const Value& value) {
    setting.parameter->access.set(scene, setting.item, checkedValue(*setting.parameter, value));
}

void changeScene(Scene& scene, const Edit& edit) {
    scene.state.error.reset();
    switch (edit.kind) {
    case EditKind::Set: {
        const Setting setting = findSetting(scene, edit.key);
        blaming(edit.key, [&] { store(scene, setting, edit.value); });
        break;
    }
    case EditKind::Add:
        findName("thing to add", edit.key, {"ball", "paddle"}) == 0 ? addBall(scene)
                                                                    : addPaddle(scene);
        break;
    case EditKind::Remove: {
        const auto [scope, item] = findItem(scene, edit.key);
        scope == Scope::Ball ? removeBall(scene, item) : removePaddle(scene, item);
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
    return {setting.key(), blaming(setting.key(), [&] {
                return resolved(scene, setting, parseValue(*setting.parameter, typed));
            })};
}

} // namespace ponglab
