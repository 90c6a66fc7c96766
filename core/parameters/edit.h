// Changing a scene by key, as a slider, `--set` and a recording all do.
#pragma once

#include "core/parameters/parameter.h"

namespace ponglab {

enum class EditKind : std::uint8_t { Set, Add, Remove, Define, Connect };

struct Edit {
    std::string
        key; // "paddle.1.speed"; to add, "ball", "paddle" or "obstacle"; to remove, "ball.2"
    Value value;
    EditKind kind = EditKind::Set;
    Tick tick = 0;      // it lands before this tick runs
    Ref<Script> script; // to define
    Ref<Method> method; // to connect: a program's

    bool operator==(const Edit&) const = default;
};

// Adds a script to the scene, or replaces the one of that name wherever it is in use.
Edit editDefining(const Ref<Script>& script);

// Throws InputError, with the nearest key, if the scene has no such setting.
Setting findSetting(const Scene& scene, std::string_view key);

// A setting, or half of one that is a pair: "ball.0.position.x".
struct Control {
    Setting setting;
    std::optional<Axis> axis;
};

Control findControl(const Scene& scene, std::string_view key);

// A checked value, with a definition's name spelled as the scene has it. Throws InputError if the
// scene has no such definition.
Value resolved(const Scene& scene, const Setting& setting, const Value& value);

// Checks a value and stores it. On InputError the scene may be half changed.
void store(Scene& scene, const Setting& setting, const Value& value);

// The same for any edit. It does not ask whether the balls still have room.
void changeScene(Scene& scene, const Edit& edit);

// All or nothing: on InputError the scene is as it was.
void applyEdit(Scene& scene, const Edit& edit);

// "KEY=VALUE". A key may end in .x or .y to set half of a pair.
Edit parseAssignment(const Scene& scene, std::string_view text);

// Fetches the script that a file's name stands for. Throws InputError.
using ScriptLoader = std::function<Ref<Script>(const std::string& name)>;

// Parses and applies "KEY=VALUE". If the value names a script that the scene lacks, it is loaded.
void applyAssignment(Scene& scene, std::string_view text, const ScriptLoader& load);

// If a value of this setting names a script that the scene lacks, the edit that defines it. The
// value then becomes the script's name in the scene.
std::optional<Edit> scriptNeededFor(const Scene& scene, const Setting& setting, Value& value,
                                    const ScriptLoader& load);

} // namespace ponglab
