// `swept` with obstacles, gravity and balls that meet, against closed forms.
#include "core/game/forecast.h"
#include "core/parameters/input_error.h"
#include "core/timeline/scenario.h"
#include "tests/support/crowds.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

constexpr double g = 900;

// The height of a ball that was dropped from `height`, hop by hop.
double heightAfter(double time, double height, double restitution) {
    double speed = std::sqrt(2 * g * height);
    time += speed / g; // as if it had been thrown up from the floor
    while (time > 2 * speed / g && speed > 1e-9) {
        time -= 2 * speed / g;
        speed *= restitution;
    }
    return speed > 1e-9 ? speed * time - g * time * time / 2 : 0;
}

const Ball& ballOf(const Scene& scene, int index = 0) {
    return scene.state.balls[index];
}

} // namespace

class PhysicsTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedBallMakesEveryHopAndThenLiesStill() {
        for (const double restitution : {0.0, 0.3, 0.8, 1.0}) {
            for (const double rate : {10.0, 60.0, 1000.0}) {
                Scene scene = table({0, g}, restitution);
                scene.parameters.tickRate = rate;
                put(scene, {100, 190}, {30, 0});
                while (scene.state.time < 12) {
                    tick(scene);
                    const double time = static_cast<double>(scene.state.tick) / rate;
                    QVERIFY(isNear(ballOf(scene).position,
                                   {100 + 30 * time, 590 - heightAfter(time, 400, restitution)}));
                }
                if (restitution < 1) {
                    QVERIFY(ballOf(scene).velocity == (Vec2{30, 0}));
                    const Trace trace = traced(scene);
                    QVERIFY(trace.contacts.empty() && trace.balls[0].rests);
                }
            }
        }
    }

    void aPathWithinATickIsTheParabola() {
        Scene scene = table({0, g});
        scene.parameters.tickRate = 10;
        put(scene, {100, 100}, {200, -50});
        QVERIFY(
            isNear(positionAt(traced(scene).balls[0].path, 0.04), {108, 100 - 2 + g * 0.0016 / 2}));
    }

    void twoBallsHeadOnFollowTheTextbook() {
        for (const double e : {0.0, 0.5, 1.0}) {
            Scene scene = table({}, e);
            put(scene, {300, 300}, {200, 0}, {10, BallShape::Circle, 3});
            put(scene, {400, 300}, {-70, 0}, {20, BallShape::Circle, 1});
            run(scene, 30);
            const double met = 70.0 / 270;
            const double first = (3 * 200 - 70 - e * 270) / 4;
            const double second = (3 * 200 - 70 + 3 * e * 270) / 4;
            QVERIFY(isNear(ballOf(scene, 0).velocity, {first, 0}, 1e-9));
            QVERIFY(isNear(ballOf(scene, 1).velocity, {second, 0}, 1e-9));
            QVERIFY(isNear(ballOf(scene, 0).position.x, 300 + 200 * met + first * (0.5 - met)));
            QVERIFY(isNear(ballOf(scene, 1).position.x, 400 - 70 * met + second * (0.5 - met)));
        }
    }

    void aGlancingBlowBetweenEqualsPartsThemAtARightAngle() {
        Scene scene = table();
        put(scene, {300, 288}, {500, 0});
        put(scene, {400, 300}, {});
        const std::vector<Contact> contacts = collect(scene, 15, &Trace::contacts);
        QCOMPARE(contacts.size(), 2U);
        QVERIFY(isNear(contacts[0].point, {392, 294})); // a 3-4-5 triangle
        QVERIFY(isNear(ballOf(scene, 1).velocity, {320, 240}));
        QVERIFY(isNear(ballOf(scene, 0).velocity, {180, -240}));
    }

    void ballsPassThroughEachOtherUnlessAsked() {
        Scene scene = table();
        scene.parameters.collision.betweenBalls = false;
        put(scene, {.position = {50, 50}});
        put(scene, {300, 300}, {200, 0});
        put(scene, {400, 300}, {});
        run(scene, 60);
        QVERIFY(isNear(ballOf(scene).position, {500, 300}) && ballOf(scene, 1).velocity == Vec2{});
    }

    void aBlowRunsDownARowOfTouchingBalls() {
        for (const bool onTheFloor : {false, true}) {
            for (const int strikers : {1, 2}) {
                Scene scene = table({0, onTheFloor ? g : 0});
                for (int ball = 0; ball < 20; ++ball) {
                    const bool strikes = ball < strikers;
                    put(scene, {(strikes ? 53.0 : 100.0) + 20 * ball, 590},
                        {strikes ? 100.0 : 0, 0});
                }
                run(scene, 60);
                for (int ball = 0; ball < 20; ++ball) {
                    const bool leaves = ball >= 20 - strikers;
                    QVERIFY(isNear(ballOf(scene, ball).position,
                                   {100 + 20.0 * ball + (leaves ? 53 : 0), 590}));
                    QVERIFY(isNear(ballOf(scene, ball).velocity, {leaves ? 100.0 : 0, 0}));
                }
            }
        }
    }

    void aRowWithNoRestitutionMovesOffAsOne() {
        Scene scene = table({}, 0);
        for (int ball = 0; ball < 8; ++ball) {
            put(scene, {ball == 0 ? 50 : 100 + 20.0 * ball, 300}, {ball == 0 ? 400.0 : 0, 0});
        }
        run(scene, 60);
        for (const Ball& ball : scene.state.balls) {
            QVERIFY(isNear(ball.velocity, {50, 0}, 1e-5));
        }
    }

    void threeAtOnceKeepMomentumAndEnergy() {
        Scene scene = table();
        put(scene, {300, 300}, {300, 0});
        put(scene, {400, 290}, {});
        put(scene, {400, 310}, {});
        const double energy = energyIn(scene);
        run(scene, 30);
        QVERIFY(isNear(momentumIn(scene), {300, 0}, 1e-9) && isNear(energyIn(scene), energy, 1e-8));
        QVERIFY(ballOf(scene, 1).velocity.y < 0 && ballOf(scene, 2).velocity.y > 0);
    }

    // Galperin's count: with masses of 100ⁿ to 1, there are as many collisions as π's first digits
    // say.
    void aHeavyBallAndALightOneCountOutPi() {
        Scene scene = table();
        scene.parameters.court.size = {10'000, 600};
        put(scene, {100, 300}, {});
        put(scene, {200, 300}, {-100, 0}, {10, BallShape::Circle, 10'000});
        const std::vector<Contact> contacts = collect(scene, 600, &Trace::contacts);
        QCOMPARE(std::ranges::count(contacts, 0, &Contact::ball), 314);
    }

    void aWallAt45DegreesTurnsTheBallByARightAngle() {
        for (const BallShape shape : {BallShape::Circle, BallShape::Square}) {
            Scene scene = table();
            put(scene, {.position = {400, 300}, .size = {200, 20}, .angle = 45});
            put(scene, {200, 300}, {300, 0}, {10, shape});
            run(scene, 60);
            const double reach = std::numbers::sqrt2 * 10 +
                                 (shape == BallShape::Circle ? std::numbers::sqrt2 * 10 : 20);
            QVERIFY(isNear(ballOf(scene).velocity, {0, 300}));
            QVERIFY(isNear(ballOf(scene).position, {400 - reach, 400 + reach}));
        }
    }

    void aBallSlidesDownARampAndFliesOffItsEnd() {
        Scene scene = table({0, g}, 0.5);
        put(scene, {.position = {200, 150}, .size = {300, 20}, .angle = 30});
        const Vec2 down{std::sqrt(3.0) / 2, 0.5};
        const Vec2 start = Vec2{200, 150} + Vec2{down.y, -down.x} * 20 - down * 100;
        put(scene, start, {});
        const double atEnd = std::sqrt(2 * 250 / (g / 2));
        while (scene.state.time < atEnd + 0.4) {
            tick(scene);
            const double on = std::min(scene.state.time, atEnd);
            const double off = scene.state.time - on;
            QVERIFY(isNear(ballOf(scene).position, start +
                                                       down * (g / 4 * on * on + g / 2 * on * off) +
                                                       Vec2{0, g / 2 * off * off}));
        }
    }

    // From the top of a sphere, a bead leaves when it has dropped a third of the radius.
    void aBallSlidesOffABumperWhereTheoryHasIt() {
        Scene scene = table({0, g}, 0);
        put(scene, {.shape = ObstacleShape::Circle, .position = {300, 250}, .radius = 80});
        put(scene, {300, 160}, {1, 0});
        QVERIFY(collect(scene, 1, &Trace::contacts).empty());
        while (ballOf(scene).position.y < 400 && scene.state.time < 20) {
            QVERIFY(traced(scene).contacts.empty());
        }
        QVERIFY(isNear(ballOf(scene).velocity.x, std::sqrt(2 * g * 30) * 2 / 3, 0.5));
    }

    void aBallSlidesOverSeamsUnharmed() {
        for (const BallShape shape : {BallShape::Circle, BallShape::Square}) {
            Scene scene = table({0, g}, 0.5);
            for (int brick = 0; brick < 20; ++brick) {
                put(scene, {.position = {50 + 33.3 * brick, 400.1}, .size = {33.3, 20}, .hits = 1});
            }
            put(scene, {50, 380.1}, {170, 0}, {10, shape});
            QVERIFY(collect(scene, 180, &Trace::contacts).empty());
            QVERIFY(isNear(ballOf(scene).position, {560, 380.1}));
        }
    }

    void aSeamTurnsTheBallOnceAndABrickGoesAfterItsHits() {
        Scene scene = table();
        scene.parameters.match.scoring = Scoring::Bricks;
        put(scene, {.position = {370, 100}, .hits = 2});
        put(scene, {.position = {430, 100}, .hits = 1});
        put(scene, {400, 300}, {0, -1000});
        run(scene, 30);
        QVERIFY(isNear(ballOf(scene).position, {400, 440}));
        QCOMPARE(scene.state.obstacleHits, HitCounts{1});
        run(scene, 60);
        QVERIFY(!stands(scene, 0) && stands(scene, 1));
        run(scene, 60);
        QVERIFY(!stands(scene, 1) && scene.state.score[0] == 3 && ballOf(scene).waiting);
    }

    void aBrickStopsOnlyTheBallThatComesFirst() {
        Scene scene = table();
        scene.parameters.collision.betweenBalls = false;
        put(scene, {.position = {400, 100}, .hits = 1});
        put(scene, {390, 128}, {0, -600});
        put(scene, {410, 122}, {0, -600});
        tick(scene);
        QVERIFY(ballOf(scene, 0).velocity.y == -600 && ballOf(scene, 1).velocity.y == 600);
    }

    void aStackStandsStillToTheBit() {
        Scene scene = table({0, g}, 0.5);
        for (int ball = 0; ball < 20; ++ball) {
            put(scene, {400, 590 - 20.0 * ball}, {}, {10, BallShape::Circle, 1.0 + ball});
        }
        const std::vector<double> start = checkpointOf(scene.state).balls;
        run(scene, 300);
        QVERIFY(checkpointOf(scene.state).balls == start);
    }

    void aRackWithRoundedNumbersIsEasedApart() {
        Scene scene = table();
        for (int row = 0; row < 5; ++row) {
            for (int ball = 0; ball <= row; ++ball) {
                put(scene, {400 + 17.3 * row, 300 + 20 * (ball - row / 2.0)}, {});
            }
        }
        const Scene start = scene;
        QVERIFY(smallestGapIn(scene) < -0.01);
        tick(scene);
        QVERIFY(smallestGapIn(scene) > -1e-6);
        for (int ball = 0; ball < 15; ++ball) {
            QVERIFY(isNear(ballOf(scene, ball).position, ballOf(start, ball).position, 0.1));
        }
    }

    void ballsOnOneSpotAreServedOrMovedApart() {
        for (const bool waiting : {false, true}) {
            Scene scene = table();
            scene.parameters.serve.delay = 0;
            put(scene, {.position = {400, 300}});
            for (int ball = 0; ball < maxBalls; ++ball) {
                put(scene, {400, 300}, {});
                scene.state.balls.back().waiting = waiting;
            }
            tick(scene);
            QVERIFY(std::ranges::none_of(scene.state.balls, &Ball::waiting));
            QVERIFY(smallestGapIn(scene) > -1e-6);
        }
    }

    void theForecastIsWhatThenHappens() {
        for (const char* id : {"bouncing-ball", "billiards", "bumpers", "breakout"}) {
            const Scene start = preset(id);
            const std::vector<Forecast> ahead = forecasts(start);
            Scene scene = start;
            QVERIFY(ahead[0].path.back().time > 0.5);
            while (scene.state.time < ahead[0].path.back().time) {
                QVERIFY2(isNear(positionAt(ahead[0].path, scene.state.time), ballOf(scene).position,
                                1e-3),
                         id);
                tick(scene);
            }
        }
    }

    void aTraceChangesNoResult() {
        for (const std::string& id : presetIds()) {
            const Scenario scenario = loadPreset(id);
            Scene watched = scenario.start;
            Scene alone = scenario.start;
            collect(watched, 3000, &Trace::goals);
            advanceTo(scenario, alone, 3000);
            QVERIFY2(watched.state == alone.state, id.c_str());
        }
    }

    void anObstacleTakesOnlyTheKeysOfItsShape() {
        const std::string start = "format = 2\n[[ball]]\n[[obstacle]]\n";
        QVERIFY_THROWS_EXCEPTION(InputError, readScenario(start + "radius = 5", "x"));
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 readScenario(start + "shape = 'circle'\nangle = 5", "x"));
        QCOMPARE(readScenario(start + "shape = 'circle'\nradius = 5", "x")
                     .start.parameters.obstacles[0]
                     .radius,
                 5);
    }

    void aSavedMomentKeepsItsBricks() {
        Scene scene =
            preset("breakout", {"obstacle.3.angle=20", "obstacle.4.shape=circle", "gravity=0,5"});
        run(scene, 900);
        QVERIFY(!scene.state.obstacleHits.empty());
        Scene reopened = readScenario(writeScenario(momentOf(scene, "")), "moment").start;
        run(scene, 600);
        run(reopened, 600);
        QVERIFY(reopened.state.balls == scene.state.balls);
        QCOMPARE(reopened.state.obstacleHits, scene.state.obstacleHits);
    }
};

PONGLAB_TEST(PhysicsTest)
#include "physics_test.moc"
