// Logs of Breakouts: sound ones in many styles, each classic bug, and the lines that print a brick.
#include "core/log/obstacle_lines.h"
#include "core/parameters/input_error.h"
#include "tests/support/logs.h"
#include "tests/support/own_breakout.h"
#include "tests/support/runner.h"

#include <QRegularExpression>
#include <QTest>

using namespace ponglab;
using namespace ponglab::test;

Q_DECLARE_METATYPE(OwnBreakout)

namespace {

constexpr int breakoutFrames = 4000;

// Each way of printing, for one game.
void addPrintings(const char* name, const OwnBreakout& game) {
    const auto add = [&](const char* printing, auto change) {
        OwnBreakout printed = game;
        change(printed);
        QTest::addRow("%s, %s", name, printing) << printed;
    };
    add("corners", [](OwnBreakout&) {});
    add("centers, and says what goes", [](OwnBreakout& each) {
        each.printsCenters = true;
        each.lines = BrickLines::AndGone;
        each.dice.seed(2);
    });
    add("no velocity", [](OwnBreakout& each) {
        each.printsVelocity = false;
        each.dice.seed(3);
    });
    add("whole pixels", [](OwnBreakout& each) {
        each.roundsPrints = true;
        each.dice.seed(4);
    });
}

// One brick from (100, 100) to (160, 120), and a ball of 10 whose center takes these steps.
std::string shotAtBrick(Vec2 start, Vec2 step, int turnRow = 0, Vec2 stepAfter = {}) {
    std::string text = "# court = [0, 0, 640, 480]\n# ball_size = 10\n# ball_anchor = center\n"
                       "# brick_anchor = corner\n# brick = [100, 100, 60, 20]\nx,y,dx,dy\n";
    for (int row = 0; row < 20; ++row) {
        step = turnRow > 0 && row == turnRow ? stepAfter : step;
        text += fmt::format("{:.2f},{:.2f},{},{}\n", start.x, start.y, step.x, step.y);
        start += step;
    }
    return text;
}

// The share of the bricks, over all rows, that the replay shows as the game had them.
double shareShownRightly(const OwnBreakout& game, const Scenario& log) {
    Scene scene = log.start;
    double right = 0;
    for (const std::vector<bool>& row : game.standing) {
        for (int brick = 0; brick < std::ssize(row); ++brick) {
            right += stands(scene, brick) == row[brick] ? 1 : 0;
        }
        tick(scene, nullptr);
    }
    return right / static_cast<double>(game.standing.size() * game.bricks.size());
}

} // namespace

class LoggedBricksTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundBreakoutIsNotAccused_data() {
        using enum BrickStyle;
        QTest::addColumn<OwnBreakout>("game");
        addPrintings("least overlap", {.speed = 4});
        addPrintings("snaps, with no gaps",
                     {.speed = 5, .gap = 0, .snaps = true, .oneAFrame = true});
        addPrintings("where it was", {.style = WhereItWas, .speed = 7, .testsFirst = true});
        addPrintings("a circle", {.style = Circle, .speed = 5, .hits = 2, .snaps = true});
        addPrintings("axis by axis", {.style = AxisByAxis, .speed = 8, .gap = 14, .hits = 3});
        addPrintings("looks ahead", {.style = LooksAhead, .speed = 9});
        QTest::newRow("bricks in every frame")
            << OwnBreakout{.speed = 9, .lines = BrickLines::EachFrame};
        QTest::newRow("only the first level")
            << OwnBreakout{.speed = 11, .lines = BrickLines::AtFirst};
    }
    void aSoundBreakoutIsNotAccused() {
        QFETCH(OwnBreakout, game);
        const Scenario log = openLog(game.play(breakoutFrames));
        QVERIFY2(verdictsOf(log).isEmpty(), accountsIn(log).c_str());
        QVERIFY2(logIn(log).ruling.verdict() == GameVerdict::Sound, summaryOf(logIn(log)).c_str());
        QCOMPARE(remarkIn(log, "unseen") + remarkIn(log, "brick-reach"), "");
        QCOMPARE(logIn(log).habits.brickAnchor,
                 game.printsCenters ? Anchor::Center : Anchor::Corner);
        // Two bricks in one frame are one bounce.
        const int seen = logIn(log).ruling.coverage.obstacles;
        QVERIFY2(2 * seen > game.brickHits && seen <= game.brickHits + 1,
                 fmt::format("{} of {}", seen, game.brickHits).c_str());
    }

    void eachClassicBugIsFound_data() {
        using enum BrickStyle;
        QTest::addColumn<OwnBreakout>("game");
        addPrintings("Find out which side was hit",
                     {.style = AlwaysFlipsY, .speed = 7, .oneAFrame = true});
        addPrintings("two flips cancel", {.style = FlipsForEach, .speed = 6, .gap = 0});
        addPrintings("through a corner", {.style = CenterOnly, .speed = 7, .gap = 14});
        addPrintings("zigzags at the brick", {.style = NeverLeaves, .speed = 6, .hits = 50});
    }
    void eachClassicBugIsFound() {
        QFETCH(OwnBreakout, game);
        const Scenario log = openLog(game.play(breakoutFrames));
        const std::string words = QString(QTest::currentDataTag()).section(',', 0, 0).toStdString();
        QVERIFY2(accountsIn(log).find(words) != std::string::npos,
                 (summaryOf(logIn(log)) + accountsIn(log)).c_str());
        QVERIFY2(std::ranges::all_of(logIn(log).ruling.incidents,
                                     [](const Incident& each) {
                                         return each.collider && each.collider->isObstacle();
                                     }),
                 qPrintable(verdictsOf(log)));
    }

    // The ball's right edge is 85 + 4n, which passes the brick's left side at 100 for n = 4.
    void aSideThatTurnsTheWrongAxisIsNamed() {
        QCOMPARE(verdictsOf(openLog(shotAtBrick({80, 106}, {4, 1}, 4, {-4, 1}))), "");
        const Scenario log = openLog(shotAtBrick({80, 106}, {4, 1}, 4, {4, -1}));
        QCOMPARE(verdictsOf(log), "wrong-normal at an obstacle, tick 3");
        QVERIFY(accountsIn(log).find("left side of the brick at (100, 100)") != std::string::npos);
    }

    // At (96, 123) the ball's box is 1 px into the left side and 2 px into the bottom.
    void atACornerEitherSideWillDoButNotNeither() {
        QCOMPARE(verdictsOf(openLog(shotAtBrick({80, 135}, {4, -3}, 4, {4, 3}))), "");
        QCOMPARE(verdictsOf(openLog(shotAtBrick({80, 135}, {4, -3}, 4, {-4, -3}))), "");
        const Scenario log = openLog(shotAtBrick({80, 111}, {4, 3}, 4, {4, -3}));
        QVERIFY2(accountsIn(log).find("is turned toward it") != std::string::npos,
                 accountsIn(log).c_str());
    }

    // With no gaps, the ball's edge is at the next brick by the time that its center is in this
    // one.
    void aTestOfTheCenterIsNotCalledAFlightThroughTheBrick() {
        for (const bool testsFirst : {false, true}) {
            OwnBreakout game{.style = BrickStyle::CenterOnly, .gap = 0, .testsFirst = testsFirst};
            const Scenario log = openLog(game.play(breakoutFrames));
            QVERIFY(remarkIn(log, "brick-reach").contains("tests its center"));
            QVERIFY2(accountsIn(log).find("flies through the brick") == std::string::npos,
                     accountsIn(log).c_str());
        }
    }

    // From y = 128 to 92 in one step, where the two overlap only between 125 and 95.
    void aBallThatStepsOverABrickHasTunneled() {
        QCOMPARE(faultKindsIn(openLog(shotAtBrick({130, 452}, {0, -36}), {{"walls", "none"}})),
                 "tunneled");
        QCOMPARE(faultKindsIn(openLog(shotAtBrick({170, 452}, {0, -36}), {{"walls", "none"}})), "");
    }

    void theReplayShowsTheBricksThatStand() {
        for (const auto& [lines, least] : {std::pair{BrickLines::AndGone, 1.0},
                                           {BrickLines::EachFrame, 1.0},
                                           {BrickLines::EachLevel, 0.98}}) {
            OwnBreakout game{.speed = 9, .hits = 2, .lines = lines};
            const Scenario log = openLog(game.play(2000));
            QVERIFY(std::ranges::count(game.standing.back(), false) > 5);
            const double share = shareShownRightly(game, log);
            QVERIFY2(share >= least, std::to_string(share).c_str());
        }
    }

    void bricksThatWereNotPrintedAreOnlyARemark() {
        const Scenario log = openLog(OwnBreakout{.lines = BrickLines::None}.play(3000));
        QCOMPARE(verdictsOf(log), "");
        QVERIFY(remarkIn(log, "unseen").contains("# brick = [x, y, width, height]"));
    }

    void bricksThatWerePrintedWronglyAccuseNobody() {
        QString text = QString::fromStdString(OwnBreakout{.speed = 7}.play(3000));
        text.replace(QRegularExpression(R"(# brick = \[(\d+), (\d+),)"), R"(# brick = [\1, 3\2,)");
        const Scenario log = openLog(text.toStdString());
        QCOMPARE(logIn(log).ruling.verdict(), GameVerdict::Unsure);
        QVERIFY(QString::fromStdString(summaryOf(logIn(log))).contains("no obstacle was printed"));
    }

    void aBrickMayBePrintedAsItsLanguagePrintsIt() {
        for (const char* line :
             {"# brick = [10, 40.5, 60, 20]", "#Brick: 10 40.5 60 20",
              "# brick 7 = (10,40.5,60,20)", "# brick = <rect(10, 40.5, 60, 20)>",
              "# brick = [P: (10, 40.5), S: (60, 20)]",
              "# brick = java.awt.Rectangle[x=10,y=40.5,width=60,height=20]",
              "\"# brick = [10; 40,5; 60; 20]\";;"}) {
            QCOMPARE(lineOf(obstacleIn(line).value()), "# brick = [10, 40.5, 60, 20]");
        }
        QCOMPARE(obstacleIn("# obstacle = [5, 6, 7]")->body.radius, 7);
        QCOMPARE(obstacleIn("# obstacle = [5, 6, 7, 8, 30]")->body.angle, 30);
        QVERIFY(!obstacleIn("# bricks = 40") && !obstacleIn("# brick: hit!"));
        for (const char* line : {"# brick = [10, 40]", "# brick = [10, 40, 0, 20]",
                                 "# brick = [1e9, 40, 60, 20]", "# gone = [10]"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, obstacleIn(line));
        }
    }

    void aTableThatGrowsHasEachBrickOnce() {
        const std::string text = OwnBreakout{.speed = 9, .lines = BrickLines::AndGone}.play(300);
        const std::size_t start = text.find("dx,dy") + 400;
        LogTable grown = readTable("game.csv", text.substr(0, start));
        for (std::size_t at = start; at < text.size(); at += 7) {
            extendTable(grown, text.substr(at, 7));
        }
        const LogTable whole = readTable("game.csv", text);
        QVERIFY(whole.obstacles.back().isGone);
        QVERIFY(std::ranges::equal(grown.obstacles, whole.obstacles, {}, lineOf, lineOf));
    }
};

PONGLAB_TEST(LoggedBricksTest)
#include "logged_bricks_test.moc"
