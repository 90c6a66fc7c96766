// Scripts come from strangers and from beginners. Each way of going wrong ends as an error that
// names its line, and a script's results depend on nothing but its arguments and memory.
#include "core/script/budget.h"
#include "core/timeline/scenario.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"

#include <thread>

using namespace ponglab;
using namespace ponglab::test;

namespace {

Scene flying() {
    return rightPaddle({"ball.0.position=735,300", "ball.0.velocity=300,0"});
}

// When it is compiled, or in its first few ticks.
std::optional<CodeError> failureOf(const std::string& text, bool watched) {
    try {
        Scene scene = withScript(flying(), text);
        for (int now = 0; now < 4; ++now) {
            watched ? static_cast<void>(traced(scene)) : tick(scene);
        }
        return scene.state.error;
    } catch (const CodeFailure& failure) {
        return failure.error;
    }
}

std::vector<std::string> printedBy(const std::string& body) {
    Scene scene = withScript(flying(), updating(body));
    const Trace trace = traced(scene);
    return scene.state.error ? std::vector{scene.state.error->text()} : trace.printed;
}

void row(const char* name, const std::string& text, int line, const char* words) {
    QTest::newRow(name) << QString::fromStdString(text) << line << words;
}

void addHostileRows() {
    row("endless loop", updating("while true do end"), 2, "instructions");
    row("endless loop at the top", "\nwhile true do end", 2, "instructions");
    row("goto loop", updating("::again:: goto again"), 2, "instructions");
    row("tail calls", "local function f() return f() end\n" + updating("f()"), 1, "instructions");
    row("deep recursion", "local function f() return 1 + f() end\n" + updating("f()"), 1,
        "itself for ever");
    row("memory hog",
        updating("local t, s = {}, string.format('%99d%99d%99d', 1, 2, 3)\nfor i = 1, 1e9 do t[i] "
                 "= s .. s .. i end"),
        3, "MiB of memory");
    row("doubling text", updating("local s = 'x'\nwhile true do s = s .. s end"), 3, "1000 bytes");
    row("pcall", updating("while true do pcall(function() while true do end end) end"), 2,
        "pcall is not available");
    row("pattern", updating("string.find('aaaa', '(.-)*b')"), 2, "string has no find");
    row("pattern as a method", updating("local s = 'aaaa'\ns:gsub('.', 'x')"), 3,
        "string has no gsub");
    row("rep", updating("string.rep('', 1e18)"), 2, "string has no rep");
    const std::string longList = "local t = {}\nfor i = 1, 3000 do t[i] = '' end\n";
    for (const char* work : {"table.sort(t)", "table.concat(t)", "table.unpack(t)",
                             "table.insert(t, 1, '')", "t[3001] = table.remove(t, 1)"}) {
        row(work, updating(longList + "while true do " + work + " end"), 4, "instructions");
    }
    // With these keys, the length of a list can be the largest integer.
    const std::string hollowList =
        "local t = {}\nfor i = 62, 0, -1 do t[1 << i] = 1 end t[math.maxinteger] = 1\n";
    for (const char* work : {"table.sort(t, nil)", "table.remove(t, 1)", "table.insert(t, 1, 1)"}) {
        row(work, updating(hollowList + work), 4, "instructions");
    }
    row("endless order", updating("table.sort({1, 2}, function()\nwhile true do end end)"), 3,
        "instructions");
    row("long unpack", updating("table.unpack({}, 1, 900000)"), 2, "MiB of memory");
    row("long concat", updating("local t = {}\nfor i = 1, 900 do t[i] = i end\ntable.concat(t)"), 4,
        "1000 bytes");
    row("pairs in a loop",
        updating("local t = {}\nfor i = 1, 3000 do t[i] = i end\nwhile true do pairs(t) end"), 4,
        "instructions");
    row("finalizer", updating("setmetatable({}, {__gc = function() while true do end end})"), 2,
        "not available");
    row("varargs", "function update(...) end", 1, "three dots");
    row("bytecode", "\x1bLuaT", 1, "not plain text");
    row("address", updating("print(string.format('%p', {}))"), 2, "%p");
    for (const char* name : {"io", "os", "require", "load", "dofile", "debug", "package",
                             "coroutine", "collectgarbage", "_G"}) {
        row(name, updating(std::string("local x = ") + name), 2, "not available");
    }
}

void addHiddenStateRows() {
    row("file-level local", "local hits = 0\n" + updating("local x = 1\nhits = hits + x\nx = 2"), 4,
        "changes hits");
    row("global", "hits = 0\n" + updating("hits = hits + 1"), 3, "ball.memory");
    row("new global", updating("hits = (hits or 0) + 1"), 2, "ball.memory");
    row("file-level table", "local seen = {}\n" + updating("seen[#seen + 1] = 1"), 3,
        "changes seen");
    row("nested table", "local a = {b = {c = 0}}\n" + updating("a.b.c = 1"), 3, "changes a");
    row("file-level vec", "local v = vec(1, 2)\n" + updating("v.x = 3"), 3, "changes v");
    row("closure",
        "local function counter() local n = 0\nreturn function() n = n + 1 end end\nlocal count = "
        "counter()\n" +
            updating("count()"),
        2, "changes n");
    row("library", updating("math.hits = 1"), 2, "memory");
    row("field of the ball", updating("ball.hits = 1"), 2, "ball.memory");
    row("replacing itself", updating("update = nil"), 2, "changes update");
}

void addBeginnersRows() {
    row("speedx", updating("ball.x = ball.x + ball.speedx"), 2, "did you mean vx?");
    row("dy", updating("ball.dy = 3"), 2, "did you mean vy?");
    row("hieght", updating("print(paddles[1].hieght)"), 2, "did you mean height?");
    row("variable", updating("local speed = 1\nprint(sped)"), 3, "did you mean speed?");
    row("!=", updating("if ball.x != 3 then end"), 2, "~=");
    row("elif", updating("if dt > 1 then\nelif dt > 2 then end"), 3, "elseif");
    row("index 0", updating("print(paddles[0].x)"), 2, "paddles[1]");
    row("index 0 of a list", updating("local t = {5}\nprint(t[0] + 1)"), 3, "counts from 1");
    row("+=", updating("ball.x += 1"), 2, "ball.x = ball.x + 1");
    row("colon", updating("if dt > 1:\nball.x = 1"), 2, "then");
    row("def", "def update(ball):\n  pass", 1, "function");
    row("comment", updating("# move it\nball.x = 1"), 2, "--");
    row("True", updating("local x = True"), 2, "small letters");
    row("abs", updating("print(abs(-1))"), 2, "math.abs");
    row("chain", updating("if 0 < dt < 1 then end"), 2, "a < b and b < c");
    row("single =", updating("if dt = 1 then end"), 2, "==");
    row("joining with +", updating("print('x = ' + ball.x)"), 2, "two dots");
    row("randomseed", updating("math.randomseed(1)"), 2, "scene's seed");
    row("no end", updating("if dt > 1 then"), 1, "end is missing");
    row("no ipairs", updating("for p in paddles do end"), 2, "ipairs");
    row("empty memory", updating("ball.memory.n = ball.memory.n + 1"), 2, "or 0");
    row("NaN", updating("local x = 0 / 0\nball.vx = x"), 3, "NaN");
    row("infinity", updating("ball.y = 1 / 0"), 2, "infinite");
    row("wrong type", updating("ball.x = 'left'"), 2, "must be a number");
    row("text in memory", updating("ball.memory.side = 'left'"), 2, "only finite numbers");
    row("full memory", updating("for i = 1, 99 do ball.memory[i] = i end"), 2, "32 values");
    row("moving a paddle", updating("paddles[1].y = 3"), 2, "cannot be changed");
    row("no return", "function steer(paddle, ball)\n  local gap = ball.y - paddle.y\nend", 2,
        "returned nothing");
    row("no bounce", "function bounce(ball)\n  ball.vy = 1\nend", 2, "away from the paddle");
    row("misspelled", "\nfunction updat() end", 2, "did you mean update?");
    row("local", "local function update() end", 1, "no other word before it");
    row("empty", "", 1, "needs a function");
    row("slider", "slider('a b', 1, 0, 2)\n" + updating(""), 1, "one word");
}

} // namespace

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    void failures_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        addHostileRows();
        addHiddenStateRows();
        addBeginnersRows();
    }
    void failures() {
        QFETCH(const QString, text);
        QFETCH(const QString, words);
        const std::optional<CodeError> error = failureOf(text.toStdString(), false);
        QVERIFY(error.has_value());
        QVERIFY2(QString::fromStdString(error->message).contains(words), error->text().c_str());
        QTEST(error->line, "line");
        QVERIFY(error == failureOf(text.toStdString(), true));
    }

    void beingOverBudgetIsACauseAndNotAWording() {
        const CodeError loop = failureOf(updating("while true do end"), false).value();
        QVERIFY(isOverBudget(loop) && !loop.isUnanswered());
        QVERIFY(isOverBudget(failureOf("while true do end", false).value()));
        QVERIFY(isOverBudget(failureOf(updating("return 1 + update()"), false).value()));
        const CodeError mimic = failureOf(updating("error('" + loop.message + "')"), false).value();
        QCOMPARE(mimic.message, loop.message);
        QVERIFY(!isOverBudget(mimic));
    }

    void ordinaryWorkIsWithinTheBudget() {
        QCOMPARE(printedBy("local t = {}\nfor i = 1, 200 do t[i] = -i end\n"
                           "for _ = 1, #t do for i = 2, #t do\n"
                           "if t[i] < t[i - 1] then t[i], t[i - 1] = t[i - 1], t[i] end end end\n"
                           "print(t[1], t[200])")
                     .at(0),
                 "-200  -1");
    }

    void anIteratorMadeAtTheTopKeepsNoPlace() {
        Scene scene = withScript(
            flying(), "local step, list = pairs({10, 20})\n" +
                          updating("local _, first = step(list)\nball.y = ball.y + first"));
        run(scene, 3);
        QCOMPARE(scene.state.balls[0].position.y, 330.0);
    }

    void aGlobalMadeInACallLastsForThatCall() {
        Scene scene =
            withScript(flying(), updating("step = ball.vx * dt\ntype = 1\nball.x = ball.x - step"));
        run(scene, 3);
        QVERIFY(!scene.state.error);
        QVERIFY(isNear(scene.state.balls[0].position.x, 720.0));
        QVERIFY(failureOf(updating("if ball.x == 735 then seen = 1 end\nball.x = seen"), false));
    }

    void nothingThatItPrintsDependsOnTheMachine() {
        const std::vector<std::string> expected{
            "1", "2.5", "true", "a", "b", "c", "table  function  nan  3.0"};
        QCOMPARE(
            printedBy(
                "for k in pairs({c = 1, a = 1, [2.5] = 1, b = 1, [true] = 1, 7}) do print(k) end\n"
                "print({}, print, 0 / 0, 3.0)"),
            expected);
        QCOMPARE(printedBy("print(('\\xff\\n'):sub(1) .. tostring({}))").at(0), "? table");
    }

    void itsMathIsThePortableOne() {
        Scene scene =
            withScript(flying(), updating("ball.vx, ball.vy = math.sin(1e5), math.atan(3, -7)"));
        tick(scene);
        QVERIFY(scene.state.balls[0].velocity ==
                (Vec2{portable::sin(1e5), portable::atan2(3, -7)}));
        QCOMPARE(
            printedBy(
                "print(string.format('%.4f %.4f %.4f %d', math.tan(math.pi / 4), math.acos(0.5), "
                "math.log(8, 2), math.floor(2.5)))")
                .at(0),
            "1.0000 1.0472 3.0000 2");
    }

    void vectorsAndLists() {
        QCOMPARE(
            printedBy(
                "local a = vec(3, 4)\nprint(a + a, a - vec(1, 1), -a, 2 * a, a / 2, a:length(), "
                "a:dot(a), a:cross(vec(1, 0)), a:unit(), a == vec(3, 4))")
                .at(0),
            "(6, 8)  (2, 3)  (-3, -4)  (6, 8)  (1.5, 2)  5.0  25  -4  (0.6, 0.8)  true");
        QCOMPARE(
            printedBy("local t = {3, 1}\ntable.insert(t, 2)\ntable.insert(t, 1, 9)\ntable.sort(t)\n"
                      "print(table.remove(t), table.concat(t, '+'))")
                .at(0),
            "9  1+2+3");
    }

    void aRunIsTheSameOnAnyThreadAndThroughAFile() {
        const Scene start = withScript(preset("lab"), R"(
            function steer(paddle, ball)
              local m = paddle.memory
              m.ticks, m.drift = (m.ticks or 0) + 1, (m.drift or 0.0) + math.random() - 0.5
              m[1] = m.ticks // 2 % 2 == 0
              return (ball.y + m.drift - paddle.y) / 20
            end
            function bounce(ball, paddle, normal)
              paddle.memory.hits = (paddle.memory.hits or 0) + 1
              ball.memory.turn = math.random(-20, 20) + paddle.memory.hits
              ball.vx, ball.vy = normal.x * 500, 400 * math.sin(math.rad(ball.memory.turn))
            end)");
        Scene here = start;
        run(here, 700);
        Scene reopened = openingScene(readScenario(writeScenario(momentOf(here, "")), "saved"));
        run(here, 700);
        run(reopened, 700);
        QVERIFY(!here.state.error && !here.state.paddles[0].aiMemory.table.empty());
        QVERIFY(reopened.state.balls == here.state.balls &&
                reopened.state.paddles == here.state.paddles);

        std::array<Scene, 4> others{start, start, start, start};
        std::vector<std::thread> threads;
        threads.reserve(others.size());
        for (Scene& other : others) {
            threads.emplace_back([&other] { collect(other, 1400, &Trace::goals); });
        }
        std::ranges::for_each(threads, &std::thread::join);
        for (const Scene& other : others) {
            QVERIFY(other.state == here.state);
        }
    }
};

PONGLAB_TEST(SandboxTest)
#include "sandbox_test.moc"
