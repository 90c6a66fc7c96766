#include "widgets/platform/file_choosers.h"

#include "widgets/browser/bridge.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/platform/waiting.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QRegularExpressionValidator>
#include <QTimer>

namespace ponglab {
namespace {

void upload(QWidget* parent, const QJsonObject& kind, const UsePath& use) {
    listenToPage("uploaded", [parent, use](const QJsonObject& chosen) {
        QTimer::singleShot(0, parent, [use, path = chosen["path"].toString()] { use(path); });
    });
    askPage("upload", kind);
}

QString newFolder() {
    return askPage("newFolder").toString();
}

} // namespace

void chooseFile(QWidget* parent, const FileQuestion& question, const UsePath& use) {
    static const QRegularExpression pattern(R"(\*(\.\w+))");
    QStringList suffixes;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(question.filter)) {
        suffixes << match.captured(1);
    }
    upload(parent, {{"accept", suffixes.join(',')}}, use);
}

void chooseFolder(QWidget* parent, const FileQuestion& /*question*/, const UsePath& use) {
    upload(parent, {{"folder", true}}, use);
}

void chooseFolderToFill(QWidget* /*parent*/, const FileQuestion& /*question*/, const UsePath& use) {
    use(newFolder());
}

void chooseNewFile(QWidget* parent, const FileQuestion& question, const QString& suggestion,
                   const QStringList& suffixes, const UsePath& use) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(question.title);
    dialog->setMinimumWidth(qRound(420 * magnification()));
    auto* name = new QLineEdit(suggestion);
    name->setObjectName("download name");
    name->setMaxLength(120);
    name->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"([^/\\.][^/\\]*)"), name));
    name->selectAll();
    auto* format = newControl<QComboBox>();
    format->setObjectName("download format");
    for (const QString& suffix : suffixes) {
        format->addItem("." + suffix);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* download =
        buttons->addButton(QObject::tr("Download"), QDialogButtonBox::AcceptRole);
    download->setDefault(true);
    QObject::connect(name, &QLineEdit::textChanged, download,
                     [name, download] { download->setEnabled(name->hasAcceptableInput()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* form = new QFormLayout(dialog);
    form->addRow(QObject::tr("&Name"), name);
    form->addRow(QObject::tr("&Format"), format);
    form->addRow(buttons);
    runDialog(dialog, [name, format, use](int result) {
        const QString suffix = format->currentText();
        const QString whole =
            name->text() + (name->text().endsWith(suffix, Qt::CaseInsensitive) ? "" : suffix);
        use(result == QDialog::Accepted ? newFolder() + "/" + whole : QString());
    });
}

} // namespace ponglab
