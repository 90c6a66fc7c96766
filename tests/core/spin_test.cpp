// Grip, curve, the smash, the aimed serve and analog input, against mechanics and geometry.
#include "core/files/csv.h"
#include "core/game/forecast.h"
#include "core/game/serve.h"
#include "core/game/totals.h"
#include "core/timeline/history.h"
#include "tests/core/worked_steps.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

// The ball meets the paddle's face in the middle of the first tick.
Scene aboutToHit(const Assignments& more) {
    return with(rightPaddle({"ball.0.position=740,300", "ball.0.velocity=480,0"}), more);
}

// With room to fly a circle.
Scene inTheOpen(const Assignments& more) {
    return with(rightPaddle({"court.size=4000,4000", "ball.0.position=2000,2000",
                             "ball.0.velocity=300,0", "collision.curve=0.02"}),
                more);
}

Scene holdingTheServe() {
    Scene scene = rightPaddle({"serve.from=paddle", "serve.max_angle=40", "serve.speed=400"});
    tick(scene);
    return scene;
}

// The ball is 30 ticks from the face, less half of one.
double speedAfterPressAt(Tick pressed) {
    const Scenario scenario{.start = rightPaddle({"ball.0.position=508,300",
                                                  "ball.0.velocity=480,0", "smash.gain=1.5"}),
                            .inputs = {{pressed, 0, {.press = true}}}};
    Scene scene = openingScene(scenario);
    advanceTo(scenario, scene, 32);
    return -scene.state.balls[0].velocity.x;
}

} // namespace

class SpinTest : public QObject {
    Q_OBJECT

private slots:
    // A disc that is put on a moving belt ends up rolling, at a third of the belt's speed.
    void aFullGripLeavesTheBallRolling() {
        Scene scene = aboutToHit({"collision.grip=1", "paddle.0.speed=300"});
        scene.state.paddles[0].input.move = 1;
        tick(scene);
        const Ball& ball = scene.state.balls[0];
        QVERIFY(isNear(ball.velocity, {-480, 100}));
        // Its right side, which touched, goes down at the paddle's 300 px/s: that is clockwise.
        QVERIFY(isNear(ball.velocity.y + 8 * ball.spin, 300.0));
    }

    void gripTakesItsShareOfTheSlipAndKeepsAngularMomentum() {
        Dice dice(3);
        for (int trial = 0; trial < 300; ++trial) {
            Scene scene = aboutToHit({});
            const double grip = scene.parameters.collision.grip = dice.real(0, 1);
            const double belt =
                400 * (scene.state.paddles[0].input.move = trial % 2 * dice.real(-1, 1));
            Ball& ball = scene.state.balls[0];
            const double along = ball.velocity.y = dice.real(-600, 600);
            const double spin = ball.spin = dice.real(-60, 60);
            const double energy = totalEnergy(scene.parameters, scene.state);
            tick(scene);
            QVERIFY(isNear(ball.velocity.y + 8 * ball.spin - belt,
                           (1 - grip) * (along + 8 * spin - belt)));
            // About the point of contact, through which the whole push goes: I ω − R v.
            QVERIFY(isNear(32 * ball.spin - 8 * ball.velocity.y, 32 * spin - 8 * along));
            QVERIFY(belt != 0 || totalEnergy(scene.parameters, scene.state) <= energy + 1e-6);
        }
    }

    void aDesignedBounceSpinsOnlyByThePaddlesMotion() {
        Scene still =
            aboutToHit({"collision.grip=1", "collision.response=angle", "ball.0.velocity=480,300"});
        Scene moving = still;
        moving.state.paddles[0].input.move = -1;
        tick(still);
        tick(moving);
        QCOMPARE(still.state.balls[0].spin, 0.0);
        QVERIFY(isNear(moving.state.balls[0].spin, -400.0 * 2 / 3 / 8));
    }

