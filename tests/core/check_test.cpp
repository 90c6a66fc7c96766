// `check`: sound code passes, each classic flaw fails its family, and the shot shown really fails.
#include "core/explain/verdicts.h"
#include "core/study/check.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

// What box-overlap.lua asks before it negates, and what the cure asks instead.
constexpr std::string_view flaw = R"(      if p.side == "left" or p.side == "right" then)";
constexpr std::string_view cure =
    R"(      if p.width / 2 - math.abs(dx) < p.height / 2 - math.abs(dy) then)";

Scene under(const std::string& method, Assignments assignments = {}) {
    assignments.push_back("collision.method=" + method);
    return preset("lab", assignments);
}

Scene copyOf(const std::string& method, const Assignments& assignments = {}) {
    return withTwin(under(method, assignments), "collision.method");
}

FamilyResult checked(const Scene& scene, std::string_view family, bool exact = false) {
    return runCheck({.scene = scene, .families = {&familyNamed(family)}, .exact = exact})
        .families[0];
}

std::string_view kindOf(const FamilyResult& result) {
    return result.simplest ? result.simplest->kind.id : "none";
}

QString idOf(const FamilyResult& result) {
    return QString::fromUtf8(QByteArrayView(result.family->name.id));
}

bool passes(const CheckPlan& plan) {
    const CheckReport report = runCheck(plan);
    for (const FamilyResult& result : report.families) {
        if (result.simplest) {
            qWarning("%s: %d failed. %s %s", qPrintable(idOf(result)), result.failed,
                     result.simplest->shot.c_str(), result.simplest->verdict.c_str());
        }
    }
    return report.passed();
}

// Counts the calls of the scene's method that go over their budget.
Scene countingRunaways(Scene scene, int& count) {
    auto counted = std::make_shared<Method>(*scene.parameters.collision.method);
    counted->fly = [fly = counted->fly, &count](Flight& flight) {
        try {
            fly(flight);
        } catch (const CodeFailure& failure) {
            count += isOverBudget(failure.error) ? 1 : 0;
            throw;
        }
    };
    scene.parameters.collision.method = counted;
    return scene;
}

void workBackward(int count, const std::function<void(int)>& work) {
    while (count > 0) {
        work(--count);
    }
}

