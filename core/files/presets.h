// The scenarios that come with the program. Their files are in resources/presets.
#pragma once

#include "core/timeline/scenario.h"

namespace ponglab {

// `lab` first, then `classic`, then the rest by name.
std::vector<std::string> presetIds();

// Throws InputError, with the nearest id, if there is no such preset.
Scenario loadPreset(std::string_view id);

} // namespace ponglab
