// `test`, on sound games and on the same games with a bug put in.
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

using namespace ponglab::test;

class GamesTest : public QObject {
    Q_OBJECT

    static Json tested(const QString& game, const QStringList& more = {}) {
        return ponglab::test::ponglab(QStringList{"test", game, "--format", "json"} + more).json();
    }

private slots:
    void aSoundGamePassesWithEveryPartMet_data() {
        QTest::addColumn<QString>("sizes");
        QTest::newRow("plain.py") << "The court is 640 × 480 px. The ball is 16 × 16 px, at ball.x "
                                     "and ball.y. The left paddle is 12 × 80";
        QTest::newRow("klassen/spiel.py") << "The court is 800 × 500 px. The ball is 18 × 18 px";
        QTest::newRow("heading.py")
            << "The court is 800 × 600 px. The ball is 20 × 20 px, at ball.xcor() and ball.ycor()";
        QTest::newRow("items.py") << "The bottom paddle is 100 × 12 px";
        QTest::newRow("modules/index.html") << "The court is 600 × 400 px. The ball is 16 × 16 px";
        QTest::newRow("sketch/index.html") << "The left paddle is 12 × 80 px, at batY";
        QTest::newRow("love/main.lua")
            << "The ball is 4 × 4 px, at ball.x and ball.y. The left paddle is 5 × 30 px";
    }
    void aSoundGamePassesWithEveryPartMet() {
        QFETCH(QString, sizes);
        const QTemporaryDir folder;
        const QString game = copyOfGame(QTest::currentDataTag(), folder.path());
        const auto before = contentsOf(folder.path());
        Json report = tested(game);
        QVERIFY2(report["verdict"] == "sound", report.dump().c_str());
        QVERIFY2(textIn(report["found"]["text"]).contains(sizes), report["found"].dump().c_str());
        for (const char* part : {"walls", "faces", "ends", "corners"}) {
            QVERIFY2(numberIn(report["coverage"][part]) >= 10, part);
        }
        QCOMPARE(contentsOf(folder.path()), before);
    }

