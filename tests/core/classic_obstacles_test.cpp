// What each classic method does to bricks, slanted walls and bumpers, worked out by geometry.
#include "tests/support/crowds.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

// It spans 360 to 440 in x, and 288 to 312 in y. The ball's radius is 10.
const Obstacle brick{.position = {400, 300}, .size = {80, 24}};
const Obstacle neighbor{.position = {480, 300}, .size = {80, 24}};
const Obstacle slope{.position = {400, 300}, .size = {200, 20}, .angle = 45};
const Obstacle bumper{.shape = ObstacleShape::Circle, .position = {400, 300}, .radius = 40};

struct Flown {
    Vec2 position;
    Vec2 velocity;
    std::vector<Contact> contacts;
};

Flown shoot(const std::string& method, const std::vector<Obstacle>& obstacles, Vec2 position,
            Vec2 velocity, int ticks = 1, const Assignments& more = {}) {
    Scene scene = table();
    scene.parameters.collision.betweenBalls = false;
    put(scene, position, velocity);
    for (const Obstacle& obstacle : obstacles) {
        put(scene, obstacle);
    }
    scene = with(with(scene, {"collision.method=" + method}), more);
    std::vector<Contact> contacts = collect(scene, ticks, &Trace::contacts);
    return {scene.state.balls[0].position, scene.state.balls[0].velocity, std::move(contacts)};
}

} // namespace

class ClassicObstaclesTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodReturnsASlowBallFromTheMiddleOfABrick() {
        for (const Ref<Method>& method : registered<Method>()) {
            Obstacle once = brick;
            once.hits = 1;
            const Flown lasting = shoot(method->id, {brick}, {395, 335}, {60, -240}, 10);
            QVERIFY2(isNear(lasting.velocity, Vec2{60, 240}), method->id.c_str());
            QCOMPARE(lasting.contacts.size(), 1U);
            // Back from the floor, it flies through the place where the brick was.
            const Flown later = shoot(method->id, {once}, {400, 335}, {0, -240}, 165);
            QVERIFY2(later.position.y < 270, method->id.c_str());
        }
    }

    void boxOverlapNegatesVyAtASideHit() {
        const Flown wrong = shoot("box-overlap", {brick}, {348, 300}, {240, 60});
        QCOMPARE(wrong.velocity, (Vec2{240, -60}));
        for (const char* method : {"least-penetration", "past-the-line", "look-ahead",
                                   "center-line", "closest-point", "separating-axes"}) {
            QVERIFY2(isNear(shoot(method, {brick}, {348, 300}, {240, 60}).velocity, Vec2{-240, 60}),
                     method);
        }
    }

    void aSeamFlipsTwiceUnlessPatched() {
        const auto atSeam = [](const char* method, const Assignments& patch) {
            return shoot(method, {brick, neighbor}, {438, 324}, {0, -240}, 1, patch);
        };
        for (const char* method : {"box-overlap", "look-ahead"}) {
            QCOMPARE(atSeam(method, {}).contacts.size(), 2U);
            QCOMPARE(atSeam(method, {}).velocity, (Vec2{0, -240}));
            for (const char* patch :
                 {"collision.one_brick=true", "collision.direction_check=true"}) {
                QCOMPARE(atSeam(method, {patch}).contacts.size(), 1U);
                QCOMPARE(atSeam(method, {patch}).velocity, (Vec2{0, 240}));
            }
        }
        QCOMPARE(atSeam("box-overlap", {"collision.snap=true"}).position, (Vec2{438, 322}));
        QCOMPARE(atSeam("box-overlap", {"collision.nudge=3"}).position, (Vec2{438, 323}));
    }

    // The center passes 3 px beside the brick, so 7 px of the ball go through it.
    void onePointGoesThroughACorner() {
        const Flown through = shoot("point-in-rect", {brick}, {357, 340}, {0, -240}, 20);
        QVERIFY(through.contacts.empty());
        QVERIFY(isNear(through.position, Vec2{357, 260}));
        QVERIFY(shoot("closest-point", {brick}, {357, 340}, {0, -240}, 20).velocity.y > 0);

        // The ball touches the corner at y = 321.5, and is level with no side until y = 312.
        const Flown late = shoot("past-the-line", {brick}, {357, 340}, {0, -240}, 20);
        QVERIFY(late.contacts.at(0).center.y <= 312);
    }

    // The ball comes in by the left side, but its line to the center crosses the bottom.
    void theCenterLineCallsASideTheBottom() {
        Scene scene = table();
        put(scene, {349, 319}, {240, 0});
        put(scene, brick);
        scene = with(scene, {"collision.method=center-line"});
        const Trace trace = traced(scene);
        QCOMPARE(trace.contacts.at(0).normal, (Vec2{0, 1}));
        QCOMPARE(trace.balls[0].sideSearch.value_or(SideSearch{}).box.center, brick.position);
    }

    // It overlaps the first brick by 1 px in x and 3 px in y.
    void leastPenetrationBouncesOffASideInTheSeam() {
        const Flown flown = shoot("least-penetration", {brick, neighbor}, {450, 323}, {-60, -240});
        QCOMPARE(flown.contacts.at(0).normal, (Vec2{1, 0}));
        QCOMPARE(flown.velocity, (Vec2{60, 240}));
    }

    void lookAheadMovesIntoACornerHeadOn() {
        const Flown flown = shoot("look-ahead", {brick}, {349, 323}, {240, -240});
        QVERIFY(flown.contacts.empty());
        QVERIFY(isNear(flown.position, Vec2{353, 319}));
    }

    void methodsThatKnowOnlyBoxesHitEmptyCorners() {
        for (const char* method : {"point-in-rect", "box-overlap", "center-line", "look-ahead",
                                   "past-the-line", "least-penetration"}) {
            const Flown atSlope = shoot(method, {slope}, {450, 190}, {0, 240}, 8);
            QVERIFY2(atSlope.velocity.y < 0, method);
            QVERIFY(gapBetween({atSlope.contacts.at(0).center, {}, 0, 10},
                               {slope.position, slope.size / 2, radians(45)}) > 50);
            const Flown atBumper = shoot(method, {bumper}, {437, 243}, {0, 240}, 3);
            QVERIFY2(distance(atBumper.contacts.at(0).center, bumper.position) > 58, method);
        }
    }

    // A ball that falls on a slope of 45° leaves level.
    void trueShapesGiveTrueNormals() {
        for (const char* method : {"closest-point", "separating-axes"}) {
            QVERIFY(
                isNear(shoot(method, {slope}, {400, 250}, {0, 240}, 10).velocity, Vec2{240, 0}));
            const Flown round = shoot(method, {bumper}, {429, 256}, {0, 240});
            QVERIFY(isNear(round.contacts.at(0).normal, withLength({29, -40}, 1)));
            QVERIFY(isNear(distance(round.position, bumper.position), 50.0));
            QVERIFY(shoot(method, {slope}, {400, 250}, {0, 6000}).contacts.empty());
            QVERIFY(
                isNear(shoot(method, {slope}, {400, 250}, {0, 6000}, 1, {"collision.substeps=16"})
                           .velocity,
                       Vec2{6000, 0}));
        }
    }

    void separatingAxesPushesOutByTheTrueDepth() {
        Dice dice(3);
        int overlaps = 0;
        for (int shot = 0; shot < 3000; ++shot) {
            Obstacle obstacle = randomObstacle(dice, {1, 1});
            obstacle.position = {400, 300};
            obstacle.hits = 0;
            Scene scene = with(table(), {"collision.method=separating-axes"});
            const Vec2 start = obstacle.position + dice.heading(dice.real(0, 70));
            put(scene, start, {}, {dice.real(4, 20), static_cast<BallShape>(dice.below(2))});
            put(scene, obstacle);
            const double gap = gapAround(scene, 0);
            run(scene, 1);
            QVERIFY(isNear(distance(scene.state.balls[0].position, start), std::max(0.0, -gap)));
            QVERIFY(isNear(gapAround(scene, 0), std::max(0.0, gap)));
            overlaps += gap < 0 ? 1 : 0;
        }
        QVERIFY(overlaps > 1000 && overlaps < 2500);
    }
};

PONGLAB_TEST(ClassicObstaclesTest)
#include "classic_obstacles_test.moc"
