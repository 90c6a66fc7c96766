// Plays a run in real time: says when the cursor should move, pauses on events, and announces
// contacts and goals as they are shown. It only reads the cursor, which its Session moves.
#pragma once

#include "core/timeline/frame.h"
#include "widgets/session/stops.h"

#include <QElapsedTimer>
#include <QTimer>

namespace ponglab {

inline constexpr double slowestPlayback = 0.02;
inline constexpr double fastestPlayback = 4;
inline constexpr Range playbackRange{slowestPlayback, fastestPlayback, slowestPlayback,
                                     fastestPlayback, true};

// In seconds. After a longer stall the game goes on from where it was, and does not rush to catch
// up.
inline constexpr double longestFrame = 0.05;

class Playback : public QObject {
    Q_OBJECT

public:
    Playback(History& history, const Frame& atCursor, QObject* parent);

    bool playing() const { return timer_.isActive(); }
    void setPlaying(bool playing);
    double rate() const { return rate_; }
    void setRate(double rate);

    // Lets some real time go by. The timer calls this while playing.
    void elapse(double seconds);

    // The picture stands still for so much real time. The run itself is the same.
    void dwell(double seconds) { dwell_ = seconds; }

    double timeInTick() const { return phase_ * frame_.scene.parameters.tickLength(); }
    double shownTime() const { return frame_.scene.state.time + timeInTick(); }

    Stops stops;
    std::optional<Tick> playsUntil;
    const std::optional<Stop>& stoppedOn() const { return stoppedOn_; }

    // The frame to explain: the cursor's or, when ticks go by too fast to read, the last contact's.
    const Frame& explainedFrame() const { return holdsContact() ? held_ : frame_; }
    bool holdsContact() const;

    // The session calls these when it has changed the run or moved the cursor.
    void resetForNewRun();
    void restartTick();
    void forgetHeldContact() { held_ = frame_; }
    void clearStop() { stoppedOn_.reset(); }
    void stopIfDue();
    void holdLastContact();
    void announceSince(double time);

signals:
    void tickDue(ponglab::Tick tick);
    void movedWithinTick();
    void elapsed(); // once for each frame on screen, after all else
    void startedOrPaused();
    void stopReached();
    void statusChanged(); // the rate, or the reason for a pause
    void heldContactChanged();
    void contactPlayed(const ponglab::Contact& contact);
    void goalPlayed(const ponglab::Goal& goal);

private:
    void advance(Tick ticks);
    void pauseOn(const std::optional<Stop>& stop);

    History& history_;
    const Frame& frame_;
    Frame held_;
    double phase_ = 0; // the share of the cursor's tick that has been shown
    double rate_ = 1;
    double dwell_ = 0;
    std::optional<Stop> stoppedOn_;
    QTimer timer_{this};
    QElapsedTimer clock_;
};

} // namespace ponglab
