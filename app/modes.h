// Switching between Play and the Lab, and taking a match from one to the other and back.
#pragma once

#include <QObject>

class QAction;
class QMainWindow;
class QStackedWidget;

namespace ponglab {

class Arcade;
class Documents;
class Session;
class ViewState;

enum class Mode : std::uint8_t { Lab, Play }; // the order of the pages

class Modes : public QObject {
    Q_OBJECT

public:
    Modes(QMainWindow& window, QStackedWidget& pages, Arcade& arcade, Session& lab, ViewState& view,
          Documents& documents);

    static Mode lastUsed();
    Mode mode() const;
    void setMode(Mode mode);

    // The two buttons of the switch.
    QWidget* makeSwitch();

    QAction* switchAction;
    QAction* whyAction;
    QAction* fullScreenAction;

signals:
    void changed();

private:
    void explainLastPoint();

    QMainWindow& window_;
    QStackedWidget& pages_;
    Arcade& arcade_;
    Session& lab_;
    ViewState& view_;
    Documents& documents_;
    bool labWasPlaying_ = false;
};

} // namespace ponglab
