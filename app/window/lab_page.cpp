#include "app/window/lab_page.h"

#include "app/window/code_actions.h"
#include "app/window/diagnosis_actions.h"
#include "app/window/documents.h"
#include "app/window/lab_actions.h"
#include "app/window/side_panels.h"
#include "core/model/tick_source.h"
#include "widgets/code/check_panel.h"
#include "widgets/code/code_panel.h"
#include "widgets/court/close_up.h"
#include "widgets/court/court_view.h"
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
#include <QShowEvent>
#include <QToolButton>
#include <QVBoxLayout>

namespace ponglab {
namespace {

constexpr int checkHeight = 215;

} // namespace

LabPage::LabPage(Session& session, ViewState& view, Drafts& drafts, Documents& documents,
                 QAction* mute)
    : session_(session), court_(new CourtView(session, view)),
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
    auto* parameters = new ParameterPanel(session, actions_->named({"add-ball", "add-paddle"}));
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
    connect(referee_, &RefereeBar::curesWanted, diagnosis->diagnose, &QAction::trigger);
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
    auto* demonstrator = new Demonstrator(session, view, this);
    auto* panel = new OverlayPanel(session, view, *demonstrator);
    QScrollArea* area = scrolling(panel);
    QWidget* transport = makeTransport(
        session, view,
        actions_->named({"step-back", "play", "step-forward", "next-event", "reset"}));
    transport->setObjectName("side transport");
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
    connect(demonstrator, &Demonstrator::changed, this,
            [this, demonstrator] { sidePanels_->setAside(demonstrator->shown() != nullptr); });
}

void LabPage::bringPanelsForward(Session& session, ViewState& view) {
    const auto offerMath = [this, &session, &view] {
        const Trace& trace = session.frame().trace;
        const bool hasEvent =
            !trace.faults.empty() || !trace.contacts.empty() || !trace.misses.empty();
        if (hasEvent && !session.playing() && !view.withholds() && arranged_ && !bare_ &&
            !session.onDetour()) {
            sidePanels_->offer(math_);
        }
    };
    connect(&session, &Session::eventReached, this, offerMath);
    connect(&view, &ViewState::withholdingChanged, this, offerMath);
    connect(&session, &Session::replaced, sidePanels_, &SidePanels::withdraw);
    connect(&session, &Session::playbackChanged, this, [this, &session] {
        if (session.playing()) {
            sidePanels_->withdraw();
        }
    });
    for (const QAction* step : actions_->named({"step-test-back", "step-test-forward"})) {
        connect(step, &QAction::triggered, this, [this] {
            if (!coding_ && math_->isHidden()) {
                sidePanels_->open(math_);
            }
        });
    }
    connect(&session, &Session::opened, this, &LabPage::showLogPanels);
}

// A log's findings are in the parameters' panel, and its faults are marks on the timeline.
void LabPage::showLogPanels() {
    const bool isLog = sourceOf(session_.scene()).isRecorded();
    parameters_->setWindowTitle((isLog ? tr("Log") : tr("Parameters")).toUpper());
    findChild<QToolButton*>("open parameters")->setText(isLog ? tr("Log") : tr("Parameters"));
    if (isLog && arranged_ && !projecting_) {
        timeline_->show();
        sidePanels_->open(parameters_);
    }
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

void LabPage::setBare(bool bare) {
    referee_->setBare(bare);
    bare_ = bare;
    if (bare && coding_) {
        setCoding(false);
    }
    if (projecting_ && bare) {
        arrange();
    }
}

void LabPage::setSlideMath(bool shown) {
    slideHasMath_ = shown;
    if (projecting_) {
        arrange();
    }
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
    const QList<QWidget*> panels{centralWidget(), code_,     check_,    parameters_,
                                 math_,           timeline_, overlays_, events_};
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

// The court keeps a useful size: on a small screen the panels at the left step aside.
void LabPage::widenMath(int wanted) {
    constexpr int usefulCourt = 480;
    if (wanted == 0) {
        restoreState(std::exchange(beforeWidening_, {}));
        return;
    }
    if (coding_) {
        return; // the editor has the room
    }
    beforeWidening_ = saveState();
    if (math_->isFloating()) {
        math_->resize(std::max(wanted, math_->width()), math_->height());
        return;
    }
    if (centralWidget()->width() + math_->width() - wanted < usefulCourt) {
        for (QDockWidget* dock : findChildren<QDockWidget*>()) {
            if (dockWidgetArea(dock) == Qt::LeftDockWidgetArea && dock != math_) {
                dock->hide();
            }
        }
    }
    if (width() - wanted < timeline_->minimumSizeHint().width()) {
        setCorner(Qt::BottomRightCorner, Qt::BottomDockWidgetArea);
        parameters_->hide();
    }
    resizeDocks({math_}, {std::max(std::min(wanted, width() * 2 / 3), math_->width())},
                Qt::Horizontal);
}

QByteArray LabPage::presentLayout() const {
    if (!beforeWidening_.isEmpty() && !projecting_) {
        return beforeWidening_;
    }
    return arranged_ && !projecting_ ? saveState() : layout_;
}

void LabPage::saveLayout() const {
    sidePanels_->withdraw();
    QSettings().setValue("window/layout", coding_ ? otherLayout_ : presentLayout());
    QSettings().setValue("window/code-layout", coding_ ? presentLayout() : otherLayout_);
}

void LabPage::setCoding(bool on) {
    codeActions_->showPanel->setChecked(on);
    if (on == coding_) {
        code_->raise();
        return;
    }
    sidePanels_->withdraw();
    layout_ = std::exchange(otherLayout_, presentLayout());
    beforeWidening_.clear();
    coding_ = on;
    laidOut_ = false;
    arrange();
    if (!on) {
        court_->setFocus();
    }
}

void LabPage::put(Qt::DockWidgetArea area, const QList<QDockWidget*>& docks) {
    for (QDockWidget* panel : docks) {
        addDockWidget(area, panel, Qt::Vertical);
        panel->setFloating(false);
        panel->show();
    }
}

void LabPage::resetLayout() {
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        removeDockWidget(panel);
    }
    coding_ ? resetCodeLayout() : resetUsualLayout();
}

// The timeline runs on under the math, since the court is too narrow for it.
void LabPage::resetCodeLayout() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::BottomDockWidgetArea);
    put(Qt::LeftDockWidgetArea, {code_, check_, overlays_, events_});
    put(Qt::RightDockWidgetArea, {math_, parameters_, closeUp_});
    put(Qt::BottomDockWidgetArea, {timeline_});
    for (QDockWidget* panel : {overlays_, events_, closeUp_}) {
        panel->hide();
    }
    resizeDocks({code_, math_}, {std::min(width() * 40 / 100, 760), width() * 25 / 100},
                Qt::Horizontal);
    resizeDocks({code_, check_}, {height() - checkHeight, checkHeight}, Qt::Vertical);
    resizeDocks({timeline_}, {std::max(height() * 17 / 100, 140)}, Qt::Vertical);
    resizeDocks({math_, parameters_}, {height() * 48 / 100, height() * 32 / 100}, Qt::Vertical);
}

