// Scripts among obstacles, under gravity, and with balls that meet, in each language.
#include "core/game/forecast.h"
#include "core/script/python/interpreter.h"
#include "core/script/python/protocol.h"
#include "tests/support/crowds.h"
#include "tests/support/python.h"
#include "tests/support/runner.h"

#include <QRegularExpression>

using namespace ponglab;
using namespace ponglab::test;

namespace {

// The tests' scripts are written in Python, in so small a part of it that this gives their Lua.
std::string inLua(QString python) {
    const auto replace = [&](const char* pattern, const char* by) {
        python.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), by);
    };
    replace(R"(^import .*$)", "");
    replace(R"(def (.*):$)", R"(function \1)");
    replace(R"(for (\w+) in (.*):$)", R"(for _, \1 in ipairs(\2) do)");
    replace(R"((if .*):$)", R"(\1 then)");
    replace(R"((\S+) ([-+])= (.*)$)", R"(\1 = \1 \2 (\3))");
    replace(R"(\babs\()", "math.abs(");
    replace(R"(len\(([\w.]+)\))", R"(#\1)");
    replace(R"(\[0\])", "[1]");
    const QStringList lines = python.trimmed().split('\n');
    const auto depthOf = [&](qsizetype at) {
        return at < lines.size() ? (lines[at].size() - lines[at].trimmed().size()) / 4 : 0;
    };
    QString lua;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        lua += lines[at] + QString(" end").repeated(depthOf(at) - depthOf(at + 1)) + "\n";
    }
    return lua.toStdString();
}

Scene scripted(const Scene& scene, const QString& python) {
    QFETCH_GLOBAL(bool, isPython);
    return isPython ? withPython(scene, python.toStdString()) : withScript(scene, inLua(python));
}

QString updateWith(const QString& body) {
    return QString::fromStdString(pythonUpdate(body));
}

QString printedIn(const Trace& trace) {
    QStringList lines;
    for (const std::string& line : trace.printed) {
        lines << QString::fromStdString(line).simplified().toLower();
    }
    return lines.join('|');
}

QString errorOf(Scene scene) {
    tick(scene);
    return scene.state.error ? QString::fromStdString(scene.state.error->text()) : "";
}

Scene oneBall(Vec2 position = {100, 200}, Vec2 velocity = {60, 0}) {
    Scene scene = table();
    scene.parameters.collision.betweenBalls = false;
    put(scene, position, velocity);
    return scene;
}

// 25 bricks a row, each 32 × 10, from the top down to y = 200. The ball rises at the last seam.
Scene underWall() {
    Scene scene = oneBall({768, 213}, {0, -300});
    scene.parameters.obstacles.edit([](std::vector<Obstacle>& all) {
        for (int row = 0; row < 20; ++row) {
            for (int column = 0; column < 25; ++column) {
                all.push_back({.position = {16.0 + 32 * column, 5.0 + 10 * row},
                               .size = {32, 10},
                               .hits = 1});
            }
        }
    });
    return scene;
}

const QString breaking = updateWith(QString(pythonFlight) + R"(
for o in court.obstacles:
    if abs(ball.x - o.x) < o.width / 2 + ball.radius and abs(ball.y - o.y) < o.height / 2 + ball.radius:
        ball.vy = abs(ball.vy)
        o.hit())");

const QString impulse = R"(import math
def collide(a, b, court):
    dx, dy = a.x - b.x, a.y - b.y
    distance = math.sqrt(dx * dx + dy * dy)
    nx, ny = dx / distance, dy / distance
    closing = (b.vx - a.vx) * nx + (b.vy - a.vy) * ny
    if distance < a.radius + b.radius and closing > 0:
        j = (1 + court.restitution) * closing / (1 / a.mass + 1 / b.mass)
        a.vx, a.vy = a.vx + j * nx / a.mass, a.vy + j * ny / a.mass
        b.vx, b.vy = b.vx - j * nx / b.mass, b.vy - j * ny / b.mass
)";

// Masses 1 and 3, which close at 180 px/s and touch in the fourth tick.
Scene headOn(double restitution = 1) {
    Scene scene = table({}, restitution);
    put(scene, {400, 300}, {120, 0});
    put(scene, {430, 300}, {-60, 0}, {.radius = 10, .mass = 3});
    return scene;
}

} // namespace

class ScriptScenesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isPython");
        QTest::newRow("python") << true;
        QTest::newRow("lua") << false;
    }

    void aScriptSeesGravityMassAndObstacles() {
        const QString code = updateWith(
            R"(print(court.gravity.x, court.gravity.y, court.restitution, ball.mass, len(court.obstacles))
for o in court.obstacles:
    print(o.shape, o.x, o.y, o.width, o.height, o.angle, o.radius, o.hits, o.gone))");
        Scene plain = scripted(oneBall(), code);
        QCOMPARE(printedIn(traced(plain)), "0.0 0.0 1.0 1.0 0");

        Scene scene = with(plain, {"gravity=3,500", "collision.restitution=0.5", "ball.0.mass=2"});
        put(scene, {.position = {500, 40}, .hits = 1});
        put(scene, {.position = {300, 100}, .size = {50, 10}, .angle = 30, .hits = 3});
        put(scene,
            {.shape = ObstacleShape::Circle, .position = {600, 400}, .angle = 9, .radius = 25});
        scene.state.obstacleHits = {1, 1};
        QCOMPARE(printedIn(traced(scene)),
                 "3.0 500.0 0.5 2.0 2|box 300.0 100.0 50.0 10.0 30.0 0.0 2 false|"
                 "circle 600.0 400.0 50.0 50.0 0.0 25.0 0 false");
    }

    void steerAndBounceSeeThemToo() {
        Scene scene = rightPaddle({"ball.0.position=742,300", "ball.0.velocity=300,0",
                                   "gravity=0,60", "collision.restitution=0.25"});
        put(scene, {.position = {300, 100}});
        scene = scripted(scene, R"(def steer(paddle, ball, court, dt):
    print(court.gravity.y, ball.mass, court.obstacles[0].x)
    return 0
def bounce(ball, paddle, normal, court):
    ball.vx = -ball.vx * court.restitution
)");
        QCOMPARE(printedIn(traced(scene)), "60.0 1.0 300.0");
        QCOMPARE(scene.state.balls[0].velocity.x, -75);
    }

    void hitsWearAnObstacleOut() {
        Scene scene = oneBall();
        put(scene, {.position = {300, 100}, .hits = 3});
        put(scene, {.position = {400, 100}});
        scene = scripted(scene, updateWith(R"(for o in court.obstacles:
    o.hit()
    o.hit()
    print(o.x, o.hits, o.gone))"));
        QCOMPARE(printedIn(traced(scene)), "300.0 1 false|400.0 0 false");
        QCOMPARE(printedIn(traced(scene)), "300.0 0 true|400.0 0 false");
        QCOMPARE(printedIn(traced(scene)), "400.0 0 false");
        QCOMPARE(scene.state.obstacleHits, HitCounts{3});

        Scene colon = withScript(underWall(), updating("court.obstacles[2]:hit()"));
        tick(colon);
        QCOMPARE(colon.state.obstacleHits, (HitCounts{0, 1}));
    }

    void theRefereeCountsHitsOnlyForAScriptThatHasNone() {
        const QString turning = QString(pythonFlight) + "\nif ball.y < 210:\n    ball.vy = 300\n";
        const auto hitsUnder = [](const QString& code) {
            Scene scene = scripted(with(underWall(), {"ball.0.position=752,213"}), code);
            run(scene, 1);
            return scene.state.error ? -1 : std::ranges::count(scene.state.obstacleHits, 1);
        };
        QCOMPARE(hitsUnder(updateWith(turning)), 1);
        QCOMPARE(hitsUnder(updateWith(turning + "if ball.x < 0:\n    court.obstacles[0].hit()")),
                 0);
        QCOMPARE(hitsUnder("def hit():\n    print(1)\n" + updateWith(turning + "hit()")), 1);
    }

    void aLoopOverAllBricksFitsAndIsToldWhereItMatters() {
        Scene scene = scripted(underWall(), breaking);
        const Trace trace = traced(scene);
        QVERIFY(!scene.state.error);
        QCOMPARE(std::ranges::count(scene.state.obstacleHits, 1), 2);
        QVERIFY(!stands(scene, 498) && !stands(scene, 499));
        QCOMPARE(trace.unlistedSteps, 0);
        QVERIFY(trace.steps.size() < 60);
        const auto turn = std::ranges::find(trace.steps, StepRole::NewVelocity, &Step::role);
        QVERIFY(turn != trace.steps.end());
        QCOMPARE(turn->collider, obstacleId(498));
        QVERIFY(turn[-1].answer == true);

        // A line that does something is told, however far its brick is.
        Scene wrong = scripted(underWall(), updateWith(R"(for o in court.obstacles:
    if o.x == 48 and o.y == 5:
        ball.vy = -ball.vy)"));
        const Trace afar = traced(wrong);
        const auto turns = [](const Step& step) { return step.code && step.code->turnedBall; };
        QCOMPARE(std::ranges::count_if(afar.steps, turns), 1);
        QCOMPARE(std::ranges::find_if(afar.steps, turns)->collider, obstacleId(1));
    }

    void aHelpersLineIsAboutItsCallersBrick() {
        Scene scene = scripted(
            underWall(), "def turn(ball):\n    ball.vy = -ball.vy\n" +
                             QString(breaking).replace("ball.vy = abs(ball.vy)", "turn(ball)"));
        std::vector<std::optional<ColliderId>> turnedAt;
        for (const Step& step : traced(scene).steps) {
            if (step.code && step.code->turnedBall) {
                turnedAt.push_back(step.collider);
            }
        }
        QCOMPARE(turnedAt, (decltype(turnedAt){obstacleId(498), obstacleId(499)}));
    }

    void aForecastOfACrowdAsksFewQuestions() {
        const Scene scene = scripted(preset("billiards"), impulse + updateWith(pythonFlight));
        const script::UsedAnswers used;
        const std::vector<Forecast> ahead = forecasts(scene);
        QVERIFY(ahead[0].path.back().position.x > scene.state.balls[0].position.x + 40);
        QVERIFY(ahead[0].path.back().time < 0.5);
        QVERIFY(used.byTable.empty() || used.byTable.begin()->second.size() < 500);
    }

    void aForecastLeavesNoMarkOnTheBricks() {
        const Scene start = scripted(underWall(), breaking);
        QVERIFY(forecast(start, 0).path.back().position.y > 213);
        Scene scene = start;
        run(scene, 30);
        QCOMPARE(std::ranges::count(scene.state.obstacleHits, 1), 2);
        QVERIFY(isNear(scene.state.balls[0].position, {768, 208 + 29 * 5}));
    }

    void collideBouncesTwoBalls() {
        // They share the velocity −15, and part at e times 180.
        for (const double e : {1.0, 0.5}) {
            for (const QString& update : {QString(), updateWith(pythonFlight)}) {
                Scene scene = scripted(headOn(e), impulse + update);
                const std::vector<Fault> faults = collect(scene, 20, &Trace::faults);
                QVERIFY(isNear(scene.state.balls[0].velocity, {-15 - 135 * e, 0}));
                QVERIFY(isNear(scene.state.balls[1].velocity, {-15 + 45 * e, 0}));
                QCOMPARE(faults.size(), 0U);
            }
        }
    }

    // One ball ends its tick in two others, 3-4-5 to either side of its way.
    void eachOfSeveralMeetingsIsShownAsCollideMadeIt() {
        Scene scene = table();
        put(scene, {394, 300}, {360, 0});
        put(scene, {415.2, 288.6}, {});
        put(scene, {415.2, 311.4}, {});
        scene = scripted(scene, impulse + updateWith(pythonFlight));
        const std::vector<Contact> contacts = traced(scene).contacts;
        QCOMPARE(contacts.size(), 4U);
        QVERIFY(isNear(contacts[0].normal, {-0.8, 0.6}) &&
                isNear(contacts[2].normal, {-0.8, -0.6}));
        QCOMPARE(contacts[0].outgoing, contacts[2].incoming);
        for (const Contact& contact : contacts) {
            QVERIFY(isNear(cross(contact.outgoing - contact.incoming, contact.normal), 0.0));
        }

        Scene lone = scripted(headOn(), impulse + updateWith(pythonFlight));
        QCOMPARE(collect(lone, 20, &Trace::contacts).size(), 2U);
    }

    void withoutCollideBallsPassThrough() {
        for (const Scene& start :
             {scripted(headOn(), updateWith(pythonFlight)),
              scripted(headOn(), "def collide(a, b):\n    print(1)"),
              scripted(with(headOn(), {"collision.between_balls=false"}), impulse)}) {
            Scene scene = start;
            run(scene, 30);
            QVERIFY(isNear(scene.state.balls[0].position, {460, 300}));
        }
    }

    void aloneCollideGetsSweptWalls() {
        Scene exact = table({0, 400}, 0.8);
        put(exact, {700, 500}, {900, 300});
        put(exact, {.position = {400, 520}, .size = {200, 20}, .angle = 20, .hits = 1});
        Scene scene = scripted(exact, impulse);
        run(exact, 200);
        run(scene, 200);
        QCOMPARE(scene.state.balls[0].position, exact.state.balls[0].position);
        QCOMPARE(scene.state.obstacleHits, HitCounts{1});
    }

    void collideIsAskedOnceAboutEachNearPair() {
        Scene scene = table();
        for (const Vec2 place : {Vec2{112, 125}, {700, 500}, {138, 125}}) {
            put(scene, place, {});
        }
        scene = scripted(scene, R"(def collide(a, b):
    print(a.x, b.x)
    draw.line(a, b)
    a.memory.met, b.memory.met = 1, 2
    b.y += 3
)");
        const Trace trace = traced(scene);
        QCOMPARE(printedIn(trace), "112.0 138.0");
        QCOMPARE(trace.drawings.size(), 1U);
        QCOMPARE(trace.nearPairs, (std::vector<NearPair>{{0, ballId(2)}}));
        QCOMPARE(std::get<std::int64_t>(scene.state.balls[0].memory.at(0).value), 1);
        QCOMPARE(std::get<std::int64_t>(scene.state.balls[2].memory.at(0).value), 2);
        QCOMPARE(scene.state.balls[2].position, (Vec2{138, 128}));
        const auto moved = std::ranges::find_if(
            trace.steps, [](const Step& step) { return step.code && step.code->movedBall; });
        QVERIFY(moved != trace.steps.end());
        QCOMPARE(moved->collider, ballId(2));
        QCOMPARE(moved->shapes.at(1).box.center, (Vec2{138, 128}));
    }

    void theCellsSizeChangesNoResult() {
        Dice dice(3);
        Scene crowd = table();
        crowd.parameters.court.size = {200, 200};
        scatter(crowd, dice, 10, 400, false);
        crowd = scripted(crowd, impulse + "        a.x, a.y = a.x + 9 * nx, a.y + 9 * ny\n");
        Scene fine = with(crowd, {"collision.cell_size=10"});
        Scene coarse = with(crowd, {"collision.cell_size=400"});
        run(fine, 30);
        run(coarse, 30);
        QVERIFY(!fine.state.error);
        for (int ball = 0; ball < crowd.parameters.ballCount(); ++ball) {
            QCOMPARE(fine.state.balls[ball].position, coarse.state.balls[ball].position);
        }
    }

    void aHelperNamedCollideStaysAHelper() {
        Scene scene = scripted(headOn(), "def collide(ball, dt):\n    ball.x += ball.vx * dt\n" +
                                             updateWith("collide(ball, dt)"));
        QVERIFY(!scene.parameters.own.scripts.at(0)->hasCollide);
        run(scene, 30);
        QVERIFY(isNear(scene.state.balls[0].position, {460, 300}));
    }

    void mistakesAreNamed() {
        Scene scene = headOn();
        scene.state.balls[1].position.x = 415;
        put(scene, {.position = {300, 100}});
        const QString collide = "def collide(a, b, court):\n    ";
        for (const auto& [code, advice] : std::vector<std::pair<QString, QString>>{
                 {updateWith("court.obstacles[0].x = 1"), "call its hit()"},
                 {updateWith("print(court.obstacles[0].widht)"), "did you mean width?"},
                 {updateWith("ball.vy += court.gravity * dt"), "court.gravity.y"},
                 {updateWith("ball.vy += court.gravity"), "court.gravity.y"},
                 {updateWith("court.gravity.y = 1"), "cannot be changed"},
                 {updateWith("ball.mass = 2"), "cannot be changed"},
                 {updateWith("print(court.obstacles.x)"), "hrough them"},
                 {collide + "court.obstacles[0].hit()", "Only update"},
                 {collide + "b.radius = 1", "collide sets"},
                 {collide + "b.vx = 1e9", "run away"},
                 {collide + "print(b.mas)", "did you mean mass?"}}) {
            const QString error = errorOf(scripted(scene, code));
            QVERIFY2(error.contains(advice) && error.contains("2"), qPrintable(code + error));
        }
        QVERIFY(errorOf(withPython(scene, "def collide(a):\n    pass")).contains("two balls"));
    }

    void pythonsAnswersReplayWithoutIt() {
        Scene start = underWall();
        start.parameters.collision.betweenBalls = true;
        put(start, {400, 300}, {120, 0});
        put(start, {430, 300}, {-60, 0});
        Scenario scenario{.start = withPython(start, (impulse + breaking).toStdString())};
        scenario.view.tick = 10;
        const std::string file = writeScenario(scenario);
        const WithoutPython none;
        Scene scene = openingScene(readScenario(file, "saved"));
        run(scene, 10);
        QVERIFY(!scene.state.error);
        QVERIFY(!stands(scene, 499));
        QVERIFY(isNear(scene.state.balls[2].velocity, {120, 0}));
    }

    void pythonIsNotSentALongListAgain() {
        const Scene scene = withPython(underWall(), breaking.toStdString());
        const SliderValues sliders;
        script::Call call{.function = script::Function::Update,
                          .sliders = &sliders,
                          .obstacles = script::standingAfter(scene.parameters.obstacles, {})};
        const Script& script = *scene.parameters.own.scripts.at(0);
        const python::Request request(script, call);
        QVERIFY(request.bytes(python::Detail::Plain, 0, false).size() < 300);
        const std::uint64_t key = request.key();
        call.obstacles = script::standingAfter(scene.parameters.obstacles, HitCounts{1});
        QVERIFY(python::Request(script, call).key() != key);
    }
};

PONGLAB_TEST(ScriptScenesTest)
#include "script_scenes_test.moc"
