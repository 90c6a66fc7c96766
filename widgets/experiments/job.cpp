#include "widgets/experiments/job.h"

#include <QtConcurrentRun>

#include <atomic>
#include <exception>

namespace ponglab {
namespace {

using ShouldContinue = std::function<bool()>;

void runOnPool(int count, const std::function<void(int)>& work,
               const ShouldContinue& shouldContinue) {
    std::atomic<int> next = 0;
    std::atomic<bool> stopped = false;
    std::atomic_flag failed;
    std::exception_ptr firstError;
    // No exception may leave before the join, since the workers use this function's variables.
    // Nor may one pass through a QFuture, which would wrap it in another type.
    const auto catching = [&](const auto& action) {
        try {
            action();
        } catch (...) {
            stopped = true;
            if (!failed.test_and_set()) {
                firstError = std::current_exception();
            }
        }
    };
    const auto takePieces = [&] {
        for (int piece = next++; piece < count && !stopped; piece = next++) {
            work(piece);
            if (!shouldContinue()) {
                stopped = true;
            }
        }
    };

    QList<QFuture<void>> workers(std::max(QThreadPool::globalInstance()->maxThreadCount() - 1, 0));
    catching([&] {
        for (QFuture<void>& worker : workers) {
            worker = QtConcurrent::run([&] { catching(takePieces); });
        }
        takePieces();
    });
    for (QFuture<void>& worker : workers) {
        worker.waitForFinished();
    }
    if (firstError) {
        std::rethrow_exception(firstError);
    }
    if (stopped) {
        throw Canceled{};
    }
}

} // namespace

Executor poolExecutor(const ShouldContinue& shouldContinue) {
    return {[shouldContinue](int count, const std::function<void(int)>& work) {
        runOnPool(count, work, shouldContinue);
    }};
}

Job::Job() {
    jobThread_.setMaxThreadCount(1);
    connect(&watcher_, &QFutureWatcherBase::resultReadyAt, this,
            [this](int index) { watcher_.resultAt(index)(); });
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this,
            [this](int done) { emit progressed(done, watcher_.progressMaximum()); });
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        busy_ = false;
        emit ended(watcher_.isCanceled());
    });
}

Job::~Job() {
    watcher_.cancel();
    jobThread_.waitForDone();
}

void Job::start(Work work) {
    watcher_.cancel();
    busy_ = true;
    watcher_.setFuture(QtConcurrent::run(
        &jobThread_, [this, work = std::move(work)](QPromise<std::function<void()>>& promise) {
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
            const auto fail = [&](const QString& why) {
                promise.addResult([this, why] {
                    emit failed(why.isEmpty() ? tr("an unknown error stopped the experiment")
                                              : why);
                });
            };
            try {
                work(executor,
                     [&](std::function<void()> result) { promise.addResult(std::move(result)); });
            } catch (const Canceled&) {
                return;
            } catch (const std::exception& error) {
                fail(QString::fromUtf8(error.what()));
            } catch (...) {
                fail({});
            }
        }));
}

} // namespace ponglab
