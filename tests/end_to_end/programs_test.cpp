// A command after `--`, and the starters of `ponglab new`, with real processes.
#include "tests/support/program.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace ponglab;
using namespace ponglab::test;

class ProgramsTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch;

    static QByteArray read(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    static bool write(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
    }

    // Flies straight. The statement runs before each answer, and `n` counts the questions.
    static QStringList python(const QString& statement, const QString& flush = "True") {
        return {"--", "python3", "-E", "-c",
                "import os, subprocess, sys, time\n"
                "for n, line in enumerate(sys.stdin):\n"
                "    dt, x, y, vx, vy = (float(line.split()[at]) for at in (1, 5, 6, 7, 8))\n"
                "    " +
                    statement +
                    "\n"
                    "    print('ball', x + vx * dt, y + vy * dt, vx, vy, flush=" +
                    flush + ")\n"};
    }
    static Finished runLab(const QStringList& rest) {
        return test::ponglab(QStringList{"run", "lab", "--ticks", "30"} + rest);
    }
    static bool isRunning(const QByteArray& pid) {
        const QByteArray status = read("/proc/" + pid + "/status");
        return !status.isEmpty() && !status.contains("zombie");
    }

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(scratch.path())); }
    void cleanupTestCase() { QDir::setCurrent("/"); }

    void eachStarterRunsAsItSays_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("bounce");
        QTest::newRow("python") << "python" << "ball.vx = -ball.vx";
        QTest::newRow("javascript") << "javascript" << "ball.vx = -ball.vx;";
        QTest::newRow("java") << "java" << "ball.vx = -ball.vx;";
        QTest::newRow("cpp") << "cpp" << "ball.vx = -ball.vx;";
        QTest::newRow("lua") << "lua" << "ball.vx = -ball.vx";
    }
    void eachStarterRunsAsItSays() {
        QFETCH(QString, language);
        QFETCH(QString, bounce);
        const QString told = test::ponglab({"new", language, language + "'s pong"}).out;
        const QString file = QRegularExpression("^Wrote (.*)\\. Fill").match(told).captured(1);
        const auto check = [&](const QString& families) {
            QString steps = told.section("\n\n", 1).section("\n  ponglab -- ", 0, 0);
            steps.replace("ponglab check", "'" PROGRAM "' check --families " + families);
            return execute("sh", {"-ec", steps}, withoutDisplay());
        };
        const Finished blank = check("flight,walls,faces");
        QVERIFY2(blank.status == 1 && blank.out.contains("FAIL  faces") &&
                     blank.out.contains("2 of 3"),
                 blank.out + blank.errors.toUtf8());

        const QRegularExpression gap("(pass  #|//|--) YOUR TURN.*");
        QVERIFY(write(file, QString(read(file)).replace(gap, bounce).toUtf8()));
        const Finished filled = check("faces,near-misses,two-at-once,fast");
        QVERIFY2(filled.out.contains("3 of 4") && filled.out.contains("tunnels up to 19"),
                 filled.out);
        QCOMPARE(filled.errors, "");
    }

    void eachStarterHearsOfMoreThanPong_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("update");
        QTest::addColumn<QString>("collide");
        const QString pair = "a.vx = b.mass * restitution; b.vx = a.radius;";
        QTest::newRow("python") << "python"
                                << "ball.vy = court.gravity_y * ball.mass\n"
                                   "    for o in court.obstacles: ball.vy += o.angle; o.hit()"
                                << pair;
        QTest::newRow("javascript")
            << "javascript"
            << "ball.vy = court.gravity.y * ball.mass;"
               "for (const o of court.obstacles) { ball.vy += o.angle; o.hit(); }"
            << pair;
        QTest::newRow("java")
            << "java"
            << "ball.vy = court.gravityY() * ball.mass;"
               "for (var o : court.obstacles()) { ball.vy += o.angle(); o.hit(); }"
            << pair;
        QTest::newRow("cpp") << "cpp"
                             << "ball.vy = court.gravityY * ball.mass;"
                                "for (auto o : court.obstacles) { ball.vy += o.angle; o.hit(); }"
                             << pair;
        QTest::newRow("lua")
            << "lua"
            << "ball.vy = court.gravity.y * ball.mass "
               "for _, o in ipairs(court.obstacles) do ball.vy = ball.vy + o.angle o.hit() end"
            << "function collide(a, b, court) local restitution = court.restitution " + pair +
                   " end";
    }
    // The first ball finds both obstacles, and the second only the one that never goes.
    void eachStarterHearsOfMoreThanPong() {
        QFETCH(QString, language);
        QFETCH(QString, update);
        QFETCH(QString, collide);
        QVERIFY(write("more.toml", "format = 2\ngravity = [0, 100]\n"
                                   "collision = {between_balls = true, restitution = 0.5}\n"
                                   "ball = [{position = [420, 320], velocity = [1, 0], radius = 9},"
                                   " {position = [440, 320], velocity = [1, 0], mass = 3}]\n"
                                   "obstacle = [{position = [100, 100], angle = 30},"
                                   " {position = [600, 100], angle = 7, hits = 1}]\n"));
        const QString told = test::ponglab({"new", language, "more-" + language}).out;
        const QString file = QRegularExpression("^Wrote (.*)\\. Fill").match(told).captured(1);
        QString code = read(file);
        code.replace(QRegularExpression("(\n *(#|//|--) If your game keeps)"),
                     "\n    " + update + "\\1");
        code.replace(QRegularExpression("(collide\\([^)]*restitution[^)]*\\)( -> None:| \\{))"),
                     "\\1\n    " + collide);
        QVERIFY(write(file, (code + (language == "lua" ? collide : "")).toUtf8()));

        QString steps = told.section("\n\n", 1).section("\n  ponglab -- ", 0, 0);
        steps.replace("ponglab check", "'" PROGRAM "' run ../more.toml --ticks 1");
        const Finished run = execute("sh", {"-ec", steps}, withoutDisplay());
        QCOMPARE(run.errors, "");
        QCOMPARE(run.json()["balls"][0]["velocity"], (Json{1.5, 137}));
        QCOMPARE(run.json()["balls"][1]["velocity"], (Json{9, 330}));
    }

    void theOfferedCureWorksAsItIsPastedIntoAStarter() {
        QCOMPARE(test::ponglab({"new", "python", "cured"}).status, 0);
        const QString blank = read("cured/pong.py");
        const auto checkWith = [&](QString bounce) {
            bounce.replace("\n", "\n" + QString(12, ' '));
            write(
                "cured/pong.py",
                QString(blank).replace(QRegularExpression("pass  # YOUR TURN.*"), bounce).toUtf8());
            return test::ponglab({"check", "--families", "faces,ends", "--format", "json", "--",
                                  "python3", "cured/pong.py"})
                .json();
        };
        Json sticky = checkWith("ball.vx = -ball.vx");
        QVERIFY(sticky["passed"] == false);
        QVERIFY(checkWith("ball.vx = -ball.vx\n" + textIn(sticky["cures"][0]["code"]))["passed"] ==
                true);
    }

    void theLuaStarterIsAlsoAScript() {
        QCOMPARE(test::ponglab({"new", "lua", "script"}).status, 0);
        QCOMPARE(test::ponglab({"check", "script/pong.lua", "--families", "flight,walls"}).status,
                 0);
    }

    void newOverwritesNothing() {
        QVERIFY(QDir().mkpath("taken") && write("taken/pong.lua", "mine"));
        QCOMPARE(test::ponglab({"new", "lua", "taken"}).status, 2);
        QCOMPARE(read("taken/pong.lua"), "mine");
        QVERIFY(!QFile::exists("taken/adapter.lua"));
        QCOMPARE(test::ponglab({"new", "python", "taken"}).status, 0);
        QVERIFY(test::ponglab({"new", "pyhton", "x"}).errors.contains("did you mean \"python\""));
        QCOMPARE(test::ponglab({"new", "python"}).status, 2);
    }

    // The ball of `lab` starts at x = 500, at 320 px/s.
    void aSavedRunKeepsTheAnswersAndStartsNothing() {
        const Finished live = runLab(
            QStringList{"--save", "run.toml"} + python("open('ran', 'w'); n == 3 and print('<hi>')")
            << "--help");
        QCOMPARE(live.status, 0);
        QCOMPARE(numberIn(live.json()["balls"][0]["position"][0]), 500 + 320 * 0.5);
        QCOMPARE(live.json()["events"][0],
                 (Json{{"type", "print"}, {"tick", 3}, {"ball", 0}, {"text", "<hi>"}}));
        QCOMPARE(live.errors, "program| <hi>\n");

        QVERIFY(QFile::remove("ran"));
        const Finished replayed = test::ponglab({"run", "run.toml"});
        QCOMPARE(replayed.status, 0);
        QCOMPARE(replayed.out, live.out);
        QVERIFY(
            test::ponglab({"run", "run.toml", "--ticks", "31"}).errors.contains("saved run only"));
        QCOMPARE(test::ponglab({"check", "run.toml"}).status, 2);
        QCOMPARE(test::ponglab({"map", "run.toml"}).status, 2);
        QVERIFY(!QFile::exists("ran"));
    }

    // Every shot of this map starts within one step of the paddle, and steps at least 50 px.
    void aProgramIsMapped() {
        const Finished map = test::ponglab(QStringList{"map", "lab", "--x", "speed=3000:4000",
                                                       "--y", "substeps", "--shot", "phase=0.1"} +
                                           python("pass"));
        QVERIFY2(map.out.contains("tunneled,1\n"), map.out + map.errors.toUtf8());
    }

    void eachFailureSaysWhatToDo_data() {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("advice");
        write("bare.py", "");
        QTest::newRow("no interpreter")
            << QStringList{"--", "no-such-python", "a.py"} << 2 << "Install it";
        QTest::newRow("only the file") << QStringList{"--", "bare.py"} << 2 << "python3 bare.py";
        QTest::newRow("no command") << QStringList{"--"} << 2 << "must follow";
        QTest::newRow("syntax") << python("if") << 2 << "SyntaxError";
        QTest::newRow("crash") << python("1 / (n - 5)") << 0 << "program| Traceback";
        QTest::newRow("signal") << python("n == 5 and os.kill(os.getpid(), 9)") << 0
                                << "It crashed";
        QTest::newRow("hang") << python("n == 5 and time.sleep(600)") << 0 << "never ends";
        QTest::newRow("flush") << python("pass", "n < 5") << 0 << "flush=True";
        QTest::newRow("flood") << python("while True: print('x' * 99)") << 2 << "too much output";
        QTest::newRow("flood of errors")
            << python("while True: sys.stderr.write('x' * 9999)") << 2 << "too much output";
        QTest::newRow("short reply") << python("print('ball', x, y)") << 2 << "four numbers";
    }
    void eachFailureSaysWhatToDo() {
        QFETCH(QStringList, command);
        QFETCH(int, status);
        QFETCH(QString, advice);
        const Finished run = runLab(command);
        QCOMPARE(run.status, status);
        QVERIFY2(run.errors.contains(advice), qPrintable(run.errors));
        QVERIFY(run.errors.size() < 100'000);
        QVERIFY(status == 2 || run.json()["events"][0]["kind"] == "error");
    }

    void theShotOfACrashInACheckIsSaved() {
        const Finished check =
            test::ponglab(QStringList{"check", "--format", "json", "--save", "crash.toml"} +
                          python("assert y < 590"));
        QCOMPARE(check.status, 1);
        Json families = check.json()["families"];
        QCOMPARE(families[0]["shots"], 500);
        QCOMPARE(families[1]["kind"], "error");
        QCOMPARE(families[2]["failed"], 500);
        QVERIFY(test::ponglab({"run", "crash.toml"}).errors.contains("AssertionError"));
    }

    // The starter passes `flight` and `walls`, and every shot of `faces` meets a paddle.
    void aCrashAtTheFirstPaddleFailsAllThatFollows() {
        QCOMPARE(test::ponglab({"new", "python", "crashes"}).status, 0);
        QVERIFY(
            write("crashes/pong.py", read("crashes/pong.py").replace("pass  # YOUR", "1 / 0  #")));
        const auto checkAs = [](const char* format) {
            return test::ponglab({"check", "--format", format, "--", "python3", "crashes/pong.py"});
        };
        const Finished json = checkAs("json");
        QCOMPARE(json.status, 1);
        Json families = json.json()["families"];
        QCOMPARE(families.size(), 10);
        for (int index = 0; index < 10; ++index) {
            Json& family = families[index];
            QCOMPARE(family["shots"], 500);
            QCOMPARE(family["failed"], index < 2 ? 0 : 500);
            QCOMPARE(family.value("not_run", 0), index < 2 ? 0 : index == 2 ? 499 : 500);
            QCOMPARE(textIn(family["text"]).contains("ZeroDivisionError"), index >= 2);
            QVERIFY(!family.contains("skipped"));
        }

        const QByteArray junit = checkAs("junit").out;
        QVERIFY2(junit.contains(R"(tests="10" failures="0" errors="8" skipped="0")"), junit);
        QCOMPARE(junit.count(R"(<error type="error" message="500 of 500 shots failed">)"), 8);

        const QByteArray text = checkAs("text").out;
        QCOMPARE(text.count("500 of 500 shots failed"), 8);
        QVERIFY2(text.endsWith("passes 2 of 10 families.\n"), text);
    }

    void noChildOutlivesPongLab() {
        for (const bool killed : {false, true}) {
            QFile::remove("pids");
            const QString startAnother =
                "n == 0 and open('pids', 'w').write("
                "f\"{os.getpid()} {subprocess.Popen(['sleep', '600']).pid}\")";
            Background run;
            run.launch(PROGRAM,
                       QStringList{"run", "lab", "--ticks", "5"} +
                           python(startAnother + (killed ? "; time.sleep(600)" : "")),
                       withoutDisplay());
            QTRY_VERIFY_WITH_TIMEOUT(!read("pids").isEmpty(), 30'000);
            const QByteArrayList pids = read("pids").split(' ');
            if (killed) {
                QVERIFY(std::ranges::all_of(pids, isRunning));
                run.kill();
            }
            QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(pids, isRunning), 30'000);
        }
    }
};

PONGLAB_TEST(ProgramsTest)
#include "programs_test.moc"
