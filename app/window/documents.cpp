#include "app/window/documents.h"

#include "app/files/disk.h"
#include "app/files/log_file.h"
#include "app/window/log_follower.h"
#include "app/window/replay_progress.h"
#include "core/diagnosis/proposal.h"
#include "core/files/bundled_scripts.h"
#include "core/log/read_log.h"
#include "core/parameters/input_error.h"
#include "core/program/method.h"
#include "lessons/homework/assignment.h"
#include "lessons/playlist.h"
#include "widgets/code/drafts.h"
#include "widgets/diagnosis/conventions_form.h"
#include "widgets/export/saving.h"
#include "widgets/look/theme.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace ponglab {
namespace {

constexpr int maxRecentFiles = 8;

QString fileFilter() {
    return QObject::tr("Scenarios and recordings (*.toml);;All files (*)");
}

bool isAboutCode(const Edit& edit) {
    const auto* name = std::get_if<std::string>(&edit.value);
    return edit.script || edit.method ||
           (name != nullptr && (isScriptName(*name) || *name == programId));
}

bool needsForm(const LogTable& table, const Statement& statement) {
    try {
        return !unstatedKeys(table, statement).empty();
    } catch (const InputError&) {
        return true; // its columns have other names
    }
}

// The game waits while a dialog is up.
class ScopedPause {
public:
    explicit ScopedPause(Session& session) : session_(session), wasPlaying_(session.playing()) {
        session.playback().setPlaying(false);
    }
    ~ScopedPause() { session_.playback().setPlaying(wasPlaying_); }
    ScopedPause(const ScopedPause&) = delete;
    ScopedPause& operator=(const ScopedPause&) = delete;

private:
    Session& session_;
    bool wasPlaying_;
};

} // namespace

Documents::Documents(Session& session, ViewState& view, Drafts& drafts, QWidget* window)
    : QObject(window), session_(session), view_(view), drafts_(drafts), window_(window),
      follower_(new LogFollower(session, this)) {
    connect(&session.undoStack(), &QUndoStack::cleanChanged, this, &Documents::changed);
}

bool Documents::isFile() const {
    return !source_.isEmpty() && !namesPreset(source_);
}

QString Documents::displayName() const {
    const QString title = qs(session_.history().scenario().title);
    return isFile() ? QFileInfo(source_).fileName() : title.isEmpty() ? tr("Untitled") : title;
}

QStringList Documents::recentFiles() const {
    return QSettings().value("files/recent").toStringList();
}

bool Documents::adopt(Scenario scenario, const QString& source) {
    std::optional<Replay> replayed = replayWithProgress(std::move(scenario), window_);
    if (!replayed) {
        emit changed();
        return false;
    }
    const std::optional<std::string>& departure = replayed->departure;
    const SavedView view = replayed->history.scenario().view;
    source_ = source.isEmpty() || namesPreset(source) ? source.toLower()
                                                      : QFileInfo(source).absoluteFilePath();
    openedEdits_ = replayed->history.scenario().edits;
    session_.open(std::move(replayed->history));
    if (view.overlays) {
        view_.setOverlays({view.overlays->begin(), view.overlays->end()});
    }
    if (isFile()) {
        remember(source_);
    }
    emit changed();
    if (departure) {
        showMessage(tr("%1 does not replay as it was recorded.").arg(displayName()),
                    qs(*departure));
    }
    session_.playback().setPlaying(!view.tick && !session_.playback().stoppedOn());
    return true;
}

void Documents::open(const QString& source) {
    if (isPlaylistFile(source)) {
        emit playlistWanted(source);
        return;
    }
    if (isAssignmentFile(source)) {
        emit assignmentWanted(source);
        return;
    }
    if (isLogFile(source) && !namesPreset(source)) {
        openLog(source);
        return;
    }
    try {
        Scenario scenario = loadSource(source);
        if (mayLeave()) {
            // Saving may have just rewritten the very file.
            adopt(source == source_ ? loadSource(source) : std::move(scenario), source);
        }
    } catch (const InputError& error) {
        if (isScriptName(source.toStdString())) {
            openScript(source); // the editor is the place to mend it
        } else {
            showMessage(tr("The file cannot be opened."), QString::fromUtf8(error.what()));
        }
    }
    emit changed();
}

