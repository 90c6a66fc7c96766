// The right of a lesson: the court and the strip that steps it, with the step's worked math,
// listing or editor.
#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace ponglab {

class Experiment;
class LessonCourt;
class ListingView;
class Tutor;

class LessonStage : public QWidget {
    Q_OBJECT

public:
    explicit LessonStage(Tutor& tutor);

    LessonCourt& court() { return *court_; }

signals:
    void controlsOffered(QWidget* controls);

private:
    QAction* addKey(const QString& text, const QKeySequence& key, const std::function<void()>& act);
    QLayout* makeStrip();
    QStackedWidget* makeMath();
    Experiment* makeExperiment() const;
    void showStep();
    void refresh();

    Tutor& tutor_;
    LessonCourt* court_;
    QWidget* courtPane_; // the court and all that goes with it
    ListingView* listing_;
    Experiment* experiment_ = nullptr;
    QPushButton* back_;
    QLabel* status_;
    QAction* play_ = nullptr;
    QStackedWidget* math_ = nullptr;
};

} // namespace ponglab
