#include "core/parameters/scripts.h"

#include "core/parameters/input_error.h"
#include "core/parameters/registry.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr std::size_t maxNameBytes = 100;

template <typename Sort>
void defineOrDrop(Scene& scene, const Script& script, const Ref<Sort>& definition,
                  std::string_view function) {
    if (definition) {
        define(scene, definition);
    } else if (!undefine<Sort>(scene, script.name)) {
        throw InputError(
            fmt::format("the game is using its function {}, which this version lacks", function));
    }
}

} // namespace

Ref<Script> findScript(const Scene& scene, std::string_view name) {
    const std::vector<Ref<Script>>& scripts = scene.parameters.own.scripts;
    const auto found = std::ranges::find(scripts, name, &Script::name);
    return found == scripts.end() ? nullptr : *found;
}

void defineScript(Scene& scene, const Ref<Script>& script) {
    blaming(script->name, [&] {
        std::vector<Ref<Script>>& scripts = scene.parameters.own.scripts;
        if (const auto old = std::ranges::find(scripts, script->name, &Script::name);
            old != scripts.end()) {
            *old = script;
        } else if (scripts.size() < maxScripts) {
            scripts.push_back(script);
        } else {
            throw InputError(fmt::format("a scene has at most {} scripts", maxScripts));
        }
        defineOrDrop(scene, *script, methodOf(script), "update");
        defineOrDrop(scene, *script, responseOf(script), "bounce");
        defineOrDrop(scene, *script, controllerOf(script), "steer");
    });
}

std::string freeScriptName(const Scene& scene, std::string_view wanted) {
    const std::string_view stem =
        isScriptName(wanted) ? wanted.substr(0, wanted.size() - 4) : wanted;
    std::string name = isScriptName(wanted) ? std::string(wanted) : fmt::format("{}.lua", stem);
    for (int number = 2; findScript(scene, name); ++number) {
        name = fmt::format("{}-{}.lua", stem, number);
    }
    return name;
}

std::vector<Edit> editsToUse(const Scene& scene, const Ref<Script>& script) {
    std::vector<Edit> edits{editDefining(script)};
    const int paddles = scene.parameters.paddleCount();
    const auto useEverywhere = [&](std::string_view sort, auto own) {
        edits.push_back({fmt::format("collision.{}", sort), script->name});
        for (int paddle = 0; paddle < paddles; ++paddle) {
            if (scene.parameters.paddles[paddle].*own) {
                edits.push_back({fmt::format("paddle.{}.{}", paddle, sort), "shared"});
            }
        }
    };
    if (script->hasUpdate) {
        useEverywhere("method", &PaddleSettings::method);
    }
    if (script->hasBounce) {
        useEverywhere("response", &PaddleSettings::response);
    }
    if (script->hasSteer && paddles > 0) {
        edits.push_back({fmt::format("paddle.{}.controller", paddles - 1), script->name});
    }
    return edits;
}

Ref<Script> compileOrRefuse(std::string name, std::string_view text, std::string path) {
    const auto isOdd = [](char letter) {
        return (letter >= 0 && letter < ' ') || letter == '\x7f';
    };
    if (!isScriptName(name) || name.size() > maxNameBytes || std::ranges::any_of(name, isOdd)) {
        throw InputError(fmt::format(
            "a script's name is one line of at most {} bytes that ends in .lua", maxNameBytes));
    }
    try {
        return compileScript(std::move(name), text, std::move(path));
    } catch (const CodeFailure& failure) {
        throw InputError(failure.what());
    }
}

} // namespace ponglab
