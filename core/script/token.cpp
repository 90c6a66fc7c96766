#include "core/script/token.h"

#include "core/model/catalog.h"

namespace ponglab::script {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isInName(char letter) {
    return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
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

} // namespace

bool Token::isOneOf(std::string_view words) const {
    return kind != Kind::Text && listsKey(words, text);
}

std::vector<Token> scanTokens(std::string_view source,
                              std::size_t (*commentLength)(std::string_view),
                              Token (*firstToken)(std::string_view)) {
    std::vector<Token> tokens;
    for (int line = 1; !source.empty();) {
        const bool isBlank =
            std::string_view(" \t\n\f\v").find(source[0]) != std::string_view::npos;
        std::size_t length = isBlank ? 1 : commentLength(source);
        if (length == 0) {
            tokens.push_back(firstToken(source));
            tokens.back().line = line;
            length = tokens.back().text.size();
        }
        line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
        source.remove_prefix(length);
    }
    return tokens;
}

Token firstWord(std::string_view text, std::string_view keywords) {
    using enum Token::Kind;
    if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1]))) {
        return {Number, text.substr(0, wordLength(text, true))};
    }
    const std::string_view word = text.substr(0, isInName(text[0]) ? wordLength(text, false) : 0);
    return {listsKey(keywords, word) ? Keyword : Name, word};
}

int bracketChange(const Token& token) {
    return token.isOneOf("( [ {") ? 1 : token.isOneOf(") ] }") ? -1 : 0;
}

bool isUsedAgain(std::span<const Token> tokens, std::string_view name) {
    int uses = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool isField = at > 0 && tokens[at - 1].text == ".";
        uses += tokens[at].kind == Token::Kind::Name && tokens[at].text == name && !isField ? 1 : 0;
    }
    return uses > 1;
}

std::string sourceTextOf(std::span<const Token> tokens) {
    std::string text;
    const char* end = nullptr;
    for (const Token& token : tokens) {
        text += end != nullptr && end != token.text.data() ? " " : "";
        text += token.text;
        end = token.text.data() + token.text.size();
    }
    return text;
}

int marginOfLine(std::string_view source, int line) {
    for (; line > 1; --line) {
        source.remove_prefix(std::min(source.find('\n'), source.size() - 1) + 1);
    }
    const std::string_view margin = source.substr(0, source.find_first_not_of(" \t"));
    return static_cast<int>(std::ssize(margin) + 3 * std::ranges::count(margin, '\t'));
}

} // namespace ponglab::script
