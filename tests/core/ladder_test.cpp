// The ladder against bots with a person's limits, and Breakout's levels.
#include "core/arcade/breakout.h"
#include "tests/support/bots.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

bool isReturned(const Rival& rival, const TellingShot& shot) {
    Scene scene = with(rangeFor(rival).start, shot.assignments);
    while (scene.state.goals == 0 && scene.state.balls[0].returns == 0) {
        tick(scene);
    }
    return scene.state.goals == 0;
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

private slots:
    void eachRungIsHarderAndTheFirstIsKind() {
        std::optional<double> last;
        for (const Rival& rival : ladder()) {
            const std::array shares{shareWon(botAgainst(rival, beginner), 300),
                                    shareWon(botAgainst(rival, regular), 300),
                                    shareWon(botAgainst(rival, master), 300)};
            qInfo("%s: %.0f%%, %.0f%%, %.0f%%", std::string(rival.name).c_str(), 100 * shares[0],
                  100 * shares[1], 100 * shares[2]);
            const double mean = (shares[0] + shares[1] + shares[2]) / 3;
            QVERIFY(last ? mean < *last - 0.02 : shares[0] > 0.7);
            last = mean;
        }
    }

    void botsOfThreeStrengthsStallAtDifferentRungs() {
        const std::array careers{usualCareerOf(beginner, 15), usualCareerOf(regular, 15),
                                 usualCareerOf(master, 15)};
        for (const Career& career : careers) {
            qInfo("stalls at rung %d after %.0f minutes", career.rung + 1, career.minutes);
        }
        QVERIFY(careers[0].rung >= 2 && careers[0].rung < careers[1].rung &&
                careers[1].rung < careers[2].rung);
        QVERIFY(careers[2].rung < std::ssize(ladder()));
        QVERIFY(16 < careers[1].minutes && careers[1].minutes < 25);
    }

    // Where no tactic is needed, the rival's own setting is shown to be the cause.
    void theWeaknessThatARivalIsSaidToHaveIsReal() {
        using enum Tactic;
        const std::vector<std::pair<Tactic, std::vector<std::string>>> trials{
            {Flat, {"paddle.1.deadzone=6"}},
            {Bank, {}},
            {Steep, {}},
            {FarCorner, {}},
            {Smash, {}},
            {Spin, {}},
            {Flat, {"paddle.1.smash_chance=0"}},
            {Smash, {}}};
        QCOMPARE(trials.size(), ladder().size());
        for (std::size_t rung = 0; rung < trials.size(); ++rung) {
            const Rival& rival = ladder()[rung];
            const auto& [tactic, mend] = trials[rung];
            const double weak = shareMissed(botAgainst(rival, master, tactic), 200);
            const double usual = shareMissed(with(botAgainst(rival, master, Flat), mend), 200);
            qInfo("%s misses %.0f%% of shots against %.0f%%", std::string(rival.name).c_str(),
                  100 * weak, 100 * usual);
            QVERIFY(weak > 1.5 * usual);
        }
    }

    void eachRivalLosesTheOneShotAndReturnsTheOther() {
        for (const Rival& rival : ladder()) {
            QVERIFY2(!isReturned(rival, rival.lost) && isReturned(rival, rival.returned),
                     std::string(rival.name).c_str());
        }
    }

    // By a player who never misses, and meets the ball anywhere on the paddle.
    void everyLevelOfBreakoutCanBeCleared() {
        Dice dice(1);
        for (int level = 0; level < breakoutLevelCount; ++level) {
            Scene scene = breakoutLevel(level).start;
            int hits = 0;
            for (const Obstacle& obstacle : scene.parameters.obstacles.all()) {
                hits += obstacle.hits;
            }
            const Ball& ball = scene.state.balls[0];
            scene.parameters.paddles[0].speed = 10'000;
            for (double offset = 0; !matchOver(scene) && scene.state.time < 900; tick(scene)) {
                offset = ball.velocity.y < 0 ? dice.real(-40, 40) : offset;
                scene.state.paddles[0].input = {.pointer = ball.position.x + offset, .press = true};
            }
            qInfo("level %d: %.0f s", level + 1, scene.state.time);
            QCOMPARE(scene.state.score[0], hits);
        }
        QVERIFY(breakoutLevel(breakoutLevelCount).start.parameters.serve.speed >
                breakoutLevel(breakoutLevelCount - 1).start.parameters.serve.speed);
    }
};

PONGLAB_TEST(LadderTest)
#include "ladder_test.moc"
