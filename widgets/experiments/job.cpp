#include "widgets/experiments/job.h"

#include "core/parameters/input_error.h"

#include <QtConcurrentRun>

#include <atomic>

namespace ponglab {

Crew poolCrew(const std::function<bool()>& goesOn) {
    return {[goesOn](int count, const std::function<void(int)>& work) {
        std::atomic<int> next = 0;
        std::atomic<bool> canceled = false;
        const auto labor = [&] {
            for (int piece = next++; piece < count && !canceled; piece = next++) {
                work(piece);
                if (!goesOn()) {
                    canceled = true;
                }
            }
        };
        QList<QFuture<void>> helpers(QThreadPool::globalInstance()->maxThreadCount() - 1);
        for (QFuture<void>& helper : helpers) {
            helper = QtConcurrent::run(labor);
        }
        labor();
        for (QFuture<void>& helper : helpers) {
            helper.waitForFinished();
        }
        if (canceled) {
            throw Canceled{};
        }
    }};
}

Job::Job() {
    foreman_.setMaxThreadCount(1);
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
    foreman_.waitForDone();
}

void Job::start(Work work) {
    watcher_.cancel();
    busy_ = true;
    watcher_.setFuture(QtConcurrent::run(&foreman_, [this, work = std::move(work)](
                                                        QPromise<std::function<void()>>& promise) {
        std::atomic<int> done = 0;
        Crew crew = poolCrew([&] {
            promise.setProgressValue(++done);
            return !promise.isCanceled();
        });
        crew.expect = [&](int pieces) { promise.setProgressRange(0, pieces); };
        try {
            work(crew, [&](std::function<void()> result) { promise.addResult(std::move(result)); });
        } catch (const InputError& error) {
            promise.addResult([this, why = QString::fromUtf8(error.what())] { emit failed(why); });
        } catch (const Canceled&) {
            return;
        }
    }));
}

} // namespace ponglab
