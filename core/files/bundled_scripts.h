// The scripts that come with the program. Their files are in resources/scripts.
#pragma once

#include "core/timeline/scenario.h"

namespace ponglab {

struct BundledScript {
    std::string_view name; // of the file, without .lua
    std::string_view text;

    // Its first comment line.
    std::string_view title() const;
};

// The built-in method, response or controller with this id, as a script. Null if there is none.
const BundledScript* twinOf(std::string_view id);

// Bugs that real games have had.
std::span<const BundledScript> exampleScripts();

// "Edit a copy" of what a setting now names: it defines the twin under a free name, makes the
// setting name that, and carries the built-in's values over to its sliders. Empty if there is no
// twin. The first edit holds the script.
std::vector<Edit> editsToCopy(const Scene& scene, const Setting& setting);

// An example in the scene that shows its bug: resources/scripts/examples/NAME.toml.
Scenario loadExample(std::string_view name);

} // namespace ponglab
