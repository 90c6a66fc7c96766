// Logs of balls that fall and balls that meet: sound ones in many styles, and each classic bug.
#include "core/judge/remarks.h"
#include "tests/support/logs.h"
#include "tests/support/own_balls.h"
#include "tests/support/runner.h"

#include <QTest>

using namespace ponglab;
using namespace ponglab::test;

Q_DECLARE_METATYPE(OwnBalls)

namespace {

constexpr int ballFrames = 2500;

std::vector<OwnBalls::Body> fiveBalls() {
    return {{100, 100, 3.1, 1.2, 30},
            {300, 120, -2.2, 2.6, 22},
            {500, 300, -1.4, -2.9, 36},
            {200, 380, 2.7, -0.8, 26},
            {420, 420, 0.6, 1.9, 30}};
}

// Each way of printing, for one program.
void addBallPrintings(const char* name, const OwnBalls& program) {
    const auto add = [&](const char* printing, auto change) {
        OwnBalls printed = program;
        change(printed);
        QTest::addRow("%s, %s", name, printing) << printed;
    };
    add("plain", [](OwnBalls&) {});
    add("y up", [](OwnBalls& each) { each.printsYUp = true; });
    add("no velocity", [](OwnBalls& each) { each.printsVelocity = false; });
    add("whole pixels", [](OwnBalls& each) { each.roundsPrints = true; });
    add("only whole pixels", [](OwnBalls& each) {
        each.roundsPrints = true;
        each.printsVelocity = false;
    });
}

} // namespace

class LoggedBallsTest : public QObject {
    Q_OBJECT

private slots:
    void soundBallsAreNotAccused_data() {
        using enum Stepping;
        QTest::addColumn<OwnBalls>("program");
        addBallPrintings("comes to rest", {.gravity = 0.5, .bounce = 0.8});
        addBallPrintings("has drag", {.gravity = 0.25, .bounce = 0.9, .drag = 0.995});
        addBallPrintings("tests first", {.gravity = 0.3, .bounce = 0.7, .testsFirst = true});
        addBallPrintings(
            "keeps its height",
            {.gravity = 0.4, .stepping = MeanVelocity, .atFloor = AtFloor::ChecksDirection});
        addBallPrintings("is mirrored", {.gravity = 0.2,
                                         .bounce = 0.85,
                                         .stepping = MeanVelocity,
                                         .atFloor = AtFloor::Mirrors});
        addBallPrintings("they meet", {.atBall = AtBall::ChecksDirection, .balls = fiveBalls()});
        addBallPrintings("they push", {.atBall = AtBall::PushesApart, .balls = fiveBalls()});
        addBallPrintings(
            "they test first",
            {.atBall = AtBall::ChecksDirection, .testsFirst = true, .balls = fiveBalls()});
        addBallPrintings(
            "they fall and meet",
            {.gravity = 0.2, .bounce = 0.8, .atBall = AtBall::PushesApart, .balls = fiveBalls()});
    }
    void soundBallsAreNotAccused() {
        QFETCH(OwnBalls, program);
        const Scenario log = openLog(program.play(ballFrames));
        QVERIFY2(verdictsOf(log).isEmpty(), accountsIn(log).c_str());
        QVERIFY2(logIn(log).ruling.verdict() == GameVerdict::Sound, summaryOf(logIn(log)).c_str());
        QCOMPARE(remarkIn(log, "unseen"), "");
        QCOMPARE(logIn(log).conventions.ballAnchor, Anchor::Center);
        const double pull = program.gravity * 60 * 60;
        QVERIFY2(length(logIn(log).gravity - Vec2{0, pull}) <= 0.12 * pull,
                 describeHabits(logIn(log)).c_str());
        const int seen = logIn(log).ruling.coverage.balls;
        // Whole pixels alone hide the slightest knocks.
        const int doubt =
            program.meetings / (program.roundsPrints && !program.printsVelocity ? 2 : 5);
        QVERIFY2(pull > 0 || std::abs(seen - program.meetings) <= doubt,
                 fmt::format("{} of {}", seen, program.meetings).c_str());
    }

