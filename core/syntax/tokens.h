// Cuts a game's source into tokens. It forgives everything, since the game's own interpreter finds
// the errors.
#pragma once

#include "core/diagnosis/listing.h"

#include <vector>

namespace ponglab::syntax {

struct Token {
    enum class Kind : std::uint8_t { Name, Number, Text, Symbol };

    Kind kind = Kind::Symbol;
    std::string text;
    std::size_t offset = 0; // in bytes
    int line = 1;

    // `words` has spaces between them.
    bool is(std::string_view words) const;
    std::size_t end() const { return offset + text.size(); }
};

// Comments are left out. Keywords are names.
std::vector<Token> tokenize(std::string source, Language language);

// A web page with all but its scripts made blank, so that each byte and line keeps its place.
std::string scriptsIn(std::string page);

} // namespace ponglab::syntax
