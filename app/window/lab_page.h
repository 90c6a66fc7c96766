// The Lab: the court and its overlays, with the other panels ready to be docked around them.
#pragma once

#include "core/timeline/scenario.h"
#include "widgets/session/steering.h"

#include <QMainWindow>

namespace ponglab {

class CodeActions;
class CodePanel;
class CourtView;
struct Demonstration;
class Demonstrator;
class Documents;
class Drafts;
class GamePanel;
struct GameOptions;
class LabActions;
class RefereeBar;
class Session;
class SidePanels;
class ViewState;

class LabPage : public QMainWindow {
    Q_OBJECT

public:
    LabPage(Session& session, ViewState& view, Drafts& drafts, Documents& documents, QAction* mute);

    LabActions& commands() { return *actions_; }
    CodeActions& codeCommands() { return *codeActions_; }

    const CourtView& court() const { return *court_; }

    // For a projector, only the overlays stay beside the court or, in a playlist, the worked math.
    void setProjecting(bool on);
    // With the editor, the panels have a layout of their own.
    void setCoding(bool on);
    void saveLayout() const;
    void resetLayout();

    // For an audience, the strip under the court has only the verdict.
    void setBare(bool bare);
    void steerWith(const KeyBindings& keys);
    // As a detour, with its card in sight.
    void showQuestion(const Demonstration& question);
    // Zooms in on what happens in the cursor's tick.
    void lookAtAction();
    // Whether a slide has the worked math beside its court.
    void setSlideMath(bool shown);

    // Shows someone's own game, and starts nothing. Null, after a message, if it cannot be read.
    GamePanel* openGame(const QString& path, const GameOptions& options);

signals:
    void lessonWanted(const QString& id);
    void shotChosen(const ponglab::Scenario& shot);
    void gameShotChosen(const ponglab::Scenario& shot);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* content);
    void addOverlayPanel(Session& session, ViewState& view);
    void bringPanelsForward(Session& session, ViewState& view);
    void showLogPanels();
    void addGamePanel();
    void showGamePanel(bool shown);
    void addCodePanels(Session& session, ViewState& view, Drafts& drafts, Documents& documents);

    QByteArray presentLayout() const;
    void resetUsualLayout();
    void resetCodeLayout();
    void put(Qt::DockWidgetArea area, const QList<QDockWidget*>& docks);
    void focusNextPanel();
    void widenMath(int wanted);
    void arrange();

    const Session& session_;
    Documents& documents_;
    CourtView* court_;
    RefereeBar* referee_;
    SidePanels* sidePanels_ = nullptr;
    Demonstrator* demonstrator_ = nullptr;
    LabActions* actions_ = nullptr;
    CodeActions* codeActions_ = nullptr;
    CodePanel* codePanel_ = nullptr;
    GamePanel* gamePanel_ = nullptr;
    QDockWidget* game_ = nullptr;
    QDockWidget* code_ = nullptr;
    QDockWidget* check_ = nullptr;
    QDockWidget* overlays_ = nullptr;
    QDockWidget* closeUp_;
    QDockWidget* events_;
    QDockWidget* math_;
    QDockWidget* parameters_;
    QDockWidget* timeline_;
    QByteArray layout_;         // as it was when the page was last hidden, or projector mode began
    QByteArray beforeWidening_; // empty unless the Source tab is open
    QByteArray
        otherLayout_; // the one with the editor while that is closed, and the other way round
    QByteArray beforeGame_;
    bool showsGame_ = false;
    bool laidOut_ = false;
    bool arranged_ = false; // layout_ has been restored since the page was shown
    bool coding_ = false;
    bool projecting_ = false;
    bool bare_ = false;
    bool slideHasMath_ = true;
};

} // namespace ponglab
