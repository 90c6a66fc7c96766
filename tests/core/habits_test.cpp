// The referee of a whole game learns its habits from its log, and accuses it of none of them.
#include "core/log/conventions.h"
#include "tests/support/logs.h"
#include "tests/support/runner.h"

#include <QRegularExpression>

using namespace ponglab;
using namespace ponglab::test;

namespace {

const std::string positionsOnly = "ball_x,ball_y,left_x,left_y,right_x,right_y\n";

Scenario logOfGame(OwnGame game, int frames = 6000) {
    return openLog(ownSizes + ownHeader + game.rows(frames));
}

bool isSound(const Scenario& log) {
    return logIn(log).ruling.verdict() == GameVerdict::Sound;
}

// It misses no ball.
OwnGame steadyGame() {
    return {.aims = true, .aimError = 25};
}

} // namespace

class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundGameIsNeverAccused() {
        const std::array<std::pair<std::string, std::string>, 4> printings{{
            {ownHeader, "{},{},{},{},{},{},{},{},{}\n"},
            {ownHeader, "{},{:.0f},{:.0f},{:.2f},{:.2f},{},{},{},{}\n"},
            {positionsOnly, "{1} {2} {5} {6} {7} {8}\n"},
            {positionsOnly, "{1:.0f} {2:.0f} {5} {6} {7} {8}\n"},
        }};
        for (int variety = 0; variety < 128; ++variety) {
            const auto has = [&](int bit) { return (variety >> bit & 1) != 0; };
            for (const auto& [header, pattern] : printings) {
                OwnGame game{.speed = has(0) ? 3.3 : 7,
                             .speedUp = has(1) ? 1.02 : 1,
                             .aims = has(2),
                             .testsFirst = has(3),
                             .pause = has(4) ? 30 : 0,
                             .printsBallCenter = has(5),
                             .printsPaddleCenter = has(5) && has(6),
                             .dice = std::mt19937(variety)};
                const Scenario log = openLog(ownSizes + header + game.rows(6000, pattern));
                const QString which = QString("%1 %2").arg(variety).arg(pattern.c_str());
                QVERIFY2(isSound(log), qPrintable(which + verdictsOf(log)));
                const Conventions& fitted = logIn(log).conventions;
                QVERIFY2((fitted.ballAnchor == Anchor::Center) == game.printsBallCenter &&
                             (fitted.paddleAnchor == Anchor::Center) == game.printsPaddleCenter,
                         qPrintable(which));
                QVERIFY2(logIn(log).habits.testsFirst == (has(3) && header == ownHeader),
                         qPrintable(which));
                QVERIFY2(logIn(log).habits.waitsToServe == has(4), qPrintable(which));
            }
        }
    }

    void aLineOfItsOwnIsARemark() {
        for (const double reach : {-5.0, 12.0, 30.0}) {
            OwnGame game = steadyGame();
            game.reach = reach;
            game.speed = 3;
            const Scenario log = logOfGame(game, 20'000);
            QVERIFY(isSound(log));
            for (const ColliderId collider : {sideId(Side::Top), paddleId(0), paddleId(1)}) {
                QVERIFY(isNear(logIn(log).habits.reach[collider.index], reach, 3.01));
            }
            QCOMPARE(remarkIn(log, "wrong-reach").contains("tests its center"), reach < 0);
        }
        QCOMPARE(remarkIn(logOfGame(steadyGame()), "wrong-reach"), "");
    }

    void aHabitHidesNoFault() {
        const Scenario log =
            logOfGame({.style = Style::Negates, .aimError = 90, .reach = 12}, 20'000);
        QVERIFY(!remarkIn(log, "wrong-reach").isEmpty());
        QVERIFY(faultKindsIn(log).contains("stuck"));
    }

    void goalsThatBounceAreWalls() {
        // The paddles stay far below.
        std::string text = ownSizes + ownHeader;
        for (int row = 0; row < 12; ++row) {
            text += fmt::format("{},{},20,{},0,30,300,600,300\n", row, 630 - 5 * std::abs(row - 6),
                                row < 6 ? 5 : -5);
        }
        QVERIFY(isSound(openLog(text)));
        QVERIFY(logIn(openLog(text)).conventions.walls[indexOf(Side::Right)]);
        QCOMPARE(faultKindsIn(openLog(text, {{"walls", "top,bottom"}})), "phantom"); // as stated
    }

    void aWaitWithARestlessVelocityIsNoFault() {
        OwnGame game = steadyGame();
        game.aimError = 80;
        game.pause = 50;
        std::string text = ownSizes + ownHeader;
        for (int frame = 0; frame < 6000; ++frame) {
            game.vx = game.waiting > 1 ? -game.vx : game.vx;
            text += game.rows(1, std::to_string(frame) + ",{1},{2},{3},{4},{5},{6},{7},{8}\n");
        }
        QVERIFY(isSound(openLog(text)));
    }

    void aServeFromAPaddleIsNoFault() {
        OwnGame game{.aims = true, .pause = 40, .aimError = 90};
        std::string text = ownSizes + ownHeader;
        for (int frame = 0; frame < 9000; ++frame) {
            if (game.waiting > 0) {
                game.x = 42;
                game.y = game.paddleY[0] + 35;
                game.vx = 5;
            }
            text += game.rows(1, std::to_string(frame) + ",{1},{2},{3},{4},{5},{6},{7},{8}\n");
        }
        const Scenario log = openLog(text);
        QVERIFY2(isSound(log), qPrintable(verdictsOf(log)));
        QVERIFY(std::ranges::count(logIn(log).rows, LogStep::Reset, &LogRow::step) > 5);
    }

    void aPauseIsNoFault() {
        OwnGame game = steadyGame();
        game.meddle = [frame = 0](OwnGame& it) mutable {
            it.waiting = ++frame % 137 == 0 ? 200 : 0;
        };
        QVERIFY(isSound(logOfGame(game, 5990 - 5990 % 337 + 100)));
    }

    void aBlockThatIsNotLoggedIsSaidToBeUnseen() {
        OwnGame game = steadyGame();
        game.meddle = [](OwnGame& it) {
            const double dx = it.x - 315;
            const double dy = it.y - 100;
            if (std::abs(dx) < 60 && std::abs(dy) < 40) {
                double& speed = 60 - std::abs(dx) < 40 - std::abs(dy) ? it.vx : it.vy;
                speed = std::copysign(speed, &speed == &it.vx ? dx : dy);
            }
        };
        const Scenario log = logOfGame(game, 20'000);
        QVERIFY2(isSound(log), qPrintable(verdictsOf(log)));
        QVERIFY(remarkIn(log, "unseen").contains("something that the log does not show"));
    }

    void aWallThatPicksANewSpeedIsARemark() {
        OwnGame game = steadyGame();
        game.meddle = [before = 0.0](OwnGame& it) mutable {
            if ((it.y == 0 || it.y == 470) && before * it.vy < 0) {
                it.vy = std::copysign(it.random(1, 5), it.vy);
            }
            before = it.vy;
        };
        const Scenario log = logOfGame(game);
        QVERIFY(isSound(log) && !remarkIn(log, "wall-speed").isEmpty());
    }

    void aSpeedThatDependsOnTheScreenIsARemark() {
        const std::string header = ownSizes + "dt," + ownHeader;
        const std::string rest = ",{},{},{},{},{},{},{},{},{}\n";
        QVERIFY(remarkIn(openLog(header + steadyGame().rows(500, "0.00694" + rest)), "frame-rate")
                    .contains("144 a second"));
        QCOMPARE(remarkIn(logOfGame(steadyGame()), "frame-rate"), "");
    }

    void aVelocityThatItDoesNotMoveByIsSetAside() {
        const Scenario log =
            openLog(ownSizes + ownHeader +
                    steadyGame().rows(6000, "{0},{1},{2},{4},{3},{5},{6},{7},{8}\n"));
        QVERIFY(isSound(log) && !remarkIn(log, "velocity").isEmpty());
    }

    // Ten crossings of the 550 px between the faces, at 5 px a tick.
    void coverageCountsWhatWasMetAndSaysWhatWasNot() {
        const Scenario log =
            openLog(ownSizes + ownHeader + OwnGame{.aimError = 0, .vx = 5}.rows(1120));
        const Coverage& coverage = logIn(log).ruling.coverage;
        QCOMPARE((std::array{coverage.faces, coverage.ends, coverage.corners, coverage.walls}),
                 (std::array{10, 0, 0, 0}));
        QCOMPARE(coverage.topSpeed, 300.0);
        QCOMPARE(
            summaryOf(logIn(log)),
            "No fault in 10 face hits; no ball met a paddle's end, a paddle's corner or a wall.");
    }

    void whatCannotBeJudgedIsUnsure() {
        const auto doubtAbout = [](const std::string& text) {
            const Scenario log = openLog(text);
            return logIn(log).ruling.verdict() == GameVerdict::Unsure
                       ? QString::fromStdString(logIn(log).ruling.doubt)
                       : "";
        };
        const OwnGame game{.aims = true};
        QVERIFY(doubtAbout(ownSizes + "ball_x,ball_y\n" + OwnGame(game).rows(5000, "{1},{2}\n"))
                    .contains("no paddle"));
        QVERIFY(doubtAbout(ownHeader + OwnGame(game).rows(9000))
                    .contains("State ball_size and paddle_size"));
        QVERIFY(doubtAbout(ownSizes + ownHeader + OwnGame{.pause = 99}.rows(50))
                    .contains("never flies"));
        const QString trailingMinus = QString::fromStdString(OwnGame(game).rows(900))
                                          .replace(QRegularExpression(",-([0-9.]+)"), ",\\1-");
        QVERIFY(doubtAbout(ownSizes + ownHeader + trailingMinus.toStdString())
                    .startsWith("Too many rows"));
        QCOMPARE(doubtAbout(ownHeader + steadyGame().rows(9000)), ""); // no ball came near an end
    }

    void aPaddleThatIsNotLoggedIsNotCalledAPhantom() {
        const Scenario log = openLog(ownSizes + "ball_x,ball_y,left_x,left_y\n" +
                                     OwnGame{.aims = true}.rows(9000, "{1},{2},{5},{6}\n"));
        QVERIFY2(isSound(log), qPrintable(verdictsOf(log)));
        QVERIFY(remarkIn(log, "unlogged-paddle").contains("no right_x and right_y"));
    }

    void withNothingStatedTheNumbersSuggestItAll() {
        const LogTable table = readTable("game.csv", ownHeader + OwnGame{.aims = true}.rows(9000));
        StatedConventions proposed = proposeReading(table, {}).statement;
        QCOMPARE(proposed.extract("y").mapped(), "down");
        QCOMPARE(QString::fromStdString(headerLines(proposed)),
                 QString::fromStdString(ownConventions));
        QVERIFY(faultKindsIn(
                    openLog(ownHeader +
                            OwnGame{.style = Style::Negates, .aimError = 90, .lunges = true}.rows(
                                9000)))
                    .contains("stuck"));
    }

    void aStatedAnchorWinsWithAWarning() {
        const Scenario log = openLog(ownSizes + ownHeader + OwnGame{.speed = 3}.rows(20'000),
                                     {{"paddle_anchor", "center"}});
        QCOMPARE(logIn(log).conventions.paddleAnchor, Anchor::Center);
        QVERIFY(verdictsOf(log).contains("fit other anchors far better"));
    }
};

PONGLAB_TEST(HabitsTest)
#include "habits_test.moc"
