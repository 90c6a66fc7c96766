// Asking for a file or a folder.
//
// Features deal in paths everywhere. In a browser a path is in memory: an upload is copied there,
// and whatever is written there is downloaded.
#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace ponglab {

struct FileQuestion {
    QString title;
    QString folder; // where to begin
    QString
        filter; // for a file to read, as QFileDialog has it: "Scenarios (*.toml);;All files (*)"
};

// The path is empty if the user gave up. It may come after the call has returned (waiting.h).
using UsePath = std::function<void(const QString& path)>;

void chooseFile(QWidget* parent, const FileQuestion& question, const UsePath& use);
void chooseFolder(QWidget* parent, const FileQuestion& question, const UsePath& use);
void chooseFolderToFill(QWidget* parent, const FileQuestion& question, const UsePath& use);
// The suggestion has no suffix.
void chooseNewFile(QWidget* parent, const FileQuestion& question, const QString& suggestion,
                   const QStringList& suffixes, const UsePath& use);

// For any text that the user reads. The folders that a browser's copies lie in mean nothing to
// them.
QString withPlainPaths(const QString& text);

} // namespace ponglab
