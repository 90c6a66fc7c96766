// "Edit a copy" and a new script among obstacles, under gravity, and with balls that meet.
#include "core/files/fitting_scripts.h"
#include "core/parameters/registry.h"
#include "tests/support/crowds.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

const ScriptLanguage& languageInTurn() {
    QFETCH_GLOBAL(QString, language);
    return *languageWithId(language.toStdString());
}

Scene copied(const Scene& scene, std::string_view key = "collision.method") {
    return edited(scene, editsToCopy(scene, findSetting(scene, key), languageInTurn()));
}

// A small court, so that much happens in a few ticks.
Scene clutter(int seed, bool ballsMeet) {
    Dice dice(seed);
    Scene scene = table(seed % 2 == 0 ? Vec2{} : dice.heading(700), seed % 3 == 0 ? 1 : 0.8);
    scene.parameters.court.size = {300, 240};
    scene.parameters.collision.betweenBalls = ballsMeet;
    const bool upright = dice.below(2) == 0;
    scene.parameters.paddles.push_back(
        rightPaddle({"paddle.0.controller=chase"}).parameters.paddles[0]);
    scene.parameters.paddles[0].side = upright ? Side::Right : Side::Bottom;
    scene.parameters.paddles[0].size = upright ? Vec2{12, 70} : Vec2{70, 12};
    scene.state.paddles.push_back({.position = upright ? Vec2{240, 120} : Vec2{150, 180}});
    for (int count = 0; count < (ballsMeet ? 2 : 7); ++count) {
        put(scene, randomObstacle(dice, {200, 140}));
    }
    scatter(scene, dice, ballsMeet ? 5 : 2, 700, true);
    return scene;
}

struct Tally {
    int paddles = 0;
    int obstacles = 0;
    int meetings = 0;
    QStringList differences;
};

// What the twin of `swept` says that it has no rule for.
bool isBeyondSweptsTwin(const Trace& trace) {
    return std::ranges::any_of(trace.paddles, &PaddleMove::yielded) ||
           std::ranges::any_of(trace.contacts, [&](const Contact& contact) {
               return contact.collider.isBall() &&
                      std::ranges::count(trace.contacts, contact.ball, &Contact::ball) > 1;
           });
}

bool endsAlike(const Scene& original, const Scene& twin) {
    return !twin.state.error && twin.state.obstacleHits == original.state.obstacleHits &&
           std::ranges::equal(original.state.balls, twin.state.balls,
                              [](const Ball& one, const Ball& other) {
                                  return distance(one.position, other.position) < 1e-6 &&
                                         distance(one.velocity, other.velocity) < 1e-4;
                              });
}

// The two round differently, so each tick starts from the built-in's state.
void compareTicks(Scene original, Scene twin, int ticks, Tally& tally) {
    for (int now = 0; now < ticks; ++now) {
        twin.state = original.state;
        const Trace trace = traced(original, false);
        if (original.parameters.collision.method->exact && isBeyondSweptsTwin(trace)) {
            continue;
        }
        tick(twin);
        for (const Contact& contact : trace.contacts) {
            tally.paddles += contact.collider.isPaddle() ? 1 : 0;
            tally.obstacles += contact.collider.isObstacle() ? 1 : 0;
            tally.meetings += contact.collider.isBall() ? 1 : 0;
        }
        if (!endsAlike(original, twin)) {
            tally.differences << QString("seed %1, tick %2 %3")
                                     .arg(original.parameters.seed)
                                     .arg(now)
                                     .arg(twin.state.error.value_or(CodeError{}).message.c_str());
        }
    }
}

Tally compareInClutter(const std::string& method, const std::string& twinOfMethod, bool ballsMeet) {
    const Scene holder = copied(with(clutter(0, ballsMeet), {"collision.method=" + twinOfMethod}));
    Tally tally;
    for (int seed = 0; seed < (ballsMeet ? 6 : 18); ++seed) {
        Scene twin = clutter(seed, ballsMeet);
        twin.parameters.seed = seed;
        const Scene original = with(twin, {"collision.method=" + method});
        twin.parameters.own = holder.parameters.own;
        twin.parameters.collision.method = holder.parameters.collision.method;
        compareTicks(original, twin, 50, tally);
    }
    return tally;
}

} // namespace

class FullTwinsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("python") << "python";
        QTest::newRow("lua") << "lua";
    }

    void aCopyDoesWhatItsMethodDoes_data() {
        QTest::addColumn<QString>("method");
        for (const Ref<Method>& method : registered<Method>()) {
            QTest::newRow(method->id.c_str()) << QString::fromStdString(method->id);
        }
    }

    void aCopyDoesWhatItsMethodDoes() {
        QFETCH(QString, method);
        const Tally alone = compareInClutter(method.toStdString(), method.toStdString(), false);
        QCOMPARE(alone.differences.join("; "), "");
        QVERIFY2(alone.obstacles > 20 && alone.paddles > 3, "too little happened");
        const Tally crowd = compareInClutter(method.toStdString(), method.toStdString(), true);
        QCOMPARE(crowd.differences.join("; "), "");
        QVERIFY2(crowd.meetings > 20, "too little happened");
    }

    void theComparisonTellsTwoNearMethodsApart() {
        QVERIFY(!compareInClutter("separating-axes", "closest-point", true).differences.empty());
    }

    void aCopyHasTheFlawAtASeam() {
        Scene scene = with(table(), {"collision.method=box-overlap"});
        put(scene, {400, 122}, {0, -300});
        put(scene, {.position = {370, 100}, .size = {60, 20}, .hits = 1});
        put(scene, {.position = {430, 100}, .size = {60, 20}, .hits = 1});
        scene = copied(scene);
        tick(scene);
        QCOMPARE(scene.state.obstacleHits, (HitCounts{1, 1}));
        QCOMPARE(scene.state.balls[0].velocity, (Vec2{0, -300}));
    }

    void sweptsCopyComesToRest() {
        Scene floor = table({0, 900}, 0.5);
        put(floor, {100, 570}, {30, 0});
        floor = copied(floor);
        QCOMPARE(collect(floor, 90, &Trace::faults).size(), 0U);
        QVERIFY(isNear(floor.state.balls[0].position, {145, 590}));
        QVERIFY(isNear(floor.state.balls[0].velocity, {30, 0}));

        Scene groove = table({0, 900}, 0.3);
        put(groove, {.position = {350, 300}, .size = {200, 10}, .angle = 40});
        put(groove, {.position = {450, 300}, .size = {200, 10}, .angle = -40});
        put(groove, {395, 300}, {});
        groove = copied(groove);
        run(groove, 90);
        QVERIFY(!groove.state.error);
        const double level = 300 + 50 * std::tan(radians(40)) - 15 / std::cos(radians(40));
        QVERIFY(length(groove.state.balls[0].position - Vec2{400, level}) < 0.01);
    }

    void mirrorsCopyKnowsTheRestitution() {
        Scene scene = copied(rightPaddle({"ball.0.position=742,300", "ball.0.velocity=300,0",
                                          "collision.restitution=0.25"}),
                             "collision.response");
        tick(scene);
        QCOMPARE(scene.state.balls[0].velocity, (Vec2{-75, 0}));
    }

    void aPongKeepsItsShortTwinAndStarter() {
        const Scene pong = preset("lab");
        QCOMPARE(copied(pong).parameters.collision.method->script->text,
                 twinOf("swept", languageInTurn())->text);
        QCOMPARE(starterFitting(pong.parameters, "method", languageInTurn()),
                 starterOf("method", languageInTurn()));
    }

    void aStarterHasAPlaceForWhatItsSceneHas() {
        for (const auto& [name, wanted] : {std::pair{"breakout", "p.width court.obstacles"},
                                           {"billiards", "collide"},
                                           {"bouncing-ball", "court.gravity"}}) {
            Scene scene = preset(name);
            const std::string text = starterFitting(scene.parameters, "method", languageInTurn());
            QStringList found{"court.gravity", "p.width", "court.obstacles", "collide"};
            found.removeIf(
                [&](const QString& word) { return !QString(text.c_str()).contains(word); });
            QCOMPARE(found.join(' '), wanted);

            scene = edited(
                scene, editsToUse(scene, compileScript(languageInTurn().fileName("new"), text)));
            for (const Fault& fault : collect(scene, 100, &Trace::faults)) {
                QVERIFY2(fault.kind != FaultKind::Error && fault.kind != FaultKind::WrongFlight &&
                             fault.kind != FaultKind::Escaped,
                         name);
            }
        }
    }
};

PONGLAB_TEST(FullTwinsTest)
#include "full_twins_test.moc"
