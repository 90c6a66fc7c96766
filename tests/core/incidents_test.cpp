// What a game's habits do not explain is a fault if a player would see it, and only then.
//
// The ball is a square of 10 and each place is a corner. The right paddle reaches from (600, 200)
// to (610, 280).
#include "tests/support/logs.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

// A straight flight. The next one starts where it says, and is a tick later.
struct Leg {
    Vec2 start;
    Vec2 velocity;
    int rows = 1;
};

std::string rowsOf(const std::vector<Leg>& legs, double paddleStep = 0) {
    std::string text;
    int tick = 0;
    for (const Leg& leg : legs) {
        for (int row = 0; row < leg.rows; ++row, ++tick) {
            const Vec2 place = leg.start + leg.velocity * row;
            text += fmt::format("{},{},{},{},{},30,{},600,200\n", tick, place.x, place.y,
                                leg.velocity.x, leg.velocity.y, 200 + paddleStep * (tick % 50));
        }
    }
    return text;
}

QString verdictsOn(const std::vector<Leg>& legs) {
    return verdictsOf(openLog(ownConventions + ownHeader + rowsOf(legs)));
}

QString kindsWith(const std::function<void(OwnGame&)>& meddle) {
    OwnGame game{.aims = true, .aimError = 35, .meddle = meddle};
    return faultKindsIn(openLog(ownSizes + ownHeader + game.rows(9000)));
}

} // namespace

class IncidentsTest : public QObject {
    Q_OBJECT

private slots:
    // It overlaps while x is from 591 to 609, which is ticks 5 to 13.
    void aPassIsAFaultOnlyIfItIsDeep() {
        QCOMPARE(verdictsOn({{{582, 190.3}, {2, 0}, 20}}), "");
        QCOMPARE(verdictsOn({{{582, 191.5}, {2, 0}, 20}}), "");
        QCOMPARE(verdictsOn({{{582, 194}, {2, 0}, 20}}),
                 "missed at the right paddle, ticks 4 to 12");
    }

    void aLogThatEndsInAPaddleAccusesNobody() {
        QCOMPARE(verdictsOn({{{582, 235}, {4, 0}, 5}}), "");
    }

    void aGoalAtTheFaceMayClipACornerButNotAHit() {
        const Leg served{{315, 235}, {-4, 1}, 9};
        QCOMPARE(verdictsOn({{{574, 194}, {4, 0}, 6}, served}), "");
        QCOMPARE(verdictsOn({{{574, 230}, {4, 0}, 6}, served}),
                 "missed at the right paddle, tick 4");
    }

    void aBallThatTunnelsStraightIntoTheGoalIsSeen() {
        QCOMPARE(verdictsOn({{{440, 235}, {70, 0}, 3}, {{315, 235}, {-4, 1}, 9}}),
                 "tunneled at the right paddle, tick 2");
        // So fast that the serve is no farther away than a step, and the last return is 3 ticks
        // old.
        QCOMPARE(verdictsOn(
                     {{{290, 235}, {-250, 0}}, {{40, 235}, {250, 0}, 3}, {{315, 235}, {-4, 1}, 9}}),
                 "tunneled at the right paddle, tick 3");
    }

    void aReturnThatIsScoredIsAFault() {
        const Leg served{{315, 235}, {-4, 1}, 9};
        QCOMPARE(verdictsOn({{{560, 235}, {8, 0}, 4}, {{592, 235}, {-8, 0}}, served}),
                 "jumped at the right paddle, ticks 3 to 4");
        QCOMPARE(verdictsOn({{{610, 100}, {8, 0}, 4}, {{642, 100}, {-8, 0}}, served}), "");
    }

    void aSnapIsAJumpOnlyIfItIsLong() {
        const auto fromBehind = [](double x) {
            return verdictsOn({{{x - 8, 177}, {2, 3}, 5}, {{590, 192}, {-2, 3}, 9}});
        };
        QCOMPARE(fromBehind(604), "");
        QCOMPARE(fromBehind(624), "jumped at the right paddle, tick 4");
    }

