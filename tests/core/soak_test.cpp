// What must hold at any legal settings. PONGLAB_SOAK_TICKS sets how long.
#include "core/collision/rules/jam.h"
#include "core/game/totals.h"
#include "tests/core/random_scenes.h"
#include "tests/support/clearance.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

// With one of these, the rules of a jam may take speed or time from the ball.
bool isInASlot(const Scene& scene, const std::vector<Contact>& contacts) {
    return std::ranges::any_of(
               contacts,
               [&](const Contact& one) {
                   return std::ranges::any_of(
                       std::span(contacts).last(std::min<std::size_t>(contacts.size(), 8)),
                       [&](const Contact& other) {
                           return dot(one.normal, other.normal) < -1 + 1e-9 &&
                                  length(one.center - other.center) < 1e-2;
                       });
               }) ||
           (contacts.size() >= 64 && isCaged(scene, contacts.back().ball));
}

// A ball keeps its speed from one bounce to the next, and covers all the ground that this calls
// for. Where it need not, crowds_test.cpp holds it to its energy.
QString lostMotion(const Scene& after, const Ball& start, const Trace& trace, int ball) {
    std::vector<Contact> contacts;
    std::ranges::copy_if(trace.contacts, std::back_inserter(contacts),
                         [&](const Contact& contact) { return contact.ball == ball; });
    const Ball& end = after.state.balls[ball];
    if (hasDynamics(after.parameters) || start.waiting || end.waiting || end.clock == 0 ||
        std::ssize(contacts) >= maxBouncesInATick - 400 || isInASlot(after, contacts)) {
        return {};
    }
    double speed = length(start.velocity);
    double time = 0;
    double due = 0;
    for (const Contact& contact : contacts) {
        if (std::abs(length(contact.incoming) - speed) > 1e-9 * speed) {
            return QString("%1 px/s became %2").arg(speed).arg(length(contact.incoming));
        }
        due += speed * (contact.time - std::exchange(time, contact.time));
        speed = length(contact.outgoing);
    }
    if (length(end.velocity) < speed * (1 - 1e-9) &&
        length(end.velocity) < after.parameters.speedUp.cap * (1 - 1e-9)) {
        return QString("%1 px/s ended as %2").arg(speed).arg(length(end.velocity));
    }
    due += speed * (after.parameters.tickLength() - time);
    const Path& path = trace.balls[ball].path;
    double covered = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        covered += length(path[i].position - path[i - 1].position);
    }
    return covered < due * (1 - 1e-6) - 1e-6 ? QString("it flew %1 px of %2").arg(covered).arg(due)
                                             : QString();
}

// Empty if all is well.
QString troubleInTick(Scene& scene) {
    const std::vector<Ball> before = scene.state.balls;
    const Trace trace = traced(scene, false);
    for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
        if (!scene.state.balls[ball].waiting && !(clearance(scene, ball) > -1e-6)) {
            return QString("%1 px of clearance").arg(clearance(scene, ball));
        }
        if (QString lost = lostMotion(scene, before[ball], trace, ball); !lost.isEmpty()) {
            return lost;
        }
    }
    return {};
}

int soakTicks() {
    return std::max(qEnvironmentVariableIntValue("PONGLAB_SOAK_TICKS"), 500'000);
}

} // namespace

class SoakTest : public QObject {
    Q_OBJECT

private slots:
    void sweptKeepsEveryBallClearAndMovingAndScoresEachOnce() {
        constexpr int ticksPerGame = 1000;
        const int games = soakTicks() / ticksPerGame;
        for (int game = 0; game < games; ++game) {
            Dice dice(game);
            Scene scene = someScene(dice);
            useMethod(scene, exactMethod());
            const auto flying = [&] {
                return std::ranges::count(scene.state.balls, false, &Ball::waiting);
            };
            const auto given = flying();
            for (int step = 0; step < ticksPerGame; ++step) {
                stirPlayers(scene, dice);
                const QString trouble = troubleInTick(scene);
                QVERIFY2(
                    trouble.isEmpty(),
                    qPrintable(QString("game %1, tick %2: %3").arg(game).arg(step).arg(trouble)));
            }
            // Every ball that was put in play is either still in play or has scored, once.
            QCOMPARE(scene.state.score[0] + scene.state.score[1],
                     given + scene.state.serves - flying());
        }
    }

    // The paddle stands still, and no response gives less than 200 px/s for long.
    void aBallGetsOutOfAnyWedge() {
        for (int game = 0; game < soakTicks() / 100; ++game) {
            Dice dice(game);
            Scene scene = wedgeScene(dice);
            const Vec2 start = scene.state.balls[0].position;
            double farthest = 0;
            int slotTicks = 0;
            for (int step = 0; step < 100 && scene.state.goals == 0; ++step) {
                const QString trouble = troubleInTick(scene);
                QVERIFY2(
                    trouble.isEmpty(),
                    qPrintable(QString("game %1, tick %2: %3").arg(game).arg(step).arg(trouble)));
                const Vec2 now = scene.state.balls[0].position;
                farthest = std::max(farthest, length(now - start));
                slotTicks +=
                    now.x >=
                            752 - scene.parameters.balls[0].radius *
                                      (scene.parameters.balls[0].shape == BallShape::Square ? 1 : 0)
                        ? 1
                        : 0;
            }
            // It is well away, or it has fitted into the gap.
            QVERIFY2(farthest > 130 || slotTicks > 0, qPrintable(QString("game %1").arg(game)));
        }
    }

    void aCrowdedCourtLosesNoMotion() {
        Scene scene = faultCase("frozen-wedge").start;
        for (int step = 0; step < 5000; ++step) {
            const QString trouble = troubleInTick(scene);
            QVERIFY2(trouble.isEmpty(), qPrintable(QString("tick %1: %2").arg(step).arg(trouble)));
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
            useMethod(scene, registered<Method>()[1 + game % (registered<Method>().size() - 1)]);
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

PONGLAB_TEST(SoakTest)
#include "soak_test.moc"
