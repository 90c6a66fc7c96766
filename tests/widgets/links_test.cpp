// Links to the page, which are checked as files are.
#include "app/files/link.h"
#include "app/window/links.h"
#include "core/files/presets.h"
#include "core/parameters/input_error.h"
#include "tests/support/lesson_window.h"
#include "tests/support/runner.h"
#include "widgets/lessons/lessons_page.h"

#include <QRandomGenerator>

using namespace ponglab;
using namespace ponglab::test;

namespace {

QString momentWith(const QByteArray& toml) {
    return "moment=" +
           qCompress(toml).toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

} // namespace

class LinksTest : public LessonWindowTest {
    Q_OBJECT

    QString fetched;

    void follow(const QString& fragment) {
        followLink(*window, fragment, [this](const QString& path, const UsePath& use) {
            fetched = path;
            if (QFile::exists(scratch.filePath(path))) {
                use(scratch.filePath(path));
            }
        });
    }

private slots:
    void aPresetTakesItsSettings() {
        follow("preset=three-zones&set=tick_rate=30&set=ball.0.velocity%3D300%2C-1e+2&");
        QCOMPARE(scene().parameters.tickRate, 30.0);
        QCOMPARE(scene().state.balls[0].velocity.y, -100.0);
        QVERIFY(window->modes().mode() == Mode::Lab && window->documents().source().isEmpty());

        follow("preset=racquetball&mode=play");
        QVERIFY(window->modes().mode() == Mode::Play && window->arcade().showsMatch());
    }

    void aLessonAndAnAssignmentOpenInLessons() {
        follow("lesson=sweep");
        QCOMPARE(window->lessons().tutor().lesson().id, "sweep");

        window->modes().setMode(Mode::Lab);
        follow("assignment=homework/week%201.toml");
        QCOMPARE(fetched, "homework/week 1.toml");
        QVERIFY(window->modes().mode() == Mode::Lessons);
    }

    void aLessonsLinkHasItsStepAndItsSettings() {
        open(lessonFolder("ticks"), 5);
        QCOMPARE(fragmentOnShow(*window), "lesson=ticks&step=tune");
        typeOver(controlField(1), "120\r");
        const QString fragment = fragmentOnShow(*window);
        openWindow();
        follow(fragment);
        QCOMPARE(tutor().index(), 5);
        QCOMPARE(controlField(1)->text(), "120");

        answerNext(QMessageBox::Ok);
        follow("lesson=walls&step=tune");
        QVERIFY(told.contains("tune") && tutor().lesson().id == "ticks");
    }

    void aLessonsLinkHasItsCodeAndAsksBeforeReplacingAny() {
        const Lesson track = loadLesson(lessonFolder("build-your-own-pong"));
        const auto step = std::ranges::find(track.steps, StepKind::Code, &LessonStep::kind);
        open(track.folder, static_cast<int>(step - track.steps.begin()));
        typeOver(&editor(), "-- linked");
        const QString fragment = fragmentOnShow(*window);

        window.reset();
        QDir(scratch.filePath("data")).removeRecursively();
        openWindow();
        follow(fragment);
        QCOMPARE(tutor().step().id, step->id);
        QCOMPARE(editor().text(), "-- linked");

        typeOver(&editor(), "-- mine");
        answerNext(QMessageBox::No);
        follow(fragment);
        QCOMPARE(editor().text(), "-- mine");
        answerNext(QMessageBox::Yes);
        follow(fragment);
        QCOMPARE(editor().text(), "-- linked");
    }

    void anAssignmentsLinkHasItsStepAndNoAnswers() {
        beginHomework(quizFolder, "s1");
        QVERIFY_THROWS_EXCEPTION(InputError, fragmentOnShow(*window)); // it came from a file

        follow("assignment=week.toml&step=quiz/walls");
        signIn("s1");
        typeOver(&editor(), "-- mine");
        QCOMPARE(fragmentOnShow(*window), "assignment=week.toml&step=quiz/walls");
        click("leave");
        QCOMPARE(fragmentOnShow(*window), "assignment=week.toml");
    }

    void aMomentGoesOnAsTheRunWouldWithItsScript() {
        window->drafts().create("up.lua", "-- é\nfunction update(ball) ball.y = ball.y - 2 end");
        session().seek(20);
        const double y = scene().state.balls[0].position.y;
        const Link link = readLink(fragmentOnShow(*window));

        History history(link.scenario.value());
        history.extendTo(10);
        QCOMPARE(history.sceneAt(10).state.balls[0].position.y, y - 10 * 2);
    }

    void aBadLinkNamesItsCauseAndChangesNothing_data() {
        QTest::addColumn<QString>("fragment");
        QTest::addColumn<QString>("cause");
        const QString whole = fragmentFor(loadPreset("classic"));
        QTest::newRow("a misspelled key") << "leson=sweep" << "lesson";
        QTest::newRow("no such lesson") << "lesson=swep" << "sweep";
        QTest::newRow("a lesson's folder") << "lesson=" SOURCE_DIR "/tests/quiz" << "by its id";
        QTest::newRow("a file as a preset")
            << "preset=" SOURCE_DIR "/tests/cases/corner.toml" << "preset";
        QTest::newRow("out of range") << "set=tick_rate=5" << "set=tick_rate=5";
        QTest::newRow("a script's file") << "set=collision.method=mine.lua" << "script's file";
        QTest::newRow("two things") << "lesson=sweep&preset=lab" << "one thing";
        QTest::newRow("no such mode") << "preset=classic&mode=edit" << "mode";
        QTest::newRow("cut short") << whole.chopped(30) << "cut short";
        QTest::newRow("a bad scenario")
            << momentWith("format = 2\ntick_rate = 0\n[[ball]]") << "moment:2";
        QTest::newRow("a moment that names a file")
            << momentWith("format = 2\ncollision.method = 'a.lua'\n[[ball]]") << "script's file";
        for (const char* path : {"../a.toml", "/a.toml", "//localhost/a.toml",
                                 "http://localhost/a.toml", "a/%2E%2E/b", "a%5Cb", ""}) {
            QTest::addRow("assignment %s", path) << QString("assignment=") + path << "own folder";
        }
    }
    void aBadLinkNamesItsCauseAndChangesNothing() {
        QFETCH(const QString, fragment);
        QFETCH(const QString, cause);
        fetched.clear();
        answerNext(QMessageBox::Ok);
        follow(fragment);
        QVERIFY2(told.startsWith("The link cannot be opened") && told.contains(cause),
                 qPrintable(told));
        QVERIFY(window->documents().source() == "lab" && fetched.isEmpty());
    }

    void aMomentThatIsTooLargeGetsNoLink() {
        QRandomGenerator random(1);
        QString code = "function update() end\n";
        while (code.size() < 60'000) {
            code += "--";
            for (int word = 0; word < 20; ++word) {
                code += QString::number(random.generate64(), 36);
            }
            code += '\n';
        }
        window->drafts().create("noise.lua", code);
        QVERIFY_THROWS_EXCEPTION(InputError, fragmentOnShow(*window));
    }
};

PONGLAB_TEST(LinksTest)
#include "links_test.moc"
