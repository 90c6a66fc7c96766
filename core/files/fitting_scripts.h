// The twins and starters for a scene that has more than Pong.
//
// The files in resources/scripts/full share their helpers by `from walls import …` or
// `require("walls")`. A script is one file, so each such line is replaced here by what it names.
#pragma once

#include "core/model/parameters.h"
#include "core/script/language.h"

namespace ponglab {

// Empty if that built-in has only its short twin, or none.
std::string fullTwinOf(std::string_view id, const ScriptLanguage& language, bool ballsMeet);

// Like `starterOf`, with a place for each thing that this scene has.
std::string starterFitting(const Parameters& parameters, std::string_view sort,
                           const ScriptLanguage& language);

} // namespace ponglab
