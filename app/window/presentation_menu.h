// What an instructor needs in every mode: projector mode, type size, pointing, the playlist, and
// getting pictures out.
#pragma once

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace ponglab {

class Glass;

class PresentationMenu : public QObject {
    Q_OBJECT

public:
    // The pen and the spotlight work over `pages`.
    PresentationMenu(QWidget* window, QWidget* pages);

    // Before any window is made.
    static void applySavedTheme();

    QMenu* menu;
    QAction* projector;
    QAction* fullScreen;
    QAction* askFirst;
    QAction* reveal;
    QAction* erase;
    QAction* playlist;
    QAction* addSlide;
    QAction* present;
    QAction* notes;
    QAction* exportView;
    QAction* copyView;

signals:
    void projectorSwitched(bool on);
    void playbackStepped(int direction);

private:
    QAction* add(const char* id, const QString& text, const QList<QKeySequence>& keys) const;
    void addPointing(Glass* glass);
    void addTextSizes();
    void addThemes();
    void applyTypeSize(double text);
    void project(bool on);

    QWidget* window_;
    bool wasFullScreen_ = false;
};

} // namespace ponglab
