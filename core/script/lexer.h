// Cuts Lua source into tokens. It forgives everything, since Lua itself finds the errors.
#pragma once

#include <string_view>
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

// Comments are left out.
std::vector<Token> tokenize(std::string_view source);

} // namespace ponglab::script