    void aWallMustGiveItsAngleBack() {
        const auto leaving = [](Vec2 velocity) {
            return verdictsOn({{{300, 20}, {4, -4}, 5}, {{320, 0}, velocity, 9}});
        };
        QCOMPARE(leaving({4, 4}), "");
        QCOMPARE(leaving({5, 5}), "");
        QCOMPARE(leaving({4, 6}), "");
        QCOMPARE(leaving({3, 4.8}), "wrong-bounce at the top wall, tick 4");
        QCOMPARE(leaving({-4, 4}), "wrong-bounce at the top wall, tick 4");
        QCOMPARE(verdictsOn({{{300, 20}, {4, -4}, 5}, {{320, 0}, {4, 0}, 30}}),
                 "wrong-bounce at the top wall, ticks 5 to 33");
    }

    void aWallThenAPaddleThatAimsAtItIsNoZigzag() {
        std::string text = ownConventions + ownHeader +
                           rowsOf({{{567, 11}, {5, -4}, 3},
                                   {{582, -1}, {5, 4}, 2},
                                   {{592, 7}, {-5, -4}, 2},
                                   {{582, -1}, {-5, 4}, 5}});
        text = QString::fromStdString(text).replace(",600,200", ",600,0").toStdString();
        QCOMPARE(verdictsOf(openLog(text)), "");
    }

    void aBallThatIsSentBackIntoAWallCrawls() {
        QCOMPARE(verdictsOn({{{300, 7}, {4, -3}, 3},
                             {{312, -2}, {4, 1}},
                             {{316, -1}, {4, -1}},
                             {{320, -2}, {4, 1}},
                             {{324, -1}, {4, -1}}}),
                 "stuck at the top wall, ticks 2 to 5");
    }

    void aBallThatTurnsNaNIsAFaultAndOneBadRowIsNot() {
        const std::string flight = ownConventions + ownHeader + rowsOf({{{300, 235}, {4, 0}, 9}});
        for (const char* lost : {"NaN", "nan", "-nan(ind)", "inf", "Infinity"}) {
            const Scenario log = openLog(
                flight +
                fmt::format("9,{0},{0},{0},{0},30,200,600,{0}\n10,{0},{0},{0},{0},30,200,600,{0}\n",
                            lost));
            QCOMPARE(verdictsOf(log), "error, ticks 8 to 9");
        }
        const Scenario once =
            openLog(QString::fromStdString(flight).replace(",316,", ",nan,").toStdString());
        QCOMPARE(verdictsOf(once), "");
        QCOMPARE(logIn(once).notes.size(), 2U); // the row, and the gap that it leaves
    }

    void aBallThatStopsWhileTheGameGoesOnIsStuck() {
        std::vector<Leg> legs{{{300, 235}, {4, 0}, 9}};
        legs.insert(legs.end(), 200, {{332, 235}, {4, 0}});
        QCOMPARE(verdictsOf(openLog(ownConventions + ownHeader + rowsOf(legs, 1))),
                 "stuck, ticks 8 to 207");
        QCOMPARE(verdictsOn(legs), ""); // all is still, as in a pause
    }

    void droppedFractionsAreNamed() {
        const Scenario log =
            openLog(ownSizes + ownHeader + OwnGame{.speed = 3.5, .wholePixels = true}.rows(600));
        QCOMPARE(faultKindsIn(log), "wrong-flight");
        QVERIFY(firstAccountIn(log).find("Fractions of a pixel are dropped") != std::string::npos);
    }

    void droppedFractionsShowAtTheWallsOfALogWithNoVelocity() {
        const auto kindsOf = [](OwnGame game, bool printsWholePixels) {
            game.vx = 3;
            game.vy = 2.5;
            std::string text = ownSizes + "ball_x,ball_y,left_x,left_y,right_x,right_y\n";
            for (int frame = 0; frame < 900; ++frame, game.frame()) {
                text += fmt::format("{},{},30,{},600,{}\n", game.x,
                                    printsWholePixels ? std::floor(game.y) : game.y,
                                    game.paddleY[0], game.paddleY[1]);
            }
            return faultKindsIn(openLog(text));
        };
        QCOMPARE(kindsOf({.wholePixels = true, .aimError = 0}, false), "wrong-flight");
        QCOMPARE(kindsOf({.aimError = 0}, true), "");
        const auto speedsUpAtWalls = [](OwnGame& it) {
            const bool hasTurned = it.y <= 0 ? it.vy > 0 : it.y >= 470 && it.vy < 0;
            it.vy = hasTurned ? it.vy + std::copysign(1, it.vy) : std::round(it.vy);
        };
        QCOMPARE(kindsOf({.aimError = 0, .meddle = speedsUpAtWalls}, false), "");
    }

