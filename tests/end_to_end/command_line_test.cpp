#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

#include <QImage>
#include <QTemporaryDir>

using namespace ponglab::test;
using ponglab::Vec2;

namespace {

Finished program(const QString& line) {
    return ponglab::test::ponglab(QProcess::splitCommand(line));
}
Vec2 pairOf(Json value) {
    return {numberIn(value[0]), numberIn(value[1])};
}
QString casePath(const QString& name) {
    return "\"" SOURCE_DIR "/tests/cases/" + name + ".toml\"";
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Json eventsOf(Json result, const char* type) {
    Json found = Json::array();
    for (Json& event : result["events"]) {
        if (event["type"] == type) {
            found.push_back(event);
        }
    }
    return found;
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch;

private slots:
    void cases_data() {
        QTest::addColumn<QByteArray>("written");
        const Json all = jsonIn(contentsOf(SOURCE_DIR "/tests/cases/expected.json"));
        QCOMPARE(all.size(), 18U);
        for (const auto& [name, expected] : all.items()) {
            QTest::newRow(name.c_str()) << QByteArray::fromStdString(expected.dump());
        }
    }
    void cases() {
        QFETCH(const QByteArray, written);
        Json expected = jsonIn(written);
        Json result = program(QString("run %1 --ticks %2")
                                  .arg(casePath(QTest::currentDataTag()))
                                  .arg(numberIn(expected["ticks"])))
                          .json();
        QVERIFY(isNear(pairOf(result["balls"][0]["position"]), pairOf(expected["position"])));
        QVERIFY(isNear(pairOf(result["balls"][0]["velocity"]), pairOf(expected["velocity"])));

        Json kinds = Json::array();
        for (Json& fault : eventsOf(result, "fault")) {
            if (std::count(kinds.begin(), kinds.end(), fault["kind"]) == 0) {
                kinds.push_back(fault["kind"]);
            }
        }
        QCOMPARE(kinds, expected["faults"]);
        if (!expected.contains("contacts")) {
            return;
        }
        Json contacts = eventsOf(result, "contact");
        QCOMPARE(contacts.size(), expected["contacts"].size());
        for (std::size_t index = 0; index < contacts.size(); ++index) {
            Json& wanted = expected["contacts"][index];
            QCOMPARE(contacts[index]["with"], wanted["with"]);
            QVERIFY(isNear(numberIn(contacts[index]["time"]), numberIn(wanted["time"]), 1e-9));
            QVERIFY(isNear(pairOf(contacts[index]["normal"]), pairOf(wanted["normal"])));
        }
    }

    void badInput_data() {
        QTest::addColumn<QString>("word");
        for (const auto& [line, word] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"run lab", "--ticks"},
                 {"run --ticks 1", "SOURCE"},
                 {"run lab --ticks -1", "whole number"},
                 {"run lab --tiks 1", "\"--ticks\""},
                 {"run labb --ticks 1", "\"lab\""},
                 {"run none.toml --ticks 1", "none.toml"},
                 {"run / --ticks 1", "cannot be read"},
                 {"run lab --ticks 1 --format xml", "json, csv"},
                 {"run lab --ticks 1 --set tick_rat=60", "\"tick_rate\""},
                 {"run lab --ticks 1 --set tick_rate=nan", "10 to 1000"},
                 {"run lab --ticks 1 --save /none/a.toml", "cannot be saved"},
                 {"rnu lab --ticks 1", "\"run\""},
                 {"list method", "\"methods\""},
                 {"render lab --tick 1 -o a.bmp", ".png"},
                 {"render lab --tick 1 --size 0x0 -o a.png", "16 to 8192"},
                 {"render lab --tick 1 --overlays normal -o a.png", "\"normals\""},
                 {"--mode plya", "\"play\""},
                 {"lab", "no display"},
                 {"lab -platform absent", "the display cannot be opened"}}) {
            QTest::newRow(line) << word;
        }
    }
    void badInput() {
        QFETCH(QString, word);
        const Finished finished = program(QTest::currentDataTag());
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.errors.contains(word), qPrintable(finished.errors));
        QVERIFY(finished.out.isEmpty());
    }

    void csvHasARowATick() {
        const QList<QByteArray> rows =
            program("run " + casePath("wall-remainder") + " --ticks 2 --format csv")
                .out.trimmed()
                .split('\n');
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0], "tick,time,score0,score1,ball0_x,ball0_y,ball0_vx,ball0_vy");
        QVERIFY(isNear(rows[2].split(',')[5].toDouble(), 83.0));
    }

    void eventsChangeNoState() {
        Json traced = program("run lab --ticks 3000 --set collision.method=box-overlap").json();
        QVERIFY(!eventsOf(traced, "goal").empty());
        traced["events"] = Json::array();
        QCOMPARE(
            program("run lab --ticks 3000 --set collision.method=box-overlap --no-events").json(),
            traced);
    }

    void aSavedRunReplaysOrSaysWhereItDeparts() {
        const QString path = scratch.filePath("run.toml");
        const Finished first = program("run lab --ticks 500 --set seed=9 --save " + path);
        QCOMPARE(program("run " + path).out, first.out);

        const QByteArray tampered =
            contentsOf(path) + "\n[[edit]]\ntick = 100\nkey = 'ball_speed'\nvalue = 500\n";
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(tampered) > 0 && file.flush());
        const Finished departed = program("run " + path);
        QCOMPARE(departed.status, 1);
        QVERIFY(departed.errors.contains("tick 120"));
    }

    // With a margin of 15 px, the court's 600 px take 570.
    void renderDrawsTheBallWhereItIs() {
        const QString path = scratch.filePath("picture.png");
        QCOMPARE(program("render lab --tick 30 --overlays none --size 800x600 -o " + path).status,
                 0);
        const QImage plain(path);
        QCOMPARE(plain.size(), QSize(800, 600));
        QVERIFY(plain.pixelColor(400 + 260 * 95 / 100, 300 + 10 * 95 / 100).lightness() > 200);
        QVERIFY(plain.pixelColor(600, 400).lightness() < 30);
        QCOMPARE(program("render lab --tick 30 --overlays all --size 800x600 -o " + path).status,
                 0);
        QVERIFY(QImage(path) != plain);
    }

    void listsHelpAndVersion() {
        QVERIFY(program("list methods").out.startsWith("swept "));
        QCOMPARE(program("list presets").out.count('\n'),
                 QDir(SOURCE_DIR "/resources/presets").entryList(QDir::Files).size());
        QVERIFY(program("list parameters").out.contains("\npaddle.N.speed "));
        QVERIFY(program("--help").out.contains("ponglab render SOURCE"));
        QVERIFY(program("--version").out.startsWith("ponglab 0."));
    }
};

PONGLAB_TEST(CommandLineTest)
#include "command_line_test.moc"
