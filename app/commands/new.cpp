// ponglab new
#include "app/commands/arguments.h"
#include "core/parameters/input_error.h"

#include <QDir>
#include <QRegularExpression>

#include <fmt/format.h>

namespace ponglab {
namespace {

struct Starter {
    const char* language; // and its folder in resources/starters
    const char* fileToEdit;
    const char* build;
    const char* command;
};

constexpr std::array starters{
    Starter{"python", "pong.py", "", "python3 pong.py"},
    Starter{"javascript", "pong.js", "", "node pong.js"},
    Starter{"java", "Pong.java", "", "java Pong.java"},
    Starter{"cpp", "pong.cpp", "  g++ -std=c++17 -o pong pong.cpp\n", "./pong"},
    Starter{"lua", "pong.lua", "", "lua adapter.lua"},
};

const Starter& starterFor(const QString& language) {
    std::vector<std::string> languages;
    std::ranges::transform(starters, std::back_inserter(languages), &Starter::language);
    return starters[findName("language", language.toStdString(), languages)];
}

[[noreturn]] void fail(const QString& path, const QString& problem) {
    throw InputError((path + ": " + problem).toStdString());
}

void copyFolder(const QDir& source, const QDir& target) {
    const QStringList names = source.entryList(QDir::Files);
    for (const QString& name : names) {
        if (const QFileInfo there(target.filePath(name)); there.exists() || there.isSymLink()) {
            fail(there.filePath(),
                 "it is already there, so nothing was written; name another folder");
        }
    }
    if (!QDir().mkpath(target.path())) {
        fail(target.path(), "the folder cannot be made");
    }
    for (const QString& name : names) {
        QFile original(source.filePath(name));
        QFile copy(target.filePath(name));
        if (!original.open(QIODevice::ReadOnly) || !copy.open(QIODevice::NewOnly) ||
            copy.write(original.readAll()) < 0 || !copy.flush()) {
            fail(copy.fileName(), "cannot be saved: " + copy.errorString());
        }
    }
}

QString quotedForShell(QString word) {
    const bool plain = !word.contains(QRegularExpression(R"([^\w./-])"));
    return plain ? word : "'" + word.replace("'", R"('\'')") + "'";
}

} // namespace

int writeStarter(const Invocation& invocation) {
    QStringList words = invocation.arguments;
    const Starter& starter = starterFor(words.value(1));
    words.removeAt(1);
    const QString folder = Arguments(words, {}).word();
    if (folder.isEmpty()) {
        throw InputError("the folder is missing, as in: ponglab new python my-pong");
    }
    copyFolder(QString(":/starters/") + starter.language, folder);
    fmt::print("Wrote {}. Fill in its update function, and then:\n\n  cd {}\n{}"
               "  ponglab check -- {}\n  ponglab -- {}\n",
               QDir(folder).filePath(starter.fileToEdit).toStdString(),
               quotedForShell(folder).toStdString(), starter.build, starter.command,
               starter.command);
    return exitDone;
}

} // namespace ponglab
