// Code steps and homework in the real window.
#include "tests/support/lesson_window.h"
#include "tests/support/runner.h"
#include "widgets/experiments/round_robin_experiment.h"
#include "widgets/lessons/progress.h"

#include <QComboBox>
#include <QTableWidget>
#include <QTreeWidget>

using namespace ponglab;
using namespace ponglab::test;

class HomeworkTest : public LessonWindowTest {
    Q_OBJECT

    void begin(const QString& student) { beginHomework(quizFolder, student); }
    void setTickRate(const QString& typed) { typeOver(controlField(0), typed + "\r"); }

private slots:
    void aCodeStepPlaysTheFailingShotAndKeepsTheCode() {
        open(quizFolder, 5);
        checkCode(solutionWithoutBottomWall());
        QVERIFY(grade().contains("Not yet") && !tutor().session().frame().trace.faults.empty());
        QVERIFY(tutor().session().scene().state.balls[0].velocity.y > 0);
        checkCode("function update(ball)\n  ball.x = = 1\nend");
        QCOMPARE(editor().errorLine(), 2);

        openWindow();
        open(quizFolder, 5);
        QVERIFY(editor().text().contains("= = 1"));
        checkCode(editor().text());
        click("show me");
        QVERIFY(editor().text().contains("= = 1"));
        click("use solution");
        tap(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(grade().contains("Right"), 60'000);
        QVERIFY(progressCsv({tutor().lesson()}).contains("code,solved after shown"));
    }

    void theTrackEndsInTheStudentsOwnGame() {
        find<QAction>("language-lua")->trigger();
        const Lesson track = loadLesson(lessonFolder("build-your-own-pong"));
        open(track.folder, static_cast<int>(track.steps.size()) - 1);
        editor().replaceText(qs(track.steps[track.steps.size() - 2].code.solution.text));
        QVERIFY(find<QPushButton>("own starter")->isVisible());
        click("play own game");
        QCOMPARE(window->modes().mode(), Mode::Play);
        const Parameters& game = window->arcade().match().scene().parameters;
        QVERIFY(game.collision.method->script && game.paddles[1].controller->script &&
                isHuman(game.paddles[0]));
    }

    void homeworkIsSavedAsItGoesAndTellsNothing() {
        begin("ann");
        tutor().goTo(1);
        answer(123.0);
        QVERIFY(grade().contains("Saved") && tutor().conceals());
        QVERIFY(!find<QPushButton>("open in the lab")->isVisible() &&
                !find<QPushButton>("new numbers")->isVisible());
        tap(Qt::Key_PageDown);
        QCOMPARE(tutor().index(), 2);

        openWindow();
        begin("Ann");
        tutor().goTo(1);
        QCOMPARE(find<QLineEdit>("answer 0")->text(), "123");
        begin("bo");
        tutor().goTo(1);
        QCOMPARE(find<QLineEdit>("answer 0")->text(), "");
    }

    void handingInKnowsWhatHasPassed() {
        begin("cy");
        const auto finished = [this] {
            return isFinished(*window->lessons().homework(), tutor().lesson(), tutor().step());
        };
        tutor().goTo(4);
        setTickRate("70");
        QVERIFY(!finished());
        setTickRate("150");
        click("act");
        tutor().skipToEnd();
        QVERIFY(grade().contains("Right"));
        setTickRate("70");
        QVERIFY(grade().contains("before your last edit") && finished());

        tutor().goTo(5);
        checkCode(quizFile("solution.lua"));
        QVERIFY(finished());
        editor().replaceText("oops");
        QVERIFY(!finished());
    }

    void theInstructorSeesTheClassAndAFailingShot() {
        for (const QString student : {"ann", "bo"}) {
            begin(student);
            tutor().goTo(1);
            answer(tutor().session().scene().state.balls[0].velocity.x /
                   (student == "ann" ? 60 : 1));
            click("next");
            answer(1.0);
            click("next");
            answer(Vec2{110, 100});
            click("next");
            setTickRate("150");
            click("next");
            editor().replaceText(student == "ann" ? quizFile("solution.lua")
                                                  : quizFile("starter.lua") + "-- stuck\n");
            handIn(scratch.filePath("class/" + student + ".toml"));
        }
        window->lessons().gradeClass({loadLesson(quizFolder)}, scratch.filePath("class"));
        auto* table = find<QTableWidget>("class");
        QTRY_COMPARE_WITH_TIMEOUT(table->rowCount(), 2, 60'000);
        QCOMPARE(table->item(0, 2)->text(), "9");
        QCOMPARE(table->item(1, 2)->text(), "3");
        QVERIFY(find<QTreeWidget>("mistakes")
                    ->topLevelItem(0)
                    ->child(0)
                    ->text(0)
                    .contains("a second's way"));

        table->setCurrentCell(1, table->columnCount() - 1);
        QTRY_VERIFY_WITH_TIMEOUT(find<QPushButton>("answer in the lab")->isEnabled(), 60'000);
        click("answer in the lab");
        QVERIFY(scene().parameters.collision.method->script &&
                !session().frame().trace.faults.empty());
    }

    void anyMatchOfAClassCanBeWatched() {
        for (const char* name : {"ann", "bo", "cy"}) {
            writeFile(scratch.filePath(QString("ais/%1.lua").arg(name)),
                      "function steer() return 0 end");
        }
        RoundRobinExperiment robin;
        robin.adopt({.scene = scene()});
        robin.useFolder(scratch.filePath("ais"));
        const auto boxes = robin.findChildren<QComboBox*>();
        QTRY_COMPARE_WITH_TIMEOUT(boxes[0]->count(), 3, 60'000);
        boxes[0]->setCurrentText("cy");
        boxes[1]->setCurrentText("ann");
        std::set<std::string> players;
        connect(&robin, &Experiment::exampleChosen, this, [&](const Scenario& rally) {
            players = {rally.start.parameters.paddles[0].controller->id,
                       rally.start.parameters.paddles[1].controller->id};
        });
        robin.findChild<QPushButton*>("watch")->click();
        QCOMPARE(players, (std::set<std::string>{"ann.lua", "cy.lua"}));
    }
};

PONGLAB_TEST(HomeworkTest)
#include "homework_test.moc"
