// Among obstacles, under gravity and between balls, the referee accuses no sound code and finds
// each flaw.
#include "core/explain/verdicts.h"
#include "core/referee/together/together.h"
#include "tests/core/own_physics.h"
#include "tests/core/physics_runs.h"
#include "tests/core/random_scenes.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

QString complaintAbout(const Fault& fault, const Scene& before, int now) {
    return QString("tick %1, ball %2, %3: %4\n")
        .arg(now)
        .arg(fault.ball)
        .arg(nameOf(fault.kind).id.data(), explain(fault, before.parameters).c_str());
}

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

QString firstComplaint(Scene scene, int ticks) {
    for (int now = 0; now < ticks; ++now) {
        if (const Trace trace = traced(scene, false); !trace.faults.empty()) {
            return complaintAbout(trace.faults[0], scene, now);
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

Scene twoBalls(double offset, double mass = 1, double restitution = 1) {
    Scene scene = table({}, restitution);
    put(scene, {300, 300 + offset}, {300, 0});
    put(scene, {401, 300}, {}, {10, BallShape::Circle, mass});
    return scene;
}

Scene shotAt(std::initializer_list<Obstacle> obstacles, Vec2 from, Vec2 velocity) {
    Scene scene = table();
    for (const Obstacle& obstacle : obstacles) {
        put(scene, obstacle);
    }
    put(scene, from, velocity);
    return scene;
}

Scene drop(double restitution) {
    Scene scene = table({0, 900}, restitution);
    put(scene, {400, 300}, {});
    return scene;
}

constexpr Obstacle brick{.position = {400, 300}, .hits = 1};
constexpr Obstacle nextBrick{.position = {460, 300}, .hits = 1};
constexpr Obstacle block{.position = {400, 300}, .size = {60, 60}};
constexpr Obstacle slant{.position = {400, 300}, .size = {200, 30}, .angle = 30};
constexpr Obstacle bumper{.shape = ObstacleShape::Circle, .position = {400, 300}};

struct FlawCase {
    Scene scene;
    OwnStyle style;
    FaultKind kind;
    Symptom symptom;
    const char* words;
};

std::vector<FlawCase> flawCases() {
    using enum FaultKind;
    using enum Symptom;
    const OwnStyle sticky{.snaps = false, .flaw = Flaw::NoDirectionCheck};
    Scene fast = twoBalls(0);
    fast.state.balls[0].velocity = {4200, 0};
    Scene slanting = shotAt({block}, {300, 299}, {400, 0});
    slanting.parameters.collision.restitution = 0.3;
    return {
        {twoBalls(0),
         {.flaw = Flaw::IgnoresBalls},
         Missed,
         EndsInside,
         "4 px deep in the other ball"},
        {fast, {}, Tunneled, CrossedInOneTick, "stepped 70 px"},
        {twoBalls(0, 1, 0.4), sticky, Stuck, Clings, "already parting at 120 px/s"},
        {twoBalls(0),
         {.flaw = Flaw::DiameterForRadius},
         Phantom,
         TurnedInTheOpen,
         "16 px clear of the other ball"},
        {twoBalls(12),
         {.flaw = Flaw::SwapsVelocities},
         WrongNormal,
         PushedAskew,
         "n = (−0.8, 0.6). This push was 37° off"},
        {twoBalls(0, 3),
         {.flaw = Flaw::IgnoresMass},
         WrongBounce,
         ChangedMomentum,
         "of (300, 0) and left with (900, 0)"},
        {twoBalls(0), {.flaw = Flaw::PushesTooHard}, WrongBounce, GainedEnergy, "48% more energy"},
        {twoBalls(0, 1, 0.9),
         {.flaw = Flaw::IgnoresRestitution},
         WrongBounce,
         WrongRestitution,
         "1.00 times as fast as they closed, but the restitution is 0.9"},
        {shotAt({brick}, {400, 402}, {0, -300}),
         {.flaw = Flaw::IgnoresObstacles},
         Missed,
         EndsInside,
         "3 px deep in the brick"},
        {shotAt({brick}, {400, 330}, {0, -3600}),
         {},
         Tunneled,
         CrossedInOneTick,
         "17% into this tick"},
        {shotAt({brick}, {405, 330}, {2400, -2400}), {}, Tunneled, CutCorner, "through the corner"},
        {shotAt({brick}, {302, 290}, {300, 50}),
         {.flaw = Flaw::AlwaysFlipsY},
         WrongNormal,
         WrongSide,
         "calls for reversing vx, but vy was reversed"},
        {shotAt({brick, nextBrick}, {428, 402}, {0, -300}),
         {.snaps = false, .countsHits = true, .flaw = Flaw::FlipsForEachBrick},
         Missed,
         FlippedTwice,
         "over the seam"},
        {shotAt({slant}, {470, 100}, {0, 300}),
         {.flaw = Flaw::TestsBounds},
         Phantom,
         HitEmptyCorner,
         "corner that is empty"},
        {shotAt({bumper}, {432, 100}, {0, 300}),
         {.flaw = Flaw::TestsBounds},
         Phantom,
         HitEmptyCorner,
         "clear of the obstacle"},
        {slanting, sticky, Stuck, TurnedAgain, "on the one before too"},
        {shotAt({slant}, {400, 100}, {0, 300}),
         {.flaw = Flaw::FlipsAnAxis},
         WrongBounce,
         LeftAskew,
         "n = (0.5, −0.87) gives (259.8, −150)"},
        {shotAt({brick, {.position = {100, 100}, .hits = 1}}, {400, 402}, {0, -300}),
         {.flaw = Flaw::StrikesAll},
         Phantom,
         StruckFromAfar,
         "took a hit"},
        {drop(1), {.flaw = Flaw::IgnoresGravity}, WrongFlight, IgnoredGravity, "g Δt = (0, 15)"},
        {drop(1), {.flaw = Flaw::DoublesGravity}, WrongFlight, OffTheArc, "changed by (0, 30)"},
        {drop(1),
         {.pullShare = 0, .snaps = false},
         WrongBounce,
         GainedHeight,
         "This bounce off the bottom wall"},
        {drop(1), {.pullShare = 0.5, .substeps = 8}, WrongBounce, GainedHeight, "Over its last"},
        {drop(0.8),
         {.flaw = Flaw::IgnoresRestitution},
         WrongBounce,
         WrongRestitution,
         "restitution is 0.8"},
        {drop(0.5), {.snaps = false}, Stuck, Sinks, "has sunk"},
        {drop(0.85), {.pullShare = 0}, Stuck, Jitters, "should be coming to rest"},
    };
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

    void eachFlawIsFoundAndExplained() {
        for (const FlawCase& each : flawCases()) {
            Scene scene = under(each.scene, each.style);
            std::vector<Fault> faults;
            for (int now = 0; now < 1500 && faults.empty(); ++now) {
                faults = traced(scene, false).faults;
            }
            QVERIFY2(faults.size() == 1, each.words);
            const std::string words = explain(faults[0], scene.parameters);
            QVERIFY2(faults[0].kind == each.kind && faults[0].symptom == each.symptom &&
                         words.find(each.words) != std::string::npos,
                     (words + " / " + each.words).c_str());
        }
    }

    // No two balls in the rack are alone with each other.
    void clingingIsFoundInACrowd() {
        Scene scene = under(preset("billiards"), {.snaps = false, .flaw = Flaw::NoDirectionCheck});
        const std::vector<Fault> faults = collect(scene, 45, &Trace::faults);
        QVERIFY(!faults.empty());
        QVERIFY(faults[0].symptom == Symptom::Clings);
    }

    void theTopOfAnArcIsNoTurnAndRollingNoBounce() {
        for (const double share : {0.0, 0.5, 1.0}) {
            Scene thrown = under(drop(1), {.pullShare = share});
            thrown.state.balls[0].velocity = {50, -400};
            Scene again = thrown;
            QVERIFY(collect(thrown, 60, &Trace::faults).empty());
            QVERIFY(collect(again, 60, &Trace::contacts).empty());
            QVERIFY(thrown.state.balls[0].velocity.y > 400);
        }
        Scene rolling = under(drop(0.5), {});
        rolling.state.balls[0] = {.position = {100, 590}, .velocity = {60, 0}, .waiting = false};
        Scene again = rolling;
        QVERIFY(collect(rolling, 300, &Trace::faults).empty());
        QVERIFY(collect(again, 300, &Trace::contacts).empty());
    }

    void aSeenTurnIsAContactAndOneHit() {
        for (const bool countsHits : {false, true}) {
            Obstacle tough = brick;
            tough.hits = 3;
            Scene scene = under(shotAt({tough, nextBrick}, {427, 402}, {0, -300}),
                                {.countsHits = countsHits});
            const std::vector<Contact> contacts = collect(scene, 30, &Trace::contacts);
            QCOMPARE(contacts.size(), 1U);
            QVERIFY(contacts[0].collider == obstacleId(0) && isNear(contacts[0].normal, {0, 1}));
            QCOMPARE(scene.state.obstacleHits, HitCounts{1});
        }
        Scene pair = under(twoBalls(12), {});
        const std::vector<Contact> contacts = collect(pair, 30, &Trace::contacts);
        QCOMPARE(contacts.size(), 2U);
        QVERIFY(contacts[0].collider == ballId(1) && contacts[1].collider == ballId(0));
        QVERIFY(isNear(contacts[0].normal, {-0.8, 0.6}, 0.01));
        QVERIFY(isNear(contacts[1].normal, -contacts[0].normal));
    }

    void theExactAnswerKnowsTheOtherBall() {
        Scene scene = under(twoBalls(0), {.flaw = Flaw::IgnoresBalls});
        run(scene, 16); // 1 px apart, with 5 px to go
        const Trace trace = traced(scene);
        QVERIFY(isNear(trace.balls[0].exact.path.back().position, {381, 300}));
        QVERIFY(isNear(trace.balls[1].exact.path.back().position, {405, 300}));
        QVERIFY(isNear(trace.balls[1].exact.error, 4.0));
        QCOMPARE(trace.balls[0].exact.contacts.size(), 1U);
    }
};

PONGLAB_TEST(PhysicsRefereeTest)
#include "physics_referee_test.moc"
