#pragma once

#include <QDir>

namespace ponglab::test {

// Returns the path, or nothing if it cannot be written.
inline QString writeFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? path : "";
}

} // namespace ponglab::test
