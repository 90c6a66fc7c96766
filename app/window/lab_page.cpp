#include "app/window/lab_page.h"

#include "app/window/code_actions.h"
#include "app/window/diagnosis_actions.h"
#include "app/window/documents.h"
#include "app/window/lab_actions.h"
#include "app/window/side_panels.h"
#include "widgets/code/check_panel.h"
#include "widgets/code/code_panel.h"
#include "widgets/court/close_up.h"
#include "widgets/court/court_view.h"
#include "widgets/games/game_panel.h"
#include "widgets/look/controls.h"
#include "widgets/look/keyboard.h"
#include "widgets/math/math_panel.h"
#include "widgets/panels/demonstrator.h"
#include "widgets/panels/event_list.h"
#include "widgets/panels/overlay_panel.h"
#include "widgets/panels/parameter_panel.h"
#include "widgets/panels/referee_bar.h"
#include "widgets/panels/timeline_strip.h"
#include "widgets/panels/transport.h"
#include "widgets/session/session.h"
#include "widgets/session/steering.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QVBoxLayout>

namespace ponglab {

LabPage::LabPage(Session& session, ViewState& view, Drafts& drafts, Documents& documents,
                 QAction* mute)
    : session_(session), documents_(documents), court_(new CourtView(session, view)),
      referee_(new RefereeBar(session, view, court_->steering())) {
    setWindowFlags(Qt::Widget);
    setProperty("keysTitle", tr("Lab"));

    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(court_, 1);
    column->addWidget(referee_);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);
    setFocusProxy(court_);

    actions_ = new LabActions(session, view, documents, *court_, this);
    auto* math =
        new MathPanel(session, view, actions_->named({"step-test-back", "step-test-forward"}),
                      actions_->named({"copy-text", "copy-latex"}));
    auto* parameters = new ParameterPanel(
        session, view, actions_->named({"add-ball", "add-paddle", "add-obstacle"}));
    overlays_ = addPanel("overlays", tr("Overlays"), new QWidget);
    closeUp_ = addPanel("close-up", tr("Close-up"), new CloseUp(session, view));
    events_ = addPanel("events", tr("Events"), new EventList(session, view));
    math_ = addPanel("math", tr("Worked math"), math);
    auto* diagnosis = new DiagnosisActions(session, documents, this);
    parameters_ = addPanel("parameters", tr("Parameters"), diagnosis->withLogTab(parameters));
    parameters_->setMinimumWidth(320);
    const QList<QAction*> buttons = actions_->named({"previous-event", "step-back", "play",
                                                     "step-forward", "next-event", "reset"})
                                    << mute;
    timeline_ = addPanel("timeline", tr("Timeline"),
                         makeTimeline(session, view, buttons, actions_->pauseOnMenu));
    addOverlayPanel(session, view);
    bringPanelsForward(session, view);
    addCodePanels(session, view, drafts, documents);
    actions_->simulationMenu->addAction(diagnosis->diagnose);
    connect(referee_, &RefereeBar::curesWanted, this, [this, diagnosis] {
        if (!showsGame_ || !gamePanel_->showPatch()) {
            diagnosis->diagnose->trigger();
        }
    });
    connect(diagnosis, &DiagnosisActions::lessonWanted, this, &LabPage::lessonWanted);
    connect(diagnosis, &DiagnosisActions::columnChosen, timeline_->findChild<TimelineStrip*>(),
            &TimelineStrip::plotColumn);
    connect(parameters, &ParameterPanel::codeWanted, codeActions_, &CodeActions::edit);
    QAction* next = addAction(tr("&Next Panel"), Qt::Key_F6, this, &LabPage::focusNextPanel);
    next->setShortcutContext(Qt::ApplicationShortcut);
    actions_->viewMenu->addAction(next);
    actions_->viewMenu->addAction(tr("&Reset the Layout"), this, &LabPage::resetLayout)
        ->setObjectName("reset-layout");

    // Fingers that are still on the keys must not rewrite a match that is under review.
    connect(&view, &ViewState::reviewChanged, court_,
            [this, &view] { court_->steering().enabled = !view.review(); });
    connect(actions_, &LabActions::refused, parameters, [this, parameters](const QString& why) {
        sidePanels_->open(parameters_);
        parameters->report(why);
    });
    connect(referee_, &RefereeBar::mathWanted, math, [this, math] {
        sidePanels_->open(math_);
        math->showMath();
    });
    connect(&session, &Session::eventReached, court_, &CourtView::frameEvent);
    connect(math, &MathPanel::widthWanted, this, &LabPage::widenMath);
    layout_ = QSettings().value("window/layout").toByteArray();
    otherLayout_ = QSettings().value("window/code-layout").toByteArray();
}

