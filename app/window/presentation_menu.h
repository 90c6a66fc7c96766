// What an instructor needs in every mode: projector mode, themes, and getting pictures out.
#pragma once

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace ponglab {

class PresentationMenu : public QObject {
    Q_OBJECT

public:
    explicit PresentationMenu(QWidget* window);

    // Before any window is made.
    static void applySavedTheme();

    QMenu* menu;
    QAction* projector;
    QAction* fullScreen;
    QAction* exportView;
    QAction* copyView;

signals:
    void projectorSwitched(bool on);

private:
    void addThemes();
    void project(bool on);

    QWidget* window_;
    bool wasFullScreen_ = false;
};

} // namespace ponglab
