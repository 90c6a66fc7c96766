// The rival's levels, on seeded matches of `classic`.
#include "core/explain/hindsight.h"
#include "core/game/forecast.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

const std::array<std::string, 4> levels{"easy", "medium", "hard", "expert"};

Scene againstRival(const std::string& level, const Assignments& left = {}) {
    return with(preset("classic", {"seed=1", "match.score_limit=0", "serve.delay=0.3",
                                   "paddle.1.level=" + level}),
                left);
}

// The share of 400 points that the rival on the right loses.
double lostShare(Scene scene, const std::function<Input(const Scene&)>& player = {}) {
    while (scene.state.goals < 400) {
        if (player) {
            scene.state.paddles[0].input = player(scene);
        }
        tick(scene);
    }
    return scene.state.score[0] / 400.0;
}

Scene againstChase(const std::string& level) {
    return againstRival(level, {"paddle.0.controller=chase", "paddle.0.speed=250"});
}

// A player who meets every ball at one place on the paddle: 0 is the middle, 1 the end that sends
// it toward the nearer wall.
std::function<Input(const Scene&)> hittingAt(double offset) {
    return [offset](const Scene& scene) -> Input {
        if (scene.state.balls[0].velocity.x >= 0) {
            return {.pointer = 300};
        }
        const double y = forecast(scene, 0).path.back().position.y;
        return {.pointer = y + offset * (y < 300 ? 48 : -48)};
    };
}

} // namespace

class RivalTest : public QObject {
    Q_OBJECT

private slots:
    void eachLevelBeatsTheOneBelow() {
        for (std::size_t level = 1; level < levels.size(); ++level) {
            const double lost =
                lostShare(againstRival(levels[level], {"paddle.0.controller=rival",
                                                       "paddle.0.level=" + levels[level - 1]}));
            qInfo("%s loses %.1f%% of its points to %s", levels[level].c_str(), 100 * lost,
                  levels[level - 1].c_str());
            QVERIFY(lost < 0.35);
        }
    }

    void easyLosesToAChaserAndExpertDoesNot() {
        const double easy = lostShare(againstChase("easy"));
        const double expert = lostShare(againstChase("expert"));
        qInfo("to a default chase, easy loses %.1f%% and expert %.1f%%", 100 * easy, 100 * expert);
        QVERIFY(easy >= 1.0 / 3);
        QVERIFY(expert <= 0.03);
    }

    void angledShotsBeatExpert() {
        const auto hitsForAPoint = [](double offset) {
            Scene scene = againstRival("expert");
            int hits = 0;
            while (scene.state.goals < 100) {
                scene.state.paddles[0].input = hittingAt(offset)(scene);
                const int before = scene.state.balls[0].returns;
                tick(scene);
                hits += scene.state.balls[0].returns > before ? 1 : 0;
            }
            return std::pair{scene.state.score[0], hits / 100.0};
        };
        const auto [angledPoints, angledRally] = hitsForAPoint(0.85);
        const auto [flatPoints, flatRally] = hitsForAPoint(0);
        qInfo(
            "angled shots win %d of 100 points in rallies of %.0f; flat ones %d in rallies of %.0f",
            angledPoints, angledRally, flatPoints, flatRally);
        QVERIFY(angledPoints > 60);
        QVERIFY(angledRally < flatRally / 2);
    }

    void noFixedSequenceBeatsEvenEasy() {
        for (const int period : {1, 7, 20, 45, 60, 90, 150, 1'000'000}) {
            QVERIFY(lostShare(againstRival("easy"), [period](const Scene& scene) {
                        return Input{static_cast<double>((scene.state.tick / period + 1) % 3 - 1)};
                    }) < 0.4);
        }
    }

    void movesAsAPersonDoes() {
        for (const std::string& level : levels) {
            Scene scene = againstRival(level, {"paddle.0.controller=rival", "paddle.0.level=hard",
                                               "collision.steepest_angle=90"});
            double heading = 0;
            for (int step = 0; step < 40'000; ++step) {
                const Ball& ball = scene.state.balls[0];
                const bool coming = ball.velocity.x > 0 && ball.position.x < 740;
                const double from = scene.state.paddles[1].position.y;
                const Forecast ahead = coming && heading == 0 ? forecast(scene, 0) : Forecast{};
                tick(scene);
                const double move = scene.state.paddles[1].position.y - from;
                QVERIFY(std::abs(move) <= 520.0 / 60 + 1e-9);
                if (coming && std::abs(move) > 1e-6) {
                    QVERIFY(move * heading >= 0); // it never turns back within a shot
                    QVERIFY(!ahead.arrival || move * (ahead.path.back().position.y - from) > 0);
                    heading = move;
                }
                heading = coming ? heading : 0;
            }
        }
    }

    void errsMoreAsTheBallGetsFaster() {
        const auto misses = [](double speed) {
            int count = 0;
            for (std::uint32_t seed = 0; seed < 400; ++seed) {
                Scene scene = againstRival("medium", {"ball.0.position=100,250"});
                scene.parameters.seed = seed;
                launch(scene, 0, Vec2{1, 0.45} * speed);
                run(scene, static_cast<int>(60 * 760 / speed));
                count += scene.state.score[0];
            }
            return count;
        };
        QVERIFY(misses(300) + 20 < misses(600));
        QVERIFY(misses(600) + 20 < misses(1000));
    }

    // The ball passes the paddle's line at y = 500 after 2 s. The paddle's end starts at 348, and
    // at 400 px/s it needs 0.38 s.
    void hindsightSaysWhatWentWrong() {
        const auto verdict = [](const std::vector<TimedInput>& inputs) {
            History history({.start = rightPaddle({"ball.0.position=159,500",
                                                   "ball.0.velocity=300,0", "smash.gain=1.5"}),
                             .inputs = inputs});
            history.extendTo(150);
            return QString::fromStdString(reviewLastPoint(history, 150).value().sentence);
        };
        QCOMPARE(verdict({}), "152 px short: you never set off.");
        QCOMPARE(verdict({{109, 0, {1}}}), "77 px short: you set off 0.2 s late.");
        QCOMPARE(verdict({{0, 0, {1}}, {15, 0, {0}}}),
                 "52 px short: you set off in time, but stopped on the way.");
        QCOMPARE(verdict({{0, 0, {-1}}, {3, 0, {0}}}), "172 px short: you went the other way.");
        QVERIFY(verdict({{0, 0, {1}}, {30, 0, {0}}, {90, 0, {-1}}})
                    .contains("you were in the right place 0.4 s earlier"));
        // A swing leaves 35% of the speed, which is 59 px in the last 0.42 s.
        const TimedInput swing{85, 0, {.press = true}};
        QCOMPARE(verdict({swing, {95, 0, {1}}}),
                 "93 px short: a swing slowed you for 0.4 s of the way.");
        QCOMPARE(verdict({swing}), "152 px short: you never set off.");
    }
};

PONGLAB_TEST(RivalTest)
#include "rival_test.moc"
