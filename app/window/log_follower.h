// Keeps the Lab up with a log that its game is still writing.
#pragma once

#include <QTimer>

namespace ponglab {

class Session;

class LogFollower : public QObject {
    Q_OBJECT

public:
    LogFollower(Session& session, QObject* parent);

    // Until the session opens something else. `size` is the file's, from before it was read.
    void follow(const QString& path, qint64 size);
    bool isFollowing() const { return timer_.isActive(); }

    // The timer calls this.
    void catchUp();

private:
    Session& session_;
    QString path_;
    qint64 size_ = 0;
    QTimer timer_;
};

} // namespace ponglab
