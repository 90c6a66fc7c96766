// Experiments on every core, and off the GUI thread.
#pragma once

#include "core/study/crew.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace ponglab {

// Shares work among the threads of Qt's global pool. `goesOn` is asked after each piece, on any
// thread; once it says no, the rest is dropped and share() throws Canceled.
struct Canceled {};
Crew poolCrew(const std::function<bool()>& goesOn = [] { return true; });

class Job : public QObject {
    Q_OBJECT

public:
    // Hands a result to the GUI thread, which runs it unless the job was canceled or replaced.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const Crew&, const Post&)>;

    Job();
    ~Job() override;

    // Cancels the work before. `work` runs on another thread, so it must own what it reads.
    void start(Work work);
    void cancel() { watcher_.cancel(); }
    bool busy() const { return busy_; }

signals:
    void progressed(int done, int total);
    void ended(bool canceled);
    void failed(const QString& why);

private:
    QThreadPool foreman_; // it only waits for the crew, so it must not take one of their threads
    QFutureWatcher<std::function<void()>> watcher_;
    bool busy_ = false;
};

} // namespace ponglab
