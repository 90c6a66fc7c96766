#include "core/script/python/whole_game.h"

#include "core/model/spelling.h"
#include "core/model/utf8_text.h"
#include "core/script/python/lexer.h"
#include "core/script/python/python.h"

#include <algorithm>
#include <sstream>

namespace ponglab::python {
namespace {

using script::Token;

constexpr std::pair<std::string_view, std::string_view> gameParts[]{
#include "pygame_rows.inc"
};

// From a mark to the next, or to the end.
std::string gamePart(std::string_view name) {
    const std::string_view whole = gameParts[0].second;
    const std::string_view rest =
        whole.substr(whole.find('\n', whole.find("# PART " + std::string(name))) + 1);
    return std::string(rest.substr(0, rest.find("# PART ")));
}

} // namespace

bool isWholeGame(std::string_view source, const std::function<bool(std::string_view)>& hasSibling) {
    source = withoutByteOrderMark(source);
    const std::vector<Token> tokens = tokenize(source);
    bool hasFunction = false;
    const Token* lineStart = nullptr;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        lineStart = at == 0 || tokens[at - 1].line < token.line ? &token : lineStart;
        const bool namesModule = lineStart != &token && token.kind == Token::Kind::Name &&
                                 token.text != "ponglab" &&
                                 (lineStart->isOneOf("import")
                                      ? tokens[at - 1].isOneOf("import ,")
                                      : tokens[at - 1].isOneOf("from") && lineStart + 1 == &token);
        if (namesModule && (token.isOneOf("pygame turtle tkinter pgzrun pyglet arcade") ||
                            hasSibling(pythonLanguage().fileName(token.text)))) {
            return true;
        }
        if (hasFunction && token.isOneOf("while") &&
            script::marginOfLine(source, token.line) == 0) {
            return true;
        }
        // One that is misspelled or indented is for the editor to point out.
        hasFunction =
            hasFunction ||
            (at > 0 && tokens[at - 1].isOneOf("def") &&
             (nearestName(token.text, {"update", "bounce", "steer"}) ||
              (nearestName(token.text, {"collide"}) && !script::isUsedAgain(tokens, token.text))));
    }
    return !hasFunction;
}

std::string gameAround(std::string_view source) {
    const std::vector<Token> tokens = tokenize(source);
    const auto uses = [&](std::string_view words) {
        return std::ranges::any_of(tokens, [&](const Token& each) { return each.isOneOf(words); });
    };
    std::vector<int> leftOut; // the lines that import what the game now defines
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at - 1].isOneOf("from") && tokens[at].isOneOf("ponglab __future__")) {
            int depth = 0;
            for (int line = tokens[at].line;
                 at < tokens.size() && (depth > 0 || tokens[at].line == line); ++at) {
                depth += script::bracketChange(tokens[at]);
                leftOut.push_back(line = tokens[at].line);
            }
        }
    }
    std::string own;
    std::istringstream lines{std::string(source)};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (std::ranges::count(leftOut, number) == 0 && !(own.empty() && line.empty())) {
            own += line + "\n";
        }
    }
    return gamePart("things") + (uses("vec Vec") ? gamePart("vec") : "") +
           (uses("slider draw") ? gamePart("tools") : "") + gamePart("own") + own + "\n\n" +
           (uses("steer") ? "" : gamePart("steer")) + gamePart("loop");
}

} // namespace ponglab::python
