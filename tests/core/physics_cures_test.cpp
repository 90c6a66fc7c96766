// Cures at bricks, between balls and on a floor. That each works is judged here by geometry, and
// not by the referee that chose it.
#include "core/diagnosis/cures.h"
#include "tests/support/ailments.h"
#include "tests/support/logs.h"
#include "tests/support/own_balls.h"
#include "tests/support/own_breakout.h"
#include "tests/support/python.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

enum class Coded : std::uint8_t { BuiltIn, InLua, InPython };

// A first try at everything. `bricks` is the test for one.
std::string firstTry(Language language, const std::string& bricks, bool checksFloor) {
    Listing code(language);
    code.openFunction("update(ball, paddles, court, dt)");
    code.statement("ball.x = ball.x + ball.vx * dt");
    code.statement("ball.y = ball.y + ball.vy * dt");
    code.statement("ball.vy = ball.vy + court.gravity.y * dt");
    code.openIf(fmt::format("ball.y + ball.radius >= court.height{}",
                            checksFloor ? " and ball.vy > 0" : ""));
    code.statement("ball.vy = -court.restitution * ball.vy");
    code.close();
    code.openLoopOver("brick", "court.obstacles");
    code.openIf(bricks);
    code.statement("ball.vy = -ball.vy");
    code.statement("brick.hit()");
    code.close();
    code.close();
    code.close();
    code.openFunction("collide(a, b, court)");
    code.variable("dx, dy = a.x - b.x, a.y - b.y");
    code.variable("square = dx * dx + dy * dy");
    code.openIf("square < 4 * a.radius * b.radius");
    code.variable(
        "k = (1 + court.restitution) / 2 * (dx * (b.vx - a.vx) + dy * (b.vy - a.vy)) / square");
    code.statement(
        "a.vx, a.vy, b.vx, b.vy = a.vx + k * dx, a.vy + k * dy, b.vx - k * dx, b.vy - k * dy");
    code.close();
    code.close();
    return code.text();
}

Scene coded(const Scene& scene, Coded how) {
    const std::string reach =
        scene.parameters.collision.method->id == "box-overlap" ? " + ball.radius" : "";
    const std::string test = fmt::format("abs(ball.x - brick.x) < brick.width / 2{} and abs(ball.y "
                                         "- brick.y) < brick.height / 2 + ball.radius",
                                         reach);
    const bool checks = scene.parameters.collision.patches.directionCheck;
    return how == Coded::InLua      ? withScript(scene, firstTry(Language::Lua, test, checks))
           : how == Coded::InPython ? withPython(scene, firstTry(Language::Python, test, checks))
                                    : scene;
}

struct Treatment {
    Prescription found;
    Scene before;

    Scene with(const Cure& cure) const { return edited(before, cure.edits); }
};

// As the window does it.
Treatment treatFirstFault(const Scene& start) {
    const Scenario run{.start = start};
    Scene scene = start;
    for (Tick now = 0; now < 1500; ++now) {
        if (const Trace trace = traced(scene, false); !trace.faults.empty()) {
            const Fault& fault = trace.faults.front();
            Scene before = start;
            advanceTo(run, before, tickBefore(run, now, fault));
            return {prescribe(Complaint{run, before, now, fault}), before};
        }
    }
    return {};
}

// "snap+average-velocity", for each.
QStringList idsOf(const Prescription& prescription) {
    QStringList all;
    for (const Cure& cure : prescription.cures) {
        QStringList ids;
        for (const Remedy remedy : cure.remedies) {
            ids << QString::fromUtf8(nameOf(remedy.kind).id);
        }
        all << ids.join('+');
    }
    return all;
}

QByteArray storyOf(const Prescription& prescription) {
    return idsOf(prescription).join(", ").toUtf8() + ". " + describeTrials(prescription).c_str();
}

// How far the ball's circle ever ends a tick inside a brick.
double deepestIn(Scene& scene, int ticks) {
    double deepest = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        run(scene, 1);
        const Vec2 center = scene.state.balls[0].position;
        for (const Obstacle& brick : scene.parameters.obstacles.all()) {
            deepest = std::max(
                deepest,
                10 - length(center - closestPoint(Box{brick.position, brick.size / 2}, center)));
        }
    }
    return deepest;
}

void addCodings() {
    QTest::addColumn<int>("coding");
    QTest::newRow("built in") << 0;
    QTest::newRow("Lua") << 1;
    QTest::newRow("Python") << 2;
}

Treatment treatAsCoded(const Scene& scene) {
    QFETCH(int, coding);
    return treatFirstFault(coded(scene, static_cast<Coded>(coding)));
}

} // namespace

