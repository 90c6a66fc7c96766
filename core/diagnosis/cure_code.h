// A cure as the few lines that do it, in a student's own language and conventions.
#pragma once

#include "core/diagnosis/cures.h"

namespace ponglab {

enum class Language : std::uint8_t { Python, JavaScript, Lua };
inline constexpr std::array<std::string_view, 3> languageIds{"python", "javascript", "lua"};

// For a fault at one surface of a scene. If the scene has a log, the lines use its anchors and
// units.
std::string codeFor(const std::vector<Remedy>& remedies, Language language, const Fault& fault,
                    const Parameters& parameters);

} // namespace ponglab
