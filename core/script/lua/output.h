// `print` and `draw`. They cost a script the same whether or not anyone is looking.
#pragma once

struct lua_State;

namespace ponglab::script {

int printValues(lua_State* lua);

// Takes a Drawing::Kind, two pairs of numbers, and a text.
int drawShape(lua_State* lua);

} // namespace ponglab::script
