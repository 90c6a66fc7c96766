#include "app/window/documents.h"

#include "app/files/disk.h"
#include "core/parameters/input_error.h"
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

Documents::Documents(Session& session, ViewState& view, QWidget* window)
    : QObject(window), session_(session), view_(view), window_(window) {
    connect(&session.undoStack(), &QUndoStack::cleanChanged, this, &Documents::changed);
}

bool Documents::isFile() const {
    return !source_.isEmpty() && !namesPreset(source_);
}

QString Documents::displayName() const {
    return isFile() ? QFileInfo(source_).fileName() : qs(session_.history().scenario().title);
}

QStringList Documents::recentFiles() const {
    return QSettings().value("files/recent").toStringList();
}

void Documents::adopt(Scenario scenario, const QString& source) {
    const std::optional<std::string> departure = findDeparture(scenario);
    const SavedView view = scenario.view;
    source_ = source.isEmpty() || namesPreset(source) ? source.toLower()
                                                      : QFileInfo(source).absoluteFilePath();
    session_.open(std::move(scenario));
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
}

void Documents::open(const QString& source) {
    try {
        Scenario scenario = loadSource(source);
        if (mayLeave()) {
            // Saving may have just rewritten the very file.
            adopt(source == source_ ? loadSource(source) : std::move(scenario), source);
        }
    } catch (const InputError& error) {
        showMessage(tr("The file cannot be opened."), QString::fromUtf8(error.what()));
    }
    emit changed();
}

void Documents::chooseAndOpen() {
    QString path;
    {
        const ScopedPause paused(session_);
        path = QFileDialog::getOpenFileName(window_, tr("Open"),
                                            QFileInfo(recentFiles().value(0)).path(), fileFilter());
    }
    if (!path.isEmpty()) {
        open(path);
    }
}

bool Documents::save() {
    return isFile() ? saveRun(source_) : saveAs();
}

bool Documents::saveAs() {
    const ScopedPause paused(session_);
    const QString path =
        askWhereToSave(tr("Save the Whole Run"),
                       source_.isEmpty() ? "match" : QFileInfo(source_).completeBaseName());
    return !path.isEmpty() && saveRun(path);
}

bool Documents::saveRun(const QString& path) {
    if (!write(path, recordingOf(session_.history().scenario(), session_.history().lastTick() + 1),
               session_.cursor())) {
        return false;
    }
    source_ = QFileInfo(path).absoluteFilePath();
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
    return write(path, momentOf(session_.scene(), QFileInfo(path).completeBaseName().toStdString()),
                 0);
}

bool Documents::mayLeave() {
    if (session_.undoStack().isClean()) {
        return true;
    }
    const ScopedPause paused(session_);
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved edits"),
                    tr("Save your edits to %1?").arg(displayName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString Documents::askWhereToSave(const QString& title, const QString& suggestion) {
    QFileDialog dialog(window_, title, QFileInfo(recentFiles().value(0)).path(), fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    dialog.selectFile(suggestion + ".toml");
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
