// Tells when another program may have saved one of some files.
#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace ponglab {

class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    void watch(const QStringList& paths);

signals:
    void touched();

private:
    void renewWatches();

    QStringList paths_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace ponglab
