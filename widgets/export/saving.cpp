#include "widgets/export/saving.h"

#include "core/parameters/input_error.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSaveFile>
#include <QSettings>

namespace ponglab {

void saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit()) {
        throw InputError(
            QObject::tr("%1: cannot be saved: %2").arg(path, file.errorString()).toStdString());
    }
}

QString suffixAmong(const QString& path, const QStringList& allowed) {
    QString suffix = QFileInfo(path).suffix().toLower();
    if (!allowed.contains(suffix)) {
        throw InputError(QObject::tr("%1: the name must end in .%2")
                             .arg(path, allowed.join(QObject::tr(" or .")))
                             .toStdString());
    }
    return suffix;
}

bool askAndSave(QWidget* parent, const QString& suggestion, const QStringList& suffixes,
                const Encoder& encode) {
    QStringList filters;
    for (const QString& suffix : suffixes) {
        filters << QString("%1 (*.%2)").arg(suffix.toUpper(), suffix);
    }
    QFileDialog dialog(parent, QObject::tr("Export"),
                       QSettings().value("files/exports").toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.first());
    dialog.selectFile(suggestion + "." + suffixes.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("files/exports", QFileInfo(path).path());
    try {
        const std::optional<QByteArray> bytes = encode(suffixAmong(path, suffixes));
        if (bytes) {
            saveFile(path, *bytes);
        }
        return bytes.has_value();
    } catch (const InputError& error) {
        showMessage(parent, QObject::tr("Nothing was saved."), QString::fromUtf8(error.what()));
        return false;
    }
}

void showMessage(QWidget* parent, const QString& headline, const QString& details) {
    QMessageBox box(QMessageBox::NoIcon, QObject::tr("Pong Lab"), headline + "\n\n" + details,
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace ponglab
