// The ladder, Breakout and the party, from their menus to their records.
#include "core/arcade/ladder.h"
#include "tests/support/play_window.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"
#include "widgets/session/store.h"

#include <QLabel>
#include <QToolButton>

using namespace ponglab;
using namespace ponglab::test;

class SeriesTest : public PlayWindowTest {
    Q_OBJECT

    // By the mouse: it follows the ball, and meets it a little off center.
    void playWell() {
        for (int frame = 0; match().playing() && frame < 60 * 900; ++frame) {
            const double aside = 22 * std::sin(frame / 170.0);
            const QPointF place = page().camera().toScreen(ball().position + ball().velocity / 30 +
                                                           Vec2{aside, aside});
            if (ball().waiting) {
                QTest::mouseClick(&page(), Qt::LeftButton, {}, place.toPoint());
            }
            moveMouse(&page(), place);
            play(match(), 2);
        }
    }

    // Nothing gets past this paddle.
    void beginWithAWall(Game game, const std::string& size) {
        game.scenario.start = with(game.scenario.start, {"paddle.0.size=" + size});
        begin(game);
    }

private slots:
    void aWinOpensTheNextRungForGood() {
        tap(Qt::Key_F2);
        click("One player");
        click("2. Mirage");
        QCOMPARE(arcade().screen(), Screen::Ladder);
        click("1. Dozy");
        QCOMPARE(arcade().screen(), Screen::Match);
        beginWithAWall(ladderGame(0), "16,600");
        playToTheEnd();
        QCOMPARE(page().menu()->title, "You beat Dozy, 7–0");
        click("Next rival: Mirage");
        QCOMPARE(match().scene().parameters.paddles[1].controller->id, "fake-ball");
        QCOMPARE(arcade().game().stage, 1);

        openWindow();
        tap(Qt::Key_F2);
        QCOMPARE(item("One player").value, "1 of 8 beaten");
        tap(Qt::Key_Return);
        QVERIFY(item("2. Mirage").isOpen() && !item("3. Plod").isOpen());
        tap(Qt::Key_Return);
        QCOMPARE(arcade().game().stage, 1);
    }

    void aLossOpensNothingButShowsHowTheRivalThinks() {
        for (int rung = 0; rung < std::ssize(ladder()); ++rung) {
            Game game = ladderGame(rung);
            game.scenario.start =
                with(game.scenario.start,
                     {"match.score=0,6", "paddle.0.size=16,1", "paddle.1.size=16,600"});
            begin(game);
            playToTheEnd();
            QVERIFY(page().menu()->title.contains(" wins, ") && !arcade().gameWon());
            item("How does it think?").choose();
            QCOMPARE(window->modes().mode(), Mode::Lab);
            QVERIFY(window->view().overlays().contains(ladder()[rung].overlay));
            QVERIFY(find<QWidget>(qs(ladder()[rung].slider)) != nullptr);
            QCoreApplication::processEvents();
            play(600);
            QVERIFY2(!session().frame().trace.misses.empty(), ladder()[rung].name.data());
            QVERIFY(!find<QToolButton>("back to my scene")->isVisible());
            session().edit({{"paddle.1.speed", 900.0}}, "Speed");
            QVERIFY(!find<QLabel>("demonstration")->text().contains("To beat it"));
            QTest::mouseClick(find<QToolButton>("case 1"), Qt::LeftButton);
            tap(Qt::Key_Y);
            QVERIFY(window->modes().mode() == Mode::Play && !session().onDetour());
            QCOMPARE(arcade().screen(), Screen::GameOver);
        }
        QCOMPARE(stagesCleared(Series::Ladder), 0);
    }

    void aScoreCanAlwaysBeBeatenAndAnOldMarginStays() {
        const Game game = presetGame("classic");
        QVERIFY(Store::forScores().write("classic/medium", 11));
        QCOMPARE(submitScore(game, {}, {.score = {11, 0}, .hits = 40}), Record::Beaten);
        QCOMPARE(submitScore(game, {}, {.score = {11, 0}, .hits = 40}), Record::NotBeaten);
        QCOMPARE(submitScore(game, {}, {.score = {11, 0}, .hits = 41}), Record::Beaten);
        QCOMPARE(highScoreText(game, {}), "best on medium: 151, won by 11");
        QCOMPARE(highScoreText(game, {.matchLength = 1}), "best on medium: won by 11");
    }

    void theLengthOfAMatchIsChosenOnTheTitle() {
        tap(Qt::Key_F2);
        click("Match length");
        QCOMPARE(item("Match length").value, "First to 3");
        click("Two players");
        playToTheEnd();
        QCOMPARE(std::ranges::max(match().scene().state.score), 3);
        QCOMPARE(
            matchOf(breakoutGame(0), arcade().preferences(), 0).start.parameters.match.scoreLimit,
            0);
    }

    void breakoutCarriesTheScoreAndTheBallsToTheNextLevel() {
        Game game = breakoutGame(0);
        game.scenario.start = with(game.scenario.start, {"paddle.0.speed=10000"});
        begin(game);
        playWell();
        QCOMPARE(page().menu()->title, "Cleared. Score: 20");
        const int left = 3 - match().scene().state.goals;
        click("Next level: Pyramid");
        QCOMPARE(match().scene().state.score[0], 20);
        QVERIFY(prompts().contains(QString("Balls left: %1").arg(left + 1)));

        openWindow();
        tap(Qt::Key_F2);
        QCOMPARE(item("Breakout").value, "best: 20");
        click("Breakout");
        QCOMPARE(item("Level").value, "2");
    }

    void eachOfFourPlayersHasKeysOfTheirOwn() {
        tap(Qt::Key_F2);
        for (const char* label : {"Party", "Players", "Players", "Start"}) {
            click(label);
        }
        const std::array keys{Qt::Key_S, Qt::Key_Down, Qt::Key_B, Qt::Key_L};
        for (int seat = 0; seat < 4; ++seat) {
            for (const Qt::Key key : {keys[seat], Qt::Key_A, Qt::Key_Left}) {
                tap(key);
                play(match(), 4);
            }
            for (int other = 0; other < 4; ++other) {
                const double along = other < 2 ? paddle(other).y : paddle(other).x;
                QVERIFY(other <= seat ? along > 365 : along == 360);
            }
        }
    }
};

PONGLAB_TEST(SeriesTest)
#include "series_test.moc"
