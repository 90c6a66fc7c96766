// Builds a row's Access from a pointer to its field, so that each row names its field once.
#pragma once

#include "core/parameters/memory_text.h"
#include "core/parameters/registry.h"
#include "core/parameters/value.h"

#include <type_traits>

namespace ponglab {

// The struct of type Owner that belongs to an item of a scene. S is Scene or const Scene.
template <typename Owner, typename S>
auto& ownerIn(S& scene, int item) {
    auto& parameters = scene.parameters;
    if constexpr (std::is_same_v<Owner, Parameters>) {
        return parameters;
    } else if constexpr (std::is_same_v<Owner, Court>) {
        return parameters.court;
    } else if constexpr (std::is_same_v<Owner, CollisionRules>) {
        return parameters.collision;
    } else if constexpr (std::is_same_v<Owner, Patches>) {
        return item == nobody ? parameters.collision.patches : parameters.paddles[item].patches;
    } else if constexpr (std::is_same_v<Owner, SpeedUp>) {
        return parameters.speedUp;
    } else if constexpr (std::is_same_v<Owner, SmashRules>) {
        return parameters.smash;
    } else if constexpr (std::is_same_v<Owner, ServeRules>) {
        return parameters.serve;
    } else if constexpr (std::is_same_v<Owner, MatchRules>) {
        return parameters.match;
    } else if constexpr (std::is_same_v<Owner, BallSettings>) {
        return parameters.balls[item];
    } else if constexpr (std::is_same_v<Owner, PaddleSettings>) {
        return parameters.paddles[item];
    } else if constexpr (std::is_same_v<Owner, AiSettings>) {
        return parameters.paddles[item].ai;
    } else if constexpr (std::is_same_v<Owner, State>) {
        return scene.state;
    } else if constexpr (std::is_same_v<Owner, Ball>) {
        return scene.state.balls[item];
    } else if constexpr (std::is_same_v<Owner, RefereeMemory>) {
        return scene.state.balls[item].referee;
    } else if constexpr (std::is_same_v<Owner, Paddle>) {
        return scene.state.paddles[item];
    } else if constexpr (std::is_same_v<Owner, AiMemory>) {
        return scene.state.paddles[item].aiMemory;
    } else {
        return scene.state.paddles[item].aiMemory.ghost;
    }
}

// A number, a switch or a pair.
template <typename T, typename Owner>
Access field(T Owner::* member) {
    using Held = std::conditional_t<std::is_same_v<T, bool> || std::is_same_v<T, Vec2>, T, double>;
    constexpr Kind kind = std::is_same_v<T, bool>   ? Kind::Switch
                          : std::is_same_v<T, Vec2> ? Kind::Pair
                          : std::is_integral_v<T>   ? Kind::Whole
                                                    : Kind::Number;
    return {kind,
            [member](const Scene& scene, int item) -> Value {
                return static_cast<Held>(ownerIn<Owner>(scene, item).*member);
            },
            [member](Scene& scene, int item, const Value& value) {
                ownerIn<Owner>(scene, item).*member = static_cast<T>(std::get<Held>(value));
            }};
}

inline int indexOfChoice(const std::vector<Choice>& choices, const Value& value) {
    return static_cast<int>(std::ranges::find(choices, std::get<std::string>(value), &Choice::id) -
                            choices.begin());
}

// An enum whose values are the choices, in order.
template <typename Enum, typename Owner>
Access choice(Enum Owner::* member, const std::vector<Choice>& choices) {
    return {
        Kind::Choice,
        [=](const Scene& scene, int item) -> Value {
            return std::string(choices[static_cast<int>(ownerIn<Owner>(scene, item).*member)].id);
        },
        [=](Scene& scene, int item, const Value& value) {
            ownerIn<Owner>(scene, item).*member = static_cast<Enum>(indexOfChoice(choices, value));
        },
        choices};
}

// The same, with one more choice in front that stands for "not set".
template <typename Enum, typename Owner>
Access optionalChoice(std::optional<Enum> Owner::* member, Choice unset,
                      std::vector<Choice> choices) {
    choices.insert(choices.begin(), unset);
    return {Kind::Choice,
            [=](const Scene& scene, int item) -> Value {
                const auto& held = ownerIn<Owner>(scene, item).*member;
                return std::string(choices[held ? static_cast<int>(*held) + 1 : 0].id);
            },
            [=](Scene& scene, int item, const Value& value) {
                const int index = indexOfChoice(choices, value);
                ownerIn<Owner>(scene, item).*member =
                    index == 0 ? std::nullopt : std::optional{static_cast<Enum>(index - 1)};
            },
            choices};
}

// The same field, set by a function that also keeps the rest of the scene in step.
inline Access setBy(Access access, void (*set)(Scene&, int item, const Value&)) {
    access.set = set;
    return access;
}

// The same field, with something more to do once it is set.
inline Access followedBy(Access access, void (*then)(Scene&, int item)) {
    access.set = [set = access.set, then](Scene& scene, int item, const Value& value) {
        set(scene, item, value);
        then(scene, item);
    };
    return access;
}

// A method, a response or a controller. With `unset`, a null one stands for that choice.
template <typename Sort, typename Owner>
Access definition(Ref<Sort> Owner::* member, std::optional<Choice> unset = {}) {
    const auto choicesWith = [unset](const OwnDefinitions& own) {
        std::vector<Choice> choices;
        if (unset) {
            choices.push_back(*unset);
        }
        for (const Ref<Sort>& each : registered<Sort>(own)) {
            choices.push_back(each->choice());
        }
        return choices;
    };
    return {Kind::Choice,
            [=](const Scene& scene, int item) -> Value {
                const Ref<Sort>& held = ownerIn<Owner>(scene, item).*member;
                return held ? held->id : std::string(unset->id);
            },
            [=](Scene& scene, int item, const Value& value) {
                const OwnDefinitions& own = scene.parameters.own;
                const int index =
                    findChoice(choicesWith(own), std::get<std::string>(value)) - (unset ? 1 : 0);
                ownerIn<Owner>(scene, item).*member =
                    index < 0 ? nullptr : registered<Sort>(own)[index];
            },
            choicesWith({}), [=](const Scene& scene) { return choicesWith(scene.parameters.own); }};
}

// The table that a scene's own definitions keep, as text.
template <typename Owner>
Access memoryTable(MemoryTable Owner::* member) {
    return {Kind::Text,
            [member](const Scene& scene, int item) -> Value {
                return formatMemory(ownerIn<Owner>(scene, item).*member);
            },
            [member](Scene& scene, int item, const Value& value) {
                ownerIn<Owner>(scene, item).*member = parseMemory(std::get<std::string>(value));
            }};
}

} // namespace ponglab
