#include "widgets/browser/button_menus.h"

#include <QApplication>
#include <QMenu>
#include <QToolButton>

namespace ponglab {
namespace {

// A filter, since Qt makes some of these buttons itself, such as the one on a full menu bar.
class Rewirer : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* button =
            event->type() == QEvent::Show ? qobject_cast<QToolButton*>(watched) : nullptr;
        if (button != nullptr && button->popupMode() == QToolButton::InstantPopup) {
            disconnect(button, &QAbstractButton::pressed, button, nullptr);
            connect(button, &QAbstractButton::pressed, button, [button] {
                if (QMenu* menu = button->menu()) {
                    button->setDown(false);
                    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
                }
            });
        }
        return false;
    }
};

} // namespace

void openButtonMenusWithoutWaiting() {
    qApp->installEventFilter(new Rewirer(qApp));
}

} // namespace ponglab
