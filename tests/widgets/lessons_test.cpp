// Lessons in the real window.
#include "core/explain/numbers.h"
#include "lessons/library.h"
#include "tests/support/window.h"
#include "widgets/export/saving.h"
#include "widgets/lessons/lesson_court.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/lessons/progress.h"
#include "widgets/lessons/prose.h"
#include "widgets/math/step_list.h"

#include <QLabel>

using namespace ponglab;
using namespace ponglab::test;

class LessonsTest : public WindowTest {
    Q_OBJECT

    Tutor& tutor() { return window->lessons().tutor(); }
    void click(const QString& name) { QTest::mouseClick(find<QPushButton>(name), Qt::LeftButton); }
    QString grade() { return find<QLabel>("marking")->text(); }
    QString feedback() { return find<Prose>("feedback")->toPlainText(); }

    void open(const QString& folder, int step) {
        window->modes().setMode(Mode::Lessons);
        window->lessons().open(loadLesson(folder));
        tutor().goTo(step);
    }

    QString starter(const QString& name) {
        writeStarterLesson(scratch.filePath(name));
        return scratch.filePath(name);
    }

    void answer(const Value& value) {
        const auto type = [this](int field, double number) {
            auto* edit = find<QLineEdit>(QString("answer %1").arg(field));
            edit->selectAll();
            QTest::keyClicks(edit, QString::number(number, 'g', 12));
        };
        if (const auto* pair = std::get_if<Vec2>(&value)) {
            type(0, pair->x);
            type(1, pair->y);
        } else if (tutor().step().kind == StepKind::Choice) {
            click(QString("choice %1").arg(std::get<double>(value)));
        } else {
            type(0, std::get<double>(value));
        }
        click("act");
    }

    Value wrongAnswer() {
        const Value& right = tutor().task()->answer;
        if (const auto* pair = std::get_if<Vec2>(&right)) {
            return -*pair;
        }
        const double number = std::get<double>(right);
        return tutor().step().kind == StepKind::Choice ? (number == 0 ? 1.0 : 0.0)
                                                       : number + 12'345;
    }

    void getItWrongThenRight() {
        if (tutor().step().kind == StepKind::Challenge) {
            click("act");
            tutor().skipToEnd();
            QVERIFY(grade().contains("Not yet"));
            tutor().session().edit(solutionOf(tutor().step(), *tutor().task()), {});
            click("act");
        } else {
            QVERIFY(!window->lessons().findChild<StepList*>()->isVisible());
            answer(wrongAnswer());
            QVERIFY(grade().contains("Not yet") && !feedback().isEmpty() && tutor().conceals());
            answer(tutor().task()->answer);
        }
        tutor().skipToEnd();
        QVERIFY2(grade().contains("Right"), qPrintable(qs(tutor().step().place) + grade()));
    }

private slots:
    void everyLessonCanBeGoneThrough() {
        const std::vector<Lesson> course = loadCourse();
        QVERIFY(course.size() >= 14);
        for (const Lesson& lesson : course) {
            QVERIFY(std::ranges::any_of(lesson.steps, &LessonStep::isPrediction));
            QVERIFY(std::ranges::count(lesson.steps, StepKind::Challenge, &LessonStep::kind) > 0);
            open(lesson.folder, 0);
            for (const LessonStep& step : lesson.steps) {
                if (step.kind != StepKind::Read) {
                    getItWrongThenRight();
                }
                window->repaint();
                click("next");
            }
            QCOMPARE(std::ranges::count_if(progressOf(lesson), &StepProgress::solved),
                     std::ssize(lesson.steps));
            QVERIFY(window->lessons().court() == nullptr);
        }
    }

