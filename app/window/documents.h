// Which scenario the Lab has open, and opening and saving others.
//
// A dialog may outlast the call (widgets/platform/waiting.h). So a function that can show one takes
// what comes next, and calls that unless it failed or the user gave up.
#pragma once

#include "core/log/game_log.h"
#include "core/script/origin.h"
#include "core/timeline/scenario.h"
#include "widgets/platform/file_choosers.h"
#include "widgets/platform/waiting.h"

#include <QObject>

class QWidget;

namespace ponglab {

struct Draft;
class Drafts;
class LogFile;
class LogFollower;
struct Replay;
class Session;
class ViewState;

class Documents : public QObject {
    Q_OBJECT

public:
    Documents(Session& session, ViewState& view, Drafts& drafts, QWidget* window);

    // A preset's id or a file's path. Empty for a scene that came from neither, as a detour's.
    QString source() const;
    QString displayName() const;
    QStringList recentFiles() const;

    // Shows a scenario that is already loaded, with no questions asked.
    void adopt(Scenario scenario, const QString& source, const Next& then = [] {});

    // These report a failure in a dialog, and then leave the open scene alone.
    void open(const QString& source, const Next& then = [] {});
    void chooseAndOpen();
    void save(const Next& then = [] {});
    void saveAs(const Next& then = [] {});
    bool saveRun(const QString& path);
    void saveMomentAs();
    bool saveMoment(const QString& path);
    // The tick at the cursor as it is on show, with the editor's code: for a file or a link.
    Scenario moment();

    // Asks for what neither the log nor `given` states, and the numbers cannot tell.
    void openLog(const QString& path, const StatedConventions& given = {}, bool alwaysAsk = false);
    bool followsLog() const;
    void changeConventions();

    void openExample(std::string_view name);

    // A script goes into the scene that is open.
    void openScript(const QString& path, const Origin& origin = {});
    void saveScript(const Draft& draft, bool askWhere, const Next& then = [] {});
    QString scriptFolder() const;

    // Asks about unsaved edits and code, if there are any, and then closes the editor's scripts.
    void leave(const Next& then);
    // The same for a scene that the editor's scripts come along to, so that they need no question.
    void leaveWithCode(const Next& then);
    // Whether that would ask.
    bool hasEditsToLose();

signals:
    void changed();
    void gameWanted(const QString& path);
    void playlistWanted(const QString& path);
    void assignmentWanted(const QString& path);

private:
    bool isFile() const;
    bool isScenarioFile() const;
    bool hasEditsBesideCode() const;
    void show(Replay& replay, const QString& source, const std::vector<SavedDraft>& drafts,
              const Next& then);
    void showLog(const QString& path, const std::shared_ptr<LogFile>& file,
                 const LogReading& reading);
    void goToFirstFault();
    void leaveDrafts(QStringList names, const Next& then);
    Next pause();
    void askToSave(const QString& question, const Next& save, const Next& discard);
    void askWhereToSave(const QString& title, const QString& suggestion, const QString& suffix,
                        const UsePath& use);
    void askWhereToSaveScenario(const QString& title, const QString& suggestion,
                                const UsePath& use);
    void askToReplace(const QString& path, const QStringList& losses, const Next& replace,
                      const Next& saveElsewhere);
    void saveRunAs(const QString& suggestion, const Next& then);
    SavedView viewAt(Tick tick) const;
    bool write(const QString& path, const Scenario& scenario);
    QByteArray hashOfSource() const;
    void remember(const QString& path) const;
    void showMessage(const QString& headline, const QString& details, const Next& then = [] {});

    Session& session_;
    ViewState& view_;
    Drafts& drafts_;
    QWidget* window_;
    LogFollower* follower_;
    QString source_;
    QByteArray sourceHash_; // of the file, as it was opened or last saved
    std::vector<Edit> openedEdits_;
};

} // namespace ponglab