    void aBugIsNamedAndItsPatchCuresIt_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("faulty");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QByteArray>("guilty");
        const auto row = [](const char* name, const char* game, const QByteArray& sound,
                            const QByteArray& faulty, const char* kind, const QByteArray& guilty) {
            QTest::newRow(name) << QString(game) << sound << faulty << QString(kind) << guilty;
        };
        row("no direction check", "plain.py", "(right) and dx > 0", "(right)", "stuck",
            "dx = -dx  # right");
        row("only the center", "plain.py", "ball.colliderect(left)",
            "left.collidepoint(ball.center)", "missed", "left.collidepoint");
        row("no back", "plain.py", "ball.colliderect(left)",
            "ball.left < left.right and ball.bottom > left.top and ball.top < left.bottom",
            "phantom", "dx = -dx  # left");
        row("a wall's far edge", "plain.py", "ball.bottom >= HEIGHT", "ball.top >= HEIGHT",
            "wrong-reach", "ball.top >= HEIGHT");
        row("a fraction in a Rect", "plain.py", "dx, dy = 4, 3", "dx, dy = 4, 2.5", "wrong-flight",
            "ball.y += dy");
        row("a paddle that is never hit", "plain.py", "ball.colliderect(left) and",
            "ball.colliderect(left) and ball.x > WIDTH and", "missed", "ball.x > WIDTH and");
        row("a helper's call", "klassen/spiel.py", " and kugel.tempo.x < 0", "", "stuck",
            "kugel.abprallen()  # links");
        row("only in a slow frame", "klassen/spiel.py",
            "self.ort.y < 9 and self.tempo.y < 0 or self.ort.y > 491 and self.tempo.y > 0",
            "self.ort.y < 9 or self.ort.y > 491", "stuck", "self.tempo.y *= -1");
        row("a heading", "heading.py", " and (paddle is west) == (90 < ball.heading() < 270)", "",
            "stuck", "ball.setheading(180 -");
        row("one corner", "items.py", "x2 >= bat[0] and x1 <= bat[2]",
            "x1 >= bat[0] and x1 <= bat[2]", "missed", "x1 >= bat[0]");
        row("a test on one line", "modules/index.html", " && (ball.vx > 0) === (paddle.x > 300)",
            "", "stuck", "ball.vx = -ball.vx");
        row("a script in the page", "sketch/index.html", "abs(spot.y - batY) < 50",
            "abs(spot.y - batY) < 30", "missed", "abs(spot.y - batY)");
        row("no cap", "love/main.lua", "    ball.vx = math.max(-240, math.min(ball.vx, 240))\n", "",
            "tunneled", "if touches(left)");
    }
    void aBugIsNamedAndItsPatchCuresIt() {
        QFETCH(QString, game);
        QFETCH(QByteArray, sound);
        QFETCH(QByteArray, faulty);
        QFETCH(QString, kind);
        QFETCH(QByteArray, guilty);
        const QTemporaryDir folder;
        const QTemporaryDir outputs;
        const QString copy = copyOfGame(game, folder.path(), sound, faulty);
        QVERIFY(!copy.isEmpty());
        Json report = tested(copy, {"--patch", outputs.filePath("cure.patch")});
        Json& first = report["findings"][0];
        QVERIFY2(report["verdict"] == "faults", report.dump().c_str());
        QCOMPARE(textIn(first["kind"]), kind);
        QCOMPARE(QString("%1:%2").arg(textIn(first["file"])).arg(numberIn(first["line"])),
                 placeOf(guilty, folder.path()));
        QCOMPARE(textIn(first["cures"][0]["diff"]).toUtf8(),
                 contentsOf(outputs.path())["cure.patch"]);

        QCOMPARE(
            execute("patch",
                    {"-p1", "--fuzz=0", "-d", folder.path(), "-i", outputs.filePath("cure.patch")},
                    withoutDisplay())
                .status,
            0);
        Json after = tested(copy, {"--seed", "7"});
        QVERIFY2(after["verdict"] == "sound", after.dump().c_str());
    }

    // Its ball is only ever at even numbers, and a shot from an odd one would get through.
    void aFaultThatPlayCannotReachIsNone() {
        const QTemporaryDir folder;
        const QByteArray level = "ball.bottom > right.top and ball.top < right.bottom";
        QCOMPARE(tested(copyOfGame("plain.py", folder.path(), "ball.colliderect(right)",
                                   "ball.right % 2 == 0 and 598 <= ball.right <= 626 and " +
                                       level))["verdict"],
                 "sound");
        // A cap that only stops the speed-up, with no min().
        const QString capped = copyOfGame(
            "love/main.lua", folder.path(),
            "-ball.vx * 1.02\n    ball.vx = math.max(-240, math.min(ball.vx, 240))",
            "-ball.vx\n    if math.abs(ball.vx) < 300 then ball.vx = ball.vx * 1.002 end");
        QCOMPARE(tested(capped)["verdict"], "sound");
    }

    void noPatchIsOfferedThatWasNotProven() {
        const QTemporaryDir folder;
        Json report =
            tested(copyOfGame("plain.py", folder.path(), "dy = -dy  # top", "dx, dy = -dx, -dy"),
                   {"--patch", folder.filePath("cure.patch")});
        Json first;
        for (Json& finding : report["findings"]) {
            first = finding["kind"] == "wrong-bounce" ? finding : first;
        }
        QCOMPARE(QString("plain.py:%1").arg(numberIn(first["line"])),
                 placeOf("dx, dy = -dx, -dy", folder.path()));
        QCOMPARE(first["cures"], Json::array());
        QVERIFY(textIn(first["advice"]).contains("keep the velocity along it"));
        QVERIFY(!QFile::exists(folder.filePath("cure.patch")));
    }

    void theSavedShotShowsTheZigzagAndNeedsNoGame() {
        const QTemporaryDir outputs;
        const QStringList words{"--seed", "3", "--save", outputs.filePath("shot.toml")};
        {
            const QTemporaryDir folder;
            const QString game =
                copyOfGame("plain.py", folder.path(), "(right) and dx > 0", "(right)");
            QCOMPARE(tested(game, words), tested(game, words));
        }
        const QByteArrayList rows =
            ponglab::test::ponglab({"run", outputs.filePath("shot.toml"), "--format", "csv"})
                .out.split('\n');
        const qsizetype column = rows.first().split(',').indexOf("ball0_x");
        int turnsInside = 0;
        for (qsizetype row = 2; row + 2 < rows.size(); ++row) {
            const auto x = [&](qsizetype at) {
                return rows[at].split(',').value(column).toDouble();
            };
            turnsInside +=
                (x(row) - x(row - 1)) * (x(row + 1) - x(row)) < 0 && std::abs(x(row) - 604) < 6 + 8
                    ? 1
                    : 0;
        }
        QVERIFY(turnsInside >= 4);
    }

    void windowsLineEndsAndAByteOrderMarkSurviveThePatch() {
        const QTemporaryDir folder;
        copyOfGame("plain.py", folder.path(), "ball.colliderect(left)",
                   "left.collidepoint(ball.center)");
        const QString game = writeFile(
            folder.filePath("mein spiel é/my pong.py"),
            "\xEF\xBB\xBF" +
                contentsOf(folder.path())["plain.py"].replace("\n", "\r\n").replace("    ", "\t"));
        QCOMPARE(tested(game, {"--patch", folder.filePath("cure.patch")})["findings"][0]["line"],
                 29);
        QCOMPARE(execute("patch",
                         {"-p1", "--binary", "-d", QFileInfo(game).path(), "-i",
                          folder.filePath("cure.patch")},
                         withoutDisplay())
                     .status,
                 0);
        const QByteArray text = contentsOf(QFileInfo(game).path())["my pong.py"];
        QCOMPARE(text.count("\n"), text.count("\r\n"));
        QCOMPARE(tested(game)["verdict"], "sound");
    }
};

PONGLAB_TEST(GamesTest)
#include "games_test.moc"