void LabPage::addOverlayPanel(Session& session, ViewState& view) {
    demonstrator_ = new Demonstrator(session, view, this);
    auto* panel = new OverlayPanel(session, view, *demonstrator_);
    QScrollArea* area = scrolling(panel);
    QWidget* transport = makeTransport(
        session, view,
        actions_->named({"step-back", "play", "step-forward", "next-event", "reset"}));
    connect(timeline_->toggleViewAction(), &QAction::toggled, transport, &QWidget::setHidden);
    sidePanels_ = new SidePanels(*this, overlays_, [this, area, panel] {
        return overlays_->height() - area->height() + panel->leastHeight();
    });
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 0, 10, 0);
    buttons->setSpacing(4);
    buttons->addWidget(sidePanels_->buttonFor(math_, tr("Math")));
    buttons->addWidget(sidePanels_->buttonFor(parameters_, tr("Parameters")));
    buttons->addWidget(sidePanels_->buttonFor(events_, tr("Events")));
    buttons->addWidget(sidePanels_->buttonFor(timeline_, tr("Timeline")));
    auto* column = new QVBoxLayout(overlays_->widget());
    column->setContentsMargins(0, 2, 0, 6);
    column->addWidget(transport);
    column->addWidget(area, 1);
    column->addLayout(buttons);
    overlays_->setMinimumWidth(340);
    connect(demonstrator_, &Demonstrator::changed, this,
            [this] { sidePanels_->setAside(demonstrator_->shown() != nullptr); });
}

void LabPage::showQuestion(const Demonstration& question) {
    showGamePanel(false);
    if (coding_) {
        setCoding(false);
    }
    overlays_->setVisible(!bare_);
    demonstrator_->show(question);
}

void LabPage::addCodePanels(Session& session, ViewState& view, Drafts& drafts,
                            Documents& documents) {
    codeActions_ = new CodeActions(session, drafts, documents, this);
    codePanel_ = new CodePanel(session, view, drafts, codeActions_->newMenu,
                               {codeActions_->rerun, codeActions_->saveScript});
    code_ = addPanel("code", tr("Code"), codePanel_);
    auto* check = new CheckPanel(session);
    check_ = addPanel("check", tr("Check"), check);
    connect(check, &CheckPanel::shotChosen, this, &LabPage::shotChosen);
    connect(&drafts, &Drafts::changed, check, [check, &drafts] {
        QStringList broken;
        for (const Draft& draft : drafts.all()) {
            if (draft.refusal) {
                broken << draft.name;
            }
        }
        check->setBrokenScripts(broken);
    });
    code_->hide();
    check_->hide();
    code_->installEventFilter(this);
    for (const QAction* toggle : {codeActions_->showPanel, code_->toggleViewAction()}) {
        connect(toggle, &QAction::triggered, this, &LabPage::setCoding);
    }
    connect(codeActions_, &CodeActions::typingExpected, codePanel_, &CodePanel::focusEditor);
    connect(&drafts, &Drafts::wanted, this, [this] { setCoding(true); });
    connect(codeActions_->find, &QAction::triggered, this, [this] {
        setCoding(true);
        codePanel_->find();
    });
    connect(codePanel_, &CodePanel::escaped, court_, qOverload<>(&QWidget::setFocus));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        code_->isAncestorOf(now) ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    });
    connect(actions_, &LabActions::saveWanted, this, [this, &drafts, &documents] {
        const Draft* draft = drafts.current();
        const bool meansScript =
            draft != nullptr && !draft->path.isEmpty() &&
            (code_->isAncestorOf(QApplication::focusWidget()) || draft->path == documents.source());
        meansScript ? documents.saveScript(*draft, false) : documents.save();
    });
}

// The Lab's controls take no focus from a click. But after a click on Play, or on a line of the
// math, Space and ] are not meant as typing.
bool LabPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && watched == code_) {
        QTimer::singleShot(0, this, [this] { setCoding(false); });
    } else if (event->type() == QEvent::Close && watched == game_) {
        gamePanel_->cancel();
        QTimer::singleShot(0, this, [this] { showGamePanel(false); });
    } else if (event->type() == QEvent::MouseButtonPress) {
        const auto* clicked = qobject_cast<QWidget*>(watched);
        if (isAncestorOf(clicked) && clicked != this && !code_->isAncestorOf(clicked) &&
            code_->isAncestorOf(QApplication::focusWidget())) {
            court_->setFocus();
        }
    }
    return false;
}

QDockWidget* LabPage::addPanel(const QString& id, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title.toUpper(), this);
    dock->setObjectName(id);
    dock->setWidget(content);
    dock->toggleViewAction()->setText(title);
    actions_->viewMenu->addAction(dock->toggleViewAction());
    return dock;
}

void LabPage::steerWith(const KeyBindings& keys) {
    court_->steering().keys = keys;
    referee_->refresh();
}

void LabPage::lookAtAction() {
    court_->frameEvent();
    court_->setFocus();
}

void LabPage::focusNextPanel() {
    QList<QWidget*> panels{centralWidget(), code_,     check_,  parameters_, math_,
                           timeline_,       overlays_, events_, game_};
    panels.removeAll(nullptr);
    const auto from =
        std::ranges::find_if(
            panels,
            [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); }) -
        panels.begin();
    for (int ahead = 1; ahead <= panels.size(); ++ahead) {
        if (focusFirstIn(panels[(from + ahead) % panels.size()])) {
            return;
        }
    }
}

} // namespace ponglab
