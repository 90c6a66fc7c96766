// Python on the command line: its sandbox, what happens where there is none, and a student's game.
#include "tests/support/program.h"
#include "tests/support/python.h"
#include "tests/support/runner.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#include <unistd.h>

using namespace ponglab::test;
using ponglab::languageWithId;

namespace {

constexpr const char* finalScript =
    SOURCE_DIR "/lessons/content/build-your-own-pong/12-predictor.py";

QStringList printsOf(const Finished& run) {
    QStringList lines;
    const Json report = run.json();
    for (const Json& event : report["events"]) {
        if (event["type"] == "print") {
            lines << QString::fromStdString(event["text"].get<std::string>());
        }
    }
    return lines;
}

Finished ponglabWith(const QString& python, const QStringList& arguments) {
    QProcessEnvironment environment = withoutDisplay();
    environment.insert("PONGLAB_PYTHON", python);
    return execute(PROGRAM, arguments, environment);
}

} // namespace

class PythonTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch;

    QString write(const QString& name, const std::string& text) {
        return writeFile(scratch.filePath(name), QByteArray::fromStdString(text));
    }
    QString unconfinable() { return writeUnconfinablePython(scratch.filePath("python")); }

    // It leaves a file behind, if it can.
    std::string intruder() {
        return QString("try:\n    %1['mkdir']('%2')\nexcept OSError:\n    pass\n")
                   .arg(pythonFindingOs, scratch.filePath("intruded"))
                   .toStdString() +
               pythonUpdate(pythonFlight);
    }
    bool hasIntruded() { return QDir().rmdir(scratch.filePath("intruded")); }

