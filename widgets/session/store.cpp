#include "widgets/session/store.h"

#include <QStandardPaths>

namespace ponglab {

Store Store::forSettings() {
    return Store(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/play");
}

Store Store::forScores() {
    return Store(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/scores");
}

Store Store::forProgress() {
    return Store(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/progress");
}

std::optional<int> Store::read(const QString& key, int least, int most) const {
    for (const QString& path : paths_) {
        bool isNumber = false;
        const int value = QSettings(path, QSettings::IniFormat).value(key).toInt(&isNumber);
        if (isNumber && least <= value && value <= most) {
            return value;
        }
    }
    return std::nullopt;
}

template <typename Change>
bool Store::change(Change apply) const {
    bool written = true;
    for (const QString& path : paths_) {
        QSettings file(path, QSettings::IniFormat);
        apply(file);
        file.sync();
        written = written && file.isWritable() && file.status() != QSettings::AccessError;
    }
    return written;
}

bool Store::write(const QString& key, int value) const {
    return change([&](QSettings& file) { file.setValue(key, value); });
}

bool Store::write(const std::map<QString, int>& values) const {
    return change([&](QSettings& file) {
        for (const auto& [key, value] : values) {
            file.setValue(key, value);
        }
    });
}

bool Store::clear() const {
    return change([](QSettings& file) { file.clear(); });
}

} // namespace ponglab
