// Play mode, by real key and mouse events.
#include "core/game/score.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"
#include "tests/support/window.h"
#include "widgets/court/scenery.h"
#include "widgets/export/saving.h"
#include "widgets/play/match_picture.h"
#include "widgets/play/play_page.h"
#include "widgets/session/store.h"

#include <QLabel>
#include <QMenuBar>
#include <QStandardPaths>

using namespace ponglab;
using namespace ponglab::test;

class PlayTest : public WindowTest {
    Q_OBJECT

    Arcade& arcade() { return window->arcade(); }
    Session& match() { return arcade().match(); }
    PlayPage& page() { return *window->findChild<PlayPage*>(); }

    const MenuItem& item(const QString& label) {
        return *std::ranges::find(page().menu()->items, label, &MenuItem::label);
    }

    void click(const QString& label) {
        const Menu& menu = page().menu().value();
        const auto found = std::ranges::find(menu.items, label, &MenuItem::label);
        QVERIFY2(found != menu.items.end(), qPrintable(label));
        QTest::mouseClick(&page(), Qt::LeftButton, {},
                          menuRow(page().size(), menu, static_cast<int>(found - menu.items.begin()))
                              .center()
                              .toPoint());
    }

    void begin(const std::string& id) {
        window->modes().setMode(Mode::Play);
        arcade().start(presetGame(id));
    }

    void playUntilAGoal() {
        while (match().scene().state.goals == 0 && match().playing()) {
            play(match(), 1);
        }
    }
    void playToTheEnd() { play(match(), 60 * 3600); }

private slots:
    void showsOnlyTheCourtAndReopensInPlay() {
        tap(Qt::Key_F2);
        QVERIFY(page().isVisible() && !window->menuBar()->isVisible() && !court().isVisible());
        QVERIFY(arcade().demo().playing() && !session().playing());
        tap(Qt::Key_1);
        QVERIFY(window->view().overlays().contains("normals")); // the Lab's keys are off
        QCOMPARE(Modes::lastUsed(), Mode::Play);
        tap(Qt::Key_Return);
        QCOMPARE(arcade().screen(), Screen::Match);
        QCOMPARE(countdownOf(match().scene()), 3);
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
            while (!matchOver(
                scene)) { // with players who never move, which is what makes a rally loop
                QVERIFY(scene.state.time < 3600);
                const bool waited = scene.state.balls[0].waiting;
                tick(scene);
                if (const Vec2 v = scene.state.balls[0].velocity;
                    waited && !scene.state.balls[0].waiting) {
                    const double slant =
                        degreesBetween({std::abs(v.x), std::abs(v.y)},
                                       unit(acrossAxis(scene.parameters.paddles[0].side)));
                    QVERIFY(slant < 50 && (slant > 5 || id == "three-zones"));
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
        QCOMPARE(item("Racquetball").value, best);
        click("Reset high scores");
        tap(Qt::Key_Return);
        QCOMPARE(item("Racquetball").value, best);
        click("Reset high scores");
        click("Erase them");
        QCOMPARE(item("Racquetball").value, "");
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
        playToTheEnd();
        QCOMPARE(arcade().screen(), Screen::GameOver);
        QCOMPARE(highScoreText(presetGame("two-player"), {}), "");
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
