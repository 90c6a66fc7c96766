#include "widgets/code/chosen_language.h"

#include "widgets/look/theme.h"

#include <QSettings>

namespace ponglab {

const ScriptLanguage& chosenLanguage() {
    for (const ScriptLanguage* language : scriptLanguages()) {
        if (qs(language->label) == chosenLanguageLabel()) {
            return *language;
        }
    }
    return *scriptLanguages().front();
}

QString chosenLanguageLabel() {
    return QSettings().value("lessons/language", qs(scriptLanguages().front()->label)).toString();
}

void chooseLanguage(const QString& label) {
    QSettings().setValue("lessons/language", label);
}

QString scriptPatterns() {
    QStringList patterns;
    for (const ScriptLanguage* language : scriptLanguages()) {
        patterns << qs(language->fileName("*"));
    }
    return patterns.join(' ');
}

} // namespace ponglab
