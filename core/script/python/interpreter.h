// The way to a Python that runs the harness. A desktop and a page each have their own.
#pragma once

#include "core/script/origin.h"

#include <chrono>
#include <stdexcept>
#include <string>

namespace ponglab::python {

struct Reply {
    // After either failure, that Python is gone, and the next request starts another.
    enum class Kind : unsigned char { Answered, TimedOut, Crashed };

    Kind kind = Kind::Answered;
    std::string bytes;
    int lastLine = 0; // the last that the harness told of, if it was asked to
    bool wasConfined = true;
};

// There is no Python to ask, or it may not be asked. The message says what to do about it.
struct Unavailable : std::runtime_error {
    using runtime_error::runtime_error;
};

// Waits for the reply, on any thread. Starting Python does not count against `patience`. Scripts of
// different authors never share a Python. Throws Unavailable.
using Exchange = Reply (*)(const Origin& origin, std::string_view request,
                           std::chrono::milliseconds patience);

// Whether it is for a top level. A script begins with one, outside any tick.
bool isLoading(std::string_view request);

// Call it once, before any script is loaded. Until then Python is unavailable.
void useExchange(Exchange exchange);

// The whole harness as one program. Once it has run, it has two functions:
//     answer(request: bytes, tell_line: Callable[[int], None]) -> bytes
//     serve(), which confines the process, and then answers on its standard streams
std::string harnessProgram();

} // namespace ponglab::python