    // Equal steps with equal turns make a regular polygon.
    void aSpinningBallFliesACircle() {
        for (const double spin : {25.0, -25.0}) {
            Scene scene = inTheOpen({});
            scene.state.balls[0].spin = spin;
            const double turn = 0.02 * 25 / 60;
            const double radius = 2.5 / std::sin(turn / 2);
            const Vec2 center{2002.5, 2000 + std::copysign(2.5 / std::tan(turn / 2), spin)};
            for (int step = 0; step < 800; ++step) {
                tick(scene);
                QVERIFY(isNear(length(scene.state.balls[0].position - center), radius));
                QVERIFY(isNear(length(scene.state.balls[0].velocity), 300.0));
            }
        }
    }

    void spinWithNoCurveAndCurveWithNoSpinFlyStraight() {
        for (Scene scene : {inTheOpen({}), inTheOpen({"collision.curve=0", "ball.0.spin=40"})}) {
            run(scene, 60);
            QVERIFY(isNear(scene.state.balls[0].position, {2300, 2000}));
        }
    }

    void aCurveStopsAtTheSteepestPath() {
        Scene scene = inTheOpen({"ball.0.spin=50", "collision.steepest_angle=60"});
        run(scene, 200);
        const double angle = degreesBetween(scene.state.balls[0].velocity, {1, 0});
        QVERIFY(59 < angle && angle <= 60);
    }

    void theForecastAndAnAiThatReadsSpinFindTheArrival() {
        Dice dice(5);
        int fooled = 0;
        for (int trial = 0; trial < 60; ++trial) {
            Scene scene =
                rightPaddle({"ball.0.position=60,300", "collision.curve=0.01", "paddle.0.speed=0"});
            launch(scene, 0, {500, dice.real(-250, 250)});
            scene.state.balls[0].spin = (trial % 2 == 0 ? 1 : -1) * dice.real(20, 45);
            const auto targetOf = [&](const std::string& reads) {
                Scene thinking =
                    with(scene, {"paddle.0.controller=intercept", "paddle.0.reads_spin=" + reads});
                return traced(thinking).decisions[0].target.value();
            };
            const double ahead = forecast(scene, 0).path.back().position.y;
            const double read = targetOf("true");
            const double unread = targetOf("false");

            scene.state.paddles[0].position.x = 799; // out of the way
            Vec2 from;
            while (scene.state.balls[0].position.x < 744) {
                from = scene.state.balls[0].position;
                tick(scene);
            }
            const Vec2 to = scene.state.balls[0].position;
            if (std::abs(from.y - 300) < 280) { // no wall has bent that last step
                const double arrival = lerp(from, to, (744 - from.x) / (to.x - from.x)).y;
                QVERIFY(isNear(ahead, arrival, 1e-4) && isNear(read, arrival, 1e-4));
                fooled += std::abs(unread - arrival) > 56 ? 1 : 0;
            }
        }
        QVERIFY(fooled > 30);
    }

