// The Lab: the court with its panels docked around it.
#pragma once

#include <QMainWindow>

namespace ponglab {

class CourtView;
class Documents;
class LabActions;
class Session;
class ViewState;

class LabPage : public QMainWindow {
    Q_OBJECT

public:
    LabPage(Session& session, ViewState& view, Documents& documents, QAction* mute);

    LabActions& commands() { return *actions_; }

    const CourtView& court() const { return *court_; }

    // For a projector, only the worked math and the close-up stay beside the court.
    void setProjecting(bool on);
    void saveLayout() const;
    void resetLayout();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* content);

    void focusNextPanel();
    void widenMath(int wanted);
    void arrange();

    CourtView* court_;
    LabActions* actions_ = nullptr;
    QDockWidget* overlays_;
    QDockWidget* closeUp_;
    QDockWidget* events_;
    QDockWidget* math_;
    QDockWidget* parameters_;
    QDockWidget* timeline_;
    QByteArray layout_;         // as it was when the page was last hidden, or projector mode began
    QByteArray beforeWidening_; // empty unless the Source tab is open
    bool laidOut_ = false;
    bool projecting_ = false;
};

} // namespace ponglab
