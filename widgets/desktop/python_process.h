// Python scripts on a desktop: each thread has processes of its own, which shut themselves in.
#pragma once

#include "core/script/python/interpreter.h"

#include <functional>

namespace ponglab {

// Asked before each request to a Python that could not be confined, on any thread. In the middle
// of a tick it must not ask the user.
using MayRunUnconfined =
    std::function<bool(const Origin& origin, const std::string& why, bool mayAsk)>;

// With no policy, nothing runs unconfined.
void runPythonInProcesses(MayRunUnconfined policy = {});

// Other threads' end with them.
void endPythonsOfThisThread();

} // namespace ponglab