    void theRefereeFindsInASpinningGameWhatItFindsInAnother() {
        const Assignments rally{"paddle.0.controller=rival", "paddle.0.level=expert",
                                "match.score_limit=0",       "collision.method=closest-point",
                                "collision.snap=true",       "collision.direction_check=true",
                                "collision.substeps=8"};
        Scene sound = preset("spin", rally);
        const auto isAtAFace = [](const Fault& fault) {
            return !fault.collider || fault.trueNormal.y == 0 || !fault.collider->isPaddle();
        };
        QCOMPARE(std::ranges::count_if(collect(sound, 30'000, &Trace::faults), isAtAFace), 0);

        Scene fast = aboutToHit({"collision.method=box-overlap", "collision.curve=0.02",
                                 "ball.0.spin=40", "ball.0.velocity=3000,0"});
        QCOMPARE(collect(fast, 2, &Trace::faults).at(0).kind, FaultKind::Tunneled);
    }

    void theWorkedMathAddsUp() {
        std::map<std::string_view, Quantity> notation;
        std::set<std::string_view> titles;
        for (const char* response : {"angle", "mirror"}) {
            Scene scene = preset("spin", {"paddle.0.controller=chase", "paddle.0.speed=600",
                                          "paddle.1.smash_chance=1",
                                          std::string("collision.response=") + response});
            for (int step = 0; step < 900; ++step) {
                for (const Step& worked : traced(scene).steps) {
                    titles.insert(worked.title);
                    QVERIFY(hasOneNotation(worked, notation));
                    for (const Formula& formula : worked.formulas) {
                        QVERIFY2(addsUp(worked, formula), std::string(formula.pattern).c_str());
                    }
                }
            }
        }
        for (const char* title : {"Slip", "Grip", "Curve", "Smash", "Follow the curve"}) {
            QVERIFY2(titles.contains(title), title);
        }
    }

    // The window is 0.15 s, which is nine ticks. The hit comes in tick 29.
    void onlyAPressInTheWindowSmashes() {
        for (const Tick pressed : {21, 25, 29}) {
            QVERIFY(isNear(speedAfterPressAt(pressed), 720.0));
        }
        for (const Tick pressed : {0, 20, 30}) {
            QVERIFY(isNear(speedAfterPressAt(pressed), 480.0));
        }
    }

    void aSwingSlowsThePaddleAndCannotBeRepeated() {
        Scene scene = rightPaddle({"smash.gain=1.5", "paddle.0.speed=60", "serve.delay=60"});
        for (int step = 0; step < 70; ++step) {
            scene.state.paddles[0].input = {.move = 1, .press = step < 60};
            const PaddleMove move = traced(scene).paddles[0];
            QCOMPARE(move.smashing, step < 9);
            QVERIFY(isNear(move.velocity.y, step < 9 || step >= 63 ? 60.0 : 21.0));
        }
    }

    void aHeldBallRidesThePaddleAndLeavesAlongItsAim() {
        Scene scene = holdingTheServe();
        const Ball& ball = scene.state.balls[0];
        scene.state.paddles[0].input.move = -1;
        run(scene, 29);
        QVERIFY(isNear(ball.position, {742, 300 - 400 * 29.0 / 60}));
        // After half a second the aim is at the end of its swing.
        const Vec2 aim{-std::cos(radians(40)), std::sin(radians(40))};
        QVERIFY(isNear(aimOf(scene.parameters, ball).value(), aim));
        scene.state.paddles[0].input = {.press = true};
        QCOMPARE(traced(scene).serves.at(0).toward, Side::Left);
        QVERIFY(isNear(ball.velocity, aim * 400));
    }

    void aServeIgnoresALatePressAndWaitsForItsPlayer() {
        Scene scene = with(holdingTheServe(), {"smash.gain=2"});
        scene.state.paddles[0].input.press = true;
        run(scene, 3000);
        QVERIFY(scene.state.balls[0].waiting && scene.state.paddles[0].swing == 0);
        scene.state.paddles[0].input.press = true;
        run(scene, 1);
        QVERIFY(!scene.state.balls[0].waiting);
    }

    void anAnalogGameWithPressesReplaysToTheBit() {
        Dice dice(9);
        History played({.start = preset("spin", {"match.score_limit=0"})});
        for (Tick now = 0; now < 6000; now += 1 + dice.below(20)) {
            played.extendTo(now);
            played.steer({now, 0, {.move = dice.real(-1, 1), .press = dice.below(4) == 0}});
        }
        played.extendTo(6100);
        const Scenario saved =
            readScenario(writeScenario(recordingOf(played.scenario(), 6100)), "it");
        QVERIFY(saved.inputs == played.scenario().inputs && !findDeparture(saved));

        // A moment keeps the spin, the swing and the held ball.
        for (Tick now = 0; now < 6000; now += 37) {
            const Scenario moment =
                readScenario(writeScenario(momentOf(played.sceneAt(now), "")), "it");
            Scene original = played.sceneAt(now);
            Scene reopened = openingScene(moment);
            run(original, 90);
            run(reopened, 90);
            QVERIFY(original.state.balls == reopened.state.balls &&
                    original.state.paddles == reopened.state.paddles);
        }
    }

    void aTableHasTheSpinOnlyWhereThereIsOne() {
        const auto tableOf = [](const char* id) {
            QString table;
            writeRunCsv(loadPreset(id), 1, 1,
                        [&](const std::string& line) { table += line.c_str(); });
            return table;
        };
        QVERIFY(tableOf("spin").contains("paddle1_y,ball0_spin\n") &&
                tableOf("spin").endsWith(",30\n"));
        QVERIFY(!tableOf("classic").contains("spin"));
    }
};

PONGLAB_TEST(SpinTest)
#include "spin_test.moc"
