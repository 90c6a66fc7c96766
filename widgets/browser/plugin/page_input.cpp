#include "widgets/browser/plugin/page_input.h"

#include "widgets/browser/bridge.h"
#include "widgets/browser/plugin/page_window.h"

#include <QGuiApplication>
#include <QInputMethodEvent>
#include <qpa/qwindowsysteminterface.h>

namespace ponglab {
namespace {

using Events = QWindowSystemInterface;

Qt::KeyboardModifiers modifiersOf(const QJsonObject& event) {
    return Qt::KeyboardModifiers()
        .setFlag(Qt::ShiftModifier, event["shift"].toBool())
        .setFlag(Qt::ControlModifier, event["control"].toBool())
        .setFlag(Qt::AltModifier, event["alt"].toBool());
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

QJsonValue takeKey(const QJsonObject& event) {
    const QString name = event["key"].toString();
    const bool types = name.size() == 1 && !event["control"].toBool() && !event["alt"].toBool();
    const QString text = types ? name : name == "Tab" ? "\t" : name == "Enter" ? "\r" : "";
    return Events::handleExtendedKeyEvent(
        QGuiApplication::focusWindow(),
        event["down"].toBool() ? QEvent::KeyPress : QEvent::KeyRelease,
        keyOf(name, event["shift"].toBool()), modifiersOf(event), event["place"].toInt(), 0, 0,
        text, event["repeat"].toBool());
}

// From a dead key, an input method or a keyboard on the screen.
void takeText(const QJsonObject& event) {
    if (QObject* focus = QGuiApplication::focusObject()) {
        QInputMethodEvent typed;
        typed.setCommitString(event["text"].toString());
        QCoreApplication::sendEvent(focus, &typed);
    }
}

QJsonValue wantsText(const QJsonObject& /*nothing*/) {
    QInputMethodQueryEvent query(Qt::ImEnabled);
    if (QObject* focus = QGuiApplication::focusObject()) {
        QCoreApplication::sendEvent(focus, &query);
    }
    return query.value(Qt::ImEnabled).toBool();
}

void takePointer(PageWindow& target, const QJsonObject& event) {
    QWindow* window = target.window();
    const QPointF global(event["x"].toDouble(), event["y"].toDouble());
    const QPointF local = global - target.geometry().topLeft();
    const QString type = event["type"].toString();
    if (type == "enter") {
        Events::handleEnterEvent(window, local, global);
    } else if (type == "leave") {
        Events::handleLeaveEvent(window);
    } else if (type == "wheel") {
        Events::handleWheelEvent(window, local, global, {},
                                 QPoint(event["dx"].toInt(), event["dy"].toInt()),
                                 modifiersOf(event));
    } else {
        // The browser and Qt give the buttons the same bits.
        Events::handleMouseEvent(window, local, global,
                                 Qt::MouseButtons::fromInt(event["buttons"].toInt()),
                                 static_cast<Qt::MouseButton>(event["button"].toInt()),
                                 type == "down" ? QEvent::MouseButtonPress
                                 : type == "up" ? QEvent::MouseButtonRelease
                                                : QEvent::MouseMove,
                                 modifiersOf(event));
    }
}

void listenToWindows(const QString& what, void (*listen)(PageWindow&, const QJsonObject&)) {
    listenToPage(what, [listen](const QJsonObject& event) {
        if (PageWindow* window = PageWindow::withId(event["id"].toInt())) {
            listen(*window, event);
        }
    });
}

} // namespace

void listenToInput() {
    answerPage("key", takeKey);
    answerPage("wantsText", wantsText);
    listenToPage("text", takeText);
    listenToPage("active",
                 [](const QJsonObject& event) { PageWindow::setPageActive(event["on"].toBool()); });
    listenToWindows("pointer", takePointer);
    listenToWindows("raise", [](PageWindow& window, const QJsonObject&) {
        if (QGuiApplication::modalWindow() == nullptr) {
            window.raise();
        }
        PageWindow::setPageActive(true);
    });
    listenToWindows("close", [](PageWindow& window, const QJsonObject&) {
        Events::handleCloseEvent(window.window());
    });
    listenToWindows("move", [](PageWindow& window, const QJsonObject& event) {
        window.setGeometry({{event["x"].toInt(), event["y"].toInt()}, window.geometry().size()});
    });
}

} // namespace ponglab
