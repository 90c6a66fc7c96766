// A game's log in the real window: the form, the findings, following, and a cure.
#include "app/files/log_file.h"
#include "app/window/links.h"
#include "app/window/log_follower.h"
#include "tests/support/own_balls.h"
#include "tests/support/own_breakout.h"
#include "tests/support/own_game.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"
#include "widgets/diagnosis/conventions_form.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace ponglab;
using namespace ponglab::test;

class LogTest : public WindowTest {
    Q_OBJECT

    const std::string sticky = rowsWithStandingPaddles(stickyShot(), 40);

    QString write(const std::string& text) {
        QFile file(scratch.filePath("game.csv"));
        return file.open(QIODevice::WriteOnly) && file.write(text.c_str()) >= 0 ? file.fileName()
                                                                                : "";
    }
    QString verdict() { return find<QLabel>("verdict")->text(); }

    // It flies 40 px a tick, from x = 580 at tick 4 to 620, and so over the paddle at 600 to 610.
    void openTunnelingLog() {
        window->documents().open(write(ownConventions + ownHeader +
                                       rowsWithStandingPaddles({.x = 420, .y = 235, .vx = 40}, 9)));
    }

private slots:
    void aLogOpensAtItsFirstFaultAndEndsAtItsLastRow() {
        window->documents().open(write(ownConventions + ownHeader + sticky));
        QCOMPARE(session().cursor(), 4);
        QVERIFY(verdict().contains("stuck") && verdict().contains("From row 5 to 6"));
        QVERIFY(find<QLabel>("log summary")
                    ->text()
                    .startsWith("1 finding in 40 rows. The log shows 1 end hit;"));
        QCOMPARE(find<QListWidget>("findings")->item(0)->text(),
                 "Stuck at the right paddle, ticks 3 to 24");

        tap(Qt::Key_Down); // nobody can steer in a log
        QVERIFY(session().history().scenario().edits.empty());
        session().seek(30);
        session().playback().setPlaying(true);
        play(100);
        QCOMPARE(session().cursor(), 39);
        QVERIFY(!session().playing());
    }

    void theFormAsksForWhatIsNotStated() {
        OwnGame game{.aims = true};
        const std::string text = "frame,x,y,dx,dy,p1x,p1y,p2x,p2y\n" + game.rows(9000);
        const LogTable table = readTable("game.csv", text);
        ConventionsForm form(table, {}, window.get());
        const auto* fit = form.findChild<QLabel*>("fit");
        QVERIFY(fit->text().contains("State ball_size and paddle_size"));
        const std::string header =
            form.findChild<QPlainTextEdit*>("header lines")->toPlainText().toStdString();

        auto* size = form.findChild<QLineEdit*>("ball_size");
        QCOMPARE(size->text(), "10");
        size->selectAll();
        QTest::keyClicks(size, "x");
        QVERIFY(fit->text().contains("is not allowed"));
        QVERIFY(!form.findChild<QPushButton*>("open log")->isEnabled());
        for (const auto& [key, typed] : {std::pair{"ball_size", "10"}, {"paddle_size", "10, 80"}}) {
            form.findChild<QLineEdit*>(key)->selectAll();
            QTest::keyClicks(form.findChild<QLineEdit*>(key), typed);
        }
        QVERIFY2(fit->text().startsWith("No fault in "), qPrintable(fit->text()));

        window->documents().open(write(header + text)); // with those lines, nothing is asked
        QCOMPARE(scene().parameters.court.size, (Vec2{640, 480}));
        QCOMPARE(scene().parameters.paddleCount(), 2);
    }

    void aBreakoutOpensAtItsSeamWithTheBricksThatStood() {
        OwnBreakout game{
            .style = BrickStyle::FlipsForEach, .speed = 6, .gap = 0, .lines = BrickLines::AndGone};
        window->documents().open(write(game.play(1200)));
        QVERIFY2(verdict().contains("two flips cancel"), qPrintable(verdict()));
        const std::vector<bool>& standing = game.standing[session().cursor()];
        for (int brick = 0; brick < std::ssize(standing); ++brick) {
            QCOMPARE(stands(scene(), brick), standing[brick]);
        }
    }

