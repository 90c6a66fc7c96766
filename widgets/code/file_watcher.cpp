#include "widgets/code/file_watcher.h"

#include <QFileInfo>

namespace ponglab {

FileWatcher::FileWatcher() {
    settling_.setSingleShot(true);
    settling_.setInterval(120); // an editor may empty the file first, and then write it
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!settling_.isActive()) { // a busy folder must not put it off for ever
            settling_.start();
        }
    });
    connect(&settling_, &QTimer::timeout, this, [this] {
        renewWatches();
        emit touched();
    });
}

void FileWatcher::watch(const QStringList& paths) {
    if (std::exchange(paths_, paths) != paths) {
        renewWatches();
    }
}

// Many editors save by renaming a new file over the old, which ends the watch on the file. The
// watch on its folder sees that.
void FileWatcher::renewWatches() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    for (const QString& path : paths_) {
        watcher_.addPaths({path, QFileInfo(path).path()});
    }
}

} // namespace ponglab
