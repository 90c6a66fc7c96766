// Lua's interface. Not <lua.hpp>, which assumes C's names for the functions: a Lua that is built as
// C++ has those on Debian 12, but C++'s on Debian 13. Its own luaconf.h knows which.
#pragma once

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