private slots:
    void aScriptReachesNoFileProcessOrNetwork_data() {
        QTest::addColumn<bool>("asNobody");
        QTest::newRow("as this user") << false;
        if (geteuid() == 0) {
            QTest::newRow("as an ordinary user") << true;
        }
    }
    void aScriptReachesNoFileProcessOrNetwork() {
        QFETCH(const bool, asNobody);
        QFile::setPermissions(scratch.path(), QFile::Permissions::fromInt(0x7777));
        const QString script =
            write("prying.py", pythonUpdate(QString(R"(os = %1
library = os['sys'].modules['ctypes'].CDLL(None, use_errno=True)
for attempt in (lambda: os['open']('%2', 0), lambda: os['open']('%2.new', os['O_CREAT']),
                lambda: os['listdir']('/'), lambda: os['unlink']('%2'), os['fork'],
                lambda: os['execv']('/bin/true', ['true']), lambda: os['kill'](0, 0)):
    try:
        print('reached', attempt())
    except PermissionError:
        print('denied')
print('denied' if library.socket(2, 1, 0) == -1 else 'reached')
print('denied' if 'SECRET' not in os['environ'] else 'reached')
try:
    bytearray(10 ** 9)
except MemoryError:
    print('denied'))")
                                                .arg(pythonFindingOs, write("secret", "secret"))));
        QProcessEnvironment environment = withoutDisplay();
        environment.insert("SECRET", "1");
        QStringList words{PROGRAM, "run", script, "--ticks", "1"};
        if (asNobody) { // who may not be able to reach the build's folder
            words[0] = scratch.filePath("ponglab");
            QVERIFY(QFile::copy(PROGRAM, words[0]));
            words =
                QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} + words;
        }
        const Finished run = execute(words[0], words.mid(1), environment);
        QCOMPARE(run.errors, "");
        QCOMPARE(printsOf(run), QStringList(10, "denied"));
        QVERIFY(QFile::exists(scratch.filePath("secret")));

        write("prying.py", pythonUpdate("x = 3\nwhile True:\n    x = x * x"));
        QVERIFY(execute(words[0], words.mid(1), environment)
                    .errors.contains("prying.py:4: This took so long"));
    }

    void withNoSandboxNamedCodeRunsAndSaysSo() {
        const Finished run =
            ponglabWith(unconfinable(), {"run", write("mine.py", intruder()), "--ticks", "1"});
        QCOMPARE(run.status, 0);
        QVERIFY(hasIntruded() && run.errors.contains("runs with all your rights"));
        QCOMPARE(
            ponglab::test::ponglab({"run", scratch.filePath("mine.py"), "--ticks", "1"}).status, 0);
        QVERIFY(!hasIntruded());
    }

    void withNoSandboxOtherCodeNeedsTrust() {
        const std::string code = intruder();
        write("beside.py", code);
        write("class/ada.toml", "format = 1\nstudent = 'ada'\n[[answer]]\nstep = 'flight'\n"
                                "language = 'python'\ncode = \"\"\"\n" +
                                    code + "\"\"\"\n");
        write("ais/a.py", code + "def steer(*_): return 0\n");
        write("ais/b.py", code + "def steer(*_): return 1\n");
        const QString held = write("held.toml", "format = 2\n[[ball]]\n[[script]]\nname = 'a.py'\n"
                                                "text = \"\"\"\n" +
                                                    code + "\"\"\"\n");
        const QString naming =
            write("naming.toml", "format = 2\n[collision]\nmethod = 'beside.py'\n[[ball]]\n");
        for (const QStringList& command :
             {QStringList{"run", held, "--ticks", "1"},
              {"run", naming, "--ticks", "1"},
              {"grade", "build-your-own-pong", "--hand-ins", scratch.filePath("class")},
              {"arena", "lab", "--round-robin", "--matches", "1", "--entrants",
               scratch.filePath("ais")}}) {
            const Finished refused = ponglabWith(unconfinable(), command);
            QVERIFY2(refused.status == 2 && refused.errors.contains("--trust"),
                     qPrintable(refused.errors));
            QVERIFY(refused.out.isEmpty() && !hasIntruded());
            QCOMPARE(ponglabWith(unconfinable(), command + QStringList{"--trust"}).status, 0);
            QVERIFY(hasIntruded());
        }
    }

    void aSavedRunNeedsNeitherPythonNorTrust() {
        const QString saved = scratch.filePath("saved.toml");
        const Finished live = ponglab::test::ponglab(
            {"run", write("mine.py", intruder()), "--ticks", "90", "--save", saved});
        for (const QString& python : {scratch.filePath("none"), unconfinable()}) {
            const Finished replayed = ponglabWith(python, {"run", saved});
            QCOMPARE(replayed.status, 0);
            QVERIFY(replayed.json() == live.json() && !hasIntruded());
            QCOMPARE(ponglabWith(python, {"check", saved}).status, 2);
            QCOMPARE(ponglabWith(python, {"run", saved, "--ticks", "4000"}).status, 2);
        }
        QVERIFY(ponglabWith(scratch.filePath("none"), {"check", finalScript})
                    .errors.contains("needs Python 3.11"));
    }

    void checkTellsRightFromWrongAndCuresInPython() {
        QCOMPARE(ponglab::test::ponglab({"check", finalScript, "--exact"}).status, 0);
        const auto verdictOf = [](const char* twin) {
            Json verdict =
                ponglab::test::ponglab({"check", QString(SOURCE_DIR "/resources/scripts/") + twin,
                                        "--format", "json", "--language", "python"})
                    .json();
            return std::pair{verdict["families"], verdict["cures"]};
        };
        const auto [families, cures] = verdictOf("point-in-rect.py");
        QVERIFY(!cures.empty());
        QVERIFY(std::pair(families, cures) == verdictOf("point-in-rect.lua"));
        QVERIFY(ponglab::test::ponglab({"check", SOURCE_DIR "/tests/games/plain.py"})
                    .errors.contains("ponglab test"));
    }

    void theTracksGamePassesTheTestAndAnUnfinishedOneFails() {
        const auto testGameAround = [&](const QString& script) {
            QFile file(script);
            const std::string game = languageWithId("python")->gameAround(
                file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
            return game.find("ponglab") != std::string::npos
                       ? Finished{}
                       : ponglab::test::ponglab({"test", write("game/my_pong.py", game)});
        };
        const Finished finished = testGameAround(finalScript);
        QVERIFY2(finished.status == 0, finished.out + finished.errors.toUtf8());
        QCOMPARE(testGameAround(QString(finalScript).replace("12-predictor", "03-paddles")).status,
                 1);
    }
};

PONGLAB_TEST(PythonTest)
#include "python_test.moc"
