// Among obstacles, under gravity and between balls, the referee finds each flaw, and makes out the
// bounces of code that tells it nothing.
#include "tests/core/own_physics.h"
#include "tests/core/physics_runs.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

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

// It has 1 px to fall: 1 = 95.5 t + 450 t² at t = 0.01. It lands at 104.5 px/s, and keeps half.
Scene aboutToLand() {
    Scene scene = table({0, 900}, 0.5);
    put(scene, brick);
    put(scene, {400, 279}, {0, 95.5});
    return scene;
}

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

class PhysicsFlawsTest : public QObject {
    Q_OBJECT

private slots:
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

    // Moving first adds a little height in each tick, but a dull ball loses more in each bounce.
    void eulerInEitherOrderLaysADullBallToRest() {
        for (const double share : {0.0, 1.0}) {
            for (const double restitution : {0.0, 0.3, 0.6}) {
                const QString complaint =
                    firstComplaint(under(drop(restitution), {.pullShare = share}), 900);
                QVERIFY2(complaint.isEmpty(), qPrintable(complaint));
            }
        }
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

    void theExactAnswerFollowsTheParabolaAndSparesTheBrick() {
        Scene scene = under(aboutToLand(), {.flaw = Flaw::IgnoresObstacles});
        const ExactAnswer exact = traced(scene).balls[0].exact;
        const double left = 1.0 / 60 - 0.01;
        QVERIFY(isNear(exact.contacts.at(0).time, 0.01));
        QVERIFY(isNear(exact.path.back().position, {400, 280 - 52.25 * left + 450 * left * left}));
        QVERIFY(scene.state.obstacleHits.empty());
    }

    // Code that is exact tells nothing either, and its path must still bend at the true touch.
    void aSeenPathTurnsWhereTheBallTouched() {
        Scene scene = under(aboutToLand(), {.leavesSurfacesToSwept = true});
        const Trace trace = traced(scene);
        QVERIFY(trace.faults.empty());
        QVERIFY(isNear(trace.contacts.at(0).outgoing, {0, -52.25}));
        QVERIFY(isNear(positionAt(trace.balls[0].path, 0.01), {400, 280}));
        QVERIFY(isNear(positionAt(trace.balls[0].path, 0.005), {400, 279.48875}));
        QCOMPARE(scene.state.obstacleHits, HitCounts{1});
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

PONGLAB_TEST(PhysicsFlawsTest)
#include "physics_flaws_test.moc"
