// What people made with a release is there in the window. Never change tests/released to make this
// pass.
#include "app/window/presenter.h"
#include "tests/support/lesson_window.h"
#include "tests/support/runner.h"
#include "widgets/code/code_panel.h"
#include "widgets/experiments/map_experiment.h"
#include "widgets/lectern/playlist_dialog.h"
#include "widgets/lessons/progress.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <filesystem>

using namespace ponglab;
using namespace ponglab::test;

class ReleasedWorkTest : public LessonWindowTest {
    Q_OBJECT

    const QString released = SOURCE_DIR "/tests/released/format-2/";

    void startWithItsFolders() {
        window.reset();
        const auto copy = [this](const QString& from, const QString& to) {
            std::filesystem::remove_all(to.toStdString());
            QDir().mkpath(QFileInfo(to).path());
            std::filesystem::copy((released + from).toStdString(), to.toStdString(),
                                  std::filesystem::copy_options::recursive);
        };
        copy("config/PongLab/ponglab.conf", QSettings().fileName());
        copy("data/PongLab/ponglab",
             QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
        QSettings().sync();
        openWindow();
    }

    QString field(int index) { return find<QLineEdit>(QString("answer %1").arg(index))->text(); }
    QString labCode() {
        const CodeEditor* shown = window->findChild<CodePanel*>()->editor();
        return shown != nullptr ? shown->text() : QString();
    }
    // As Export Progress has them: a letter for each step, and the wrong tries if there were any.
    QString results() {
        QString letters;
        for (const QString& row : QString(progressCsv({tutor().lesson()})).split('\n').mid(1)) {
            static const QRegularExpression result(R"(,(\w)(?:ot done|ead|olved|hown),(\d+),)");
            const QRegularExpressionMatch found = result.match(row);
            letters += found.captured(1) + found.captured(2).remove('0');
        }
        return letters;
    }

private slots:
    void theCourseHasItsAnswersCodeAndProgress() {
        for (const bool again : {false, true}) { // a migration must also leave it all in place
            again ? openWindow() : startWithItsFolders();
            open(lessonFolder("walls"), 1);
            QCOMPARE(results(), "rs1rnnnnrnn");
            QCOMPARE(field(0), "18");
            tutor().goTo(8);
            QVERIFY(editor().text().endsWith("end\n-- mine, in the course: 1 = = 2"));
            open(lessonFolder("build-your-own-pong"), 3);
            QVERIFY(editor().text().endsWith("end\n-- mine, in the track"));
        }
    }

    // It was in /tmp/course, so it has been moved as well.
    void aLessonsFolderHasThemToo() {
        startWithItsFolders();
        open(released + "my-lesson", 1);
        QCOMPARE(results(), "rsnn");
        QCOMPARE(field(0), "40");
        tutor().goTo(3);
        QVERIFY(editor().text().endsWith("end\n-- mine, in my own lesson"));
    }

    void theAssignmentHasItsWorkAndHandsItIn() {
        startWithItsFolders();
        window->documents().open(released + "assignment.toml");
        auto* student = QApplication::activeModalWidget()->findChild<QLineEdit*>("student");
        QCOMPARE(student->text(), "s1");
        QTest::keyClick(student, Qt::Key_Return);
        tutor().goTo(1);
        QCOMPARE(tutor().session().scene().state.balls[0].velocity.x, 1680);
        QCOMPARE(field(0), "28");
        tutor().goTo(2);
        QVERIFY(find<QPushButton>("choice 1")->isChecked());
        tutor().goTo(3);
        QCOMPARE(field(0) + " " + field(1), "110 100");
        tutor().goTo(4);
        QCOMPARE(tutor().session().scene().parameters.tickRate, 150);
        tutor().goTo(5);
        QVERIFY(editor().text().endsWith("-math.abs(ball.vy) end -- bottom\nend\n"));

        handIn(scratch.filePath("hand-in.toml"));
        const QByteArray written = readInside(scratch.path(), "hand-in.toml");
        for (const char* part :
             {"value = 28", "value = \"B\"", "[110, 100]", "tick_rate=150", "-- bottom"}) {
            QVERIFY2(written.contains(part), part);
        }
    }

    void theDraftIsBackInTheEditor() {
        startWithItsFolders();
        QTRY_COMPARE(
            labCode(),
            "function update(ball) ball.x = ball.x + 3 end -- second\nlocal not_finished = ");
    }

    void theRecordingsOpenWithNoDeparture() {
        DialogReplies replies;
        replies.press("OK"); // nothing is to be told
        const auto openRecording = [this](const QString& name) {
            window->documents().open(released + "recordings/" + name);
            return window->documents().displayName() == name;
        };
        QVERIFY(openRecording("script.toml") && labCode().contains("gain * (ball.y - paddle.y)"));

        QVERIFY(openRecording("typed.toml") && labCode().endsWith("-- second"));
        QCOMPARE(session().scene().state.balls[0].position.x, 100 + 10 * 2 + 10 * 3);
        session().seek(9);
        QVERIFY(labCode().endsWith("-- first"));

        QVERIFY(openRecording("program.toml"));
        session().seek(3);
        QCOMPARE(session().frame().trace.printed, std::vector<std::string>{"x is 516"});

        QVERIFY(openRecording("log.toml"));
        QTRY_VERIFY(find<QLabel>("verdict")->text().contains("tunneled"));
        QVERIFY(find<QLabel>("log summary")->text().startsWith("1 finding in 7 rows."));
        QVERIFY(replies.told.isEmpty());
    }

    void thePlaylistPresents() {
        DialogReplies replies;
        replies.press("OK"); // nothing is to be told
        window->documents().open(released + "playlist.toml");
        const auto present = [this](int slide) {
            window->presenter().dialog().choose(slide);
            click("present");
            return find<QLabel>("slide caption")->text();
        };
        QCOMPARE(present(0), "A step of a lesson");
        QCOMPARE(tutor().step().id, "flight");
        QCOMPARE(present(1), "A moment with a script");
        QCOMPARE(session().cursor(), 120);
        QCOMPARE(session().scene().parameters.paddles[1].controller->id, "chase.lua");
        QCOMPARE(present(2), "An experiment");
        const auto* map = window->findChild<MapExperiment*>("map");
        QTRY_VERIFY_WITH_TIMEOUT(map->map().side > 0, 600'000);
        QCOMPARE(map->map().plan.shot.rules.method->id, "my-method.lua");
        QVERIFY(replies.told.isEmpty());
    }
};

PONGLAB_TEST(ReleasedWorkTest)
#include "released_work_test.moc"
