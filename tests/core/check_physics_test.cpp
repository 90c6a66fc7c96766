// `check` and the failure map beyond Pong: ordinary code passes, and each classic bug fails.
#include "core/parameters/input_error.h"
#include "core/study/check.h"
#include "core/study/demands.h"
#include "core/study/failure_map.h"
#include "core/study/rally.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace ponglab;
using namespace ponglab::test;

namespace {

using Ids = std::vector<std::string_view>;

const Ids brickIds{"bricks", "brick-sides", "brick-corners", "seams"};
const Ids obstacleIds{"bricks", "brick-sides", "brick-corners", "seams", "slanted", "bumpers"};
const Ids pairIds{"two-balls", "masses"};

const std::string straightMove = "ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt\n";
const std::string gravityPull = "ball.vy = ball.vy + court.gravity.y * dt\n";

std::string testingBoxes(const std::string& response) {
    return updating("local lastY = ball.y\n" + straightMove + R"(
for _, o in ipairs(court.obstacles) do
  local overX = o.width / 2 + ball.radius - math.abs(ball.x - o.x)
  local overY = o.height / 2 + ball.radius - math.abs(ball.y - o.y)
  if overX > 0 and overY > 0 then )" +
                    response + " end end");
}

const std::string nearestPoint = updating(straightMove + R"(
local best, least, n
for _, o in ipairs(court.obstacles) do
  local d = vec(ball.x - o.x, ball.y - o.y)
  if o.shape == "box" then
    local u = vec(math.cos(math.rad(o.angle)), math.sin(math.rad(o.angle)))
    local w = vec(-u.y, u.x)
    d = d - u * math.max(-o.width / 2, math.min(o.width / 2, d:dot(u)))
          - w * math.max(-o.height / 2, math.min(o.height / 2, d:dot(w)))
  end
  local gap = d:length() - o.radius
  if gap < (least or ball.radius) then best, least, n = o, gap, d:unit() end
end
if best and ball.vx * n.x + ball.vy * n.y < 0 then
  local push = n * (-(1 + court.restitution) * (ball.vx * n.x + ball.vy * n.y))
  ball.vx, ball.vy = ball.vx + push.x, ball.vy + push.y
  best.hit()
end)");

std::string colliding(std::string_view test, std::string_view e, std::string_view masses) {
    return fmt::format(R"(function collide(a, b, court)
  local d = vec(a.x - b.x, a.y - b.y)
  local n, ma, mb = d:unit(), {}
  local vn = vec(a.vx - b.vx, a.vy - b.vy):dot(n)
  if d:length() < a.radius + b.radius and {} then
    local j = n * (-(1 + {}) * vn / (1 / ma + 1 / mb))
    a.vx, a.vy, b.vx, b.vy = a.vx + j.x / ma, a.vy + j.y / ma, b.vx - j.x / mb, b.vy - j.y / mb
  end
end)",
                       masses, test, e);
}

std::string falling(const std::string& move, std::string_view test, std::string_view e) {
    return updating(
        move + fmt::format(
                   "if ball.y > court.height - ball.radius and {} then ball.vy = -{} * ball.vy end",
                   test, e));
}

CheckReport reportOn(const Scene& scene, const Ids& ids, bool exact = false) {
    CheckPlan plan{.scene = scene, .exact = exact};
    for (const std::string_view id : ids) {
        plan.families.push_back(&familyNamed(id));
    }
    return runCheck(plan);
}

// A family that fired too few shots has not passed.
QString failedIn(const CheckReport& report) {
    Ids failed;
    for (const FamilyResult& result : report.families) {
        if (result.failed > 0 || result.shots < shotsPerFamily * 9 / 10) {
            failed.push_back(result.family->name.id);
        }
    }
    return QString::fromStdString(fmt::format("{}", fmt::join(failed, " ")));
}

QString failedBy(const std::string& script, const Ids& ids, const Assignments& changes = {}) {
    return failedIn(reportOn(withScript(preset("lab", changes), script), ids));
}

QString extraFamiliesOf(const Scene& scene) {
    Ids ids;
    for (const Family* family : familiesFor(inventoryOf(scene.parameters))) {
        if (family->isCalledFor != nullptr) {
            ids.push_back(family->name.id);
        }
    }
    return QString::fromStdString(fmt::format("{}", fmt::join(ids, " ")));
}

