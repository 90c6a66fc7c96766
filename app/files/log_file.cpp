#include "app/files/log_file.h"

#include "core/log/conventions.h"
#include "core/parameters/input_error.h"
#include "core/script/script.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr qint64 landmarkBytes = 1024;

void openToRead(QFile& file, const QString& path) {
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw InputError(fmt::format("{}: cannot be read: {}", path.toStdString(),
                                     file.errorString().toStdString()));
    }
}

} // namespace

bool isLogFile(const QString& path) {
    static const QRegularExpression scenario(R"(^\W*format\s*=\s*\d)",
                                             QRegularExpression::MultilineOption);
    const QFileInfo info(path);
    QFile file(path);
    return info.isFile() && info.suffix().toLower() != "toml" &&
           !isScriptName(path.toStdString()) && file.open(QIODevice::ReadOnly) &&
           !QTextStream(&file).read(65'536).contains(scenario);
}

LogFile::LogFile(QString path) : path_(std::move(path)) {
    QFile file(path_ == "-" ? QString() : path_);
    openToRead(file, path_);
    readFromStart(file);
}

LogFile::Change LogFile::catchUp() {
    if (QFileInfo(path_).size() == size_) {
        return Change::None;
    }
    QFile file(path_);
    openToRead(file, path_);
    if (!head_.isEmpty() && file.read(head_.size()) == head_ && file.seek(size_ - tail_.size()) &&
        file.read(tail_.size()) == tail_) {
        extendTable(table_, readOn(file));
        return Change::Grown;
    }
    file.seek(0);
    readFromStart(file);
    return Change::Replaced;
}

void LogFile::readFromStart(QFile& file) {
    const QByteArray head = file.peek(landmarkBytes);
    decoder_ =
        QStringDecoder(QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8));
    size_ = 0;
    head_ = tail_ = {};
    table_ = readTable(path_ == "-" ? "standard input" : QFileInfo(path_).fileName().toStdString(),
                       readOn(file));
    head_ = head; // only once it has rows to go on from
}

std::string LogFile::readOn(QFile& file) {
    constexpr qint64 chunk = 1 << 20;
    std::string text;
    // One letter past the limit is enough for the reader to refuse the file.
    for (QByteArray bytes; text.size() <= maxLogBytes && !(bytes = file.read(chunk)).isEmpty();) {
        size_ += bytes.size();
        bytesRead_ += bytes.size();
        tail_ = (tail_ + bytes.right(landmarkBytes)).right(landmarkBytes);
        text += QString(decoder_(bytes)).toStdString();
    }
    return text;
}

LogTable loadLogTable(const QString& path) {
    return LogFile(path).takeTable();
}

StatedConventions statementOf(const LogTable& table, const QStringList& assignments) {
    StatedConventions statement = table.statement;
    for (const QString& assignment : assignments) {
        blaming("--set " + assignment.left(80).toStdString(),
                [&] { stateAssignment(statement, assignment.toStdString()); });
    }
    return statement;
}

} // namespace ponglab
