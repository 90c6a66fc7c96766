#include "app/window/main_window.h"

#include "app/window/code_actions.h"
#include "app/window/help.h"
#include "app/window/lab_actions.h"
#include "app/window/lab_page.h"
#include "app/window/presentation_menu.h"
#include "app/window/presenter.h"
#include "app/window/scenario_box.h"
#include "core/files/presets.h"
#include "lessons/library.h"
#include "widgets/experiments/experiments_page.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/saving.h"
#include "widgets/games/game_panel.h"
#include "widgets/games/game_runner.h"
#include "widgets/lectern/playlist_dialog.h"
#include "widgets/lectern/text_slide.h"
#include "widgets/lessons/lesson_court.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/look/controls.h"
#include "widgets/look/icons.h"
#include "widgets/look/key_router.h"
#include "widgets/look/swiping.h"
#include "widgets/look/typed_fields.h"
#include "widgets/overlays/catalog.h"
#include "widgets/overlays/demonstrations.h"
#include "widgets/platform/abilities.h"
#include "widgets/play/play_page.h"
#include "widgets/play/weaknesses.h"
#include "widgets/program/program_dialog.h"

#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace ponglab {

MainWindow::MainWindow()
    : session_(loadPreset("lab")), view_(session_, usualOverlays()), drafts_(session_),
      arcade_(speaker_), documents_(new Documents(session_, view_, drafts_, this)) {
    setWindowTitle(tr("Pong Lab"));
    setAcceptDrops(true);
    installKeyRouter();
    installSwiping();
    speaker_.listenTo(session_);
    QAction* mute = makeMuteAction();
    lab_ = new LabPage(session_, view_, drafts_, *documents_, mute);
    auto* pages = new QStackedWidget;
    pages->setMinimumSize(900,
                          500); // or a hidden page could keep the window from fitting the screen
    pages->addWidget(lab_);
    pages->addWidget(new PlayPage(arcade_, speaker_));
    lessons_ = new LessonsPage;
    pages->addWidget(lessons_);
    speaker_.listenTo(lessons_->tutor().session());
    experiments_ = new ExperimentsPage(session_);
    pages->addWidget(experiments_);
    QLabel* caption = plainLabel({}, "title");
    caption->setObjectName("slide caption");
    caption->setWordWrap(true);
    caption->setContentsMargins(16, 8, 16, 8);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(caption);
    column->addWidget(pages, 1);
    auto* textSlide = new TextSlide;
    column->addWidget(textSlide, 1);
    modes_ = new Modes(*this, *pages, arcade_, session_, view_, *documents_);
    wireLessons();
    wireCode();
    wireProgram();
    wireExperiments();
    wireLectern({caption, pages, textSlide});
    const auto followKeys = [this] { lab_->steerWith(arcade_.preferences().keys); };
    connect(&arcade_, &Arcade::changed, lab_, followKeys);
    followKeys();
    connect(&arcade_, &Arcade::insightWanted, this, [this](int rung) {
        modes_->setMode(Mode::Lab);
        lab_->showQuestion(weaknessOf(rung));
        view_.setShowsRival(true);
    });
    connect(modes_, &Modes::changed, this, &MainWindow::showMenus);
    connect(lessons_, &LessonsPage::currentChanged, this, &MainWindow::showMenus);
    buildMenus(mute);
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

QList<QAction*> MainWindow::makeQuestionActions() {
    QList<QAction*> actions;
    for (const Demonstration& question : commonQuestions()) {
        auto* action = new QAction(question.title, this);
        action->setObjectName(QString("question-%1").arg(actions.size()));
        connect(action, &QAction::triggered, this, [this, &question] {
            modes_->setMode(Mode::Lab);
            lab_->showQuestion(question);
        });
        actions << action;
    }
    return actions;
}

void MainWindow::buildMenus(QAction* mute) {
    LabActions& commands = lab_->commands();
    commands.fileMenu->addAction(presentation_->exportView);
    commands.fileMenu->addSeparator();
    QAction* quit = addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    quit->setVisible(abilities().quits);
    commands.fileMenu->addAction(quit);
    commands.simulationMenu->addAction(mute);
    lessons_->menu()->addSeparator();
    lessons_->menu()->addActions({mute, quit});
    const QList<QAction*> questions = makeQuestionActions();
    helpMenu_ = makeHelpMenu(this, questions);
    menuBar()->setCornerWidget(makeCorner(questions));
    showMenus();
}

// A menu that is off the bar takes its keys with it.
void MainWindow::showMenus() {
    const LabActions& commands = lab_->commands();
    const Mode mode = modes_->mode();
    menuBar()->clear();
    if (mode == Mode::Lab) {
        for (QMenu* menu : {commands.fileMenu, commands.editMenu, commands.viewMenu,
                            commands.simulationMenu, lab_->codeCommands().menu}) {
            menuBar()->addMenu(menu);
        }
    } else if (mode == Mode::Lessons) {
        menuBar()->addMenu(lessons_->menu());
        menuBar()->addMenu(lessons_->instructorMenu());
    }
    menuBar()->addMenu(presentation_->menu);
    menuBar()->addMenu(helpMenu_);
    const bool hasView =
        mode != Mode::Play && (mode != Mode::Lessons || lessons_->court() != nullptr);
    presentation_->exportView->setEnabled(hasView);
    presentation_->copyView->setEnabled(hasView);
    presentation_->askFirst->setEnabled(mode == Mode::Lab);
}

void MainWindow::wireLessons() {
    connect(lab_, &LabPage::lessonWanted, this, [this](const QString& id) {
        modes_->setMode(Mode::Lessons);
        lessons_->open(loadLesson(lessonFolder(id), overlayIds()));
    });
    connect(documents_, &Documents::assignmentWanted, this, [this](const QString& path) {
        modes_->setMode(Mode::Lessons);
        lessons_->openAssignment(path);
    });
    connect(lessons_, &LessonsPage::labWanted, this, [this](const Scenario& scenario) {
        modes_->adoptInLab(scenario, [this] { modes_->setMode(Mode::Lab); });
    });
    // The Lab gets it too, so that Play's menu offers the game again, and F2 leads to its code.
    connect(lessons_, &LessonsPage::playWanted, this, [this](const Scenario& scenario) {
        if (const std::optional<Game> game = scriptedGame(scenario.start)) {
            modes_->adoptInLab(scenario, [this, game = *game] {
                view_.setReview(std::nullopt);
                modes_->setMode(Mode::Play);
                arcade_.start(game);
            });
        }
    });
}

void MainWindow::wireCode() {
    arcade_.ownGame = [this] { return scriptedGame(session_.scene()); };
    connect(lab_->codeCommands().play, &QAction::triggered, this, [this] {
        drafts_.useAtCursor();
        if (const std::optional<Game> game = arcade_.ownGame();
            game && !drafts_.current()->refusal) {
            view_.setReview(std::nullopt); // this is no return to the match that was under review
            modes_->setMode(Mode::Play);
            arcade_.start(*game);
        }
    });
    connect(lab_, &LabPage::shotChosen, this, [this](const Scenario& shot) {
        modes_->adoptInLab(shot, [this] {
            drafts_.treatRunAsShot();
            lab_->lookAtAction();
        });
    });
    connect(modes_, &Modes::aboutToChange, &drafts_, &Drafts::finishTyping);
    // Once the first scenario is open, so that a script that it has gets its typing back.
    QTimer::singleShot(0, &drafts_, &Drafts::recover);
}

void MainWindow::wireProgram() {
    program_ = new ProgramDialog(session_, this);
    QMenu* menu = lab_->codeCommands().menu;
    menu->addSeparator();
    menu->addAction(tr("Test Your &Game…"), this,
                    [this] {
                        askForFile(this, tr("Test Your Game"),
                                   tr("Games (*.py *.pyw *.html *.htm main.lua)"),
                                   [this](const QString& path) { openGame(path, {}); });
                    })
        ->setObjectName("test-game");
    menu->addActions({program_->connectAction, program_->restartAction});
    lab_->addAction(program_->restartAction);
    // Later, so that a Lab which has just come on show has its layout.
    connect(
        documents_, &Documents::gameWanted, this,
        [this](const QString& path) { openGame(path, {}); }, Qt::QueuedConnection);
    connect(&session_.undoStack(), &QUndoStack::cleanChanged, lab_, [this](bool isClean) {
        if (auto* panel = lab_->findChild<GamePanel*>(); panel != nullptr && !isClean) {
            panel->releaseShot();
        }
    });
    connect(lab_, &LabPage::gameShotChosen, this, [this](const Scenario& shot) {
        modes_->adoptInLab(shot, [this] { lab_->lookAtAction(); });
    });
}

GamePanel* MainWindow::openGame(const QString& path, const GameOptions& options) {
    modes_->setMode(Mode::Lab);
    session_.playback().setPlaying(false);
    return lab_->openGame(path, options);
}

void MainWindow::wireExperiments() {
    connect(experiments_, &ExperimentsPage::exampleChosen, this, [this](const Scenario& example) {
        modes_->adoptInLab(example, [this] {
            experiments_->keepSnapshot();
            modes_->setMode(Mode::Lab);
        });
    });
    connect(experiments_, &ExperimentsPage::openInLabWanted, this,
            [this](const Scenario& scenario) { modes_->adoptInLab(scenario, [] {}); });
}

// Whatever is on show: an experiment's chart, or else a court.
void MainWindow::exportView(bool toClipboard) {
    for (Experiment* experiment : findChildren<Experiment*>()) {
        if (experiment->isVisible()) {
            toClipboard ? experiment->copyFigure() : experiment->askToExport();
            return;
        }
    }
    session_.playback().setPlaying(false);
    lessons_->tutor().session().playback().setPlaying(false);
    const PictureView& court = modes_->mode() == Mode::Lab ? lab_->court() : *lessons_->court();
    if (toClipboard) {
        copyPicture(court);
    } else {
        runDialog(new ExportDialog(court, this));
    }
}

QWidget* MainWindow::makeCorner(const QList<QAction*>& questions) {
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 6, 0);
    QLabel* edited = plainLabel(tr("edited"), "quiet");
    QSizePolicy policy = edited->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    edited->setSizePolicy(policy);
    auto* scenario = new QWidget;
    auto* inScenario = new QHBoxLayout(scenario);
    inScenario->setContentsMargins(0, 0, 0, 0);
    inScenario->addWidget(plainLabel(tr("Scenario"), "quiet"));
    inScenario->addWidget(makeScenarioBox(*documents_, questions));
    inScenario->addWidget(edited);
    QLabel* slideNumber = plainLabel();
    slideNumber->setObjectName("slide number");
    auto* either = new QStackedWidget; // so that the corner keeps its width
    either->addWidget(scenario);
    either->addWidget(slideNumber);
    either->setSizePolicy(policy);
    slideNumber->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    slideNumber->setContentsMargins(0, 0, 12, 0);
    row->addWidget(either);
    row->addWidget(modes_->makeSwitch());
    const auto follow = [this, either, slideNumber] {
        slideNumber->setText(presenter_->place());
        either->setCurrentIndex(presenter_->presenting() ? 1 : 0);
        either->setVisible(presenter_->presenting() || modes_->mode() != Mode::Lessons);
    };
    connect(modes_, &Modes::changed, either, follow);
    connect(presenter_, &Presenter::slideShown, either, follow);
    edited->hide();
    connect(documents_, &Documents::changed, edited, [this, edited] {
        edited->setHidden(session_.undoStack().isClean() || session_.onDetour());
    });
    return corner;
}

// Only a desktop closes the window, and there the questions are over when leave() returns.
void MainWindow::closeEvent(QCloseEvent* event) {
    event->ignore();
    enterTypedText();
    presenter_->dialog().leave([this, event] {
        lessons_->leave([this, event] {
            documents_->leave([this, event] {
                event->accept();
                saveLayout();
            });
        });
    });
}

void MainWindow::saveLayout() {
    if (!presentation_->projector->isChecked()) {
        QSettings().setValue("window/geometry", saveGeometry());
    }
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
