#include "core/script/lua/lexer.h"

#include "core/model/catalog.h"

#include <string>

namespace ponglab::script {
namespace {

// The length of [==[ … ]==] at the start of a text, or 0 if it starts otherwise.
std::size_t longBracketLength(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') {
        return 0;
    }
    const std::string closing = "]" + std::string(second - 1, '=') + "]";
    const std::size_t end = text.find(closing, second);
    return end == std::string_view::npos ? text.size() : end + closing.size();
}

std::size_t quotedLength(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

std::size_t commentLength(std::string_view text) {
    if (!text.starts_with("--")) {
        return 0;
    }
    const std::size_t block = longBracketLength(text.substr(2));
    return block > 0 ? block + 2 : std::min(text.find('\n'), text.size());
}

Token firstToken(std::string_view text) {
    using enum Token::Kind;
    if (const Token word = firstWord(text, luaKeywords); !word.text.empty()) {
        return word;
    }
    if (text[0] == '"' || text[0] == '\'') {
        return {Text, text.substr(0, quotedLength(text))};
    }
    if (const std::size_t length = longBracketLength(text)) {
        return {Text, text.substr(0, length)};
    }
    // Lua's own, and those of other languages that a beginner may bring along.
    const bool isPair =
        listsKey("== ~= <= >= // .. :: << >> != += -= *= /= ** && || ++", text.substr(0, 2));
    return {Symbol, text.substr(0, text.starts_with("...") ? 3 : isPair ? 2 : 1)};
}

} // namespace

std::vector<Token> tokenize(std::string_view source) {
    return scanTokens(source, commentLength, firstToken);
}

} // namespace ponglab::script
