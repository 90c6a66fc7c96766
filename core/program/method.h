// A program as a scene's method. A scene has one at most.
#pragma once

#include "core/parameters/edit.h"
#include "core/program/program.h"

namespace ponglab {

inline constexpr std::string_view programId = "program";

Ref<Method> methodOf(const std::shared_ptr<Program>& program);

// Null if the scene has none.
Ref<Method> programIn(const Scene& scene);

// Adds a program's method to the scene, in place of any other program.
Edit editConnecting(const Ref<Method>& method);

// That, and making it the method of the whole game.
std::vector<Edit> editsToUse(const Scene& scene, const Ref<Method>& method);

} // namespace ponglab
