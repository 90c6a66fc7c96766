#include "core/script/lexer.h"

#include "core/model/catalog.h"
#include "core/script/vocabulary.h"

#include <string>

namespace ponglab::script {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isInName(char letter) {
    return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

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

std::size_t wordLength(std::string_view text, bool isNumber) {
    std::size_t at = 1;
    const auto continuesNumber = [&] {
        const bool afterExponent = text[at - 1] == 'e' || text[at - 1] == 'E';
        return text[at] == '.' || (afterExponent && (text[at] == '-' || text[at] == '+'));
    };
    while (at < text.size() && (isInName(text[at]) || (isNumber && continuesNumber()))) {
        ++at;
    }
    return at;
}

Token firstToken(std::string_view text) {
    using enum Token::Kind;
    if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1]))) {
        return {Number, text.substr(0, wordLength(text, true))};
    }
    if (isInName(text[0])) {
        const std::string_view word = text.substr(0, wordLength(text, false));
        return {listsKey(luaKeywords, word) ? Keyword : Name, word};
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

bool Token::isOneOf(std::string_view words) const {
    return kind != Kind::Text && listsKey(words, text);
}

std::vector<Token> tokenize(std::string_view source) {
    std::vector<Token> tokens;
    for (int line = 1; !source.empty();) {
        std::size_t length = 1;
        if (source.starts_with("--")) {
            const std::size_t block = longBracketLength(source.substr(2));
            length = block > 0 ? block + 2 : std::min(source.find('\n'), source.size());
        } else if (std::string_view(" \t\n\f\v").find(source[0]) == std::string_view::npos) {
            tokens.push_back(firstToken(source));
            tokens.back().line = line;
            length = tokens.back().text.size();
        }
        line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
        source.remove_prefix(length);
    }
    return tokens;
}

} // namespace ponglab::script
