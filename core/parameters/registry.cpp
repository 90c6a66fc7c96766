#include "core/parameters/registry.h"

#include "core/ai/catalog.h"
#include "core/collision/catalog.h"
#include "core/parameters/input_error.h"

namespace ponglab {
namespace {

// What differs between the three sorts of definition.
template <typename Sort>
struct Places;

template <>
struct Places<Method> {
    static constexpr auto builtIns = builtInMethods;
    static constexpr auto own = &OwnDefinitions::methods;
    static constexpr auto inPaddle = &PaddleSettings::method;
    static constexpr auto inRules = &CollisionRules::method;
};

template <>
struct Places<Response> {
    static constexpr auto builtIns = builtInResponses;
    static constexpr auto own = &OwnDefinitions::responses;
    static constexpr auto inPaddle = &PaddleSettings::response;
    static constexpr auto inRules = &CollisionRules::response;
};

template <>
struct Places<Controller> {
    static constexpr auto builtIns = builtInControllers;
    static constexpr auto own = &OwnDefinitions::controllers;
    static constexpr auto inPaddle = &PaddleSettings::controller;
};

// Someone who types a new default wants to see it, and a slider that is gone has no value.
void dropStaleValues(SliderValues& values, const Definition& old, const Definition& fresh) {
    for (const Slider& slider : old.sliders) {
        const auto kept = std::ranges::find(fresh.sliders, slider.name, &Slider::name);
        const auto set = std::ranges::find(values, slider.name, &SliderValue::name);
        if (set == values.end()) {
            continue;
        }
        if (kept == fresh.sliders.end() || kept->usual != slider.usual) {
            values.erase(set);
        } else {
            set->value = valueOf(*kept, values);
        }
    }
}

template <typename Sort>
void replaceUses(Parameters& parameters, const Ref<Sort>& old, const Ref<Sort>& fresh) {
    const auto replace = [&](Ref<Sort>& use) { use = use == old ? fresh : use; };
    for (PaddleSettings& paddle : parameters.paddles) {
        replace(paddle.*Places<Sort>::inPaddle);
        if constexpr (std::is_same_v<Sort, Controller>) {
            dropStaleValues(paddle.ai.sliders, *old, *fresh);
        }
    }
    if constexpr (!std::is_same_v<Sort, Controller>) {
        replace(parameters.collision.*Places<Sort>::inRules);
        dropStaleValues(parameters.collision.sliders, *old, *fresh);
    }
}

} // namespace

template <typename Sort>
std::vector<Ref<Sort>> registered(const OwnDefinitions& own) {
    std::vector<Ref<Sort>> all;
    std::ranges::transform(Places<Sort>::builtIns(), std::back_inserter(all), builtIn<Sort>);
    std::ranges::copy(own.*Places<Sort>::own, std::back_inserter(all));
    return all;
}

template <typename Sort>
void define(Scene& scene, const Ref<Sort>& definition) {
    if (std::ranges::count(Places<Sort>::builtIns(), definition->id, &Sort::id) > 0) {
        throw InputError("the name " + definition->id + " is taken by a built-in one");
    }
    std::vector<Ref<Sort>>& own = scene.parameters.own.*Places<Sort>::own;
    const auto old = std::ranges::find(own, definition->id, &Sort::id);
    if (old == own.end()) {
        own.push_back(definition);
    } else {
        replaceUses(scene.parameters, *old, definition);
        *old = definition;
    }
    scene.state.error.reset();
}

template <typename Sort>
bool undefine(Scene& scene, std::string_view id) {
    Parameters& parameters = scene.parameters;
    std::vector<Ref<Sort>>& own = parameters.own.*Places<Sort>::own;
    const auto old = std::ranges::find(own, id, &Sort::id);
    if (old == own.end()) {
        return true;
    }
    bool inUse = std::ranges::count(parameters.paddles, *old, Places<Sort>::inPaddle) > 0;
    if constexpr (!std::is_same_v<Sort, Controller>) {
        inUse = inUse || parameters.collision.*Places<Sort>::inRules == *old;
    }
    if (!inUse) {
        replaceUses<Sort>(parameters, *old, std::make_shared<Sort>()); // which has no sliders
        own.erase(old);
    }
    return !inUse;
}

void adoptDefinitions(Scene& scene, const CollisionRules& rules) {
    const auto keepOnly = [](auto& own, const auto& definition) {
        own.assign(isBuiltIn(definition) ? 0 : 1, definition);
    };
    keepOnly(scene.parameters.own.methods, rules.method);
    keepOnly(scene.parameters.own.responses, rules.response);
    std::vector<Ref<Script>>& scripts = scene.parameters.own.scripts;
    scripts.clear();
    for (const Ref<Script>& script : {rules.method->script, rules.response->script}) {
        if (script && std::ranges::count(scripts, script) == 0) {
            scripts.push_back(script);
        }
    }
}

template std::vector<Ref<Method>> registered(const OwnDefinitions&);
template std::vector<Ref<Response>> registered(const OwnDefinitions&);
template std::vector<Ref<Controller>> registered(const OwnDefinitions&);
template void define(Scene&, const Ref<Method>&);
template void define(Scene&, const Ref<Response>&);
template void define(Scene&, const Ref<Controller>&);
template bool undefine<Method>(Scene&, std::string_view);
template bool undefine<Response>(Scene&, std::string_view);
template bool undefine<Controller>(Scene&, std::string_view);

} // namespace ponglab
