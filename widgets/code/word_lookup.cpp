#include "widgets/code/word_lookup.h"

#include "widgets/look/theme.h"

#include <QRegularExpression>

namespace ponglab {
namespace {

using script::Token;

// A paddle usually goes by a name of the script's own: `for p in paddles`. So do an obstacle, and
// the balls of `collide`.
QString ownerNamed(const QString& name, const QString& script) {
    const auto matches = [&](const char* pattern) {
        return script.contains(QRegularExpression(QString(pattern).arg(name)));
    };
    if (matches(R"(\b%1\s*(in\s+(\w+\s*\(\s*)?paddles\b|:\s*Paddle\b|=\s*paddles\s*\[))")) {
        return "paddle";
    }
    if (matches(
            R"(\b%1\s*(in\s+(\w+\s*\(\s*)?[\w.]*obstacles\b|:\s*Obstacle\b|=\s*[\w.]*obstacles\s*\[))")) {
        return "obstacle";
    }
    return matches(
               R"(\b(def|function)\s+collide\s*\(\s*([^,()]+,\s*)?%1\b(\s*:\s*Ball)?\s*[,)])") &&
                   name != "paddle" && name != "court"
               ? "ball"
               : name;
}

// `tokens` end just before the dot. "?" owns nothing.
QString ownerBefore(std::span<const Token> tokens, const QString& script) {
    if (tokens.size() >= 4 && tokens.back().text == "]" &&
        tokens.last(4)[0].isOneOf("paddles obstacles")) {
        return qs(tokens.last(4)[0].text).chopped(1);
    }
    if (tokens.size() >= 3 && tokens.back().text == "gravity" &&
        tokens.last(3)[0].text == "court") {
        return "gravity";
    }
    const bool isPlainName = !tokens.empty() && tokens.back().kind == Token::Kind::Name &&
                             (tokens.size() < 2 || tokens.last(2)[0].text != ".");
    return isPlainName ? ownerNamed(qs(tokens.back().text), script) : "?";
}

} // namespace

Completions completionsAt(const ScriptLanguage& language, const QString& script, int position) {
    // With one more letter, the last token is the word that is being typed, even if it is empty.
    const std::string source = script.left(position).toStdString() + "_";
    const std::vector<Token> all = language.tokenize(source);
    if (all.empty() || all.back().kind != Token::Kind::Name ||
        all.back().text.data() + all.back().text.size() != source.data() + source.size()) {
        return {};
    }
    const std::span before = std::span(all).first(all.size() - 1);
    Completions found{qs(all.back().text).chopped(1), !before.empty() && before.back().text == "."};
    const QString owner = found.isField ? ownerBefore(before.first(before.size() - 1), script) : "";
    for (const Word& word : language.vocabulary) {
        if (qs(word.owner) == owner && qs(word.name).startsWith(found.typed)) {
            found.words.push_back(&word);
        }
    }
    return found;
}

const Word* wordAt(const ScriptLanguage& language, const QString& script, int position) {
    while (position < script.size() &&
           (script[position].isLetterOrNumber() || script[position] == '_')) {
        ++position;
    }
    const Completions found = completionsAt(language, script, position);
    const auto whole = std::ranges::find(found.words, found.typed,
                                         [](const Word* word) { return qs(word->name); });
    return whole == found.words.end() ? nullptr : *whole;
}

QString spellingOf(const Word& word) {
    return (word.owner.empty() ? QString() : qs(word.owner) + ".") + qs(word.name) +
           qs(word.arguments);
}

} // namespace ponglab
