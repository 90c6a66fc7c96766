// A script's text as tokens. Cutting it forgives everything, since its language finds the errors.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace ponglab::script {

struct Token {
    enum class Kind : unsigned char { Name, Keyword, Number, Text, Symbol };

    Kind kind = Kind::Symbol;
    std::string_view text; // a part of the source
    int line = 1;

    // `words` has spaces between them.
    bool isOneOf(std::string_view words) const;
};

// Each looks at the start of a text. Comments are left out.
std::vector<Token> scanTokens(std::string_view source,
                              std::size_t (*commentLength)(std::string_view),
                              Token (*firstToken)(std::string_view));

// The number or the name that a text starts with. Its text is empty if there is neither.
Token firstWord(std::string_view text, std::string_view keywords);

// 1 for a bracket that opens, and −1 for one that closes.
int bracketChange(const Token& token);

// Whether a name stands more than once, and not as a field: a function that its script calls.
bool isUsedAgain(std::span<const Token> tokens, std::string_view name);

// On one line, with no comments.
std::string sourceTextOf(std::span<const Token> tokens);

// In spaces, of a line that counts from 1.
int marginOfLine(std::string_view source, int line);

} // namespace ponglab::script
