// The classic methods under gravity, and with balls that meet.
#include "core/explain/worksheet.h"
#include "tests/core/worked_steps.h"
#include "tests/support/crowds.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

constexpr double g = 900;
constexpr double dt = 1.0 / 60;

// From 400 px above the floor, which stops the ball's center at y = 590.
Scene dropped(const std::string& method, const Assignments& patches, double restitution = 1) {
    Scene scene = table({0, g}, restitution);
    put(scene, {400, 190}, {});
    return with(with(scene, {"collision.method=" + method}), patches);
}

// In px of height.
double gainOver(Scene scene, int ticks) {
    const double before = energyIn(scene);
    run(scene, ticks);
    return (energyIn(scene) - before) / g;
}

// They overlap by 9 px after one tick, and then part by 5 px a tick.
Scene headOn(const std::string& method, const Assignments& patches) {
    Scene scene = table({}, 0.5);
    put(scene, {379, 300}, {600, 0});
    put(scene, {400, 300}, {});
    return with(with(scene, {"collision.method=" + method}), patches);
}

Scene anyClassicScene(Dice& dice) {
    Scene scene = table(dice.below(2) == 0 ? Vec2{} : dice.heading(800), 1 - 0.3 * dice.below(2));
    scene.parameters.court.size = {400, 300};
    for (int count = 0; count < 8; ++count) {
        put(scene, randomObstacle(dice, scene.parameters.court.size));
    }
    scatter(scene, dice, 5, 500, true);
    CollisionRules& rules = scene.parameters.collision;
    while (!rules.method->takesPatches) {
        rules.method = dice.any<Method>();
    }
    rules.patches = {dice.below(2) == 0, 3.0 * dice.below(2), 1 + dice.below(2),
                     dice.below(2) == 0, dice.below(2) == 0,  dice.below(2) == 0};
    return scene;
}

std::vector<std::string> classicMethods() {
    std::vector<std::string> ids;
    for (const Ref<Method>& method : registered<Method>()) {
        if (method->takesPatches) {
            ids.push_back(method->id);
        }
    }
    return ids;
}

} // namespace

class ClassicPhysicsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepGainsHalfGTimesTheStepSquared() {
        QVERIFY(isNear(gainOver(dropped("box-overlap", {}), 600), 600 * g * dt * dt / 2));
        QVERIFY(isNear(gainOver(dropped("box-overlap", {"collision.substeps=4"}), 600),
                       600 * g * dt * dt / 8));
    }

    void theMeanVelocityGainsNothing() {
        const std::string mean = "collision.average_velocity=true";
        for (const std::string& method : classicMethods()) {
            for (const char* other : {"collision.substeps=1", "collision.substeps=3",
                                      "collision.snap=true", "collision.direction_check=true"}) {
                Scene scene = dropped(method, {other});
                // The snap of look-ahead takes the ball down to the floor.
                QVERIFY(gainOver(scene, 600) > 20 || method == "look-ahead");
                scene = with(scene, {mean});
                QVERIFY2(isNear(gainOver(scene, 600), 0.0), (method + " " + other).c_str());
                put(scene, Obstacle{.position = {400, 500}, .size = {300, 60}});
                QVERIFY2(isNear(gainOver(scene, 600), 0.0), (method + " " + other).c_str());
            }
        }
        Scene scene = dropped("point-in-rect", {mean});
        run(scene, 30);
        QVERIFY(isNear(scene.state.balls[0].position.y, 190 + g * 0.5 * 0.5 / 2));
    }

    // It lands 13 px deep, and leaves at 4 px a step. It ought to hop 0.3² × 400 = 36 px.
    void aDullBallSticksOrSinksUnlessPatched() {
        const auto heightAt = [](int ticks, const Assignments& patches) {
            Scene scene = dropped("box-overlap", patches, 0.3);
            run(scene, ticks);
            return 590 - scene.state.balls[0].position.y;
        };
        QVERIFY(heightAt(75, {}) < -5);
        QVERIFY(heightAt(75, {"collision.direction_check=true"}) > 20);
        QVERIFY(heightAt(600, {"collision.average_velocity=true"}) < -20);

        Scene snapped =
            dropped("box-overlap", {"collision.snap=true", "collision.average_velocity=true"}, 0.3);
        run(snapped, 300);
        QVERIFY(collect(snapped, 10, &Trace::contacts).empty());
        QVERIFY(isNear(snapped.state.balls[0].position.y, 590.0));
        QVERIFY(isNear(snapped.state.balls[0].velocity, Vec2{}));
    }

    void ballsClingUnlessPatched() {
        for (const std::string& method : classicMethods()) {
            Scene bare = headOn(method, {});
            run(bare, 20);
            QVERIFY2(gapAround(bare, 1) < -5, method.c_str());
            QVERIFY(isNear(momentumIn(bare), Vec2{600, 0}));

            for (const char* patch : {"collision.direction_check=true", "collision.snap=true"}) {
                Scene scene = headOn(method, {patch});
                QCOMPARE(collect(scene, 20, &Trace::contacts).size(), 2U);
                QVERIFY(isNear(scene.state.balls[0].velocity, Vec2{150, 0}));
                QVERIFY(isNear(scene.state.balls[1].velocity, Vec2{450, 0}));
            }
        }
    }

    void aSnapKeepsTheCenterOfMass() {
        Scene scene = headOn("closest-point", {"collision.snap=true", "ball.1.mass=2"});
        run(scene, 1);
        QVERIFY(isNear(scene.state.balls[0].position.x, 389.0 - 6));
        QVERIFY(isNear(scene.state.balls[1].position.x, 400.0 + 3));
    }

    // The centers end 18√2 = 25.5 px apart.
    void onlyBoxOverlapHitsWithTheCornersOfBoxes() {
        for (const std::string& method : classicMethods()) {
            Scene scene = headOn(method, {"ball.0.position=372,282"});
            QCOMPARE(traced(scene).contacts.size(), method == "box-overlap" ? 2U : 0U);
        }
    }

    // Only balls that take their substeps in turn are ever near each other.
    void substepsKeepFastBallsFromPassing() {
        for (const int substeps : {1, 8}) {
            Scene scene = headOn("closest-point",
                                 {"ball.0.position=350,300", "ball.0.velocity=3000,0",
                                  "ball.1.velocity=-3000,0", "collision.direction_check=true",
                                  "collision.substeps=" + std::to_string(substeps)});
            run(scene, 1);
            QVERIFY(isNear(scene.state.balls[0].velocity.x, substeps == 1 ? 3000.0 : -1500.0));
        }
    }

    void theSizeOfTheCellsChangesNothing() {
        Dice dice(8);
        for (int game = 0; game < 80; ++game) {
            const Scene scene = anyClassicScene(dice);
            Scene fine = with(scene, {"collision.cell_size=10"});
            Scene coarse = with(scene, {"collision.cell_size=1000"});
            run(fine, 100);
            run(coarse, 100);
            for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
                QCOMPARE(fine.state.balls[ball].position, coarse.state.balls[ball].position);
            }
        }
    }

    void everyFormulaAddsUp() {
        Dice dice(9);
        std::map<std::string_view, int> titles;
        std::map<std::string_view, Quantity> quantities;
        for (int game = 0; game < 120; ++game) {
            Scene scene = anyClassicScene(dice);
            std::map<std::string_view, int> seen;
            for (int now = 0; now < 40; ++now) {
                for (const Step& step : traced(scene).steps) {
                    if (++seen[step.sentence] > 6) {
                        continue;
                    }
                    ++titles[step.title];
                    const auto text = [&] { return worksheetText({&step, 1}, scene.parameters); };
                    QVERIFY2(sentenceOf(step).find("paddle") == std::string::npos, text().c_str());
                    QVERIFY2(hasOneNotation(step, quantities), text().c_str());
                    for (const Formula& formula : step.formulas) {
                        QVERIFY2(addsUp(step, formula), text().c_str());
                    }
                }
            }
        }
        for (const char* title :
             {"Add gravity", "Speed at the surface", "Too slow to hop?", "Bounding box",
              "One brick a step", "Circles overlap?", "Closing on it?", "Snap apart",
              "Move in x a hit?", "Within both radii?", "Overlap on the ball's y axis?",
              "Overlap toward the corner?", "Overlap on the line of centers?",
              "Least overlap: closing?"}) {
            QVERIFY2(titles[title] > 0, title);
        }
    }
};

PONGLAB_TEST(ClassicPhysicsTest)
#include "classic_physics_test.moc"
