// `test`, on games that cannot be judged as they are; and its outputs.
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace ponglab::test;

class UnrulyGamesTest : public QObject {
    Q_OBJECT

    static Finished test(const QStringList& words) {
        return ponglab::test::ponglab(QStringList{"test"} + words);
    }

private slots:
    void aMishapIsToldWithItsLine_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("faulty");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* game, const QByteArray& sound,
                            const QByteArray& faulty, const char* message) {
            QTest::newRow(name) << QString(game) << sound << faulty << QString(message);
        };
        row("crash", "plain.py", "ball.x += dx", "ball.x += speed",
            "NameError: name 'speed' is not defined");
        row("crash at a hit", "plain.py", "dx = -dx  # left", "dx = -dx / (dy - dy)",
            "ZeroDivisionError");
        row("syntax", "plain.py", "score = 0", "score = = 0", "SyntaxError");
        row("input", "plain.py", "score = 0", "name = input('Name? ')",
            "waits for something to be typed");
        row("hang", "plain.py", "score = 0", "while True: pass", "hangs");
        row("flood", "plain.py", "score = 0", "while True: print('x' * 100)", "floods its output");
        row("quit", "plain.py", "score = 0", "raise SystemExit", "The game quits");
        row("library", "plain.py", "import random", "import no_such_library",
            "pip install no_such_library");
        row("callback", "items.py", "self.vy = abs(self.vy)", "self.vy = abs(self.yv)",
            "AttributeError");
        row("canvas crash", "modules/index.html", "this.y += this.vy;", "this.y += that.vy;",
            "that is not defined");
        row("canvas syntax", "sketch/index.html", "let batY = 0", "let batY = = 0", "SyntaxError");
        row("canvas hang", "sketch/index.html", "background(0)", "while (true) {}", "hangs");
        row("love crash", "love/main.lua", "ball.y = ball.y + ball.vy * dt",
            "ball.y = ball.y + ball.yv * dt", "arithmetic on field 'yv'");
        row("love hang", "love/main.lua", "love.graphics.scale(3)", "while true do end", "hangs");
    }
    void aMishapIsToldWithItsLine() {
        QFETCH(QString, game);
        QFETCH(QByteArray, sound);
        QFETCH(QByteArray, faulty);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const Finished run =
            test({copyOfGame(game, folder.path(), sound, faulty), "--format", "json"});
        Json report = run.json();
        QCOMPARE(run.status, 2);
        QCOMPARE(report["verdict"], "unsure");
        const QString text = textIn(report["text"]);
        QVERIFY2(text.contains(placeOf(faulty, folder.path()) + ": ") && text.contains(message),
                 qPrintable(text));
    }

    void aMissingInterpreterIsToldWithHowToGetIt() {
        const QTemporaryDir folder;
        QProcessEnvironment bare = withoutDisplay();
        bare.insert("PATH", folder.path());
        const Finished run = execute(PROGRAM, {"test", SOURCE_DIR "/tests/games/love"}, bare);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.out.contains("apt install love"), run.out);
        QVERIFY(test({SOURCE_DIR "/tests/games/plain.py", "--python", "no-python"})
                    .out.contains("no-python was not found"));
        QVERIFY(test({SOURCE_DIR "/README.md"}).errors.contains("no game that can be tested"));
        QCOMPARE(test({"missing.py", "--format", "json"}).json()["verdict"], "unsure");
        QVERIFY(test({"missing.py", "--format", "junit"}).out.contains("<error"));
    }

    void whatCannotBeFoundCanBeNamed() {
        const QTemporaryDir folder;
        const QString secret = copyOfGame("love/main.lua", folder.path(), "\"space\"", "\"7\"");
        QVERIFY(test({secret}).out.contains("--set start="));
        QCOMPARE(test({secret, "--set", "start=7"}).status, 0);

        const QString oblong = copyOfGame("plain.py", folder.path(), "230, 16, 16", "230, 24, 10");
        const Finished unsure = test({oblong});
        QCOMPARE(unsure.status, 2);
        QVERIFY2(unsure.out.contains("24x10"), unsure.out);
        QCOMPARE(test({oblong, "--set", "ball=24x10"}).status, 0);
        QCOMPARE(test({oblong, "--set", "ball_x=ball.x", "--set", "ball_y=ball.y"}).status, 0);
        QVERIFY(test({oblong, "--set", "ball_x=bal.x"}).out.contains("did you mean \"ball.x\""));
    }

    void noOutputReplacesTheGame() {
        const QTemporaryDir folder;
        const QString game =
            copyOfGame("klassen/spiel.py", folder.path(), " and kugel.tempo.x < 0", "");
        const auto before = contentsOf(folder.path());
        QCOMPARE(test({game, "--patch", folder.filePath("dinge.py")}).status, 2);
        QCOMPARE(test({game, "--save", game}).status, 2);
        QCOMPARE(contentsOf(folder.path()), before);
    }

    void junitHasACaseForEachFamily() {
        const QTemporaryDir folder;
        const Finished run = test({copyOfGame("modules/index.html", folder.path(),
                                              " && (ball.vx > 0) === (paddle.x > 300)", ""),
                                   "--format", "junit"});
        QCOMPARE(run.status, 1);
        QMap<QString, QString> outcomes;
        QString name;
        QXmlStreamReader xml(run.out);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() != u"system-out") {
                name = xml.name() == u"testcase" ? xml.attributes().value("name").toString() : name;
                outcomes[name] = xml.name().toString() + xml.attributes().value("type").toString();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(outcomes["ends"], "failurestuck");
        QCOMPARE(outcomes["walls"], "testcase");
        QCOMPARE(outcomes["runs"], "testcase");
        QCOMPARE(outcomes["uneven-ticks"], "skipped"); // it takes one step in each frame
    }

    void nothingIsLeftWhenPongLabIsKilled() {
        const QTemporaryDir folder;
        const QTemporaryDir temporary;
        const QByteArray child = "import subprocess, sys; open(r'" +
                                 folder.filePath("pid").toUtf8() +
                                 "', 'w').write(str(subprocess.Popen(['sleep', '600']).pid) + ' "
                                 "'); sys.modules['os'].wait()";
        QProcessEnvironment environment = withoutDisplay();
        environment.insert("TMPDIR", temporary.path());
        Background program;
        program.launch(PROGRAM, {"test", copyOfGame("plain.py", folder.path(), "score = 0", child)},
                       environment);
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(folder.path()).value("pid").endsWith(' '), 60'000);
        QFile status("/proc/" + contentsOf(folder.path())["pid"].trimmed() + "/cmdline");
        const auto isRunning = [&] {
            status.close();
            return status.open(QIODevice::ReadOnly) && !status.readAll().isEmpty();
        };
        QVERIFY(isRunning());
        program.kill();
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning() && QDir(temporary.path()).isEmpty(), 60'000);
    }
};

PONGLAB_TEST(UnrulyGamesTest)
#include "unruly_games_test.moc"
