// Lessons in the real window.
#include "core/explain/numbers.h"
#include "lessons/library.h"
#include "tests/support/lesson_window.h"
#include "tests/support/runner.h"
#include "widgets/experiments/compare_experiment.h"
#include "widgets/export/saving.h"
#include "widgets/lessons/known_lessons.h"
#include "widgets/lessons/lesson_browser.h"
#include "widgets/lessons/lesson_court.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/lessons/progress.h"
#include "widgets/lessons/prose.h"
#include "widgets/math/step_list.h"
#include "widgets/session/store.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTextTable>

using namespace ponglab;
using namespace ponglab::test;

class LessonsTest : public LessonWindowTest {
    Q_OBJECT

    QString starter(const QString& name) {
        writeStarterLesson(scratch.filePath(name));
        return scratch.filePath(name);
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

    // A number is typed, and left for the click on Try it to enter.
    void enterSetting(const QString& key, const QString& value) {
        const bool isHalf = key.endsWith(".x") || key.endsWith(".y");
        const Setting setting =
            findSetting(tutor().session().editedScene(), key.chopped(isHalf ? 2 : 0).toStdString());
        QCoreApplication::processEvents();
        const QList<QWidget*> rows =
            window->lessons().findChild<AnswerBox*>()->findChildren<QWidget*>(qs(setting.key()));
        QVERIFY2(!rows.isEmpty(), qPrintable(key));
        QList<QLineEdit*> fields;
        for (const QWidget* row : rows) {
            fields << row->findChildren<QLineEdit*>();
        }
        if (auto* box = rows.first()->findChild<QComboBox*>()) {
            const int wanted = box->findData(value);
            QVERIFY2(wanted >= 0, qPrintable(value));
            QTest::mouseClick(box, Qt::LeftButton);
            box->view()->setCurrentIndex(box->model()->index(wanted, 0));
            QTest::keyClick(box->view(), Qt::Key_Return);
        } else if (auto* tick = rows.first()->findChild<QCheckBox*>()) {
            QTest::mouseClick(tick, Qt::LeftButton, {}, {6, tick->height() / 2});
        } else if (isHalf) {
            typeOver(key.endsWith(".x") ? fields.first() : fields.last(), value);
        } else {
            const QStringList numbers = QString(value).remove('[').remove(']').split(',');
            QCOMPARE(numbers.size(), fields.size());
            for (int index = 0; index < numbers.size(); ++index) {
                typeOver(fields.at(index), numbers[index].trimmed());
            }
        }
    }

    void enterSolution() {
        const Task& task = *tutor().task();
        Scene solved = task.facts.start;
        for (const Edit& edit : solutionOf(tutor().step(), task)) {
            applyEdit(solved, edit);
        }
        for (const std::string& setting : settingsIn(tutor().step(), task, solved)) {
            enterSetting(qs(setting).section('=', 0, 0), qs(setting).section('=', 1).remove('"'));
        }
    }

    void getItWrongThenRight() {
        if (tutor().step().kind == StepKind::Code) {
            QCOMPARE(editor().text(), qs(tutor().step().code.startsFrom));
            checkCode(editor().text());
            QVERIFY(!tutor().settled());
            checkCode(qs(tutor().step().code.solution.text));
        } else if (tutor().step().kind == StepKind::Challenge) {
            click("act");
            tutor().skipToEnd();
            QVERIFY(grade().contains("Not yet"));
            enterSolution();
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
        QVERIFY(course.size() >= 21);
        for (const Lesson& lesson : course) {
            QVERIFY(lesson.hasOneScript ||
                    std::ranges::any_of(lesson.steps, &LessonStep::isPrediction));
            open(lesson.folder, 0);
            for (const LessonStep& step : lesson.steps) {
                if (step.kind != StepKind::Read) {
                    getItWrongThenRight();
                }
                QCOMPARE(find<QPushButton>("open in the lab")->isVisible(), step.isRefereed());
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
        QVERIFY(progressCsv({tutor().lesson()}).contains(",number,solved,2,"));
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
        QVERIFY(progressCsv({tutor().lesson()}).contains(",challenge,shown,0,"));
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

    void aSwapFileLeavesTheStepAloneAndAReplacedFolderIsFollowed() {
        const QString folder = copyQuiz(scratch.filePath("watched"));
        open(folder, 1);
        answer(3.0);
        writeFile(folder + "/.lesson.toml.swp", "x");
        QTest::qWait(500);
        QVERIFY(grade().contains("Not yet"));

        for (const char* title : {"Second", "Third"}) {
            QDir(folder).removeRecursively();
            QTRY_VERIFY(grade().contains("no such file"));
            copyQuiz(folder, "Step length", title);
            QTRY_COMPARE(tutor().step().title, title);
        }
        copyQuiz(folder, "Step length", "Fourth");
        QTRY_COMPARE(tutor().step().title, "Fourth");
    }

    void textHasTablesCodeAndFormulas() {
        open(copyQuiz(scratch.filePath("rich"), "Which way does it fly?",
                      R"(|a|b|\n|---|---|\n|1|2|\n\n```\nx = 1\n```\n\n`y = 2` and $v^2$)"),
             2);
        const QTextDocument& text = *find<Prose>("step text")->document();
        const auto* table = qobject_cast<QTextTable*>(text.rootFrame()->childFrames().value(0));
        QVERIFY(table != nullptr && table->columns() == 2);
        QVERIFY(text.toRawText().contains("x = 1") && text.toRawText().contains("y = 2"));
        QVERIFY(text.toRawText().endsWith(QChar::ObjectReplacementCharacter));
    }

    void numbersFollowADragAtOnce() {
        open(quizFolder, 0);
        auto* lessonCourt = window->lessons().findChild<LessonCourt*>();
        const Camera camera = lessonCourt->camera();
        drag(lessonCourt, camera.toScreen(Vec2{100, 100}).toPoint(),
             camera.toScreen(Vec2{300, 100}).toPoint());
        QTRY_VERIFY(!find<Prose>("step text")->toPlainText().contains("100"));
        QVERIFY(std::abs(qs(tutor().diagram()[0].label).mid(4).toDouble() - 100) < 3);
    }

    void aStepCanShowACompare() {
        open(copyQuiz(scratch.filePath("compared"), "live = true",
                      "experiment = 'compare'\nagainst = 'tick_rate'\nvalues = ['30', '60', '90']"),
             0);
        QCOMPARE(window->lessons().findChild<CompareExperiment*>()->settings().at("C"), "90");
    }

    void goingBackShowsTheAnswerThatSolvedAStep() {
        open(quizFolder, 1);
        click("new numbers");
        const double step = tutor().session().scene().state.balls[0].velocity.x / 60;
        answer(step);
        click("next");
        click("back");
        QVERIFY(grade().contains("Right"));
        QCOMPARE(find<QLineEdit>("answer 0")->text().toDouble(), step);
        click("start over");
        QVERIFY(tutor().conceals());
    }

    void aChoiceAndEnterMayComeAtOnce() {
        open(quizFolder, 2);
        QTRY_VERIFY(find<QPushButton>("choice 1")->isVisible());
        const std::vector<int>& order = tutor().task()->order; // "Right" is the file's second
        tap(static_cast<Qt::Key>(Qt::Key_A + (std::ranges::find(order, 1) - order.begin())));
        tap(Qt::Key_Return);
        QVERIFY(grade().contains("Right"));
    }

    void aLessonThatWasOnlyPagedThroughIsNotDone() {
        open(starter("paged"), 0);
        while (window->lessons().court() != nullptr) {
            tap(Qt::Key_PageDown);
        }
        const auto* cards = window->lessons().findChild<LessonBrowser*>();
        QVERIFY(cards->item(cards->count() - 1)
                    ->data(Qt::AccessibleDescriptionRole)
                    .toString()
                    .endsWith("1 of 3 done · 2 shown"));
    }

    void theCourseSaysWhereToStartAndWhereToGoOn() {
        window->modes().setMode(Mode::Lessons);
        auto* goOn = find<QAbstractButton>("go on");
        QCOMPARE(goOn->text(), "Start here: Ticks and velocity");
        open(lessonFolder("walls"), 0);
        tap(Qt::Key_PageDown);
        tutor().skipToEnd();
        tap(Qt::Key_PageDown);
        window->lessons().browse();
        QCOMPARE(goOn->text(), "Continue: Walls");
        QTest::mouseClick(find<QWidget>("short path"), Qt::LeftButton);
        QCOMPARE(window->lessons().findChild<LessonBrowser*>()->count(), 5);
        QTest::mouseClick(goOn, Qt::LeftButton);
        QCOMPARE(tutor().lesson().id, "ticks");
    }

    void foldersOfOneNameKeepTheirOwnProgress() {
        open(copyQuiz(scratch.filePath("a/walls")), 1);
        answer(10.0);
        open(copyQuiz(scratch.filePath("b/walls")), 1);
        QVERIFY(tutor().conceals());
        const QByteArray exported = progressCsv(loadKnownLessons());
        QVERIFY(exported.contains("\"Step length\",number,solved") &&
                exported.contains("\"Step length\",number,not done"));

        QVERIFY(QDir().rename(scratch.filePath("a"), scratch.filePath("moved")));
        QVERIFY(progressOf(loadLesson(scratch.filePath("moved/walls")))[1].solved);
    }

    void progressFollowsARenamedStep() {
        QVERIFY(Store::forProgress().write("renamed/Which%20way/solved", 1)); // as format 1 kept it
        const QString folder = copyQuiz(scratch.filePath("renamed"));
        open(folder, 1);
        answer(10.0);
        QVERIFY(progressOf(tutor().lesson())[2].solved);
        QVERIFY(progressOf(loadLesson(copyQuiz(folder, "step-length", "stride")))[1].solved);
        writeFile(folder + "/lesson.toml",
                  quizFile("lesson.toml")
                      .replace("id = \"step-length\"", "formerly = ['step-length']")
                      .replace("How far", "Far"));
        QVERIFY(progressOf(loadLesson(folder))[1].solved);
    }

    void aStepOpensInTheLab() {
        open(quizFolder, 1);
        click("open in the lab");
        QCOMPARE(window->modes().mode(), Mode::Lab);
        QCOMPARE(scene().state.balls[0].velocity, (Vec2{600, 0}));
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

PONGLAB_TEST(LessonsTest)
#include "lessons_test.moc"
