// Documents: saving, and asking whether to.
#include "app/files/disk.h"
#include "app/files/log_file.h"
#include "app/window/documents.h"
#include "core/parameters/input_error.h"
#include "core/program/method.h"
#include "widgets/code/drafts.h"
#include "widgets/export/saving.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

namespace ponglab {
namespace {

bool isAboutCode(const Edit& edit) {
    const auto* name = std::get_if<std::string>(&edit.value);
    return edit.script || edit.method ||
           (name != nullptr && (isScriptName(*name) || *name == programId));
}

} // namespace

void Documents::save(const Next& then) {
    if (!isFile() || isScriptName(source_.toStdString()) || isLogFile(source_)) {
        saveAs(then);
    } else if (saveRun(source_)) {
        then();
    }
}

void Documents::saveAs(const Next& then) {
    askWhereToSave(tr("Save the Whole Run"),
                   source_.isEmpty() ? "match" : QFileInfo(source_).completeBaseName(), "toml",
                   [this, then](const QString& path) {
                       if (saveRun(path)) {
                           then();
                       }
                   });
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
    askWhereToSave(tr("Save This Moment"), QString("tick-%1").arg(session_.cursor()), "toml",
                   [this](const QString& path) { saveMoment(path); });
}

bool Documents::saveMoment(const QString& path) {
    drafts_.finishTyping();
    return write(path, momentOf(session_.scene(), QFileInfo(path).completeBaseName().toStdString()),
                 0);
}

void Documents::saveScript(const Draft& draft, bool askWhere, const Next& then) {
    // By name, since the draft may move while a dialog is up.
    const auto saveTo = [this, name = draft.name, then](const QString& path) {
        try {
            suffixAmong(path, {"lua"});
            drafts_.saveToFile(name, path);
        } catch (const InputError& error) {
            showMessage(tr("Nothing was saved. The code is still in the editor."),
                        QString::fromUtf8(error.what()));
            return;
        }
        QSettings().setValue("files/scripts", QFileInfo(path).absolutePath());
        then();
    };
    if (askWhere || draft.path.isEmpty() || draft.fileIsNewer) {
        askWhereToSave(tr("Save the Script"), QFileInfo(draft.name).completeBaseName(), "lua",
                       saveTo);
    } else {
        saveTo(QString(draft.path));
    }
}

void Documents::leave(const Next& then) {
    drafts_.finishTyping();
    // Nothing is lost if only code has changed, and all of it is in files.
    const bool onlyFiles = !hasEditsBesideCode() && !drafts_.all().empty() &&
                           std::ranges::none_of(drafts_.all(), [](const Draft& draft) {
                               return draft.unsaved() || draft.path.isEmpty();
                           });
    const bool asksAboutRun = !session_.undoStack().isClean() && !onlyFiles;
    bool runHasCode = false;
    QStringList besideRun; // code that does not compile, for one, is in no run
    for (const Draft& draft : drafts_.all()) {
        if (draft.unsaved() && asksAboutRun && holds(session_.history().scenario(), draft)) {
            runHasCode = true;
        } else if (draft.unsaved()) {
            besideRun << draft.name;
        }
    }
    const Next goOn = [this, besideRun, then] { leaveDrafts(besideRun, then); };
    if (asksAboutRun) {
        askToSave((runHasCode ? tr("Save your edits to %1, with the code that you typed?")
                              : tr("Save your edits to %1?"))
                      .arg(displayName()),
                  [this, goOn] { save(goOn); }, goOn);
    } else {
        goOn();
    }
}

void Documents::leaveDrafts(QStringList names, const Next& then) {
    if (names.isEmpty()) {
        drafts_.discardAll();
        then();
        return;
    }
    const QString name = names.takeFirst();
    const Next goOn = [this, names, then] { leaveDrafts(names, then); };
    askToSave(
        tr("Save the code that you typed in %1?").arg(name),
        [this, name, goOn] {
            const auto draft = std::ranges::find(drafts_.all(), name, &Draft::name);
            draft == drafts_.all().end() ? goOn() : saveScript(*draft, false, goOn);
        },
        goOn);
}

void Documents::leaveWithCode(const Next& then) {
    drafts_.finishTyping();
    if (session_.undoStack().isClean() || !hasEditsBesideCode()) {
        then();
        return;
    }
    askToSave(
        tr("Save your edits to %1?").arg(displayName()) +
            (drafts_.all().empty() ? "" : "\n\n" + tr("Your code stays in the editor either way.")),
        [this, then] { save(then); }, then);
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

void Documents::askToSave(const QString& question, const Next& save, const Next& discard) {
    ponglab::askToSave(window_, question, [resume = pause(), save, discard](int answer) {
        resume();
        if (answer == QMessageBox::Save) {
            save();
        } else if (answer == QMessageBox::Discard) {
            discard();
        }
    });
}

void Documents::askWhereToSave(const QString& title, const QString& suggestion,
                               const QString& suffix, const UsePath& use) {
    const QString folder =
        suffix == "lua" ? scriptFolder() : QFileInfo(recentFiles().value(0)).path();
    chooseNewFile(window_, {title, folder}, suggestion, {suffix},
                  [resume = pause(), use](const QString& path) {
                      resume();
                      if (!path.isEmpty()) {
                          use(path);
                      }
                  });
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

} // namespace ponglab
