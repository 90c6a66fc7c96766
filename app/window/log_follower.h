// Keeps the Lab up with a log that its game is still writing.
#pragma once

#include <QTimer>

#include <memory>

namespace ponglab {

class LogFile;
class Session;

class LogFollower : public QObject {
    Q_OBJECT

public:
    LogFollower(Session& session, QObject* parent);

    // Until the session opens something else.
    void follow(std::shared_ptr<LogFile> file);
    bool isFollowing() const { return timer_.isActive(); }

    // The timer calls this.
    void catchUp();

private:
    Session& session_;
    std::shared_ptr<LogFile> file_;
    bool hasGrown_ = false;
    QTimer timer_;
};

} // namespace ponglab
