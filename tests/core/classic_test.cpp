// Each classic method keeps its flaws, each patch mends what it is for, and the referee names them.
#include "core/explain/verdicts.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

QString faultsOver(Scene& scene, int ticks) {
    QStringList kinds;
    for (const Fault& fault : collect(scene, ticks, &Trace::faults)) {
        kinds << QString::fromUtf8(nameOf(fault.kind).id);
    }
    kinds.removeDuplicates();
    return kinds.join(' ');
}

} // namespace

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    // The face is at 752, and the ball's radius is 8.
    void aSnapPutsTheBallAgainstTheSurface() {
        Scene face = rightPaddle({"collision.method=box-overlap", "collision.snap=true",
                                  "ball.0.position=741,300", "ball.0.velocity=600,60"});
        run(face, 1);
        QVERIFY(isNear(face.state.balls[0].position, Vec2{744, 301}));
        Scene wall = with(face, {"ball.0.position=400,590", "ball.0.velocity=60,600"});
        run(wall, 1);
        QVERIFY(isNear(wall.state.balls[0].position, Vec2{401, 592}));
    }

    void aSpeedUpMultipliesAtEachReturn() {
        Scene scene =
            rightPaddle({"court.left=wall", "speed_up.rule=multiply", "speed_up.factor=1.5",
                         "ball.0.position=700,300", "ball.0.velocity=600,0"});
        while (scene.state.balls[0].returns < 3) {
            tick(scene);
        }
        QVERIFY(isNear(scene.state.balls[0].velocity, Vec2{-600 * 1.5 * 1.5 * 1.5, 0}));
    }

    void verdicts_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("velocity");
        QTest::addColumn<QString>("patch");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<QString>("faults");
        const auto row = [](const char* name, const char* method, const char* position,
                            const char* velocity, const char* patch, int ticks,
                            const char* faults) {
            QTest::addRow("%s %s", method, name)
                << method << position << velocity << patch << ticks << faults;
        };
        for (const char* method :
             {"point-in-rect", "box-overlap", "center-line", "look-ahead", "closest-point",
              "past-the-line", "least-penetration", "separating-axes"}) {
            row("is only late on a slow face hit", method, "701,310", "300,40", "", 30, "");
            row("is only late at a wall", method, "400,31", "100,-300", "", 30, "");
        }
        for (const char* method : {"point-in-rect", "box-overlap", "center-line", "closest-point",
                                   "least-penetration", "separating-axes"}) {
            row("tunnels", method, "740,300", "2400,0", "", 1, "tunneled");
            row("is saved by substeps", method, "740,300", "2400,0", "substeps=8", 1, "");
        }
        row("ignores a corner", "point-in-rect", "744,247", "300,0", "", 1, "missed");
        row("jumps with its point only", "point-in-rect", "743,300", "1200,0", "", 2,
            "missed tunneled");
        row("hits with its box's corner", "box-overlap", "740,245", "300,0", "", 1, "phantom");
        row("sticks after an end hit", "box-overlap", "758,240", "60,360", "", 3,
            "wrong-normal stuck");
        row("is unstuck by a direction check", "box-overlap", "758,240", "60,360",
            "direction_check=true", 3, "wrong-normal");
        row("is unstuck by a long nudge", "box-overlap", "758,240", "60,360", "nudge=20", 3,
            "wrong-normal");
        row("stays stuck with a short nudge", "box-overlap", "758,240", "60,360", "nudge=2", 3,
            "wrong-normal stuck");
        row("is snapped out of a wall", "box-overlap", "400,2", "300,-60", "snap=true", 4, "");
        row("cannot be jumped", "past-the-line", "740,300", "2400,0", "", 3, "");
        row("turns a ball behind it", "past-the-line", "780,240", "60,300", "", 8, "phantom stuck");
        row("gets an end right", "least-penetration", "758,240", "60,360", "", 10, "");
        row("crawls along a wall", "box-overlap", "400,2", "300,-60", "", 4, "stuck");
        row("leaves the wall with a direction check", "box-overlap", "400,2", "300,-60",
            "direction_check=true", 4, "");
        row("loses a ball beyond a wall", "box-overlap", "400,10", "0,-2400", "", 1, "escaped");
        row("has no side for a center inside", "center-line", "743,290", "720,0", "", 1, "missed");
        row("calls a corner a face", "center-line", "742,238", "300,540", "", 1, "wrong-normal");
        row("freezes a ball behind the paddle", "look-ahead", "785,300", "120,0", "", 3,
            "phantom stuck");
        row("exits by the back", "closest-point", "743,300", "1260,0", "", 1, "tunneled");
    }
    void verdicts() {
        QFETCH(QString, method);
        QFETCH(QString, position);
        QFETCH(QString, velocity);
        QFETCH(QString, patch);
        QFETCH(int, ticks);
        Scene scene = rightPaddle({"collision.method=" + method.toStdString(),
                                   "ball.0.position=" + position.toStdString(),
                                   "ball.0.velocity=" + velocity.toStdString()});
        if (!patch.isEmpty()) {
            scene = with(scene, {"collision." + patch.toStdString()});
        }
        QTEST(faultsOver(scene, ticks), "faults");
    }

    // The leading point lands in a 10 px paddle for 10 px of each step's length.
    void pointInRectTunnelsAsTheorySays() {
        for (const auto& [speed, share] :
             {std::pair{590.0, 0.0}, {700.0, 1 - 600.0 / 700}, {1200.0, 0.5}}) {
            constexpr int shots = 1000;
            int through = 0;
            for (int shot = 0; shot < shots; ++shot) {
                Scene scene =
                    rightPaddle({"collision.method=point-in-rect", "paddle.0.size=10,96"});
                scene.state.balls[0] = {.position = {700 + speed / 60 * (shot + 0.5) / shots, 300},
                                        .velocity = {speed, 0},
                                        .waiting = false};
                through += faultsOver(scene, 12).contains("tunneled") ? 1 : 0;
            }
            QVERIFY(isNear(1.0 * through / shots, share, 0.002));
        }
    }

    void anEndHitRepeatsUnderTheCenterLine() {
        Scene scene = rightPaddle(
            {"collision.method=center-line", "ball.0.position=759,247", "ball.0.velocity=6,60"});
        const auto contacts = collect(scene, 2, &Trace::contacts);
        QCOMPARE(contacts.size(), 2U);
        QCOMPARE(contacts[1].normal, (Vec2{0, -1}));
    }

    void beingLateIsAnErrorInPixels() {
        Scene scene = rightPaddle(
            {"collision.method=box-overlap", "ball.0.position=742,300", "ball.0.velocity=300,0"});
        QVERIFY(isNear(traced(scene).balls[0].exact.error, 6.0)); // 747, where the truth is 741
    }

    void eachPaddleCanHaveItsOwnMethodAndResponse() {
        Scene scene = preset("two-player",
                             {"collision.method=swept", "speed_up.rule=none", "speed_up.cap=1e6",
                              "paddle.1.method=box-overlap", "paddle.0.response=three-zones"});
        Scene left = with(scene, {"ball.0.position=60,340", "ball.0.velocity=-2400,0"});
        QCOMPARE(faultsOver(left, 1), "");
        QVERIFY(isNear(left.state.balls[0].velocity, {2400, 400}));
        Scene right = with(scene, {"ball.0.position=740,300", "ball.0.velocity=2400,0"});
        QCOMPARE(faultsOver(right, 1), "tunneled");
    }
};

PONGLAB_TEST(ClassicTest)
#include "classic_test.moc"
