// Among obstacles, under gravity and between balls, the referee accuses no sound code.
#include "core/referee/together/together.h"
#include "tests/core/own_physics.h"
#include "tests/core/physics_runs.h"
#include "tests/core/random_scenes.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

// Which ball broke a brick shows in its contacts.
ObstacleHits hitsOf(const Scene& before, const Trace& trace) {
    ObstacleHits hits{before.state.obstacleHits};
    for (const Contact& contact : trace.contacts) {
        const int obstacle = contact.collider.obstacle();
        if (obstacle != nobody && before.parameters.obstacles[obstacle].hits > 0) {
            hits.during.push_back({obstacle, contact.ball});
        }
    }
    return hits;
}

// Runs `swept`, and shows the referee only what could be seen. Returns its first complaint.
QString accusationOfSwept(Scene scene, int ticks, Dice& dice) {
    std::array<RefereeMemory, maxBalls> memory{};
    for (int now = 0; now < ticks; ++now) {
        for (Paddle& paddle : scene.state.paddles) {
            paddle.input.move = dice.below(20) == 0 ? dice.below(3) - 1 : paddle.input.move;
        }
        const Scene before = scene;
        const Trace trace = traced(scene, false);
        if (!trace.goals.empty() || !trace.serves.empty() || smallestGapIn(before) < -1e-5) {
            memory = {};
            continue;
        }
        std::vector<BallSeen> balls;
        for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
            const Ball& start = before.state.balls[ball];
            const Ball& end = scene.state.balls[ball];
            if (!start.waiting) {
                balls.push_back({ball,
                                 {scene.parameters.tickLength(), start.position, end.position,
                                  start.velocity, end.velocity, trace.paddles},
                                 memory[ball],
                                 start.clock});
            }
        }
        const ObstacleHits hits = hitsOf(before, trace);
        std::vector<Fault> faults;
        const std::vector<BallRuling> rulings =
            judgeTogether({scene.parameters, balls, &hits}, &faults);
        for (std::size_t at = 0; at < balls.size(); ++at) {
            memory[balls[at].ball] = rulings[at].memory;
        }
        if (!faults.empty()) {
            return complaintAbout(faults[0], before, now);
        }
    }
    return {};
}

std::vector<OwnStyle> soundStyles() {
    return {{.name = "moves, then tests"},
            {.name = "counts its hits", .countsHits = true},
            {.name = "tests, then moves", .testsFirst = true},
            {.name = "ball by ball", .ballByBall = true},
            {.name = "substeps", .substeps = 4, .countsHits = true},
            {.name = "parabola", .pullShare = 0.5, .paysForSnap = true},
            {.name = "only meetings", .leavesSurfacesToSwept = true},
            {.name = "never snaps", .snaps = false}};
}

// Twelve balls fall into a narrow box, and come to lie on each other.
Scene pile(Dice& dice) {
    Scene scene = table({0, 600}, dice.real(0, 0.6));
    scene.parameters.court.size = {130, 200};
    for (int ball = 0; ball < 12; ++ball) {
        put(scene, {dice.real(19, 21) + 30 * (ball % 4), 110 + 32 * std::floor(ball / 4.0)}, {},
            {14});
    }
    return scene;
}

} // namespace

class PhysicsRefereeTest : public QObject {
    Q_OBJECT

private slots:
    void sweptIsNeverAccused() {
        for (int game = 0; game < sceneCount(400); ++game) {
            Dice dice(game);
            Scene scene = game % 10 == 0 ? someScene(dice) : wildScene(dice);
            useMethod(scene, exactMethod());
            const QString complaint = accusationOfSwept(scene, 150, dice);
            QVERIFY2(complaint.isEmpty(),
                     qPrintable(QString("game %1, %2").arg(game).arg(complaint)));
        }
    }

    void soundCodeIsNeverAccused() {
        for (const OwnStyle& style : soundStyles()) {
            for (int game = 0; game < sceneCount(60); ++game) {
                Dice dice(game);
                const Scene scene = under(gentleScene(dice, style.snaps && game % 2 == 1), style);
                const QString complaint = firstComplaint(scene, 400);
                QVERIFY2(complaint.isEmpty(),
                         qPrintable(
                             QString("%1, game %2, %3").arg(style.name).arg(game).arg(complaint)));
            }
        }
    }

    void norIsItInRowsPilesAndPresets() {
        for (const OwnStyle& style : soundStyles()) {
            std::vector<Scene> scenes{preset("newtons-cradle"), preset("billiards")};
            for (int game = 0; game < sceneCount(5) && style.snaps; ++game) {
                Dice dice(game);
                scenes.push_back(pile(dice));
            }
            if (style.snaps) {
                scenes.insert(scenes.end(),
                              {preset("bouncing-ball"), preset("bumpers"), preset("breakout")});
            }
            for (std::size_t at = 0; at < scenes.size(); ++at) {
                const QString complaint = firstComplaint(
                    under(scenes[at], style), scenes[at].parameters.ballCount() > 5 ? 300 : 1200);
                QVERIFY2(
                    complaint.isEmpty(),
                    qPrintable(QString("%1, scene %2, %3").arg(style.name).arg(at).arg(complaint)));
            }
        }
    }

    // What the cures arrive at.
    void patchedMethodsAreNeverAccused() {
        for (const char* id :
             {"billiards", "newtons-cradle", "bouncing-ball", "bumpers", "breakout"}) {
            for (const char* method : {"closest-point", "separating-axes"}) {
                const Scene scene =
                    preset(id, {std::string("collision.method=") + method, "collision.snap=true",
                                "collision.direction_check=true", "collision.one_brick=true",
                                "collision.average_velocity=true", "collision.substeps=4"});
                const QString complaint = firstComplaint(scene, 1200);
                QVERIFY2(complaint.isEmpty(),
                         qPrintable(QString("%1, %2, %3").arg(id, method, complaint)));
            }
        }
    }
};

PONGLAB_TEST(PhysicsRefereeTest)
#include "physics_referee_test.moc"
