// Play mode, by real key and mouse events.
#include "core/game/score.h"
#include "tests/support/play_window.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"
#include "widgets/court/scenery.h"
#include "widgets/export/saving.h"
#include "widgets/session/store.h"

#include <QLabel>
#include <QMenuBar>
#include <QStandardPaths>

using namespace ponglab;
using namespace ponglab::test;

class PlayTest : public PlayWindowTest {
    Q_OBJECT

private slots:
    void showsOnlyTheCourtAndReopensInPlay() {
        tap(Qt::Key_F2);
        QVERIFY(page().isVisible() && !window->menuBar()->isVisible() && !court().isVisible());
        QVERIFY(arcade().demo().playing() && !session().playing());
        tap(Qt::Key_1);
        QVERIFY(window->view().overlays().contains("normals")); // the Lab's keys are off
        QCOMPARE(Modes::lastUsed(), Mode::Play);
        tap(Qt::Key_Return);
        tap(Qt::Key_Return);
        QCOMPARE(arcade().screen(), Screen::Match);
        QVERIFY(prompts().contains("Dozy") && prompts().contains("Press D or"));
    }

    void everyGameIsExactAndComesToAnEnd_data() {
        QTest::addColumn<QString>("id");
        for (const std::string& id : presetIds()) {
            if (!loadPreset(id).start.parameters.paddles.empty()) {
                QTest::newRow(id.c_str()) << qs(id);
            }
        }
    }
    void everyGameIsExactAndComesToAnEnd() {
        QFETCH(QString, id);
        const Game game = presetGame(id.toStdString());
        std::set<double> serves;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Scene scene = matchOf(game, {}, seed).start;
            QCOMPARE(scene.parameters.collision.method->id, "swept");
            // With players who never move, which is what makes a rally loop.
            while (!matchOver(scene)) {
                QVERIFY(scene.state.time < 3600);
                const bool waited = scene.state.balls[0].waiting;
                for (Paddle& paddle : scene.state.paddles) {
                    paddle.input.press = waited && (scene.state.tick + seed) % 50 == 0;
                }
                tick(scene);
                if (const Vec2 v = scene.state.balls[0].velocity;
                    waited && !scene.state.balls[0].waiting) {
                    const double slant =
                        degreesBetween({std::abs(v.x), std::abs(v.y)},
                                       unit(acrossAxis(scene.parameters.paddles[0].side)));
                    const bool mayBeFlat =
                        id == "three-zones" || scene.parameters.serve.from == ServeFrom::Paddle;
                    QVERIFY(id == "party" || (slant < 50 && (slant > 5 || mayBeFlat)));
                    serves.insert(v.x + 3 * v.y);
                }
            }
        }
        QVERIFY(serves.size() > 1);
        QCOMPARE(matchOf(game, {.originalBugs = 1}, 0).start.parameters.collision.method,
                 game.scenario.start.parameters.collision.method);
    }

    void keysAndMouseAllSteerALonePlayer() {
        begin("classic");
        const auto y = [&] { return match().scene().state.paddles[0].position.y; };
        for (const auto& [key, sign] :
             {std::pair{Qt::Key_W, -1}, {Qt::Key_Down, 1}, {Qt::Key_S, 1}, {Qt::Key_Up, -1}}) {
            const double before = y();
            tap(key);
            play(match(), 4);
            QVERIFY((y() - before) * sign > 8);
        }
        moveMouse(&page(), page().camera().toScreen(Vec2{700, 120}));
        play(match(), 40);
        QVERIFY(isNear(y(), 120.0, 0.1));

        begin("floor-paddle");
        tap(Qt::Key_Left);
        play(match(), 4);
        QVERIFY(match().scene().state.paddles[0].position.x < 296);
    }

    void keysCanBeReboundAndStayBound() {
        tap(Qt::Key_F2);
        for (const char* label : {"Settings", "Keys", "Player 1: up"}) {
            click(label);
        }
        tap(Qt::Key_Space);
        QCOMPARE(arcade().screen(), Screen::PressAKey);
        tap(Qt::Key_S);
        QCOMPARE(item("Player 1: down").value, "W");

        openWindow();
        begin("classic");
        tap(Qt::Key_S);
        play(match(), 4);
        QVERIFY(match().scene().state.paddles[0].position.y < 295);
    }

    void losingFocusPauses() {
        begin("classic");
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(arcade().screen(), Screen::Paused);
        QVERIFY(!match().playing());
    }

    void aHighScoreOutlastsTheWindowUntilItIsReset() {
        begin("racquetball");
        playToTheEnd();
        QCOMPARE(arcade().screen(), Screen::GameOver);
        QVERIFY(page().menu()->lines.join(' ').contains(
            QRegularExpression("Longest rally: .*Top speed: .*new high score")));
        const QString best = QString("best: %1").arg(match().scene().state.score[0]);
        QCOMPARE(submitScore(presetGame("racquetball"), {}, {.score = {-1, 0}}), Record::NotBeaten);

        openWindow();
        tap(Qt::Key_F2);
        click("More games");
        QCOMPARE(item("Racquetball").value, best);
        for (const char* label : {"Back", "Settings", "Reset high scores"}) {
            click(label);
        }
        tap(Qt::Key_Return);
        QCOMPARE(highScoreText(presetGame("racquetball"), {}), best);
        click("Reset high scores");
        click("Erase them");
        QCOMPARE(highScoreText(presetGame("racquetball"), {}), "");
    }

    void twoCopiesKeepEachOthersSettings() {
        QVERIFY(savePreferences({}, {.level = 3}));
        QVERIFY(savePreferences({}, {.musicVolume = 0}));
        QVERIFY(Store::forSettings().write("color/ball", 99));
        const Preferences merged = loadPreferences();
        QCOMPARE((std::array{merged.level, merged.musicVolume, merged.ballColor}),
                 (std::array{3, 0, 0}));
    }

    void oneKeyAsksWhyAndOneReturns() {
        begin("two-player");
        playUntilAGoal();
        const State left = match().scene().state;
        QTest::keyClick(&page(), Qt::Key_Y);
        QCOMPARE(window->modes().mode(), Mode::Lab);
        QVERIFY(find<QLabel>("verdict")->text().contains(
            QRegularExpression("px short: |clipped the end")));
        QVERIFY(scene().state == match().history().sceneAt(session().cursor()).state);
        tap(Qt::Key_Comma);
        QTest::keyClick(&court(), Qt::Key_Y);
        QCOMPARE(arcade().screen(), Screen::Match);
        QVERIFY(match().scene().state == left);
        playToTheEnd();
        QVERIFY(!highScoreText(presetGame("two-player"), arcade().preferences()).isEmpty());
    }

    void aMatchEditedInTheLabSetsNoHighScore() {
        begin("two-player");
        playUntilAGoal();
        tap(Qt::Key_Y);
        typeInto("ball.0.radius", "12");
        tap(Qt::Key_Y);
        QCOMPARE(match().scene().parameters.balls[0].radius, 12.0);
        click("Resume");
        finishCountdown();
        playToTheEnd();
        QCOMPARE(arcade().screen(), Screen::GameOver);
        QCOMPARE(highScoreText(presetGame("two-player"), {}), "");
    }

    void resumingCountsDownWhileTheBallStandsStill() {
        begin("classic");
        play(match(), 120);
        tap(Qt::Key_Space);
        const Vec2 paused = ball().position;
        click("Resume");
        for (const int count : {3, 2, 1}) {
            QCOMPARE(arcade().countdown(), count);
            QVERIFY(!match().playing() && !page().menu());
            press(Qt::Key_W); // so that the paddle sets off with the ball
            arcade().countDown();
        }
        QVERIFY(match().playing() && ball().position == paused);
        play(match(), 2);
        QVERIFY(paddle(0).y < 295);
        release(Qt::Key_W);
    }

    void ofTwoPlayersTheMouseGetsAPaddleOnlyByAClick() {
        begin("two-player");
        const QPointF low = page().camera().toScreen(Vec2{700, 520});
        for (const int nudge : {0, 1}) {
            moveMouse(&page(), low + QPointF(0, nudge));
            play(match(), 20);
        }
        QCOMPARE(paddle(1).y, 300.0);
        QTest::mouseClick(&page(), Qt::LeftButton, {}, low.toPoint());
        play(match(), 30);
        QVERIFY(isNear(paddle(1).y, 520.0, 1));

        press(Qt::Key_Up);
        play(match(), 20);
        release(Qt::Key_Up);
        moveMouse(&page(), low);
        play(match(), 30);
        QVERIFY(paddle(1).y < 400);
    }

    void onlyAPlayersOwnMissIsOfferedAndExplained() {
        Game game = presetGame("classic");
        game.scenario.start = with(game.scenario.start, {"paddle.0.size=16,600",
                                                         "paddle.1.size=16,2", "paddle.1.speed=0"});
        begin(game);
        playUntilAGoal();
        QVERIFY(!prompts().contains("miss"));
        playToTheEnd();
        QCOMPARE(page().menu()->title, "You win, 11–0");
        QVERIFY(!offers("Why did I miss?"));
        tap(Qt::Key_Y);
        QCOMPARE(window->modes().mode(), Mode::Play);
    }

    void askingWhyKeepsTheLabsUnsavedEditsAndAsksNothing() {
        QVERIFY(!session().edit({{"ball.0.radius", 21.0}}, "Radius"));
        begin("two-player");
        playUntilAGoal();
        QVERIFY(prompts().contains("Why did I miss?"));
        answerNext(QMessageBox::Cancel);
        tap(Qt::Key_Y);
        QCoreApplication::processEvents();
        QVERIFY(told.isEmpty() && window->modes().mode() == Mode::Lab);
        QVERIFY(find<QLabel>("verdict")->text().contains("Why?"));
        QVERIFY(scene().state == match().history().sceneAt(session().cursor()).state);

        typeInto("ball.0.radius", "12");
        tap(Qt::Key_Y);
        QCOMPARE(match().scene().parameters.balls[0].radius, 12.0);
        QCOMPARE(scene().parameters.balls[0].radius, 21.0);
        QVERIFY(!session().undoStack().isClean() && !session().onDetour());
    }

    // Wherever in a tick the key comes, with the timer's 16 ms between frames.
    void aKeyIsInThePictureWithinTwoFrames() {
        for (int phase = 0; phase < 20; ++phase) {
            begin("classic");
            match().playback().elapse(phase / 20.0 / 60);
            press(Qt::Key_S);
            match().playback().elapse(0.016);
            match().playback().elapse(0.016);
            QVERIFY(paddleAt(match().frame(), 0, match().playback().timeInTick()).center.y > 305);
            release(Qt::Key_S);
        }
    }

    void aSmashDwellsButTheMatchIsTheSame() {
        std::vector<std::pair<Tick, State>> runs;
        for (const int reducedMotion : {0, 1}) {
            arcade().prefer({.reducedMotion = reducedMotion});
            begin("spin");
            Scenario shot{
                .start = preset("spin", {"ball.0.position=100,300", "ball.0.velocity=-500,0"})};
            match().open(shot);
            arcade().show(Screen::Match);
            tap(Qt::Key_D);
            play(match(), 30);
            runs.emplace_back(match().cursor(), match().history().sceneAt(20).state);
        }
        QVERIFY(runs[0].second.balls[0].velocity.x > 700 && runs[0].second == runs[1].second);
        QVERIFY(runs[1].first >= 29 && runs[0].first <= 26);
    }

    void reducedMotionLeavesNothingBehindTheBall() {
        begin("classic");
        play(match(), 110);
        const Ball& ball = match().scene().state.balls[0];
        const QPoint behind =
            page().camera().toScreen(ball.position - withLength(ball.velocity, 16)).toPoint();
        QVERIFY(page().grab().toImage().pixelColor(behind) != colors::court);
        arcade().prefer({.reducedMotion = 1});
        QCOMPARE(page().grab().toImage().pixelColor(behind), colors::court);
    }

    void theBallTakesItsHittersColorAndIsNeverDark() {
        const BodyColors chosen{Qt::red, Qt::green, Qt::white};
        Frame frame{.scene = preset("two-player")};
        frame.scene.state.balls[0].lastHitter = 1;
        QCOMPARE(ballColor({frame}, 0, chosen), QColor(Qt::green));
        frame.scene = preset("racquetball");
        for (int hue = 0; hue < 360; hue += 5) {
            frame.scene.state.balls[0].hue = hue;
            QVERIFY(qGray(ballColor({frame}, 0, chosen).rgb()) > 120);
        }
    }
};

PONGLAB_TEST(PlayTest)
#include "play_test.moc"
