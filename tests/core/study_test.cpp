// The experiments, against theory.
#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"
#include "core/study/comparison.h"
#include "core/study/failure_map.h"
#include "core/study/round_robin.h"
#include "core/study/tuner.h"
#include "core/timeline/frame.h"
#include "tests/support/runner.h"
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

    // A 16 px ball overlaps a 16 px paddle for 32 px of its way, which is one step at 1920 px/s.
    void theMapMarksTheLimitWithAndWithoutSubsteps() {
        const auto limitsWith = [](const Assignments& changes) {
            const Scene scene = with(
                rightPaddle({"collision.method=box-overlap", "ball.0.velocity=400,0"}), changes);
            return drawMap({shotIn(scene, 0), span("speed", 100, 8000), span("phase", 0, 1)},
                           fullMapSide, {})
                .limits;
        };
        const std::vector<TunnelingLimit> both = limitsWith({"collision.substeps=2"});
        QCOMPARE(both.size(), 2U);
        QVERIFY(both[0].substeps == 1 && isNear(both[0].speed, 1920.0, 1));
        QVERIFY(both[1].substeps == 2 && isNear(both[1].speed, 3840.0, 1));
        QVERIFY(limitsWith({"collision.substeps=8"}).empty());
        QVERIFY(limitsWith({"collision.method=swept"}).empty());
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
                tally.add(dice.below(2) == 0 ? Rally{.returned = 10, .ending = number}
                                             : Rally{.goal = Side::Left, .ending = number},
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

    // The window is x = 744 to 776. From x = 400, steps of 100 px jump it in the tick from 0.1 s,
    // and steps of 20.8 px land in it. An exact method is the same at any rate.
    void twoTickRatesShareOneClock() {
        Scenario scenario{.start = rightPaddle({"ball.0.velocity=3000,0", "serve.delay=1"})};
        QVERIFY(!compare(scenario, "tick_rate", {"30", "144"}, 12, {}).firstParting());

        scenario.start = with(scenario.start, {"collision.method=box-overlap"});
        scenario.inputs.push_back({30, 0, {1}}); // half a second in
        const Comparison comparison = compare(scenario, "tick_rate", {"30", "144"}, 60, {});
        QCOMPARE(comparison.runs[0].lastTick(), 30);
        QCOMPARE(comparison.runs[1].lastTick(), 144);
        QCOMPARE(comparison.runs[0].scenario().inputs[0].tick, 15);
        QCOMPARE(comparison.runs[1].scenario().inputs[0].tick, 72);
        QCOMPARE(comparison.firstParting(), 15); // the first of 144 a second after 0.1 s
    }

    void everyOfferedKeyCanBeCompared() {
        const Scenario scenario{.start = preset("classic", {"collision.method=box-overlap"})};
        const std::vector<std::string> keys = comparableKeys(scenario.start);
        QCOMPARE(std::ranges::count(keys, "collision.direction_check"), 1);
        for (const std::string& key : keys) {
            const auto [setting, axis] = findControl(scenario.start, key);
            const Value value = setting.valueIn(scenario.start);
            const auto* name = std::get_if<std::string>(&value);
            const std::string own =
                name != nullptr ? *name : formatValue(axis ? std::get<Vec2>(value)[*axis] : value);
            QVERIFY2(!compare(scenario, key, {own, own}, 5, {}).firstParting(), key.c_str());
        }
    }

    // A flat serve goes to the left or to the right, and nothing else is drawn at random.
    void identicalRalliesAreToldAndCountOnce() {
        const Scene flat = preset("three-zones", {"paddle.1.controller=chase"});
        Sweep sweep = usualSweep(flat, 1, "ball_speed");
        sweep.rallies = 60;
        const std::vector<ArenaPoint> points = measure(sweep, {400}, 0, {});
        QVERIFY(points[0].tally.repeatedRallies().value() <= 2);
        QVERIFY(points[0].tally.returnRate().low < 0.5);
        QVERIFY(warningAbout(points).starts_with("Identical rallies"));

        sweep.scene = preset("lab");
        QCOMPARE(warningAbout(measure(sweep, {900}, 0, {})), "");
    }

    // At 20 px/s a crossing takes over 40 s, so 180 s are up long before 40 returns.
    void aRallyThatRunsOutOfTimeIsCalledOff() {
        Sweep sweep =
            usualSweep(preset("three-zones", {"paddle.1.controller=chase"}), 1, "ball_speed");
        sweep.rallies = 3;
        const Tally tally = measure(sweep, {20}, 0, {}).front().tally;
        QCOMPARE(tally.lengths.back(), 0);
        QCOMPARE(tally.calledOff, 3);
    }

    void aRallyCanBeCanceledWhileItRuns() {
        Scene arena = arenaOf(preset("lab", {"tick_rate=1000"}), 1);
        serveRally(arena, 0, 0);
        Executor executor;
        executor.throwIfCanceled = [&] {
            if (arena.state.tick > 0) {
                throw std::runtime_error("canceled");
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, playRally(arena, 1, executor));
        QVERIFY(arena.state.time < 0.5);
    }
};

PONGLAB_TEST(StudyTest)
#include "study_test.moc"
