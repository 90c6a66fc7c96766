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
class SpeakerNotes;
class TextSlide;

// The parts of the main window that a playlist writes on.
struct SlideFrame {
    QLabel* caption = nullptr; // above the pages
    QWidget* pages = nullptr;
    TextSlide* text = nullptr; // in their place
};

class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(MainWindow& window, LabPage& lab, ExperimentsPage& experiments,
              const SlideFrame& frame);
    ~Presenter() override;

    PlaylistDialog& dialog() { return *dialog_; }
    void addWhatIsOnShow();
    void showNotes();

    // From the dialog's chosen slide.
    void start();
    void stop();
    bool presenting() const { return index_ != nobody; }
    int index() const { return index_; }
    // "Slide 3 of 17", or nothing.
    QString place() const;

signals:
    void started();
    void slideShown(); // or the last one has gone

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
    void showText(const QString& title, const QString& text);
    void showEnd();
    void showMoment();
    void showExperiment();
    void showLessonStep();
    void openMath();

    MainWindow& window_;
    LabPage& lab_;
    ExperimentsPage& experiments_;
    SlideFrame frame_;
    PlaylistDialog* dialog_;
    SpeakerNotes* notes_;
    Playlist slides_;
    int index_ = nobody;
    bool begun_ = false;      // the slide has had a click
    bool ended_ = false;      // the last one is over
    bool askedFirst_ = false; // as it was before the presentation
};

} // namespace ponglab
