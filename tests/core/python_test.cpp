// What a Python script is given, and that its runs rewind, replay and are told line by line.
#include "core/explain/script_lines.h"
#include "core/geometry/portable_math.h"
#include "core/parameters/input_error.h"
#include "core/timeline/frame.h"
#include "tests/support/python.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

Scene openCourt() {
    return rightPaddle({"ball.0.position=100,200", "ball.0.velocity=120,-60"});
}

QStringList printedBy(const std::string& code) {
    Scene scene = withPython(openCourt(), code);
    QStringList lines;
    for (const std::string& line : traced(scene).printed) {
        lines << QString::fromStdString(line);
    }
    return scene.state.error ? QStringList{scene.state.error->text().c_str()} : lines;
}

double valueOf(const QString& expression) {
    return printedBy("import math\n" + pythonUpdate("print(" + expression + ")"))
        .value(0)
        .toDouble();
}

// Both paddles and the ball, with memory, random numbers and output.
Scenario livelyGame() {
    return {.start = withPython(preset("lab"), "import random\n" +
                                                   pythonUpdate(QString(pythonFlight) + R"(
ball.memory.ticks = ball.memory.get("ticks", 0) + 1
if not 8 < ball.y < 592:
    ball.vy = abs(ball.vy) * random.uniform(0.9, 1.1) * (1 if ball.y < 300 else -1)
    print("wall", ball.memory.ticks))") + R"(
def steer(paddle, ball, court, dt):
    draw.label(paddle, "me")
    return (ball.y - paddle.y) / 50 + random.gauss(0, 0.1)
)")};
}

} // namespace

class PythonTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptSeesTheScene() {
        QCOMPARE(printedBy(pythonUpdate(
                     "print(ball.x, ball.y, ball.vx, ball.vy, ball.radius, ball.shape)\n"
                     "p = paddles[0]\n"
                     "print(len(paddles), p.x, p.y, p.width, p.height, p.side)\n"
                     "print(court.width, court.left, court.top, round(1 / dt))")),
                 QStringList({"100.0 200.0 120.0 -60.0 8.0 circle", "1 760.0 300.0 16.0 96.0 right",
                              "800.0 goal wall 60"}));
        Scene scene = withPython(openCourt(), pythonUpdate(pythonFlight));
        run(scene, 30);
        QVERIFY(isNear(scene.state.balls[0].position, Vec2{160, 170}));
    }

    void itIsRealPython() {
        QCOMPARE(printedBy(R"(import copy, statistics
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from ponglab import Ball, vec

@dataclass(frozen=True)
class Hit:
    t: float

@cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)

def update(ball: Ball, paddles, court, dt):
    ghost = copy.copy(ball)
    ghost.x += 1
    match replace(Hit(1), t=0.25):
        case Hit(t):
            print(f"{t:.1%}", ghost.x - ball.x, Fraction(1, 3) + Fraction(1, 6))
    print(fibonacci(30), statistics.median([3, 1, 2]), (vec(3, 4) * 2).length(), sep="|")
)"),
                 QStringList({"25.0% 1.0 1/2", "832040|2|10.0"}));
    }

    void memoryKeepsItsTypesAndSlidersTheirValues() {
        Scene scene = withPython(openCourt(), "gain = slider('gain', 2, 0, 9)\n" +
                                                  pythonUpdate(R"(m = ball.memory
print(dict(m))
m.n, m[-7], m["on"] = 2 ** 60 + 1, gain, True
paddles[0].memory.step = slider("step", 1, 0, 5))"));
        scene = with(scene, {"slider.gain=3", "slider.step=4"});
        QCOMPARE(traced(scene).printed.at(0), "{}");
        QCOMPARE(traced(scene).printed.at(0), "{-7: 3.0, 'n': 1152921504606846977, 'on': True}");
        QVERIFY(scene.state.paddles[0].aiMemory.table == (MemoryTable{{"step", 4.0}}));
    }

    void randomNumbersAreTheScenesOwn() {
        Scene scene =
            withPython(with(openCourt(), {"seed=7"}),
                       "import random\n" + pythonUpdate("ball.x = 100 + random.random()"));
        for (int count = 0; count < 3; ++count) {
            tick(scene);
            QCOMPARE(scene.state.balls[0].position.x, 100 + draw({7, Purpose::Bounce, 0}, count));
        }
    }

    void noBitDependsOnThePython() {
        for (const double x : {0.3, -2.5, 100.25}) {
            const QString given = QString::number(x);
            QVERIFY(valueOf("math.sin(" + given + ")") == portable::sin(x));
            QVERIFY(valueOf("math.cos(" + given + ")") == portable::cos(x));
            QVERIFY(valueOf("math.atan2(" + given + ", -3)") == portable::atan2(x, -3));
            // Long doubles have the bits to round these rightly.
            const long double wide = x;
            QVERIFY(valueOf("math.exp(" + given + ")") == static_cast<double>(std::exp(wide)));
            QVERIFY(valueOf("1.7 ** " + given) ==
                    static_cast<double>(std::pow(static_cast<long double>(1.7), wide)));
            QVERIFY(valueOf("math.tanh(" + given + ")") == static_cast<double>(std::tanh(wide)));
        }
        QVERIFY(valueOf("sum([0.1, 0.2, 0.3])") == 0.1 + 0.2 + 0.3);
        QCOMPARE(valueOf("math.log10(1000) + math.log2(8) + (-2) ** 3 + 2 ** -1"), -1.5);
    }

    void eachLineIsToldWithItsValues() {
        Scene scene = withPython(openCourt(), pythonUpdate(R"(ball.x += ball.vx * dt  # fly
for p in paddles:
    if 0 < ball.x < p.x and ball.vy > 0:
        ball.vy = 0
ball.vx = -ball.vx)"));
        const Trace trace = traced(scene);
        QStringList told;
        for (const Step& step : trace.steps) {
            if (step.code) {
                told << QString("%1 %2 | %3")
                            .arg(step.code->line)
                            .arg(step.code->text.c_str(), summaryOf(*step.code).c_str());
                QCOMPARE(step.collider.has_value(), step.code->line == 3 || step.code->line == 4);
                QCOMPARE(step.code->turnedBall, step.code->line == 6);
            }
        }
        QCOMPARE(told, QStringList({"2 ball.x += ball.vx * dt | → ball.x = 102   (ball.x = 100, "
                                    "ball.vx = 120, dt = 0.01666667)",
                                    "3 for p in paddles: | → p = right paddle",
                                    "4 if 0 < ball.x < p.x and ball.vy > 0: | 0 < 102 < 760 ✓   "
                                    "-60 > 0 ✗   (ball.x = 102, p.x = 760, ball.vy = -60)",
                                    "6 ball.vx = -ball.vx | → ball.vx = -120   (ball.vx = 120)"}));
        QCOMPARE(trace.steps[scriptStepAtFault(trace, trace.faults.at(0))].code->line, 6);
    }

    void aWallsTestIsNotBlamedForAMissedPaddle() {
        Scene scene =
            withPython(rightPaddle({"ball.0.position=740,300", "ball.0.velocity=600,0"}),
                       pythonUpdate("ball.x += ball.vx * dt\nif ball.y < 0:\n    ball.vy = 1"));
        const Trace trace = traced(scene);
        QCOMPARE(trace.steps[scriptStepAtFault(trace, trace.faults.at(0))].code->line, 2);
    }

    void aRunRewindsExactly() {
        std::vector<State> states;
        for (Scene scene = livelyGame().start; scene.state.tick < 700; tick(scene)) {
            states.push_back(scene.state);
        }
        QVERIFY(!states.back().error && states.back().paddles[1].aiMemory.draws > 0);
        endPythonsOfThisThread();
        History history(livelyGame()); // compiled afresh, so with no answers kept
        history.extendTo(699);
        for (const Tick now : {699, 3, 513, 200}) {
            Frame frame;
            showTick(frame, history, now);
            QVERIFY(frame.scene.state == states[now]);
        }
    }

    void aSavedRunReplaysWithNoPython() {
        const Scenario recorded = recordingOf(livelyGame(), 300);
        const std::string file = writeScenario(recorded);
        Scene live = recorded.start;
        const std::vector<std::string> printed = [&] {
            std::vector<std::string> all;
            while (live.state.tick < 300) {
                std::ranges::copy(traced(live).printed, std::back_inserter(all));
            }
            return all;
        }();
        QVERIFY(!printed.empty());

        const WithoutPython none;
        const Scenario read = readScenario(file, "run.toml");
        QCOMPARE(writeScenario(read), file);
        Scene scene = read.start;
        std::vector<std::string> replayed;
        while (scene.state.tick < 300) {
            const Trace trace = traced(scene);
            std::ranges::copy(trace.printed, std::back_inserter(replayed));
            QCOMPARE(trace.drawings.at(0).text, "me");
        }
        QVERIFY(scene.state == live.state && replayed == printed);
        run(scene, 3);
        QVERIFY(scene.state.error && scene.state.error->isUnanswered());
    }

    void aFilesAnswersNeverOverruleItsCode() {
        const Scenario recorded =
            recordingOf({.start = withPython(openCourt(), pythonUpdate(pythonFlight))}, 1);
        const QString file = QString::fromStdString(writeScenario(recorded));
        QVERIFY(file.contains(" 102 199 120 -60 "));
        const auto firstX = [](const QString& text) {
            Scene scene = readScenario(text.toStdString(), "run.toml").start;
            tick(scene);
            return scene.state.balls[0].position.x;
        };
        QCOMPARE(firstX(QString(file).replace(" 102 199 120", " 555 199 120")), 102);
        const WithoutPython none;
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 firstX(QString(file).replace("ball.x +=", "ball.x -=")));
    }

    void eachTwinDoesJustWhatTheOtherLanguagesDoes() {
        const auto compare = [](const std::string& key, const std::string& id) {
            const Scene built =
                preset("lab", {"paddle.0.controller=intercept", "paddle.0.aim_error=45",
                               "paddle.1.controller=intercept", key + "=" + id});
            Scene lua = withTwin(built, key);
            Scene python = edited(
                built, editsToCopy(built, findSetting(built, key), *languageWithId("python")));
            QVERIFY(python.parameters.own.scripts.at(0)->name.ends_with(".py"));
            int returns = 0;
            while (lua.state.tick < 1200) {
                tick(lua);
                tick(python);
                returns = std::max(returns, lua.state.balls[0].returns);
                QVERIFY2(!python.state.error &&
                             checkpointOf(python.state) == checkpointOf(lua.state),
                         id.c_str());
            }
            QVERIFY2(returns > 0, id.c_str());
        };
        for (const Ref<Method>& method : registered<Method>()) {
            compare("collision.method", method->id);
        }
        for (const Ref<Response>& response : registered<Response>()) {
            compare("paddle.1.response", response->id);
        }
        for (const char* id : {"chase", "fake-ball", "intercept"}) {
            compare("paddle.1.controller", id);
        }
    }

    void eachExampleHasItsBugInPythonToo() {
        for (const BundledScript& example : exampleScripts()) {
            const auto faultsIn = [&](const char* language) {
                const Scenario scenario = loadExample(example.name(), *languageWithId(language));
                std::vector<FaultKind> kinds;
                for (Scene scene = openingScene(scenario); scene.state.tick < 100;) {
                    Trace trace{.keepsSteps = false};
                    advance(scenario, scene, &trace);
                    std::ranges::transform(trace.faults, std::back_inserter(kinds), &Fault::kind);
                }
                return kinds;
            };
            QVERIFY(!faultsIn("python").empty() && faultsIn("python") == faultsIn("lua"));
        }
    }

    void theEditorKnowsItsIndents() {
        const auto indent = languageWithId("python")->indentFor;
        QCOMPARE(indent("def f(a,\n      b):  # note\n", ""), 4);
        QCOMPARE(indent("def f():\n    x = g(1,\n", ""), 8);
        QCOMPARE(indent("def f():\n    if a:\n        return 1\n", ""), 4);
        QCOMPARE(indent("def f():\n    x = 'a:'\n", ""), 4);
        QCOMPARE(indent("def f():\n    x = 1\n\n", ""), 0);
        const char* nested = "def f():\n    if a:\n        if b:\n            x = 1\n";
        QCOMPARE(indent(nested, "            else:"), 8);
        QCOMPARE(indent(nested, "    else:"), 4);
    }

    void aFileWithALoopOfItsOwnIsAGame() {
        const auto isGame = [](const std::string& text) {
            return languageWithId("python")->isWholeGame(
                text, [](std::string_view name) { return name == "table.py"; });
        };
        const std::string script = pythonUpdate("while False:\n    pass  # import pygame");
        QVERIFY(!isGame("import math\n" + script));
        QVERIFY(!isGame("from ponglab import vec, table\n" + script));
        QVERIFY(!isGame("def udpate(ball):\n    pass\n"));
        QVERIFY(isGame("import sys, pygame\n" + script));
        QVERIFY(isGame("from table import run\n" + script + "run(update)\n"));
        QVERIFY(isGame(script + "while True:\n    pass\n"));
        QVERIFY(isGame("import game\ngame.main()\n"));
    }
};

PONGLAB_TEST(PythonTest)
#include "python_test.moc"
