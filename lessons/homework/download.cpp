#include "lessons/homework/download.h"

#include "core/parameters/scripts.h"
#include "core/study/round_robin.h"
#include "lessons/homework/hand_in.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <fmt/ranges.h>

namespace ponglab {
namespace {

constexpr qsizetype maxDownloadFiles = 20'000;
constexpr int longestEntrantName = 22; // in characters, of up to four bytes

// Sites and browsers rename files: hand-in.toml.txt, hand-in (1).TOML, or 83jd_attempt.
bool looksLikeHandIn(const QFileInfo& found) {
    static const QRegularExpression suffix(R"(\.toml\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression keys(R"(\A(?=[\s\S]*^format *=)(?=[\s\S]*^student *=))",
                                         QRegularExpression::MultilineOption);
    QFile file(found.filePath());
    return found.fileName().contains(suffix) ||
           (file.open(QIODevice::ReadOnly) && QString(file.read(400)).contains(keys));
}

Ref<Script> entrantNamed(QString name, const std::string& code, const ScriptLanguage& language,
                         const QString& folder, const std::vector<Ref<Script>>& others) {
    static const QRegularExpression odd(R"([\p{C}/\\]+)");
    name = name.replace(odd, " ").simplified().left(longestEntrantName);
    std::string free = language.fileName(name.toStdString());
    for (int number = 2; std::ranges::count(others, free, &Script::name) > 0; ++number) {
        free = language.fileName(fmt::format("{}-{}", name.toStdString(), number));
    }
    Ref<Script> script = compileOrRefuse(free, code, {}, {folder.toStdString(), free});
    if (!script->hasSteer) {
        throw InputError("it has no function steer");
    }
    return script;
}

Ref<Script> entrantIn(const HandIn& handIn, const QString& folder,
                      const std::vector<Ref<Script>>& others) {
    std::string problem = "it has no code";
    for (auto answer = handIn.answers.rbegin(); answer != handIn.answers.rend(); ++answer) {
        try {
            if (answer->code) {
                return entrantNamed(QString::fromStdString(handIn.student), *answer->code,
                                    *answer->language, folder, others);
            }
        } catch (const InputError& error) {
            problem = error.what();
        }
    }
    throw InputError(problem);
}

} // namespace

Download listDownload(const QString& path) {
    const QFileInfo given(path);
    if (given.isFile()) {
        if (given.suffix().toLower() == "zip") {
            throw InputError(path.toStdString() + ": unpack it first, and name the folder");
        }
        return {given.path(), {given.fileName()}};
    }
    if (!given.isDir()) {
        throw InputError(path.toStdString() + ": there is no such file or folder");
    }
    QStringList names;
    const QDir folder(given.absoluteFilePath());
    // Neither hidden files nor links, which could lead to the instructor's own solutions.
    for (QDirIterator entry(folder.path(), QDir::Files | QDir::NoSymLinks,
                            QDirIterator::Subdirectories);
         entry.hasNext();) {
        names << folder.relativeFilePath(entry.next());
        if (names.size() > maxDownloadFiles) {
            throw InputError(fmt::format("{}: it holds more than {} files", path.toStdString(),
                                         maxDownloadFiles));
        }
    }
    names.sort();
    Download download{path};
    for (const QString& name : names) {
        const QFileInfo found(folder.filePath(name));
        if (!name.split('/').contains("__MACOSX") && !found.fileName().startsWith('.')) {
            (isScriptName(found.fileName().toStdString()) ? download.scripts
             : looksLikeHandIn(found)                     ? download.handIns
                                                          : download.others)
                << name;
        }
    }
    return download;
}

Entrants loadEntrants(const QString& folder) {
    const Download download = listDownload(folder);
    Entrants entrants;
    for (const QString& name : download.scripts + download.handIns) {
        try {
            const std::string text = readWholeFile(QDir(download.folder).filePath(name));
            entrants.scripts.push_back(
                download.scripts.contains(name)
                    ? entrantNamed(name.section('.', 0, -2), text,
                                   *languageOfName(name.toStdString()), folder, entrants.scripts)
                    : entrantIn(readHandIn(text, "the file"), folder, entrants.scripts));
        } catch (const InputError& error) {
            entrants.problems.push_back(
                fmt::format("{} is left out: {}", name.toStdString(), error.what()));
        }
    }
    if (entrants.scripts.size() < 2 || entrants.scripts.size() > maxEntrants) {
        throw InputError(fmt::format("{}: a tournament takes 2 to {} scripts or hand-ins with a "
                                     "function steer, and this has {}. {}",
                                     folder.toStdString(), maxEntrants, entrants.scripts.size(),
                                     fmt::join(entrants.problems, "\n")));
    }
    return entrants;
}

} // namespace ponglab
