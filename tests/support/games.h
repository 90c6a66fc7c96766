// Copies of the games in tests/games, with a bug put in.
#pragma once

#include "tests/support/write_file.h"

#include <QDirIterator>

namespace ponglab::test {

// Each file's bytes, by its path within the folder.
inline QMap<QString, QByteArray> contentsOf(const QString& folder) {
    QMap<QString, QByteArray> contents;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        contents[QDir(folder).relativeFilePath(file.fileName())] =
            file.open(QIODevice::ReadOnly) ? file.readAll() : "";
    }
    return contents;
}

// Returns the path of the copy of `game`, or nothing if no file has the text to replace.
inline QString copyOfGame(const QString& game, const QString& folder, const QByteArray& sound = {},
                          const QByteArray& faulty = {}) {
    const QString own = QFileInfo(game).path();
    const QMap<QString, QByteArray> contents = contentsOf(SOURCE_DIR "/tests/games/" + own);
    bool isReplaced = sound.isEmpty();
    for (const QString& name : own == "." ? QStringList{game} : contents.keys()) {
        QByteArray text = contents[name];
        isReplaced = isReplaced || text.contains(sound);
        writeFile(folder + "/" + name, sound.isEmpty() ? text : text.replace(sound, faulty));
    }
    return isReplaced ? folder + "/" + QFileInfo(game).fileName() : QString();
}

// "plain.py:30", for the first line of a folder that has a text.
inline QString placeOf(const QByteArray& text, const QString& folder) {
    const QMap<QString, QByteArray> contents = contentsOf(folder);
    for (const QString& name : contents.keys()) {
        if (const qsizetype at = contents[name].indexOf(text); at >= 0) {
            return QString("%1:%2").arg(name).arg(contents[name].first(at).count('\n') + 1);
        }
    }
    return "nowhere";
}

} // namespace ponglab::test
