// The one object that owns a run: its history, the cursor in it, playback, and undo.
//
// With the cursor at N, views show the state after N ticks and the working of tick N, which is
// about to run. Edits land at the cursor.
#pragma once

#include "core/timeline/frame.h"
#include "widgets/session/stops.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUndoStack>

namespace ponglab {

inline constexpr double slowestPlayback = 0.02;
inline constexpr double fastestPlayback = 4;
inline constexpr Range playbackRange{slowestPlayback, fastestPlayback, slowestPlayback,
                                     fastestPlayback, true};

// In seconds. After a longer stall the game goes on from where it was, and does not rush to catch
// up.
inline constexpr double longestFrame = 0.05;

// The way that the balls went before the past was changed.
struct OldFuture {
    Tick from = 0;
    Tick to = -1;
    std::vector<Path> paths;
};

class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Scenario scenario, QObject* parent = nullptr);

    // Paused, at the scenario's saved tick or else its first.
    void open(Scenario scenario);

    const History& history() const { return history_; }
    const Frame& frame() const { return frame_; }
    const Scene& scene() const { return frame_.scene; }
    Tick cursor() const { return frame_.tick(); }
    double timeInTick() const { return phase_ * scene().parameters.tickLength(); }
    std::span<const Path> oldFuture() const;

    // The frame to explain: the cursor's or, when ticks go by too fast to read, the last contact's.
    const Frame& explainedFrame() const { return holdsContact() ? held_ : frame_; }
    bool holdsContact() const;

    bool playing() const { return timer_.isActive(); }
    void setPlaying(bool playing);
    double playback() const { return playback_; }
    void setPlayback(double rate);

    // Lets some real time go by. The timer calls this while playing.
    void elapse(double seconds);

    // These pause.
    void seek(Tick tick);
    void step(int direction);
    void jumpToEvent(int direction);

    Stops stops;
    std::optional<Tick> playsUntil;
    const std::optional<Stop>& stoppedOn() const { return stoppedOn_; }

    // Makes the edits at the cursor, as one step of undo, or returns why it cannot.
    std::optional<QString> edit(const std::vector<Edit>& edits, const QString& name);

    // From now until the next open(), edits land at this tick, wherever the cursor has gone.
    void pinEdits() { pinned_ = scene(); }
    const Scene& editedScene() const { return pinned_ ? *pinned_ : scene(); }
    bool pinsEdits() const { return pinned_.has_value(); }

    // All edits from the beginning of a drag to its end are one step of undo.
    void beginDrag() { drag_ = drag_ < 0 ? ++dragCount_ : drag_; }
    void endDrag() { drag_ = -1; }

    // Back to the scenario as it was opened. It can be undone.
    void reset();

    // Hands a paddle to the player, if need be, and gives it an input.
    void steer(int paddle, const Input& input);

    QUndoStack& undoStack() { return undoStack_; }

signals:
    void opened();
    void frameChanged();     // the cursor moved, or the scene was edited
    void pictureChanged();   // that, or time moved on within the tick
    void explainedChanged(); // explainedFrame() is another, or differs
    void historyChanged();   // the marks that were there may be gone
    void playbackChanged();
    void contactPlayed(const ponglab::Contact& contact);
    void goalPlayed(const ponglab::Goal& goal);

private:
    struct Snapshot;
    class Change;

    Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);
    void show(Tick tick);
    void keepOldFuture();
    void holdLastContact();
    void announce(double from, double to);
    double now() const { return scene().state.time + timeInTick(); }

    History history_;
    std::vector<Edit> openedEdits_;
    std::vector<TimedInput> openedInputs_;
    Frame frame_;
    Frame held_;
    std::optional<Scene> pinned_;
    OldFuture oldFuture_;
    double phase_ = 0; // the share of the cursor's tick that has been shown
    double playback_ = 1;
    std::optional<Stop> stoppedOn_;
    std::array<Tick, maxPaddles> pressTicks_{};
    int drag_ = -1;
    int dragCount_ = 0;
    QTimer timer_{this};
    QElapsedTimer clock_;
    QUndoStack undoStack_;
};

} // namespace ponglab
