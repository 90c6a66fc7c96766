// Random legal settings, the ends of their ranges included. PONGLAB_SOAK_TICKS sets how long.
#include "core/collision/catalog.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"
#include "tests/support/scenes.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

double someNumber(Dice& dice, const Range& range, bool whole) {
    const int how = dice.below(12);
    const double number = how == 0   ? range.min
                          : how == 1 ? range.max
                                     : dice.real(range.sliderMin, range.sliderMax);
    return whole ? std::round(number) : number;
}

Value someValue(Dice& dice, const Scene& scene, const Parameter& parameter) {
    const Vec2 court = scene.parameters.court.size;
    switch (parameter.access.kind) {
    case Kind::Switch: return dice.below(2) == 0;
    case Kind::Choice:
        return std::string(
            parameter.access.choices[dice.below(parameter.access.choices.size())].id);
    case Kind::Number:
    case Kind::Whole:
        return someNumber(dice, parameter.range, parameter.access.kind == Kind::Whole);
    default:
        return parameter.key == "position" ? Vec2{dice.real(0, court.x), dice.real(0, court.y)}
                                           : Vec2{someNumber(dice, parameter.range, false),
                                                  someNumber(dice, parameter.range, false)};
    }
}

Scene someScene(Dice& dice) {
    const std::vector<std::string> ids = presetIds();
    Scene scene = preset(ids[dice.below(ids.size())]);
    for (int change = dice.below(30); change > 0; --change) {
        const std::vector<Setting> settings = allSettings(scene);
        const Setting& setting = settings[dice.below(settings.size())];
        try {
            if (dice.below(15) == 0) {
                applyEdit(scene, {dice.below(2) == 0 ? "ball" : "paddle", {}, EditKind::Add});
            } else if (setting.parameter->role != Role::Memory &&
                       !setting.key().starts_with("match.")) {
                applyEdit(scene, {setting.key(), someValue(dice, scene, *setting.parameter)});
            }
        } catch (const InputError&) {
            continue; // not a legal setting
        }
    }
    scene.parameters.match = {};
    return scene;
}

void useMethod(Scene& scene, MethodId method) {
    scene.parameters.collision.method = method;
    for (PaddleSettings& paddle : scene.parameters.paddles) {
        paddle.method.reset();
    }
}

// From a ball's edge to the nearest wall or paddle.
double clearance(const Scene& scene, int ball) {
    const Vec2 p = scene.state.balls[ball].position;
    const Court& court = scene.parameters.court;
    const std::array toSides{p.x, court.size.x - p.x, p.y, court.size.y - p.y};
    double least = 1e9;
    for (const Side side : allSides) {
        least = court.isWall(side) ? std::min(least, toSides[indexOf(side)]) : least;
    }
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        const Box box = paddleBox(scene, paddle);
        least =
            std::min(least, std::hypot(std::max(std::abs(p.x - box.center.x) - box.half.x, 0.0),
                                       std::max(std::abs(p.y - box.center.y) - box.half.y, 0.0)));
    }
    return least - scene.parameters.balls[ball].radius;
}

void stirPlayers(Scene& scene, Dice& dice) {
    if (!scene.state.paddles.empty() && dice.below(10) == 0) {
        scene.state.paddles[dice.below(scene.state.paddles.size())].input.move = dice.below(3) - 1;
    }
}

} // namespace

class SoakTest : public QObject {
    Q_OBJECT

private slots:
    void sweptKeepsEveryBallClearAndScoresEachOnce() {
        constexpr int ticksPerGame = 1000;
        const int games =
            std::max(qEnvironmentVariableIntValue("PONGLAB_SOAK_TICKS"), 500'000) / ticksPerGame;
        for (int game = 0; game < games; ++game) {
            Dice dice(game);
            Scene scene = someScene(dice);
            useMethod(scene, MethodId::Swept);
            const auto flying = [&] {
                return std::ranges::count(scene.state.balls, false, &Ball::waiting);
            };
            const auto given = flying();
            for (int step = 0; step < ticksPerGame; ++step) {
                stirPlayers(scene, dice);
                tick(scene);
                for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
                    if (!scene.state.balls[ball].waiting && !(clearance(scene, ball) > -1e-6)) {
                        QFAIL(qPrintable(QString("game %1, tick %2: %3 px")
                                             .arg(game)
                                             .arg(step)
                                             .arg(clearance(scene, ball))));
                    }
                }
            }
            // Every ball that was put in play is either still in play or has scored, once.
            QCOMPARE(scene.state.score[0] + scene.state.score[1],
                     given + scene.state.serves - flying());
        }
    }

    void aServeWaitsWhileThePaddlesLeaveNoRoom() {
        Scene scene = rightPaddle({"court.left=wall", "court.right=wall", "serve.delay=0"});
        scene.parameters.paddles[0].size = {790, 590};
        scene.state.paddles[0].position = {400, 300};
        run(scene, 3);
        QVERIFY(scene.state.balls[0].waiting);
    }

    // A classic method loops only over substeps, walls and paddles, which bounds its contacts.
    void aClassicMethodEndsItsTickAtAnySettings() {
        for (int game = 0; game < 600; ++game) {
            Dice dice(game);
            Scene scene = someScene(dice);
            useMethod(scene, static_cast<MethodId>(1 + game % (methods().size() - 1)));
            scene.parameters.collision.patches.substeps = game % 2 == 0 ? 64 : 1;
            launch(scene, 0, dice.heading(game % 3 == 0 ? maxBallSpeed : 500));
            for (int step = 0; step < 30; ++step) {
                stirPlayers(scene, dice);
                QVERIFY(std::ssize(traced(scene, false).contacts) <=
                        std::ptrdiff_t{64} * 8 * scene.parameters.ballCount());
                QVERIFY(std::isfinite(length(scene.state.balls[0].position)));
            }
        }
    }

    // The untraced tick skips tests that it knows will fail.
    void aTraceChangesNothing() {
        for (int game = 0; game < 200; ++game) {
            Dice dice(game);
            Scene watched = someScene(dice);
            Scene alone = watched;
            collect(watched, 200, &Trace::goals);
            run(alone, 200);
            QVERIFY(watched.state == alone.state);
        }
    }
};

QTEST_APPLESS_MAIN(SoakTest)
#include "soak_test.moc"
