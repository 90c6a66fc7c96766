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

const ScriptLanguage& languageNamed(std::string_view id) {
    std::vector<std::string> ids;
    for (const ScriptLanguage* language : scriptLanguages()) {
        ids.emplace_back(language->id);
    }
    return *scriptLanguages()[findName("language", id, ids)];
}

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
    const ScriptLanguage* own = languageOfName(wanted);
    const ScriptLanguage& language = own != nullptr ? *own : originalLanguage();
    const std::string_view stem = own != nullptr ? wanted.substr(0, wanted.rfind('.')) : wanted;
    std::string name = own != nullptr ? std::string(wanted) : language.fileName(stem);
    for (int number = 2; findScript(scene, name); ++number) {
        name = language.fileName(fmt::format("{}-{}", stem, number));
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
    // Beside other functions, `collide` takes the method's place only where it would be called.
    if (script->hasUpdate || (script->hasCollide && (scene.parameters.collision.betweenBalls ||
                                                     (!script->hasBounce && !script->hasSteer)))) {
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

void checkScriptName(std::string_view name) {
    const auto isOdd = [](char letter) {
        return (letter >= 0 && letter < ' ') || letter == '\x7f';
    };
    if (!isScriptName(name) || name.size() > maxNameBytes || std::ranges::any_of(name, isOdd)) {
        throw InputError(
            fmt::format("a script's name is one line of at most {} bytes that ends in {}",
                        maxNameBytes, scriptSuffixes()));
    }
}

Ref<Script> compileOrRefuse(std::string name, std::string_view text, std::string path,
                            Origin origin, script::Answers saved) {
    checkScriptName(name);
    try {
        return compileScript(std::move(name), text, std::move(path), std::move(origin),
                             std::move(saved));
    } catch (const CodeFailure& failure) {
        throw InputError(failure.what());
    }
}

} // namespace ponglab
