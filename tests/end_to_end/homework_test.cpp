// `ponglab assign` and `grade`, and the end of the code track, through the real program.
#include "tests/support/program.h"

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
        QFile file(scratch.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size()
                   ? file.fileName()
                   : "";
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

    void theTrackEndsInAScriptThatIsExact() {
        const QString track = SOURCE_DIR "/lessons/content/build-your-own-pong/";
        QFile lesson(track + "lesson.toml");
        QVERIFY(lesson.open(QIODevice::ReadOnly));
        QRegularExpressionMatch last;
        QVERIFY(QString(lesson.readAll())
                    .lastIndexOf(QRegularExpression("solution = \"(.+)\""), -1, &last) > 0);
        QCOMPARE(
            test::ponglab({"check", track + last.captured(1), "--exact", "--seed", "5"}).status, 0);
    }
};

QTEST_GUILESS_MAIN(HomeworkTest)
#include "homework_test.moc"
