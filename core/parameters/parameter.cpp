#include "core/parameters/parameter.h"

#include "core/model/tick_source.h"
#include "core/parameters/slider_rows.h"

namespace ponglab {

bool Setting::appliesTo(const Scene& scene) const {
    if (sourceOf(scene).isRecorded() && parameter->key == "tick_rate") {
        return false;
    }
    return parameter->applies == nullptr || parameter->applies(scene, item, parameter->key);
}

std::string Setting::key() const {
    std::string name(parameter->key);
    if (scope == Scope::Scene) {
        return name;
    }
    return std::string(nameOf(scope)) + "." + std::to_string(item) + "." + name;
}

std::vector<Setting> settingsOf(const Scene& scene, Scope scope, int item) {
    const std::array tables{sceneParameters(), ballParameters(), paddleParameters(),
                            obstacleParameters()};
    std::vector<Setting> settings;
    for (const Parameter& parameter : tables[static_cast<int>(scope)]) {
        settings.push_back({&parameter, scope, item});
    }
    std::ranges::move(sliderSettings(scene, scope, item), std::back_inserter(settings));
    return settings;
}

std::vector<Setting> allSettings(const Scene& scene) {
    std::vector<Setting> all = settingsOf(scene, Scope::Scene);
    for (const Scope scope : itemScopes) {
        for (int item = 0; item < countOf(scene.parameters, scope); ++item) {
            std::ranges::copy(settingsOf(scene, scope, item), std::back_inserter(all));
        }
    }
    return all;
}

} // namespace ponglab