    void eachClassicBugIsFound_data() {
        QTest::addColumn<OwnBalls>("program");
        addBallPrintings("the height that it can reach has grown",
                         {.gravity = 0.2,
                          .stepping = Stepping::PlaceFirst,
                          .atFloor = AtFloor::ChecksDirection});
        addBallPrintings("leaves with the speed to rise", {.gravity = 0.5, .bounce = 1.08});
        addBallPrintings("sinks into the bottom wall",
                         {.gravity = 0.5, .bounce = 0.7, .atFloor = AtFloor::OnlyFlips});
        addBallPrintings("leaves the court through the bottom wall",
                         {.gravity = 0.05, .atFloor = AtFloor::Nothing});
        addBallPrintings("clings to ball", {.atBall = AtBall::OnlyFlips, .balls = fiveBalls()});
        addBallPrintings("flies through ball", {.atBall = AtBall::Sometimes, .balls = fiveBalls()});
    }
    void eachClassicBugIsFound() {
        QFETCH(OwnBalls, program);
        const Scenario log = openLog(program.play(ballFrames));
        const std::string words = QString(QTest::currentDataTag()).section(',', 0, 0).toStdString();
        QVERIFY2(accountsIn(log).find(words) != std::string::npos,
                 (summaryOf(logIn(log)) + accountsIn(log)).c_str());
        QVERIFY2(findingsOf(logIn(log)).size() == 1, qPrintable(verdictsOf(log)));
    }

    // They touch in row 20. From then on the first gains on the second by `closing` for 20 rows.
    void ballsThatSinkIntoEachOtherAreStuck() {
        for (const auto& [closing, kinds] : {std::pair{0.0, ""}, {0.8, "stuck"}}) {
            std::string text = "# court = [0, 0, 640, 480]\n# ball_size = 40\n"
                               "x1,y1,vx1,vy1,x2,y2,vx2,vy2\n";
            Vec2 xs{100, 180};
            for (int row = 0; row < 90; ++row) {
                const double gain = row < 20 ? 2 : row < 40 ? closing : 0;
                const Vec2 steps{1 + gain / 2, 1 - gain / 2};
                text +=
                    fmt::format("{:.2f},200,{},0,{:.2f},200,{},0\n", xs.x, steps.x, xs.y, steps.y);
                xs += steps;
            }
            QCOMPARE(faultKindsIn(openLog(text)), kinds);
        }
    }

    void theFloorsRestitutionIsLearned() {
        const Scenario log = openLog(OwnBalls{.gravity = 0.1, .bounce = 0.8}.play(1500));
        QVERIFY(isNear(log.start.parameters.collision.restitution, 0.8, 0.02));
    }

    void frictionIsNoGravity() {
        OwnBalls program{.drag = 0.997, .atBall = AtBall::ChecksDirection, .balls = fiveBalls()};
        QCOMPARE(logIn(openLog(program.play(900))).gravity, Vec2{});
    }

    void ballsThatNeverMeetAreOnlyARemark() {
        const Scenario log = openLog(OwnBalls{.balls = fiveBalls()}.play(ballFrames));
        QCOMPARE(verdictsOf(log), "");
        QVERIFY(!remarkIn(log, "balls-pass").isEmpty());
        QVERIFY(!log.start.parameters.collision.betweenBalls);
    }

    void ballsOfUnknownSizeAreNotPassed() {
        const std::string text =
            OwnBalls{.atBall = AtBall::OnlyFlips, .balls = fiveBalls()}.play(900);
        const Scenario log = openLog(text.substr(text.find("frame")));
        QCOMPARE(logIn(log).ruling.verdict(), GameVerdict::Unsure);
    }

    void theReplayHasEachBallWhereItWasPrinted() {
        OwnBalls program{.atBall = AtBall::PushesApart, .balls = fiveBalls()};
        OwnBalls shorter = program;
        shorter.play(400);
        Scene scene = openLog(program.play(600)).start;
        run(scene, 400);
        for (std::size_t ball = 0; ball < shorter.balls.size(); ++ball) {
            const OwnBalls::Body& own = shorter.balls[ball];
            QVERIFY(isNear(scene.state.balls[ball].position, Vec2{own.x, own.y}));
            QCOMPARE(scene.parameters.balls[ball].radius, own.radius);
        }
    }
};

PONGLAB_TEST(LoggedBallsTest)
#include "logged_balls_test.moc"
