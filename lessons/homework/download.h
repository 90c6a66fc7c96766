// A folder of students' files, as a course site's download unpacks.
#pragma once

#include "core/script/script.h"

#include <QStringList>

namespace ponglab {

struct Download {
    QString folder;
    QStringList handIns; // all by their way from the folder
    QStringList scripts;
    QStringList others;
};

// A single file will do too. Throws InputError if there is no such thing.
Download listDownload(const QString& path);

struct Entrants {
    std::vector<Ref<Script>> scripts;
    std::vector<std::string> problems;
};

// Each script that has `steer`, and the last such code of each hand-in, under a name of its own.
// Throws InputError if there are fewer than two.
Entrants loadEntrants(const QString& folder);

} // namespace ponglab
