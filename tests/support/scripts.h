// Scenes with scripts in them.
#pragma once

#include "core/files/bundled_scripts.h"
#include "core/parameters/scripts.h"
#include "tests/support/scenes.h"

namespace ponglab::test {

inline Scene edited(Scene scene, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) {
        applyEdit(scene, edit);
    }
    return scene;
}

inline Scene withScript(const Scene& scene, std::string_view text) {
    return edited(scene, editsToUse(scene, compileScript("mine.lua", text)));
}

// With a copy of the built-in that a key names, in its place.
inline Scene withTwin(const Scene& scene, std::string_view key) {
    return edited(scene, editsToCopy(scene, findSetting(scene, key)));
}

// An `update` whose body starts on line 2.
inline std::string updating(const std::string& body) {
    return "function update(ball, paddles, court, dt)\n" + body + "\nend\n";
}

} // namespace ponglab::test
