// Lessons mode: the browser, or one open lesson, which reloads when its files change.
#pragma once

#include "widgets/lessons/tutor.h"

#include <QFileSystemWatcher>
#include <QStackedWidget>

class QMenu;

namespace ponglab {

class LessonBrowser;
class LessonCourt;
class LessonStage;
class StepPane;

class LessonsPage : public QStackedWidget {
    Q_OBJECT

public:
    LessonsPage();
    ~LessonsPage() override;

    Tutor& tutor() { return tutor_; }
    QMenu* menu() { return menu_; }
    // Null while the browser is up.
    const LessonCourt* court() const;

    // At a step, or else at the first that is not done.
    void open(Lesson lesson, std::optional<int> step = {});
    void browse();

    // For a clicker: scrolls on, runs or reveals. False if the step has no more to show.
    bool goOnWithinStep();
    // For an audience, there are no buttons.
    void setBare(bool bare);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeLessonList();
    void makeMenu();
    void fitPane();
    void chooseFolder();
    void askToReset();
    void watchFolder();
    void reload();

    Tutor tutor_;
    std::vector<Lesson> lessonList_; // the course, then the lessons that were opened from disk
    LessonBrowser* browser_;
    StepPane* pane_;
    LessonStage* stage_;
    QMenu* menu_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace ponglab
