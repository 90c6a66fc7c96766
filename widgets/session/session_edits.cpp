// The part of a session that changes the run: edits, inputs, reset and undo.
#include "core/parameters/input_error.h"
#include "widgets/session/session.h"

namespace ponglab {
namespace {

constexpr double oldFutureSeconds = 6;

} // namespace

struct Session::Snapshot {
    std::vector<Edit> edits;
    std::vector<TimedInput> inputs;
    Tick lastTick = 0;
    Tick cursor = 0;
    OldFuture oldFuture;
};

// Undo and redo both trade the run for the one that the command holds. So undo brings back the old
// future whole, and redo brings back whatever was played since the change.
class Session::Change : public QUndoCommand {
public:
    Change(Session& session, Snapshot before, const QString& name, int drag)
        : QUndoCommand(name), session_(session), other_(std::move(before)), drag_(drag) {}

    void undo() override { session_.restore(std::exchange(other_, session_.snapshot())); }
    void redo() override {
        if (!std::exchange(alreadyMade_, false)) {
            undo();
        }
    }
    int id() const override { return drag_; }
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

private:
    Session& session_;
    Snapshot other_;
    int drag_;
    bool alreadyMade_ = true;
};

void Session::remember(Snapshot before, const QString& name, int drag) {
    if (!onDetour()) {
        undoStack_.push(new Change(*this, std::move(before), name, drag));
    }
}

Session::Snapshot Session::snapshot() const {
    return {history_.scenario().edits, history_.scenario().inputs, history_.lastTick(), cursor(),
            oldFuture_};
}

void Session::restore(const Snapshot& snapshot) {
    history_.rewrite(snapshot.edits, snapshot.inputs, snapshot.lastTick);
    oldFuture_ = snapshot.oldFuture;
    frame_ = Frame();
    showTick(frame_, history_, snapshot.cursor);
    pressTicks_ = {};
    playback_.restartTick();
    emit historyChanged();
    emit frameChanged();
    emit pictureChanged();
    emit playbackChanged();
}

void Session::keepOldFuture(Tick leastTicks) {
    const bool inThePast = history_.lastTick() > cursor() + 1;
    if (!onDetour() && (inThePast || (!playing() && oldFuture().empty()))) {
        const Tick last =
            std::min(std::max(history_.lastTick(), cursor() + leastTicks),
                     cursor() + static_cast<Tick>(oldFutureSeconds * scene().parameters.tickRate));
        oldFuture_ = {cursor(), last, pathsBetween(history_, cursor(), last)};
    }
}

std::optional<QString> Session::edit(const std::vector<Edit>& edits, const QString& name) {
    if (pinned_) {
        seek(pinned_->state.tick);
    }
    try {
        Scene trial = scene();
        for (const Edit& edit : edits) {
            applyEdit(trial, edit);
        }
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    Snapshot before = snapshot();
    // A run that has stopped on a fault has no future yet, but new code is judged by the old path.
    const bool changesCode = std::ranges::count(edits, EditKind::Define, &Edit::kind) > 0;
    keepOldFuture(changesCode ? static_cast<Tick>(scene().parameters.tickRate) : 0);
    for (Edit edit : edits) {
        edit.tick = cursor();
        history_.edit(edit);
    }
    playback_.clearStop();
    showTick(frame_, history_, cursor());
    if (pinned_) {
        pinned_ = scene();
    }
    remember(std::move(before), name, drag_);
    emit historyChanged();
    emit frameChanged();
    emit pictureChanged();
    emit playbackChanged();
    return std::nullopt;
}

std::optional<QString> Session::defineFromStart(const Ref<Script>& script, const QString& name) {
    Snapshot after = snapshot();
    const Edit definition = editDefining(script);
    std::erase_if(after.edits, [&](const Edit& edit) {
        return edit.kind == EditKind::Define && edit.key == definition.key;
    });
    after.edits.insert(after.edits.begin(), definition);
    try {
        Scene trial = history_.scenario().start;
        for (const Edit& edit : after.edits) {
            changeScene(trial, edit);
        }
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    after.lastTick = cursor();
    if (oldFuture().empty()) {
        const auto second = static_cast<Tick>(scene().parameters.tickRate);
        const Tick from = std::max<Tick>(cursor() - second, 0);
        after.oldFuture = {from, cursor() + second,
                           pathsBetween(history_, from, cursor() + second)};
    }
    Snapshot before = snapshot();
    restore(after);
    remember(std::move(before), name);
    return std::nullopt;
}

void Session::reset() {
    Snapshot before = snapshot();
    const bool changed = before.edits != openedEdits_ || before.inputs != openedInputs_;
    if (onDetour()) {
        pinned_ = history_.scenario().start;
    }
    restore(
        {openedEdits_, openedInputs_, std::max<Tick>(history_.scenario().recordedTicks() - 1, 0)});
    if (changed && !onDetour()) {
        const bool neverSaved = undoStack_.cleanIndex() == 0;
        remember(std::move(before), tr("Reset"));
        if (neverSaved) {
            undoStack_.setClean(); // it is again just what was opened
        }
    }
}

void Session::returnToLog() {
    const Scenario& scenario = history_.scenario();
    const Tick left = scenario.takeOverTick();
    if (left == maxTicks) {
        return;
    }
    Snapshot before = snapshot();
    std::vector<Edit> edits = scenario.edits;
    std::erase_if(
        edits, [&](const Edit& edit) { return edit.kind != EditKind::Define || edit.tick > left; });
    const Tick end = sourceOf(scenario.start).lastTick().value_or(left);
    restore({edits, {}, std::max(end - 1, left), left});
    remember(std::move(before), tr("Back to the Log"));
}

void Session::press(int paddle) {
    if (!hasButton(scene().parameters) || !isHuman(scene().parameters.paddles[paddle])) {
        return;
    }
    Input input = scene().state.paddles[paddle].input;
    const std::vector<TimedInput>& inputs = history_.scenario().inputs;
    for (auto due = std::ranges::upper_bound(inputs, cursor(), {}, &TimedInput::tick);
         due != inputs.end() && due->tick <= cursor() + 2; ++due) {
        input = due->paddle == paddle ? due->input : input;
    }
    input.press = true;
    steer(paddle, input);
}

void Session::steer(int paddle, Input input) {
    if (!sourceOf(scene()).simulatesBall()) {
        return;
    }
    // The tick on screen has begun, so a playing game takes input from the next. A key that goes
    // down and up between two ticks still counts for one.
    Tick tick = cursor() + (playing() ? 1 : 0);
    if (input.move != 0) {
        pressTicks_[paddle] = tick;
    } else if (playing() && !input.pointer && pressTicks_[paddle] == tick) {
        ++tick;
    }

    const bool inThePast = history_.lastTick() > cursor() + 1;
    const bool takesOver = !isHuman(scene().parameters.paddles[paddle]);
    if (inThePast) { // a future is about to go: make that undoable
        remember(snapshot(), tr("Play on from tick %1").arg(cursor()));
        keepOldFuture();
    }
    // This input takes the place of any other in its tick, but a press must not get lost.
    for (const TimedInput& due :
         std::ranges::equal_range(history_.scenario().inputs, tick, {}, &TimedInput::tick)) {
        input.press = input.press || (due.paddle == paddle && due.input.press && !inThePast);
    }
    if (takesOver) {
        history_.edit({"paddle." + std::to_string(paddle) + ".controller", humanController()->id,
                       EditKind::Set, cursor()});
    }
    history_.steer({tick, paddle, input});
    if (playing() && !inThePast && !takesOver) {
        return; // nothing on screen has changed yet
    }
    showTick(frame_, history_, cursor());
    emit historyChanged();
    emit frameChanged();
    emit pictureChanged();
}

} // namespace ponglab
