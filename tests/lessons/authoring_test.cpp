// What `lesson check` proves, and what a lesson's text may hold.
#include "lessons/check.h"
#include "lessons/code_task.h"
#include "lessons/formula.h"
#include "lessons/markdown.h"
#include "tests/support/quiz.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ponglab;
using namespace ponglab::test;

class AuthoringTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch;

    QString failureWith(const QByteArray& from, const QByteArray& to) {
        try {
            for (const StepReport& report :
                 checkLesson(loadLesson(copyQuiz(scratch.filePath("quiz"), from, to)))) {
                if (!report.passed) {
                    return QString::fromStdString(report.line);
                }
            }
            return {};
        } catch (const InputError& error) {
            return error.what();
        }
    }

private slots:
    void theCheckFindsEachFlaw_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("told");
        const QString text = "Which way does it fly?";
        QTest::newRow("none") << text
                              << "A [link](https://example.org), `![](code.png)` and $v^2$ for $5."
                              << "";
        QTest::newRow("picture") << text << "![](gone.png)" << "gone.png";
        QTest::newRow("picture by reference")
            << text << R"(![it][1]\n\n[1]: gone.png)" << "gone.png";
        QTest::newRow("markdown file") << text << "gone.md" << "gone.md";
        QTest::newRow("markdown file with a space") << text << "my notes.md" << "my notes.md";
        QTest::newRow("file link") << text << "[it](file:///etc)" << "must start with";
        QTest::newRow("formula") << text << R"($\\oint x$)" << "formulas have no";
        QTest::newRow("mistake that passes")
            << "tolerance = 8"
            << "tolerance = 12\nmistakes = [{ answer = '(100, 100)', reason = 'r' }]"
            << "cannot be told";
        QTest::newRow("mistake that passes with other numbers")
            << "tolerance = \"0.1%\"" << "tolerance = 500" << "with new numbers";
        QTest::newRow("solution fails")
            << "\"flight\", \"walls\"" << "\"faces\"" << "does not pass";
        QTest::newRow("starter passes")
            << "\"flight\", \"walls\"" << "\"flight\"" << "passes already";
        QTest::newRow("drawing") << "\"(400, 100)\"" << "\"400\"" << "not a pair";
    }

    void theCheckFindsEachFlaw() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, told);
        const QString failure = failureWith(from.toUtf8(), to.toUtf8());
        QVERIFY2(told.isEmpty() ? failure.isEmpty() : failure.contains(told), qPrintable(failure));
    }

    void anSvgCannotPullInAnotherFile() {
        const auto failureOf = [this](const QByteArray& inside) {
            writeFile(scratch.filePath("quiz/p.svg"),
                      "<svg xmlns='http://www.w3.org/2000/svg' "
                      "xmlns:xlink='http://www.w3.org/1999/xlink'>" +
                          inside + "</svg>");
            return failureWith("Which way does it fly?", "![](p.svg)");
        };
        QCOMPARE(failureOf("<rect width='5' height='5'/>"), "");
        QVERIFY(
            failureOf("<image xlink:href='../outside.png'/>").contains("may not name other files"));
        QVERIFY(failureOf("<image href='data:image/svg+xml;base64,PHN2Zy8+'/>")
                    .contains("may not name other files"));
    }

    // The ball goes from (100, 100) to (110, 100), and a click may be 8 px off.
    void aTypedPointMustBeCloserThanAClick() {
        const LessonStep step = loadLesson(quizFolder).steps[3];
        const Task task = prepare(step);
        QVERIFY(gradeAnswer(step, task, Vec2{110, 107}).right);
        QVERIFY(!gradeAnswer(step, task, Vec2{110, 107}, true).right);
        QVERIFY(gradeAnswer(step, task, Vec2{110, 101}, true).right);
    }

    void aToleranceCanBeAPercentage() {
        const LessonStep step = loadLesson(quizFolder).steps[1];
        QVERIFY(gradeAnswer(step, prepare(step), 10.009).right);
        QVERIFY(!gradeAnswer(step, prepare(step), 10.011).right);
    }

    void formulasAreSetAsThePanelSetsThem() {
        QCOMPARE(toText(parseFormula(R"(v' = -v \cdot n^2)")), "v′ = −v · n²");
        const Math fraction = parseFormula(R"(\frac{\Delta x}{v_x})");
        QCOMPARE(fraction[0].kind, MathNode::Kind::Fraction);
        QCOMPARE(fraction[0].lower[0].subscript, "x");
        QVERIFY(formulasIn("It costs $5 or $6, and `$x$` is code.").empty());
    }

    void linksAndFormulasAreThoseThatAReaderSees() {
        const auto foundIn = [](const std::string& markdown) {
            QStringList found;
            for (const MarkdownLink& link : linksIn(markdown)) {
                found << QString::fromStdString((link.isPicture ? "!" : "") + link.target);
            }
            for (const MarkdownFormula& formula : formulasIn(markdown)) {
                found << QString::fromStdString(markdown.substr(formula.offset, formula.length));
            }
            return found.join(' ');
        };
        QCOMPARE(foundIn("é [a](x) ![b](<y z> 'title') [![c](in)](out) $v_x$"),
                 "x !y z out !in $v_x$");
        QCOMPARE(foundIn("![a][One] [two]\n\n[one]: x\n[two]: y"), "!x y");
        QCOMPARE(foundIn("| a |\n|---|\n| [b](x) $c$ |"), "x $c$");
        QCOMPARE(foundIn("$$\na * b * c\n$$ and $5, $6 or $x$"), "$$\na * b * c\n$$ $x$");
        QCOMPARE(foundIn(R"(\[a](x) \$b$ vector<std::string> <a@b.org> [c]())"), "");
        QCOMPARE(foundIn("`[a](x)\n$b$`\n\n    [a](x) $b$\n\n> ~~~\n> [a](x) $b$\n> ~~~"), "");
        QCOMPARE(foundIn(R"(![a](x\_y))"), "!x_y");
        QCOMPARE(linksIn("one\n\ntwo [a](x)").at(0).offset, 13U);
    }

    void aFunctionThatAStepDoesNotAskForTakesNoPart() {
        const LessonStep step = loadLesson(quizFolder).steps[5];
        const std::string rigged =
            (quizFile("solution.lua") + "function steer() error('no') end").toStdString();
        QVERIFY(judgeCode(step, rigged).passed);
        QCOMPARE(judgeCode(step, "function update(ball)\n  ball.x = ball.speedx\nend").errorLine,
                 2);
    }

    void theCourseIsNumberedAndEndsInTheTrack() {
        int order = 0;
        for (const Lesson& lesson : loadCourse()) {
            QCOMPARE(lesson.order, ++order);
        }
        QVERIFY(loadLesson(lessonFolder("build-your-own-pong")).hasOneScript);
    }
};

PONGLAB_TEST(AuthoringTest)
#include "authoring_test.moc"
