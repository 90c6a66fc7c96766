// Lessons mode: the browser, one open lesson, or a graded class.
#pragma once

#include "widgets/lessons/lesson_watcher.h"
#include "widgets/lessons/tutor.h"

#include <QStackedWidget>

class QLabel;
class QMenu;

namespace ponglab {

class ClassPage;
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

    // It tells what is wrong with a file that is no assignment.
    void openAssignment(const QString& path);
    void askWhoWorksOn(const Assignment& assignment);
    void gradeClass(const std::vector<Lesson>& lessons, const QString& folder);

    // For a clicker: scrolls on, runs or reveals. False if the step has no more to show.
    bool goOnWithinStep();
    // For an audience, there are no buttons.
    void setBare(bool bare);

signals:
    void labWanted(const ponglab::Scenario& scenario);
    void playWanted(const ponglab::Scenario& scenario);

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
    void openFolder(const QString& folder);
    void askToReset();
    void wireLesson();
    void setHomework(std::shared_ptr<Homework> homework);

    Tutor tutor_;
    std::vector<Lesson> lessonList_; // in the browser
    LessonBrowser* browser_;
    StepPane* pane_;
    LessonStage* stage_;
    QMenu* menu_;
    QLabel* heading_;
    ClassPage* class_ = nullptr;
    QList<QAction*> courseActions_;   // for when no assignment is open
    QList<QAction*> homeworkActions_; // and for when one is
    QAction* handIn_ = nullptr;
    std::shared_ptr<Homework> homework_;
    LessonWatcher watcher_;
};

} // namespace ponglab
