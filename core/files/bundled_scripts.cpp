#include "core/files/bundled_scripts.h"

#include "core/files/fitting_scripts.h"
#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"
#include "core/parameters/scripts.h"
#include "core/parameters/slider_rows.h"

#include <fmt/format.h>

#include <map>

namespace ponglab {
namespace {

const std::vector<BundledScript> twins{
#include "twin_rows.inc"
};
const std::vector<BundledScript> examples{
#include "example_rows.inc"
};
const std::vector<BundledScript> starterScripts{
#include "starter_rows.inc"
};

const BundledScript* findIn(const std::vector<BundledScript>& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &BundledScript::file);
    return found == list.end() ? nullptr : &*found;
}

std::map<std::string, std::string> fullTwinsByFile() {
    std::map<std::string, std::string> full;
    for (const BundledScript& twin : twins) {
        if (std::string text = fullTwinOf(twin.name(), *languageOfName(twin.file), true);
            !text.empty()) {
            full[fmt::format("full/{}", twin.file)] = std::move(text);
        }
    }
    return full;
}

// A twin's slider has the name of the built-in's key.
void carrySettingsOver(const Scene& scene, const Setting& choice, const Script& copy,
                       std::vector<Edit>& edits) {
    const std::string paddle = copy.hasSteer ? fmt::format("paddle.{}.", choice.item) : "";
    for (const Slider& slider : copy.sliders) {
        const std::string key = (copy.hasSteer ? paddle : "collision.") + slider.name;
        const double value = std::get<double>(findSetting(scene, key).valueIn(scene));
        if (value != slider.usual) {
            edits.push_back({fmt::format("{}{}{}", paddle, sliderPrefix, slider.name),
                             std::clamp(value, slider.low, slider.high)});
        }
    }
    if (copy.hasSteer) {
        edits.push_back({paddle + "speed", speedOf(scene.parameters.paddles[choice.item])});
    }
}

} // namespace

std::string_view BundledScript::title() const {
    return text.substr(0, text.find('\n')).substr(text.find(' ') + 1);
}

const BundledScript* twinOf(std::string_view id, const ScriptLanguage& language) {
    return findIn(twins, language.fileName(id));
}

std::span<const BundledScript> allTwins() {
    static const std::map<std::string, std::string> full = fullTwinsByFile();
    static const std::vector<BundledScript> all = [] {
        std::vector<BundledScript> both = twins;
        for (const auto& [file, text] : full) {
            both.push_back({file, text});
        }
        return both;
    }();
    return all;
}

std::string_view starterOf(std::string_view sort, const ScriptLanguage& language) {
    return findIn(starterScripts, language.fileName(sort))->text;
}

std::vector<BundledScript> exampleScripts() {
    std::vector<BundledScript> once = examples;
    std::erase_if(once, [](const BundledScript& each) {
        return languageOfName(each.file) != &originalLanguage();
    });
    return once;
}

std::vector<Edit> editsToCopy(const Scene& scene, const Setting& setting,
                              const ScriptLanguage& language) {
    const Value value = setting.valueIn(scene);
    const auto* id = std::get_if<std::string>(&value);
    const BundledScript* twin =
        id != nullptr && setting.parameter->access.choicesIn ? twinOf(*id, language) : nullptr;
    if (twin == nullptr) {
        return {};
    }
    const std::string full =
        isPlainPong(scene.parameters)
            ? ""
            : fullTwinOf(*id, language, scene.parameters.collision.betweenBalls);
    const Ref<Script> copy = compileOrRefuse(freeScriptName(scene, language.fileName("my-" + *id)),
                                             full.empty() ? twin->text : std::string_view(full));
    std::vector<Edit> edits{editDefining(copy), {setting.key(), copy->name}};
    carrySettingsOver(scene, setting, *copy, edits);
    return edits;
}

Scenario loadExample(std::string_view name, const ScriptLanguage& language) {
    const BundledScript* scene = findIn(examples, fmt::format("{}.toml", name));
    if (scene == nullptr) {
        throw InputError(fmt::format("there is no example {}", name));
    }
    std::string text(scene->text);
    const std::string named = originalLanguage().fileName(name);
    text.replace(text.rfind(named), named.size(), language.fileName(name));
    return readScenario(text, name, {}, [&](const std::string& file) {
        return compileOrRefuse(file, findIn(examples, file)->text);
    });
}

} // namespace ponglab
