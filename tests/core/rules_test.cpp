// Responses, speed-ups, serves, scores and the forecast.
#include "core/game/forecast.h"
#include "core/game/score.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

Vec2 returnFrom(int y, const Assignments& rules) {
    Scene scene = with(
        rightPaddle({"ball.0.position=742," + std::to_string(y), "ball.0.velocity=300,0"}), rules);
    tick(scene);
    return scene.state.balls[0].velocity;
}

Vec2 leftward(double speed, double angle) {
    return {-speed * std::cos(radians(angle)), speed * std::sin(radians(angle))};
}

std::vector<double> speedsAtHits(const Assignments& rules) {
    Scene scene = with(rightPaddle({"court.left=wall", "ball.0.velocity=3000,0"}), rules);
    std::vector<double> speeds;
    for (const Contact& contact : collect(scene, 500, &Trace::contacts)) {
        if (contact.collider.isPaddle()) {
            speeds.push_back(std::round(length(contact.outgoing)));
        }
    }
    speeds.resize(13);
    return speeds;
}

std::vector<Vec2> serves(const Assignments& rules, int count) {
    Scene scene =
        with(preset("two-player", {"serve.delay=0", "match.score_limit=0", "paddle.0.size=1,1",
                                   "paddle.1.size=1,1", "serve.speed=5000"}),
             rules);
    std::vector<Vec2> velocities;
    while (std::ssize(velocities) < count) {
        if (!traced(scene, false).serves.empty()) {
            velocities.push_back(scene.state.balls[0].velocity);
        }
    }
    return velocities;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void designedResponses() {
        QVERIFY(isNear(returnFrom(280, {"collision.response=three-zones"}), {-300, -400}));
        QVERIFY(isNear(returnFrom(315, {"collision.response=three-zones"}), {-300, 0}));
        QVERIFY(isNear(returnFrom(317, {"collision.response=three-zones"}), {-300, 400}));
        QVERIFY(isNear(returnFrom(324, {"collision.response=angle"}), leftward(300, 37.5)));
        QVERIFY(isNear(returnFrom(276, {"collision.response=angle", "collision.end_gain=3"}),
                       leftward(600, -37.5)));
        QVERIFY(isNear(returnFrom(289, {"collision.response=arcade"}), {-300, 0}));
        QVERIFY(isNear(returnFrom(311, {"collision.response=arcade"}), {-300, 0}));
        QVERIFY(isNear(returnFrom(313, {"collision.response=arcade"}), leftward(300, 15)));
        QVERIFY(isNear(returnFrom(253, {"collision.response=arcade"}), leftward(300, -45)));
    }

    void randomSpeedActsAtWallsToo() {
        Scene scene = rightPaddle({"collision.response=random-speed", "ball.0.velocity=0,900"});
        const auto contacts = collect(scene, 5000, &Trace::contacts);
        const auto speed = [](const Contact& contact) {
            return dot(contact.outgoing, contact.normal);
        };
        const auto [slowest, fastest] = std::ranges::minmax(contacts, {}, speed);
        QVERIFY(284 <= speed(slowest) && speed(slowest) < 300);
        QVERIFY(374 < speed(fastest) && speed(fastest) <= 390);
    }

    void speedUpRules() {
        using Speeds = std::vector<double>;
        QCOMPARE(speedsAtHits({}), Speeds(13, 3000));
        QCOMPARE(
            speedsAtHits({"speed_up.rule=hits", "speed_up.amount=100", "speed_up.cap=3250"}),
            (Speeds{3000, 3000, 3100, 3100, 3100, 3200, 3200, 3200, 3250, 3250, 3250, 3250, 3250}));
        QCOMPARE(
            speedsAtHits({"paddle.0.speed_up=arcade", "speed_up.amount=100"}),
            (Speeds{3000, 3000, 3000, 3100, 3100, 3100, 3100, 3100, 3100, 3100, 3100, 3200, 3200}));
        Scene timed = preset("fake-ball");
        run(timed, 30);
        QVERIFY(isNear(timed.state.balls[0].velocity, {270, 270}));
    }

    void aGoalScoresAndTheServeComesByItself() {
        Scene scene =
            rightPaddle({"ball.0.position=790,100", "ball.0.velocity=600,0", "serve.delay=0.5"});
        const auto goals = collect(scene, 2, &Trace::goals);
        QCOMPARE(goals.size(), 1U);
        QCOMPARE(goals[0].side, Side::Right);
        QCOMPARE(scene.state.score, (std::array{1, 0}));
        run(scene, 29);
        QVERIFY(scene.state.balls[0].waiting);
        run(scene, 1);
        QVERIFY(scene.state.balls[0].velocity.x > 0); // toward whoever missed
        QVERIFY(isNear(length(scene.state.balls[0].velocity), 360.0));
    }

    void aMatchEndsAtItsLimit() {
        Scene scene = preset("classic");
        run(scene, 60 * 600);
        QVERIFY(matchOver(scene));
        QCOMPARE(std::ranges::max(scene.state.score), 11);
        QVERIFY(scene.state.balls[0].waiting);
    }

    void otherScorings() {
        Scene alive = preset("racquetball", {"ball.0.velocity=1,0"});
        run(alive, 300);
        QCOMPARE(alive.state.score[0], 10);
        Scene floor = preset("floor-paddle", {"ball.0.position=300,500", "ball.0.velocity=0,240"});
        run(floor, 60);
        QCOMPARE(floor.state.score[0], 1);
        floor = with(floor, {"ball.0.position=50,590", "ball.0.velocity=0,240"});
        run(floor, 60);
        QCOMPARE(floor.state.score[0], 0);
    }

    void theColorChangesOnTheFaceOnly() {
        Scene face = preset("racquetball", {"ball.0.position=742,300", "ball.0.velocity=300,0"});
        Scene end = preset("racquetball", {"ball.0.position=759,240", "ball.0.velocity=6,360"});
        QCOMPARE(traced(face).contacts.size() + traced(end).contacts.size(), 2U);
        QVERIFY(face.state.balls[0].hue >= 0);
        QVERIFY(end.state.balls[0].hue < 0);
    }

    void swappingAnAiLeavesTheServesAlone() {
        QCOMPARE(serves({"serve.toward=random"}, 20),
                 serves({"serve.toward=random", "paddle.1.controller=random-offset"}, 20));
    }

    void aShuffleBagDealsEvenly() {
        const std::vector<Vec2> dealt = serves({"serve.toward=shuffle-bag"}, 200);
        for (auto bag = dealt.begin(); bag != dealt.end(); bag += 4) {
            QCOMPARE(std::count_if(bag, bag + 4, [](Vec2 velocity) { return velocity.x < 0; }), 2);
        }
    }

    void theForecastFollowsTheBounces() {
        Scene scene = rightPaddle({"ball.0.position=144,108", "ball.0.velocity=300,-400"});
        const Forecast ahead = forecast(scene, 0);
        QCOMPARE(ahead.path.size(), 4U);
        QVERIFY(isNear(ahead.path[1].position, {219, 8}));
        QVERIFY(isNear(ahead.path[2].position, {657, 592}));
        QVERIFY(isNear(ahead.path[3].position, {744, 476}));
        QVERIFY(isNear(ahead.path[3].time, 2.0));
        QCOMPARE(ahead.arrival->paddle(), 0);
    }
};

PONGLAB_TEST(RulesTest)
#include "rules_test.moc"
