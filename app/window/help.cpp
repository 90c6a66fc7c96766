#include "app/window/help.h"

#include "widgets/export/saving.h"
#include "widgets/look/theme.h"
#include "widgets/platform/abilities.h"
#include "widgets/play/preferences.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QMenu>
#include <QScreen>
#include <QTextBrowser>

namespace ponglab {
namespace {

QString heading(const QString& title) {
    return QString("<tr><td colspan=2><h3>%1</h3></td></tr>").arg(title);
}

QString row(const QString& keys, const QString& what) {
    return QString("<tr><td style='color:%1'><nobr>%2&nbsp;&nbsp;</nobr></td><td>%3</td></tr>")
        .arg(colors::accent.name(), keys.toHtmlEscaped(), what.toHtmlEscaped());
}

// Read from the actions themselves, so that the sheet cannot drift from the keys.
QString rowsOf(const QWidget* owner) {
    QString rows;
    for (const QAction* action : owner->actions()) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts()) {
            if (keys.isEmpty() || key[0].keyboardModifiers() != Qt::ShiftModifier) {
                keys << key.toString(QKeySequence::NativeText);
            }
        }
        const bool listedAbove =
            owner->parentWidget() != nullptr && owner->parentWidget()->actions().contains(action);
        if (!keys.isEmpty() && !listedAbove && action->isVisible()) {
            rows += row(keys.mid(0, 2).join(QObject::tr(" or ")),
                        action->text().remove('&').remove("…"));
        }
    }
    return rows;
}

// A widget's keys are listed under its "keysTitle" property.
QString sheetOf(const QWidget* window) {
    const KeyBindings bindings = loadPreferences().keys;
    const auto keysOfPlayer = [&](int player) {
        return keysOf(bindings, player, Axis::Y) + ",  " + keysOf(bindings, player, Axis::X);
    };
    QString general =
        heading(QObject::tr("Everywhere")) + rowsOf(window) +
        row(QObject::tr("Tab"), QObject::tr("Go to the next control")) +
        row(QObject::tr("Enter"), QObject::tr("Press it, or open its list")) +
        row(QObject::tr("Arrows, Enter"), QObject::tr("In a chart: choose a point, and open it")) +
        heading(QObject::tr("Paddles")) +
        row(keysOfPlayer(0), QObject::tr("The left or top paddle")) +
        row(keysOfPlayer(1), QObject::tr("The right or bottom paddle"));
    QMap<QString, QString> sections{
        {QObject::tr("In a lesson"),
         row("A  B  C  D", QObject::tr("Choose an answer")) +
             row(QObject::tr("Enter"), QObject::tr("Press the marked button"))},
        {QObject::tr("Play"),
         row(QObject::tr("Esc or Space"), QObject::tr("Pause")) +
             row(keysOf(bindings, 0, Axis::X) + ",  " + keysOf(bindings, 1, Axis::X),
                 QObject::tr("Serve or smash, with a left or right paddle"))}};
    QString lab;
    for (const QWidget* owner : window->findChildren<QWidget*>()) {
        const QString title = owner->property("keysTitle").toString();
        if (owner->inherits("QMainWindow")) {
            lab = heading(title) + rowsOf(owner);
        } else if (!title.isEmpty()) {
            sections[title] += rowsOf(owner);
        }
    }
    for (const auto& [title, rows] : sections.asKeyValueRange()) {
        general += heading(title) + rows;
    }
    const QString note = abilities().otherKeys;
    return (note.isEmpty() ? QString() : "<p>" + note.toHtmlEscaped() + "</p>") +
           QString("<table width=100%><tr><td><table cellspacing=4>%1</table></td>"
                   "<td><table cellspacing=4>%2</table></td></tr></table>")
               .arg(general, lab);
}

void showKeys(QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(QObject::tr("Keys"));
    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(dialog->windowTitle());
    sheet->setHtml(sheetOf(window));
    (new QVBoxLayout(dialog))->addWidget(sheet);
    dialog->resize(
        (QSize(780, 900) * magnification()).boundedTo(window->screen()->availableSize() * 0.9));
    runDialog(dialog);
}

} // namespace

QMenu* makeHelpMenu(QWidget* window, const QList<QAction*>& questions) {
    auto* menu = new QMenu(QObject::tr("&Help"), window);
    window->addAction(
        menu->addAction(QObject::tr("&Keys"), Qt::Key_F1, window, [window] { showKeys(window); }));
    menu->addSeparator();
    menu->addActions(questions);
    menu->addSeparator();
    menu->addAction(QObject::tr("&About Pong Lab"), window, [window] {
        showMessage(window, QObject::tr("Pong Lab %1").arg(QApplication::applicationVersion()),
                    QObject::tr("A playable Pong that shows how its collisions and its AI work.\n"
                                "MIT license. Built with Qt, which is under the LGPL 3. A "
                                "download's licenses folder has the terms of all its parts."));
    });
    return menu;
}

} // namespace ponglab
