// A user's script: a method, a response, a controller, or several of them.
// docs/scripts.md tells what it may do.
#pragma once

#include "core/model/code_error.h"
#include "core/model/definitions.h"
#include "core/script/answers.h"
#include "core/script/language.h"
#include "core/script/origin.h"

namespace ponglab {

inline constexpr std::size_t maxScriptBytes = std::size_t{64} << 10U;
inline constexpr std::size_t maxScriptLineBytes = 600;

struct Script {
    std::string name; // its suffix gives its language
    std::string text;
    std::string path; // of the file that it was read from, if any; never saved
    Origin origin;
    const ScriptLanguage* language = nullptr;

    bool hasUpdate = false;
    bool hasBounce = false;
    bool hasSteer = false;
    bool hasCollide = false; // not if the script calls it itself
    std::vector<Slider> sliders;

    std::uint64_t serial = 0;                       // no two compiled scripts share one
    std::shared_ptr<script::AnswerTable> answers{}; // null if its language is built in

    bool isMethod() const { return hasUpdate || hasCollide; }
};

inline bool ranUnconfined(const Script& script) {
    return script.answers && script.answers->ranUnconfined;
}

inline bool isScriptName(std::string_view name) {
    return languageOfName(name) != nullptr;
}

// Runs the script's top level in the sandbox. Throws CodeFailure, in a beginner's words.
// The text is UTF-8; CRLF and a byte order mark make no difference. `saved` stand in for an
// interpreter that cannot be had.
Ref<Script> compileScript(std::string name, std::string_view text, std::string path = {},
                          Origin origin = {}, script::Answers saved = {});

// The same for a part of a script, which need have none of the four functions.
void loadAlone(std::string name, std::string_view text, Origin origin);

// Those of update, bounce, steer and collide that the text seems to define. It runs nothing.
std::vector<std::string> functionsWrittenIn(std::string_view text, const ScriptLanguage& language);

// Null where the script has no such function.
Ref<Method> methodOf(const Ref<Script>& script);
Ref<Response> responseOf(const Ref<Script>& script);
Ref<Controller> controllerOf(const Ref<Script>& script);

} // namespace ponglab
