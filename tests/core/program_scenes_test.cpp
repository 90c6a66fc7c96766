// The lines that tell a program of more than Pong, with a pretended process.
#include "core/program/conversation.h"
#include "core/program/method.h"
#include "tests/support/crowds.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

// Its balls fly straight.
struct PretendedProgram : Pipe {
    explicit PretendedProgram(std::string wishes) : output(std::move(wishes)) {}

    void send(std::string_view bytes) override {
        for (const QString& line : QString::fromUtf8(bytes).trimmed().split('\n')) {
            heard << line;
            const QStringList words = line.split(' ');
            const auto at = [&](int place) { return words[place].toDouble(); };
            if (words[0] == "tick") {
                output += beforeBall + QString("ball %1 %2 %3 %4\n")
                                           .arg(at(5) + at(7) * at(1))
                                           .arg(at(6) + at(8) * at(1))
                                           .arg(words[7], words[8])
                                           .toStdString();
            } else if (words[0] == "collide") {
                output += onCollide;
            }
        }
    }
    void closeInput() override {}
    Heard listen() override { return {std::exchange(output, {})}; }

    Scene in(const Scene& scene) {
        const auto ask = [this](const Question& question) { return conversation.ask(question); };
        return edited(scene, editsToUse(scene, methodOf(std::make_shared<Program>("mine", ask))));
    }

    std::string output;
    std::string beforeBall;
    std::string onCollide = "balls 390 300 -50 0 420 301 100 0\n";
    QStringList heard;
    Conversation conversation{*this, [](const std::string&) {}, {{}, {}, {}}};
};

Scene everything() {
    Scene scene = table({0, 9}, 0.5);
    scene.parameters.tickRate = 50;
    put(scene, {400, 300}, {100, 0});
    put(scene, {421, 300}, {-50, 0}, {.radius = 10, .mass = 3});
    put(scene, {.position = {300, 100}, .angle = 30, .hits = 1});
    put(scene, {.shape = ObstacleShape::Circle, .position = {600, 400}, .radius = 25});
    return scene;
}

const QString firstTick = "tick 0.02 800 600 lrtb 400 300 100 0 10 0";
const QString secondTick = "tick 0.02 800 600 lrtb 421 300 -50 0 10 0";

} // namespace

class ProgramScenesTest : public QObject {
    Q_OBJECT

private slots:
    void aProgramThatAsksForNothingGetsOnlyTicks() {
        PretendedProgram program("");
        program.beforeBall = "hit 0\n";
        Scene scene = program.in(everything());
        const Trace trace = traced(scene);
        QCOMPARE(program.heard.first(2), QStringList({firstTick, secondTick}));
        QCOMPARE(program.heard.filter("tick"), program.heard);
        QCOMPARE(trace.printed.at(0), "hit 0");
        QVERIFY(stands(scene, 0));
    }

    void plainPongIsTheSameForAllPrograms() {
        PretendedProgram program("wants scene\nwants collide\n");
        Scene scene = program.in(rightPaddle({"ball.0.position=100,200", "ball.0.velocity=60,0"}));
        QVERIFY(traced(scene).printed.empty());
        QCOMPARE(program.heard.size(), 1);
    }

    void theSceneHitsAndPairsAreToldAndSaved() {
        PretendedProgram program("wants scene\r\nwants collide\n");
        program.beforeBall = "hit 0\n";
        const Scenario scenario{.start = program.in(everything())};
        Scene scene = scenario.start;
        tick(scene);
        // The second ball finds the brick gone, and hits the bumper.
        QCOMPARE(
            program.heard,
            QStringList({firstTick,
                         "scene 0 9 0.5 1 2 box 300 100 60 20 30 0 1 circle 600 400 50 50 0 25 0",
                         firstTick, "scene 0 9 0.5 3 1 circle 600 400 50 50 0 25 0", secondTick,
                         "collide 0.5 402 300 100 0 10 1 420 300 -50 0 10 3"}));
        QCOMPARE(scene.state.obstacleHits, HitCounts{1});
        QCOMPARE(scene.state.balls[0].velocity, (Vec2{-50, 0}));
        QCOMPARE(scene.state.balls[1].position, (Vec2{420, 301}));

        Scene replay = openingScene(readScenario(writeScenario(scenario), "saved"));
        tick(replay);
        QVERIFY(replay.state == scene.state);
    }

    void wrongAnswersAreNamed() {
        for (const auto& [beforeBall, onCollide, advice] :
             std::vector<std::array<std::string, 3>>{{"hit 2\n", "", "count from 0"},
                                                     {"hit -1\n", "", "count from 0"},
                                                     {"", "ball 1 2 3 4\n", "eight numbers"},
                                                     {"", "balls 1 2 3 4 5 6 nan 8\n", "VX is NaN"},
                                                     {"", "", "\"balls X Y VX VY X Y VX VY\""}}) {
            PretendedProgram program("wants scene\nwants collide\n");
            program.beforeBall = beforeBall;
            program.onCollide = onCollide;
            Scene scene = program.in(everything());
            tick(scene);
            const std::string message = scene.state.error.value_or(CodeError{}).message;
            QVERIFY2(message.find(advice) != std::string::npos, message.c_str());
        }
    }
};

PONGLAB_TEST(ProgramScenesTest)
#include "program_scenes_test.moc"
