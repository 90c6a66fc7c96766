// `ponglab assign` and `grade`, and the end of the code track, through the real program.
#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "tests/support/write_file.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace ponglab;
using namespace ponglab::test;

class HomeworkTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch;
    const QString quiz = SOURCE_DIR "/tests/quiz";

    QString write(const QString& name, const QByteArray& bytes) {
        return writeFile(scratch.filePath(name), bytes);
    }

private slots:
    void anAssignmentIsSetAndAHandWrittenHandInIsGraded() {
        const QString assignment = scratch.filePath("week.toml");
        const Finished set = test::ponglab({"assign", quiz, "walls", "-o", assignment});
        QCOMPARE(set.status, 0);
        QVERIFY(set.errors.contains("\"Next place\" has no vary"));
        QVERIFY(test::ponglab({"grade", assignment, "--hand-ins", scratch.path()})
                    .errors.contains("has no answers in it"));

        write(
            "a.toml",
            "\xEF\xBB\xBF"
            "format = 1\r\nstudent = 'a1'\r\n[[answer]]\r\nstep = 'place'\r\nvalue = [110, 100]\r\n"
            "[[answer]]\r\nstep = 'way'\r\nvalue = 'right'\r\n");
        const Finished graded = test::ponglab({"grade", quiz, "--hand-ins", scratch.path()});
        QCOMPARE(graded.status, 0);
        QVERIFY(graded.out.split('\n')[1].startsWith("\"a1\",2,9,"));
        QCOMPARE(test::ponglab(
                     {"grade", quiz, "--hand-ins", QDir().relativeFilePath(scratch.path()) + "/"})
                     .out,
                 graded.out);
        QVERIFY(graded.errors.contains("week.toml") &&
                graded.errors.contains("the assignment itself"));
        QCOMPARE(test::ponglab({"grade", quiz, "--hand-ins", scratch.path(), "--format", "json"})
                     .json()["hand_ins"][0]["score"],
                 2);
        QCOMPARE(
            test::ponglab({"grade", quiz, "--hand-ins", scratch.path(), "--format", "gradescope"})
                .json()["score"],
            2);
    }

    void wrongUseIsRefused() {
        for (const QStringList& words : {QStringList{"assign", quiz},
                                         {"assign", "-o", scratch.filePath("x")},
                                         {"assign", quiz, quiz, "-o", scratch.filePath("x")},
                                         {"grade", quiz},
                                         {"grade", quiz, "--hand-ins", scratch.filePath("none")},
                                         {"arena", "lab", "--entrants", quiz}}) {
            QCOMPARE(test::ponglab(words).status, 2);
        }
    }

    // The gap of 49 px closes at 90 + 400 px/s, in just the 0.1 s of the tick. As the paddle sees
    // it, 490 turns into -490, which on the court is -890.
    void theTracksSweepIsRightAtTheVeryEndOfATick() {
        const QString track = SOURCE_DIR "/lessons/content/build-your-own-pong/";
        QFile scene(track + "rising.toml");
        QFile script(track + "10-moving.lua");
        QVERIFY(scene.open(QIODevice::ReadOnly) && script.open(QIODevice::ReadOnly));
        write("mine.lua", script.readAll());
        Json end =
            test::ponglab({"run", write("rising.scene", scene.readAll()), "--ticks", "1", "--set",
                           "collision.method=" + scratch.filePath("mine.lua"), "--set",
                           "ball.0.position=330,80", "--set", "ball.0.velocity=0,90"})
                .json();
        QCOMPARE(numberIn(end["balls"][0]["velocity"][1]), -890.0);
    }

    void theTrackEndsInAScriptThatIsExact() {
        const QString track = SOURCE_DIR "/lessons/content/build-your-own-pong/";
        QFile lesson(track + "lesson.toml");
        QVERIFY(lesson.open(QIODevice::ReadOnly));
        QRegularExpressionMatch last;
        QVERIFY(QString(lesson.readAll())
                    .lastIndexOf(QRegularExpression("solution = \"(.+)\""), -1, &last) > 0);
        for (const char* suffix : {".py", ".lua"}) {
            QCOMPARE(test::ponglab(
                         {"check", track + last.captured(1) + suffix, "--exact", "--seed", "5"})
                         .status,
                     0);
        }
    }
};

PONGLAB_TEST(HomeworkTest)
#include "homework_test.moc"
