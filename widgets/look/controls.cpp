#include "widgets/look/controls.h"

#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace ponglab {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Wheel) {
            return false;
        }
        event->ignore(); // so that the panel around the control scrolls
        return true;
    }
};

} // namespace

void ignoreClickFocusAndWheel(QWidget* control) {
    control->setFocusPolicy(Qt::TabFocus);
    control->installEventFilter(new WheelGuard(control));
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

QToolButton* buttonFor(QAction* action) {
    auto* button = newControl<QToolButton>();
    button->setDefaultAction(action);
    return button;
}

void setLeading(QWidget* button, bool leading) {
    button->setProperty("leading", leading);
    button->update();
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace ponglab
