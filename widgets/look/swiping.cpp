// It works on the mouse events that Qt makes of a finger. QScroller would also click what the
// finger came down on.
#include "widgets/look/swiping.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QMouseEvent>
#include <QPointer>
#include <QScrollBar>

namespace ponglab {
namespace {

QAbstractScrollArea* scrollerAround(QWidget* widget) {
    for (; widget != nullptr && qobject_cast<QScrollBar*>(widget) == nullptr;
         widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        if (auto* area = qobject_cast<QAbstractScrollArea*>(widget);
            area != nullptr && area->verticalScrollBar()->maximum() > 0) {
            return area;
        }
    }
    return nullptr;
}

class Swiper : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type < QEvent::MouseButtonPress || type > QEvent::MouseMove ||
            !watched->isWidgetType()) {
            return false;
        }
        const auto& finger = static_cast<const QMouseEvent&>(*event);
        if (finger.deviceType() != QInputDevice::DeviceType::TouchScreen) {
            return false;
        }
        if (type == QEvent::MouseMove) {
            return follow(*static_cast<QWidget*>(watched), finger.globalPosition() - start_);
        }
        start_ = finger.globalPosition();
        isDecided_ = false;
        return std::exchange(area_, nullptr) != nullptr && type == QEvent::MouseButtonRelease;
    }

private:
    bool follow(QWidget& touched, QPointF moved) {
        if (!isDecided_ && moved.manhattanLength() > QApplication::startDragDistance()) {
            isDecided_ = true; // a sideways drag stays a slider's
            area_ = std::abs(moved.y()) > std::abs(moved.x()) ? scrollerAround(&touched) : nullptr;
            startValue_ = area_ ? area_->verticalScrollBar()->value() : 0;
            if (auto* button = qobject_cast<QAbstractButton*>(&touched);
                button != nullptr && area_) {
                button->setDown(false);
            }
        }
        if (area_) {
            // A bar counts in px, rows or lines, but its page is always the view's height.
            QScrollBar& bar = *area_->verticalScrollBar();
            bar.setValue(startValue_ -
                         qRound(moved.y() * bar.pageStep() / area_->viewport()->height()));
        }
        return area_ != nullptr;
    }

    QPointF start_;
    bool isDecided_ = false;
    QPointer<QAbstractScrollArea> area_;
    int startValue_ = 0;
};

} // namespace

void installSwiping() {
    static QPointer<Swiper> swiper;
    if (swiper == nullptr) {
        swiper = new Swiper(qApp);
        qApp->installEventFilter(swiper);
    }
}

} // namespace ponglab
