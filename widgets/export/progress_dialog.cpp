#include "widgets/export/progress_dialog.h"

#include "widgets/platform/waiting.h"

#include <QDeadlineTimer>
#include <QProgressDialog>

namespace ponglab {
namespace {

constexpr int patience = 300; // ms before the dialog shows
constexpr int pace = 40;      // ms between its updates

double workFor(int milliseconds, const std::function<double()>& step) {
    const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
    double share = step();
    while (share < 1 && !deadline.hasExpired()) {
        share = step();
    }
    return share;
}

} // namespace

void workWithProgress(QWidget* parent, const QString& title, const QString& label,
                      const std::function<double()>& step, const std::function<void(bool)>& then) {
    if (workFor(patience, step) >= 1) {
        then(true);
        return;
    }
    auto* progress = new QProgressDialog(label, QObject::tr("Cancel"), 0, 1000, parent);
    progress->setWindowTitle(title);
    progress->setWindowModality(Qt::ApplicationModal);
    progress->setMinimumDuration(0);
    progress->show();
    runInSlices(parent, [=] {
        const bool canceled = progress->wasCanceled();
        if (const double share = canceled ? 1 : workFor(pace, step); share < 1) {
            progress->setValue(static_cast<int>(999 * share));
            return true;
        }
        delete progress;
        then(!canceled);
        return false;
    });
}

} // namespace ponglab