    // The starter's ball makes 2400 px/s at 60 Hz: 40 px a tick.
    void aWrongAnswerGetsAReasonThenAHintAndAllStaysHidden() {
        open(starter("hints"), 1);
        const auto& lessonCourt = *window->lessons().court();
        tap(Qt::Key_Period);
        QCOMPARE(tutor().session().cursor(), 0);
        QVERIFY(lessonCourt.picture().concealed);
        answer(4.0);
        QVERIFY(feedback().contains("shared among") && !feedback().contains("Hint"));
        answer(5.0);
        QVERIFY(feedback().contains("Hint"));
        answer(40.0);
        QVERIFY(!lessonCourt.picture().concealed);

        click("new numbers");
        const double speed = tutor().session().scene().state.balls[0].velocity.x;
        QVERIFY(speed != 2400 && tutor().conceals());
        answer(speed / 60);
        QVERIFY(grade().contains("Right"));
        QVERIFY(progressCsv({tutor().lesson()}).contains(",number,solved,2\n"));
    }

    void numbersAsPeopleTypeThem() {
        for (const char* typed : {"0,375", "3/8", " 0.375 ", "3 / 8", "⅜", "0.375 px"}) {
            QCOMPARE(parseTypedNumber(typed, "px"), 0.375);
        }
        QCOMPARE(parseTypedNumber("− 1 200"), -1200.0);
        for (const char* typed : {"", "1,200", "1/0", "1 1/2", "nan", "forty"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, parseTypedNumber(typed));
        }
    }

    void aPointIsPlacedWithAClick() {
        open(lessonFolder("tunneling"), 1);
        auto* lessonCourt = window->lessons().findChild<LessonCourt*>();
        QTest::mouseClick(lessonCourt, Qt::LeftButton, {},
                          lessonCourt->camera().toScreen(Vec2{335 + 50, 150}).toPoint());
        click("act");
        QVERIFY(grade().contains("Right"));
    }

    void aClickerGoesThroughRunsAndRevealsAndTheLabIsLeftAlone() {
        session().seek(30);
        const State before = scene().state;
        open(starter("clicker"), 0);
        for (const int step : {0, 1, 1, 2, 2}) {
            tap(Qt::Key_PageDown);
            tutor().skipToEnd();
            QCOMPARE(tutor().index(), step);
        }
        QCOMPARE(tutor().session().scene().parameters.collision.patches.substeps, 4);
        QVERIFY(progressCsv({tutor().lesson()}).contains(",challenge,shown,0\n"));
        tap(Qt::Key_PageUp);
        QCOMPARE(tutor().session().scene().parameters.collision.patches.substeps, 1);
        tap(Qt::Key_F3);
        QVERIFY(scene().state == before && !session().playing());
    }

    void anOpenLessonReloadsAndItsTextStaysText() {
        const QString folder = starter("=SUM(A1)");
        QImage outside(50, 50, QImage::Format_RGB32);
        outside.fill(Qt::white);
        QVERIFY(outside.save(scratch.filePath("outside.png")));
        open(folder, 0);
        auto* text = find<Prose>("step text");
        saveFile(folder + "/opening.md",
                 "If a < b, a vector<int> is <b>fine</b>. ![](../outside.png)");
        QTRY_VERIFY(text->toPlainText().contains("If a < b, a vector<int> is <b>fine</b>."));
        QVERIFY(text->loadResource(QTextDocument::ImageResource, QUrl("../outside.png"))
                    .value<QImage>()
                    .width() != 50);
        QVERIFY(progressCsv({tutor().lesson()}).contains("\n\"'=SUM(A1)\","));

        saveFile(folder + "/lesson.toml", "format = 1\ntitel = 'x'\n");
        QTRY_VERIFY(grade().contains("lesson.toml:2") && grade().contains("title"));
    }

    void progressOutlastsTheWindowUntilItIsReset() {
        open(lessonFolder("walls"), 0);
        click("next");
        openWindow();
        window->modes().setMode(Mode::Lessons);
        window->lessons().open(loadLesson(lessonFolder("walls")));
        QCOMPARE(tutor().index(), 1);
        answerNext(QMessageBox::Reset);
        find<QAction>("reset-progress")->trigger();
        QVERIFY(std::ranges::none_of(progressOf(tutor().lesson()), &StepProgress::done));
    }
};

QTEST_MAIN(LessonsTest)
#include "lessons_test.moc"
