#include "widgets/experiments/job.h"

#include "widgets/desktop/pool_executor.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <atomic>
#include <exception>

namespace ponglab {

struct Job::Engine {
    // Runs the job itself, so that it takes no thread from the workers that it waits for.
    QThreadPool jobThread;
    QFutureWatcher<std::function<void()>> watcher;
};

Job::Job() : engine_(std::make_unique<Engine>()) {
    engine_->jobThread.setMaxThreadCount(1);
    connect(&engine_->watcher, &QFutureWatcherBase::resultReadyAt, this,
            [this](int index) { engine_->watcher.resultAt(index)(); });
    connect(&engine_->watcher, &QFutureWatcherBase::progressValueChanged, this,
            [this](int done) { emit progressed(done, engine_->watcher.progressMaximum()); });
    connect(&engine_->watcher, &QFutureWatcherBase::finished, this, [this] {
        busy_ = false;
        emit ended(engine_->watcher.isCanceled());
    });
}

Job::~Job() {
    engine_->watcher.cancel();
    engine_->jobThread.waitForDone();
}

void Job::cancel() {
    engine_->watcher.cancel();
}

void Job::start(Work work) {
    engine_->watcher.cancel();
    busy_ = true;
    engine_->watcher.setFuture(QtConcurrent::run(
        &engine_->jobThread,
        [this, work = std::move(work)](QPromise<std::function<void()>>& promise) {
            std::atomic<int> done = 0;
            Executor executor = poolExecutor([&] {
                promise.setProgressValue(++done);
                return !promise.isCanceled();
            });
            executor.announceTotal = [&](int pieces) { promise.setProgressRange(0, pieces); };
            executor.throwIfCanceled = [&] {
                if (promise.isCanceled()) {
                    throw Canceled{};
                }
            };
            try {
                work(executor,
                     [&](std::function<void()> result) { promise.addResult(std::move(result)); });
            } catch (const Canceled&) {
                return;
            } catch (const std::exception& error) {
                promise.addResult(failureOf(QString::fromUtf8(error.what())));
            } catch (...) {
                promise.addResult(failureOf({}));
            }
        }));
}

} // namespace ponglab
