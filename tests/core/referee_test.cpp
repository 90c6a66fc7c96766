// The referee accuses no sound code, lets no ball through unremarked, and needs no inside view.
#include "core/explain/verdicts.h"
#include "core/referee/referee.h"
#include "tests/core/random_scenes.h"
#include "tests/core/watched_runs.h"
#include "tests/support/clearance.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

QString kindsOf(const std::vector<Fault>& faults) {
    QStringList kinds;
    for (const Fault& fault : faults) {
        kinds << QString::fromUtf8(nameOf(fault.kind).id);
    }
    kinds.removeDuplicates();
    return kinds.join(' ');
}

QString faultsIn(const Scenario& scenario, int ticks) {
    Scene scene = openingScene(scenario);
    return kindsOf(collect(scene, ticks, &Trace::faults));
}

// Runs `swept`, and shows the referee only what could be seen. Returns its first complaint.
QString accusationOfSwept(Scene scene, int ticks, Dice& dice) {
    std::array<RefereeMemory, maxBalls> memory{};
    for (int now = 0; now < ticks; ++now) {
        stirPlayers(scene, dice);
        const Scene before = scene;
        const Trace trace = traced(scene, false);
        for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
            const Ball& start = before.state.balls[ball];
            const Ball& end = scene.state.balls[ball];
            if (start.waiting || end.waiting || end.clock == 0 || clearance(before, ball) < -1e-6) {
                memory[ball] = {};
                continue;
            }
            std::vector<Fault> faults;
            memory[ball] = judgeTick({scene.parameters, ball}, memory[ball],
                                     {scene.parameters.tickLength(), start.position, end.position,
                                      start.velocity, end.velocity, trace.paddles},
                                     &faults);
            if (!faults.empty()) {
                return QString("tick %1: %2\n%3")
                    .arg(now)
                    .arg(explain(faults[0], scene.parameters).c_str(),
                         writeScenario(momentOf(before, "")).c_str());
            }
        }
    }
    return {};
}

// physics_referee_test has the rest.
Scene onlyPong(Scene scene) {
    scene.parameters.gravity = {};
    scene.parameters.obstacles = {};
    scene.parameters.collision.betweenBalls = false;
    scene.parameters.collision.restitution = 1;
    scene.state.obstacleHits = {};
    return scene;
}

// Ten lines of a tutorial's Pong. It bounces at the right paddle's face and at the walls.
struct Style {
    const char* name;
    bool testsFirst = false; // and moves afterward, so that it is a tick late
    double looksAhead = 0;   // so many ticks
    bool snaps = false;
    double gain = 1;
    double kick = 0; // px/s along the face
};

Scene sceneIn(const Style& style, const Assignments& assignments) {
    Method method{{"tutorial"}, [style](Flight& flight) {
                      Vec2 p = flight.ball.position;
                      Vec2& v = flight.ball.velocity;
                      p += v * (style.testsFirst ? 0 : flight.duration);
                      const Vec2 tested = p + v * (style.looksAhead * flight.duration);
                      if (tested.y < 8 && v.y < 0) {
                          v.y = -v.y;
                          p.y = style.snaps ? 8 : p.y;
                      }
                      if (tested.x > 744 && v.x > 0 && std::abs(tested.y - 300) < 56) {
                          v = {-v.x * style.gain, v.y + style.kick};
                          p.x = style.snaps ? 744 : p.x;
                      }
                      flight.moveTo(p + v * (style.testsFirst ? flight.duration : 0),
                                    flight.duration);
                  }};
    Scene scene = rightPaddle(assignments);
    define(scene, Ref<Method>(std::make_shared<Method>(method)));
    return with(scene, {"collision.method=tutorial"});
}

// The verdicts on a ball that is seen at these places and velocities, one tick after another.
QString judgeSightings(const std::vector<std::pair<Vec2, Vec2>>& seen) {
    const Scene scene = rightPaddle({});
    const std::array paddles{PaddleMove{.start = paddleBox(scene, 0)}};
    std::vector<Fault> faults;
    RefereeMemory memory;
    for (std::size_t i = 1; i < seen.size(); ++i) {
        memory = judgeTick({scene.parameters}, memory,
                           {1.0 / 60, seen[i - 1].first, seen[i].first, seen[i - 1].second,
                            seen[i].second, paddles},
                           &faults);
    }
    return kindsOf(faults);
}

bool isAboutAReportedNormal(const Fault& fault) {
    return fault.symptom == Symptom::NormalIsOff;
}

} // namespace

class RefereeTest : public QObject {
    Q_OBJECT

private slots:
    void sweptWithAnyResponseIsNeverAccused() {
        for (int game = 0; game < 30'000; ++game) {
            Dice dice(game);
            Scene scene = game % 100 == 0   ? onlyPong(someScene(dice))
                          : game % 100 == 1 ? randomRally(dice, "swept")
                          : game % 100 < 10 ? wedgeScene(dice)
                                            : randomShot(dice, "swept");
            useMethod(scene, exactMethod());
            scene.parameters.collision.curve = 0; // the referee sees a tick before it is bent
            for (Ball& ball : scene.state.balls) {
                ball.spin = std::clamp(ball.spin, -60.0, 60.0); // more is a hidden store of speed
            }
            const QString complaint = accusationOfSwept(scene, game % 100 < 2 ? 1000 : 30, dice);
            QVERIFY2(complaint.isEmpty(),
                     qPrintable(QString("game %1, %2").arg(game).arg(complaint)));
        }
    }

