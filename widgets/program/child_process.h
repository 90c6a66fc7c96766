// The only place where Pong Lab starts a process.
#pragma once

#include "core/program/conversation.h"

#include <QStringList>

#include <atomic>

namespace ponglab {

struct Command {
    QStringList words;       // the program, and then its arguments. No shell reads them
    QString folder;          // where it runs; empty for Pong Lab's own
    QStringList environment; // NAME=VALUE, beside Pong Lab's own
    QStringList litter;      // scratch folders, which go too if Pong Lab is killed; not on Windows
    bool inheritsEnvironment = true;
    std::size_t mostBytes = 0; // of memory, on Windows; 0 for no limit
};

// What this computer calls Python.
QString pythonCommand();

// The one that comes in the download, or nothing.
QString bundledPython();

// For a text that shows a command to type. A package's name, such as python3-tk, stays.
inline QString withLocalPython(QString text) {
    return text.replace("python3 ", pythonCommand() + " ");
}

// Split at spaces. Double quotes hold a word together, and three in a row are one.
QStringList wordsOf(const QString& typed);

// The process, and all that it starts, end with the pipe or with Pong Lab, however that ends. Use
// and destroy the pipe on the thread that made it. Once `abandoned` is set, it waits for nothing.
// Throws InputError, with what to do, if the command cannot be started.
std::unique_ptr<Pipe> startChild(const Command& command, const std::atomic<bool>& abandoned);

} // namespace ponglab
