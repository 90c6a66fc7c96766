// "Edit a copy" opens a script that does what the built-in does, and each example has its bug.
#include "core/explain/verdicts.h"
#include "tests/core/watched_runs.h"
#include "tests/support/clearance.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

// The two round differently, so each tick starts from the built-in's ball and paddles.
bool staysAlike(Scene original, Scene twin, int ticks, int& bounces) {
    for (int now = 0; now < ticks; ++now) {
        const Trace trace = traced(original, false);
        tick(twin);
        bounces += static_cast<int>(std::ranges::count_if(
            trace.contacts, [](const Contact& contact) { return contact.collider.isPaddle(); }));
        if (std::ranges::any_of(trace.paddles, &PaddleMove::yielded) &&
            !twin.parameters.collision.method->exact) {
            return true; // a script cannot make a paddle yield
        }
        Ball& ball = twin.state.balls[0];
        const Ball& expected = original.state.balls[0];
        if (twin.state.error || !isNear(ball.position, expected.position) ||
            !isNear(ball.velocity, expected.velocity, 1e-5) || ball.returns != expected.returns) {
            qWarning("tick %d %s", now, twin.state.error.value_or(CodeError{}).message.c_str());
            return false;
        }
        ball.position = expected.position;
        ball.velocity = expected.velocity;
        for (int paddle = 0; paddle < twin.parameters.paddleCount(); ++paddle) {
            Vec2& position = twin.state.paddles[paddle].position;
            if (!isNear(std::exchange(position, original.state.paddles[paddle].position),
                        original.state.paddles[paddle].position)) {
                return false;
            }
        }
    }
    return true;
}

// The same scene, turned on its side.
Scene transposed(Scene scene) {
    const auto flipped = [](Vec2 v) { return Vec2{v.y, v.x}; };
    scene.parameters.court = {flipped(scene.parameters.court.size), Border::Wall, Border::Wall,
                              Border::Goal, Border::Goal};
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        PaddleSettings& settings = scene.parameters.paddles[paddle];
        settings.side = settings.side == Side::Left ? Side::Top : Side::Bottom;
        settings.size = flipped(settings.size);
        scene.state.paddles[paddle].position = flipped(scene.state.paddles[paddle].position);
    }
    Ball& ball = scene.state.balls[0];
    ball.position = flipped(ball.position);
    ball.velocity = flipped(ball.velocity);
    return scene;
}

QString kindsOver(Scene& scene, const Scenario& scenario, int ticks) {
    QStringList kinds;
    for (int now = 0; now < ticks; ++now) {
        Trace trace{.keepsSteps = false};
        advance(scenario, scene, &trace);
        for (const Fault& fault : trace.faults) {
            kinds << QString::fromUtf8(nameOf(fault.kind).id);
        }
    }
    kinds.removeDuplicates();
    return kinds.join(' ');
}

} // namespace

class TwinsTest : public QObject {
    Q_OBJECT

private slots:
    void methods() {
        for (const Ref<Method>& method : registered<Method>()) {
            const Scene holder =
                withTwin(rightPaddle({"collision.method=" + method->id}), "collision.method");
            int bounces = 0;
            for (int shot = 0; shot < 1500; ++shot) {
                Dice dice(shot);
                Scene original = randomShot(dice, method->id);
                original.parameters.collision.patches = {};
                original.parameters.collision.response = mirrorResponse();
                original = shot % 2 == 0 ? original : transposed(original);
                Scene twin = original;
                twin.parameters.own = holder.parameters.own;
                twin.parameters.collision.method = holder.parameters.collision.method;
                for (int now = 0; now < 20; ++now) {
                    const Trace trace = traced(original, false);
                    tick(twin);
                    bounces += static_cast<int>(trace.contacts.size());
                    if (trace.paddles[0].yielded || trace.contacts.size() >= 50 ||
                        !trace.goals.empty()) {
                        break; // the twin of `swept` has no rule for a pinch or a jam
                    }
                    QVERIFY2(
                        isNear(twin.state.balls[0].position, original.state.balls[0].position) &&
                            isNear(twin.state.balls[0].velocity, original.state.balls[0].velocity,
                                   1e-5),
                        qPrintable(QString("%1, shot %2").arg(method->id.c_str()).arg(shot)));
                    twin.state = original.state;
                }
            }
            QVERIFY(bounces > 500);
        }
    }

    void responses() {
        for (const Ref<Response>& response : registered<Response>()) {
            for (const bool upright : {true, false}) {
                Scene original = preset(
                    "lab", {"collision.response=" + response->id, "paddle.0.controller=intercept",
                            "paddle.1.controller=intercept", "paddle.0.aim_error=45",
                            "paddle.1.aim_error=45", "collision.max_angle=50",
                            "collision.end_gain=1.5", "collision.zone_speed=250"});
                original = upright ? original : transposed(original);
                if (response->actsAtWalls) { // a script's bounce is only for paddles
                    original = with(original, {"collision.response=mirror",
                                               "paddle.1.response=" + response->id});
                }
                const char* key =
                    response->actsAtWalls ? "paddle.1.response" : "collision.response";
                int bounces = 0;
                QVERIFY2(staysAlike(original, withTwin(original, key), 8000, bounces),
                         response->id.c_str());
                QVERIFY(bounces > 20);
            }
        }
    }

    void controllers() {
        for (const char* id : {"chase", "fake-ball", "intercept"}) {
            for (const bool upright : {true, false}) {
                Scene original =
                    preset("lab", {std::string("paddle.1.controller=") + id, "paddle.1.deadzone=14",
                                   "paddle.1.reaction_time=0.2", "paddle.0.controller=intercept"});
                original = upright ? original : transposed(original);
                int bounces = 0;
                QVERIFY2(
                    staysAlike(original, withTwin(original, "paddle.1.controller"), 8000, bounces),
                    id);
                QVERIFY(bounces > 20);
            }
        }
    }

    // Each step of −0.1 px is cut to −1, and each of +0.1 to 0.
    void wholePixels() {
        const Scenario example = loadExample("whole-pixels");
        Scene scene = openingScene(example);
        QCOMPARE(kindsOver(scene, example, 100), "wrong-flight");
        QCOMPARE(scene.state.balls[0].position, (Vec2{300, 300}));
    }

    void fasterAtWalls() {
        const Scenario example = loadExample("faster-at-walls");
        Scene scene = openingScene(example);
        QCOMPARE(kindsOver(scene, example, 20), "stuck");
        QVERIFY(isNear(scene.state.balls[0].velocity.x, 20 * std::pow(1.06, 20)));
    }

    void centerOnly() {
        const Scenario example = loadExample("center-only");
        Scene corner = openingScene(example);
        QCOMPARE(kindsOver(corner, example, 25), "missed");
        QVERIFY(corner.state.balls[0].velocity.x > 0);

        Scene face = with(openingScene(example), {"ball.0.position=700,300"});
        run(face, 14); // to x = 756, where the center is first past the face
        QVERIFY(face.state.balls[0].velocity.x < 0);
        QVERIFY(clearance(face, 0) < -8);
    }

    void belowTheFace() {
        const Scenario example = loadExample("below-the-face");
        Scene scene = openingScene(example);
        QVERIFY2(kindsOver(scene, example, 90).endsWith("stuck"), "it zigzags");
        QCOMPARE(scene.state.goals, 0);
        QVERIFY(scene.state.balls[0].position.y > 550);
        QCOMPARE(exampleScripts().size(), 4U);
    }
};

PONGLAB_TEST(TwinsTest)
#include "twins_test.moc"
