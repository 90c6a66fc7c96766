#include "widgets/platform/threads.h"

#include <QTimer>

namespace ponglab {

std::shared_ptr<void> runBeside(const std::function<void()>& work) {
    work();
    return nullptr;
}

std::shared_ptr<void> houseBeside(QObject* worker, const std::function<void()>& begin) {
    QTimer::singleShot(0, worker, begin);
    return std::shared_ptr<QObject>(worker);
}

void paintInOneGo(const std::function<void()>& paint) {
    paint();
}

} // namespace ponglab
