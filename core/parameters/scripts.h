// Scripts as a scene's own definitions.
#pragma once

#include "core/parameters/edit.h"
#include "core/script/script.h"

namespace ponglab {

inline constexpr std::size_t maxScripts = 100; // in a scene

// By its id. Throws InputError, with the nearest.
const ScriptLanguage& languageNamed(std::string_view id);

// Null if the scene has none of that name.
Ref<Script> findScript(const Scene& scene, std::string_view name);

// Throws InputError if this takes away a function that the scene is using.
void defineScript(Scene& scene, const Ref<Script>& script);

// A name like this one that none of the scene's scripts has: "mine-2", with its suffix.
std::string freeScriptName(const Scene& scene, std::string_view wanted);

// Defines a script and puts it to use: its `update` as the game's method, its `bounce` as the
// response, and its `steer` on the last paddle.
std::vector<Edit> editsToUse(const Scene& scene, const Ref<Script>& script);

// Throws InputError if it is too long or odd for a file to hold.
void checkScriptName(std::string_view name);

// The same as compileScript(), for a caller that deals in InputError.
Ref<Script> compileOrRefuse(std::string name, std::string_view text, std::string path = {},
                            Origin origin = {}, script::Answers saved = {});

} // namespace ponglab
