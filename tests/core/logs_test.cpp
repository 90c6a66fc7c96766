// Logs as people print them.
#include "core/files/csv.h"
#include "core/log/conventions.h"
#include "core/parameters/input_error.h"
#include "tests/core/watched_runs.h"
#include "tests/support/logs.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

std::string stickyLog() {
    return ownConventions + ownHeader + rowsWithStandingPaddles(stickyShot(), 40);
}

std::string replaced(const std::string& text, const char* from, const char* to) {
    return QString::fromStdString(text).replace(from, to).toStdString();
}

QString refusalOf(const std::string& text) {
    try {
        openLog(text);
    } catch (const InputError& error) {
        return QString::fromStdString(error.what() + (" " + error.option));
    }
    return {};
}

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private slots:
    void theLabsOwnRunsAreLogsAndSweptIsSound() {
        for (const std::string& id : presetIds()) {
            for (const bool withVelocity : {true, false}) {
                Scenario run = loadPreset(id);
                run.start = with(run.start, {"collision.method=swept"});
                if (run.start.parameters.paddleCount() > 0) {
                    run.start =
                        with(run.start, {"paddle.0.controller=intercept", "paddle.0.aim_error=50"});
                }
                std::string text;
                const Tick ticks = run.start.parameters.ballCount() > 4 ? 900 : 8000;
                writeRunCsv(run, 1, ticks, [&](const std::string& line) { text += line; });
                const Scenario log =
                    openLog(text, withVelocity ? StatedConventions{}
                                               : StatedConventions{{"ball_vx", "none"},
                                                                   {"ball_vy", "none"}});
                QVERIFY2(verdictsOf(log).isEmpty(),
                         qPrintable(id.c_str() + (": " + verdictsOf(log))));
                QVERIFY(logIn(log).conventions.high == run.start.parameters.court.size);
                QCOMPARE(logIn(log).rows[500].tick, 500);
            }
        }
    }

    // The ball's bottom is 186 + 4n, which first passes the paddle's top at 200 for n = 4. It is
    // clear below 280 for n = 26.
    void oneFaultOverSeveralTicksIsOneFinding() {
        const Scenario log = openLog(stickyLog());
        QCOMPARE(verdictsOf(log), "stuck at the right paddle, ticks 3 to 24");
        const std::string text = firstAccountIn(log);
        QVERIFY2(text.starts_with("From row 5 to 6, the ball goes from (598, 192) to (597, 196)."),
                 text.c_str());
    }

    void aRepeatedFindingIsCounted() {
        const std::string once = rowsWithStandingPaddles(stickyShot(), 40);
        QCOMPARE(verdictsOf(openLog(ownConventions + ownHeader + once + once + once)),
                 "stuck at the right paddle, ticks 3 to 24 (3 times in all)");
    }

    // From 580 to 620 in one step, where the boxes overlap only between 590 and 610.
    void tunnelingIsSeenWithNoVelocities() {
        const std::string rows = rowsWithStandingPaddles({.x = 420, .y = 235, .vx = 40}, 8);
        const StatedConventions none{{"ball_vx", "none"}, {"ball_vy", "none"}};
        QCOMPARE(verdictsOf(openLog(ownConventions + ownHeader + rows)),
                 "tunneled at the right paddle, tick 4");
        QCOMPARE(verdictsOf(openLog(ownConventions + ownHeader + rows, none)),
                 "tunneled at the right paddle, tick 4");
        QVERIFY(verdictsOf(openLog(stickyLog(), none)).startsWith("stuck at the right paddle"));
    }

    void verdictsAreInTheGamesOwnCoordinates() {
        // Python's turtle: centers, y up, and the origin in the middle.
        std::string text = "# court = [-400, -300, 400, 300]\n# y = up\n# ball_size = 20\n"
                           "# ball_anchor = center\nball_x,ball_y,ball_vx,ball_vy\n";
        for (int row = 0; row < 10; ++row) {
            text += fmt::format("-100,{},0,10\n", 250 + 10 * row);
        }
        const Scenario log = openLog(text);
        QCOMPARE(verdictsOf(log), "escaped at the top wall, ticks 6 to 8");
        QVERIFY(firstAccountIn(log).starts_with(
            "From row 7 to 8, the ball goes from (−100, 310) to (−100, 320)."));
    }

    void asPeoplePrintIt_data() {
        QTest::addColumn<QByteArray>("text");
        const std::string rows = rowsWithStandingPaddles(stickyShot(), 40);
        const auto row = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        row("banner", "pygame 2.1.2 (SDL 2.26.5, Python 3.11.2)\nHello, 1, 2\n" + stickyLog());
        row("stray prints", replaced(stickyLog(), "\n7,", "\nhit!\nScore: 1 - 0\n\n7,"));
        row("carriage returns", replaced(stickyLog(), "\n", "\r"));
        row("semicolons", ownConventions + replaced(ownHeader + rows, ",", ";"));
        row("decimal commas",
            ownConventions + replaced(replaced(ownHeader + rows, ",", ";"), ";30;", ";30,0;"));
        row("tabs", ownConventions + replaced(ownHeader + rows, ",", "\t"));
        row("spaces under commas", ownConventions + ownHeader + replaced(rows, ",", "  "));
        row("tuples",
            ownConventions + ownHeader + "(" + replaced(replaced(rows, ",", ", "), "\n", ")\n("));
        row("Godot's vectors",
            ownConventions + ownHeader +
                replaced(replaced(rows, ",30,200,600,200", " (30, 200) (600, 200)"), ",", ", "));
        row("CRLF", replaced(stickyLog(), "\n", "\r\n"));
        row("upper case", QString::fromStdString(stickyLog()).toUpper().toStdString());
        row("other spellings",
            replaced(replaced(stickyLog(), "ball_x", "\"Ball X\""), "ball_y", "ballY"));
        row("padded by a spreadsheet", replaced(stickyLog(), "\n", ",,\n"));
        row("cut in a row", stickyLog() + "40,55");
        row("cut in a number", stickyLog() + "40,583,336,-1,4,30,200,600,2");
    }
    void asPeoplePrintIt() {
        QFETCH(QByteArray, text);
        const Scenario log = openLog(text.toStdString());
        QCOMPARE(verdictsOf(log), "stuck at the right paddle, ticks 3 to 24");
        QCOMPARE(logIn(log).rows.size(), 40U);
        QVERIFY(logIn(log).notes.empty());
    }

    void aLostRowIsNoWrongFlight() {
        OwnGame game;
        const std::string text =
            replaced(game.rows(50, "{1},{2},{3},{4}\n"), "\n365,", "\n365,hit,7,");
        const Scenario log = openLog(ownConventions + "ball_x,ball_y,ball_vx,ball_vy\n" +
                                     replaced(text, "\n265,", "\n265,hit,7,"));
        QCOMPARE(verdictsOf(log), "");
        QVERIFY(logIn(log).notes[0].starts_with("line 21 does not have the header's 4 columns"));
    }

    void unevenFrames_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("pattern"); // of: this dt, the next, this in ms, the time of day
        QTest::newRow("after the move") << "dt" << "{0}";
        QTest::newRow("before it") << "dt" << "{1}";
        QTest::newRow("rounded milliseconds") << "dt" << "{2:.0f}";
        QTest::newRow("a jittery clock") << "time" << "{3:.4f}";
    }
    void unevenFrames() {
        QFETCH(QString, column);
        QFETCH(QString, pattern);
        for (const double gain : {1.0, 3.0}) {
            Dice dice(4);
            std::string text =
                "# court = [0, 0, 90000, 600]\n# ball_size = 10\n# velocity = per-second\n" +
                column.toStdString() + ",ball_x,ball_y,ball_vx,ball_vy\n";
            double dt = 0.016;
            double time = 1e6;
            double x = 100;
            for (int row = 0; row < 500; ++row) {
                const double next = dice.real(0.012, 0.03);
                text += fmt::format(fmt::runtime(pattern.toStdString()), dt, next, 1000 * dt,
                                    time + dice.real(0, 0.002)) +
                        fmt::format(",{},300,400,0\n", x);
                dt = next;
                time += dt;
                x += gain * 400 * dt;
            }
            const Scenario log = openLog(text);
            QCOMPARE(verdictsOf(log), "");
            QVERIFY(isNear(logIn(log).habits.timeScale, gain, 0.1));
            QCOMPARE(remarkIn(log, "time-unit").isEmpty(), gain == 1);
        }
    }

    void columnsOfOtherNamesAreFoundOrStated() {
        const std::string rows = rowsWithStandingPaddles(stickyShot(), 40);
        for (const char* header :
             {"frame,bx,by,dx,dy,paddle1_x,paddle1_y,paddle2_x,paddle2_y\n",
              "tick,x,y,vx,vy,cpu_x,cpu_y,player_x,player_y\n",
              "tick,ball_x,ball_y,ball_vx,ball_vy,right_x,right_y,left_x,left_y\n"}) {
            QCOMPARE(verdictsOf(openLog(fmt::format("{}{}{}", ownConventions, header, rows))),
                     "stuck at the right paddle, ticks 3 to 24");
        }
        const std::string text =
            replaced(replaced(stickyLog(), "ball_x", "puck"), "left_x", "lives");
        QVERIFY(refusalOf(text).endsWith("--set ball_x=NAME"));
        const Scenario log = openLog(text, {{"ball_x", "puck"}, {"left_x", "30"}});
        QCOMPARE(verdictsOf(log), "stuck at the right paddle, ticks 3 to 24");
        QCOMPARE(logIn(log).extras[0].name, "lives");
    }

    void aLoneNumberInBracketsIsCalledAmbiguous() {
        const Scenario accounting = openLog(replaced(stickyLog(), ",-1,", ",(1),"));
        QCOMPARE(logIn(accounting).rows, logIn(openLog(stickyLog())).rows);
        QVERIFY(verdictsOf(accounting).contains("has (1) under ball_vx, which is ambiguous"));

        const Scenario signedToo = openLog(replaced(stickyLog(), ",30,", ",(30),"));
        QCOMPARE(logIn(signedToo).rows, logIn(accounting).rows);
        QVERIFY(verdictsOf(signedToo).contains("read as positive"));

        // Where every number has them, they are only the printing's.
        QVERIFY(warningsOn(readTable("x", "ball_x,ball_y\n(1),(2)\n(3),(4)\n")).empty());
    }

    void aTableThatGrowsIsTheTableOfTheWholeText() {
        const std::string text = replaced(stickyLog(), "\n20,", "\n20,hit,7,");
        const LogTable whole = readTable("game.csv", text);
        const std::size_t start = text.find("\n3,");
        for (const std::size_t piece : {1U, 7U, 100U}) {
            LogTable grown = readTable("game.csv", text.substr(0, start));
            for (std::size_t at = start; at < text.size(); at += piece) {
                extendTable(grown, text.substr(at, piece));
            }
            QCOMPARE(*grown.text, text);
            QCOMPARE(notesOn(grown), notesOn(whole));
            QVERIFY(std::ranges::equal(grown.columns, whole.columns, {}, &TableColumn::values,
                                       &TableColumn::values));
            QVERIFY(
                std::ranges::equal(grown.rows, whole.rows, {}, &TableRow::line, &TableRow::line));
        }
    }

    void whatCannotBeReadIsNamed() {
        QVERIFY(refusalOf("").contains("no header"));
        QVERIFY(refusalOf(ownHeader).contains("at least two rows"));
        QVERIFY(refusalOf(ownHeader + "1,2,3,4,5,6\n1,2,3,4,5,6\n")
                    .contains("line 2 does not have the header's 9"));
        QVERIFY(refusalOf(replaced(stickyLog(), "ball_size", "ball_sise"))
                    .contains("did you mean \"ball_size\""));
        QVERIFY(refusalOf(replaced(stickyLog(), "\"square\"", "round"))
                    .contains("line 3: ball_shape: \"round\""));
        QVERIFY(refusalOf(replaced(stickyLog(), "= 10", "= 900")).contains("no room"));
        QVERIFY(refusalOf("tick,ball_x,ball_y\n0,1,1\n5,2,2\n10,3,3\n").contains("in every frame"));
    }

    void aLogCannotBeEditedUntilAMethodTakesOver() {
        Scene scene = openLog(stickyLog()).start;
        QVERIFY_THROWS_EXCEPTION(InputError, with(scene, {"ball.0.radius=20"}));
        scene = with(scene, {"collision.method=swept", "ball.0.radius=5"});
        QVERIFY_THROWS_EXCEPTION(InputError, with(scene, {"collision.method=log"}));
        run(scene, 10);
        QVERIFY(
            isNear(scene.state.balls[0].position, Vec2{609, 195 - 26})); // 14 px down, 26 back up
    }

    void aSavedRunKnowsWhatWasOnlyGuessed() {
        OwnGame game{.aims = true};
        const Scenario run = openLog(ownHeader + game.rows(9000));
        const Scenario read = readScenario(writeScenario(run), "saved.toml");
        QVERIFY(logIn(read).reading.guessesSizes());
        QCOMPARE(summaryOf(logIn(read)), summaryOf(logIn(run)));
    }

    void aSavedRunHoldsItsLog() {
        Scenario run = openLog("''' \"\"\" \\ \a\r\n" + stickyLog());
        run.edits = {{"collision.method", "swept", EditKind::Set, 20},
                     {"ball", {}, EditKind::Add, 25}};
        const Scenario read = readScenario(writeScenario(recordingOf(run, 39)), "saved.toml");
        QCOMPARE(*logIn(read).text, *logIn(run).text);
        QCOMPARE(verdictsOf(read), "stuck at the right paddle, ticks 3 to 24");
        QCOMPARE(read.edits.size(), 2U);
        QVERIFY(!findDeparture(read));
        QVERIFY(!logOf(readScenario(writeScenario(momentOf(run.start, "")), "moment.toml").start));
    }
};

PONGLAB_TEST(LogsTest)
#include "logs_test.moc"
