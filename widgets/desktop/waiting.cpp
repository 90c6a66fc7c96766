#include "widgets/platform/waiting.h"

#include <QCoreApplication>
#include <QDialog>
#include <QPointer>

namespace ponglab {

void runDialog(QDialog* dialog, const std::function<void(int)>& then) {
    const QPointer<QDialog> alive(dialog);
    const int result = dialog->exec();
    if (alive && then) {
        then(result);
    }
    delete alive.data();
}

void runInSlices(QObject* context, const std::function<bool()>& slice) {
    for (const QPointer<QObject> alive(context); alive && slice();) {
        QCoreApplication::processEvents();
    }
}

} // namespace ponglab
