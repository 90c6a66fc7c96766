// The printed lines for bricks, pairs and gravity, run by each language's own interpreter.
#include "core/diagnosis/cure_code.h"
#include "tests/support/runner.h"

#include <QProcess>
#include <QTest>

#include <fmt/format.h>

using namespace ponglab;

namespace {

struct LinesCase {
    const char* name;
    Remedies remedies;
    CureSite site;
    std::vector<std::string> things; // "ball: x = 1, y = 2"; each `brick` is in `bricks` too
    std::string shown;
    std::vector<double> wanted;
};

const std::string aBall = "ball.x, ball.y, ball.vx, ball.vy";
const std::string twoBalls = "a.x, b.x, a.vx, b.vx";
const std::string plainBrick =
    "brick: x = 0, y = 0, width = 80, height = 20, angle = 0, radius = 0";

CureSite atBricks(BrickSite bricks = {}, double restitution = 1) {
    return {.axis = Axis::Y, .atBrick = bricks, .restitution = restitution};
}

std::vector<LinesCase> linesCases() {
    using enum CureKind;
    const auto only = [](CureKind kind) { return Remedies{Remedy{kind}}; };
    const std::vector<std::string> closing{
        "a: x = 0, y = 0, vx = 8, vy = 0, radius = 10, mass = 1",
        "b: x = 16, y = 0, vx = 0, vy = 0, radius = 10, mass = 3"};
    const CureSite floor{
        .game = {.ballSize = 20}, .axis = Axis::Y, .gravity = {0, 100}, .restitution = 0.5};
    return {
        // The center of mass moves at 2, and they part at 4.
        {"impulse",
         only(Impulse),
         {.betweenBalls = true, .restitution = 0.5},
         closing,
         twoBalls,
         {0, 16, -1, 3}},
        {"separate", only(Separate), {.betweenBalls = true}, closing, twoBalls, {-3, 17, 8, 0}},
        {"closing balls", only(DirectionCheck), {.betweenBalls = true}, closing, "hit", {1}},
        {"parting balls",
         only(DirectionCheck),
         {.betweenBalls = true},
         {"a: x = 0, y = 0, vx = -1, vy = 9", "b: x = 16, y = 0, vx = 0, vy = 0"},
         "hit",
         {0}},
        {"leaving a brick",
         only(DirectionCheck),
         atBricks(),
         {"ball: x = 0, y = 15, vx = 0, vy = 5", plainBrick},
         "hit",
         {0}},
        // It has been level with the brick for longer than it has been over it.
        {"which side",
         only(WhichSide),
         atBricks(),
         {"ball: x = -46, y = 18, vx = 8, vy = -1, radius = 10", plainBrick},
         aBall,
         {-50, 18, -8, -1}},
        // 3, 4, 5 from the corner.
        {"corner",
         only(WholeBall),
         atBricks({}, 0.5),
         {"ball: x = 43, y = 14, vx = -6, vy = -8, radius = 10", plainBrick},
         aBall,
         {46, 18, 3, 4}},
        {"corner, by anchor",
         only(WholeBall),
         atBricks({.anchor = Anchor::Corner}),
         {"ball: x = 83, y = 24, vx = -6, vy = -8, radius = 10", plainBrick},
         aBall,
         {86, 28, 6, 8}},
        {"turned",
         only(WholeBall),
         atBricks({.anyTurned = true}),
         {"ball: x = 16, y = 30, vx = -5, vy = 1, radius = 10",
          "brick: x = 0, y = 0, width = 80, height = 20, angle = 90"},
         aBall,
         {20, 30, 5, 1}},
        {"round",
         only(WholeBall),
         atBricks({.anyRound = true}),
         {"ball: x = 15, y = 20, vx = -3, vy = -4, radius = 10",
          "brick: x = 0, y = 0, width = 40, height = 40, radius = 20"},
         aBall,
         {18, 24, 3, 4}},
        // The first brick's corner is in reach too.
        {"seam",
         only(NearestBrick),
         atBricks(),
         {"ball: x = 43, y = 14, vx = 0, vy = -8, radius = 10", plainBrick,
          "brick: x = 80, y = 0, width = 80, height = 20"},
         aBall,
         {43, 20, 0, 8}},
        {"one brick",
         only(OneBrick),
         atBricks(),
         {"ball: x = 0, y = 0, vx = 0, vy = -8", plainBrick, plainBrick},
         aBall,
         {0, 0, 0, 8}},
        // In the 1 s that dt is, it falls ½ g.
        {"parabola",
         only(AverageVelocity),
         floor,
         {"ball: x = 0, y = 0, vx = 7, vy = 10"},
         aBall,
         {7, 60, 7, 110}},
        // 32 px into the floor at 100 px/s, it came down to it at 60.
        {"paid snap",
         {Remedy{AverageVelocity}, Remedy{Snap}},
         floor,
         {"ball: x = 0, y = 572, vx = 0, vy = 0"},
         aBall,
         {0, 590, 0, -30}},
    };
}

std::string programFor(const LinesCase& each, Language language) {
    Listing code(language);
    code.allowRecords();
    code.variable("dt = 1");
    code.variable("hit = True");
    code.emptyList("bricks");
    code.variable("brick = False");
    for (const std::string& thing : each.things) {
        const std::string name = thing.substr(0, thing.find(':'));
        QString fields = QString::fromStdString(thing.substr(name.size() + 2));
        fields.replace(" =", language == Language::JavaScript ? ":" : " =");
        const std::string made = name + " = " + code.record(fields.toStdString());
        name == "brick" ? code.statement(made) : code.variable(made);
        if (name == "brick") {
            code.append("bricks", name);
        }
    }
    return fmt::format("{}{}{}({})\n", code.text(), codeFor(each.remedies, language, each.site),
                       language == Language::JavaScript ? "console.log" : "print", each.shown);
}

} // namespace

class CureLinesTest : public QObject {
    Q_OBJECT

private slots:
    void theyGiveWhatGeometrySays_data() {
        QTest::addColumn<int>("language");
        QTest::addColumn<QString>("interpreter");
        QTest::newRow("Python") << 0 << "python3";
        QTest::newRow("JavaScript") << 1 << "node";
        QTest::newRow("Lua") << 2 << "lua5.4";
    }
    void theyGiveWhatGeometrySays() {
        QFETCH(int, language);
        QFETCH(QString, interpreter);
        if (QSysInfo::kernelType() == "winnt") {
            QSKIP("Only on Linux are the interpreters installed for the tests");
        }
        for (const LinesCase& each : linesCases()) {
            const std::string program = programFor(each, static_cast<Language>(language));
            QProcess process;
            process.start(interpreter, {"-"});
            process.write(program.c_str());
            process.closeWriteChannel();
            QVERIFY2(process.waitForFinished(-1), qPrintable(process.errorString()));
            const QString said = QString(process.readAllStandardOutput())
                                     .toLower()
                                     .replace("true", "1")
                                     .replace("false", "0");
            const QStringList numbers = said.simplified().split(' ', Qt::SkipEmptyParts);
            const std::string story =
                fmt::format("{}: {}{}\n{}", each.name, said.toStdString(),
                            process.readAllStandardError().toStdString(), program);
            QVERIFY2(numbers.size() == std::ssize(each.wanted), story.c_str());
            for (int index = 0; index < numbers.size(); ++index) {
                QVERIFY2(std::abs(numbers[index].toDouble() - each.wanted[index]) < 1e-9,
                         story.c_str());
            }
        }
    }
};

PONGLAB_TEST(CureLinesTest)
#include "cure_lines_test.moc"
