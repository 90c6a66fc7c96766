#include "app/window/language.h"

#include "core/explain/words.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace ponglab {
namespace {

// Core's words belong to no class, so the catalog is one flat list.
class FlatTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* english, const char* /*disambiguation*/,
                      int count) const override {
        return QTranslator::translate("", english, nullptr, count);
    }
};

} // namespace

void useLanguageOfLocale() {
    auto* own = new FlatTranslator(qApp);
    const auto loads = [own](const QString& folder) {
        return own->load(QLocale(), "ponglab", "_", folder);
    };
    if (std::ranges::none_of(QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                                       "ponglab/translations",
                                                       QStandardPaths::LocateDirectory),
                             loads)) {
        return;
    }
    QCoreApplication::installTranslator(own);
    auto* dialogs = new QTranslator(qApp);
    if (dialogs->load(QLocale(), "qtbase", "_",
                      QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(dialogs);
    }
    translator = [](std::string_view english) {
        return QCoreApplication::translate("", std::string(english).c_str()).toStdString();
    };
}

} // namespace ponglab