    void aFaceThatSendsOnlyDeepBallsBackTheWayTheyCameIsAFault() {
        using Rule = std::function<bool(OwnGame&)>;
        const auto kindsIfRetracing = [](const Rule& retraces) {
            OwnGame game{.style = Style::Negates, .speed = 9, .aimError = 10, .vx = 9, .vy = 4};
            game.meddle = [&retraces, before = 9.0](OwnGame& it) mutable {
                it.vy = it.vx != before && retraces(it) ? -it.vy : it.vy;
                it.x -= it.vx != before && it.vx < 0 ? std::round(it.random(0, 9)) : 0;
                before = it.vx;
            };
            return faultKindsIn(openLog(ownSizes + ownHeader + game.rows(9000)));
        };
        QCOMPARE(kindsIfRetracing([](OwnGame& it) { return it.x < 35; }), "wrong-bounce");
        QCOMPARE(kindsIfRetracing([](OwnGame& it) { return it.random(0, 1) < 0.5; }), "");
        QCOMPARE(kindsIfRetracing([](OwnGame& it) { return it.y < it.paddleY[0] + 35; }), "");
    }

    // Counted here from the game's own velocity: each run of turns on ticks in a row.
    void everyZigzagOfAGameIsFoundAndNoOther() {
        OwnGame game{.style = Style::Negates, .speed = 3.3, .aimError = 70, .lunges = true};
        // The paddle follows a ball that is stuck in it, so someone has to start again.
        game.meddle = [inLane = 0](OwnGame& it) mutable {
            inLane = it.x < 45 || it.x > 585 ? inLane + 1 : 0;
            if (inLane == 30) {
                it.serve();
            }
        };
        game.serve();
        OwnGame logged = game;
        std::vector<Tick> starts;
        for (int frame = 0, turnsInARow = 0; frame < 29'990; ++frame) {
            const OwnGame before = game;
            game.frame();
            turnsInARow =
                game.vx == -before.vx && std::abs(game.x - before.x) < 9 ? turnsInARow + 1 : 0;
            if (turnsInARow == 2) {
                starts.push_back(frame - 1);
            }
        }
        const Scenario log = openLog(ownSizes + ownHeader + logged.rows(29'991));
        std::vector<Tick> found;
        for (const Incident& incident : logIn(log).ruling.incidents) {
            QCOMPARE(incident.kind, FaultKind::Stuck);
            found.push_back(incident.first);
        }
        QVERIFY(starts.size() > 5);
        QCOMPARE(found, starts);
    }

    void eachBugInAWholeGameGetsItsOwnName() {
        QCOMPARE(kindsWith({}), "");
        QCOMPARE(kindsWith([](OwnGame& it) {
                     if (it.y == 0) {
                         it.y = 465;
                         it.vy = -it.vy;
                     }
                 }),
                 "jumped");
        QCOMPARE(kindsWith([](OwnGame& it) {
                     if (it.y == 470) {
                         it.vy = std::abs(it.vy);
                         it.reach = -1000;
                     }
                     it.reach = it.y < 400 ? 0 : it.reach;
                 }).section(' ', 0, 0),
                 "escaped");
        // A test with no near bound.
        QCOMPARE(kindsWith([](OwnGame& it) {
                     it.vx = it.x > 400 && std::abs(it.y - it.paddleY[1] - 35) < 45
                                 ? -std::abs(it.vx)
                                 : it.vx;
                 }),
                 "phantom");
        // A test with no bound along the paddle.
        QCOMPARE(kindsWith([](OwnGame& it) {
                     it.paddleY[1] = 0;
                     it.vx = it.x > 590 ? -std::abs(it.vx) : it.vx;
                 }),
                 "phantom");
    }
};

PONGLAB_TEST(IncidentsTest)
#include "incidents_test.moc"
