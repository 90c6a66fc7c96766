#include "app/commands/console.h"

#include "app/commands/commands.h"

#include <QFile>

#include <span>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#endif

namespace ponglab {

#ifdef Q_OS_WIN

namespace {

bool isOpen(FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

} // namespace

// A program with a window gets no console unless it asks. Pipes and files it has already.
QStringList joinConsole(int /*argc*/, char** /*argv*/) {
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (FILE* stream : {stdin, stdout, stderr}) {
        if (isOpen(stream)) {
            _setmode(_fileno(stream), _O_BINARY); // the same bytes as anywhere else
        } else if (attached) {
            std::freopen(stream == stdin ? "CONIN$" : "CONOUT$", stream == stdin ? "r" : "w",
                         stream);
        }
    }
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList words;
    for (const wchar_t* word : std::span(wide, count)) {
        words << QString::fromWCharArray(word);
    }
    LocalFree(wide);
    return words;
}

void tellLastWords(const std::string& line) {
    if (isOpen(stderr)) {
        tell(line);
    } else {
        MessageBoxW(nullptr, QString::fromStdString(line).toStdWString().c_str(), L"Pong Lab",
                    MB_ICONERROR);
    }
}

#else

QStringList joinConsole(int argc, char** argv) {
    QStringList words;
    for (const char* word : std::span(argv, argc)) {
        words << QFile::decodeName(word);
    }
    return words;
}

void tellLastWords(const std::string& line) {
    tell(line);
}

#endif

} // namespace ponglab
