// A Python script's mistakes are named at their lines, and none of them can hold Pong Lab up.
#include "core/script/budget.h"
#include "core/study/check.h"
#include "tests/support/python.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

Scene flyingBall() {
    return rightPaddle({"ball.0.position=100,200", "ball.0.velocity=120,-60"});
}

// In loading or in the first tick, which must then have changed nothing.
CodeError errorOf(const QString& code) {
    try {
        Scene scene = withPython(flyingBall(), code.toStdString());
        traced(scene);
        const bool stood = scene.state.balls[0].position == Vec2{100, 200};
        return scene.state.error && stood ? *scene.state.error : CodeError{};
    } catch (const CodeFailure& failure) {
        return failure.error;
    }
}

QString updateOf(const QString& body) {
    return QString::fromStdString(pythonUpdate(body));
}

void addColumns() {
    QTest::addColumn<QString>("code");
    QTest::addColumn<int>("line");
    QTest::addColumn<QString>("words");
}

void row(const QString& code, int line, const char* words) {
    QTest::newRow(qPrintable(code.simplified())) << code << line << words;
}

CodeError checkRow() {
    QFETCH(const QString, code);
    QFETCH(const int, line);
    QFETCH(const QString, words);
    CodeError error = errorOf(code);
    QTest::qVerify(error.line == line && QString::fromStdString(error.message).contains(words),
                   "line and words", error.text().c_str(), __FILE__, __LINE__);
    return error;
}

} // namespace

class PythonErrorsTest : public QObject {
    Q_OBJECT

private slots:
    void mistakes_data() {
        addColumns();
        row(updateOf("ball.x += 1\nball.x += ball.speedx"), 3,
            "no attribute 'speedx'; did you mean vx?");
        row(updateOf("print(paddles[0].hieght)"), 2, "did you mean height?");
        row(updateOf("ball.count = 1"), 2, "ball.memory[\"name\"]");
        row(updateOf("paddles[0].y = 1"), 2, "paddle.y cannot be changed here");
        row(updateOf("paddles[1]"), 2, "IndexError: list index out of range. A list starts at 0");
        row(updateOf("speed = 1\nprint(sped)"), 3,
            "NameError: name 'sped' is not defined. Did you mean speed?");
        row(updateOf("math.sqrt(2)"), 2, "import math");
        row(updateOf("ball.x = 'a'"), 2, "must be a number");
        row(updateOf("ball.x = float('nan')"), 2, "NaN");
        row(updateOf("ball.vx = 1e7"), 2, "run away");
        row(updateOf("ball.memory['n'] += 1"), 2, "ball.memory.get('n', 0)");
        row(updateOf("ball.memory.n += 1"), 2, "ball.memory.get('n', 0)");
        row("def a():\n    def b():\n        pass\n" + updateOf("b()"), 5,
            "def, on line 2, is indented");
        row(updateOf("ball.memory.n = [1]"), 2, "only finite numbers");
        row(updateOf("for n in range(33):\n    ball.memory[n] = 0"), 3, "Memory is full");
        row(updateOf("x = 1\n  y = 2"), 3,
            "IndentationError: unexpected indent. This line starts too far");
        row(updateOf("if ball.x:\nball.y = 1"), 3, "4 spaces to the right");
        row(updateOf("pass") + "ball.y = 1\n", 3, "outside every function");
        row(updateOf("if ball.x > 1 then"), 2, "with a colon, not with then");
        row(updateOf("x = f'{ball.memory['a']}'"), 2, "SyntaxError");
        row("def gap(a):\n    abs(a)\n" + updateOf("ball.x = 1 + gap(2)"), 4,
            "ends with no return");
        row("def near(a):\n    if a:\n        a > 0 and a < 9\n" + updateOf("near(2)"), 3,
            "back from near, start with return");
        row(updateOf("ball.vx == -ball.vx\npass"), 2, "write one =");
        row("def a(b):\n    b and a(0)\n" + updateOf("a(1)\nc = 1 / 0"), 5, "ZeroDivisionError");
        row("def steer(paddle, ball, court, dt):\n    gap = 1\n    abs(gap)\n", 3,
            "must end in a line with return");
        row("def steer(paddle, ball, court, dt):\n    ball.vx = 0\n", 2, "by returning a number");
        row("def update(ball):\n    pass\n", 1, "def update(ball, paddles, court, dt):");
        row("\ndef udpate(ball, paddles, court, dt):\n    pass\n", 2, "did you mean update?");
        row("\nk = slider('k', 9, 0, 1)\n" + updateOf("pass"), 2, "default between them");
        row("import random\nk = random.random()\n" + updateOf("pass"), 2, "only inside update");
        row("import os\n" + updateOf("pass"), 1, "ModuleNotFoundError");
        row("import pygame\n" + updateOf("pass"), 1, "ponglab test");
        row(updateOf("open('/etc/passwd')"), 2, "reaches no file");
        row(updateOf("raise SystemExit"), 2, "SystemExit");
    }
    void mistakes() { QCOMPARE(checkRow().cause, CodeError::Cause::Code); }

