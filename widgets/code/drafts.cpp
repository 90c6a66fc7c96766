#include "widgets/code/drafts.h"

#include "core/files/bundled_scripts.h"
#include "core/parameters/input_error.h"
#include "core/parameters/scripts.h"
#include "widgets/code/chosen_language.h"
#include "widgets/export/saving.h"
#include "widgets/look/theme.h"
#include "widgets/platform/abilities.h"
#include "widgets/session/script_file.h"
#include "widgets/session/session.h"

#include <QFileInfo>

namespace ponglab {
namespace {

constexpr int typingPause = 450; // ms
constexpr int backUpDelay = 200; // ms; further typing does not put it off

QString readPlainLines(const QString& path) {
    return readScriptText(path).replace("\r\n", "\n").replace('\r', '\n');
}

Draft draftOf(const Script& script) {
    const QString text = qs(script.text);
    return {.name = qs(script.name),
            .text = text,
            .savedText = text,
            .path = qs(script.path),
            .fileText = text,
            .origin = script.origin,
            .followsCursor = script.path.empty()};
}

} // namespace

std::vector<Setting> usesOf(const Scene& scene, const QString& name) {
    std::vector<Setting> uses = allSettings(scene);
    std::erase_if(uses, [&, wanted = Value(name.toStdString())](const Setting& setting) {
        return !setting.parameter->access.choicesIn || setting.valueIn(scene) != wanted;
    });
    return uses;
}

Drafts::Drafts(Session& session) : session_(session) {
    pause_.setSingleShot(true);
    pause_.setInterval(typingPause);
    backUpDue_.setSingleShot(true);
    backUpDue_.setInterval(backUpDelay);
    connect(&pause_, &QTimer::timeout, this, [this] { apply(current_, Extent::Typing); });
    connect(&backUpDue_, &QTimer::timeout, this, &Drafts::backUp);
    connect(&watcher_, &FileWatcher::touched, this, &Drafts::reloadFiles);
    connect(&session, &Session::replaced, this, &Drafts::followNewRun);
    connect(&session, &Session::frameChanged, this, &Drafts::followCursor);
}

Draft* Drafts::find(const QString& name) {
    const auto found = std::ranges::find(drafts_, name, &Draft::name);
    return found == drafts_.end() ? nullptr : &*found;
}

const Draft* Drafts::current() const {
    const auto found = std::ranges::find(drafts_, current_, &Draft::name);
    return found == drafts_.end() ? nullptr : &*found;
}

void Drafts::choose(const QString& name) {
    if (name != current_ && find(name) != nullptr) {
        finishTyping();
        current_ = name;
        emit changed();
    }
}

// For finding a free name: a draft keeps its name even where the scene lacks its script.
Scene Drafts::sceneWithAllNames() const {
    Scene scene = session_.scene();
    for (const Draft& draft : drafts_) {
        scene.parameters.own.scripts.push_back(
            std::make_shared<Script>(Script{.name = draft.name.toStdString()}));
    }
    return scene;
}

void Drafts::add(Draft draft) {
    finishTyping();
    const std::string name = draft.name.toStdString();
    draft.name = qs(freeScriptName(sceneWithAllNames(),
                                   isScriptName(name) ? name : chosenLanguage().fileName(name)));
    current_ = draft.name;
    drafts_.push_back(std::move(draft));
}

void Drafts::create(const QString& name, const QString& text) {
    add({.name = name, .text = text, .savedText = text});
    apply(current_, Extent::Cursor);
    emit wanted();
}

void Drafts::openFile(const QString& path, const Origin& origin) {
    const QFileInfo file(path);
    const QString text = readPlainLines(path);
    if (const auto open = std::ranges::find(drafts_, file.absoluteFilePath(), &Draft::path);
        open != drafts_.end()) {
        choose(QString(open->name)); // a copy, since choosing can add drafts
        reloadFiles();
    } else {
        add({file.fileName(), text, text, file.absoluteFilePath(), text, origin});
    }
    apply(current_, Extent::Cursor);
    emit wanted();
}

void Drafts::copyBuiltIn(const std::string& key, const std::string& id) {
    finishTyping();
    Scene scene = sceneWithAllNames();
    applyEdit(scene, {key, id});
    const std::vector<Edit> copy = editsToCopy(scene, findSetting(scene, key), chosenLanguage());
    if (const auto problem = session_.edit(copy, tr("Edit a Copy"))) {
        throw InputError(problem->toStdString());
    }
    current_ = qs(copy.front().script->name);
    find(current_)->followsCursor = false;
    announce();
    emit wanted();
}

void Drafts::type(const QString& text) {
    Draft* draft = find(current_);
    if (draft == nullptr || draft->text == text) {
        return;
    }
    draft->text = text;
    draft->followsCursor = false;
    pause_.start();
    if (!backUpDue_.isActive()) {
        backUpDue_.start();
    }
    emit changed();
}

void Drafts::finishTyping() {
    if (isTyping()) {
        pause_.stop();
        apply(current_, Extent::Typing);
    }
}

// A script that is new to the scene is always put to use, or typing would seem to do nothing.
// Returns whether the run changed. Throws InputError.
bool Drafts::putInRun(const Ref<Script>& script, Extent extent) {
    const Scene& scene = session_.scene();
    const Ref<Script> running = findScript(scene, script->name);
    const QString name = tr("Change the Code");
    std::optional<QString> problem;
    if (!running || (extent != Extent::Typing && usesOf(scene, qs(script->name)).empty())) {
        checkScriptName(script->name); // a file's may be unfit
        problem = session_.edit(editsToUse(scene, script), name);
    } else if (running->text == script->text && extent != Extent::WholeRun) {
        return false;
    } else if (extent == Extent::WholeRun || session_.cursor() <= shotEnds_) {
        problem = session_.defineFromStart(script, name);
    } else {
        problem = session_.edit({editDefining(script)}, name);
    }
    if (problem) {
        throw InputError(problem->toStdString());
    }
    return true;
}

void Drafts::apply(const QString& name, Extent extent) {
    const Draft* draft = find(name);
    if (draft == nullptr) {
        return;
    }
    std::optional<CodeError> refusal;
    bool edited = false;
    try {
        edited = putInRun(compileScript(name.toStdString(), draft->text.toStdString(),
                                        draft->path.toStdString(), draft->origin),
                          extent);
    } catch (const CodeFailure& failure) {
        refusal = failure.error;
    } catch (const InputError& error) {
        refusal = {name.toStdString(), 0, std::string(error.what()) + "."};
    }
    find(name)->refusal = refusal;
    find(name)->recovered = false;
    announce();
    if (edited) {
        emit applied();
    }
}

void Drafts::useAtCursor() {
    pause_.stop();
    apply(current_, Extent::Cursor);
}

void Drafts::useFromStart() {
    pause_.stop();
    apply(current_, Extent::WholeRun);
}

void Drafts::treatRunAsShot() {
    shotEnds_ = session_.cursor() + static_cast<Tick>(session_.scene().parameters.tickRate);
}

// The editor makes this a step of its own undo, so the typing can be had back.
void Drafts::takeRunningVersion() {
    if (const Ref<Script> running = findScript(session_.scene(), current_.toStdString())) {
        if (!running->origin.file.empty()) {
            find(current_)->origin = running->origin;
        }
        type(qs(running->text));
        finishTyping();
    }
}

void Drafts::takeFileVersion() {
    if (Draft* draft = find(current_); draft != nullptr && draft->fileIsNewer) {
        draft->fileIsNewer = false;
        draft->savedText = draft->text = draft->fileText;
        pause_.stop();
        apply(current_, Extent::Typing);
    }
}

void Drafts::saveToFile(const QString& name, const QString& path) {
    Draft& draft = *find(name);
    saveFile(path, draft.text.toUtf8());
    draft.path = QFileInfo(path).absoluteFilePath();
    draft.savedText = draft.fileText = draft.text;
    draft.fileIsNewer = false;
    draft.followsCursor = false;
    announce();
}

void Drafts::discardAll() {
    pause_.stop();
    drafts_.clear();
    seen_.clear();
    announce();
}

void Drafts::recover() {
    const std::vector<BackedUpDraft> left = backup_.takeOverOrphans();
    for (const auto& [name, text, path] : left) {
        if (const Draft* same = find(name);
            same == nullptr || same->path != path || same->unsaved()) {
            add({.name = name}); // not tied to the file, which may have changed since
        } else {
            current_ = name;
        }
        Draft& draft = *find(current_);
        draft.refusal = draft.text == text ? draft.refusal : std::nullopt;
        draft.text = text;
        draft.followsCursor = false;
        draft.origin = {tr("the backup of %1").arg(name).toStdString()}; // it may be anyone's
        draft.recovered = true;
    }
    if (!left.empty()) {
        announce();
        emit wanted();
    }
}

void Drafts::followCursor() {
    const std::vector<Ref<Script>>& scripts = session_.scene().parameters.own.scripts;
    if (scripts == seen_) {
        return;
    }
    seen_ = scripts;
    for (const Ref<Script>& script : scripts) {
        if (Draft* draft = find(qs(script->name)); draft == nullptr) {
            drafts_.push_back(draftOf(*script));
        } else if (draft->followsCursor) {
            *draft = draftOf(*script);
        }
    }
    if (current() == nullptr && !drafts_.empty()) {
        const auto used = std::ranges::find_if(drafts_, [this](const Draft& draft) {
            return !usesOf(session_.scene(), draft.name).empty();
        });
        current_ = (used == drafts_.end() ? drafts_.front() : *used).name;
    }
    announce();
}

// Whoever opens a run discards the drafts first, unless they are to come along.
void Drafts::followNewRun() {
    std::erase_if(drafts_, [](const Draft& draft) { return draft.followsCursor; });
    shotEnds_ = -1;
    seen_.clear();
    followCursor();
    announce();
    if (!seen_.empty()) {
        emit wanted();
    }
}

void Drafts::reloadFiles() {
    QStringList reloaded;
    for (Draft& draft : drafts_) {
        QString text;
        try {
            text = draft.path.isEmpty() ? draft.fileText : readPlainLines(draft.path);
        } catch (const InputError&) {
            continue; // gone, or in the middle of being replaced; the draft stays as it is
        }
        if (text == draft.fileText) {
            continue;
        }
        draft.fileIsNewer = draft.text != draft.fileText && draft.text != text;
        draft.fileText = text;
        if (!draft.fileIsNewer) {
            draft.savedText = draft.text = text;
            reloaded << draft.name;
        }
    }
    for (const QString& name : reloaded) {
        apply(name, Extent::Typing);
    }
    emit changed();
}

void Drafts::announce() {
    QStringList paths;
    for (const Draft& draft : drafts_) {
        if (!draft.path.isEmpty()) {
            paths << draft.path;
        }
    }
    watcher_.watch(paths);
    backUp();
    emit changed();
}

void Drafts::backUp() {
    // A page cannot reopen what it saved, so there a reload must bring back saved code too.
    const bool keepsSaved = !abilities().reopensFiles;
    std::vector<BackedUpDraft> kept;
    for (const Draft& draft : drafts_) {
        if (draft.unsaved() || (keepsSaved && !draft.followsCursor)) {
            kept.push_back({draft.name, draft.text, draft.path});
        }
    }
    if (const bool failed = !backup_.keep(kept); std::exchange(backUpFailed_, failed) != failed) {
        emit changed();
    }
}

} // namespace ponglab