FailureMap mapAt(const Scene& scene, ShotTarget target, double fastest) {
    const Shot shot = shotIn(scene, target);
    const auto [speed, aim] = usualAxes(ShotTarget::Brick);
    return drawMap({shot, {speed, 100, fastest}, usualSpan(*aim, shot)}, 24, {});
}

} // namespace

class CheckPhysicsTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneGetsTheFamiliesOfWhatItHas() {
        QCOMPARE(extraFamiliesOf(preset("lab")), "");
        QCOMPARE(extraFamiliesOf(preset("breakout")), "bricks brick-sides brick-corners seams");
        QCOMPARE(extraFamiliesOf(preset("bumpers")), "slanted bumpers");
        QCOMPARE(extraFamiliesOf(preset("newtons-cradle")), "two-balls");
        QCOMPARE(extraFamiliesOf(preset("billiards")), "two-balls masses");
        QCOMPARE(extraFamiliesOf(preset("bouncing-ball")), "gravity");
        QCOMPARE(extraFamiliesOf(withScript(preset("lab"), colliding("true", "1", "1, 1"))),
                 "two-balls");
    }

    void sweptPassesOnAnyCourt() {
        Ids all = obstacleIds;
        all.insert(all.end(), {"walls", "two-balls", "masses", "gravity"});
        for (const Scene& scene :
             {preset("breakout"), preset("billiards"),
              preset("lab", {"ball.0.shape=square", "collision.restitution=0"})}) {
            QCOMPARE(failedIn(reportOn(scene, all, true)), "");
        }
    }

    void ordinaryCodeForObstaclesPasses() {
        QCOMPARE(failedBy(nearestPoint, obstacleIds), "");
        QCOMPARE(failedBy(nearestPoint, obstacleIds, {"collision.restitution=0.6"}), "");
        QCOMPARE(failedBy(testingBoxes("if math.abs(lastY - o.y) < o.height / 2 + ball.radius then "
                                       "ball.vx = -ball.vx else ball.vy = -ball.vy end break"),
                          obstacleIds),
                 "slanted bumpers");
    }

    void eachBugAtABrickFailsItsFamilies() {
        QCOMPARE(failedBy(updating(straightMove), obstacleIds),
                 "bricks brick-sides brick-corners seams slanted bumpers");
        QCOMPARE(failedBy(testingBoxes("ball.vy = -ball.vy o.hit()"), brickIds),
                 "brick-sides brick-corners seams");
        QCOMPARE(failedBy(testingBoxes("ball.vy = -ball.vy o.hit() break"), brickIds),
                 "brick-sides brick-corners");
        QCOMPARE(
            failedBy(
                testingBoxes(
                    "if overX < overY then ball.vx = -ball.vx else ball.vy = -ball.vy end break"),
                brickIds),
            "seams");
        QCOMPARE(failedBy(testingBoxes("o.hit()"), {"bricks"}), "bricks");
        QCOMPARE(failedBy(testingBoxes("ball.vy = -ball.vy o.hit() o.hit()"), {"bricks"}),
                 "bricks");
        QCOMPARE(
            failedBy(testingBoxes("ball.vy = -ball.vy"), {"bricks"}, {"collision.restitution=0.6"}),
            "bricks");
    }

    void twoBallsNeedEveryPartOfTheImpulse() {
        constexpr std::string_view e = "court.restitution";
        constexpr std::string_view masses = "a.mass, b.mass";
        QCOMPARE(failedBy(colliding("vn < 0", e, masses), pairIds), "");
        QCOMPARE(failedBy(updating(straightMove) + colliding("vn < 0", e, masses), pairIds), "");
        QCOMPARE(failedBy(updating(straightMove), pairIds), "two-balls masses");
        QCOMPARE(failedBy(colliding("true", e, masses), pairIds), "two-balls masses");
        QCOMPARE(failedBy(colliding("vn < 0", "1", masses), pairIds), "masses");
        QCOMPARE(failedBy(colliding("vn < 0", e, "1, 1"), pairIds), "masses");
    }

    void aDropMustNotGainHeight() {
        constexpr std::string_view e = "court.restitution";
        const Ids ids{"gravity"};
        QCOMPARE(failedBy(falling(gravityPull + straightMove, "ball.vy > 0", e), ids), "");
        QCOMPARE(failedBy(falling(straightMove + gravityPull, "ball.vy > 0", e), ids), "gravity");
        QCOMPARE(failedBy(falling(gravityPull + straightMove, "true", e), ids), "gravity");
        QCOMPARE(failedBy(falling(gravityPull + straightMove, "ball.vy > 0", "1"), ids), "gravity");
        QCOMPARE(failedBy(falling(straightMove, "ball.vy > 0", e), ids), "gravity");
    }

    // With no referee at all, a ball that flies straight through its props still falls short.
    void theWholeShotIsJudgedByItself() {
        const Scene ground = provingGroundOf(preset("lab"));
        Rehearser rehearser(ground);
        for (const std::string_view id :
             {"bricks", "brick-corners", "seams", "bumpers", "masses", "gravity"}) {
            for (int number = 0; number < 30; ++number) {
                const CheckShot shot =
                    shotOf(familyNamed(id), {ground}, 0, number, rehearser).value();
                const Rehearsal& truth = rehearser.rehearse(shot);
                const bool mustChange = std::ranges::any_of(truth.hits, [](const TrueHit& hit) {
                    return hit.contact.outgoing != hit.contact.incoming;
                });
                Scene scene = ground;
                setUp(scene, ground, shot);
                QCOMPARE(Demands(ground, shot, truth).atEnd(scene).has_value(),
                         mustChange || shot.props.gravity != Vec2{});
            }
        }
    }

    void theShotThatIsShownFailsOnceSaved() {
        Ids all = obstacleIds;
        all.insert(all.end(), {"two-balls", "masses", "gravity"});
        const Scene idle = withScript(preset("lab"), updating(straightMove));
        const CheckReport report = reportOn(idle, all);
        for (const FamilyResult& result : report.families) {
            const Counterexample& shot = result.simplest.value();
            Scene scene = openingScene(readScenario(writeScenario(shot.scenario), "shot.toml"));
            const Vec2 velocity = scene.state.balls[0].velocity;
            QCOMPARE(velocity, (Vec2{std::round(velocity.x), std::round(velocity.y)}));
            run(scene, static_cast<int>(shot.tick));
            QCOMPARE(traced(scene).faults.at(0).kind, shot.fault->kind);
        }
    }

    // Head-on, the ball meets a round target just if its aim is within the two radii.
    void theMapAimsAtRoundThings() {
        for (const auto& [id, target, reach] : {std::tuple{"bumpers", ShotTarget::Bumper, 36.0 + 8},
                                                {"newtons-cradle", ShotTarget::Ball, 48.0}}) {
            const FailureMap map = mapAt(preset(id), target, 4000);
            for (int cell = 0; cell < std::ssize(map.cells); ++cell) {
                const double aim = map.shotAt(cell % map.side, cell / map.side).aim;
                QCOMPARE(map.cells[cell],
                         std::abs(aim) < reach ? Verdict::Bounced : Verdict::Passed);
            }
        }
        QVERIFY_THROWS_EXCEPTION(InputError, shotIn(preset("lab"), ShotTarget::Brick));
    }

    void theMapShowsWhereBoxesGoWrong() {
        const Assignments boxes{"collision.method=box-overlap"};
        for (const auto& [id, target] :
             {std::pair{"breakout", ShotTarget::Brick}, {"bumpers", ShotTarget::Slanted}}) {
            const auto soundShare = [](const FailureMap& map) {
                return map.shareOf(Verdict::Bounced) + map.shareOf(Verdict::Passed);
            };
            const FailureMap exact = mapAt(preset(id), target, 4000);
            QCOMPARE(soundShare(exact), 1.0);
            QVERIFY(exact.shareOf(Verdict::Bounced) > 0.5);
            QVERIFY(soundShare(mapAt(preset(id, boxes), target, 400)) < 0.95);
        }
        Shot shot = shotIn(preset("breakout", boxes), ShotTarget::Brick);
        QCOMPARE(ShotRunner().judge(shot).verdict, Verdict::Bounced);
        shot.aim = -36 - 8 - 10; // it passes the bottom, and meets the left side
        QVERIFY(ShotRunner().judge(shot).verdict > Verdict::Bounced);
    }

    void aRallyEndsWithTheLastBrick() {
        Scene scene = preset("breakout");
        scene.parameters.obstacles =
            Obstacles({{.position = {400, 50}, .size = {800, 20}, .hits = 1}});
        Scene arena = arenaOf(scene, 0);
        serveRally(arena, 0, 0);
        const Rally rally = playRally(arena, 0);
        QVERIFY(!stands(arena, 0));
        QVERIFY(!rally.goal);
        QVERIFY(rally.length <= 1);
    }
};

PONGLAB_TEST(CheckPhysicsTest)
#include "check_physics_test.moc"
