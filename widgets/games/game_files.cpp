#include "widgets/games/game_files.h"

#include "core/parameters/input_error.h"
#include "core/script/language.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextStream>

namespace ponglab {
namespace {

// A game may lie in a folder of downloads, which must not all be copied.
constexpr qsizetype mostGameFiles = 2000;
constexpr qint64 mostGameBytes = 200'000'000;
constexpr qint64 largestGameFile = 20'000'000;
constexpr qint64 largestSource = 1'000'000;

QByteArray bytesOfGameFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(
            QObject::tr("%1 cannot be read: %2").arg(path, file.errorString()).toStdString());
    }
    return file.read(largestSource + 1);
}

QFileInfo entryOf(const QString& path) {
    return QFileInfo(QFileInfo(path).isDir() ? QDir(path).filePath("main.lua") : path);
}

std::optional<Language> languageOfFile(const QFileInfo& file) {
    const QString suffix = file.suffix().toLower();
    return suffix == "py" || suffix == "pyw" ? std::optional{Language::Python}
           : QStringList{"html", "htm", "js", "mjs"}.contains(suffix)
               ? std::optional{Language::JavaScript}
           : suffix == "lua" ? std::optional{Language::Lua}
                             : std::nullopt;
}

// The nearest to the game come first, in case there are too many.
QStringList filesUnder(const QDir& root, const QFileInfo& entry) {
    QStringList files{root.relativeFilePath(entry.absoluteFilePath())};
    QStringList folders{entry.absolutePath(), root.absolutePath()};
    folders.removeDuplicates();
    qint64 bytes = 0;
    for (qsizetype index = 0; index < std::min(folders.size(), mostGameFiles); ++index) {
        for (const QFileInfo& each :
             QDir(folders[index])
                 .entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot | QDir::Readable,
                                QDir::Size | QDir::Reversed)) {
            const bool isTool =
                QStringList{"node_modules", "__pycache__"}.contains(each.fileName()) ||
                QFileInfo::exists(each.filePath() + "/pyvenv.cfg");
            if (each.isDir() && !each.isSymLink() && !isTool &&
                !folders.contains(each.filePath())) {
                folders << each.filePath();
            } else if (each.isFile() && each != entry && each.size() <= largestGameFile &&
                       bytes < mostGameBytes && files.size() < mostGameFiles) {
                files << root.relativeFilePath(each.filePath());
                bytes += each.size();
            }
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

// A game in a folder such as src may reach for its pictures above it, or be meant to be run from
// there.
std::pair<QDir, bool> rootOf(const QFileInfo& entry, Language language) {
    const QDir own = entry.absoluteDir();
    const QDir above(QFileInfo(own.absolutePath()).path());
    static const QRegularExpression quotedPath(R"(["']([\w./ -]+)["'])");
    static const QRegularExpression reachesUp(
        R"(["']\.\.[/\\"']|parent\.parent|parents\[1\]|dirname\(os\.path\.dirname)");
    bool isUsed = false;
    for (const QString& name : filesUnder(own, entry)) {
        const QFileInfo file(own, name);
        const bool isRelated = language != Language::Lua && languageOfFile(file) == language &&
                               file.isReadable() && (language == Language::Python || file == entry);
        const QString text =
            isRelated ? QString::fromUtf8(bytesOfGameFile(file.filePath())) : QString();
        isUsed = isUsed || (!name.contains('/') && text.contains(reachesUp));
        for (const QRegularExpressionMatch& found : quotedPath.globalMatch(text)) {
            const QString path = found.captured(1);
            if (language == Language::Python && path.contains('/') && !path.startsWith('/') &&
                !own.exists(path) && above.exists(path)) {
                return {above, true};
            }
        }
        if (text.contains("from " + own.dirName() + ".") && !own.exists(own.dirName())) {
            return {above, true};
        }
    }
    return {isUsed ? above : own, false};
}

} // namespace

QString howToApply(const GameFolder& folder, const QString& patch) {
    return QObject::tr("The patch is saved. To apply it: patch -p1 -d \"%1\" -i \"%2\"")
        .arg(QDir::toNativeSeparators(folder.root),
             QDir::toNativeSeparators(QFileInfo(patch).absoluteFilePath()));
}

bool isGame(const QString& path) {
    const QFileInfo entry = entryOf(path);
    QFile file(entry.filePath());
    if (const ScriptLanguage* language = languageOfName(entry.fileName().toStdString());
        language != nullptr && language->isWholeGame != nullptr && entry.isFile() &&
        file.open(QIODevice::ReadOnly)) {
        return language->isWholeGame(QTextStream(&file).read(largestSource).toStdString(),
                                     [&](std::string_view name) {
                                         return entry.dir().exists(QString::fromUtf8(name)) &&
                                                QString::fromUtf8(name) != entry.fileName();
                                     });
    }
    // A script for the Lab may be called main.lua too.
    return entry.fileName() == "main.lua"
               ? file.open(QIODevice::ReadOnly) && file.read(largestSource).contains("love.")
               : QStringList{"py", "pyw", "html", "htm"}.contains(entry.suffix().toLower());
}

GameFolder loadGame(const QString& path) {
    const QFileInfo entry(entryOf(path).absoluteFilePath());
    if (!QFileInfo::exists(path)) {
        throw InputError(QObject::tr("%1: there is no such file").arg(path).toStdString());
    }
    if (const QStringList inside = QDir(path).entryList({"*.py", "*.html"}, QDir::Files);
        !entry.isFile() && !inside.isEmpty()) {
        throw InputError(QObject::tr("%1 is a folder. Name the file in it that starts the game: %2")
                             .arg(path, inside.mid(0, 8).join(", "))
                             .toStdString());
    }
    const bool isPython =
        languageOfFile(entry) == Language::Python; // it may only look like a script
    if (!entry.isFile() || !(isPython || isGame(path) || entry.fileName() == "main.lua")) {
        throw InputError(
            QObject::tr("%1 is no game that can be tested. Name the .py file that you start, the "
                        ".html file that you open, or a LÖVE game's main.lua. For another "
                        "language, print a log: see ponglab judge")
                .arg(path)
                .toStdString());
    }
    const Language language = *languageOfFile(entry);
    const auto [root, runsFromRoot] = rootOf(entry, language);
    GameFolder folder{{language, root.relativeFilePath(entry.filePath()).toStdString()},
                      root.absolutePath(),
                      filesUnder(root, entry),
                      runsFromRoot ? "." : root.relativeFilePath(entry.path())};
    for (const QString& file : folder.files) {
        const QFileInfo info(root, file);
        if (languageOfFile(info) == language && (info.size() <= largestSource || info == entry)) {
            folder.game.sources[file.toStdString()] =
                bytesOfGameFile(info.filePath()).toStdString();
        } else if (const QSize size = language == Language::JavaScript
                                          ? QImageReader(info.filePath()).size()
                                          : QSize();
                   size.isValid()) {
            folder.game.pictures[file.toStdString()] = {static_cast<double>(size.width()),
                                                        static_cast<double>(size.height())};
        }
    }
    const std::string& text = folder.game.sources.at(folder.game.entry);
    if (std::ssize(text) > largestSource || text.find('\0') != std::string::npos) {
        throw InputError((std::ssize(text) > largestSource
                              ? QObject::tr("%1 is larger than 1 MB")
                              : QObject::tr("%1 is not UTF-8 text. If it was saved as UTF-16 or "
                                            "\"Unicode\", save it as UTF-8"))
                             .arg(path)
                             .toStdString());
    }
    return folder;
}

} // namespace ponglab
