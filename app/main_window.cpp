#include "app/main_window.h"

#include "app/lab_actions.h"
#include "app/lab_page.h"
#include "app/scenario_box.h"
#include "core/files/presets.h"
#include "widgets/look/controls.h"
#include "widgets/look/icons.h"
#include "widgets/overlays/catalog.h"
#include "widgets/play/play_page.h"

#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace ponglab {

MainWindow::MainWindow()
    : session_(loadPreset("lab")), view_(session_, usualOverlays()), arcade_(speaker_),
      documents_(new Documents(session_, view_, this)) {
    setWindowTitle(tr("Pong Lab"));
    setAcceptDrops(true);
    speaker_.listenTo(session_);
    QAction* mute = makeMuteAction();
    lab_ = new LabPage(session_, view_, *documents_, mute);
    auto* pages = new QStackedWidget;
    pages->addWidget(lab_);
    pages->addWidget(new PlayPage(arcade_, speaker_));
    setCentralWidget(pages);
    modes_ = new Modes(*this, *pages, arcade_, session_, view_, *documents_);
    buildMenuBar(mute);
    lab_->setFocus();

    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        const QSize room = screen()->availableSize();
        resize((room * 0.85).expandedTo({1280, 720}).boundedTo(room));
        if (room.height() < 800) {
            setWindowState(Qt::WindowMaximized); // the frame needs its share of a small screen
        }
    }
}

// The widgets refer to the members, so they must go first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QAction* MainWindow::makeMuteAction() {
    auto* mute = new QAction(tr("&Mute"), this);
    mute->setObjectName("mute");
    mute->setToolTip(tr("Mute (M)"));
    mute->setCheckable(true);
    mute->setShortcut(Qt::Key_M);
    mute->setShortcutContext(Qt::ApplicationShortcut);
    mute->setAutoRepeat(false);
    mute->setIconVisibleInMenu(false);
    mute->setIcon(iconOf(Glyph::Sound));
    connect(mute, &QAction::toggled, this, [this, mute](bool muted) {
        speaker_.setMuted(muted);
        mute->setIcon(iconOf(muted ? Glyph::Muted : Glyph::Sound));
        QSettings().setValue("sound/muted", muted);
    });
    mute->setChecked(QSettings().value("sound/muted").toBool());
    addAction(mute);
    return mute;
}

void MainWindow::buildMenuBar(QAction* mute) {
    LabActions& commands = lab_->commands();
    addAction(commands.fileMenu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close));
    commands.simulationMenu->addAction(mute);
    commands.viewMenu->addSeparator();
    commands.viewMenu->addActions({modes_->fullScreenAction, modes_->switchAction});
    for (QMenu* menu :
         {commands.fileMenu, commands.editMenu, commands.viewMenu, commands.simulationMenu}) {
        menuBar()->addMenu(menu);
    }
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Pong Lab"), this, [this] {
        QMessageBox::about(this, tr("About Pong Lab"),
                           tr("Pong Lab %1\n\nA playable Pong that shows how its collisions and "
                              "its AI work.\nMIT license. Built with Qt.")
                               .arg(QApplication::applicationVersion()));
    });

    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 6, 0);
    QLabel* edited = plainLabel(tr("edited"), "quiet");
    QSizePolicy policy = edited->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    edited->setSizePolicy(policy);
    row->addWidget(modes_->makeSwitch());
    row->addWidget(plainLabel(tr("Scenario"), "quiet"));
    row->addWidget(makeScenarioBox(*documents_));
    row->addWidget(edited);
    edited->hide();
    connect(&session_.undoStack(), &QUndoStack::cleanChanged, edited, &QWidget::setHidden);
    menuBar()->setCornerWidget(corner);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!documents_->mayLeave()) {
        event->ignore();
        return;
    }
    QSettings().setValue("window/geometry", saveGeometry());
    lab_->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

// Later, so that a dialog does not hold up the program that the file came from.
void MainWindow::dropEvent(QDropEvent* event) {
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        modes_->setMode(Mode::Lab);
        documents_->open(path);
    });
    event->acceptProposedAction();
}

} // namespace ponglab
