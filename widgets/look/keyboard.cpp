#include "widgets/look/keyboard.h"

#include "widgets/look/colors.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

namespace ponglab {
namespace {

QList<QWidget*> tabStopsIn(const QWidget* panel) {
    QList<QWidget*> stops = panel->findChildren<QWidget*>();
    stops.removeIf([panel](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
               widget->window() != panel->window() || !widget->isVisible() || !widget->isEnabled();
    });
    return stops;
}

} // namespace

// Qt would put every control that is made later, such as a rebuilt row, at the very end.
void orderTabsByPanel(const QWidget* window) {
    const QList<QWidget*> stops = tabStopsIn(window);
    for (int index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
}

void scrollIntoView(QWidget* control) {
    for (QWidget* above = control; above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureWidgetVisible(control, 0, 16);
        }
    }
}

// A dialog keeps Enter for its default button.
bool activate(QWidget* control) {
    if (control->window()->inherits("QDialog")) {
        return false;
    }
    if (auto* list = qobject_cast<QComboBox*>(control); list != nullptr && !list->isEditable()) {
        list->showPopup();
        return true;
    }
    if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        button->click();
        return true;
    }
    return false;
}

bool isEnter(const QKeyEvent& event) {
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && !event.isAutoRepeat();
}

bool cameByTab(const QFocusEvent& event) {
    return event.reason() == Qt::TabFocusReason || event.reason() == Qt::BacktabFocusReason;
}

bool focusFirstIn(QWidget* panel) {
    const QList<QWidget*> stops = tabStopsIn(panel);
    if (stops.isEmpty()) {
        return false;
    }
    panel->window()->setAttribute(Qt::WA_KeyboardFocusChange);
    panel->activateWindow();
    stops.first()->setFocus(Qt::TabFocusReason);
    return true;
}

void paintFocus(QWidget* widget) {
    if (widget->hasFocus() && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        const auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        QWidget* surface = area != nullptr ? area->viewport() : widget;
        QPainter painter(surface);
        painter.setPen(QPen(colors::accent, 3));
        painter.drawRect(surface->rect());
    }
}

} // namespace ponglab
