// Wires the parts together.
#pragma once

#include "app/window/documents.h"
#include "app/window/modes.h"
#include "widgets/code/drafts.h"
#include "widgets/play/arcade.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"
#include "widgets/sound/speaker.h"

#include <QMainWindow>

namespace ponglab {

class ExperimentsPage;
struct GameOptions;
class GamePanel;
class LabPage;
class PresentationMenu;
class Presenter;
class LessonsPage;
class PictureView;
class ProgramDialog;
struct SlideFrame;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    ViewState& view() { return view_; }
    Drafts& drafts() { return drafts_; }
    Documents& documents() { return *documents_; }

    Arcade& arcade() { return arcade_; }
    Modes& modes() { return *modes_; }
    LessonsPage& lessons() { return *lessons_; }
    ProgramDialog& programDialog() { return *program_; }
    Presenter& presenter() { return *presenter_; }

    // Starts nothing. Null, after a message, if it cannot be read.
    GamePanel* openGame(const QString& path, const GameOptions& options);

    void saveLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* makeMuteAction();
    void buildMenus(QAction* mute);
    QList<QAction*> makeQuestionActions();
    QWidget* makeCorner(const QList<QAction*>& questions);
    void showMenus();
    void wireLessons();
    void wireCode();
    void wireProgram();
    void wireExperiments();
    void wireLectern(const SlideFrame& frame);
    void stepPlayback(int direction);
    void exportView(bool toClipboard);

    Session session_;
    ViewState view_;
    Drafts drafts_;
    Speaker speaker_;
    Arcade arcade_;
    Documents* documents_;
    Modes* modes_ = nullptr;
    LabPage* lab_ = nullptr;
    LessonsPage* lessons_ = nullptr;
    ExperimentsPage* experiments_ = nullptr;
    PresentationMenu* presentation_ = nullptr;
    Presenter* presenter_ = nullptr;
    ProgramDialog* program_ = nullptr;
    QMenu* helpMenu_ = nullptr;
};

} // namespace ponglab
