// Which scenario the Lab has open, and opening and saving others.
#pragma once

#include "core/model/game_log.h"
#include "core/timeline/scenario.h"

#include <QObject>

class QWidget;

namespace ponglab {

struct Draft;
class Drafts;
class LogFollower;
class Session;
class ViewState;

class Documents : public QObject {
    Q_OBJECT

public:
    Documents(Session& session, ViewState& view, Drafts& drafts, QWidget* window);

    // A preset's id or a file's path. Empty for a scene that came from neither.
    const QString& source() const { return source_; }
    QString displayName() const;
    QStringList recentFiles() const;

    // Shows a scenario that is already loaded, with no questions asked. False if the user gave up
    // waiting for it to replay.
    bool adopt(Scenario scenario, const QString& source);

    // These report a failure in a dialog, and then leave the open scene alone.
    void open(const QString& source);
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveRun(const QString& path);
    void saveMomentAs();
    bool saveMoment(const QString& path);

    // Asks for what neither the log nor `given` states.
    void openLog(const QString& path, const Statement& given = {}, bool alwaysAsk = false);
    bool followsLog() const;
    void changeConventions();

    void openExample(std::string_view name);

    // A script goes into the scene that is open.
    void openScript(const QString& path);
    bool saveScript(const Draft& draft, bool askWhere);
    QString scriptFolder() const;

    // Asks about unsaved edits and code, if there are any, and then closes the editor's scripts.
    // False if the user would rather stay.
    bool mayLeave();
    // The same for a scene that the editor's scripts come along to, so that they need no question.
    bool mayLeaveWithCode();

signals:
    void changed();
    void playlistWanted(const QString& path);
    void assignmentWanted(const QString& path);

private:
    bool isFile() const;
    bool hasEditsBesideCode() const;
    int askToSave(const QString& question);
    QString askWhereToSave(const QString& title, const QString& suggestion, bool isScript = false);
    bool write(const QString& path, Scenario scenario, Tick shownTick);
    void remember(const QString& path) const;
    void showMessage(const QString& headline, const QString& details);

    Session& session_;
    ViewState& view_;
    Drafts& drafts_;
    QWidget* window_;
    LogFollower* follower_;
    QString source_;
    std::vector<Edit> openedEdits_;
};

} // namespace ponglab
