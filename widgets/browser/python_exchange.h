// Python in a page. It runs in a worker, and the program is suspended until that has answered.
#pragma once

#include "core/script/python/interpreter.h"

namespace ponglab {

python::Reply askPythonInPage(const Origin& origin, std::string_view request,
                              std::chrono::milliseconds patience);

} // namespace ponglab
