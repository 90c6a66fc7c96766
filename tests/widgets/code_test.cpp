// Writing one's own code in the Lab, by real key and mouse events.
#include "core/files/bundled_scripts.h"
#include "core/parameters/scripts.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"
#include "tests/support/window.h"
#include "widgets/code/check_panel.h"
#include "widgets/code/code_editor.h"
#include "widgets/code/code_panel.h"
#include "widgets/experiments/map_experiment.h"
#include "widgets/export/saving.h"
#include "widgets/play/screens.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QDockWidget>
#include <QLabel>
#include <QTabBar>
#include <QTextBlock>
#include <QToolButton>

using namespace ponglab;
using namespace ponglab::test;

namespace {

// It flies straight, at so many times the ball's velocity.
QByteArray flying(int times) {
    return QString("function update(ball, paddles, court, dt)\n"
                   "  ball.x = ball.x + %1 * ball.vx * dt\n"
                   "  ball.y = ball.y + %1 * ball.vy * dt\n"
                   "end\n")
        .arg(times)
        .toUtf8();
}

// Where the `lab` scene's ball ends its first tick under that script.
Vec2 firstStep(int times) {
    return Vec2{500, 190} + Vec2{320, 240} * times / 60;
}

} // namespace

class CodeTest : public WindowTest {
    Q_OBJECT

    CodeEditor& editor() { return *window->findChild<CodePanel*>()->editor(); }
    QString status() { return find<QLabel>("code status")->text(); }
    QString verdict() { return find<QLabel>("verdict")->text(); }
    Vec2 endOfTick() { return session().frame().next.balls[0].position; }
    QString running() { return qs(scene().parameters.collision.method->script->text); }

    void click(const QString& name) {
        auto* button = find<QAbstractButton>(name);
        QVERIFY2(button != nullptr && button->isVisible(), qPrintable(name));
        QTest::mouseClick(button, Qt::LeftButton);
        settle();
    }

