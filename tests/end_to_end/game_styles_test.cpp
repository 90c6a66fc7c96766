// `test`, on the same games written in other ways.
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

using namespace ponglab::test;

class GameStylesTest : public QObject {
    Q_OBJECT

    // `edits` has each text, and then what takes its place.
    static Json testedWith(const QString& game, const QByteArrayList& edits,
                           const QTemporaryDir& folder) {
        const QString copy = copyOfGame(game, folder.path());
        QByteArray text = contentsOf(folder.path())[QFileInfo(copy).fileName()];
        for (qsizetype index = 0; index < edits.size(); index += 2) {
            if (!text.contains(edits[index])) {
                return {{"missing", edits[index].toStdString()}};
            }
            text.replace(edits[index], edits[index + 1]);
        }
        return ponglab::test::ponglab({"test", writeFile(copy, text), "--format", "json"}).json();
    }

    static void addRow(const char* name, const char* game, const QByteArrayList& edits,
                       const QByteArray& expected) {
        QTest::newRow(name) << QString(game) << edits << expected;
    }

    static void addColumns() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QByteArrayList>("edits");
        QTest::addColumn<QByteArray>("expected");
    }

private slots:
    void aSoundGameIsStillSound_data() {
        addColumns();
        const QByteArray byKeys = "right.y += 5 * (keys[pygame.K_DOWN] - keys[pygame.K_UP])";
        addRow("a paddle that chases as fast as the ball", "plain.py",
               {"598, 200", "598, 230", byKeys, "right.y += max(-9, min(9, ball.y - right.y))"},
               "at right.y");
        addRow("a paddle that is glued to the ball", "plain.py",
               {byKeys, "right.y = ball.y - 32", "Rect(310, 230", "Rect(310, 215"}, "at right.y");
        addRow("a position that is kept twice", "items.py",
               {"self.vx, self.vy = 3, -4", "self.vx, self.vy, self.top = 3, -4, 240",
                "if y1 <= 0:", "self.top += self.vy\n        if self.top <= 0:"},
               "The ball is 20 × 20 px");
        addRow("Tk's short options and lists of one", "items.py",
               {"height=500", "heigh=500", "coords(self.bat)",
                "coords(self.canvas.find_withtag(self.bat))"},
               "The court is 400 × 500 px");
        addRow("a short snap from an end", "plain.py",
               {"dx = -dx  # left", "dx, ball.left = -dx, left.right"}, "end-as-face");
        const QByteArray serve = "ball.center = (WIDTH // 2, HEIGHT // 2)";
        addRow("a ball that rests after a goal, where a paddle can move over it", "plain.py",
               {"Rect(598, 200", "Rect(628, 200",
                "ball.left > WIDTH:", "ball.right > WIDTH and dx:", serve,
                "dx = dy = 0\n    if keys[pygame.K_SPACE] and not dx:\n        " + serve},
               "The ball is 16 × 16 px");
        addRow("a start button that a second event loop reads", "plain.py",
               {"while not pygame.event.get(pygame.QUIT):",
                "def is_clicked():\n"
                "    return any(e.type == pygame.MOUSEBUTTONDOWN for e in pygame.event.get())\n"
                "while pygame.event.get() is None or not is_clicked():\n"
                "    pygame.draw.rect(screen, 'white', (270, 200, 100, 50))\n"
                "    pygame.display.flip()\n"
                "while not pygame.event.get(pygame.QUIT):"},
               "The ball is 16 × 16 px");
        addRow("a sound that is told from a list of sounds", "love/main.lua",
               {"local is_serving = true",
                "local is_serving = true\n"
                "assert(type(love.audio.newSource('beep.wav', 'static'):clone()) == 'userdata')"},
               "at ball.x");
    }
    void aSoundGameIsStillSound() {
        QFETCH(QString, game);
        QFETCH(QByteArrayList, edits);
        QFETCH(QByteArray, expected);
        const QTemporaryDir folder;
        Json report = testedWith(game, edits, folder);
        const QByteArray all = QByteArray::fromStdString(report.dump());
        QVERIFY2(report["verdict"] == "sound" && all.contains(expected), all);
    }

    void aBugIsStillNamedAndPatched_data() {
        addColumns();
        const QByteArray both = "if ball.colliderect(left) and dx < 0:\n        dx = -dx  # left\n"
                                "    if ball.colliderect(right) and dx > 0:";
        addRow("a backslash", "plain.py",
               {both, "if ball.colliderect(left) \\\n            or ball.colliderect(right):"},
               "dx = -dx  # right");
        addRow("a bracket on a line of its own", "plain.py",
               {"if ball.colliderect(right) and dx > 0:",
                "if (\n        ball.colliderect(right)\n    ):"},
               "dx = -dx  # right");
        addRow(
            "a helper that is told the axis", "plain.py",
            {"score = 0\n",
             "score = 0\ndef turn(axis):\n    global dx\n    if axis == 'x':\n        dx *= -1\n",
             " and dx > 0", "", "dx = -dx  # right", "turn('x')"},
            "turn('x')");
        addRow("a flag", "plain.py",
               {"    ball.x += dx\n", "    ball.x += dx\n    hit = False\n", " and dx > 0", "",
                "dx = -dx  # right", "hit = True\n    if hit:\n        dx = -dx"},
               "hit = True");
        addRow("a velocity that is passed in and handed back", "plain.py",
               {"score = 0\n",
                "score = 0\ndef bounced(dx, dy):\n    if ball.colliderect(right):\n"
                "        dx = -dx  # passed\n    return dx, dy\n",
                "if ball.colliderect(right) and dx > 0:\n        dx = -dx  # right",
                "dx, dy = bounced(dx, dy)"},
               "dx = -dx  # passed");
    }
    void aBugIsStillNamedAndPatched() {
        QFETCH(QString, game);
        QFETCH(QByteArrayList, edits);
        QFETCH(QByteArray, expected);
        const QTemporaryDir folder;
        Json report = testedWith(game, edits, folder);
        QVERIFY2(report["findings"].size() == 1, report.dump().c_str());
        Json& finding = report["findings"][0];
        QCOMPARE(finding["kind"], "stuck");
        QCOMPARE(QString("%1:%2").arg(game).arg(numberIn(finding["line"])),
                 placeOf(expected, folder.path()));
        QVERIFY2(textIn(finding["cures"][0]["diff"]).contains("dx > 0"), report.dump().c_str());
    }

    void aTestOfTheWrongPaddleIsPatchedBesideAWallBug() {
        const QTemporaryDir folder;
        Json report = testedWith(
            "plain.py",
            {"ball.colliderect(right) and",
             "ball.right > right.left and ball.left < right.right and left.top < ball.y < "
             "left.bottom and",
             "ball.bottom >= HEIGHT", "ball.bottom >= HEIGHT + 40"},
            folder);
        QVERIFY2(report["findings"].size() > 1, report.dump().c_str());
        for (Json& finding : report["findings"]) {
            QVERIFY2(textIn(finding["cures"][0]["diff"]).contains("right.top"),
                     report.dump().c_str());
        }
    }

    // The paddle spans x 30 to 70, and the outer test covers only its front.
    void ofNestedTestsTheOneThatIsTooNarrowIsBlamed() {
        const QByteArray nested =
            "if 42 < ball.left < 70:\n"
            "      if ball.bottom > left.top and ball.top < left.bottom and dx < 0:\n";
        const QTemporaryDir folder;
        Json report = testedWith("plain.py",
                                 {"Rect(30, 200, 12, 80)", "Rect(30, 200, 40, 80)",
                                  "    ball.x += dx\n    ball.y += dy\n", "", "    screen.fill(",
                                  "    ball.x += dx\n    ball.y += dy\n    screen.fill(",
                                  "if ball.colliderect(left) and dx < 0:\n", nested},
                                 folder);
        QVERIFY2(report["findings"].size() == 1, report.dump().c_str());
        QCOMPARE(report["findings"][0]["kind"], "missed");
        QCOMPARE(QString("plain.py:%1").arg(numberIn(report["findings"][0]["line"])),
                 placeOf("42 < ball.left", folder.path()));
    }

    void aPatchIsNotSaidToPassWhileTheGameCrashes() {
        const QTemporaryDir folder;
        Json report =
            testedWith("plain.py", {" and dx > 0", "", "score += 1", "scor += 1"}, folder);
        QVERIFY2(textIn(report["findings"][0]["cures"][0]["text"]).contains("still stops") &&
                     textIn(report["text"]).contains("\nplain.py:34: The game stops"),
                 report.dump().c_str());
    }

    // Each step is taken back for as long as the paddle, which has moved onto the ball, covers it.
    void aBallThatFreezesInAPaddleIsStuck() {
        const QTemporaryDir folder;
        Json report = testedWith(
            "plain.py",
            {"    ball.x += dx\n", "    before = ball.topleft\n    ball.x += dx\n", " and dx > 0",
             "", "dx = -dx  # right", "dx = -dx  # right\n        ball.topleft = before"},
            folder);
        QVERIFY2(report["findings"].size() == 1, report.dump().c_str());
        Json& finding = report["findings"][0];
        QCOMPARE(finding["kind"], "stuck");
        QCOMPARE(QString("plain.py:%1").arg(numberIn(finding["line"])),
                 placeOf("dx = -dx  # right", folder.path()));
        QVERIFY2(textIn(finding["text"]).contains("stands still"), report.dump().c_str());
    }
};

PONGLAB_TEST(GameStylesTest)
#include "game_styles_test.moc"
