// The experiments, against theory.
#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"
#include "core/study/comparison.h"
#include "core/study/failure_map.h"
#include "core/study/round_robin.h"
#include "core/study/tuner.h"
#include "core/timeline/frame.h"
#include "tests/support/scenes.h"

#include <set>

using namespace ponglab;
using namespace ponglab::test;

namespace {

MapAxis span(std::string_view id, double from, double to) {
    return {&*std::ranges::find(shotAxes(), id, &ShotAxis::id), from, to};
}

double tunnelingShare(const Assignments& changes, double speed) {
    const MapPlan plan{shotIn(preset("three-zones", changes), 1), span("speed", speed, speed),
                       span("phase", 0, 1)};
    return drawMap(plan, fullMapSide, {}).shareOf(Verdict::Tunneled);
}

// A future-ball AI on the right with time to spare, whose only misses are the planned ones.
Scene plannedMisser() {
    return preset("lab", {"paddle.0.controller=glued", "paddle.1.controller=future-ball",
                          "paddle.1.speed=3000", "paddle.1.wobble=0", "paddle.1.future_steps=100",
                          "serve.min_angle=0", "serve.max_angle=0"});
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    // A step longer than the window jumps it with a chance of 1 − window / step.
    void tunnelingSharesMatchTheory() {
        constexpr double oneRow = 1.0 / fullMapSide;
        QCOMPARE(tunnelingShare({}, 600), 0.0);
        QVERIFY(isNear(tunnelingShare({}, 700), 1.0 / 7, oneRow));
        QVERIFY(isNear(tunnelingShare({}, 1200), 0.5, oneRow));
        QVERIFY(isNear(tunnelingShare({"collision.substeps=2"}, 2400), 0.5, 2 * oneRow));
        QVERIFY(
            isNear(tunnelingShare({"collision.method=box-overlap"}, 3000), 1 - 30.0 / 50, oneRow));
        QCOMPARE(tunnelingShare({"collision.method=look-ahead"}, 6000), 0.0);
    }

    void sweptBouncesJustTheShotsWithinARadiusOfThePaddle() {
        const MapPlan plan{shotIn(preset("lab"), 1), span("speed", 100, 20'000),
                           span("aim", -112, 112)};
        const FailureMap map = drawMap(plan, 64, {});
        QCOMPARE(map.shareOf(Verdict::Bounced), 0.5); // 48 + 8 px of 112
        QCOMPARE(map.shareOf(Verdict::Passed), 0.5);
    }

    void aCellGetsTheSameVerdictThroughAFileAndTheLabsFrame() {
        std::set<Verdict> seen;
        for (const char* method :
             {"point-in-rect", "box-overlap", "center-line", "look-ahead", "closest-point"}) {
            Shot shot = shotIn(
                preset("lab", {std::string("collision.method=") + method, "ball_speed=700"}), 1);
            shot.angle = 50;
            const FailureMap map =
                drawMap({shot, span("speed", 100, 4000), span("aim", -110, 70)}, 20, {});
            for (int cell = 0; cell < 400; ++cell) {
                History history(readScenario(
                    writeScenario(scenarioOf(map.shotAt(cell % 20, cell / 20))), "shot"));
                const Tick at = *history.scenario().view.tick;
                history.extendTo(at);
                Frame frame;
                showTick(frame, history, at);
                const Trace& trace = frame.trace;
                const std::array<std::string_view, 6> ids{"tunneled",     "missed", "phantom",
                                                          "wrong-normal", "stuck",  "escaped"};
                QCOMPARE(nameOf(map.cells[cell]).id,
                         !trace.faults.empty()    ? ids[static_cast<int>(trace.faults[0].kind)]
                         : trace.contacts.empty() ? "passed"
                                                  : "bounced");
                seen.insert(map.cells[cell]);
            }
        }
        QCOMPARE(std::ssize(seen), commonVerdictCount);
    }

    void wilsonGivesTheTextbookInterval() {
        QVERIFY(isNear(wilson(0.5, 100).low, 0.4038, 1e-4));
        QVERIFY(isNear(wilson(0, 10).high, 0.2775, 1e-4));
    }

    // Half of the rallies are easy (10 returns) and half are lost at once, so the true rate is
    // 10/11.
    void theIntervalAllowsForBallsThatComeInBunches() {
        Dice dice(1);
        int covered = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            Tally tally;
            for (std::uint32_t number = 0; number < 200; ++number) {
                tally.add(dice.below(2) == 0 ? Rally{.returned = 10} : Rally{.goal = Side::Left},
                          Side::Left, number);
            }
            covered +=
                tally.returnRate().low <= 10.0 / 11 && 10.0 / 11 <= tally.returnRate().high ? 1 : 0;
        }
        QVERIFY(isNear(covered / 1000.0, 0.95, 0.025));
    }

    // It returns the serve, and then each ball with chance 1 − c: 1/c returns and one miss a rally.
    void aPlannedMissRateComesBackAndCanBeTuned() {
        Sweep sweep = usualSweep(plannedMisser(), 1, "paddle.1.miss_chance");
        const Tally tally = measure(sweep, {0.5}, 0, {}).front().tally;
        QVERIFY(isNear(tally.returnRate().rate, 1 / 1.5, 0.03));
        QCOMPARE(tally.causes[static_cast<int>(MissCause::OnPurpose)], tally.lost);

        sweep.rallies = 400;
        sweep.from = 0.1;
        sweep.points = 4;
        QVERIFY(isNear(tune(sweep, 0.75, {}).found.value().value, 1.0 / 3, 0.05));
        const Tuning none = tune(sweep, 0.3, {});
        QVERIFY(!none.found);
        QVERIFY(none.sentence.starts_with("No value"));
    }

    void anExampleRallyOpensOnItsMiss() {
        const Sweep sweep = usualSweep(preset("lab"), 1, "ball_speed");
        const Tally tally = measure(sweep, {900}, 0, {}).front().tally;
        const Scenario example = scenarioOfRally(sweep.arenaAt(900), 1, tally.firstLost.value());
        Scene scene = example.start;
        run(scene, static_cast<int>(*example.view.tick));
        QCOMPARE(traced(scene).misses.at(0).paddle, 1);
    }

    void aGluedPaddleLosesNoMatch() {
        const RoundRobin robin = playRoundRobin(preset("lab"), 4, {});
        for (int other = 1; other < std::ssize(robin.entrants); ++other) {
            QCOMPARE(robin.table[0][other].lost, 0);
            QCOMPARE(robin.table[0][other].won, robin.table[other][0].lost);
        }
        QCOMPARE(robin.table[0][3].won, 4); // the future ball plans to miss
        QVERIFY_THROWS_EXCEPTION(InputError, playRoundRobin(preset("racquetball"), 4, {}));
    }

    // From x = 400 at 10 px a tick, the ball's edge reaches the face at x = 752 during tick 34.
    void methodsPartAtTheFirstContact() {
        const Scenario scenario{
            .start = rightPaddle({"ball.0.velocity=600,0", "paddle.0.method=look-ahead"})};
        const Comparison comparison =
            compare(scenario, "collision.method", {"swept", "swept", "box-overlap"}, 60, {});
        QVERIFY(!comparison.partings[1]);
        QCOMPARE(comparison.firstParting(), 34);
    }
};

QTEST_APPLESS_MAIN(StudyTest)
#include "study_test.moc"
