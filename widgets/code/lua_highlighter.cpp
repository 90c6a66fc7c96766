#include "widgets/code/lua_highlighter.h"

#include "core/script/lexer.h"
#include "core/script/vocabulary.h"
#include "widgets/look/colors.h"

#include <QRegularExpression>

namespace ponglab {
namespace {

using script::Token;

// A line's state is the long bracket that it leaves open: twice its count of = signs, plus one if
// it is a comment's.
constexpr int nothingOpen = -1;

QString openingOf(int state) {
    return state == nothingOpen
               ? QString()
               : QString(state % 2 == 1 ? "--[" : "[") + QString(state / 2, '=') + "[";
}

int stateAfter(const QString& unclosed, bool isComment) {
    static const QRegularExpression opening(R"(\[(=*)\[(?!.*\]\1\]))");
    const QRegularExpressionMatch match = opening.match(unclosed);
    return match.hasMatch() ? 2 * static_cast<int>(match.capturedLength(1)) + (isComment ? 1 : 0)
                            : nothingOpen;
}

QColor inkOf(const Token& token) {
    switch (token.kind) {
    case Token::Kind::Keyword: return colors::accent;
    case Token::Kind::Number: return colors::normal;
    case Token::Kind::Text: return colors::ai;
    default: break;
    }
    const bool isGivenFunction = std::ranges::any_of(vocabulary(), [&](const Word& word) {
        return word.owner.empty() && word.name == token.text && !word.arguments.empty();
    });
    return isGivenFunction ? colors::geometry : colors::text;
}

} // namespace

void LuaHighlighter::highlightBlock(const QString& text) {
    const QString opening = openingOf(previousBlockState());
    // Latin-1 keeps each character's place. The last word is lost if a long bracket stays open.
    const QByteArray source = (opening + text + "\nx").toLatin1();
    const auto lineEnd = source.size() - 2;
    setFormat(0, static_cast<int>(text.size()), colors::quiet); // what is no token is a comment

    qsizetype tail = 0; // where the comment or the text that the line ends in begins
    bool endsInComment = true;
    bool closed = false;
    for (const Token& token : script::tokenize({source.constData(), source.constEnd()})) {
        const qsizetype start = token.text.data() - source.constData();
        const qsizetype end = start + std::ssize(token.text);
        const qsizetype from = std::max(start, opening.size());
        setFormat(static_cast<int>(from - opening.size()), static_cast<int>(end - from),
                  inkOf(token));
        closed = start > lineEnd;
        endsInComment = end <= lineEnd;
        tail = endsInComment ? end : start;
    }
    setCurrentBlockState(closed ? nothingOpen
                                : stateAfter((opening + text).mid(tail), endsInComment));
}

} // namespace ponglab
