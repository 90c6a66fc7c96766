#include "app/window/documents.h"

#include "app/files/disk.h"
#include "app/files/log_file.h"
#include "app/window/log_follower.h"
#include "app/window/replay_progress.h"
#include "core/diagnosis/proposal.h"
#include "core/files/bundled_scripts.h"
#include "core/judge/read_log.h"
#include "core/judge/replay.h"
#include "core/log/conventions.h"
#include "core/parameters/input_error.h"
#include "lessons/homework/assignment.h"
#include "lessons/homework/hand_in.h"
#include "lessons/playlist.h"
#include "widgets/code/chosen_language.h"
#include "widgets/code/drafts.h"
#include "widgets/diagnosis/conventions_form.h"
#include "widgets/export/saving.h"
#include "widgets/games/game_files.h"
#include "widgets/look/theme.h"
#include "widgets/platform/abilities.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QFileInfo>
#include <QSettings>

namespace ponglab {
namespace {

constexpr int maxRecentFiles = 8;

// Nothing, if a person must give what the numbers cannot tell.
std::optional<LogReading> readingWithoutAsking(const LogTable& table,
                                               const StatedConventions& stated) {
    try {
        const LogReading reading = proposeReading(table, stated);
        return reading.guessesSizes() ? std::nullopt : std::optional{reading};
    } catch (const InputError&) {
        return std::nullopt; // its columns have other names
    }
}

} // namespace

Documents::Documents(Session& session, ViewState& view, Drafts& drafts, QWidget* window)
    : QObject(window), session_(session), view_(view), drafts_(drafts), window_(window),
      follower_(new LogFollower(session, this)) {
    connect(&session.undoStack(), &QUndoStack::cleanChanged, this, &Documents::changed);
    connect(&session, &Session::opened, this, &Documents::changed);
}

QString Documents::source() const {
    return session_.onDetour() ? QString() : source_;
}

bool Documents::isFile() const {
    return !source().isEmpty() && !namesPreset(source_);
}

bool Documents::isScenarioFile() const {
    return isFile() && !isScriptName(source_.toStdString()) && !isLogFile(source_);
}

QString Documents::displayName() const {
    const QString title = qs(session_.history().scenario().title);
    return isFile() ? QFileInfo(source_).fileName() : title.isEmpty() ? tr("Untitled") : title;
}

QStringList Documents::recentFiles() const {
    return QSettings().value("files/recent").toStringList();
}

void Documents::adopt(Scenario scenario, const QString& source, const Next& then) {
    // They go to the editor, and no copy of the run is to bring them back later.
    const std::vector<SavedDraft> drafts = std::exchange(scenario.view.drafts, {});
    replayWithProgress(std::move(scenario), window_, [this, source, drafts, then](Replay* replay) {
        if (replay != nullptr) {
            show(*replay, source, drafts, then);
        } else {
            emit changed();
        }
    });
}

void Documents::show(Replay& replay, const QString& source, const std::vector<SavedDraft>& drafts,
                     const Next& then) {
    const std::optional<std::string>& departure = replay.departure;
    const SavedView view = replay.history.scenario().view;
    source_ = source.isEmpty() || namesPreset(source) ? source.toLower()
                                                      : QFileInfo(source).absoluteFilePath();
    openedEdits_ = replay.history.scenario().edits;
    session_.open(std::move(replay.history));
    sourceHash_ = hashOfSource();
    drafts_.restore(drafts);
    view_.takeBackOverlays();
    if (view.overlays) {
        const OverlaySet own(view.overlays->begin(), view.overlays->end());
        const Parameters& parameters = session_.scene().parameters;
        isPlainPong(parameters) && !hasSpin(parameters) ? view_.setOverlays(own)
                                                        : view_.lendOverlays(own);
    }
    if (isFile()) {
        remember(source_);
    }
    emit changed();
    session_.playback().setPlaying(!view.tick && !session_.playback().stoppedOn());
    if (departure) {
        showMessage(tr("%1 does not replay as it was recorded.").arg(displayName()), qs(*departure),
                    then);
    } else {
        then();
    }
}

void Documents::open(const QString& source, const Next& then) {
    if (isGame(source)) {
        emit gameWanted(source);
        return;
    }
    if (isPlaylistFile(source)) {
        emit playlistWanted(source);
        return;
    }
    if (isAssignmentFile(source) || isHandInFile(source)) {
        emit assignmentWanted(source);
        return;
    }
    if (isLogFile(source) && !namesPreset(source)) {
        openLog(source);
        return;
    }
    const Origin origin{source.toStdString()};
    try {
        leave([this, scenario = loadSource(source, origin), source, origin, then] {
            try {
                // Saving may have just rewritten the very file.
                adopt(source == source_ ? loadSource(source, origin) : scenario, source, then);
            } catch (const InputError& error) {
                showMessage(tr("The file cannot be opened."), QString::fromUtf8(error.what()));
            }
        });
    } catch (const InputError& error) {
        if (isScriptName(source.toStdString())) {
            openScript(source, origin); // the editor is the place to mend it
        } else {
            showMessage(tr("The file cannot be opened."), QString::fromUtf8(error.what()));
        }
    }
    emit changed();
}

void Documents::openLog(const QString& path, const StatedConventions& given, bool alwaysAsk) {
    try {
        const auto file = std::make_shared<LogFile>(path);
        StatedConventions stated = given;
        stated.insert(file->table().statement.begin(), file->table().statement.end());
        if (const auto reading =
                alwaysAsk ? std::nullopt : readingWithoutAsking(file->table(), stated)) {
            showLog(path, file, *reading);
            return;
        }
        auto* form = new ConventionsForm(file->table(), stated, window_);
        runDialog(form, [this, path, file, form, resume = pause()](int result) {
            resume();
            if (result == QDialog::Accepted) {
                showLog(path, file, form->reading());
            }
            emit changed();
        });
    } catch (const InputError& error) {
        showMessage(tr("The log cannot be opened."), QString::fromUtf8(error.what()));
    }
    emit changed();
}

void Documents::showLog(const QString& path, const std::shared_ptr<LogFile>& file,
                        const LogReading& reading) {
    try {
        const Next follow = [this, file] {
            follower_->follow(file);
            goToFirstFault();
            emit changed();
        };
        leave([this, scenario = scenarioOfLog(file->table(), reading), path, follow] {
            adopt(scenario, path, follow);
        });
    } catch (const InputError& error) {
        showMessage(tr("The log cannot be opened."), QString::fromUtf8(error.what()));
    }
    emit changed();
}

void Documents::goToFirstFault() {
    if (const auto& incidents = logOf(session_.scene())->ruling.incidents; !incidents.empty()) {
        session_.seek(incidents.front().tick);
        emit session_.eventReached();
    }
}

bool Documents::followsLog() const {
    return follower_->isFollowing() && isLogFile(source_);
}

void Documents::changeConventions() {
    openLog(QString(source_), logOf(session_.scene())->reading.stated(), true);
}

void Documents::openExample(std::string_view name) {
    leave([this, example = loadExample(name, chosenLanguage())] { adopt(example, {}); });
}

void Documents::openScript(const QString& path, const Origin& origin) {
    try {
        drafts_.openFile(path, origin);
        QSettings().setValue("files/scripts", QFileInfo(path).absolutePath());
    } catch (const InputError& error) {
        showMessage(tr("The file cannot be opened."), QString::fromUtf8(error.what()));
    }
}

QString Documents::scriptFolder() const {
    return QSettings().value("files/scripts", QFileInfo(recentFiles().value(0)).path()).toString();
}

void Documents::chooseAndOpen() {
    chooseFile(window_,
               {tr("Open"), QFileInfo(recentFiles().value(0)).path(),
                tr("Scenarios, games, scripts and logs (*.toml %1 *.html *.csv *.tsv *.txt "
                   "*.log);;All files (*)")
                    .arg(scriptPatterns())},
               [this, resume = pause()](const QString& path) {
                   resume();
                   if (!path.isEmpty()) {
                       open(path);
                   }
               });
}

void Documents::remember(const QString& path) const {
    // The log of a game that is watched is gone when Pong Lab ends.
    if (!abilities().reopensFiles || path.contains("/ponglab-log-")) {
        return;
    }
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("files/recent", recent.mid(0, maxRecentFiles));
}

// The game waits while a dialog is up. The result lets it go on.
Next Documents::pause() {
    const bool wasPlaying = session_.playing();
    session_.playback().setPlaying(false);
    return [this, wasPlaying] { session_.playback().setPlaying(wasPlaying); };
}

void Documents::showMessage(const QString& headline, const QString& details, const Next& then) {
    ponglab::showMessage(window_, headline, details, [resume = pause(), then] {
        resume();
        then();
    });
}

} // namespace ponglab
