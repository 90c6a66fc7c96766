// Which of the vocabulary's words is meant at a place in a script.
#pragma once

#include "core/script/language.h"

#include <QString>

#include <vector>

namespace ponglab {

struct Completions {
    QString typed;        // the part of the word that is there already
    bool isField = false; // it follows a dot, so no other word would do
    std::vector<const Word*> words;
};

// Inside a comment or a text, these find nothing.
Completions completionsAt(const ScriptLanguage& language, const QString& script, int position);
const Word* wordAt(const ScriptLanguage& language, const QString& script, int position);

// "math.abs(x)"
QString spellingOf(const Word& word);

} // namespace ponglab
