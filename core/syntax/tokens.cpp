#include "core/syntax/tokens.h"

#include "core/model/catalog.h"
#include "core/model/utf8_text.h"
#include "core/script/language.h"

#include <cctype>

namespace ponglab::syntax {
namespace {

// These are for JavaScript. A language of scripts brings its own.

constexpr auto nowhere = std::string_view::npos;

bool isNameLetter(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_' || letter == '$';
}

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

std::size_t lengthUpTo(std::string_view text, std::string_view closing, std::size_t from) {
    const std::size_t at = text.find(closing, from);
    return at == nowhere ? text.size() : at + closing.size();
}

std::size_t textLength(std::string_view text) {
    const std::string_view quote = text.substr(0, 1);
    std::size_t at = 1;
    for (int depth = 0; at < text.size() && (depth > 0 || !text.substr(at).starts_with(quote));
         at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == '\n' && quote != "`") {
            return at;
        }
        const bool opens = text[at] == '{' && quote == "`" && (depth > 0 || text[at - 1] == '$');
        depth += opens ? 1 : text[at] == '}' && depth > 0 ? -1 : 0;
    }
    return std::min(at + quote.size(), text.size());
}

std::size_t patternLength(std::string_view text) {
    bool inSet = false;
    for (std::size_t at = 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
        inSet = text[at] == '[' || (inSet && text[at] != ']');
        if (text[at] == '/' && !inSet) {
            return at + 1;
        }
    }
    return 1;
}

std::size_t nameLength(std::string_view text, bool isNumber) {
    std::size_t at = 1;
    while (at < text.size() &&
           (isNameLetter(text[at]) ||
            (isNumber && (text[at] == '.' || (text[at] == '-' && text[at - 1] == 'e'))))) {
        ++at;
    }
    return at;
}

std::pair<Token::Kind, std::size_t> firstOf(std::string_view text, const Token* previous) {
    using enum Token::Kind;
    if (isDigitAt(text, 0) || (text[0] == '.' && isDigitAt(text, 1))) {
        return {Number, nameLength(text, true)};
    }
    if (isNameLetter(text[0]) || text[0] == '#') {
        return {Name, nameLength(text, false)};
    }
    if (text[0] == '"' || text[0] == '\'' || text[0] == '`') {
        return {Text, textLength(text)};
    }
    const bool followsValue = previous != nullptr && !previous->is("return") &&
                              (previous->kind != Symbol || previous->is(") ] ++ --"));
    if (text[0] == '/' && !followsValue) {
        return {Text, patternLength(text)};
    }
    const bool isPair =
        listsKey("== != <= >= += -= *= /= %= ** && || => ?. ?? ++ --", text.substr(0, 2));
    return {Symbol, listsKey("=== !== ... **=", text.substr(0, 3)) ? 3 : isPair ? 2 : 1};
}

std::size_t blankLength(std::string_view text) {
    if (text.starts_with("//")) {
        return std::min(text.find('\n'), text.size());
    }
    if (text.starts_with("/*")) {
        return lengthUpTo(text, "*/", 2);
    }
    return std::string_view(" \t\n\f\v").find(text[0]) != nowhere ? 1 : 0;
}

std::vector<Token> scriptTokens(std::string_view source, const ScriptLanguage& language) {
    using Kind = script::Token::Kind;
    std::vector<Token> tokens;
    for (const script::Token& token : language.tokenize(source)) {
        tokens.push_back({token.kind == Kind::Number   ? Token::Kind::Number
                          : token.kind == Kind::Text   ? Token::Kind::Text
                          : token.kind == Kind::Symbol ? Token::Kind::Symbol
                                                       : Token::Kind::Name,
                          std::string(token.text),
                          static_cast<std::size_t>(token.text.data() - source.data()), token.line});
    }
    return tokens;
}

} // namespace

bool Token::is(std::string_view words) const {
    return kind != Kind::Text && listsKey(words, text);
}

std::vector<Token> tokenize(std::string source, Language language) {
    std::fill_n(source.begin(), source.size() - withoutByteOrderMark(source).size(), ' ');
    std::ranges::replace(source, '\r', ' ');
    if (const ScriptLanguage* own = languageWithId(languageIds[static_cast<int>(language)])) {
        return scriptTokens(source, *own);
    }
    std::vector<Token> tokens;
    int line = 1;
    for (std::size_t at = 0, length = 0; at < source.size(); at += length) {
        const std::string_view rest = std::string_view(source).substr(at);
        length = blankLength(rest);
        if (length == 0) {
            const auto first = firstOf(rest, tokens.empty() ? nullptr : &tokens.back());
            length = first.second;
            tokens.push_back({first.first, std::string(rest.substr(0, length)), at, line});
        }
        line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
    }
    return tokens;
}

std::string scriptsIn(std::string page) {
    std::string small = page;
    std::ranges::transform(small, small.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    for (std::size_t at = 0; at < page.size();) {
        std::size_t tag = small.find("<script", at);
        for (std::size_t comment = small.find("<!--", at); comment < tag;) {
            const std::size_t after = lengthUpTo(small, "-->", comment);
            tag = small.find("<script", after);
            comment = small.find("<!--", after);
        }
        const std::size_t start = lengthUpTo(small, ">", tag);
        std::replace_if(
            page.begin() + static_cast<std::ptrdiff_t>(at),
            page.begin() + static_cast<std::ptrdiff_t>(start),
            [](char letter) { return letter != '\n'; }, ' ');
        at = small.find("</script", start);
    }
    return page;
}

} // namespace ponglab::syntax
