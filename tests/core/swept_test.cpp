#include "tests/core/swept_reference.h"
#include "tests/support/clearance.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

Scene closedCourt(int paddles, Dice& dice) {
    Scene scene;
    scene.parameters.court.left = scene.parameters.court.right = Border::Wall;
    addBall(scene);
    scene.parameters.balls[0].radius = dice.real(2, 20);
    for (int paddle = 0; paddle < paddles; ++paddle) {
        addPaddle(scene);
        PaddleSettings& settings = scene.parameters.paddles[paddle];
        settings.size[alongAxis(settings.side)] = dice.real(20, 200);
        settings.size[acrossAxis(settings.side)] = dice.real(1, 30);
        settings.speed = dice.real(0, 1500);
        scene.state.paddles[paddle].input.move = dice.below(3) - 1;
    }
    return scene;
}

} // namespace

class SweptTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithASearchOnDistance_data() {
        QTest::addColumn<bool>("square");
        QTest::newRow("circle") << false;
        QTest::newRow("square") << true;
    }
    void agreesWithASearchOnDistance() {
        QFETCH(const bool, square);
        Dice dice(1);
        int corners = 0;
        int several = 0;
        int yields = 0;
        constexpr int shots = 20'000;
        for (int shot = 0; shot < shots; ++shot) {
            Scene scene = closedCourt(1 + dice.below(4), dice);
            scene.parameters.balls[0].shape = square ? BallShape::Square : BallShape::Circle;
            const Box target = grown(paddleBox(scene, dice.below(scene.state.paddles.size())), 40);
            const Vec2 start = target.center + Vec2{dice.real(-1, 1) * target.half.x,
                                                    dice.real(-1, 1) * target.half.y};
            const Vec2 velocity = dice.heading(std::pow(10, dice.real(2, 5)));
            scene.state.balls[0] = {.position = start, .velocity = velocity, .waiting = false};
            if (clearance(scene, 0) < 1e-3) {
                continue;
            }
            std::vector<Slab> obstacles = wallsOf(scene.parameters.court.size);
            for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
                const PaddleSettings& settings = scene.parameters.paddles[paddle];
                const Vec2 w = unit(alongAxis(settings.side)) *
                               (*settings.speed * scene.state.paddles[paddle].input.move);
                obstacles.push_back({precise(scene.state.paddles[paddle].position),
                                     precise(settings.size / 2), precise(w)});
            }
            const Trace trace = traced(scene, false);
            if (std::ranges::any_of(trace.paddles, &PaddleMove::yielded)) {
                ++yields;
                continue;
            }
            const Real radius = scene.parameters.balls[0].radius;
            const ReferenceBall expected =
                flyReference({precise(start), precise(velocity)}, square ? pointRadius : radius,
                             square ? grownForSquare(obstacles, radius) : obstacles, 1.0L / 60);
            QVERIFY2(isNear(scene.state.balls[0].position, expected.place()),
                     qPrintable(QString::number(shot)));
            QCOMPARE(std::ssize(trace.contacts), expected.bounces);
            corners += expected.cornerBounces;
            several += expected.bounces > 2 ? 1 : 0;
        }
        QVERIFY(square ? corners == 0 : corners > 200);
        QVERIFY(several > 200);
        QVERIFY(yields < shots / 200);
    }

    void neverEndsATickInsideAnything() {
        Dice dice(2);
        for (int game = 0; game < 300; ++game) {
            Scene scene = closedCourt(1 + dice.below(4), dice);
            scene.parameters.collision.response = dice.any<Response>();
            scene.parameters.balls[0].shape = static_cast<BallShape>(game % 3 / 2);
            scene.parameters.speedUp.cap = game % 2 == 0 ? maxBallSpeed : dice.real(100, 2000);
            scene.parameters.tickRate = dice.real(10, 240);
            launch(scene, 0, dice.heading(std::pow(10, dice.real(1, 4))));
            for (int step = 0; step < 2000; ++step) {
                const int paddle = dice.below(scene.state.paddles.size());
                if (dice.below(10) == 0) {
                    scene.state.paddles[paddle].input.move = dice.below(3) - 1;
                }
                if (dice.below(100) == 0) { // a slider
                    scene.parameters.paddles[paddle].size = {dice.real(1, 250), dice.real(1, 250)};
                    scene.parameters.balls[0].radius = dice.real(1, 40);
                }
                tick(scene);
                QVERIFY2(clearance(scene, 0) > -1e-6,
                         qPrintable(QString("game %1, tick %2").arg(game).arg(step)));
            }
        }
    }

    void aPinchNeverShootsTheBallOff() {
        Dice dice(3);
        int yields = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            Scene scene = rightPaddle({});
            scene.parameters.tickRate = std::array{10, 60, 60, 240, 1000}[dice.below(5)];
            scene.parameters.paddles[0].speed = std::pow(10, dice.real(1.5, 4));
            const Vec2 velocity{trial % 2 == 0 ? 0 : dice.real(-40, 40),
                                trial % 3 == 0 ? 0 : dice.real(-600, 600)};
            scene.state.balls[0] = {
                .position = {dice.real(744.1, 775.9), trial % 5 == 0 ? 8 : dice.real(8, 240)},
                .velocity = velocity,
                .waiting = false};
            for (int step = 0; step < 400; ++step) {
                scene.state.paddles[0].input.move = trial % 4 == 0 && step % 7 > 4 ? 1 : -1;
                yields += traced(scene, false).paddles[0].yielded ? 1 : 0;
                QVERIFY2(length(scene.state.balls[0].velocity) <= 20'000,
                         qPrintable(QString("trial %1: %2")
                                        .arg(trial)
                                        .arg(length(scene.state.balls[0].velocity))));
                QVERIFY(clearance(scene, 0) > -1e-6);
            }
        }
        QVERIFY(yields > 1000);
    }

    void aBallInASlotOfItsOwnWidthSlidesAlongIt() {
        Scene scene = rightPaddle({"court.right=wall", "paddle.0.position=776,300",
                                   "ball.0.position=792,300", "ball.0.velocity=500,60"});
        tick(scene);
        QVERIFY(isNear(scene.state.balls[0].position, {792, 301}));
    }

    // The square's corner meets the paddle's, (752, 252), halfway through the tick.
    void squaresThatMeetCornerToCornerCollideOnlyIfTheyWouldOverlap() {
        const auto endOf = [](const char* position, const char* velocity) {
            Scene scene =
                rightPaddle({"ball.0.shape=square", std::string("ball.0.position=") + position,
                             std::string("ball.0.velocity=") + velocity});
            tick(scene);
            return scene.state.balls[0].position;
        };
        QVERIFY(isNear(endOf("739,239", "600,600"), {739, 249}));
        QVERIFY(isNear(endOf("739,244", "600,0"), {749, 244}));
        QVERIFY(isNear(endOf("739,249", "600,-600"), {749, 239}));
    }

    // It jams between the top wall and the corner of a paddle that is 15.9 px below it.
    void aWedgedBallComesBackOutAtFullSpeed() {
        Scene scene = faultCase("dead-ball").start;
        const double speed = length(scene.state.balls[0].velocity);
        run(scene, 30);
        QVERIFY(isNear(length(scene.state.balls[0].velocity), speed));
        QVERIFY(scene.state.balls[0].position.x > 200);
    }

    // Its center has a box of 10 px, and covers 100,000 and 70,000 px: whole round trips.
    void seventeenThousandBouncesInATickLoseNothing() {
        Scene scene =
            with(faultCase("fast-box").start, {"speed_up.per_axis=true"}); // lifts the cap
        tick(scene);
        QVERIFY(isNear(scene.state.balls[0].position, {25, 25}, 1e-5));
        QVERIFY(isNear(scene.state.balls[0].velocity, {1e6, 7e5}));
    }

    void aDesignedBounceAppliesToTheFaceOnly() {
        Scene scene = rightPaddle(
            {"collision.response=angle", "ball.0.position=760,240", "ball.0.velocity=60,600"});
        tick(scene);
        QVERIFY(isNear(scene.state.balls[0].velocity, {60, -600}));
    }
};

PONGLAB_TEST(SweptTest)
#include "swept_test.moc"
