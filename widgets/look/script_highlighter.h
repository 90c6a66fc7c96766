// Colors a script by the tokens that its language itself sees.
#pragma once

#include "core/script/language.h"

#include <QSyntaxHighlighter>

namespace ponglab {

class ScriptHighlighter : public QSyntaxHighlighter {
public:
    ScriptHighlighter() : QSyntaxHighlighter(static_cast<QObject*>(nullptr)) {}

    const ScriptLanguage& language() const { return *language_; }
    void setLanguage(const ScriptLanguage& language);

protected:
    void highlightBlock(const QString& text) override;

private:
    int stateAfter(const QString& unclosed);

    const ScriptLanguage* language_ = scriptLanguages().front();
    QStringList
        openings_; // of long texts and comments. A line's state is the one that it leaves open
};

} // namespace ponglab
