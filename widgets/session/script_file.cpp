#include "widgets/session/script_file.h"

#include "core/parameters/input_error.h"
#include "core/parameters/scripts.h"

#include <QFileInfo>
#include <QTextStream>

namespace ponglab {

QString readScriptText(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        const QString why = file.exists() && file.error() == QFile::NoError
                                ? QObject::tr("it is no plain file")
                            : file.exists() ? file.errorString()
                                            : QObject::tr("there is no such file");
        throw InputError(QObject::tr("%1: cannot be read: %2").arg(path, why).toStdString());
    }
    // More than the limit is enough for the compiler to refuse the script.
    return QTextStream(&file).read(2 * static_cast<qint64>(maxScriptBytes));
}

Ref<Script> loadScriptFile(const QString& path, const Origin& origin) {
    const QFileInfo file(path);
    return compileOrRefuse(file.fileName().toStdString(), readScriptText(path).toStdString(),
                           file.absoluteFilePath().toStdString(), origin);
}

} // namespace ponglab
