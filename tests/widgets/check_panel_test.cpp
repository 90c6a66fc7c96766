// The check panel follows the session's method, and hands over the shot that fails.
#include "core/program/method.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"
#include "widgets/code/check_panel.h"
#include "widgets/look/theme.h"
#include "widgets/session/session.h"

#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

using namespace ponglab;
using namespace ponglab::test;

class CheckPanelTest : public QObject {
    Q_OBJECT

    static QString words(const CheckPanel& panel, const QString& name) {
        return panel.findChild<QLabel*>("check " + name)->text();
    }
    static void click(const CheckPanel& panel, const QString& name) {
        QTest::mouseClick(panel.findChild<QAbstractButton*>(name), Qt::LeftButton);
    }
    static bool checksOnceShown(CheckPanel& panel) {
        QSignalSpy checked(&panel, &CheckPanel::checked);
        panel.show();
        return checked.wait(60'000);
    }

private slots:
    void initTestCase() { applyTheme(); }

    void aBreakoutKeepsItsFamiliesWhileOneOfItsShotsIsOpen() {
        Session session(loadPreset("breakout"));
        session.edit({{"collision.method", "box-overlap"}}, "method");
        CheckPanel panel(session);
        connect(&panel, &CheckPanel::shotChosen, &session, qOverload<Scenario>(&Session::open));
        QSignalSpy checked(&panel, &CheckPanel::checked);
        QVERIFY(checksOnceShown(panel));
        click(panel, "family brick-sides");
        QCOMPARE(session.scene().parameters.obstacles.count(), 1);
        QVERIFY(!session.frame().trace.faults.empty());

        session.edit({{"collision.method", "swept"}}, "method");
        QVERIFY(checked.wait(60'000));
        QCOMPARE(words(panel, "headline"), "swept passes 14 of 14 families.");

        session.open(loadPreset("lab"));
        QVERIFY(checked.wait(60'000));
        QCOMPARE(words(panel, "headline"), "swept passes 10 of 10 families.");
        QVERIFY(panel.findChild<QAbstractButton*>("family seams") == nullptr);
    }

    void itFollowsTheMethodAndOpensAFailure() {
        Session session(loadPreset("lab"));
        CheckPanel panel(session);
        connect(&panel, &CheckPanel::shotChosen, &session, qOverload<Scenario>(&Session::open));
        QSignalSpy checked(&panel, &CheckPanel::checked);
        panel.resize(300, 320);
        panel.show();
        QVERIFY(checked.wait(60'000));
        QCOMPARE(words(panel, "headline"), "swept passes 10 of 10 families.");
        click(panel, "family ends");
        QCOMPARE(session.history().scenario().title, "Lab");

        session.edit({{"collision.method", "box-overlap"}}, "method");
        QVERIFY(checked.wait(60'000));
        QVERIFY(words(panel, "speed").contains("1920 px/s"));
        click(panel, "open shot");
        QCOMPARE(session.frame().trace.faults.at(0).kind, FaultKind::WrongNormal);
        click(panel, "family fast");
        QCOMPARE(session.frame().trace.faults.at(0).kind, FaultKind::Tunneled);
        QVERIFY(words(panel, "failure").startsWith("Fast"));
    }

    void shotsThatACrashedProgramCouldNotAnswerAreShownAsFailed() {
        const auto crashed = std::make_shared<std::atomic<bool>>(false);
        const auto program = std::make_shared<Program>("pong", [crashed](const Question&) {
            return crashed->exchange(true) ? Answer{.failure = "It is not running.",
                                                    .cause = CodeError::Cause::NoAnswer}
                                           : Answer{.failure = "It crashed."};
        });
        Scenario scenario = loadPreset("lab");
        scenario.start = edited(scenario.start, editsToUse(scenario.start, methodOf(program)));
        Session session(scenario);
        *crashed = false; // the session has asked it already
        CheckPanel panel(session);
        QVERIFY(checksOnceShown(panel));
        QCOMPARE(words(panel, "headline"), "pong passes 0 of 10 families.");
        click(panel, "family fast");
        QVERIFY(words(panel, "failure").startsWith("Fast: 500 of 500 failed"));
        QVERIFY(words(panel, "failure").contains("could not answer"));
    }

    void aProgramThatIsNotConnectedIsNotAccused() {
        Scenario scenario = loadPreset("lab");
        const Ref<Method> saved = methodOf(std::make_shared<Program>("pong", Answers{}));
        scenario.start = edited(scenario.start, editsToUse(scenario.start, saved));
        Session session(scenario);
        CheckPanel panel(session);
        QVERIFY(checksOnceShown(panel));
        QCOMPARE(words(panel, "headline"), "The check is not complete.");
        QCOMPARE(panel.findChild<QAbstractButton*>("family fast")->accessibleDescription(),
                 "Not checked.");
    }

    void itWorksOnlyWhileVisibleAndNeverShowsAnOldVerdict() {
        Session session(loadPreset("lab"));
        CheckPanel panel(session);
        QSignalSpy checked(&panel, &CheckPanel::checked);
        panel.show();
        QVERIFY(checked.wait(60'000));
        panel.hide();
        session.seek(100);
        panel.show();
        QVERIFY(panel.report() != nullptr); // play alone changes nothing

        panel.hide();
        session.edit(
            editsToUse(session.scene(), compileScript("mine.lua", updating("error('<b>')"))),
            "code");
        QVERIFY(!checked.wait(300));
        panel.show();
        QVERIFY(panel.report() == nullptr);
        QVERIFY(checked.wait(60'000));
        QVERIFY(words(panel, "failure").contains("mine.lua:2: <b>"));
    }
};

PONGLAB_TEST(CheckPanelTest)
#include "check_panel_test.moc"
