#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"
#include "core/timeline/history.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

#include <QFile>

using namespace ponglab;
using namespace ponglab::test;

namespace {

QString complaintAbout(const QString& text) {
    try {
        readScenario(text.toStdString(), "a.toml", {"normals"});
    } catch (const InputError& error) {
        return error.what();
    }
    return "no complaint";
}

Scenario reread(const Scenario& scenario) {
    return readScenario(writeScenario(scenario), "saved");
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void badInput_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("words");
        const auto row = [](const char* name, const QString& text, const QStringList& words) {
            QTest::newRow(name) << text << words;
        };
        const QString head = "format = 1\n[[ball]]\n";
        row("empty", "", {"format", "missing"});
        row("not TOML", "format = 1\n[.a]", {"a.toml:2:", "not TOML"});
        row("newer", "format = 3\nwarp = 9", {"a.toml:1:", "newer"});
        row("no ball", "format = 1", {"[[ball]]"});
        row("typo in a key", head + "radious = 3",
            {"a.toml:3:", "ball.0.radious", "did you mean \"radius\""});
        row("gravity in a table", head + "gravity = [0, 900]", {"a.toml:3:", "top of the file"});
        row("a radius for a box", head + "[[obstacle]]\nradius = 9", {"a.toml:4:", "circle"});
        row("no mass", head + "mass = 0", {"a.toml:3:", "ball.0.mass"});
        row("typo in a table", head + "[colision]", {"a.toml:3:", "did you mean \"collision\""});
        row("typo in a choice", head + "[collision]\nmethod = 'swpet'",
            {"a.toml:4:", "collision.method", "did you mean \"swept\"", "box-overlap"});
        row("nan", head + "radius = nan", {"a.toml:3:", "0.5 to 200 px"});
        row("inf in a pair", head + "velocity = [inf, 0]", {"a.toml:3:", "ball.0.velocity"});
        row("out of range", "format = 1\ntick_rate = 5\n[[ball]]",
            {"a.toml:2:", "tick_rate", "10 to 1000"});
        row("fraction", "format = 1\nseed = 1.5\n[[ball]]", {"whole number"});
        row("text for a number", head + "radius = '8'", {"a number"});
        row("three numbers", head + "position = [1, 2, 3]", {"two numbers"});
        row("outside the court", head + "position = [900, 2]", {"a.toml:3:", "[800, 600]"});
        row("no room", head + "radius = 100\n[court]\nsize = [100, 100]", {"no room"});
        row("one bracket", "format = 1\n[ball]", {"[[ball]]"});
        row("65 balls", head + QString("[[ball]]\n").repeated(64), {"a.toml:66:", "at most 64"});
        row("501 obstacles", head + QString("[[obstacle]]\n").repeated(501), {"at most 500"});
        row("5 paddles", head + QString("[[paddle]]\n").repeated(5), {"at most 4"});
        row("long line", head + QString("a.").repeated(500'000), {"a.toml:3:", "4096"});
        row("no such paddle", head + "[[paddle]]\n[[input]]\ntick = 0\npaddle = 1\nmove = 1",
            {"a.toml:6:", "input.paddle", "0 to 0"});
        row("edit of nothing", head + "[[edit]]\ntick = 0\nkey = 'ball.3.radius'\nvalue = 2",
            {"a.toml:5:", "ball.3"});
        row("overlay", head + "[view]\noverlays = ['normal']",
            {"a.toml:4:", "did you mean \"normals\""});
    }
    void badInput() {
        QFETCH(QString, text);
        QFETCH(QStringList, words);
        const QString complaint = complaintAbout(text);
        for (const QString& word : words) {
            QVERIFY2(complaint.contains(word), qPrintable(complaint));
        }
    }

    void theWayAFileIsSavedChangesNothing() {
        const Scenario clean = readScenario(
            "format = 1\nseed = 7\n[collision]\nmethod = \"box-overlap\"\n[[ball]]\n", "a");
        const Scenario messy = readScenario(
            "\xEF\xBB\xBF"
            "format = 1.0\r\nseed = 7.0\r\n[collision]\r\nmethod = 'Box-Overlap'\r\n[[ball]]",
            "a");
        QCOMPARE(messy.start.parameters.seed, 7U);
        QCOMPARE(writeScenario(messy), writeScenario(clean));
    }

    void aFileOfFormatOneKeepsTheSystemsTrigonometryWhenSavedAgain() {
        const Scenario old = readScenario("format = 1\n[[ball]]", "a");
        QCOMPARE(old.start.parameters.trigonometry, Trigonometry::System);
        QVERIFY(writeScenario(old).starts_with("format = 2\n"));
        QCOMPARE(reread(old).start.parameters.trigonometry, Trigonometry::System);
        QCOMPARE(readScenario("format = 2\n[[ball]]", "a").start.parameters.trigonometry,
                 Trigonometry::Portable);
    }

    void everySettingSurvivesAFile() {
        const Scene start = preset("lab");
        for (const Setting& setting : allSettings(start)) {
            const Parameter& row = *setting.parameter;
            if (row.role == Role::Memory) {
                continue;
            }
            const double number =
                std::floor(std::lerp(row.range.sliderMin, row.range.sliderMax, 0.4)) +
                (row.access.kind == Kind::Whole ? 1 : 0.7);
            Value value = number;
            if (row.access.kind == Kind::Switch) {
                value = !std::get<bool>(setting.valueIn(start));
            } else if (row.access.kind == Kind::Choice) {
                value = std::string(row.access.choices.back().id);
            } else if (row.access.kind == Kind::Pair) {
                value = Vec2{210.1, 220.2};
            }
            Scenario scenario{.start = start};
            applyEdit(scenario.start, {setting.key(), value});
            QVERIFY2(row.role == Role::Shortcut || setting.valueIn(reread(scenario).start) == value,
                     setting.key().c_str());
        }
    }

    void aSavedMomentGoesOnExactly() {
        for (const std::string& id : presetIds()) {
            Scene scene = preset(id);
            if (!scene.state.paddles.empty()) {
                scene.state.paddles[0].input.move = 1;
            }
            for (int moment = 0; moment < 25; ++moment) {
                Scene reopened = openingScene(reread(momentOf(scene, "A \"moment\"\n\\ é")));
                run(scene, 173);
                run(reopened, 173);
                QVERIFY2(reopened.state.balls == scene.state.balls &&
                             reopened.state.paddles == scene.state.paddles &&
                             reopened.state.obstacleHits == scene.state.obstacleHits,
                         id.c_str());
                QCOMPARE(reopened.state.score, scene.state.score);
            }
        }
    }

    void aRecordingReplaysAndNamesItsDeparture() {
        Scenario scenario = loadPreset("classic");
        scenario.title = "<b>\"x\"\n\\";
        scenario.inputs = {{10, 0, {1}}, {100, 0, {.pointer = 0.1}}};
        scenario.edits = {{"ball", {}, EditKind::Add, 20},
                          {"ball.1.velocity", Vec2{-0.1, 300}, EditKind::Set, 20}};
        Scenario saved = reread(recordingOf(scenario, 500));
        QCOMPARE(saved.title, scenario.title);
        QVERIFY(saved.inputs == scenario.inputs && saved.edits == scenario.edits);
        QVERIFY(!findDeparture(saved));
        saved.inputs[1].tick = 101;
        saved.inputs[1].input = {};
        QVERIFY(QString::fromStdString(findDeparture(saved).value_or(""))
                    .contains("tick 120: a paddle"));
    }

    void aRecordingOpensThoughThePastLostItsPaddle() {
        History history(loadPreset("lab"));
        history.edit({"paddle", {}, EditKind::Add, 100});
        history.steer({110, 0, {1}});
        history.steer({120, 2, {1}});
        QCOMPARE(reread(recordingOf(history.scenario(), 200)).inputs.size(), 2U);
        history.edit({"tick_rate", 50.0, EditKind::Set, 10}); // before the third paddle came
        const Scenario saved = reread(recordingOf(history.scenario(), 200));
        QVERIFY(saved.inputs == std::vector<TimedInput>({{110, 0, {1}}}));
        QVERIFY(!findDeparture(saved));
    }

    void assignments() {
        const Scene scene =
            preset("lab", {"ball.0.velocity = [ −3, +4e1 ]", "ball.0.position.x=7",
                           "collision.method=CENTER-LINE", "paddle.1.fake_bounces=False"});
        QCOMPARE(scene.state.balls[0].velocity, (Vec2{-3, 40}));
        QCOMPARE(scene.state.balls[0].position, (Vec2{7, 190}));
        QVERIFY(!scene.parameters.paddles[1].ai.fakeBounces);
        for (const char* wrong : {"seed", "seed=", "seed=1,5", "tick_rate=nan", "paddle.2.speed=1",
                                  "seed.x=1", "paddle.0.sped=1", "ball.0.radius=8px"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, parseAssignment(scene, wrong));
        }
    }
};

PONGLAB_TEST(FilesTest)
#include "files_test.moc"
