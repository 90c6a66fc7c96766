// The statements of one source file, and how they nest.
#pragma once

#include "core/syntax/tokens.h"

namespace ponglab::syntax {

// Tokens, by their indexes.
struct Stretch {
    int first = 0;
    int end = 0;

    bool holds(int token) const { return first <= token && token < end; }
    bool empty() const { return end <= first; }
    bool operator==(const Stretch&) const = default;
};

struct Statement {
    enum class Kind : std::uint8_t { Plain, Branch, Loop, Function, Other };

    Kind kind = Kind::Plain;
    Stretch whole;     // a branch's ends with its own body, and leaves out its `else`
    Stretch condition; // of a branch, or of a `while` in JavaScript
    Stretch body;
    std::string name;    // of a function, if it has one
    bool isBare = false; // JavaScript: it is a body with no braces
};

class Outline {
public:
    // A page's text may be given for JavaScript.
    Outline(std::string source, Language which, bool isPage = false);

    const std::string text;
    const Language language;
    const std::vector<Token> tokens;
    const std::vector<Statement> statements; // by first token, and the outer one first

    int lineOf(const Statement& statement) const { return tokens[statement.whole.first].line; }
    std::string textOf(Stretch stretch) const;

    // The blanks that a token's line starts with.
    std::string indentAt(int token) const;
    bool startsLine(int token) const;

    // The statements that hold a token, the outermost first.
    std::vector<const Statement*> around(int token) const;
    // Null at the top level.
    const Statement* functionAround(int token) const;
    // Those of a kind whose own text, which leaves out a body, is on that line.
    std::vector<const Statement*> on(int line, Statement::Kind kind) const;

    // The statements of a body itself. An `if` has its `else` with it.
    std::vector<Stretch> partsOf(Stretch body) const;

    // The parts between these operators, outside all brackets. Brackets around it all are dropped.
    std::vector<Stretch> split(Stretch stretch, std::string_view operators) const;
    bool mentions(Stretch stretch, std::string_view name) const;
};

// The index of the bracket that closes the one at `open`, or of the last token if none does.
int closerOf(const std::vector<Token>& tokens, int open);

std::vector<Statement> pythonStatements(const std::vector<Token>& tokens, std::string_view text);
std::vector<Statement> javaScriptStatements(const std::vector<Token>& tokens);
std::vector<Statement> luaStatements(const std::vector<Token>& tokens);

} // namespace ponglab::syntax
