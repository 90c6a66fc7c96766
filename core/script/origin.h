// Where a script's text came from.
#pragma once

#include <string>

namespace ponglab {

struct Origin {
    std::string file;   // that brought it unasked. Empty if the user typed it or named it
    std::string author; // where several people's scripts are compared, whose it is
};

} // namespace ponglab