    void fromOutsideItFindsAFaultInTheSameTicks() {
        int faulty = 0;
        for (int game = 0; game < 10'000; ++game) {
            Dice dice(game);
            const std::string& method = classicMethods[game % 5];
            const bool rally = game % 200 < 5;
            Scene inside = rally ? randomRally(dice, method) : randomShot(dice, method);
            Scene outside = seenFromOutside(inside);
            for (int now = 0; now < (rally ? 2000 : 30); ++now) {
                const std::vector<Fault> told = traced(inside, false).faults;
                const std::vector<Fault> seen = traced(outside, false).faults;
                QVERIFY(std::ranges::any_of(told, isAboutAReportedNormal) ||
                        told.size() == seen.size());
                QVERIFY(seen.empty() || !told.empty());
                faulty += seen.empty() ? 0 : 1;
                QVERIFY(inside.state.balls[0].referee == outside.state.balls[0].referee);
                QVERIFY(inside.state.balls[0].position == outside.state.balls[0].position);
                outside.state = inside.state; // the game has counted a silent return twice
            }
        }
        QVERIFY(faulty > 5000);
    }

    // These two go by the method's own contacts and path, which the referee's checks never read.
    void noBallGetsThroughAPaddleUnremarked() {
        int through = 0;
        for (int game = 0; game < 20'000; ++game) {
            Dice dice(game);
            const Scene start = randomShot(dice, classicMethods[game % 5]);
            Scene scene = seenFromOutside(start);
            bool crossedMiddle = false;
            bool accused = false;
            for (int now = 0; now < 400 && scene.state.goals == 0; ++now) {
                const Trace trace = traced(scene, false);
                accused = accused || !trace.faults.empty();
                const Path& path = trace.balls[0].path;
                for (std::size_t i = 1; i < path.size(); ++i) {
                    const double before = 760 - path[i - 1].position.x;
                    const double after = 760 - path[i].position.x;
                    if (before > 0 && after <= 0) {
                        const double share = before / (before - after);
                        const double y =
                            std::lerp(path[i - 1].position.y, path[i].position.y, share);
                        const double time = std::lerp(path[i - 1].time, path[i].time, share);
                        crossedMiddle = std::abs(y - trace.paddles[0].at(time).center.y) < 40;
                    }
                }
            }
            if (crossedMiddle && scene.state.score[0] == 1) {
                ++through;
                QVERIFY2(accused, writeScenario(momentOf(start, "")).c_str());
            }
        }
        QVERIFY(through > 1000);
    }

    void bouncesInsideOneSurfaceOnTwoTicksAreAFault() {
        int found = 0;
        for (int game = 0; game < 10'000; ++game) {
            Dice dice(game);
            const Scene start = randomShot(dice, classicMethods[game % 5]);
            Scene scene = seenFromOutside(start);
            bool repeated = false;
            bool accused = false;
            bool bouncedInside = false;
            for (int now = 0; now < 30; ++now) {
                const Trace trace = traced(scene, false);
                const bool bounced =
                    std::ranges::any_of(trace.contacts, [](const Contact& contact) {
                        return contact.collider.isPaddle();
                    });
                repeated = repeated || (bounced && bouncedInside);
                bouncedInside =
                    bounced && gapBetween(scene.parameters.balls[0], scene.state.balls[0].position,
                                          paddleBox(scene, 0)) < -1e-3;
                accused = accused || !trace.faults.empty();
            }
            found += repeated ? 1 : 0;
            QVERIFY2(accused || !repeated, writeScenario(momentOf(start, "")).c_str());
        }
        QVERIFY(found > 100);
    }

    void whatTutorialsDoIsNoFault() {
        const std::array styles{
            Style{.name = "plain"},
            Style{.name = "a tick late", .testsFirst = true},
            Style{.name = "a tick early", .looksAhead = 1},
            Style{.name = "snapping", .snaps = true},
            Style{.name = "late and snapping", .testsFirst = true, .snaps = true},
            Style{.name = "speeding up", .gain = 1.3},
            Style{.name = "aiming", .snaps = true, .kick = -400}};
        Dice dice(1);
        for (const Style& style : styles) {
            for (int shot = 0; shot < 300; ++shot) {
                // No step is longer than the ball, or a late bounce would leave it beyond a wall.
                const Vec2 velocity =
                    turned({1, 0}, {0, 1}, dice.real(-60, 60)) * dice.real(60, 900);
                Scene scene = sceneIn(style, {});
                scene.state.balls[0].position =
                    Vec2{744, dice.real(285, 315)} - velocity * dice.real(0.05, 0.1);
                launch(scene, 0, velocity);
                QVERIFY2(collect(scene, 12, &Trace::faults).empty(), style.name);
                QVERIFY(scene.state.balls[0].velocity.x < 0);

                scene = sceneIn(style, {"ball.0.position=300,60"});
                launch(scene, 0, {velocity.y, -velocity.x - 60});
                QVERIFY2(collect(scene, 30, &Trace::faults).empty(), style.name);
            }
        }
    }

