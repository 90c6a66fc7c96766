// Someone's own game, opened in the real main window.
#include "core/judge/replay.h"
#include "tests/support/games.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"
#include "widgets/look/code_view.h"

#include <QLabel>
#include <QListWidget>

using namespace ponglab;
using namespace ponglab::test;

class GamePanelTest : public WindowTest {
    Q_OBJECT

    static constexpr int patience = 120'000; // ms

    QString folder() const { return scratch.filePath(QTest::currentTestFunction()); }
    void open(const QString& game) {
        window->documents().open(game);
        QTRY_VERIFY(find<QWidget>("game") != nullptr && find<QWidget>("game")->isVisible());
    }
    void click(const QString& name) {
        QVERIFY2(find<QPushButton>(name)->isVisible(), qPrintable(name));
        QTest::mouseClick(find<QPushButton>(name), Qt::LeftButton);
    }
    QString status() { return find<QLabel>("game status")->text(); }
    std::size_t faults() { return logOf(scene())->ruling.incidents.size(); }
    // A line for the game, by which it tells its process's number.
    QByteArray signature() const {
        return "import os; open(r'" + folder().toUtf8() + "/pid', 'w').write(f'{os.getpid()} ')";
    }
    bool hasSigned() const { return contentsOf(folder()).value("pid").endsWith(' '); }

private slots:
    void openingStartsNothingAndCancelEndsIt() {
        open(copyOfGame("plain.py", folder(), "score = 0",
                        signature() + "; os.read(os.pipe()[0], 1)"));
        QVERIFY(status().startsWith("Run this game?"));
        QVERIFY(!hasSigned());
        QVERIFY(find<QWidget>("cancel game")->isHidden());
        click("test game");
        QTRY_VERIFY_WITH_TIMEOUT(hasSigned(), patience);
        click("cancel game");
        QVERIFY(!QFile::exists("/proc/" + contentsOf(folder())["pid"].trimmed()));
        QVERIFY(status().startsWith("Run this game?"));
    }

    void aFindingAtABrickShowsTheBricksBeforeAndAfter() {
        open(copyOfGame("wall.py", folder(), "            break\n", ""));
        click("test game");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("1 finding"), patience);
        QCOMPARE(find<QListWidget>("game findings")->item(0)->text(),
                 placeOf("dy = -dy  # face", folder()) + ": missed at the bricks");
        const auto gone = [this] {
            return std::ranges::count_if(logOf(scene())->obstacles,
                                         [](const auto& each) { return !each.counts.empty(); });
        };
        QCOMPARE(faults(), 1);
        QVERIFY(scene().parameters.obstacles.count() > 10);
        QVERIFY(gone() >= 2);

        click("shot after");
        QCOMPARE(faults(), 0);
        QCOMPARE(gone(), 1);
    }

    void aFindingShowsItsLineAndItsShotBeforeAndAfter() {
        open(copyOfGame("plain.py", folder(), "(right) and dx > 0", "(right)"));
        click("test game");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("1 finding"), patience);
        const QString place = placeOf("dx = -dx  # right", folder());
        QCOMPARE(find<QListWidget>("game findings")->item(0)->text(),
                 place + ": stuck at the right paddle");
        QCOMPARE(find<CodeView>("game source")->lastMarkedLine(), place.section(':', 1).toInt());
        QVERIFY(labels().contains("stuck"));
        const Vec2 start = session().history().scenario().start.state.balls[0].position;

        click("shot after");
        QCOMPARE(faults(), 0);
        QVERIFY(session().history().scenario().start.state.balls[0].position == start);
        QVERIFY(find<CodeView>("game patch")
                    ->toPlainText()
                    .contains("+    if ball.colliderect(right) and dx > 0:"));
        click("shot before");
        QCOMPARE(faults(), 1);

        // Once the Lab computes the shot, it is no longer the game's.
        QVERIFY(find<QPushButton>("shot before")->isChecked());
        click("rerun");
        QVERIFY(!find<QPushButton>("shot before")->isChecked());

        find<QWidget>("game")->close();
        QTRY_VERIFY(find<QWidget>("overlays")->isVisible());
    }

    void theBallCanBePointedAt() {
        // It is too long to pass for a ball, and it waits right in the middle.
        const QString game =
            copyOfGame("plain.py", folder(), "310, 230, 16, 16", "308, 235, 24, 10");
        writeFile(
            game,
            contentsOf(folder())["plain.py"]
                .replace("dx, dy = 4, 3", "dx, dy = 0, 0")
                .replace("    ball.x += dx",
                         "    if keys[pygame.K_7]:\n        dx, dy = 4, 3\n    ball.x += dx"));
        open(game);
        click("test game");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("Unsure"), patience);
        QVERIFY(find<QWidget>("sighting")->isVisible());
        QTest::mouseClick(find<QWidget>("sighting"), Qt::LeftButton);
        typeOver(find<QLineEdit>("start keys"), "7");
        click("test game");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("No fault"), patience);
    }

    void theLabFollowsAGameThatIsWatched() {
        qputenv("SDL_VIDEODRIVER", "dummy");
        open(copyOfGame("plain.py", folder()));
        click("watch game");
        QTRY_VERIFY_WITH_TIMEOUT(window->documents().followsLog(), patience);
        const GameLog first = *logOf(scene());
        QCOMPARE(first.conventions.ballSize, 16);
        QVERIFY(first.rows[5].position - first.rows[4].position == (Vec2{4, 3}));
        QVERIFY(first.rows[5].paddles[0] == (Vec2{36, 240}));
        QTRY_VERIFY_WITH_TIMEOUT(logOf(scene())->rows.size() > first.rows.size() + 30, patience);
    }
};

PONGLAB_TEST(GamePanelTest)
#include "game_panel_test.moc"
