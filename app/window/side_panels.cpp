#include "app/window/side_panels.h"

#include "widgets/look/controls.h"
#include "widgets/look/theme.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QToolButton>

namespace ponglab {

SidePanels::SidePanels(QMainWindow& page, QDockWidget* home, std::function<int()> homeHeight)
    : QObject(&page), page_(page), home_(home), homeHeight_(std::move(homeHeight)) {}

QWidget* SidePanels::buttonFor(QDockWidget* panel, const QString& text) {
    auto* button = newControl<QToolButton>();
    button->setObjectName("open " + panel->objectName());
    button->setText(text);
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(panel->toggleViewAction(), &QAction::toggled, button, &QToolButton::setChecked);
    connect(button, &QToolButton::clicked, this,
            [this, panel](bool on) { on ? open(panel) : panel->hide(); });
    return button;
}

QList<QDockWidget*> SidePanels::openBesideHome() const {
    QList<QDockWidget*> found = page_.findChildren<QDockWidget*>();
    found.removeIf([this](QDockWidget* panel) {
        return panel == home_ || panel->isHidden() || panel->isFloating() || home_->isHidden() ||
               home_->isFloating() || page_.dockWidgetArea(panel) != page_.dockWidgetArea(home_);
    });
    return found;
}

void SidePanels::open(QDockWidget* panel) {
    constexpr int roomForTwo = 900;
    offered_ = offered_ == panel ? nullptr : offered_;
    const bool wasHidden = panel->isHidden();
    const int width = home_->width();
    panel->show();
    panel->raise();
    QList<QDockWidget*> column = openBesideHome();
    if (!wasHidden || !column.contains(panel)) {
        return;
    }
    while (column.size() > (page_.height() < roomForTwo * magnification() ? 1 : 2)) {
        column.takeAt(column.first() == panel ? 1 : 0)->hide();
    }
    const int kept = std::max(homeHeight_(), column.size() == 1 ? page_.height() - 560 : 0);
    QList<int> heights(column.size(), (page_.height() - kept) / static_cast<int>(column.size()));
    page_.resizeDocks(column << home_, heights << kept, Qt::Vertical);
    page_.resizeDocks({home_}, {width}, Qt::Horizontal);
}

void SidePanels::offer(QDockWidget* panel) {
    if (panel->isHidden() && !panel->isFloating() && !home_->isHidden() &&
        page_.dockWidgetArea(panel) == page_.dockWidgetArea(home_) && openBesideHome().isEmpty()) {
        open(panel);
        offered_ = panel;
    }
}

void SidePanels::withdraw() {
    if (QDockWidget* panel = std::exchange(offered_, nullptr)) {
        panel->hide();
    }
}

void SidePanels::setAside(bool aside) {
    withdraw();
    if (aside) {
        for (QDockWidget* panel : openBesideHome()) {
            panel->hide();
            aside_ << panel;
        }
        return;
    }
    for (QDockWidget* panel : std::exchange(aside_, {})) {
        panel->show();
    }
}

} // namespace ponglab
