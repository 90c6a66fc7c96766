#include "core/script/python/lexer.h"

#include "core/model/catalog.h"

#include <ranges>

namespace ponglab::python {
namespace {

using script::Token;

std::size_t commentLength(std::string_view text) {
    return text[0] == '#' ? std::min(text.find('\n'), text.size()) : 0;
}

std::size_t quotedLength(std::string_view text) {
    const bool isTriple = text.starts_with(std::string(3, text[0]));
    const std::string_view quote = text.substr(0, isTriple ? 3 : 1);
    std::size_t at = quote.size();
    for (; at < text.size() && !text.substr(at).starts_with(quote);
         at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == '\n' && !isTriple) {
            return at;
        }
    }
    return std::min(at + quote.size(), text.size());
}

// A name may have letters of any alphabet.
std::size_t nameLength(std::string_view text) {
    const auto* const end = std::ranges::find_if(text, [](unsigned char byte) {
        return byte < 0x80 && byte != '_' && (byte < '0' || byte > '9') &&
               ((byte | 0x20U) < 'a' || (byte | 0x20U) > 'z');
    });
    return end - text.begin();
}

Token firstToken(std::string_view text) {
    using enum Token::Kind;
    const Token word = script::firstWord(text, keywords);
    if (const std::size_t length = nameLength(text);
        word.kind != Number && length > word.text.size()) {
        return {Name, text.substr(0, length)};
    }
    if (!word.text.empty()) {
        return word;
    }
    if (text[0] == '"' || text[0] == '\'') {
        return {Text, text.substr(0, quotedLength(text))};
    }
    // Python's own, and those of other languages that a beginner may bring along.
    const bool isPair = listsKey("== != <= >= += -= *= /= %= // ** := ~= && ||", text.substr(0, 2));
    return {Symbol, text.substr(0, listsKey("... //= **=", text.substr(0, 3)) ? 3
                                   : isPair                                   ? 2
                                                                              : 1)};
}

struct Statement {
    Token first;
    Token last;
    int margin = 0;
    int openedOn = 0; // the line of a bracket that it leaves open
};

std::vector<Statement> statementsIn(std::string_view source) {
    std::vector<Statement> statements;
    std::vector<int> openedOn;
    for (const Token& token : tokenize(source)) {
        if (statements.empty() || (openedOn.empty() && statements.back().last.line < token.line &&
                                   statements.back().last.text != "\\")) {
            statements.push_back({token, token, script::marginOfLine(source, token.line)});
        }
        if (script::bracketChange(token) > 0) {
            openedOn.push_back(token.line);
        } else if (script::bracketChange(token) < 0 && !openedOn.empty()) {
            openedOn.pop_back();
        }
        statements.back().last = token;
        statements.back().openedOn = openedOn.empty() ? 0 : openedOn.back();
    }
    return statements;
}

// That of the `if` or the `try` which an `else` or its like goes on with. It only ever moves left.
int marginOfOpener(std::span<const Statement> statements, const Token& word, int margin) {
    const std::string_view openers = word.text == "elif"   ? "if elif"
                                     : word.text == "else" ? "if elif for while except"
                                                           : "try except";
    int within = margin + 1;
    for (const Statement& statement : std::views::reverse(statements)) {
        if (statement.margin < within && statement.first.isOneOf(openers)) {
            return statement.margin;
        }
        within = std::min(within, statement.margin);
    }
    return margin;
}

} // namespace

std::vector<Token> tokenize(std::string_view source) {
    return script::scanTokens(source, commentLength, firstToken);
}

int indentFor(std::string_view above, std::string_view line) {
    const std::vector<Statement> statements = statementsIn(above);
    const std::vector<Token> own = tokenize(line);
    if (statements.empty()) {
        return 0;
    }
    const Statement& before = statements.back();
    if (before.openedOn > 0) {
        const bool closes = !own.empty() && script::bracketChange(own.front()) < 0;
        return script::marginOfLine(above, before.openedOn) + (closes ? 0 : indentStep);
    }
    if (!own.empty() && own.front().isOneOf("elif else except finally")) {
        const int margin = script::marginOfLine(line, 1);
        return marginOfOpener(statements, own.front(), margin > 0 ? margin : before.margin);
    }
    // After a blank line or a comment, it stays where the writer has put that.
    if (const auto lineAbove = static_cast<int>(std::ranges::count(above, '\n'));
        before.last.line < lineAbove && before.last.kind != Token::Kind::Text) {
        return script::marginOfLine(above, lineAbove);
    }
    const int change = before.last.isOneOf(":")                                   ? 1
                       : before.first.isOneOf("return pass break continue raise") ? -1
                                                                                  : 0;
    return std::max(before.margin + change * indentStep, 0);
}

} // namespace ponglab::python