void Documents::openLog(const QString& path, const Statement& given, bool alwaysAsk) {
    try {
        const qint64 size = QFileInfo(path).size();
        const LogTable table = loadLogTable(path);
        Statement statement = given;
        statement.insert(table.statement.begin(), table.statement.end());
        if (alwaysAsk || needsForm(table, statement)) {
            const ScopedPause paused(session_);
            ConventionsForm form(table, statement, window_);
            if (form.exec() != QDialog::Accepted) {
                emit changed();
                return;
            }
            statement = form.statement();
        }
        Scenario scenario = scenarioOfLog(table, proposeConventions(table, statement));
        if (mayLeave() && adopt(std::move(scenario), path)) {
            follower_->follow(source_, size);
            const std::deque<Mark>& marks = session_.history().chronicle().marks();
            if (const auto fault = std::ranges::find(marks, MarkKind::Fault, &Mark::kind);
                fault != marks.end()) {
                session_.seek(fault->tick);
                emit session_.eventReached();
            }
        }
    } catch (const InputError& error) {
        showMessage(tr("The log cannot be opened."), QString::fromUtf8(error.what()));
    }
    emit changed();
}

bool Documents::followsLog() const {
    return follower_->isFollowing() && isLogFile(source_);
}

void Documents::changeConventions() {
    openLog(QString(source_), Statement(session_.scene().parameters.own.log->statement), true);
}

void Documents::openExample(std::string_view name) {
    if (mayLeave()) {
        adopt(loadExample(name), {});
    }
}

void Documents::openScript(const QString& path) {
    try {
        drafts_.openFile(path);
        QSettings().setValue("files/scripts", QFileInfo(path).absolutePath());
    } catch (const InputError& error) {
        showMessage(tr("The file cannot be opened."), QString::fromUtf8(error.what()));
    }
}

bool Documents::saveScript(const Draft& draft, bool askWhere) {
    const QString name = draft.name; // the draft may move while a dialog is up
    QString path = draft.path;
    if (askWhere || path.isEmpty() || draft.fileIsNewer) {
        const ScopedPause paused(session_);
        path = askWhereToSave(tr("Save the Script"), QFileInfo(name).completeBaseName(), true);
    }
    if (path.isEmpty()) {
        return false;
    }
    try {
        suffixAmong(path, {"lua"});
        drafts_.saveToFile(name, path);
    } catch (const InputError& error) {
        showMessage(tr("Nothing was saved. The code is still in the editor."),
                    QString::fromUtf8(error.what()));
        return false;
    }
    QSettings().setValue("files/scripts", QFileInfo(path).absolutePath());
    return true;
}

QString Documents::scriptFolder() const {
    return QSettings().value("files/scripts", QFileInfo(recentFiles().value(0)).path()).toString();
}

void Documents::chooseAndOpen() {
    QString path;
    {
        const ScopedPause paused(session_);
        path = QFileDialog::getOpenFileName(window_, tr("Open"),
                                            QFileInfo(recentFiles().value(0)).path(),
                                            tr("Scenarios, scripts and logs (*.toml *.lua *.csv "
                                               "*.tsv *.txt *.log);;All files (*)"));
    }
    if (!path.isEmpty()) {
        open(path);
    }
}

bool Documents::save() {
    return isFile() && !isScriptName(source_.toStdString()) && !isLogFile(source_)
               ? saveRun(source_)
               : saveAs();
}

bool Documents::saveAs() {
    const ScopedPause paused(session_);
    const QString path =
        askWhereToSave(tr("Save the Whole Run"),
                       source_.isEmpty() ? "match" : QFileInfo(source_).completeBaseName());
    return !path.isEmpty() && saveRun(path);
}

bool Documents::saveRun(const QString& path) {
    drafts_.finishTyping();
    if (!write(path, recordingOf(session_.history().scenario(), session_.history().lastTick() + 1),
               session_.cursor())) {
        return false;
    }
    source_ = QFileInfo(path).absoluteFilePath();
    openedEdits_ = session_.history().scenario().edits;
    session_.undoStack().setClean();
    emit changed();
    return true;
}

