#include "core/script/script.h"

#include "core/model/spelling.h"
#include "core/model/utf8_text.h"
#include "core/script/sliders.h"

#include <fmt/format.h>

#include <atomic>
#include <span>
#include <sstream>

namespace ponglab {
namespace {

using script::Token;
using Tokens = std::span<const Token>;

[[noreturn]] void refuse(const Script& script, int line, std::string message) {
    throw CodeFailure({script.name, line, std::move(message)});
}

// With \n alone at the end of each line.
std::string withPlainLines(std::string_view text) {
    text = withoutByteOrderMark(text);
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) != "\r\n") {
            plain += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return plain;
}

void checkText(const Script& script) {
    if (script.text.size() > maxScriptBytes) {
        refuse(script, 0, fmt::format("A script has at most {} KiB.", maxScriptBytes >> 10U));
    }
    std::istringstream lines(script.text);
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (line.size() > maxScriptLineBytes) {
            refuse(script, number, fmt::format("A line has at most {} bytes.", maxScriptLineBytes));
        }
        std::erase_if(line, [](char letter) { return letter == '\t' || letter == '\f'; });
        if (printable(line) != line) {
            refuse(script, number, "This is not plain text. Save the script as UTF-8.");
        }
    }
}

const std::vector<std::string>& wantedFunctions() {
    static const std::vector<std::string> names{"update", "bounce", "steer", "collide"};
    return names;
}

// Many scripts have a helper of that name, which is none of Pong Lab's business.
bool collideIsAHelper(Tokens tokens) {
    const auto name = std::ranges::find(tokens, "collide", &Token::text);
    const auto close = std::ranges::find(name, tokens.end(), ")", &Token::text);
    return script::isUsedAgain(tokens, "collide") ||
           std::ranges::count(name, close, ",", &Token::text) > 2;
}

[[noreturn]] void refuseForNoFunction(const Script& script, Tokens tokens) {
    const std::string_view word = script.language->functionWord;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const auto meant = nearestName(tokens[at].text, wantedFunctions());
        if (tokens[at - 1].text != word || tokens[at].kind != Token::Kind::Name || !meant ||
            (*meant == "collide" &&
             (collideIsAHelper(tokens) || script::isUsedAgain(tokens, tokens[at].text)))) {
            continue;
        }
        refuse(script, tokens[at].line,
               *meant == tokens[at].text
                   ? fmt::format("Pong Lab cannot see this function. Write {} {} at the top level, "
                                 "with no indent and no other word before it.",
                                 word, *meant)
                   : fmt::format("Pong Lab calls no function {}; did you mean {}?", tokens[at].text,
                                 *meant));
    }
    refuse(script, 1,
           "A script needs a function update(ball, paddles, court, dt), bounce(ball, paddle, "
           "normal), steer(paddle, ball, court, dt) or collide(a, b).");
}

Script loadedScript(std::string name, std::string_view text, std::string path, Origin origin,
                    script::Answers saved) {
    static std::atomic<std::uint64_t> compiled = 0;
    const ScriptLanguage* language = languageOfName(name);
    Script script{.name = std::move(name),
                  .text = withPlainLines(text),
                  .path = std::move(path),
                  .origin = std::move(origin),
                  .language = language,
                  .serial = ++compiled};
    if (language == nullptr) {
        refuse(script, 0, fmt::format("A script's name ends in {}.", scriptSuffixes()));
    }
    if (!language->isBuiltIn) {
        script.answers = std::make_shared<script::AnswerTable>(script.text, std::move(saved));
    }
    checkText(script);
    const std::vector<Token> tokens = language->tokenize(script.text);
    script::addWrittenSliders(script, tokens);
    language->load(script);
    script.hasCollide = script.hasCollide && !collideIsAHelper(tokens);
    return script;
}

} // namespace

Ref<Script> compileScript(std::string name, std::string_view text, std::string path, Origin origin,
                          script::Answers saved) {
    Script script =
        loadedScript(std::move(name), text, std::move(path), std::move(origin), std::move(saved));
    if (!script.isMethod() && !script.hasBounce && !script.hasSteer) {
        refuseForNoFunction(script, script.language->tokenize(script.text));
    }
    return std::make_shared<const Script>(std::move(script));
}

void loadAlone(std::string name, std::string_view text, Origin origin) {
    loadedScript(std::move(name), text, {}, std::move(origin), {});
}

std::vector<std::string> functionsWrittenIn(std::string_view text, const ScriptLanguage& language) {
    const std::vector<Token> tokens = language.tokenize(text);
    std::vector<std::string> written = wantedFunctions();
    std::erase_if(written, [&](const std::string& name) {
        return (name == "collide" && collideIsAHelper(tokens)) ||
               std::ranges::adjacent_find(tokens, [&](const Token& word, const Token& next) {
                   return word.text == language.functionWord && next.text == name &&
                          script::marginOfLine(text, word.line) == 0;
               }) == tokens.end();
    });
    return written;
}

} // namespace ponglab
