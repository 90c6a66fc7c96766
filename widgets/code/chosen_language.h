// The language in which new code is begun: one switch, for the Lab and the lessons.
#pragma once

#include "core/script/language.h"

#include <QString>

namespace ponglab {

const ScriptLanguage& chosenLanguage();
// By its label. A listing may be in a language that no script is in.
QString chosenLanguageLabel();
void chooseLanguage(const QString& label);

// "*.py *.lua"
QString scriptPatterns();

} // namespace ponglab
