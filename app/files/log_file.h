// Games' logs on disk. Each function throws InputError with the path and the cause.
#pragma once

#include "core/log/table.h"

#include <QStringDecoder>
#include <QStringList>

class QFile;

namespace ponglab {

// A game may call its log anything, so that is any file which is no scenario and no script.
bool isLogFile(const QString& path);

// One that its game may still be writing. "-" is standard input.
class LogFile {
public:
    explicit LogFile(QString path);

    const LogTable& table() const { return table_; }
    LogTable takeTable() && { return std::move(table_); }

    // Reads what has been added, or all of a file that has been written anew.
    enum class Change : std::uint8_t { None, Grown, Replaced };
    Change catchUp();

    qint64 bytesRead() const { return bytesRead_; } // in all

private:
    void readFromStart(QFile& file);
    std::string readOn(QFile& file);

    QString path_;
    LogTable table_;
    QStringDecoder decoder_;
    qint64 size_ = 0;
    QByteArray head_; // by these two a file is known to be the same one, with more at its end
    QByteArray tail_;
    qint64 bytesRead_ = 0;
};

LogTable loadLogTable(const QString& path);

// What the log states, and then each KEY=VALUE.
StatedConventions statementOf(const LogTable& table, const QStringList& assignments);

} // namespace ponglab
