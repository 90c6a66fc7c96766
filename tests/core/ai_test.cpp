#include "core/ai/catalog.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

Scene against(const std::string& controller, const Assignments& more) {
    return with(rightPaddle({"paddle.0.controller=" + controller}), more);
}

double paddleY(const Scene& scene) {
    return scene.state.paddles[0].position.y;
}

} // namespace

class AiTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseIsNoFasterThanTheKeys() {
        Scene scene = against("player", {"paddle.0.speed=600"});
        scene.state.paddles[0].input.pointer = 325;
        run(scene, 2);
        QVERIFY(isNear(paddleY(scene), 320.0));
        run(scene, 2);
        QVERIFY(isNear(paddleY(scene), 325.0));
    }

    void gluedNeverMisses() {
        Scene scene = against("glued", {"court.left=wall", "ball.0.velocity=1900,1700"});
        QVERIFY(collect(scene, 20'000, &Trace::goals).empty());
    }

    void chaseRestsInItsDeadzone() {
        Scene inside = against("chase", {"ball.0.position=400,310", "ball.0.velocity=0,0"});
        Scene outside = against("chase", {"ball.0.position=400,310.5", "ball.0.velocity=0,0"});
        run(inside, 1);
        run(outside, 1);
        QVERIFY(isNear(paddleY(inside), 300.0));
        QVERIFY(isNear(paddleY(outside), 300 + 250.0 / 60));
    }

    void aClampedChaseStopsOnTheBall() {
        Scene scene = against("chase", {"ball.0.position=400,315", "ball.0.velocity=0,0",
                                        "paddle.0.speed=600", "paddle.0.deadzone=4",
                                        "paddle.0.clamp_step=true"});
        for (const double y : {310.0, 315.0, 315.0}) {
            tick(scene);
            QVERIFY(isNear(paddleY(scene), y));
        }
        scene.state.balls[0].position.y = 318; // within the deadzone
        tick(scene);
        QVERIFY(isNear(paddleY(scene), 315.0));
    }

    void chaseJittersWhenAStepExceedsTheDeadzone() {
        Scene scene = against("chase", {"ball.0.position=400,305", "ball.0.velocity=0,0",
                                        "paddle.0.speed=600", "paddle.0.deadzone=4"});
        for (int step = 0; step < 10; ++step) {
            tick(scene);
            QVERIFY(isNear(paddleY(scene), step % 2 == 0 ? 310.0 : 300.0));
        }
    }

    void randomOffsetCanMoveAgainstTheBall() {
        int wrongWay = 0;
        for (int seed = 0; seed < 40; ++seed) {
            Scene scene =
                against("random-offset", {"ball.0.position=400,305", "ball.0.velocity=100,60",
                                          "seed=" + std::to_string(seed)});
            tick(scene);
            wrongWay += paddleY(scene) < 300 ? 1 : 0;
        }
        QVERIFY(wrongWay > 5);
    }

    // The ball touches at x = 744, y = 472. The copy runs on in steps of (6, 3) to x = 760, y =
    // 480.
    void futureBallAimsPastTheContactLineAndWobbles() {
        Scene scene =
            against("future-ball", {"ball.0.position=40,120", "ball.0.velocity=360,180.0"});
        const Trace first = traced(scene);
        QVERIFY(!first.decisions[0].target);
        QVERIFY(isNear(first.decisions[0].ghostTo, {100, 150}));
        run(scene, 60);
        std::vector<double> places;
        for (int step = 0; step < 30; ++step) {
            QVERIFY(isNear(*traced(scene).decisions[0].target, 480.0));
            places.push_back(paddleY(scene));
        }
        QVERIFY(isNear(std::ranges::min(places), 470.0));
        QVERIFY(isNear(std::ranges::max(places), 490.0));
    }

    void futureBallPlansToMissAfterAThirdOfItsHits() {
        int planned = 0;
        for (int seed = 0; seed < 900; ++seed) {
            Scene scene =
                against("future-ball", {"ball.0.position=742,300", "ball.0.velocity=300,0"});
            scene.parameters.seed = seed;
            tick(scene);
            planned += traced(scene, false).decisions[0].missingOnPurpose ? 1 : 0;
        }
        QVERIFY(isNear(planned / 900.0, 1.0 / 3, 0.05));
    }

    void aSlowerFakeBallDrifts() {
        Scene scene = against("fake-ball", {"ball.0.position=100,100", "ball.0.velocity=250,250"});
        run(scene, 60);
        QVERIFY(isNear(scene.state.paddles[0].aiMemory.ghost.position, {348, 348}));
    }

    void aFasterFakeBallStopsAtThePaddlesLine() {
        const Assignments faster{"ball.0.position=444,108", "ball.0.velocity=300,-200",
                                 "paddle.0.fake_speed=1.4", "paddle.0.fake_reset=opponent-hit"};
        Scene scene = against("fake-ball", faster);
        Scene astray = with(scene, {"paddle.0.fake_bounces=false"});
        run(scene, 55);
        run(astray, 55);
        QVERIFY(isNear(scene.state.paddles[0].aiMemory.ghost.position, {744, 108}));
        QVERIFY(isNear(astray.state.paddles[0].aiMemory.ghost.position, {744, -92}));
    }

    void interceptUnfoldsTheBouncesAfterItsReactionTime() {
        Scene scene = against("intercept", {"ball.0.position=144,108", "ball.0.velocity=300,-400",
                                            "paddle.0.reaction_time=0.24"});
        run(scene, 15);
        QVERIFY(isNear(paddleY(scene), 300.0));
        run(scene, 60);
        QVERIFY(isNear(paddleY(scene), 476.0));
    }

    void anAiAttendsToTheBallThatArrivesFirst() {
        Scene scene = against("chase", {"ball.0.position=700,100", "ball.0.velocity=10,0"});
        addBall(scene);
        scene = with(scene, {"ball.1.position=100,500", "ball.1.velocity=600,0"});
        QCOMPARE(traced(scene).decisions[0].ball, 1);
    }

    void everyControllerWorksOnEverySide() {
        for (const Controller& controller : builtInControllers().subspan(1)) {
            for (const Side side : allSides) {
                Scene scene = against(
                    std::string(controller.id),
                    {"paddle.0.side=" + std::string(nameOf(side)), "paddle.0.offset_range=10"});
                launch(scene, 0, outward(side) * 200 + unit(alongAxis(side)) * 90);
                const auto contacts = collect(scene, 125, &Trace::contacts);
                QVERIFY2(!contacts.empty() && contacts[0].collider.isPaddle(),
                         controller.id.data());
            }
        }
    }

    void aMissHasItsCause() {
        const auto cause = [](Scene scene) {
            return collect(scene, 400, &Trace::misses).at(0).cause;
        };
        QCOMPARE(cause(against("chase", {"ball.0.velocity=360,250", "paddle.0.speed=50"})),
                 MissCause::TooSlow);
        QCOMPARE(cause(against("chase", {"ball.0.velocity=360,80", "paddle.0.deadzone=100"})),
                 MissCause::Deadzone);
        QCOMPARE(
            cause(against("fake-ball", {"ball.0.velocity=360,250", "paddle.0.fake_speed=0.5"})),
            MissCause::WrongBelief);
        QCOMPARE(cause(against("future-ball", {"court.left=wall", "ball.0.velocity=900,0",
                                               "paddle.0.miss_chance=1"})),
                 MissCause::OnPurpose);
    }
};

PONGLAB_TEST(AiTest)
#include "ai_test.moc"
