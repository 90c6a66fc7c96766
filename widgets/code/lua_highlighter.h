// Colors Lua by the tokens that the script engine itself sees.
#pragma once

#include <QSyntaxHighlighter>

namespace ponglab {

class LuaHighlighter : public QSyntaxHighlighter {
public:
    LuaHighlighter() : QSyntaxHighlighter(static_cast<QObject*>(nullptr)) {}

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace ponglab
