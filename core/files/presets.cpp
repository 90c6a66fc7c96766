#include "core/files/presets.h"

#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"

namespace ponglab {
namespace {

struct Preset {
    std::string_view id;
    std::string_view text;
};

std::vector<Preset> presets() {
    std::vector<Preset> rows{
#include "preset_rows.inc"
    };
    std::ranges::sort(rows, {}, [](const Preset& preset) {
        return std::tuple{preset.id != "lab", preset.id != "classic", preset.id};
    });
    return rows;
}

} // namespace

std::vector<std::string> presetIds() {
    std::vector<std::string> ids;
    for (const Preset& preset : presets()) {
        ids.emplace_back(preset.id);
    }
    return ids;
}

Scenario loadPreset(std::string_view id) {
    const Preset preset = presets()[findName("preset", id, presetIds())];
    return readScenario(preset.text, preset.id);
}

} // namespace ponglab
