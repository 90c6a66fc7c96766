// What a script's text says, statement by statement, so that a run can be told line by line.
#pragma once

#include "core/script/lua/lexer.h"

#include <string>

namespace ponglab::script {

// `ball.x` or `paddles[i].y`.
struct NamePath {
    struct Key {
        std::string_view text;
        bool inBrackets = false; // a number, or a variable that holds the key
    };

    std::string_view text;
    std::string_view root;
    std::vector<Key> keys;
    bool written = false;
};

// One line, or the several lines that one expression runs over.
struct Statement {
    int line = 0;
    int lastLine = 0;
    std::string text; // on one line, with no comments
    std::vector<NamePath> names;
};

// An expression in a condition, whose value the instrumented source reports.
struct Probe {
    enum class Kind : unsigned char { Left, Right, Part, Whole };

    Kind kind = Kind::Whole;
    int line = 0;
    std::string text; // of a part; for the right side of a comparison, the operator
};

// It refers to the source, which must outlive it.
struct Outline {
    std::vector<Statement> statements;
    std::vector<Probe> probes;
    std::string instrumented; // with the same lines, and `__probe(index, (expression))` put in

    // Null for a line with nothing to tell, such as `end`.
    const Statement* statementAt(int line) const;
};

inline constexpr const char* probeFunction = "__probe";

// For source that compiles.
Outline outlineOf(std::string_view source);

} // namespace ponglab::script
