#include "widgets/platform/threads.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace ponglab {
namespace {

// Later Qts split fills on a pool of their own, and have this switch for it.
void keepFillsWhole() {
    qputenv("QT_NO_GUI_THREADPOOL", "1");
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(keepFillsWhole)

std::shared_ptr<void> runBeside(const std::function<void()>& work) {
    std::shared_ptr<QThread> running(QThread::create(work), [](QThread* thread) {
        thread->wait();
        delete thread;
    });
    running->start();
    return running;
}

std::shared_ptr<void> houseBeside(QObject* worker, const std::function<void()>& begin) {
    const std::shared_ptr<QThread> home(new QThread, [worker](QThread* thread) {
        if (!thread->isRunning()) {
            delete worker;
        }
        thread->quit();
        if (thread->wait(300)) {
            delete thread;
        }
    });
    QThread* thread = home.get();
    worker->moveToThread(thread);
    QObject::connect(thread, &QThread::started, worker, begin);
    QObject::connect(thread, &QThread::finished, worker, &QObject::deleteLater);
    // Once the window is built: Qt's event delivery, on any thread, reads a gesture manager that
    // the first scroll area makes.
    QTimer::singleShot(0, thread, [thread] { thread->start(); });
    return home;
}

// Qt does not split a fill that starts on one of the pool's own threads.
void paintInOneGo(const std::function<void()>& paint) {
    const auto task = std::make_shared<std::packaged_task<void()>>(paint);
    std::future<void> done = task->get_future();
    if (!QThreadPool::globalInstance()->tryStart([task] { (*task)(); })) {
        (*task)(); // an experiment has them all
    }
    done.get();
}

} // namespace ponglab