void LabPage::resetUsualLayout() {
    setCorner(Qt::BottomLeftCorner, Qt::BottomDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    put(Qt::LeftDockWidgetArea, {closeUp_, code_, check_});
    put(Qt::RightDockWidgetArea, {overlays_, math_, parameters_, events_});
    put(Qt::BottomDockWidgetArea, {timeline_});
    resizeDocks({closeUp_, overlays_}, {260, std::clamp(width() * 30 / 100, 380, 560)},
                Qt::Horizontal);
    resizeDocks({timeline_}, {std::max(height() * 17 / 100, 140)}, Qt::Vertical);
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        panel->setVisible(panel == overlays_);
    }
}

void LabPage::setProjecting(bool on) {
    sidePanels_->withdraw();
    if (on && arranged_) {
        layout_ = saveState();
    }
    projecting_ = on;
    laidOut_ = false;
    QTimer::singleShot(150, this, &LabPage::arrange); // once the window has its new size
}

// On a busy machine, the full screen comes after that.
void LabPage::resizeEvent(QResizeEvent* event) {
    if (projecting_ && event->size().width() != event->oldSize().width()) {
        QTimer::singleShot(0, this, &LabPage::arrange);
    }
}

void LabPage::arrange() {
    if (!isVisible()) {
        return;
    }
    if (!std::exchange(laidOut_, true)) {
        resetLayout();
    }
    arranged_ = true;
    if (projecting_ && coding_) {
        for (QDockWidget* dock : {parameters_, timeline_, check_}) {
            dock->hide();
        }
        resizeDocks({code_, math_}, {width() * 40 / 100, width() * 31 / 100}, Qt::Horizontal);
    } else if (projecting_) {
        for (QDockWidget* dock : {events_, parameters_, timeline_, closeUp_}) {
            dock->hide();
        }
        overlays_->setVisible(!bare_);
        math_->setVisible(bare_ && slideHasMath_);
        resizeDocks({bare_ ? math_ : overlays_}, {std::max(width() * (bare_ ? 40 : 42) / 100, 480)},
                    Qt::Horizontal);
    } else if (!layout_.isEmpty()) {
        restoreState(layout_);
        code_->setVisible(coding_); // closing it is how its layout was left
        if (!coding_ && width() < overlays_->minimumWidth() + timeline_->minimumSizeHint().width() +
                                      math_->sizeHint().width()) {
            setCorner(Qt::BottomLeftCorner, Qt::BottomDockWidgetArea); // or it would cover a panel
        }
    }
    showLogPanels();
}

// The first layout waits until the page has its size, and a floating panel until the window is up.
void LabPage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) {
        return;
    }
    if (!std::exchange(laidOut_, true)) {
        resetLayout();
    }
    QTimer::singleShot(0, this, &LabPage::arrange);
}

// Floating panels are windows of their own, and must go when the page does.
void LabPage::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) {
        return;
    }
    sidePanels_->withdraw();
    if (std::exchange(arranged_, false) && !projecting_) {
        layout_ = saveState();
    }
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        if (dock->isFloating()) {
            dock->hide();
        }
    }
}

} // namespace ponglab
