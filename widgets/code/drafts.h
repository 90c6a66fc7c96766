// The code that is being worked on, and how it gets into the run.
//
// The run has a script as of each tick, so rewinding brings back earlier versions. A draft is the
// text in the editor. Once someone has worked on it, no rewind, undo or reset changes it.
#pragma once

#include "core/script/script.h"
#include "core/timeline/scenario.h"
#include "widgets/code/draft_backup.h"
#include "widgets/code/file_watcher.h"

namespace ponglab {

class Session;

struct Draft {
    QString name; // the script's
    QString text;
    QString savedText; // what is safe elsewhere: in a file, a saved scenario or the program itself
    QString path;      // of its own file, if it has one
    QString fileText;  // as last read or written
    Origin origin;     // typing in a stranger's code does not make it the user's own

    std::optional<CodeError> refusal; // why the text could not be applied
    bool followsCursor = false;       // nobody has worked on it, so it is the cursor's version
    bool fileIsNewer = false;         // the file changed while there was typing to lose
    bool recovered = false;           // after a crash, and not yet applied

    bool unsaved() const { return text != savedText; }
};

inline const ScriptLanguage& languageOf(const Draft& draft) {
    return *languageOfName(draft.name.toStdString());
}

class Drafts : public QObject {
    Q_OBJECT

public:
    explicit Drafts(Session& session);

    const std::vector<Draft>& all() const { return drafts_; }
    // The one in the editor. Null if there is none. Any change makes the pointer stale.
    const Draft* current() const;
    void choose(const QString& name);

    // Each of these makes a draft, uses it in the game and chooses it. They throw InputError.
    void create(const QString& name, const QString& text);
    void openFile(const QString& path, const Origin& origin = {});
    void copyBuiltIn(const std::string& key, const std::string& id);

    // The current draft's new text. It is applied after a pause in typing.
    void type(const QString& text);
    bool isTyping() const { return pause_.isActive(); }
    void finishTyping();

    // These act on the current draft.
    void useAtCursor();
    void useFromStart();
    void takeRunningVersion();
    void takeFileVersion();

    // A fault can build up over ticks, which new code must get to run too. So until a second past
    // the cursor, and until another run is opened, code applies from the start.
    void treatRunAsShot();

    // Throws InputError.
    void saveToFile(const QString& name, const QString& path);
    // The texts that a file or a link must hold beside the run, since the cursor's tick runs
    // others.
    std::vector<SavedDraft> besideRun() const;
    void noteSaved(const Scenario& scenario);
    // Puts them back in the editor, with their errors. The run stays as it was recorded.
    void restore(const std::vector<SavedDraft>& saved);

    // What was typed is lost, so the caller asks first.
    void discardAll();

    // Keeps what is unsaved now, as happens by itself soon after typing.
    void backUp();
    bool backUpFailed() const { return backUpFailed_; }
    // Takes over what a window that crashed, or a page that was reloaded, had left unsaved.
    void recover();

signals:
    void changed();
    void applied();
    void wanted(); // the editor should come into view

private:
    // All but Typing also put the script to use, if the game is not using it.
    enum class Extent : std::uint8_t { Typing, Cursor, WholeRun };

    Draft* find(const QString& name);
    Scene sceneWithAllNames() const;
    void add(Draft draft);
    void apply(const QString& name, Extent extent);
    bool putInRun(const Ref<Script>& script, Extent extent);
    void followCursor();
    void followNewRun();
    void reloadFiles();
    void announce();

    Session& session_;
    std::vector<Draft> drafts_;
    QString current_;
    std::vector<Ref<Script>> seen_; // at the cursor, when last looked at
    Tick shotEnds_ = -1;
    QTimer pause_;
    QTimer backUpDue_;
    FileWatcher watcher_;
    DraftBackup backup_;
    bool backUpFailed_ = false;
};

// The settings that name the script.
std::vector<Setting> usesOf(const Scene& scene, const QString& name);

} // namespace ponglab
