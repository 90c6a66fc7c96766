// Long work that leaves the window alive: on every core of a desktop, and in slices in a browser.
#pragma once

#include "core/study/executor.h"

#include <QObject>

namespace ponglab {

class Job : public QObject {
    Q_OBJECT

public:
    // Hands a result to the GUI thread, which runs it unless the job was canceled or replaced.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const Executor&, const Post&)>;

    Job();
    ~Job() override;

    // Cancels the work before. `work` runs on another thread, so it must own what it reads; or
    // else again and again, so it must follow core/study/slices.h.
    void start(Work work);
    void cancel();
    bool busy() const { return busy_; }

signals:
    void progressed(int done, int total);
    void ended(bool canceled);
    void failed(const QString& why); // the work threw; ended() follows

private:
    struct Engine;

    // A failure is posted like a result. Only an exception that says nothing needs words of ours.
    std::function<void()> failureOf(const QString& why);

    std::unique_ptr<Engine> engine_;
    bool busy_ = false;
};

} // namespace ponglab
