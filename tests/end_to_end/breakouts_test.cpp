// `test`, on sound Breakouts and on the same games with a bug put in.
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

using namespace ponglab::test;

class BreakoutsTest : public QObject {
    Q_OBJECT

    static Json tested(const QString& game, const QStringList& more = {}) {
        return ponglab::test::ponglab(QStringList{"test", game, "--format", "json"} + more).json();
    }

    static Json withKey(Json list, const char* key, const QString& value) {
        for (Json& each : list) {
            if (textIn(each[key]) == value) {
                return each;
            }
        }
        return Json::object();
    }

private slots:
    void aSoundBreakoutPassesWithEveryPartMet_data() {
        QTest::addColumn<QString>("bricks");
        QTest::newRow("wall.py") << "50 bricks of 60 × 20 px";
        QTest::newRow("wall_turtle.py") << "12 bricks of 76 × 26 px";
        QTest::newRow("wall_items.py") << "21 bricks of 60 × 24 px";
        QTest::newRow("wall_page/index.html") << "32 bricks of 66 × 20 px";
        QTest::newRow("wall_love/main.lua") << "60 bricks of 62 × 24 px";
    }
    void aSoundBreakoutPassesWithEveryPartMet() {
        QFETCH(QString, bricks);
        const QTemporaryDir folder;
        Json report = tested(copyOfGame(QTest::currentDataTag(), folder.path()));
        QVERIFY2(report["verdict"] == "sound", report.dump().c_str());
        QVERIFY2(textIn(report["found"]["text"]).contains(bricks), report["found"].dump().c_str());
        QVERIFY(!textIn(report["found"]["text"]).contains("top paddle"));
        for (const char* family :
             {"walls", "faces", "bricks", "brick-sides", "brick-corners", "seams"}) {
            QVERIFY2(numberIn(withKey(report["families"], "id", family)["shots"]) >= 10, family);
        }
        QVERIFY(numberIn(report["coverage"]["obstacles"]) >= 40);
        QVERIFY(textIn(report["text"]).contains("It hit a brick"));
    }

