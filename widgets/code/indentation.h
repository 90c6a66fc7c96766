// How far a line of Lua belongs to the right.
#pragma once

#include <QString>

namespace ponglab {

inline constexpr int indentStep = 2;

// The number of spaces and tabs that a line starts with.
int indentOf(const QString& line);

// In spaces. `above` is all the text before the line.
int indentFor(const QString& above, const QString& line);

} // namespace ponglab
