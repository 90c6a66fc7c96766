// Documents: saving, and asking whether to.
#include "app/files/disk.h"
#include "app/window/documents.h"
#include "core/judge/excerpt.h"
#include "core/model/utf8_text.h"
#include "core/parameters/input_error.h"
#include "core/program/method.h"
#include "widgets/code/drafts.h"
#include "widgets/export/replacing.h"
#include "widgets/export/saving.h"
#include "widgets/look/theme.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QCryptographicHash>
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

// Line endings and a byte order mark aside. A file that has gone has nothing to lose.
bool fileHasOnly(const QString& path, const QString& text) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return true;
    }
    const QByteArray bytes = file.readAll().replace("\r\n", "\n").replace('\r', '\n');
    return withoutByteOrderMark(bytes.toStdString()) == text.toStdString();
}

} // namespace

QByteArray Documents::hashOfSource() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    QFile file(source_);
    return isScenarioFile() && QFileInfo(source_).isFile() && file.open(QIODevice::ReadOnly) &&
                   hash.addData(&file)
               ? hash.result()
               : QByteArray();
}

void Documents::save(const Next& then) {
    if (!isScenarioFile()) {
        saveAs(then);
        return;
    }
    QStringList losses = handwritingAtStake(source_);
    if (const QByteArray now = hashOfSource(); !now.isEmpty() && now != sourceHash_) {
        losses.prepend(tr("Another program has changed it, and that change would be lost."));
    }
    askToReplace(
        source_, losses,
        [this, then] {
            if (saveRun(source_)) {
                then();
            }
        },
        [this, then] { saveRunAs(QFileInfo(source_).completeBaseName() + "-run", then); });
}

void Documents::saveAs(const Next& then) {
    saveRunAs(source().isEmpty() ? "match" : QFileInfo(source_).completeBaseName(), then);
}

void Documents::saveRunAs(const QString& suggestion, const Next& then) {
    askWhereToSaveScenario(tr("Save the Whole Run"), suggestion, [this, then](const QString& path) {
        if (saveRun(path)) {
            then();
        }
    });
}

bool Documents::saveRun(const QString& path) {
    drafts_.finishTyping();
    Scenario run = recordingOf(session_.history().scenario(), session_.history().lastTick() + 1);
    run.view = viewAt(session_.cursor());
    if (!write(path, run)) {
        return false;
    }
    if (session_.onDetour()) {
        return true; // the user's own scene is as unsaved as it was
    }
    source_ = QFileInfo(path).absoluteFilePath();
    sourceHash_ = hashOfSource();
    openedEdits_ = session_.history().scenario().edits;
    session_.undoStack().setClean();
    emit changed();
    return true;
}

void Documents::saveMomentAs() {
    askWhereToSaveScenario(tr("Save This Moment"), QString("tick-%1").arg(session_.cursor()),
                           [this](const QString& path) { saveMoment(path); });
}

bool Documents::saveMoment(const QString& path) {
    Scenario scenario = moment();
    scenario.title = QFileInfo(path).completeBaseName().toStdString();
    return write(path, scenario);
}

Scenario Documents::moment() {
    drafts_.finishTyping();
    const History& history = session_.history();
    Scenario scenario = sourceOf(session_.scene()).isRecorded()
                            ? excerptOf(history, session_.cursor())
                            : momentOf(session_.scene(), history.scenario().title);
    scenario.view = viewAt(scenario.view.tick.value_or(0));
    return scenario;
}

SavedView Documents::viewAt(Tick tick) const {
    return {std::vector<std::string>(view_.overlays().begin(), view_.overlays().end()), tick,
            drafts_.besideRun()};
}

void Documents::saveScript(const Draft& draft, bool askWhere, const Next& then) {
    // By name, since the draft may move while a dialog is up.
    const QString suffix = qs(languageOf(draft).extension);
    const auto saveTo = [this, name = draft.name, suffix, then](const QString& path) {
        try {
            suffixAmong(path, {suffix});
            drafts_.saveToFile(name, path);
        } catch (const InputError& error) {
            showMessage(tr("Nothing was saved. The code is still in the editor."),
                        QString::fromUtf8(error.what()));
            return;
        }
        QSettings().setValue("files/scripts", QFileInfo(path).absolutePath());
        then();
    };
    const Next saveElsewhere = [this, name = QFileInfo(draft.name).completeBaseName(), suffix,
                                saveTo] {
        askWhereToSave(tr("Save the Script"), name, suffix, saveTo);
    };
    if (askWhere || draft.path.isEmpty() || draft.fileIsNewer) {
        saveElsewhere();
        return;
    }
    askToReplace(
        draft.path,
        fileHasOnly(draft.path, draft.fileText)
            ? QStringList()
            : QStringList{tr("It has text that the editor does not show, which would be lost. It "
                             "may be too long, not in UTF-8, or changed by another program.")},
        [saveTo, path = draft.path] { saveTo(path); }, saveElsewhere);
}

void Documents::leave(const Next& then) {
    session_.endDetour();
    drafts_.finishTyping();
    // Nothing is lost if only code has changed, and all of it is in files.
    const bool onlyFiles = !hasEditsBesideCode() && !drafts_.all().empty() &&
                           std::ranges::none_of(drafts_.all(), [](const Draft& draft) {
                               return draft.unsaved() || draft.path.isEmpty();
                           });
    QStringList unsaved;
    for (const Draft& draft : drafts_.all()) {
        if (draft.unsaved()) {
            unsaved << draft.name;
        }
    }
    if (session_.undoStack().isClean() || onlyFiles) {
        leaveDrafts(unsaved, then);
        return;
    }
    // A saved run has all of the editor's code, so one question covers both.
    const Next goOn = [this, then] { leaveDrafts({}, then); };
    askToSave(
        unsaved.isEmpty() ? tr("Save your edits to %1?").arg(displayName())
                          : tr("Save your edits to %1, with the code that you typed in %2?")
                                .arg(displayName(), unsaved.join(", ")),
        [this, goOn] { save(goOn); }, goOn);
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

bool Documents::hasEditsToLose() {
    session_.endDetour();
    drafts_.finishTyping();
    return !session_.undoStack().isClean() && hasEditsBesideCode();
}

void Documents::leaveWithCode(const Next& then) {
    if (!hasEditsToLose()) {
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
    const QString folder = isScriptName("a." + suffix.toStdString())
                               ? scriptFolder()
                               : QFileInfo(recentFiles().value(0)).path();
    chooseNewFile(window_, {title, folder}, suggestion, {suffix},
                  [resume = pause(), use](const QString& path) {
                      resume();
                      if (!path.isEmpty()) {
                          use(path);
                      }
                  });
}

// The chooser asks only whether to replace a file, which is what one does to save it.
void Documents::askWhereToSaveScenario(const QString& title, const QString& suggestion,
                                       const UsePath& use) {
    askWhereToSave(title, suggestion, "toml", [this, title, suggestion, use](const QString& path) {
        askToReplace(
            path, handwritingAtStake(path), [use, path] { use(path); },
            [this, title, suggestion, use] { askWhereToSaveScenario(title, suggestion, use); });
    });
}

void Documents::askToReplace(const QString& path, const QStringList& losses, const Next& replace,
                             const Next& saveElsewhere) {
    ponglab::askToReplace(window_, path, losses,
                          [resume = pause(), replace, saveElsewhere](Replacing answer) {
                              resume();
                              if (answer == Replacing::Replace) {
                                  replace();
                              } else if (answer == Replacing::SaveElsewhere) {
                                  saveElsewhere();
                              }
                          });
}

bool Documents::write(const QString& path, const Scenario& scenario) {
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
