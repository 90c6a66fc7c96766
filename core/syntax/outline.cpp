#include "core/syntax/outline.h"

#include <algorithm>

namespace ponglab::syntax {
namespace {

std::vector<Statement> statementsOf(const std::vector<Token>& tokens, std::string_view text,
                                    Language language) {
    std::vector<Statement> all = language == Language::Python ? pythonStatements(tokens, text)
                                 : language == Language::Lua  ? luaStatements(tokens)
                                                              : javaScriptStatements(tokens);
    std::erase_if(all, [&](const Statement& each) {
        return each.whole.empty() ||
               std::max({each.whole.end, each.condition.end, each.body.end}) > std::ssize(tokens);
    });
    std::ranges::stable_sort(all, {}, [](const Statement& each) {
        return std::pair{each.whole.first, -each.whole.end};
    });
    return all;
}

int endOfPart(const Outline& outline, int first, int limit) {
    const auto is = [&](int at, std::string_view words) {
        return at < limit && outline.tokens[at].is(words);
    };
    const auto endOfOne = [&](int at) {
        const auto found = std::ranges::find(
            outline.statements, at, [](const Statement& each) { return each.whole.first; });
        return found == outline.statements.end() ? at + 1 : std::max(found->whole.end, at + 1);
    };
    int end = endOfOne(first);
    if (outline.language == Language::JavaScript) {
        return is(first, "if") && is(end, "else") ? endOfPart(outline, end + 1, limit) : end;
    }
    const bool isLua = outline.language == Language::Lua;
    while (is(end, isLua ? "elseif" : "elif else except finally")) {
        end = endOfOne(end);
    }
    if (!isLua || !is(first, "if")) {
        return end;
    }
    for (end += is(end, "else") ? 1 : 0; end < limit && !is(end, "end");) {
        end = endOfPart(outline, end, limit);
    }
    return end + 1;
}

} // namespace

int closerOf(const std::vector<Token>& tokens, int open) {
    int depth = 0;
    for (int at = open; at < std::ssize(tokens); ++at) {
        depth += tokens[at].is("( [ {") ? 1 : tokens[at].is(") ] }") ? -1 : 0;
        if (depth <= 0) {
            return at;
        }
    }
    return std::max(open, static_cast<int>(tokens.size()) - 1);
}

Outline::Outline(std::string source, Language which, bool isPage)
    : text(std::move(source)), language(which),
      tokens(tokenize(isPage ? scriptsIn(text) : text, which)),
      statements(statementsOf(tokens, text, which)) {}

std::string Outline::textOf(Stretch stretch) const {
    const std::size_t start = stretch.empty() ? 0 : tokens[stretch.first].offset;
    return stretch.empty() ? "" : text.substr(start, tokens[stretch.end - 1].end() - start);
}

std::string Outline::indentAt(int token) const {
    const std::size_t start = text.rfind('\n', tokens[token].offset) + 1;
    return text.substr(start, text.find_first_not_of(" \t", start) - start);
}

bool Outline::startsLine(int token) const {
    return token == 0 || token >= std::ssize(tokens) || tokens[token - 1].line < tokens[token].line;
}

std::vector<const Statement*> Outline::around(int token) const {
    std::vector<const Statement*> holders;
    for (const Statement& statement : statements) {
        if (statement.whole.holds(token)) {
            holders.push_back(&statement);
        }
    }
    return holders;
}

const Statement* Outline::functionAround(int token) const {
    const Statement* innermost = nullptr;
    for (const Statement* each : around(token)) {
        const bool isIn = each->kind == Statement::Kind::Function && each->body.holds(token);
        innermost = isIn ? each : innermost;
    }
    return innermost;
}

std::vector<const Statement*> Outline::on(int line, Statement::Kind kind) const {
    const auto spans = [&](Stretch stretch) {
        return !stretch.empty() && tokens[stretch.first].line <= line &&
               line <= tokens[stretch.end - 1].line;
    };
    std::vector<const Statement*> found;
    for (const Statement& each : statements) {
        if (each.kind == Statement::Kind::Function && spans(each.body)) {
            // A statement that holds a function gives way to that function's own.
            std::erase_if(found, [&](const Statement* outer) {
                return outer->whole.holds(each.body.first) && lineOf(*outer) < line;
            });
        } else if (each.kind == kind &&
                   spans(kind == Statement::Kind::Plain
                             ? each.whole
                             : Stretch{each.whole.first, each.condition.end})) {
            std::erase_if(found, [&](const Statement* outer) {
                return kind == Statement::Kind::Plain && outer->whole.holds(each.whole.first);
            });
            found.push_back(&each);
        }
    }
    return found;
}

std::vector<Stretch> Outline::partsOf(Stretch body) const {
    std::vector<Stretch> parts;
    for (int at = body.first; at < body.end; at = parts.back().end) {
        const int end = std::min(endOfPart(*this, at, body.end), body.end);
        parts.push_back({at, end < body.end && tokens[end].is(";") ? end + 1 : end});
    }
    return parts;
}

std::vector<Stretch> Outline::split(Stretch stretch, std::string_view operators) const {
    while (stretch.end - stretch.first > 2 && tokens[stretch.first].is("(") &&
           closerOf(tokens, stretch.first) == stretch.end - 1) {
        stretch = {stretch.first + 1, stretch.end - 1};
    }
    std::vector<Stretch> parts{stretch};
    for (int at = stretch.first; at < stretch.end; at = closerOf(tokens, at) + 1) {
        if (tokens[at].is(operators)) {
            parts.back().end = at;
            parts.push_back({at + 1, stretch.end});
        }
    }
    for (Stretch& part : parts) { // Python's sign that a line goes on belongs to neither part
        part.first += !part.empty() && tokens[part.first].is("\\") ? 1 : 0;
        part.end -= !part.empty() && tokens[part.end - 1].is("\\") ? 1 : 0;
    }
    return parts;
}

bool Outline::mentions(Stretch stretch, std::string_view name) const {
    return std::any_of(tokens.begin() + stretch.first, tokens.begin() + stretch.end,
                       [&](const Token& token) { return token.text == name; });
}

} // namespace ponglab::syntax
