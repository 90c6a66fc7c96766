// The one object that owns a run: its history, the cursor in it, edits and undo.
//
// With the cursor at N, views show the state after N ticks and the working of tick N, which is
// about to run. Edits land at the cursor.
#pragma once

#include "widgets/session/panel_refresher.h"
#include "widgets/session/playback.h"

#include <QUndoStack>

namespace ponglab {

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
    void open(Scenario scenario) { open(History(std::move(scenario))); }
    // The same for a run that has been replayed already.
    void open(History history);

    // Shows another run for a while, and keeps the user's own aside, whole and with its undo. Edits
    // on the way land at its start, and are not undone one by one. open() ends a detour for good.
    void beginDetour(Scenario scenario);
    // The same for a run that is to be gone through, so that edits land at the cursor.
    void beginVisit(Scenario scenario);
    void endDetour();
    bool onDetour() const { return own_.has_value(); }

    // A longer version of the same run, with no edits. The cursor and the playback stay.
    void grow(Scenario scenario, std::optional<Tick> sameUpTo);

    const History& history() const { return history_; }
    const Frame& frame() const { return frame_; }
    const Scene& scene() const { return frame_.scene; }
    Tick cursor() const { return frame_.tick(); }
    std::span<const Path> oldFuture() const;

    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }
    bool playing() const { return playback_.playing(); }

    // Side panels follow the cursor through this, and not through frameChanged().
    PanelRefresher& panels() { return panels_; }

    // These pause.
    void seek(Tick tick);
    void step(int direction);
    void jumpToEvent(int direction);

    // Makes the edits at the cursor, as one step of undo, or returns why it cannot.
    std::optional<QString> edit(const std::vector<Edit>& edits, const QString& name);

    // The same for a script that the whole run is to have had, in place of its other versions. The
    // cursor and the other edits stay.
    std::optional<QString> defineFromStart(const Ref<Script>& script, const QString& name);

    // From now until the next open(), edits land at this tick, wherever the cursor has gone.
    void pinEdits() { pinned_ = scene(); }
    const Scene& editedScene() const { return pinned_ ? *pinned_ : scene(); }
    bool pinsEdits() const { return pinned_.has_value(); }

    // All edits from the beginning of a drag to its end are one step of undo.
    void beginDrag() { drag_ = drag_ < 0 ? ++dragCount_ : drag_; }
    void endDrag() { drag_ = -1; }

    // Back to the scenario as it was opened. It can be undone.
    void reset();

    // Drops what took the ball over from a log, and all that was done since. It can be undone.
    void returnToLog();

    // Hands a paddle to the player, if need be, and gives it an input.
    void steer(int paddle, Input input);
    // A player's button, to smash or to serve. The paddle goes on as it was steered.
    void press(int paddle);

    bool isAsOpened() const { return history_.scenario().edits == openedEdits_; }

    QUndoStack& undoStack() { return undoStack_; }

signals:
    void replaced();         // by open(), and so for good
    void opened();           // that, or a detour began or ended
    void frameChanged();     // the cursor moved, or the scene was edited
    void pictureChanged();   // that, or time moved on within the tick
    void explainedChanged(); // the playback's explainedFrame() is another, or differs
    void historyChanged();   // the marks that were there may be gone
    void playbackChanged();
    void eventReached(); // the cursor has stopped on one, or jumped to one

private:
    struct Snapshot;
    class Change;

    struct Run {
        History history;
        std::vector<Edit> openedEdits;
        std::vector<TimedInput> openedInputs;
        Tick cursor = 0;
        OldFuture oldFuture;
    };

    static Run runOf(History history);
    void setOwnAside();
    void enter(Run run);
    void announceRun();
    void remember(Snapshot before, const QString& name, int drag = -1);
    Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);
    void show(Tick tick);
    void askAgain();
    void keepOldFuture(Tick leastTicks = 0);

    History history_;
    std::vector<Edit> openedEdits_;
    std::vector<TimedInput> openedInputs_;
    std::optional<Run> own_; // during a detour
    Frame frame_;
    std::optional<Scene> pinned_;
    OldFuture oldFuture_;
    std::array<Tick, maxPaddles> pressTicks_{};
    int drag_ = -1;
    int dragCount_ = 0;
    Playback playback_{history_, frame_, this};
    PanelRefresher panels_{*this};
    QUndoStack undoStack_;
    QTimer retry_{this}; // runs while a program owes an answer
};

} // namespace ponglab
