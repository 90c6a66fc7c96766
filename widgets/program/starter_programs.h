// The programs that a student starts from, one a language.
#pragma once

#include <QString>

#include <array>

namespace ponglab {

struct StarterProgram {
    const char* language; // and its folder in resources/starters
    const char* label;
    const char* fileToEdit;
    const char* build;
    const char* command;
};

inline constexpr std::array starterPrograms{
    StarterProgram{"python", "Python", "pong.py", "", "python3 pong.py"},
    StarterProgram{"javascript", "JavaScript", "pong.js", "", "node pong.js"},
    StarterProgram{"java", "Java", "Pong.java", "", "java Pong.java"},
    StarterProgram{"cpp", "C++", "pong.cpp", "  g++ -std=c++17 -o pong pong.cpp\n", "./pong"},
    StarterProgram{"lua", "Lua", "pong.lua", "", "lua adapter.lua"},
};

// Returns what to do next. Throws InputError.
QString writeStarterProgram(const StarterProgram& starter, const QString& folder);

} // namespace ponglab
