#include "app/files/disk.h"

#include "core/files/presets.h"
#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"
#include "widgets/export/saving.h"
#include "widgets/overlays/catalog.h"

#include <QFileInfo>

namespace ponglab {

Scenario loadFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(
            QObject::tr("%1: cannot be read: %2").arg(path, file.errorString()).toStdString());
    }
    // One byte past the limit is enough for the reader to refuse the file.
    const QByteArray bytes = file.read(static_cast<qint64>(maxFileBytes) + 1);
    return readScenario({bytes.constData(), static_cast<std::size_t>(bytes.size())},
                        path.toStdString(), overlayIds());
}

bool namesPreset(const QString& source) {
    const bool isId = std::ranges::any_of(presetIds(), [&](const std::string& id) {
        return source.compare(qs(id), Qt::CaseInsensitive) == 0;
    });
    return isId || !(QFileInfo::exists(source) || source.contains('.') || source.contains('/'));
}

Scenario loadSource(const QString& source) {
    if (!namesPreset(source)) {
        return loadFile(source);
    }
    return blaming(source.toStdString() + " is no file, and no preset",
                   [&] { return loadPreset(source.toStdString()); });
}

void saveScenario(const QString& path, const Scenario& scenario) {
    saveFile(path, QByteArray::fromStdString(
                       blaming(path.toStdString(), [&] { return writeScenario(scenario); })));
}

} // namespace ponglab
