#include "widgets/look/script_highlighter.h"

#include "widgets/look/colors.h"
#include "widgets/look/theme.h"

#include <QRegularExpression>

namespace ponglab {
namespace {

using script::Token;

constexpr int nothingOpen = -1;

QColor inkOf(const Token& token, const ScriptLanguage& language) {
    switch (token.kind) {
    case Token::Kind::Keyword: return colors::accent;
    case Token::Kind::Number: return colors::normal;
    case Token::Kind::Text: return colors::ai;
    default: break;
    }
    const bool isGivenFunction = std::ranges::any_of(language.vocabulary, [&](const Word& word) {
        return word.owner.empty() && word.name == token.text && !word.arguments.empty();
    });
    return isGivenFunction ? colors::geometry : colors::text;
}

} // namespace

void ScriptHighlighter::setLanguage(const ScriptLanguage& language) {
    if (std::exchange(language_, &language) != &language) {
        rehighlight();
    }
}

int ScriptHighlighter::stateAfter(const QString& unclosed) {
    const QString opening =
        QRegularExpression(qs(language_->longOpening)).match(unclosed).captured();
    if (!opening.isEmpty() && !openings_.contains(opening)) {
        openings_ << opening;
    }
    return static_cast<int>(openings_.indexOf(opening));
}

void ScriptHighlighter::highlightBlock(const QString& text) {
    const QString opening = openings_.value(previousBlockState());
    // Latin-1 keeps each character's place. The last word is lost if a long text stays open.
    const QByteArray source = (opening + text + "\nx").toLatin1();
    const auto lineEnd = source.size() - 2;
    setFormat(0, static_cast<int>(text.size()), colors::quiet); // what is no token is a comment

    qsizetype tail = 0; // where the comment or the text that the line ends in begins
    bool closed = false;
    for (const Token& token : language_->tokenize({source.constData(), source.constEnd()})) {
        const qsizetype start = token.text.data() - source.constData();
        const qsizetype end = start + std::ssize(token.text);
        const qsizetype from = std::max(start, opening.size());
        setFormat(static_cast<int>(from - opening.size()), static_cast<int>(end - from),
                  inkOf(token, *language_));
        closed = start > lineEnd;
        tail = end <= lineEnd ? end : start;
    }
    setCurrentBlockState(closed ? nothingOpen : stateAfter((opening + text).mid(tail)));
}

} // namespace ponglab