    // The rows that a rebuilt panel has dropped would still be found by name.
    static void settle() {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void type(const QString& text) {
        for (const QChar letter : text) {
            letter == '\n' ? tap(Qt::Key_Return)
                           : QTest::keyClick(window->windowHandle(), letter.toLatin1());
        }
    }

    // Selects a piece of the code and types over it, and waits for the pause in typing.
    void retype(const QString& old, const QString& text) {
        editor().setFocus();
        editor().moveCursor(QTextCursor::Start);
        QVERIFY2(editor().find(old), qPrintable(old));
        type(text);
        editor().findChild<QCompleter*>()->popup()->hide();
        QTRY_VERIFY(!window->drafts().isTyping());
        settle();
    }

    void begin(const QString& action) {
        find<QAction>("language-lua")->trigger();
        session().seek(0);
        find<QAction>(action)->trigger();
        settle();
    }

    void beginBlank() {
        begin("new-method");
        editor().setFocus();
        tap(Qt::Key_A, Qt::ControlModifier);
        tap(Qt::Key_Delete);
    }

    QString openFile(const QByteArray& text) {
        const QString path = scratch.filePath("mine.lua");
        saveFile(path, text);
        session().seek(0);
        window->documents().openScript(path);
        settle();
        return path;
    }

    int lineWith(const QString& text) { return editor().document()->find(text).blockNumber() + 1; }

    // -1 while the check is running.
    int failuresIn(std::string_view family) {
        const CheckReport* report = window->findChild<CheckPanel*>()->report();
        const auto id = [](const FamilyResult& result) { return result.family->name.id; };
        return report == nullptr ? -1 : std::ranges::find(report->families, family, id)->failed;
    }

    QByteArray failureMap() {
        tap(Qt::Key_F4);
        settle();
        auto* map = find<QWidget>("experiments")->parent()->findChild<MapExperiment*>();
        return QTest::qWaitFor([map] { return !map->busy(); }, 120'000) ? map->encode("csv") : "";
    }

private slots:
    void fromACopyToACureThatIsSaved() {
        openPanel("parameters");
        window->resize(1366, 768);
        session().seek(0);
        auto* methods = within<QComboBox>("collision.method");
        emit methods->activated(methods->findData("box-overlap"));
        click("edit collision.method");
        QCOMPARE(editor().text(), qs(twinOf("box-overlap", *languageWithId("python"))->text));
        QVERIFY(editor().width() >= 500 && editor().height() >= 380);
        // Head-on shots never meet an end, so the map needs other axes.
        tap(Qt::Key_F4);
        for (const auto& [box, axis] : {std::pair{"x", "Aim"}, std::pair{"y", "Angle"}}) {
            auto* axes = find<QWidget>("experiments")->parent()->findChild<QComboBox*>(box);
            emit axes->activated(axes->findText(axis, Qt::MatchStartsWith));
        }
        tap(Qt::Key_F4);
        const QByteArray before = failureMap();
        tap(Qt::Key_F4);

        QTRY_VERIFY_WITH_TIMEOUT(failuresIn("ends") > 0, 60'000);
        click("family ends");
        QVERIFY(!session().playing() && verdict().contains("Referee:"));
        click("show math");
        const int turn = lineWith("ball.vx = -ball.vx");
        QCOMPARE(editor().lastMarkedLine(), turn);
        tap(Qt::Key_BracketLeft);
        QCOMPARE(editor().lastMarkedLine(), turn - 1);

        // Turn along the axis that overlaps less.
        retype(R"(p.side in ("left", "right"))", "p.width / 2 - abs(dx) < p.height / 2 - abs(dy)");
        QVERIFY2(session().frame().trace.faults.empty(), qPrintable(verdict()));
        QVERIFY(!verdict().contains("Referee:") && !session().oldFuture().empty());
        QTRY_COMPARE_WITH_TIMEOUT(failuresIn("ends"), 0, 60'000);
        const QByteArray after = failureMap();
        QVERIFY(after.contains("bounced"));
        QCOMPARE_LT(after.count("stuck") + after.count("wrong-normal"),
                    before.count("stuck") + before.count("wrong-normal"));
        tap(Qt::Key_F4);

        const QString cure = editor().text();
        const QString file = scratch.filePath("cure.py");
        window->drafts().saveToFile("my-box-overlap.py", file);
        QVERIFY(window->documents().saveRun(scratch.filePath("cure.toml")));
        QVERIFY(window->close() && QFile::remove(file));
        openWindow();
        window->documents().open(scratch.filePath("cure.toml"));
        QCOMPARE(editor().text(), cure);
        QVERIFY(editor().isVisible());
        QCOMPARE(running(), cure);
    }

    void typingTriggersNoShortcut() {
        beginBlank();
        const OverlaySet overlays = window->view().overlays();
        const QString keys = "-- p.,nb][ hytf+=- m1234567890zrx wsad";
        type(keys);
        tap(Qt::Key_Home);
        QCOMPARE(editor().text(), keys);
        QVERIFY(!session().playing() && session().cursor() == 0);
        QVERIFY(window->view().overlays() == overlays && !find<QAction>("mute")->isChecked());
        QCOMPARE(std::ranges::count_if(scene().parameters.paddles, isHuman), 0);

        tap(Qt::Key_Escape);
        tap(Qt::Key_Period);
        QCOMPARE(session().cursor(), 1);
    }

    void blocksIndentThemselves() {
        beginBlank();
        type("function f()\nif a\nand b then\nx = 1\nelse\nending = 2\nend\nend");
        QCOMPARE(editor().text(), "function f()\n  if a\n    and b then\n    x = 1\n  else\n"
                                  "    ending = 2\n  end\nend");
    }

    void namesAreCompletedAndExplained() {
        begin("new-method");
        editor().setFocus();
        editor().goToLine(lineWith("Your turn"));
        type("x = p.wi");
        tap(Qt::Key_Tab);
        type(" + ball.ra\n");
        QVERIFY(editor().text().contains("x = p.width + ball.radius-- Your turn"));
        QVERIFY(status().startsWith("ball.radius:"));
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void aLongCommentIsColoredToItsEnd() {
        openFile("--[[ if\nif ]] if true then end\n" + flying(1));
        const auto inkAt = [this](int place) {
            const auto formats = editor().document()->findBlockByNumber(1).layout()->formats();
            return std::ranges::find_if(
                       formats, [&](const auto& run) { return place < run.start + run.length; })
                ->format.foreground()
                .color();
        };
        QCOMPARE(inkAt(0), colors::quiet);
        QCOMPARE(inkAt(6), colors::accent);
    }

    void findGoesRoundTheMatches() {
        openFile(flying(1));
        editor().setFocus();
        tap(Qt::Key_F, Qt::ControlModifier);
        type("* dt");
        QCOMPARE(find<QLabel>("matches")->text(), "1 of 2");
        tap(Qt::Key_Return);
        QCOMPARE(editor().textCursor().blockNumber() + 1, 3);
        tap(Qt::Key_Return);
        QCOMPARE(editor().textCursor().blockNumber() + 1, 2);
        tap(Qt::Key_Escape);
        QVERIFY(editor().hasFocus());
    }

    void aPauseAppliesAndBrokenCodeDoesNot() {
        openFile(flying(1));
        QVERIFY(isNear(endOfTick(), firstStep(1)));
        retype("1 * ball.vx", "3 * ball.vx");
        QVERIFY(isNear(endOfTick(), Vec2{firstStep(3).x, firstStep(1).y}));
        QVERIFY(!session().oldFuture().empty());

        const QString good = editor().text();
        retype("ball.y = ", "if 1 != 2 then end ball.y = ");
        QCOMPARE(editor().errorLine(), 3);
        QVERIFY2(status().startsWith("Line 3:") && status().contains("~="), qPrintable(status()));
        QCOMPARE(running(), good);
        const QLabel* headline = find<QLabel>("check headline");
        QTRY_VERIFY_WITH_TIMEOUT(headline->text().startsWith("The code has an error"), 60'000);
        while (editor().text() != good && editor().document()->isUndoAvailable()) {
            tap(Qt::Key_Z, Qt::ControlModifier);
        }
        QTRY_VERIFY(!window->drafts().isTyping());
        QCOMPARE(editor().errorLine(), 0);
        QVERIFY(!headline->text().contains("error"));
    }

    void anErrorAlwaysPausesOnItsLine() {
        find<QAction>(QString("pause-on-%1").arg(static_cast<int>(MarkKind::Fault)))->trigger();
        // 500 + 3 · 320 / 60 is past 515, so the third tick fails.
        openFile(flying(1).replace("end\n", "  if ball.x > 515 then x = ball.speedx end\nend\n"));
        for (int attempt = 0; attempt < 2; ++attempt) {
            session().playback().setPlaying(true);
            play(30);
            QVERIFY(!session().playing());
            QCOMPARE(session().cursor(), 2);
        }
        QCOMPARE(editor().errorLine(), 4);
        QVERIFY2(status().contains("vx"), qPrintable(status()));
        QVERIFY(isNear(scene().state.balls[0].position, firstStep(2)));
    }

    void rewindingNeverChangesTheTypingOrLiesAboutIt() {
        openFile(flying(1));
        session().seek(5);
        retype("1 * ball.vx", "2 * ball.vx");
        const QString typed = editor().text();
        session().seek(2);
        window->view().isolateStep(0);
        QCOMPARE(editor().text(), typed);
        QVERIFY(status().contains("another version"));
        QCOMPARE(editor().lastMarkedLine(), 0);

        find<QAction>("rerun-code")->trigger();
        QCOMPARE(session().cursor(), 2);
        QVERIFY(isNear(scene().state.balls[0].position, Vec2{firstStep(4).x, firstStep(2).y}));
    }

    void theEditorFollowsTheLinesThatRan() {
        openFile(flying(1).replace("end\n", "  print('<b>', ball.y)\n  draw.point(1, 2)\nend\n"));
        for (const int line : {2, 3, 4}) {
            tap(Qt::Key_BracketRight);
            QCOMPARE(editor().lastMarkedLine(), line);
        }
        editor().setFocus();
        tap(Qt::Key_BracketLeft, Qt::ControlModifier);
        QCOMPARE(editor().lastMarkedLine(), 3);
        QVERIFY(find<QPlainTextEdit>("printed")->toPlainText().contains("<b>  194"));
        QVERIFY(window->view().overlays().contains(drawingsOverlay));
    }

    void slidersAndChoicesAppearAsTheyAreTyped() {
        openFile(flying(1));
        QVERIFY(within<QComboBox>("paddle.0.method")->findData("mine.lua") >= 0);
        retype("1 * ball.vx", "slider('pace', 2, 0, 5) * ball.vx");
        typeInto("slider.pace", "4");
        QVERIFY(isNear(endOfTick(), Vec2{firstStep(4).x, firstStep(1).y}));
    }

    void aBounceThatNothingCallsSaysSo() {
        begin("new-response");
        QCOMPARE(status(), "Running as the bounce.");
        QVERIFY(editor().hasFocus());
        begin("new-method");
        window->drafts().choose("my-response.lua");
        QVERIFY(status().contains("never called"));
        QVERIFY(!find<QWidget>("collision.response")->isVisible());
    }

    void everyWayToBeginGivesARunningScript() {
        QStringList ways;
        for (const QAction* action : window->findChildren<QAction*>(
                 QRegularExpression("^(new|example|copy)-(?!text|latex)"))) {
            ways << action->objectName();
        }
        QCOMPARE(ways.size(), 3 + 4 + 17);
        for (const QString& way : ways) {
            openWindow();
            begin(way);
            QVERIFY2(editor().isVisible() && status().startsWith("Running as"), qPrintable(way));
        }
    }

    void aFileReloadsHoweverItIsSaved() {
        const QString path = openFile(flying(1));
        for (const int times : {2, 3}) {
            saveFile(path, flying(times)); // by rename
            QTRY_COMPARE(running(), flying(times));
            QVERIFY(isNear(endOfTick(), firstStep(times)));
        }
        QFile inPlace(path);
        QVERIFY(inPlace.open(QIODevice::WriteOnly));
        inPlace.write(flying(4).replace("\n", "\r\n"));
        inPlace.close();
        QTRY_COMPARE(editor().text(), flying(4));

        retype("4 * ball.vx", "5 * ball.vx");
        saveFile(path, flying(6));
        QTRY_VERIFY(find<QPushButton>("load file")->isVisible());
        QVERIFY(editor().text().contains("5 * ball.vx"));
        click("load file");
        QVERIFY(isNear(endOfTick(), firstStep(6)));

        retype("6 * ball.vx", "7 * ball.vx");
        tap(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(qs(loadFile(path).start.parameters.own.scripts[0]->text).contains("7 * ball.vx"));
    }

    void codeThatIsInNoFileIsNeverDroppedUnasked() {
        begin("new-method");
        QVERIFY(window->documents().saveRun(scratch.filePath("run.toml")));
        retype("local r", "local local r");
        answerNext(QMessageBox::Cancel);
        window->documents().open("classic");
        QVERIFY(told.contains("my-method.lua"));
        answerNext(QMessageBox::Cancel);
        QVERIFY(!window->close());
        QVERIFY(editor().text().contains("local local r"));

        answerNext(QMessageBox::Discard);
        QVERIFY(window->close());
        openWindow();
        settle();
        QVERIFY(window->drafts().all().empty());
    }

    void typingSurvivesACrash() {
        begin("new-method");
        retype("local r", "local local r");
        const QString typed = editor().text();
        {
            MainWindow second; // it must leave a living window's code alone
            settle();
            QVERIFY(second.drafts().all().empty());
        }
        for (int crash = 0; crash < 2; ++crash) {
            openWindow(); // the old one goes without being closed
            QTRY_VERIFY(window->drafts().current() != nullptr);
            QCOMPARE(editor().text(), typed);
            QVERIFY(editor().isVisible());
        }
    }

    void onePlaysAgainstOnesOwnAi() {
        begin("new-controller");
        retype("local gap", "if ball.time > 0 then error('oops') end local gap");
        find<QAction>("play-code")->trigger();
        Session& match = window->arcade().match();
        QCOMPARE(window->modes().mode(), Mode::Play);
        QVERIFY(isHuman(match.scene().parameters.paddles[0]));
        QCOMPARE(match.scene().parameters.paddles[1].controller->id, "my-controller.lua");

        play(match, 600);
        QCOMPARE(menuOf(window->arcade())->title, "The script has an error");
        tap(Qt::Key_Y);
        QCOMPARE(window->modes().mode(), Mode::Lab);
        QTRY_COMPARE(editor().errorLine(), lineWith("oops"));
    }

    void theMapFollowsCodeThatIsTypedInOneOfItsShots() {
        begin("copy-box-overlap");
        QVERIFY(failureMap().contains("bounced"));
        tap(Qt::Key_Up);
        tap(Qt::Key_Return);
        QCOMPARE(window->modes().mode(), Mode::Lab);
        retype("ball.vx = -ball.vx", "ball.vx = ball.vx");
        const QByteArray map = failureMap();
        QVERIFY(map.contains("tunneled") && !map.contains("bounced"));
    }

    void closingTheEditorGivesTheUsualPanelsBack() {
        QTest::qWait(10);
        find<QDockWidget>("events")->close();
        tap(Qt::Key_F7);
        QVERIFY(find<QDockWidget>("code")->isVisible());
        QVERIFY(!find<QDockWidget>("overlays")->isVisible());
        find<QDockWidget>("code")->close();
        QTRY_VERIFY(find<QDockWidget>("overlays")->isVisible());
        QVERIFY(!find<QDockWidget>("events")->isVisible());
        QVERIFY(!find<QDockWidget>("check")->isVisible());
    }
};

PONGLAB_TEST(CodeTest)
#include "code_test.moc"
