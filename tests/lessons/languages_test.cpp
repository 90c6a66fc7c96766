// Code steps in each language: what an assignment offers, what work is kept, and that marks agree.
#include "lessons/homework/gradebook.h"
#include "lessons/homework/homework.h"
#include "lessons/step_versions.h"
#include "tests/support/python.h"
#include "tests/support/quiz.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

using namespace ponglab;
using namespace ponglab::test;

namespace {

const ScriptLanguage& pythonScripts() {
    return *languageWithId("python");
}

const Lesson& walls() {
    static const Lesson lesson = loadLesson(lessonFolder("walls"));
    return lesson;
}

const LessonStep& codeStepOf(const Lesson& lesson) {
    return *std::ranges::find(lesson.steps, StepKind::Code, &LessonStep::kind);
}

Assignment assignmentOf(const Lesson& lesson, const ScriptLanguage* language = nullptr) {
    return readAssignment(writeAssignment({lesson}, language), "week.toml");
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> scratch;

    void hand(const std::string& student, const std::string& code, const ScriptLanguage& language) {
        const HandedAnswer answer{
            .lesson = "walls", .step = codeStepOf(walls()).id, .code = code, .language = &language};
        writeFile(
            scratch->filePath("in/") + student.c_str() + ".toml",
            QByteArray::fromStdString(writeHandIn({.student = student, .answers = {answer}})));
    }
    std::vector<double> scores() {
        std::vector<double> all;
        Lesson asPracticed = walls();
        asPracticed.isHomework = true; // so that all have the same task
        for (const GradedHandIn& row :
             gradeHandIns({asPracticed}, scratch->filePath("in")).handIns) {
            all.push_back(row.score());
        }
        return all;
    }

private slots:
    void init() {
        scratch.emplace();
        qputenv("XDG_DATA_HOME", scratch->filePath("data").toUtf8());
    }

    void theWholeCourseOffersEveryLanguage() {
        const WithoutPython none; // listing the lessons needs none
        int steps = 0;
        for (const Lesson& lesson : loadCourse()) {
            for (const LessonStep& step : lesson.steps) {
                QCOMPARE(step.versions.size(), scriptLanguages().size());
                steps += step.kind == StepKind::Code ? 1 : 0;
                const LessonStep own = inLanguage(step, pythonScripts());
                const QString words =
                    QString::fromStdString(own.text.text + own.hint.text + own.reveal.text);
                for (const char* lua :
                     {"local ", "ipairs", "math.abs", "math.huge", " then\n", "\nend\n", "~="}) {
                    QVERIFY2(!words.contains(lua), qPrintable(words));
                }
            }
        }
        QCOMPARE(steps, 25);
    }

    void theSameCodeEarnsTheSameInEither() {
        const LessonStep& lua = codeStepOf(walls());
        const LessonStep python = inLanguage(lua, pythonScripts());
        hand("a", lua.code.solution.text, originalLanguage());
        hand("b", python.code.solution.text, pythonScripts());
        hand("c", lua.code.starter.text, originalLanguage());
        hand("d", python.code.starter.text, pythonScripts());
        hand("e",
             updating("ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt\n"
                      "if ball.y < ball.radius then ball.vy = math.abs(ball.vy) end"),
             originalLanguage());
        hand("f",
             pythonUpdate(QString(pythonFlight) +
                          "\nif ball.y < ball.radius:\n    ball.vy = abs(ball.vy)"),
             pythonScripts());
        hand("g", pythonUpdate("while True: pass"), pythonScripts());
        hand("h", python.code.solution.text, originalLanguage());
        const std::vector<double> got = scores();
        QVERIFY(got[4] > 0.1 && got[4] < 0.9); // one wall of two
        QCOMPARE(got, (std::vector<double>{1, 1, 0, 0, got[4], got[4], 0, 0}));
    }

    void eachVariantEarnsTheSameInEither() {
        const Lesson homework = asHomework(walls());
        for (const std::string student : {"a", "b", "c"}) {
            for (const ScriptLanguage* language : scriptLanguages()) {
                const std::string id = student + std::string(language->id);
                const LessonStep own = inLanguage(stepFor(id, codeStepOf(homework)), *language);
                hand(id, student == "c" ? own.code.starter.text : own.code.solution.text,
                     *language);
            }
        }
        std::vector<double> got;
        std::ranges::transform(gradeHandIns({walls()}, scratch->filePath("in")).handIns,
                               std::back_inserter(got), &GradedHandIn::score);
        QCOMPARE(got, (std::vector<double>{5, 5, 5, 5, 0, 0}));
    }

    void oneStudentCannotSpoilAnothersMark() {
        hand("a", "Ball.__setattr__ = lambda *_: None\n" + pythonUpdate("pass"), pythonScripts());
        hand("b", inLanguage(codeStepOf(walls()), pythonScripts()).code.solution.text,
             pythonScripts());
        QCOMPARE(scores(), (std::vector<double>{0, 1}));
    }

    void withNoPythonLuaIsGradedAndPythonGetsNoMark() {
        const WithoutPython none;
        hand("a", codeStepOf(walls()).code.solution.text, originalLanguage());
        QCOMPARE(scores(), std::vector<double>{1});
        const LessonStep python = inLanguage(codeStepOf(walls()), pythonScripts());
        hand("b", python.code.solution.text, pythonScripts());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, scores());
        QVERIFY_THROWS_EXCEPTION(InputError, judgeCode(python, python.code.solution.text));
    }

    void anAssignmentOffersBothOrTheOneThatIsFixed() {
        const Lesson track = loadLesson(lessonFolder("build-your-own-pong"));
        const QString both = QString::fromStdString(writeAssignment({track}));
        QVERIFY(both.contains("name = \"homework/pong.py\"") &&
                both.contains("name = \"homework/pong.lua\""));
        QVERIFY(!both.contains("hint =") && !both.contains("reveal =") &&
                !both.contains("Looks for touches"));
        for (const ScriptLanguage* fixed : scriptLanguages()) {
            const Assignment assignment = assignmentOf(track, fixed);
            for (const LessonStep& step : assignment.lessons[0].steps) {
                QVERIFY(step.versions.size() == 1 && step.code.language == fixed);
            }
            QCOMPARE(fingerprintOf(assignment.lessons), fingerprintOf({asHomework(track)}));
        }
        // Its one code step is in Lua alone.
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 assignmentOf(loadLesson(quizFolder), &pythonScripts()));
    }

    void switchingLosesNoCodeAndTheLatestIsHandedIn() {
        Homework homework(assignmentOf(walls()), "ada", "");
        const Lesson& lesson = homework.assignment.lessons[0];
        const LessonStep& lua = codeStepOf(lesson);
        const LessonStep python = inLanguage(lua, pythonScripts());
        QVERIFY(homework.languageOf(lesson, lua) == nullptr);
        homework.keepCode(lesson, lua, "-- mine");
        QCOMPARE(homework.codeFor(lesson, python), python.code.starter.text);
        homework.keepCode(lesson, python, "# mine");
        QVERIFY(homework.notebook.save());

        const Homework later(assignmentOf(walls()), "ada", "");
        QCOMPARE(later.languageOf(lesson, lua), &pythonScripts());
        QCOMPARE(later.codeFor(lesson, lua), "-- mine");
        const HandIn handIn = readHandIn(writeHandIn(handInOf(later)), "hand-in");
        QCOMPARE(handIn.answers.size(), 1U);
        QVERIFY(handIn.answers[0].code == "# mine" &&
                handIn.answers[0].language == &pythonScripts());
    }
};

PONGLAB_TEST(LanguagesTest)
#include "languages_test.moc"
