// `print` and `draw`. They cost a script the same whether or not anyone is looking.
#pragma once

#include <string>

struct lua_State;

namespace ponglab::script {

int printValues(lua_State* lua);

// Takes a Drawing::Kind, two pairs of numbers, and a text.
int drawShape(lua_State* lua);

// Valid UTF-8 on one line, whatever bytes a script has put together.
std::string printable(std::string_view text);

} // namespace ponglab::script
