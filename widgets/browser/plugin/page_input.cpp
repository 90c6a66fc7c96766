#include "widgets/browser/plugin/page_input.h"

#include "widgets/browser/bridge.h"
#include "widgets/browser/plugin/page_window.h"

#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QPointingDevice>
#include <qpa/qwindowsysteminterface.h>

namespace ponglab {
namespace {

using Events = QWindowSystemInterface;

Qt::KeyboardModifiers modifiersOf(const PageMessage& event) {
    return Qt::KeyboardModifiers()
        .setFlag(Qt::ShiftModifier, event.value("shift", false))
        .setFlag(Qt::ControlModifier, event.value("control", false))
        .setFlag(Qt::AltModifier, event.value("alt", false));
}

// By the browser's name for it.
int keyOf(const QString& name, bool shift) {
    static const QHash<QString, int> named{{"Escape", Qt::Key_Escape},
                                           {"Enter", Qt::Key_Return},
                                           {"Backspace", Qt::Key_Backspace},
                                           {"Delete", Qt::Key_Delete},
                                           {"Insert", Qt::Key_Insert},
                                           {"Home", Qt::Key_Home},
                                           {"End", Qt::Key_End},
                                           {"PageUp", Qt::Key_PageUp},
                                           {"PageDown", Qt::Key_PageDown},
                                           {"ArrowLeft", Qt::Key_Left},
                                           {"ArrowRight", Qt::Key_Right},
                                           {"ArrowUp", Qt::Key_Up},
                                           {"ArrowDown", Qt::Key_Down},
                                           {"Shift", Qt::Key_Shift},
                                           {"Control", Qt::Key_Control},
                                           {"ContextMenu", Qt::Key_Menu}};
    if (name == "Tab") {
        return shift ? Qt::Key_Backtab : Qt::Key_Tab;
    }
    if (name.size() == 1) {
        return name[0].toUpper().unicode();
    }
    if (const int number = name.mid(1).toInt(); name.startsWith('F') && number > 0) {
        return Qt::Key_F1 + number - 1;
    }
    return named.value(name, Qt::Key_unknown);
}

PageMessage takeKey(const PageMessage& event) {
    const QString name = event.value("key", QString());
    const bool types =
        name.size() == 1 && !event.value("control", false) && !event.value("alt", false);
    const QString text = types ? name : name == "Tab" ? "\t" : name == "Enter" ? "\r" : "";
    return Events::handleExtendedKeyEvent(
        QGuiApplication::focusWindow(),
        event.value("down", false) ? QEvent::KeyPress : QEvent::KeyRelease,
        keyOf(name, event.value("shift", false)), modifiersOf(event), event.value("place", 0), 0, 0,
        text, event.value("repeat", false));
}

// From a dead key, an input method or a keyboard on the screen.
void takeText(const PageMessage& event) {
    if (QObject* focus = QGuiApplication::focusObject()) {
        QInputMethodEvent typed;
        typed.setCommitString(event.value("text", QString()));
        QCoreApplication::sendEvent(focus, &typed);
    }
}

PageMessage wantsText(const PageMessage& /*nothing*/) {
    QInputMethodQueryEvent query(Qt::ImEnabled);
    if (QObject* focus = QGuiApplication::focusObject()) {
        QCoreApplication::sendEvent(focus, &query);
    }
    return query.value(Qt::ImEnabled).toBool();
}

void takePointer(PageWindow& target, const PageMessage& event) {
    QWindow* window = target.window();
    const QPointF global(event.value("x", 0.0), event.value("y", 0.0));
    const QPointF local = global - target.geometry().topLeft();
    const QString type = event.value("type", QString());
    if (type == "enter") {
        Events::handleEnterEvent(window, local, global);
    } else if (type == "leave") {
        Events::handleLeaveEvent(window);
    } else if (type == "wheel") {
        Events::handleWheelEvent(window, local, global, {},
                                 QPoint(event.value("dx", 0), event.value("dy", 0)),
                                 modifiersOf(event));
    } else {
        // The browser and Qt give the buttons the same bits.
        Events::handleMouseEvent(window, local, global,
                                 Qt::MouseButtons::fromInt(event.value("buttons", 0)),
                                 static_cast<Qt::MouseButton>(event.value("button", 0)),
                                 type == "down" ? QEvent::MouseButtonPress
                                 : type == "up" ? QEvent::MouseButtonRelease
                                                : QEvent::MouseMove,
                                 modifiersOf(event));
    }
}

const QPointingDevice* touchScreen() {
    static const QPointingDevice* const device = [] {
        auto* made = new QPointingDevice("touch screen", 1, QInputDevice::DeviceType::TouchScreen,
                                         QPointingDevice::PointerType::Finger,
                                         QInputDevice::Capability::Position, 10, 0);
        Events::registerInputDevice(made);
        return made;
    }();
    return device;
}

void takeTouch(const PageMessage& event) {
    const PageWindow* target = PageWindow::withId(event.value("id", 0));
    if (target == nullptr) {
        Events::handleTouchCancelEvent(nullptr, touchScreen()); // it closed under the finger
        return;
    }
    const QString change = event.value("change", QString());
    QList<Events::TouchPoint> points;
    for (const PageMessage& finger : event.at("points")) {
        Events::TouchPoint& point = points.emplace_back();
        point.id = finger.value("finger", 0);
        point.area = QRectF(finger.value("x", 0.0) - 1, finger.value("y", 0.0) - 1, 2, 2);
        point.state = point.id != event.value("changed", 0) ? QEventPoint::Stationary
                      : change == "down"                    ? QEventPoint::Pressed
                      : change == "up"                      ? QEventPoint::Released
                                                            : QEventPoint::Updated;
        point.pressure = point.state == QEventPoint::Released ? 0 : 1;
    }
    Events::handleTouchEvent(target->window(), touchScreen(), points);
}

void listenToWindows(const char* what, void (*listen)(PageWindow&, const PageMessage&)) {
    listenToPage(what, [listen](const PageMessage& event) {
        if (PageWindow* window = PageWindow::withId(event.value("id", 0))) {
            listen(*window, event);
        }
    });
}

} // namespace

void listenToInput() {
    answerPage("key", takeKey);
    answerPage("wantsText", wantsText);
    listenToPage("text", takeText);
    listenToPage("active", [](const PageMessage& event) {
        PageWindow::setPageActive(event.value("on", false));
    });
    listenToWindows("pointer", takePointer);
    listenToPage("touch", takeTouch);
    listenToWindows("raise", [](PageWindow& window, const PageMessage&) {
        if (QGuiApplication::modalWindow() == nullptr) {
            window.raise();
        }
        PageWindow::setPageActive(true);
    });
    listenToWindows("close", [](PageWindow& window, const PageMessage&) {
        Events::handleCloseEvent(window.window());
    });
    listenToWindows("move", [](PageWindow& window, const PageMessage& event) {
        window.setGeometry({{event.value("x", 0), event.value("y", 0)}, window.geometry().size()});
    });
}

} // namespace ponglab
