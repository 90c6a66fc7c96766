// Scenario files: TOML text to a Scenario and back. docs/files.md gives the format.
#pragma once

#include "core/script/origin.h"
#include "core/timeline/scenario.h"

namespace ponglab {

inline constexpr int fileFormat = 2;

// The only difference between the formats: what `trigonometry` is when a file leaves it out.
constexpr Trigonometry trigonometryOf(int format) {
    return format == 1 ? Trigonometry::System : Trigonometry::Portable;
}

inline constexpr std::size_t maxFileBytes = std::size_t{32} << 20U;
inline constexpr std::size_t maxLineBytes = 4096;
inline constexpr std::ptrdiff_t maxPunctuation = 4'000'000;
inline constexpr std::size_t maxTextBytes = 500; // a title or a description
inline constexpr std::size_t maxInputs = 500'000;
inline constexpr std::size_t maxEdits = 100'000;
inline constexpr std::size_t maxCheckpoints = 10'000;
inline constexpr Tick maxRecordedTicks = 10'000'000;

// Each key, table and list item costs the parser a few hundred bytes, and needs one of these signs.
inline std::ptrdiff_t punctuationIn(std::string_view text) {
    return std::ranges::count_if(text, [](char sign) {
        return sign == '=' || sign == ',' || sign == '.' || sign == '[' || sign == '{';
    });
}

// Throws InputError with the name, line and key. Given the overlays' ids, it checks those too.
// `load` is for scripts that the file names and does not hold. `origin` is for a scenario
// that is a part of something else.
Scenario readScenario(std::string_view text, std::string_view name,
                      const std::vector<std::string>& overlayIds = {},
                      const ScriptLoader& load = {}, const std::optional<Origin>& origin = {});

// Leaves out what is neutral. Throws InputError if the result would be past a limit.
std::string writeScenario(const Scenario& scenario);

} // namespace ponglab