    void aBugIsNamedAndItsPatchCuresIt_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("faulty");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QByteArray>("guilty");
        QTest::addColumn<QString>("cure");
        const auto row = [](const char* name, const char* game, const QByteArray& sound,
                            const QByteArray& faulty, const char* kind, const QByteArray& guilty,
                            const char* cure) {
            QTest::newRow(name) << QString(game) << sound << faulty << QString(kind) << guilty
                                << QString(cure);
        };
        row("two flips at a seam", "wall.py", "            break\n", "", "missed",
            "dy = -dy  # face", "one-brick");
        row("y at every side", "wall.py", "dx = -dx  # side", "dy = -dy  # side", "wrong-normal",
            "dy = -dy  # side", "which-side");
        row("a y that runs up", "wall_turtle.py", "            bounce_off(brick)",
            "            ball.dy *= -1  # brick", "wrong-normal", "# brick", "which-side");
        row("a grid", "wall_page/index.html", "bounceOff(brick);", "ball.vy = -ball.vy;",
            "wrong-normal", "ball.vy = -ball.vy", "which-side");
        row("only the center", "wall_page/index.html",
            "touches(brick.x, brick.y)) {\n        bounceOff(brick);",
            "Math.abs(ball.x - brick.x - 33) < 33 && Math.abs(ball.y - brick.y - 10) < 10) {\n"
            "        ball.vy = -ball.vy;",
            "wrong-reach", "if (brick.alive &&", "whole-ball");
        row("bricks that take two hits", "wall_love/main.lua", "      bounce_off(brick)",
            "      ball.vy = -ball.vy", "wrong-normal", "ball.vy = -ball.vy", "which-side");
    }
    void aBugIsNamedAndItsPatchCuresIt() {
        QFETCH(QString, game);
        QFETCH(QByteArray, sound);
        QFETCH(QByteArray, faulty);
        QFETCH(QString, kind);
        QFETCH(QByteArray, guilty);
        QFETCH(QString, cure);
        const QTemporaryDir folder;
        const QTemporaryDir outputs;
        const QString copy = copyOfGame(game, folder.path(), sound, faulty);
        QVERIFY(!copy.isEmpty());
        Json report = tested(copy, {"--patch", outputs.filePath("cure.patch")});
        Json finding = withKey(report["findings"], "kind", kind);
        QVERIFY2(finding["with"] == "obstacle", report.dump().c_str());
        QCOMPARE(QString("%1:%2").arg(textIn(finding["file"])).arg(numberIn(finding["line"])),
                 placeOf(guilty, folder.path()));
        QVERIFY2(QString::fromStdString(finding["cures"][0]["ids"].dump()).contains(cure),
                 report.dump().c_str());
        QVERIFY(withKey(report["findings"], "with", "wall").empty());
        QVERIFY(withKey(report["findings"], "with", "paddle").empty());

        QCOMPARE(
            execute("patch",
                    {"-p1", "--fuzz=0", "-d", folder.path(), "-i", outputs.filePath("cure.patch")},
                    withoutDisplay())
                .status,
            0);
        Json after = tested(copy, {"--seed", "7"});
        QVERIFY2(after["verdict"] == "sound", after.dump().c_str());
    }

    void aBallThatPassesThroughABricksSideIsMissed() {
        const QTemporaryDir folder;
        Json report = tested(copyOfGame("wall.py", folder.path(), "if ball.colliderect(brick):",
                                        "if ball.colliderect(brick) and not "
                                        "brick.top - 12 < before.top < brick.bottom:"));
        Json finding = withKey(report["findings"], "kind", "missed");
        QVERIFY2(textIn(finding["text"]).contains("The brick stays"), report.dump().c_str());
        QCOMPARE(QString("wall.py:%1").arg(numberIn(finding["line"])),
                 placeOf("if ball.colliderect(brick)", folder.path()));
    }

    void aBallThatMayBeMeantToPloughIsNeitherAccusedNorPassed() {
        const QTemporaryDir folder;
        Json report =
            tested(copyOfGame("wall_page/index.html", folder.path(), "bounceOff(brick);", ""));
        QVERIFY2(report["verdict"] == "unsure" &&
                     textIn(report["text"]).contains("never bounces off one"),
                 report.dump().c_str());
    }

    void aBallThatPloughsOnlyDownwardHasNoPowerUp() {
        const QTemporaryDir folder;
        Json report = tested(copyOfGame("wall_page/index.html", folder.path(),
                                        "ball.vy = Math.sign(y) * ", "ball.vy = "));
        QVERIFY2(withKey(report["findings"], "kind", "missed")["with"] == "obstacle",
                 report.dump().c_str());
        QVERIFY(withKey(report["remarks"], "kind", "through-bricks").empty());
    }

    // One flip serves the paddle and the bricks, and the bricks' line has no room for a cure.
    void aDirectionCheckThatSpoilsTheBricksIsNotOffered() {
        const QTemporaryDir folder;
        const QString game =
            copyOfGame("wall_page/index.html", folder.path(),
                       "if (touches(paddleX, 380)) ball.vy = -Math.abs(ball.vy);", "");
        QByteArray text = contentsOf(folder.path())["index.html"];
        writeFile(game,
                  text.replace("bounceOff(brick);\n        brick", "met = true; brick")
                      .replace("  for (const column of grid) {",
                               "  let met = touches(paddleX, 380);\n  for (const column of grid) {")
                      .replace("  pen.clearRect",
                               "  if (met) {\n    ball.vy = -ball.vy;\n  }\n  pen.clearRect"));
        Json report = tested(game);
        QVERIFY2(withKey(report["findings"], "kind", "stuck")["with"] == "paddle",
                 report.dump().c_str());
        QVERIFY2(!QByteArray::fromStdString(report.dump()).contains("met && ball.vy > 0"),
                 report.dump().c_str());
    }

    void aSlidingBarIsUntestedAndIsNotLaidOnTheBricks() {
        const QTemporaryDir folder;
        Json report = tested(
            copyOfGame("wall_page/index.html", folder.path(), "  pen.fillRect(paddleX",
                       "  window.barX = ((window.barX || 200) + 1) % 490;\n  pen.fillRect(barX, "
                       "190, 66, 20);\n"
                       "  if (touches(barX, 190)) ball.vy = -ball.vy;\n  pen.fillRect(paddleX"));
        QVERIFY2(report["verdict"] == "unsure" && textIn(report["text"]).contains("What moves"),
                 report.dump().c_str());
        QVERIFY(textIn(report["found"]["text"]).contains("32 bricks"));
        QVERIFY(numberIn(report["coverage"]["obstacles"]) >= 40);
    }

    void aBrickThatStandsAloneIsNoPaddle() {
        const QTemporaryDir folder;
        Json report = tested(copyOfGame("wall_page/index.html", folder.path(), "alive: true",
                                        "alive: [0, 3, 28, 31].includes(4 * column + row)"));
        QVERIFY2(textIn(report["found"]["text"]).contains("4 bricks") && report["findings"].empty(),
                 report.dump().c_str());
        QVERIFY(!textIn(report["found"]["text"]).contains("top paddle"));
    }

    void aBrickMayBeDeletedOrPaintedOver() {
        const QTemporaryDir page;
        Json report =
            tested(copyOfGame("wall_page/index.html", page.path(), "for (const brick of column) {",
                              "for (const key in column) {\n      const brick = column[key];\n     "
                              " if (!brick.alive) delete column[key];"));
        QVERIFY2(report["verdict"] == "sound", report.dump().c_str());

        const QTemporaryDir turtle;
        report = tested(copyOfGame("wall_turtle.py", turtle.path(), "brick.hideturtle()",
                                   "brick.color('white')\n            bricks = [each for each in "
                                   "bricks if each is not brick]"));
        QVERIFY2(report["verdict"] == "sound" && numberIn(report["coverage"]["obstacles"]) >= 40,
                 report.dump().c_str());
    }

    void bricksThatNeverGoAreSaidToBeUntested() {
        const QTemporaryDir folder;
        Json report =
            tested(copyOfGame("wall_page/index.html", folder.path(), "brick.alive = false;", ""));
        QVERIFY2(report["verdict"] == "unsure" &&
                     textIn(report["text"]).contains("32 shapes stand like bricks"),
                 report.dump().c_str());
    }

    // With its old size in mind, the ball would seem to fly through the paddle's ends.
    void aPaddleThatShrinksAsBricksGoIsNotAccused() {
        const QTemporaryDir folder;
        Json report =
            tested(copyOfGame("wall.py", folder.path(), "score += 1",
                              "score += 1\n            paddle.w = 80 if score < 4 else 40"));
        QVERIFY2(report["verdict"] == "sound", report.dump().c_str());
    }

    void gravityAndBallsThatMeetAreUnsureForThatReason() {
        const QTemporaryDir folder;
        Json report = tested(copyOfGame("wall_page/index.html", folder.path(), "ball.y += ball.vy;",
                                        "ball.vy += 0.03;\n  ball.y += ball.vy;"));
        QVERIFY2(report["verdict"] == "unsure" && textIn(report["text"]).contains("(0, 0.03)"),
                 report.dump().c_str());

        const QByteArray second = "other.x += other.vx;\n"
                                  "  if (Math.abs(other.x - 280) > 270) other.vx = -other.vx;\n"
                                  "  pen.beginPath();\n  pen.arc(other.x, other.y, 7, 0, 7);\n"
                                  "  pen.fill();\n  requestAnimationFrame(frame);\n}\n"
                                  "const other = { x: 60, y: 200, vx: 1 };\n";
        const QByteArray meeting =
            "if (Math.hypot(ball.x - other.x, ball.y - other.y) < 14 &&\n"
            "      (ball.x - other.x) * (ball.vx - other.vx) < 0)\n"
            "    Object.assign(other, { vx: ball.vx }, { was: ball.vx = other.vx });\n  ";
        const QByteArray end = "requestAnimationFrame(frame);\n}\n";
        QCOMPARE(tested(copyOfGame("wall_page/index.html", folder.path(), end, second))["verdict"],
                 "sound");
        report = tested(copyOfGame("wall_page/index.html", folder.path(), end, meeting + second));
        QVERIFY2(report["verdict"] == "unsure" && textIn(report["text"]).contains("several balls"),
                 report.dump().c_str());
    }

    void theSavedShotHasTheBricksAndShowsWhichGo() {
        const QTemporaryDir outputs;
        Json report = tested(SOURCE_DIR "/resources/games/breakout.py",
                             {"--save", outputs.filePath("shot.toml")});
        QVERIFY2(report["findings"].size() == 2, report.dump().c_str());
        QCOMPARE(report["findings"][0]["kind"], "missed");
        Json run =
            ponglab::test::ponglab({"run", outputs.filePath("shot.toml"), "--format", "json"})
                .json();
        QVERIFY2(withKey(run["events"], "kind", "missed")["with"] == "obstacle",
                 run.dump().c_str());
        QCOMPARE(run["obstacles"][0]["standing"], false);
        QCOMPARE(run["obstacles"].back()["standing"], true);
    }
};

PONGLAB_TEST(BreakoutsTest)
#include "breakouts_test.moc"