    void stateOutsideMemory_data() {
        addColumns();
        row("n = 0\n" + updateOf("global n\nball.x += 1\nn += 1\nball.y += 1"), 5, "changes n,");
        row("n = 0\n" + updateOf("n += 1"), 3, "put it in memory");
        row("seen = {'a': [[]]}\n" + updateOf("seen['a'][0].append(1)\npass"), 3, "changes seen,");
        row("class A:\n    n = 0\n" + updateOf("A.n = 1"), 4, "changes A,");
        row("class A:\n    pass\na = A()\n" + updateOf("a.n = 1"), 5, "changes a,");
        row("last = vec(0, 0)\n" + updateOf("last.x = ball.x"), 3, "changes last,");
        row("def f(kept=[]):\n    kept.append(1)\n" + updateOf("f()"), 2, "changes f,");
        row(updateOf("update.n = 1"), 2, "changes update,");
        row("def make():\n    n = 0\n    def count():\n        nonlocal n\n        n += 1\n    "
            "return count\n"
            "tally = make()\n" +
                updateOf("tally()"),
            5, "changes tally,");
        row("import random\ndice = random.Random(1)\n" + updateOf("dice.random()"), 4,
            "changes dice,");
        row("turns = iter([1, 2])\n" + updateOf("next(turns)"), 1, "turns is used up");
        row("import math\n" + updateOf("math.kept = 1"), 3, "math cannot be changed");
    }
    void stateOutsideMemory() { checkRow(); }

    void whatLeavesNoStateIsNotAccused() {
        Scene scene = withPython(flyingBall(), R"(import copy, enum, functools
class Way(enum.Flag):
    UP = 1
    LEFT = 2
class Box:
    pass
box, scratch, limit = Box(), [], 2.5
@functools.cache
def double(n):
    return 2 * n
)" + pythonUpdate("global fresh, limit\nprint('fresh' in globals())\nfresh = copy.copy(box)\n"
                  "scratch.append(Way.UP | Way.LEFT)\nscratch.clear()\nlimit = double(limit) / 2"));
        for (int count = 0; count < 3; ++count) {
            QCOMPARE(traced(scene).printed.at(0), "False");
            QVERIFY(!scene.state.error);
        }
    }

    void whatWouldNeverEnd_data() {
        addColumns();
        row(updateOf("pass\nwhile True:\n    pass"), 3, "never ends");
        row("def f():\n    pass\n" + updateOf("while True:\n    f()"), 4, "never ends");
        row(updateOf("try:\n    while True: pass\nexcept BaseException:\n    pass"), 3,
            "never ends");
        row(updateOf("while True:\n    try:\n        while True: pass\n    except: pass"), 4,
            "never ends");
        row("while True: pass\n" + updateOf("pass"), 1, "never ends");
        row(updateOf("pass\nsum(range(10 ** 12))"), 3, "huge range");
        row(updateOf("max(n for n in range(10 ** 12))"), 2, "huge range");
        row("import itertools\n" + updateOf("-1 in itertools.count()"), 3, "never ends");
        row("def f():\n    f()\n" + updateOf("f()"), 2, "RecursionError");
        row(updateOf("pass\n10 ** 10 ** 10"), 3, "MemoryError");
        row(updateOf("pass\n[0] * 10 ** 7"), 3, "MemoryError");
        if (!qEnvironmentVariableIsSet("WINELOADER")) { // Wine ignores the limit on memory
            row(updateOf("pass\nbytearray(10 ** 10)"), 3, "MemoryError");
        }
        row("import re\n" + updateOf("pass\nre.match('(a+)+$', 'a' * 99 + 'b')"), 4, "was stopped");
    }
    void whatWouldNeverEnd() {
        QVERIFY(isOverBudget(checkRow()));
        Scene next = withPython(flyingBall(), pythonUpdate(pythonFlight));
        tick(next);
        QVERIFY(isNear(next.state.balls[0].position, Vec2{102, 199}));
    }

    void aCheckOfCodeThatHangsEndsAndFails() {
        const CheckReport report = runCheck(
            {withPython(preset("lab"), pythonUpdate("x = 3\nwhile True:\n    x = x * x"))});
        for (const FamilyResult& family : report.families) {
            QCOMPARE(family.failed, family.shots);
            QCOMPARE(family.simplest->fault->error->line, 4);
        }
    }
};

PONGLAB_TEST(PythonErrorsTest)
#include "python_errors_test.moc"
