// Experiments on every core, and off the GUI thread.
#pragma once

#include "core/study/executor.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace ponglab {

// Shares work among the threads of Qt's global pool. `shouldContinue` is asked after each piece, on
// any thread; once it says no, the rest is dropped and forEach() throws Canceled. If a piece
// throws, the rest is dropped too, and forEach() rethrows the first exception once every worker has
// stopped.
struct Canceled {};
Executor poolExecutor(const std::function<bool()>& shouldContinue = [] { return true; });

class Job : public QObject {
    Q_OBJECT

public:
    // Hands a result to the GUI thread, which runs it unless the job was canceled or replaced.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const Executor&, const Post&)>;

    Job();
    ~Job() override;

    // Cancels the work before. `work` runs on another thread, so it must own what it reads.
    void start(Work work);
    void cancel() { watcher_.cancel(); }
    bool busy() const { return busy_; }

signals:
    void progressed(int done, int total);
    void ended(bool canceled);
    void failed(const QString& why); // the work threw; ended() follows

private:
    // Runs the job itself, so that it takes no thread from the workers that it waits for.
    QThreadPool jobThread_;
    QFutureWatcher<std::function<void()>> watcher_;
    bool busy_ = false;
};

} // namespace ponglab
