#include "app/window/lab_page.h"

#include "app/window/lab_actions.h"
#include "widgets/court/close_up.h"
#include "widgets/court/court_view.h"
#include "widgets/look/controls.h"
#include "widgets/look/keyboard.h"
#include "widgets/math/math_panel.h"
#include "widgets/panels/event_list.h"
#include "widgets/panels/overlay_panel.h"
#include "widgets/panels/parameter_panel.h"
#include "widgets/panels/referee_bar.h"
#include "widgets/panels/transport.h"
#include "widgets/session/steering.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QShowEvent>
#include <QVBoxLayout>

namespace ponglab {

LabPage::LabPage(Session& session, ViewState& view, Documents& documents, QAction* mute)
    : court_(new CourtView(session, view)) {
    setWindowFlags(Qt::Widget);
    setProperty("keysTitle", tr("Lab"));
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* referee = new RefereeBar(session, view, court_->steering());
    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(court_, 1);
    column->addWidget(referee);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);
    setFocusProxy(court_);

    actions_ = new LabActions(session, view, documents, *court_, this);
    auto* math =
        new MathPanel(session, view, actions_->named({"step-test-back", "step-test-forward"}),
                      actions_->named({"copy-text", "copy-latex"}));
    auto* parameters = new ParameterPanel(session, actions_->named({"add-ball", "add-paddle"}));
    auto* overlayPanel = new OverlayPanel(session, view);
    overlays_ = addPanel("overlays", tr("Overlays"), scrolling(overlayPanel));
    overlays_->setMinimumWidth(overlayPanel->minimumSizeHint().width() + 10);
    closeUp_ = addPanel("close-up", tr("Close-up"), new CloseUp(session, view));
    events_ = addPanel("events", tr("Events"), new EventList(session));
    math_ = addPanel("math", tr("Worked math"), math);
    parameters_ = addPanel("parameters", tr("Parameters"), parameters);
    parameters_->setMinimumWidth(320);
    const QList<QAction*> buttons = actions_->named({"previous-event", "step-back", "play",
                                                     "step-forward", "next-event", "reset"})
                                    << mute;
    timeline_ = addPanel("timeline", tr("Timeline"),
                         makeTransport(session, buttons, actions_->pauseOnMenu));
    QAction* next = addAction(tr("&Next Panel"), Qt::Key_F6, this, &LabPage::focusNextPanel);
    next->setShortcutContext(Qt::ApplicationShortcut);
    actions_->viewMenu->addAction(next);
    actions_->viewMenu->addAction(tr("&Reset the Layout"), this, &LabPage::resetLayout)
        ->setObjectName("reset-layout");

    // Fingers that are still on the keys must not rewrite a match that is under review.
    connect(&view, &ViewState::reviewChanged, court_,
            [this, &view] { court_->steering().enabled = !view.review(); });
    connect(actions_, &LabActions::refused, parameters, &ParameterPanel::report);
    connect(referee, &RefereeBar::mathWanted, math, [this, math] {
        math_->show();
        math_->raise();
        math->showMath();
    });
    connect(math, &MathPanel::widthWanted, this, &LabPage::widenMath);
    layout_ = QSettings().value("window/layout").toByteArray();
}

QDockWidget* LabPage::addPanel(const QString& id, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title.toUpper(), this);
    dock->setObjectName(id);
    dock->setWidget(content);
    dock->toggleViewAction()->setText(title);
    actions_->viewMenu->addAction(dock->toggleViewAction());
    return dock;
}

void LabPage::focusNextPanel() {
    const QList<QWidget*> panels{centralWidget(), parameters_, math_,
                                 timeline_,       overlays_,   events_};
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

void LabPage::saveLayout() const {
    if (!beforeWidening_.isEmpty() && !projecting_) {
        QSettings().setValue("window/layout", beforeWidening_);
        return;
    }
    QSettings().setValue("window/layout", isVisible() && !projecting_ ? saveState() : layout_);
}

void LabPage::resetLayout() {
    const auto put = [this](Qt::DockWidgetArea area, const QList<QDockWidget*>& docks) {
        for (QDockWidget* dock : docks) {
            removeDockWidget(dock);
            addDockWidget(area, dock, Qt::Vertical);
            dock->setFloating(false);
            dock->show();
        }
    };
    put(Qt::LeftDockWidgetArea, {overlays_, closeUp_, events_});
    put(Qt::RightDockWidgetArea, {math_, parameters_});
    put(Qt::BottomDockWidgetArea, {timeline_});

    const int listHeight = 300;
    const int rest = std::max(height() - listHeight, 200);
    resizeDocks(
        {overlays_, math_},
        {std::clamp(width() * 18 / 100, 230, 520), std::clamp(width() * 28 / 100, 340, 620)},
        Qt::Horizontal);
    resizeDocks({overlays_, closeUp_, events_}, {listHeight, rest * 55 / 100, rest * 45 / 100},
                Qt::Vertical);
    resizeDocks({math_, parameters_}, {height() * 52 / 100, height() * 48 / 100}, Qt::Vertical);
    resizeDocks({timeline_}, {std::max(height() * 17 / 100, 140)}, Qt::Vertical);
}

void LabPage::setProjecting(bool on) {
    if (on && isVisible()) {
        layout_ = saveState();
    }
    projecting_ = on;
    laidOut_ = false;
    QTimer::singleShot(150, this, &LabPage::arrange); // once the window has its new size
}

void LabPage::arrange() {
    if (!isVisible()) {
        return;
    }
    if (!std::exchange(laidOut_, true)) {
        resetLayout();
    }
    if (projecting_) {
        for (QDockWidget* dock : {overlays_, events_, parameters_, timeline_}) {
            dock->hide();
        }
        addDockWidget(Qt::RightDockWidgetArea, closeUp_, Qt::Vertical);
        resizeDocks({math_}, {std::max(width() * 32 / 100, 480)}, Qt::Horizontal);
        resizeDocks({math_, closeUp_}, {height() * 68 / 100, height() * 32 / 100}, Qt::Vertical);
    } else if (!layout_.isEmpty()) {
        restoreState(layout_);
    }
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
    if (!projecting_) {
        layout_ = saveState();
    }
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        if (dock->isFloating()) {
            dock->hide();
        }
    }
}

} // namespace ponglab