class PhysicsCuresTest : public QObject {
    Q_OBJECT

private slots:
    // Head on, equal masses part at e times 600 px/s, about a middle that moves at 300.
    void ballsThatClingPart_data() { addCodings(); }
    void ballsThatClingPart() {
        const Treatment treatment = treatAsCoded(clingingBalls());
        QCOMPARE(idsOf(treatment.found).join(' '), "direction-check separate");
        const auto gapAfter = [](Scene scene) {
            run(scene, 25);
            return length(scene.state.balls[0].position - scene.state.balls[1].position) - 40;
        };
        QVERIFY(gapAfter(treatment.before) < 0);
        for (const Cure& cure : treatment.found.cures) {
            Scene scene = treatment.with(cure);
            QVERIFY(gapAfter(scene) > 40);
            QVERIFY(collect(scene, 25, &Trace::faults).empty());
            QVERIFY(
                isNear(scene.state.balls[0].velocity + scene.state.balls[1].velocity, {600, 0}));
            QCOMPARE(cure.failedAlike, 0);
        }
    }

    void aCornerTurnsTheBall_data() { addCodings(); }
    void aCornerTurnsTheBall() {
        const Treatment treatment = treatAsCoded(throughACorner());
        QVERIFY2(idsOf(treatment.found).value(0) == "whole-ball", storyOf(treatment.found));
        Scene ill = treatment.before;
        QVERIFY(deepestIn(ill, 20) > 6);
        Scene scene = treatment.with(treatment.found.cures[0]);
        QVERIFY(deepestIn(scene, 20) < 1e-9);
        const Vec2 velocity = scene.state.balls[0].velocity;
        QVERIFY(velocity.x < 0 && velocity.y > 0 && isNear(length(velocity), 300.0));
        QVERIFY(treatment.found.failedAlike > 0 && treatment.found.cures[0].failedAlike == 0);
    }

    void aSeamTurnsItOnce_data() { addCodings(); }
    void aSeamTurnsItOnce() {
        const Treatment treatment = treatAsCoded(intoASeam());
        QVERIFY2(idsOf(treatment.found).contains("one-brick"), storyOf(treatment.found));
        for (const Cure& cure : treatment.found.cures) {
            Scene scene = treatment.with(cure);
            run(scene, 12);
            QVERIFY(isNear(scene.state.balls[0].velocity, {0, 420}));
        }
    }

    void aSideTurnsItSideways_data() { addCodings(); }
    void aSideTurnsItSideways() {
        const Treatment treatment = treatAsCoded(intoASide());
        QVERIFY2(idsOf(treatment.found).contains("which-side"), storyOf(treatment.found));
        for (const Cure& cure : treatment.found.cures) {
            Scene scene = treatment.with(cure);
            run(scene, 12);
            QVERIFY(isNear(scene.state.balls[0].velocity, {-300, 40}));
        }
    }

    void aBounceKeepsItsHeight_data() { addCodings(); }
    void aBounceKeepsItsHeight() {
        const Treatment treatment = treatAsCoded(droppedBall(1));
        QCOMPARE(idsOf(treatment.found).join(' '), "average-velocity");
        const auto gainIn = [](Scene scene) {
            const double energy = energyIn(scene);
            run(scene, 600);
            return energyIn(scene) / energy - 1;
        };
        QVERIFY(gainIn(treatment.before) > 0.1);
        QVERIFY(std::abs(gainIn(treatment.with(treatment.found.cures[0]))) < 1e-9);
    }

    // With the average alone it sinks.
    void aDullBallComesToRest_data() { addCodings(); }
    void aDullBallComesToRest() {
        const Treatment treatment =
            treatAsCoded(with(droppedBall(0.8), {"collision.direction_check=false"}));
        QVERIFY2(idsOf(treatment.found).value(0) == "snap+average-velocity" &&
                     !idsOf(treatment.found).contains("average-velocity"),
                 storyOf(treatment.found));
        Scene scene = treatment.with(treatment.found.cures[0]);
        run(scene, 900);
        QVERIFY(isNear(scene.state.balls[0].position, {400, 590}));
        QVERIFY(isNear(scene.state.balls[0].velocity, {0, 0}));
    }

    void aBuriedCornerIsPassedOver() {
        const Treatment treatment = treatFirstFault(intoASeam("closest-point"));
        QVERIFY2(idsOf(treatment.found).value(0) == "nearest-brick", storyOf(treatment.found));
        Scene scene = treatment.with(treatment.found.cures[0]);
        run(scene, 12);
        QVERIFY(isNear(scene.state.balls[0].velocity, {0, 420}));
    }

