// Writing files, and telling the user when that fails.
#pragma once

#include <QStringList>

#include <functional>
#include <optional>

class QWidget;

namespace ponglab {

// All or nothing: if it fails, the file that was there is untouched. Throws InputError.
void saveFile(const QString& path, const QByteArray& bytes);

// The name's suffix in lower case. Throws InputError unless it is one of those allowed.
QString suffixAmong(const QString& path, const QStringList& allowed);

// The bytes for a suffix, or nothing if the user gave up. It may throw InputError.
using Encoder = std::function<std::optional<QByteArray>(const QString& suffix)>;

// Asks for a name, with a filter for each suffix, and reports any failure. True if it saved.
bool askAndSave(QWidget* parent, const QString& suggestion, const QStringList& suffixes,
                const Encoder& encode);

// A message box whose text is never taken for markup.
void showMessage(QWidget* parent, const QString& headline, const QString& details);

} // namespace ponglab
