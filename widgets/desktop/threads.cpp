#include "widgets/platform/threads.h"

#include <QThread>
#include <QTimer>

namespace ponglab {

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

} // namespace ponglab
