// A parameter is a plain field plus one row of this table. Sliders, files, `--set`, validation and
// the reference page all loop over the rows.
#pragma once

#include "core/model/catalog.h"
#include "core/model/scene.h"

#include <functional>
#include <span>
#include <string>
#include <variant>

namespace ponglab {

using Value = std::variant<double, bool, std::string, Vec2>;

enum class Kind : std::uint8_t { Number, Whole, Switch, Choice, Pair, WholePair, Text };

enum class Scope : std::uint8_t { Scene, Ball, Paddle, Obstacle };

inline constexpr std::array itemScopes{Scope::Ball, Scope::Paddle, Scope::Obstacle};

// As keys and files spell it.
constexpr std::string_view nameOf(Scope scope) {
    return std::array{"", "ball", "paddle", "obstacle"}[static_cast<int>(scope)];
}

inline int countOf(const Parameters& parameters, Scope scope) {
    return std::array{0, parameters.ballCount(), parameters.paddleCount(),
                      parameters.obstacles.count()}[static_cast<int>(scope)];
}

enum class Role : std::uint8_t {
    Setting,  // stays as it is set
    Motion,   // state that the ticks go on to change
    Memory,   // state that only a saved moment needs; it has no control
    Shortcut, // sets other parameters, and is not itself stored
};

struct Range {
    double min = 0;
    double max = 0;
    // The part worth a slider. The number field takes the whole range. An empty one spans the
    // court.
    double sliderMin = min;
    double sliderMax = max;
    bool logarithmic = false;
};

// `item` is a ball's, paddle's or obstacle's index, or nobody for a parameter of the whole scene.
struct Access {
    Kind kind = Kind::Number;
    std::function<Value(const Scene&, int item)> get;
    std::function<void(Scene&, int item, const Value&)> set;
    std::vector<Choice> choices;

    // For a choice among definitions: `choices` and the scene's own. `set` checks the name.
    std::function<std::vector<Choice>(const Scene&)> choicesIn;
    // For a value whose default can change: whether someone has set it.
    std::function<bool(const Scene&, int item)> isPinned;
};

struct Parameter {
    std::string_view key; // within its scope: "collision.method", "radius"
    std::string_view label;
    std::string_view help;
    Access access;
    Range range;
    std::string_view unit;
    bool (*applies)(const Scene&, int item, std::string_view key) = nullptr; // null: always
    Role role = Role::Setting;
};

// In the order in which a file's values are set: a later row may depend on an earlier one.
std::span<const Parameter> sceneParameters();
std::span<const Parameter> ballParameters();
std::span<const Parameter> paddleParameters();
std::span<const Parameter> obstacleParameters();

// One parameter of one thing: "paddle.1.speed".
struct Setting {
    const Parameter* parameter = nullptr;
    Scope scope = Scope::Scene;
    int item = nobody;
    std::shared_ptr<const void> owner; // keeps a slider's row alive

    std::string key() const;
    Value valueIn(const Scene& scene) const { return parameter->access.get(scene, item); }
    bool appliesTo(const Scene& scene) const;
    std::vector<Choice> choicesIn(const Scene& scene) const {
        return parameter->access.choicesIn ? parameter->access.choicesIn(scene)
                                           : parameter->access.choices;
    }
    bool operator==(const Setting& other) const { return key() == other.key(); }
};

// The rows of the table, and then the sliders of the scene's own definitions.
std::vector<Setting> settingsOf(const Scene& scene, Scope scope, int item = nobody);
std::vector<Setting> allSettings(const Scene& scene);

} // namespace ponglab
