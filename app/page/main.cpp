// The program in a browser. There is no command line, and main() returns while the window lives on.
#include "app/page/outline.h"
#include "app/window/lab_actions.h"
#include "app/window/lab_page.h"
#include "app/window/language.h"
#include "app/window/links.h"
#include "app/window/main_window.h"
#include "app/window/presentation_menu.h"
#include "core/parameters/input_error.h"
#include "widgets/browser/bridge.h"
#include "widgets/browser/button_menus.h"
#include "widgets/browser/python_exchange.h"
#include "widgets/export/saving.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/look/typed_fields.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenu>
#include <QSettings>
#include <QtPlugin>

Q_IMPORT_PLUGIN(PagePlugin)

namespace ponglab {
namespace {

void copyLink(MainWindow& window) {
    try {
        const QString fragment = fragmentOnShow(window);
        QGuiApplication::clipboard()->setText(askPage("pageAddress").get<QString>() + "#" +
                                              fragment);
        showMessage(
            &window, QObject::tr("The link is on the clipboard."),
            fragment.startsWith("assignment=")
                ? QObject::tr("It opens this assignment. Your answers are not in it.")
                : QObject::tr(
                      "Whoever opens it sees what you see now, with any script that it runs."));
    } catch (const InputError& error) {
        showMessage(&window, QObject::tr("No link was made."), QString::fromUtf8(error.what()));
    }
}

void addCopyLink(MainWindow& window) {
    auto* action = new QAction(QObject::tr("Copy Lin&k"), &window);
    QObject::connect(action, &QAction::triggered, &window, [&window] { copyLink(window); });
    window.findChild<LabPage*>()->commands().fileMenu->addAction(action);
    window.lessons().menu()->addAction(action);
}

// A floating panel would have the page's own title bar, by which Qt cannot dock it again.
void keepPanelsDocked(const MainWindow& window) {
    for (QDockWidget* panel : window.findChildren<QDockWidget*>()) {
        panel->setFeatures(panel->features().setFlag(QDockWidget::DockWidgetFloatable, false));
    }
}

UsePath openFetched; // the assignment that the latest link asked for

void openLink(MainWindow& window, const QString& fragment) {
    followLink(window, fragment, [](const QString& path, const UsePath& open) {
        openFetched = open;
        askPage("fetchBeside", {{"path", path}});
    });
}

// This may be called while a tick waits for Python, so it only writes down what there is.
void keepWork(MainWindow& window) {
    window.drafts().backUp();
    window.lessons().saveWork();
    window.saveLayout();
    QSettings().sync();
}

void listenToFiles(MainWindow& window) {
    listenToPage("link", [&window](const PageMessage& link) {
        openLink(window, link.value("fragment", QString()));
    });
    listenToPage("fetched", [&window](const PageMessage& file) {
        if (file.contains("failure")) {
            showMessage(&window, QObject::tr("The assignment cannot be opened."),
                        file.value("failure", QString()));
        } else {
            openFetched(file.value("path", QString()));
        }
    });
    listenToPage("dropped", [&window](const PageMessage& file) {
        if (QApplication::activeModalWidget() == nullptr) {
            window.modes().setMode(Mode::Lab);
            window.documents().open(file.value("path", QString()));
        }
    });
    listenToPage("leaving", [&window](const PageMessage&) {
        enterTypedText();
        keepWork(window);
    });
    listenToPage("keepWork", [&window](const PageMessage&) { keepWork(window); });
}

void openPage() {
    nameCommandKey();
    PresentationMenu::applySavedTheme();
    openButtonMenusWithoutWaiting();
    static auto* const window = new MainWindow;
    addCopyLink(*window);
    keepPanelsDocked(*window);
    listenToFiles(*window);
    answerPage("outline", [](const PageMessage&) { return outlineOfWindows(); });
    listenToPage("leftFullScreen",
                 [](const PageMessage&) { window->setWindowState(Qt::WindowMaximized); });

    const QString fragment = askPage("fragment").get<QString>();
    const Mode mode = Modes::lastUsed();
    window->setWindowFlag(Qt::FramelessWindowHint);
    window->showMaximized();
    window->documents().open("lab");
    window->modes().setMode(mode);
    if (!fragment.isEmpty()) {
        openLink(*window, fragment);
    }
}

} // namespace
} // namespace ponglab

// An exception that gets out reaches the page, which tells the user.
// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "page");
    qputenv("HOME", ponglab::askPage("keptFolder").get<QString>().toUtf8());
    QCoreApplication::setOrganizationName("PongLab");
    QCoreApplication::setApplicationName("ponglab");
    QCoreApplication::setApplicationVersion(PONGLAB_VERSION);
    QSettings::setDefaultFormat(QSettings::IniFormat); // so that all that lasts is in files
    static int count = argc;
    [[maybe_unused]] static auto* const application = new QApplication(count, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    ponglab::python::useExchange(ponglab::askPythonInPage);
    // Opening may have to wait for Python, which main() cannot.
    ponglab::answerPage("open", [](const ponglab::PageMessage&) {
        ponglab::openPage();
        return true;
    });
    ponglab::connectToPage();
    return 0;
}
