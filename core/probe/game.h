// Someone's game as files, and what must be laid beside them to run it under a probe.
#pragma once

#include "core/geometry/vec2.h"
#include "core/syntax/outline.h"
#include "core/syntax/rewrite.h"

namespace ponglab::probe {

// Paths are within the game's folder, and have forward slashes.
struct Game {
    Language language = Language::Python;
    std::string entry; // pong.py, index.html or main.lua
    syntax::Sources sources;
    std::map<std::string, Vec2> pictures; // the size of each image, for a canvas game
};

struct Place {
    std::string file;
    int line = 0; // 0 if it is not known

    auto operator<=>(const Place&) const = default;
};

// "pong.py:12"
std::string nameOf(const Place& place);

syntax::Outline outlineOf(const Game& game, const std::string& file);

enum class Use : std::uint8_t { Test, Watch };

// What to write into a scratch folder, in whose folder `game` lies a copy of the game's.
struct Staging {
    Language language = Language::Python;
    syntax::Sources files;
    std::string program;                // what the interpreter is to run, within the scratch folder
    std::vector<std::string> arguments; // `{game}` stands for the copy's full path
};

Staging stagingOf(const Game& game, Use use, std::uint32_t seed);

} // namespace ponglab::probe