    void theFormTakesASizeForEachBall() {
        OwnBalls program{.atBall = AtBall::ChecksDirection,
                         .balls = {{100, 100, 3, 1, 60}, {400, 200, -2, 3, 40}}};
        const std::string text = program.play(2000);
        const LogTable table =
            readTable("game.csv", "# court = [0, 0, 640, 480]\n" + text.substr(text.find("frame")));
        ConventionsForm form(table, table.statement, window.get());
        const auto* fit = form.findChild<QLabel*>("fit");
        QVERIFY(fit->text().startsWith("Unsure"));
        QTest::keyClicks(form.findChild<QLineEdit*>("ball_sizes"), "120");
        QVERIFY(!form.findChild<QPushButton*>("open log")->isEnabled());
        QTest::keyClicks(form.findChild<QLineEdit*>("ball_sizes"), ", 80");
        QVERIFY2(fit->text().startsWith("No fault in "), qPrintable(fit->text()));
    }

    void theFormComesOnlyForWhatTheNumbersCannotTell_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<bool>("asks");
        QTest::newRow("the sizes") << qs(ownSizes) << false;
        QTest::newRow("no ball size") << qs(ownConventions).remove("ball_size = 10") << true;
        QTest::newRow("no paddle size")
            << qs(ownConventions).remove("paddle_size = [10, 80]") << true;
    }
    void theFormComesOnlyForWhatTheNumbersCannotTell() {
        QFETCH(const QString, header);
        bool asked = false;
        const QObject whileOpening;
        QTimer::singleShot(0, &whileOpening, [&] {
            if (auto* form = window->findChild<ConventionsForm*>()) {
                asked = true;
                form->reject();
            }
        });

        window->documents().open(write(header.toStdString() + ownHeader + sticky));
        QTEST(asked, "asks");
        if (!asked) {
            QCOMPARE(session().cursor(), 4);
            QVERIFY(!find<QListWidget>("findings")
                         ->findItems("position is its corner", Qt::MatchContains)
                         .isEmpty());
        }
    }

    void aGrowingLogIsFollowed() {
        OwnGame game;
        const std::string whole = ownConventions + ownHeader + game.rows(200);
        window->documents().open(write(whole.substr(0, whole.find("\n100,") + 7)));
        session().seek(500);
        QCOMPARE(session().cursor(), 99);
        write(whole);
        window->findChild<LogFollower*>()->catchUp();
        play(500);
        QCOMPARE(session().cursor(), 199);
    }

    void onlyWhatIsNewIsRead() {
        OwnGame game;
        const std::string whole = ownSizes + ownHeader + game.rows(2000);
        LogFile file(write(whole.substr(0, whole.size() / 2)));
        QCOMPARE(file.catchUp(), LogFile::Change::None);
        write(whole);
        QCOMPARE(file.catchUp(), LogFile::Change::Grown);
        QCOMPARE(file.bytesRead(), std::ssize(whole));
        QCOMPARE(file.table().rows.size(), 2000U);

        write(ownSizes + ownHeader + game.rows(3000)); // the game was run again
        QCOMPARE(file.catchUp(), LogFile::Change::Replaced);
        QCOMPARE(file.table().rows.size(), 3000U);
    }

    // The first part ends with the ball in the paddle, where it might yet have come out cleanly.
    void aFaultThatLaterRowsRevealIsMarked() {
        const std::string whole = ownConventions + ownHeader + sticky;
        window->documents().open(write(whole.substr(0, whole.find("\n5,") + 1)));
        QVERIFY(session().frame().trace.faults.empty());
        write(whole);
        window->findChild<LogFollower*>()->catchUp();
        const std::deque<Mark>& marks = session().history().chronicle().marks();
        const auto fault = std::ranges::find(marks, MarkKind::Fault, &Mark::kind);
        QVERIFY(fault != marks.end() && fault->tick == 3 && fault->length == 22);
    }

    void aRemarkLeadsToItsCure() {
        OwnGame game{.aims = true, .aimError = 20, .reach = -5};
        window->documents().open(write(ownConventions + ownHeader + game.rows(4000)));
        auto* lines = find<QListWidget>("findings");
        QListWidgetItem* remark = lines->findItems("tests its center", Qt::MatchContains).value(0);
        QVERIFY(remark != nullptr);
        QTest::mouseClick(lines->viewport(), Qt::LeftButton, {},
                          lines->visualItemRect(remark).center());
        QTRY_VERIFY_WITH_TIMEOUT(find<QListWidget>("cure list")->count() > 0, 600'000);
        QCOMPARE(find<QListWidget>("cure list")->item(0)->text(), "Test the whole ball");
    }

    void aMomentAndALinkShowTheFault() {
        openTunnelingLog();
        const QString said = verdict();
        QVERIFY(said.contains("tunneled") && said.contains("From row 5 to 6"));
        const QString link = fragmentOnShow(*window);
        DialogReplies replies;
        replies.chooseFile(scratch.filePath("moment.toml"));
        tap(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);

        for (const bool byLink : {true, false}) {
            openWindow();
            byLink ? followLink(*window, link, {})
                   : window->documents().open(scratch.filePath("moment.toml"));
            QTRY_COMPARE(verdict(), said);
            QCOMPARE(session().frame().next.balls[0].position.x, 620 + 5);
            QTRY_COMPARE(find<QLabel>("log summary")->text(), "1 finding in rows 1 to 9.");
        }
    }

    void afterACureAFindingLeadsBackToTheLog() {
        openTunnelingLog();
        auto* findings = find<QListWidget>("findings");
        QTRY_VERIFY(findings->count() > 0);
        const QString listed = findings->item(0)->text();
        QTest::mouseClick(find<QPushButton>("cures"), Qt::LeftButton);
        QTest::mouseClick(find<QPushButton>("try cure"), Qt::LeftButton); // before there is any
        QVERIFY(session().history().scenario().edits.empty());
        QTRY_VERIFY_WITH_TIMEOUT(find<QPushButton>("try cure")->isEnabled(), 600'000);
        QTest::mouseClick(find<QPushButton>("try cure"), Qt::LeftButton);
        QVERIFY(findings->item(0)->text().startsWith("Without your change"));
        QVERIFY(find<QLabel>("log summary")->text().contains("not the log"));

        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {},
                          findings->visualItemRect(findings->item(0)).center());
        QTRY_VERIFY(verdict().contains("tunneled"));
        QCOMPARE(session().frame().next.balls[0].position.x, 620 + 5);
        QCOMPARE(findings->item(0)->text(), listed);

        find<QAction>("undo")->trigger(); // the cure is not lost
        QCOMPARE(session().frame().next.balls[0].velocity.x, -2400);
        QVERIFY(findings->item(0)->text().startsWith("Without your change"));
    }

    void theSameLogOpenedAgainKeepsItsFindings() {
        openTunnelingLog();
        QTRY_VERIFY(find<QListWidget>("findings")->count() > 0);
        window->documents().adopt(session().history().scenario(), {}); // as a slide is shown again
        QTRY_VERIFY(find<QListWidget>("findings")->count() > 0);
    }

    void aCureIsTriedAndUndoneAndTheLogIsNeverSavedOver() {
        const QString path = write(ownConventions + ownHeader +
                                   rowsWithStandingPaddles({.x = 420, .y = 235, .vx = 40}, 9));
        window->documents().open(path);
        QVERIFY(verdict().contains("tunneled"));
        find<QPushButton>("cures")->click();
        auto* cures = find<QListWidget>("cure list");
        QTRY_COMPARE_WITH_TIMEOUT(cures->count(), 2, 600'000);
        QCOMPARE(cures->item(0)->text(), "4 substeps");
        find<QPushButton>("try cure")->click();
        QVERIFY(session().frame().trace.faults.empty());
        QCOMPARE(session().frame().next.balls[0].velocity.x, -2400);

        answerNext(QMessageBox::Ok);
        QVERIFY(!window->documents().saveRun(path));
        QVERIFY(window->documents().saveRun(scratch.filePath("cured.toml")));
        session().undoStack().undo();
        session().seek(4);
        QVERIFY(verdict().contains("tunneled"));
    }
};

PONGLAB_TEST(LogTest)
#include "log_test.moc"
