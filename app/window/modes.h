// Switching between the modes, and taking a match from Play to the Lab and back.
#pragma once

#include "widgets/platform/waiting.h"

#include <QObject>

#include <array>
#include <string_view>

class QAction;
class QMainWindow;
class QStackedWidget;

namespace ponglab {

class Arcade;
class Documents;
struct Scenario;
class Session;
class ViewState;

enum class Mode : std::uint8_t { Lab, Play, Lessons, Experiments }; // the order of the pages
inline constexpr std::array<std::string_view, 4> modeIds{"lab", "play", "lessons", "experiments"};

class Modes : public QObject {
    Q_OBJECT

public:
    Modes(QMainWindow& window, QStackedWidget& pages, Arcade& arcade, Session& lab, ViewState& view,
          Documents& documents);

    static Mode lastUsed();
    Mode mode() const;
    void setMode(Mode mode);

    // Puts a scenario in the Lab, unless the user would rather keep what is there. The editor
    // keeps its scripts.
    void adoptInLab(const Scenario& scenario, const Next& then);

    // A button for each mode.
    QWidget* makeSwitch();

    QAction* switchAction;
    QAction* whyAction;

signals:
    void aboutToChange();
    void changed();

private:
    void explainLastPoint();
    void showScriptError();

    QMainWindow& window_;
    QStackedWidget& pages_;
    Arcade& arcade_;
    Session& lab_;
    ViewState& view_;
    Documents& documents_;
    bool labWasPlaying_ = false;
};

} // namespace ponglab