void Documents::saveMomentAs() {
    const ScopedPause paused(session_);
    if (const QString path =
            askWhereToSave(tr("Save This Moment"), QString("tick-%1").arg(session_.cursor()));
        !path.isEmpty()) {
        saveMoment(path);
    }
}

bool Documents::saveMoment(const QString& path) {
    drafts_.finishTyping();
    return write(path, momentOf(session_.scene(), QFileInfo(path).completeBaseName().toStdString()),
                 0);
}

bool Documents::mayLeave() {
    drafts_.finishTyping();
    const auto isInRun = [this](const Draft& draft) {
        return draft.unsaved() && holds(session_.history().scenario(), draft);
    };
    const bool edited = !session_.undoStack().isClean();
    // Nothing is lost if only code has changed, and all of it is in files.
    const bool onlyFiles = !hasEditsBesideCode() && !drafts_.all().empty() &&
                           std::ranges::none_of(drafts_.all(), [](const Draft& draft) {
                               return draft.unsaved() || draft.path.isEmpty();
                           });
    const bool asksAboutRun = edited && !onlyFiles;
    if (asksAboutRun) {
        const int answer =
            askToSave((std::ranges::any_of(drafts_.all(), isInRun)
                           ? tr("Save your edits to %1, with the code that you typed?")
                           : tr("Save your edits to %1?"))
                          .arg(displayName()));
        if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save())) {
            return false;
        }
    }
    // Code that does not compile, for one, is in no run.
    for (const Draft& draft : std::vector(drafts_.all())) {
        if (!draft.unsaved() || (asksAboutRun && isInRun(draft))) {
            continue;
        }
        const int answer = askToSave(tr("Save the code that you typed in %1?").arg(draft.name));
        if (answer != QMessageBox::Discard &&
            (answer != QMessageBox::Save || !saveScript(draft, false))) {
            return false;
        }
    }
    drafts_.discardAll();
    return true;
}

bool Documents::mayLeaveWithCode() {
    drafts_.finishTyping();
    if (session_.undoStack().isClean() || !hasEditsBesideCode()) {
        return true;
    }
    const int answer = askToSave(
        tr("Save your edits to %1?").arg(displayName()) +
        (drafts_.all().empty() ? "" : "\n\n" + tr("Your code stays in the editor either way.")));
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

// With no new edit at all, it was an input or an undo that changed the run.
bool Documents::hasEditsBesideCode() const {
    const std::vector<Edit>& edits = session_.history().scenario().edits;
    const std::span added(std::ranges::mismatch(edits, openedEdits_).in1, edits.end());
    // Choosing a built-in in order to copy it leaves an edit that the copy then overrules.
    const auto leadsToCode = [&](const Edit& edit) {
        return std::ranges::any_of(
            added, [&](const Edit& other) { return other.key == edit.key && isAboutCode(other); });
    };
    return added.empty() || !std::ranges::all_of(added, leadsToCode);
}

int Documents::askToSave(const QString& question) {
    const ScopedPause paused(session_);
    return ponglab::askToSave(window_, question);
}

QString Documents::askWhereToSave(const QString& title, const QString& suggestion, bool isScript) {
    QFileDialog dialog(window_, title,
                       isScript ? scriptFolder() : QFileInfo(recentFiles().value(0)).path(),
                       isScript ? tr("Lua scripts (*.lua)") : fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(isScript ? "lua" : "toml");
    dialog.selectFile(suggestion + "." + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool Documents::write(const QString& path, Scenario scenario, Tick shownTick) {
    scenario.view = {std::vector<std::string>(view_.overlays().begin(), view_.overlays().end()),
                     shownTick};
    try {
        saveScenario(path, scenario);
    } catch (const InputError& error) {
        showMessage(tr("Nothing was saved. The scene is still open."),
                    QString::fromUtf8(error.what()));
        return false;
    }
    drafts_.noteSaved(scenario);
    remember(QFileInfo(path).absoluteFilePath());
    return true;
}

void Documents::remember(const QString& path) const {
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("files/recent", recent.mid(0, maxRecentFiles));
}

void Documents::showMessage(const QString& headline, const QString& details) {
    const ScopedPause paused(session_);
    ponglab::showMessage(window_, headline, details);
}

} // namespace ponglab
