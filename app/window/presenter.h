// Walks a playlist with a clicker, across the window's modes.
#pragma once

#include "lessons/playlist.h"

#include <QObject>

class QLabel;

namespace ponglab {

class ExperimentsPage;
class LabPage;
class LessonsPage;
class MainWindow;
class PlaylistDialog;

class Presenter : public QObject {
    Q_OBJECT

public:
    // The caption is a label above the pages.
    Presenter(MainWindow& window, LabPage& lab, ExperimentsPage& experiments, QLabel* caption);
    ~Presenter() override;

    PlaylistDialog& dialog() { return *dialog_; }
    void addWhatIsOnShow();

    // From the dialog's chosen slide.
    void start();
    void stop();
    bool presenting() const { return index_ != nobody; }
    int index() const { return index_; }

signals:
    void started();
    void slideShown();

private:
    const Slide& slide() const { return slides_[index_]; }
    std::optional<Slide> slideOnShow();
    void setBare(bool bare);
    void presentFromChosen();
    void click(int direction);
    // False if the slide has no more to show.
    bool goOnWithinSlide();
    bool goOnWithinMoment();
    void show(int index);
    void showMoment();
    void showExperiment();
    void showLessonStep();
    void openMath();

    MainWindow& window_;
    LabPage& lab_;
    ExperimentsPage& experiments_;
    QLabel* caption_;
    PlaylistDialog* dialog_;
    Playlist slides_;
    int index_ = nobody;
    bool begun_ = false;      // the slide has had a click
    bool askedFirst_ = false; // as it was before the presentation
};

} // namespace ponglab
