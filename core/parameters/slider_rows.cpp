#include "core/parameters/slider_rows.h"

namespace ponglab {
namespace {

using Definitions = std::vector<const Definition*>;

// `item` is a paddle, for its controller, or nobody, for the methods and responses.
Definitions inUse(const Parameters& parameters, int item) {
    if (item != nobody) {
        return {parameters.paddles[item].controller.get()};
    }
    Definitions used{parameters.collision.method.get(), parameters.collision.response.get()};
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        used.insert(used.end(),
                    {methodAt(parameters, paddle).get(), responseAt(parameters, paddle).get()});
    }
    return used;
}

Definitions defined(const OwnDefinitions& own, int item) {
    Definitions all;
    const auto add = [&](const auto& list) {
        for (const auto& definition : list) {
            all.push_back(definition.get());
        }
    };
    if (item != nobody) {
        add(own.controllers);
    } else {
        add(own.methods);
        add(own.responses);
    }
    return all;
}

const Slider* findSlider(const Definitions& definitions, std::string_view name) {
    for (const Definition* definition : definitions) {
        const auto found = std::ranges::find(definition->sliders, name, &Slider::name);
        if (found != definition->sliders.end()) {
            return &*found;
        }
    }
    return nullptr;
}

template <typename AnyScene>
auto& valuesIn(AnyScene& scene, int item) {
    return item == nobody ? scene.parameters.collision.sliders
                          : scene.parameters.paddles[item].ai.sliders;
}

bool isInUse(const Scene& scene, int item, std::string_view key) {
    return findSlider(inUse(scene.parameters, item), key.substr(sliderPrefix.size())) != nullptr;
}

const SliderValue* findValue(const Scene& scene, int item, std::string_view name) {
    const SliderValues& values = valuesIn(scene, item);
    const auto found = std::ranges::find(values, name, &SliderValue::name);
    return found == values.end() ? nullptr : &*found;
}

Access accessTo(const Slider& slider) {
    const auto get = [slider](const Scene& scene, int item) -> Value {
        const SliderValue* set = findValue(scene, item, slider.name);
        const Slider* used = findSlider(inUse(scene.parameters, item), slider.name);
        return set != nullptr ? set->value : (used != nullptr ? *used : slider).usual;
    };
    const auto set = [name = slider.name](Scene& scene, int item, const Value& value) {
        SliderValues& values = valuesIn(scene, item);
        std::erase_if(values, [&](const SliderValue& old) { return old.name == name; });
        values.push_back({name, std::get<double>(value)});
    };
    const auto isPinned = [name = slider.name](const Scene& scene, int item) {
        return findValue(scene, item, name) != nullptr;
    };
    return {.kind = Kind::Number, .get = get, .set = set, .isPinned = isPinned};
}

// A row refers to its texts, so they live together.
struct SliderRow {
    std::string key;
    std::string help;
    Parameter parameter;
};

} // namespace

std::vector<Setting> sliderSettings(const Scene& scene, Scope scope, int item) {
    if (scope == Scope::Ball || scope == Scope::Obstacle) {
        return {};
    }
    std::vector<std::shared_ptr<SliderRow>> rows;
    for (const Definition* definition : defined(scene.parameters.own, item)) {
        for (const Slider& slider : definition->sliders) {
            const std::string key = std::string(sliderPrefix) + slider.name;
            if (const auto same = std::ranges::find(rows, key, &SliderRow::key);
                same != rows.end()) {
                Range& range = (*same)->parameter.range;
                range = {std::min(range.min, slider.low), std::max(range.max, slider.high)};
                continue;
            }
            SliderRow& row = *rows.emplace_back(std::make_shared<SliderRow>());
            row.key = key;
            row.help = "A slider of " + definition->id + ".";
            row.parameter = {.key = row.key,
                             .label = std::string_view(row.key).substr(sliderPrefix.size()),
                             .help = row.help,
                             .access = accessTo(slider),
                             .range = {slider.low, slider.high},
                             .applies = isInUse};
        }
    }
    std::vector<Setting> settings;
    settings.reserve(rows.size());
    for (const auto& row : rows) {
        settings.push_back({&row->parameter, scope, item, row});
    }
    return settings;
}

} // namespace ponglab
