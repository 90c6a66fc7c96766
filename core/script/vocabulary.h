// The few names that a script can use, with a line of help for each.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace ponglab {

struct Word {
    std::string_view owner; // "ball", "paddle", "court", "obstacle", "math", "draw"…; or empty
    std::string_view name;
    std::string_view arguments; // "(x, y)"; empty unless it is a function
    std::string_view help;
};

// The words of every language, and then a language's own.
std::vector<Word> vocabularyWith(std::initializer_list<Word> own);

// What follows "ball has no speedx": "; did you mean vx? It has: x, y, …"
std::string fieldAdvice(std::span<const Word> vocabulary, std::string_view owner,
                        std::string_view field);

} // namespace ponglab
