// A user's Lua script: a method, a response, a controller, or several of them.
// docs/scripts.md tells what it may do.
#pragma once

#include "core/model/code_error.h"
#include "core/model/definitions.h"

namespace ponglab {

inline constexpr std::size_t maxScriptBytes = std::size_t{64} << 10U;
inline constexpr std::size_t maxScriptLineBytes = 600;

struct Script {
    std::string name; // ends in .lua
    std::string text;
    std::string path; // of the file that it was read from, if any; never saved

    bool hasUpdate = false;
    bool hasBounce = false;
    bool hasSteer = false;
    std::vector<Slider> sliders;

    std::uint64_t serial = 0; // no two compiled scripts share one
};

bool isScriptName(std::string_view name);

// Runs the script's top level in the sandbox. Throws CodeFailure, in a beginner's words.
// The text is UTF-8; CRLF and a byte order mark make no difference.
Ref<Script> compileScript(std::string name, std::string_view text, std::string path = {});

// Null where the script has no such function.
Ref<Method> methodOf(const Ref<Script>& script);
Ref<Response> responseOf(const Ref<Script>& script);
Ref<Controller> controllerOf(const Ref<Script>& script);

} // namespace ponglab
