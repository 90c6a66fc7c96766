// Which of the Lab's panels are on show, and where.
#include "app/window/code_actions.h"
#include "app/window/lab_actions.h"
#include "app/window/lab_page.h"
#include "app/window/side_panels.h"
#include "core/model/tick_source.h"
#include "widgets/court/court_view.h"
#include "widgets/panels/referee_bar.h"
#include "widgets/session/session.h"

#include <QAction>
#include <QDockWidget>
#include <QSettings>
#include <QShowEvent>
#include <QTimer>
#include <QToolButton>

namespace ponglab {
namespace {

constexpr int checkHeight = 215;

} // namespace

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
    }
    if (isLog && arranged_ && !projecting_ && !showsGame_) {
        sidePanels_->open(parameters_);
    }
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
    if (showsGame_) {
        return beforeGame_;
    }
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
    showGamePanel(false);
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
    showsGame_ = false;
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
    showGamePanel(false);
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
