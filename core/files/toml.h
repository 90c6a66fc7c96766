// Include toml++ only through this file. Built as headers alone, version 3.3 asserts on some bad
// text, such as "[.a]", just before it would report it; under NDEBUG it assumes the same things.
#pragma once

#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(expression) static_assert(true)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")