std::optional<SpeedLimit> limitOf(const Scene& scene, double maxSpeed = usualMaxSpeed) {
    return findSpeedLimit({provingGroundOf(scene), maxSpeed});
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void theLabHasRoomForEveryShot() {
        const CheckReport report = runCheck({preset("lab")});
        QStringList ids;
        for (const FamilyResult& result : report.families) {
            ids << idOf(result);
            QCOMPARE(result.shots, 500);
            QCOMPARE(result.failed, 0);
        }
        QCOMPARE(ids.join(' '), "flight walls faces near-misses ends corners two-at-once moving "
                                "uneven-ticks fast");
        QVERIFY(!report.speedLimit->found);
        QCOMPARE(report.speedLimit->speed, 10'000.0);
    }

    void sweptsTwinPassesEverywhere_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("change");
        for (const std::string& id : presetIds()) {
            QTest::newRow(id.c_str()) << id.c_str() << "seed=1";
        }
        for (const char* change :
             {"ball.0.shape=square", "ball.0.radius=1", "ball.0.radius=25", "tick_rate=10",
              "tick_rate=1000", "paddle.1.size=2,30", "court.size=200,160", "court.right=wall"}) {
            QTest::newRow(change) << "lab" << change;
        }
    }
    void sweptsTwinPassesEverywhere() {
        QFETCH(QString, id);
        QFETCH(QString, change);
        Scene scene = preset(id.toStdString(), {change.toStdString(), "collision.method=swept",
                                                "collision.response=mirror"});
        for (PaddleSettings& paddle : scene.parameters.paddles) {
            paddle.method = nullptr;
            paddle.response = nullptr;
        }
        QVERIFY(passes({.scene = withTwin(scene, "collision.method"), .exact = true, .seed = 7}));
    }

    // In the game an exact method is not refereed. This one is.
    void sweptPassesUnderWatch() {
        auto watched = std::make_shared<Method>(*exactMethod());
        watched->id = "watched";
        watched->exact = false;
        for (const char* response : {"mirror", "three-zones", "angle", "arcade", "random-speed"}) {
            Scene scene = preset("lab");
            define<Method>(scene, watched);
            QVERIFY(passes({with(scene, {"collision.method=watched",
                                         std::string("collision.response=") + response})}));
        }
    }

    void boxOverlapFailsOnlyWhereItIsKnownTo() {
        for (const Scene& scene : {under("box-overlap"), copyOf("box-overlap")}) {
            QStringList failed;
            for (const FamilyResult& result : runCheck({scene}).families) {
                failed << (result.failed > 0 ? QStringList{idOf(result)} : QStringList{});
            }
            QCOMPARE(failed.join(' '), "ends corners moving uneven-ticks fast");
        }
    }

    void oneLineCuresEnds() {
        const Scene copy = copyOf("box-overlap");
        QCOMPARE(kindOf(checked(copy, "ends")), "wrong-normal");
        std::string text = copy.parameters.collision.method->script->text;
        text.replace(text.find(flaw), flaw.size(), cure);
        for (const std::uint32_t seed : {0U, 1U, 2U}) {
            QVERIFY(passes({.scene = withScript(preset("lab"), text),
                            .families = {&familyNamed("faces"), &familyNamed("ends"),
                                         &familyNamed("two-at-once")},
                            .seed = seed}));
        }
    }

    void eachFlawFailsItsFamily() {
        const Scene lab = preset("lab");
        const std::string move = "ball.x = ball.x + ball.vx * dt\nball.y = ball.y + ball.vy * dt\n";
        const Scene blind = withScript(lab, updating(move));
        QCOMPARE(checked(blind, "flight").failed, 0);
        QCOMPARE(checked(blind, "near-misses").failed, 0);
        QCOMPARE(checked(blind, "walls").failed, 500);
        QCOMPARE(kindOf(checked(blind, "walls")), "escaped");
        QCOMPARE(checked(blind, "faces").failed, 500);
        QCOMPARE(kindOf(checked(blind, "faces")), "missed");

        const Scene perFrame = withScript(
            lab, updating("ball.x = ball.x + ball.vx / 60\nball.y = ball.y + ball.vy / 60"));
        QCOMPARE(kindOf(checked(perFrame, "flight")), "wrong-flight");
        const Scene pastTheLine = withScript(
            lab, updating(move + "if ball.x > 744 then ball.vx = -math.abs(ball.vx) end"));
        QCOMPARE(kindOf(checked(pastTheLine, "near-misses")), "phantom");

        QCOMPARE(kindOf(checked(under("box-overlap"), "uneven-ticks")), "stuck");
        QCOMPARE(checked(under("box-overlap", {"collision.direction_check=true"}), "uneven-ticks")
                     .failed,
                 0);
        QCOMPARE(kindOf(checked(under("box-overlap"), "fast")), "tunneled");
    }

    void aWallMustGiveTheBallBackAtTheMirrorAngle_data() {
        QTest::addColumn<QString>("edge"); // how far from its center the ball is tested
        QTest::addColumn<QString>("bounce");
        QTest::addColumn<QString>("kind");
        const auto add = [](const char* name, const char* edge, const char* bounce,
                            const char* kind) { QTest::newRow(name) << edge << bounce << kind; };
        add("a mirror", "8", "ball.vy = -ball.vy", "none");
        add("a speed-up", "8", "ball.vx, ball.vy = 1.5 * ball.vx, -1.5 * ball.vy", "none");
        add("a little more across", "8", "ball.vy = -1.1 * ball.vy", "none");
        add("to the other wall", "8", "ball.y = court.height - ball.y + (ball.vy < 0 and -9 or 9)",
            "jumped");
        add("back the way it came", "8", "ball.vx, ball.vy = -ball.vx, -ball.vy", "wrong-bounce");
        add("a steeper angle", "8", "ball.vy = -2 * ball.vy", "wrong-bounce");
        add("along the wall", "8", "ball.vy = 0", "wrong-bounce");
        add("the center", "0", "ball.vy = -ball.vy", "wrong-reach");
        add("the diameter", "16", "ball.vy = -ball.vy", "wrong-reach");
    }
    void aWallMustGiveTheBallBackAtTheMirrorAngle() {
        QFETCH(const QString, edge);
        QFETCH(const QString, bounce);
        const QString body = QString(R"(
            ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt
            if ball.y < %1 and ball.vy < 0 or ball.y > court.height - %1 and ball.vy > 0 then %2 end)")
                                 .arg(edge, bounce);
        const Scene scene = withScript(preset("lab"), updating(body.toStdString()));
        QTEST(QString::fromUtf8(kindOf(checked(scene, "walls"))), "kind");
    }

    void aFaceMustReturnTheBall() {
        const auto kindWith = [](const std::string& edge, const std::string& bounce) {
            return kindOf(
                checked(withScript(preset("lab"), updating(R"(
                ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt
                for _, p in ipairs(paddles) do
                  if math.abs(ball.x - p.x) < 8 + )" + edge +
                                                           " and (p.x - 400) * ball.vx > 0 then " +
                                                           bounce + " end end")),
                        "faces"));
        };
        QCOMPARE(kindWith("8", "ball.vx, ball.vy = -1.2 * ball.vx, 5 * (ball.y - p.y)"), "none");
        QCOMPARE(kindWith("8", "ball.vx, ball.vy = 0, 0"), "wrong-bounce");
        QCOMPARE(kindWith("8", "ball.vx, ball.vy = 0, 200"), "wrong-bounce");
        QCOMPARE(kindWith("8", "ball.vx, ball.x = -ball.vx, 400"), "jumped");
        QCOMPARE(kindWith("0", "ball.vx = -ball.vx"), "wrong-reach");
    }

    void anEndMustTurnTheBallAndNotOnlyPushItOut() {
        const auto kindWith = [](const QString& turn) {
            const QString text = QString::fromStdString(std::string(twinOf("closest-point")->text))
                                     .replace("2 * closing * n.y", turn);
            return kindOf(checked(withScript(preset("lab"), text.toStdString()), "ends"));
        };
        QCOMPARE(kindWith("2 * closing * n.y"), "none");
        QCOMPARE(kindWith("0"), "stuck");
        QCOMPARE(kindWith("2 / closing * n.y"), "wrong-bounce");
    }

    void aGoalMustLetTheBallOut() {
        const auto failedWith = [](const std::string& atGoal) {
            return checked(withScript(preset("lab"), updating(R"(
                ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt
                if ball.x < 0 or ball.x > court.width then )" +
                                                              atGoal + " end")),
                           "near-misses")
                .failed;
        };
        QCOMPARE(failedWith(""), 0);
        QCOMPARE(failedWith("ball.x, ball.y, ball.vx = 400, 300, -ball.vx"), 0);
        QVERIFY(failedWith("ball.vx = -ball.vx") > 400);
        QVERIFY(failedWith("ball.vx, ball.vy = 0, 0") > 400);
    }

    void rightMethodsOfEveryStylePass_data() {
        QTest::addColumn<QString>("body");
        const auto add = [](const char* name, const char* body) { QTest::newRow(name) << body; };
        add("test, then move", "collide(0) move(dt)");
        add("substeps", "for i = 1, 4 do move(dt / 4) collide(dt * i / 4) end");
        add("one-pixel steps", "local n = math.ceil(vec(ball.vx, ball.vy):length() * dt)\n"
                               "for i = 1, n do move(dt / n) collide(dt * i / n) end");
        add("faster with time",
            "move(dt) collide(dt) ball.vx, ball.vy = ball.vx * (1 + dt), ball.vy * (1 + dt)");
    }
    void rightMethodsOfEveryStylePass() {
        QFETCH(const QString, body);
        CheckPlan plan{withScript(preset("lab"), updating(R"(
            local function move(t) ball.x, ball.y = ball.x + ball.vx * t, ball.y + ball.vy * t end
            local function collide(t)
              if ball.y < 8 then ball.vy = math.abs(ball.vy) end
              if ball.y > court.height - 8 then ball.vy = -math.abs(ball.vy) end
              for _, p in ipairs(paddles) do
                local dy = ball.y - p.y - p.vy * t
                if math.abs(ball.x - p.x) < 16 and math.abs(dy) < 56 and (p.x - 400) * ball.vx > 0 then
                  ball.vx = -1.1 * ball.vx
                  if math.abs(dy) < 30 then ball.vy = 6 * dy end
                end
              end
            end
            )" + body.toStdString()))};
        for (const char* family :
             {"flight", "walls", "faces", "near-misses", "two-at-once", "uneven-ticks"}) {
            plan.families.push_back(&familyNamed(family));
        }
        QVERIFY(passes(plan));
    }

    void roundingFailsFlightAndLeavesTheOtherFamiliesAsTheyWere() {
        std::string text = copyOf("box-overlap").parameters.collision.method->script->text;
        text.insert(text.find("  for _, p"),
                    "ball.x, ball.y = math.floor(ball.x), math.floor(ball.y)\n");
        const CheckReport report = runCheck({withScript(preset("lab"), text)});
        QStringList failed;
        for (const FamilyResult& result : report.families) {
            QVERIFY(result.shots > 400);
            failed << (result.failed > 0 ? QStringList{idOf(result)} : QStringList{});
        }
        QCOMPARE(failed.join(' '), "flight ends corners moving uneven-ticks fast");
        QVERIFY(report.families[0].simplest->verdict.ends_with("whole pixels."));
    }

    void exactWantsMoreThanNoFault() {
        QCOMPARE(checked(under("box-overlap"), "flight", true).failed, 0);
        const FamilyResult walls = checked(under("box-overlap"), "walls", true);
        QVERIFY(walls.failed > 490); // all but those whose tick ends just at the wall
        QCOMPARE(kindOf(walls), "inexact");
    }

    // A ball gets through when one step spans all the places in which the test can see it.
    void theSpeedLimitIsThatOfGeometry() {
        QCOMPARE(limitOf(under("box-overlap"))->speed, (16.0 + 2 * 8) * 60);
        QCOMPARE(limitOf(copyOf("box-overlap", {"tick_rate=30", "paddle.0.size=5,96"}))->speed,
                 (5.0 + 2 * 8) * 30);
        QCOMPARE(limitOf(under("point-in-rect"))->speed, 16.0 * 60);
        QCOMPARE(limitOf(under("box-overlap", {"collision.substeps=4"}))->speed, 4 * 32.0 * 60);
        const Scene centerOnly = withScript(preset("lab"), updating(R"(
            ball.x = ball.x + ball.vx * dt
            for _, p in ipairs(paddles) do
              if math.abs(ball.x - p.x) < p.width / 2 then ball.vx = -ball.vx end
            end)"));
        QCOMPARE(limitOf(centerOnly)->speed, 16.0 * 60);

        QVERIFY(!limitOf(under("box-overlap"), 1900)->found);
        QCOMPARE(
            limitOf(withScript(preset("lab"), updating("ball.x = ball.x + ball.vx * dt")))->speed,
            0.0);
        QVERIFY(!limitOf(withScript(preset("lab"), updating("error('no')"))));
        QVERIFY(!limitOf(withScript(preset("lab"), updating(""))));
        QVERIFY(passes({under("box-overlap"), {&familyNamed("fast")}, 1920}));
    }

    void theSimplestShotIsRoundAndFailsWhenOpened() {
        int opened = 0;
        for (const char* method : {"box-overlap", "point-in-rect", "center-line", "look-ahead"}) {
            for (const FamilyResult& result : runCheck({copyOf(method)}).families) {
                if (!result.simplest) {
                    continue;
                }
                const Scenario scenario =
                    readScenario(writeScenario(result.simplest->scenario), "shot");
                Scene scene = openingScene(scenario);
                const Ball start = scene.state.balls[0];
                for (const double number : {start.position.x, start.position.y,
                                            start.velocity.x / 10, start.velocity.y / 10}) {
                    QVERIFY2(number == std::round(number), result.simplest->shot.c_str());
                }
                Trace trace;
                while (scene.state.tick <= scenario.view.tick.value()) {
                    QVERIFY(trace.faults.empty());
                    trace.clear();
                    advance(scenario, scene, &trace);
                }
                QVERIFY(!trace.faults.empty());
                QCOMPARE(nameOf(trace.faults[0].kind).id, result.simplest->kind.id);
                ++opened;
            }
        }
        QVERIFY(opened >= 12);
    }

    void aFamilyWithNoPlaceIsSkipped() {
        Scene bare = under("box-overlap");
        removePaddle(bare, 0);
        removePaddle(bare, 0);
        QCOMPARE(checked(bare, "ends").shots, 0);
        QCOMPARE(checked(bare, "walls").shots, 500);
        QCOMPARE(
            checked(under("swept", {"court.top=goal", "court.bottom=goal"}), "two-at-once").shots,
            0);
    }

    void anErrorIsAFailureThatNamesItsLine() {
        const FamilyResult result =
            checked(withScript(preset("lab"), updating("ball.x = ball.speedx")), "walls");
        QCOMPARE(result.failed, 500);
        QCOMPARE(kindOf(result), "error");
        QVERIFY(result.simplest->verdict.starts_with("mine.lua:2:"));
    }

    // One to look for rounding, one for each family, a dozen to simplify the first, and one in the
    // search for the speed limit.
    void codeThatNeverEndsIsRunOnlyAFewTimes() {
        for (const char* body : {"while true do end", "return 1 + update(ball)"}) {
            int runaways = 0;
            const CheckReport report =
                runCheck({countingRunaways(withScript(preset("lab"), updating(body)), runaways)});
            QVERIFY(10 <= runaways && runaways <= 1 + 10 + 12 + 1);
            for (const FamilyResult& result : report.families) {
                QCOMPARE(result.shots, 500);
                QCOMPARE(result.failed, 500);
                QCOMPARE(result.notRun, 499);
                QVERIFY(result.simplest->verdict.starts_with("mine.lua:2:") &&
                        result.simplest->verdict.ends_with("for ever?"));
            }
        }
    }

    // Only a ball that is inside the top wall loops, and no shot of `flight` comes near a wall.
    void aLoopEndsOnlyItsOwnFamilyAndAlwaysAtTheSameShot() {
        const CheckPlan plan{withScript(preset("lab"), updating(R"(
            ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt
            while ball.y < ball.radius do end
            if ball.y > court.height - ball.radius then ball.vy = -math.abs(ball.vy) end)")),
                             {&familyNamed("flight"), &familyNamed("walls")},
                             usualMaxSpeed,
                             false,
                             3};
        const CheckReport report = runCheck(plan);
        QCOMPARE(report.families[0].failed, 0);
        const FamilyResult& walls = report.families[1];
        QCOMPARE(walls.failed, walls.notRun + 1);
        QVERIFY(walls.simplest->scenario.start.state.balls[0].velocity.y < 0);
        const FamilyResult again = runCheck(plan, {workBackward}).families[1];
        QCOMPARE(again.failed, walls.failed);
        QCOMPARE(again.simplest->shot, walls.simplest->shot);
    }

    void theReportDependsOnTheSeedAndNotOnTheOrderOfWork() {
        const Executor backward{workBackward};
        const auto summary = [](const CheckReport& report) {
            std::string text;
            for (const FamilyResult& result : report.families) {
                text +=
                    std::to_string(result.failed) + (result.simplest ? result.simplest->shot : " ");
            }
            return text;
        };
        const Scene scene = under("center-line");
        QCOMPARE(summary(runCheck({scene}, backward)), summary(runCheck({scene})));
        QVERIFY(summary(runCheck({.scene = scene, .seed = 1})) != summary(runCheck({scene})));
    }
};

PONGLAB_TEST(CheckTest)
#include "check_test.moc"
