// Writing files, and telling the user when that fails.
#pragma once

#include <QStringList>

#include <functional>
#include <optional>

class QWidget;

namespace ponglab {

// All or nothing: if it fails, the file that was there is untouched. Throws InputError.
void saveFile(const QString& path, const QByteArray& bytes);

// For before long work. Throws InputError if the path's folder is missing or closed to the user.
void checkCanSave(const QString& path);

// The name's suffix in lower case. Throws InputError unless it is one of those allowed.
QString suffixAmong(const QString& path, const QStringList& allowed);

// The bytes for a suffix, or nothing if the user gave up. It may throw InputError.
using Encoder = std::function<std::optional<QByteArray>(const QString& suffix)>;

// With a filter for each suffix. Empty if the user gave up.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QStringList& suffixes);

// Asks for a name, and reports any failure. True if it saved.
bool askAndSave(QWidget* parent, const QString& suggestion, const QStringList& suffixes,
                const Encoder& encode, const QString& title = {});

// These return at once, and call back if the user chooses one.
void askForFolder(QWidget* parent, const QString& title,
                  const std::function<void(const QString&)>& use);
void askForFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& use);
// Adds the source's files to the target, or none if any is there already. Throws InputError.
void copyFolder(const QString& source, const QString& target);
// QMessageBox::Save, Discard or Cancel.
int askToSave(QWidget* parent, const QString& question);

// A message box whose text is never taken for markup.
void showMessage(QWidget* parent, const QString& headline, const QString& details);

} // namespace ponglab
