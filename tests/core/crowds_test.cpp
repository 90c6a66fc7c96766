// `swept` in random crowds: against a search, and against the laws that no result may break.
#include "core/timeline/scenario.h"
#include "tests/core/crowd_reference.h"
#include "tests/support/crowds.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

Scene randomCrowd(Dice& dice, Vec2 gravity, double restitution, int balls, double topSpeed,
                  bool withSquares) {
    Scene scene = table(gravity, restitution);
    scene.parameters.court.size = {dice.real(200, 400), dice.real(200, 400)};
    for (int count = dice.below(7); count > 0; --count) {
        put(scene, randomObstacle(dice, scene.parameters.court.size));
    }
    scatter(scene, dice, balls, topSpeed, withSquares);
    return scene;
}

int crowdCount() {
    return sceneCount(60);
}

} // namespace

class CrowdsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithASearchOnDistance() {
        Dice dice(1);
        int meetings = 0;
        int hits = 0;
        for (int trial = 0; trial < 5 * crowdCount(); ++trial) {
            Scene scene = randomCrowd(dice, dice.heading(1500.0 * dice.below(2)),
                                      dice.below(2) == 0 ? 1 : dice.real(0.6, 1), 8, 1200, false);
            scene.parameters.tickRate = 10;
            ReferenceCrowd expected(scene);
            expected.fly(0.1L);
            tick(scene);
            for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
                QVERIFY2(
                    isNear(scene.state.balls[ball].position, vectorOf(expected.positions[ball])),
                    qPrintable(QString::number(trial)));
                QVERIFY(isNear(scene.state.balls[ball].velocity,
                               vectorOf(expected.velocities[ball]), 1e-4));
            }
            for (int obstacle = 0; obstacle < scene.parameters.obstacles.count(); ++obstacle) {
                QCOMPARE(hitsTaken(scene.state.obstacleHits, obstacle), expected.taken[obstacle]);
            }
            meetings += expected.meetings;
            hits += expected.obstacleHits;
        }
        QVERIFY(meetings > 4 * crowdCount() && hits > 4 * crowdCount());
    }

    void momentumIsKeptAwayFromTheWalls() {
        Dice dice(2);
        for (int trial = 0; trial < crowdCount(); ++trial) {
            Scene scene = table({}, dice.below(5) / 4.0);
            scene.parameters.court.size = {300, 300};
            scatter(scene, dice, 50, 300, true);
            scene.parameters.court.size = {10'000, 10'000};
            for (Ball& ball : scene.state.balls) {
                ball.position += {5000, 5000};
            }
            const Vec2 momentum = momentumIn(scene);
            QVERIFY(collect(scene, 60, &Trace::contacts).size() > 20);
            QVERIFY(isNear(momentumIn(scene), momentum, 1e-6));
        }
    }

    void energyIsKeptAtFullRestitution() {
        Dice dice(3);
        for (int trial = 0; trial < crowdCount(); ++trial) {
            Scene scene = randomCrowd(dice, dice.heading(900.0 * dice.below(2)), 1,
                                      1 + dice.below(40), 500, true);
            const double energy = energyIn(scene);
            run(scene, 300);
            QVERIFY2(isNear(energyIn(scene) / energy, 1.0, 1e-9),
                     qPrintable(QString::number(trial)));
            QVERIFY(smallestGapIn(scene) > -1e-6);
        }
    }

    void nothingSinksGainsEnergyOrWaits() {
        Dice dice(4);
        for (int trial = 0; trial < crowdCount(); ++trial) {
            const Vec2 gravity = std::array{Vec2{}, Vec2{0, 900}, dice.heading(900)}[dice.below(3)];
            Scene scene = randomCrowd(dice, gravity, dice.below(5) * 0.2, 1 + dice.below(24), 400,
                                      trial % 2 == 0);
            const double start = energyIn(scene);
            for (double before = start; scene.state.tick < 240;) {
                const Trace trace = traced(scene, false);
                const QString where = QString("crowd %1, tick %2").arg(trial).arg(scene.state.tick);
                QVERIFY2(smallestGapIn(scene) > -1e-6, qPrintable(where));
                QVERIFY2(energyIn(scene) <= before + 1e-10 * start, qPrintable(where));
                before = energyIn(scene);
                const Path& path = trace.balls[0].path;
                const bool stood = path.back().position == path[path.size() - 2].position &&
                                   path.back().time - path[path.size() - 2].time > 1e-6;
                QVERIFY2(!stood || length(scene.state.balls[0].velocity) < 1e-3, qPrintable(where));
            }
        }
    }

    void aPileOf64ComesToRest() {
        Dice dice(5);
        Scene scene = table({0, 900}, 0.5);
        scene.parameters.court.size = {230, 600};
        scatter(scene, dice, maxBalls, 200, false);
        QCOMPARE(scene.parameters.ballCount(), maxBalls);
        for (BallSettings& ball : scene.parameters.balls) {
            ball.radius =
                std::max(ball.radius, 14.0); // none is left to roll to and fro in a hollow
            ball.mass = 1;
        }
        run(scene, 1200);
        const Scene rested = scene;
        run(scene, 300);
        QVERIFY(smallestGapIn(scene) > -1e-6);
        for (int ball = 0; ball < maxBalls; ++ball) {
            QVERIFY(
                isNear(scene.state.balls[ball].position, rested.state.balls[ball].position, 1e-3));
        }
    }

    void paddlesCrushNothing() {
        Dice dice(6);
        int yields = 0;
        for (int trial = 0; trial < crowdCount(); ++trial) {
            Scene scene =
                randomCrowd(dice, {0, 900.0 * dice.below(2)}, dice.below(3) / 2.0, 0, 0, false);
            for (int paddle = 0; paddle < 4; ++paddle) {
                addPaddle(scene);
            }
            scatter(scene, dice, 1 + dice.below(8), 400, trial % 2 == 0);
            while (scene.state.tick < 240) {
                scene.state.paddles[dice.below(4)].input.move = scene.state.tick % 80 < 40 ? 1 : -1;
                yields +=
                    std::ranges::any_of(traced(scene, false).paddles, &PaddleMove::yielded) ? 1 : 0;
                QVERIFY2(smallestGapIn(scene) > -1e-6,
                         qPrintable(QString("crowd %1, tick %2").arg(trial).arg(scene.state.tick)));
            }
        }
        QVERIFY(yields > 0);
    }

    void theGridChangesTheWorkAndNeverTheResult() {
        Dice dice(7);
        for (int trial = 0; trial < 10; ++trial) {
            const Scene start = randomCrowd(dice, {0, 900.0 * (trial % 2)}, 1, 30, 500, true);
            Scene fine = with(start, {"collision.cell_size=20"});
            Scene one = with(start, {"collision.cell_size=10000"});
            const int balls = start.parameters.ballCount();
            const int pairs = balls * (balls - 1) / 2 + balls * start.parameters.obstacles.count();
            QCOMPARE(std::ssize(traced(one).nearPairs), pairs);
            QVERIFY(std::ssize(traced(fine).nearPairs) < pairs / 4);
            run(fine, 200);
            run(one, 200);
            QVERIFY(fine.state == one.state);
        }
    }
};

PONGLAB_TEST(CrowdsTest)
#include "crowds_test.moc"
