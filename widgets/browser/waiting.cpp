#include "widgets/platform/waiting.h"

#include <QDialog>
#include <QTimer>

namespace ponglab {

void runDialog(QDialog* dialog, const std::function<void(int)>& then) {
    QObject::connect(
        dialog, &QDialog::finished, dialog,
        [dialog, then](int result) {
            if (then) {
                then(result);
            }
            dialog->deleteLater();
        },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    dialog->setModal(true);
    dialog->show();
}

void runInSlices(QObject* context, const std::function<bool()>& slice) {
    // Qt would run a wait of 0 before the browser has had its turn.
    QTimer::singleShot(1, Qt::PreciseTimer, context, [context, slice] {
        if (slice()) {
            runInSlices(context, slice);
        }
    });
}

} // namespace ponglab