    void aLateBounceFromBehindThePaddleIsNoFault() {
        for (const bool testsFirst : {false, true}) {
            Scene scene = sceneIn({.testsFirst = testsFirst, .gain = 0.2},
                                  {"ball.0.position=740,300", "ball.0.velocity=2400,0"});
            QCOMPARE(kindsOf(collect(scene, 12, &Trace::faults)), "");
            QVERIFY(scene.state.balls[0].position.x < 740);
        }
    }

    // The box's corner reaches (752, 252); the circle in it passes 2.6 px clear.
    void theCornerOfASquareBallIsNoFault() {
        const Assignments shot{"collision.method=box-overlap", "ball.0.position=742,247",
                               "ball.0.velocity=150,-150"};
        Scene round = seenFromOutside(rightPaddle(shot));
        QCOMPARE(kindsOf(collect(round, 3, &Trace::faults)), "phantom");
        Scene square = seenFromOutside(with(rightPaddle(shot), {"ball.0.shape=square"}));
        QCOMPARE(kindsOf(collect(square, 3, &Trace::faults)), "");
    }

    void aMethodMayNotPause() {
        const Vec2 v{300, 0};
        QCOMPARE(
            judgeSightings({{{100, 300}, v}, {{105, 300}, v}, {{105, 300}, v}, {{105, 300}, v}}),
            "wrong-flight stuck");
    }

    // The top wall touches a center at y = 8, and the paddle's face one at x = 744.
    void whatIsNoBounceIsAFault() {
        const Vec2 up{120, -120};
        const Vec2 right{300, 0};
        QCOMPARE(judgeSightings({{{400, 9}, up}, {{402, 7}, {120, 120}}}), "");
        QCOMPARE(judgeSightings({{{400, 9}, up}, {{402, 7}, {126, 132}}}), "");
        QCOMPARE(judgeSightings({{{400, 9}, up}, {{402, 592}, up}}), "jumped");
        QCOMPARE(judgeSightings({{{400, 9}, up}, {{402, 7}, {-120, 120}}}), "wrong-bounce");
        QCOMPARE(judgeSightings({{{400, 9}, up}, {{402, 7}, {90, 150}}}), "wrong-bounce");
        QCOMPARE(judgeSightings({{{400, 9}, up}, {{402, 8}, {120, 0}}}), "wrong-bounce");
        QCOMPARE(judgeSightings({{{742, 300}, right}, {{744, 300}, {}}}), "wrong-bounce");
        QCOMPARE(judgeSightings({{{742, 300}, right}, {{690, 300}, -right}}), "jumped");
        QCOMPARE(judgeSightings({{{400, 18}, up}, {{402, 16}, {120, 120}}}), "wrong-reach");
        QCOMPARE(judgeSightings({{{400, 5}, up}, {{402, 3}, up}, {{404, 1}, {120, 120}}}),
                 "wrong-reach");
    }

    void whatNoBuiltInMethodDoes() {
        const Vec2 up{60, -120};
        QCOMPARE(judgeSightings({{{400, 300}, up}, {{460, 180}, up}}), "wrong-flight");
        QCOMPARE(judgeSightings({{{400, 300}, up}, {{401, 298}, -up}}), "phantom");
        QCOMPARE(judgeSightings({{{400, 9}, up}, {{401, 8}, up}, {{402, 8}, up}}), "stuck");
        QCOMPARE(judgeSightings({{{400, 9}, up}, {{401, 7}, {-60, -120}}}), "wrong-normal");
    }

    void aPaddleThatReallyMovedIsJudgedAsItMoved() {
        Scene scene = openingScene(faultCase("referee-near-wall"));
        const Trace trace = traced(scene);
        QCOMPARE(kindsOf(trace.faults), "wrong-normal");
        QVERIFY(isNear(degreesBetween(trace.faults[0].trueNormal, {-1, 0}), 51.0, 1.0));
        QVERIFY(
            isNear(trace.balls[0].exact.contacts.at(0).normal, trace.faults[0].trueNormal, 1e-4));
    }

    void knownTroubles() {
        QCOMPARE(faultsIn(faultCase("referee-silent-pass"), 8), "wrong-normal missed");
        QCOMPARE(faultsIn(faultCase("referee-saw-nothing"), 1), "tunneled");
        // A wall and then the paddle, each noticed early.
        QCOMPARE(faultsIn(faultCase("referee-wrong-surface"), 4), "");
    }

    void aBallThatSlidesThroughDidNotTunnel() {
        Scene scene = rightPaddle(
            {"collision.method=point-in-rect", "ball.0.position=740,248", "ball.0.velocity=360,0"});
        QCOMPARE(kindsOf(collect(scene, 10, &Trace::faults)), "missed");
    }
};

PONGLAB_TEST(RefereeTest)
#include "referee_test.moc"
