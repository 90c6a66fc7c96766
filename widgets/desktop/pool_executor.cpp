#include "widgets/desktop/pool_executor.h"

#include <QThreadPool>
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

} // namespace ponglab
