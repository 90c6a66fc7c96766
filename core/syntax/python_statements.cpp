#include "core/syntax/outline.h"

#include <algorithm>

namespace ponglab::syntax {
namespace {

struct LogicalLine {
    Stretch tokens;
    std::size_t indent = 0;
};

std::vector<LogicalLine> logicalLines(const std::vector<Token>& tokens, std::string_view text) {
    std::vector<LogicalLine> lines;
    for (int at = 0; at < std::ssize(tokens); at = lines.back().tokens.end) {
        const std::size_t lineStart = text.rfind('\n', tokens[at].offset) + 1;
        const bool follows =
            at > 0 && (tokens[at - 1].is("\\") || tokens[at - 1].end() > lineStart);
        if (!follows) {
            lines.push_back({{at, at}, at == 0 ? 0 : tokens[at].offset - lineStart});
        }
        lines.back().tokens.end = closerOf(tokens, at) + 1;
    }
    return lines;
}

// The colon that ends a compound statement's header, or else the line's end.
int colonOf(const std::vector<Token>& tokens, Stretch line) {
    if (!tokens[line.first].is("if elif else for while def class try except finally with async")) {
        return tokens[line.end - 1].is(":") ? line.end - 1 : line.end;
    }
    int at = line.first;
    while (at < line.end && !tokens[at].is(":")) {
        at = closerOf(tokens, at) + 1;
    }
    return at;
}

void addSimple(const std::vector<Token>& tokens, Stretch line, std::vector<Statement>& all) {
    for (int at = line.first; at <= line.end; ++at) {
        if (at == line.end || tokens[at].is(";")) {
            all.push_back({.whole = {line.first, at}});
            line.first = at + 1;
        }
    }
}

} // namespace

std::vector<Statement> pythonStatements(const std::vector<Token>& tokens, std::string_view text) {
    using enum Statement::Kind;
    const std::vector<LogicalLine> lines = logicalLines(tokens, text);
    std::vector<Statement> all;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const auto [first, end] = line->tokens;
        const int colon = colonOf(tokens, line->tokens);
        if (colon >= end) {
            addSimple(tokens, line->tokens, all);
            continue;
        }
        const auto next = std::find_if(line + 1, lines.end(), [&](const LogicalLine& each) {
            return each.indent <= line->indent;
        });
        const Stretch body{colon + 1, (next - 1)->tokens.end};
        const int word = tokens[first].is("async") ? first + 1 : first;
        Statement& made = all.emplace_back(Statement{Other, {first, body.end}, {}, body});
        if (tokens[word].is("if elif")) {
            made.kind = Branch;
            made.condition = {word + 1, colon};
        } else if (tokens[word].is("def")) {
            made.kind = Function;
            made.name = tokens[word + 1].text;
        }
        addSimple(tokens, {colon + 1, end}, all);
    }
    return all;
}

} // namespace ponglab::syntax