    // closest-point does worse where a paddle meets a wall, so only the bricks get its test.
    void aCureAtABumperLeavesThePaddlesAlone() {
        const Treatment treatment =
            treatFirstFault(preset("bumpers", {"collision.method=look-ahead"}));
        QCOMPARE(idsOf(treatment.found).join(' '), "whole-ball");
        Scene scene = treatment.with(treatment.found.cures[0]);
        QVERIFY(scene.parameters.collision.method->script != nullptr);
        const std::vector<Contact> contacts = collect(scene, 20, &Trace::contacts);
        QVERIFY(!contacts.empty() && contacts[0].collider.isObstacle());
    }

    void aStepOverABrickTakesSubsteps() {
        const Treatment treatment =
            treatFirstFault(shotAtBricks("closest-point", 1, {400, 450}, {0, -3600}));
        QVERIFY2(idsOf(treatment.found).contains("substeps"), storyOf(treatment.found));
        Scene scene =
            treatment.with(treatment.found.cures[idsOf(treatment.found).indexOf("substeps")]);
        run(scene, 4);
        QVERIFY(isNear(scene.state.balls[0].velocity, {0, 3600}));
    }

    // `collide` is called once a tick, when they are already past each other.
    void ballsThatStepOverEachOtherHaveNoCureInAScript() {
        const Scene fast = with(clingingBalls(), {"ball.0.velocity=9000,0"});
        QVERIFY(!treatFirstFault(fast).found.cures.empty());
        const Prescription found = treatFirstFault(coded(fast, Coded::InLua)).found;
        QVERIFY2(found.cures.empty() &&
                     describeTrials(found).find("None clears it") != std::string::npos,
                 storyOf(found));
    }

    void aCuredScriptCanBeCuredAgain() {
        const Treatment first = treatFirstFault(coded(intoASeam(), Coded::InPython));
        const Scene once =
            first.with(first.found.cures.at(idsOf(first.found).indexOf("one-brick")));
        const Prescription second =
            treatFirstFault(with(once, {"ball.0.position=312,296", "ball.0.velocity=300,40"}))
                .found;
        QVERIFY2(idsOf(second).contains("which-side"), storyOf(second));
    }

    void aLogGetsItsCure_data() {
        QTest::addColumn<QString>("text");
        const auto add = [](const char* cure, auto game, int frames) {
            QTest::newRow(cure) << QString::fromStdString(game.play(frames));
        };
        add("direction-check",
            OwnBalls{.atBall = AtBall::OnlyFlips,
                     .balls = {{100, 100, 3.1, 1.2, 30},
                               {300, 120, -2.2, 2.6, 22},
                               {500, 300, -1.4, -2.9, 36},
                               {200, 380, 2.7, -0.8, 26}}},
            300);
        add("average-velocity",
            OwnBalls{.gravity = 0.2,
                     .stepping = Stepping::PlaceFirst,
                     .atFloor = AtFloor::ChecksDirection,
                     .printsYUp = true},
            1200);
        add("snap+average-velocity",
            OwnBalls{.gravity = 0.5, .bounce = 0.7, .atFloor = AtFloor::OnlyFlips}, 900);
        add("which-side",
            OwnBreakout{.style = BrickStyle::AlwaysFlipsY, .speed = 7, .oneAFrame = true}, 4000);
        add("one-brick", OwnBreakout{.style = BrickStyle::FlipsForEach, .speed = 6, .gap = 0},
            4000);
        add("whole-ball", OwnBreakout{.style = BrickStyle::CenterOnly, .speed = 7, .gap = 14},
            4000);
    }
    void aLogGetsItsCure() {
        QFETCH(QString, text);
        const Scenario log = openLog(text.toStdString());
        QVERIFY(std::ranges::any_of(logIn(log).ruling.incidents, [&](const Incident& incident) {
            return idsOf(prescribe(log, incident)).contains(QTest::currentDataTag());
        }));
    }

    // No way of moving the ball would mend this.
    void aBounceThatAddsSpeedIsReplaced() {
        const Scenario log = openLog(OwnBalls{.gravity = 0.5, .bounce = 1.08}.play(600));
        const Prescription found = prescribe(log, logIn(log).ruling.incidents.at(0));
        QVERIFY2(idsOf(found) == QStringList{"snap+average-velocity"}, storyOf(found));
    }
};

PONGLAB_TEST(PhysicsCuresTest)
#include "physics_cures_test.moc"
