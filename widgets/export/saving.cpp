#include "widgets/export/saving.h"

#include "core/parameters/input_error.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSaveFile>
#include <QSettings>

namespace ponglab {

namespace {

[[noreturn]] void refuseToSave(const QString& path, const QString& cause) {
    throw InputError(QObject::tr("%1: cannot be saved: %2").arg(path, cause).toStdString());
}

// A write that is cut short names no cause. The one after it does.
bool writeAll(QFileDevice& file, QByteArrayView bytes) {
    qint64 written = file.open(QIODevice::WriteOnly) ? 0 : -1;
    while (written >= 0 && written < bytes.size()) {
        bytes = bytes.sliced(written);
        written = file.write(bytes.data(), bytes.size());
    }
    return written >= 0 && file.flush();
}

QFileDialog* openDialog(QWidget* parent, const QString& title,
                        const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value("files/exports").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use,
                     Qt::QueuedConnection); // once it has closed
    return dialog;
}

} // namespace

void saveFile(const QString& path, const QByteArray& bytes) {
    // Renaming a new file over a pipe or a device would destroy it.
    if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir()) {
        if (QFile stream(path); !writeAll(stream, bytes)) {
            refuseToSave(path, stream.errorString());
        }
    } else if (QSaveFile file(path); !writeAll(file, bytes) || !file.commit()) {
        refuseToSave(path, file.errorString());
    }
}

void checkCanSave(const QString& path) {
    const QFileInfo file(path);
    const QFileInfo folder(file.path());
    if (!folder.isDir()) {
        refuseToSave(path, QObject::tr("there is no folder %1").arg(file.path()));
    }
    if (file.isDir()) {
        refuseToSave(path, QObject::tr("it is a folder"));
    }
    if (!(file.exists() ? file : folder).isWritable()) {
        refuseToSave(path, QObject::tr("you may not write there"));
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

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QStringList& suffixes) {
    QStringList filters;
    for (const QString& suffix : suffixes) {
        filters << QString("%1 (*.%2)").arg(suffix.toUpper(), suffix);
    }
    QFileDialog dialog(parent, title, QSettings().value("files/exports").toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.first());
    dialog.selectFile(suggestion + "." + suffixes.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("files/exports", QFileInfo(path).path());
    return path;
}

bool askAndSave(QWidget* parent, const QString& suggestion, const QStringList& suffixes,
                const Encoder& encode, const QString& title) {
    const QString path = askWhereToSave(parent, title.isEmpty() ? QObject::tr("Export") : title,
                                        suggestion, suffixes);
    if (path.isEmpty()) {
        return false;
    }
    try {
        checkCanSave(path);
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

void askForFolder(QWidget* parent, const QString& title,
                  const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = openDialog(parent, title, use);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askForFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = openDialog(parent, title, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(filter);
    dialog->open();
}

void copyFolder(const QString& source, const QString& target) {
    const QStringList names = QDir(source).entryList(QDir::Files);
    for (const QString& name : names) {
        if (const QFileInfo there(QDir(target).filePath(name));
            there.exists() || there.isSymLink()) {
            throw InputError(
                QObject::tr("%1: it is already there, so nothing was written; name another folder")
                    .arg(there.filePath())
                    .toStdString());
        }
    }
    if (!QDir().mkpath(target)) {
        throw InputError(QObject::tr("%1: the folder cannot be made").arg(target).toStdString());
    }
    for (const QString& name : names) {
        QFile original(QDir(source).filePath(name));
        QFile copy(QDir(target).filePath(name));
        if (!original.open(QIODevice::ReadOnly) || !copy.open(QIODevice::NewOnly) ||
            copy.write(original.readAll()) < 0 || !copy.flush()) {
            refuseToSave(copy.fileName(), copy.errorString());
        }
    }
}

int askToSave(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::NoIcon, QObject::tr("Unsaved edits"), question,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

void showMessage(QWidget* parent, const QString& headline, const QString& details) {
    QMessageBox box(QMessageBox::NoIcon, QObject::tr("Pong Lab"), headline + "\n\n" + details,
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace ponglab
