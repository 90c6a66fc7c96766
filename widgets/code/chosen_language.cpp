#include "widgets/code/chosen_language.h"

#include "widgets/look/theme.h"
#include "widgets/platform/abilities.h"

#include <QSettings>

namespace ponglab {
namespace {

const ScriptLanguage& usualLanguage() {
    return abilities().runsPython ? *scriptLanguages().front() : originalLanguage();
}

} // namespace

const ScriptLanguage& chosenLanguage() {
    for (const ScriptLanguage* language : scriptLanguages()) {
        if (qs(language->label) == chosenLanguageLabel()) {
            return *language;
        }
    }
    return usualLanguage();
}

QString chosenLanguageLabel() {
    return QSettings().value("lessons/language", qs(usualLanguage().label)).toString();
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
