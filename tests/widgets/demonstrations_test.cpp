// Each Show me: that its words are true, and that the user's own scene survives it.
#include "lessons/homework/hand_in.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"
#include "tests/support/window.h"
#include "widgets/overlays/catalog.h"
#include "widgets/overlays/demonstrations.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

using namespace ponglab;
using namespace ponglab::test;

namespace {

Scene caseOf(std::string_view overlay, int which) {
    return scenarioOf(*demonstrationOf(overlay), which).start;
}

struct Shot {
    int walls = 0;
    int turns = 0; // of the paddle
    bool returned = false;
    std::optional<MissCause> miss;
};

Shot playOut(Scene scene) {
    Shot shot;
    double lastMove = 0;
    for (int tick = 0; tick < 600 && !shot.returned && !shot.miss; ++tick) {
        const Trace trace = traced(scene);
        for (const Contact& contact : trace.contacts) {
            shot.returned = shot.returned || contact.collider.isPaddle();
            shot.walls += contact.collider.isPaddle() ? 0 : 1;
        }
        if (!trace.misses.empty()) {
            shot.miss = trace.misses.front().cause;
        }
        const double move = trace.decisions.front().move;
        shot.turns += move * lastMove < 0 ? 1 : 0;
        lastMove = move;
    }
    return shot;
}

} // namespace

class DemonstrationsTest : public WindowTest {
    Q_OBJECT

    void click(const QString& name) {
        auto* button = find<QToolButton>(name);
        QVERIFY2(!button->visibleRegion().isEmpty(), qPrintable(name));
        QTest::mouseClick(button, Qt::LeftButton);
        QCoreApplication::processEvents();
    }
    void watchToTheAnswer() {
        QCoreApplication::processEvents();
        QVERIFY(session().playing() && session().cursor() == 0);
        play(2000);
        QCOMPARE(session().cursor(), 54);
        QTRY_VERIFY(session().cursor() < 54);
    }
    QString words() { return find<QLabel>("demonstration")->text(); }

private slots:
    // The paddle covers x from 300 to 360, and y from 120 to 280.
    void theNormalsAreOfACornerAFaceAndAnEnd() {
        Scene shots = caseOf("normals", 0);
        Trace trace = traced(shots);
        QVERIFY(trace.contacts.size() == 3 && trace.misses.empty() && trace.faults.empty());
        std::ranges::sort(trace.contacts, {}, &Contact::ball);
        QVERIFY(isNear(trace.contacts[0].normal, (trace.contacts[0].center - Vec2{300, 280}) / 14));
        QVERIFY(isNear(trace.contacts[1].normal, Vec2{-1, 0}));
        QVERIFY(isNear(trace.contacts[2].normal, Vec2{0, -1}));
    }

    void theCenterLineIsRightAndThenWrong() {
        Scene right = caseOf("center-line", 0);
        const Trace sound = traced(right);
        QVERIFY(sound.faults.empty() && isNear(sound.contacts.at(0).normal, Vec2{-1, 0}));
        Scene wrong = caseOf("center-line", 1);
        const Trace faulty = traced(wrong);
        QVERIFY(isNear(faulty.contacts.at(0).normal, Vec2{-1, 0}));
        QCOMPARE(faulty.faults.at(0).kind, FaultKind::WrongNormal);
    }

    void theFutureBallCrossesTwoWallsAndTheAiWaits() {
        const Shot ahead = playOut(caseOf("future-ball", 0));
        QVERIFY(ahead.walls == 2 && ahead.returned);
        Scene waiting = caseOf("future-ball", 0);
        run(waiting, 90); // the ball needs 682 px / 400 px/s, or 102 ticks
        QCOMPARE(traced(waiting).decisions.front().move, 0.0);
        QVERIFY(playOut(caseOf("future-ball", 1)).miss);
    }

    void aSlowFakeBallCausesTheMiss() {
        QCOMPARE(playOut(caseOf("fake-ball", 0)).miss, MissCause::WrongBelief);
        QVERIFY(playOut(caseOf("fake-ball", 1)).returned);
    }

    void theDeadzoneJittersIsCalmAndMisses() {
        QVERIFY(playOut(caseOf("deadzone", 0)).turns > 50);
        const Shot calm = playOut(caseOf("deadzone", 1));
        QVERIFY(calm.turns == 0 && calm.returned);
        QCOMPARE(playOut(caseOf("deadzone", 2)).miss, MissCause::Deadzone);
    }

    void oneClickShowsEachAloneWithItsSlidersInSight() {
        for (const std::string& id : OverlaySet(window->view().overlays())) {
            click("show me " + qs(id));
            QCOMPARE(window->view().overlays(), OverlaySet{id});
            const Demonstration& shown = *demonstrationOf(id);
            QVERIFY(words().contains(shown.idea.toHtmlEscaped()));
            for (const Demonstration::Slider& slider : shown.sliders) {
                const auto* control = within<QSlider>("chosen " + qs(slider.key));
                QCOMPARE(control->visibleRegion().boundingRect(), control->rect());
            }
            court().repaint();
            QVERIFY2(!court().lastPainted().labels.empty(), id.c_str());
        }
    }

    void undoReturnsToTheUsersSceneAndItsEdits() {
        session().seek(40);
        session().edit({{"ball.0.radius", 20.0}}, "radius");
        tap(Qt::Key_6);
        const State own = scene().state;
        const OverlaySet overlays = window->view().overlays();
        click("show me deadzone");
        click("case 2");
        typeInto("chosen paddle.0.deadzone", "30");
        click("show me normals");
        tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(scene().state == own && !session().playing() && session().playback().rate() == 1);
        QCOMPARE(window->view().overlays(), overlays);
        QCOMPARE(window->documents().source(), "lab");
        QCOMPARE(scene().parameters.balls[0].radius, 20.0);
        tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(scene().parameters.balls[0].radius, 8.0);
    }

    void aSliderReplaysTheShotAndTakesBackTheOutcome() {
        click("show me deadzone");
        click("case 2");
        play(2000);
        QVERIFY(!session().playing() && find<QLabel>("verdict")->text().contains("Miss"));
        QVERIFY(words().contains("misses"));
        typeInto("chosen paddle.0.deadzone", "20");
        QVERIFY(session().playing() && session().cursor() == 0);
        QCOMPARE(scene().parameters.paddles[0].ai.deadzone, 20.0);
        QVERIFY(!words().contains("misses"));
    }

    void askFirstKeepsTheOutcomeOffTheCard() {
        click("show me deadzone");
        click("case 2");
        window->view().setAsksFirst(true);
        QVERIFY(!words().contains("misses"));
        tap(Qt::Key_V);
        QVERIFY(words().contains("misses"));
    }

    void aReturnIsShownAgain() {
        click("show me deadzone");
        play(2000);
        QVERIFY(session().cursor() > 76); // 380 px at 5 px a tick
        QTRY_VERIFY(session().playing() && session().cursor() == 0);
    }

    void savingADemonstrationLeavesTheUsersFileAndEditsAlone() {
        const QString own = scratch.filePath("own.toml");
        DialogReplies replies;
        replies.chooseFile(own);
        window->documents().save();
        QVERIFY(replies.waitForAll());
        bringToFront(window.get());
        const std::string saved = readWholeFile(own);
        session().edit({{"ball.0.radius", 20.0}}, "radius");
        click("show me fake-ball");
        replies.chooseFile(scratch.filePath("shown.toml"));
        window->documents().save();
        QVERIFY(replies.waitForAll());
        QCOMPARE(readWholeFile(own), saved);
        QVERIFY(readWholeFile(scratch.filePath("shown.toml")).find("The fake ball") !=
                std::string::npos);

        replies.press("Cancel");
        window->documents().open("classic");
        QVERIFY(replies.waitForAll());
        QCOMPARE(scene().parameters.balls[0].radius, 20.0);
    }

    void theBallsStickUnlessTheyAreCured() {
        for (const int which : {0, 1, 2}) {
            Scene shot = scenarioOf(commonQuestions()[0], which).start;
            QCOMPARE(collect(shot, 54, &Trace::faults).empty(), which > 0);
            const double apart =
                length(shot.state.balls[0].position - shot.state.balls[1].position);
            QVERIFY(which == 0 ? apart < 60 : apart > 200);
        }
    }

    void theBallGoesThroughTheCornerUnlessItIsCured() {
        for (const int which : {0, 1, 2}) {
            Scene shot = scenarioOf(commonQuestions()[1], which).start;
            QCOMPARE(collect(shot, 54, &Trace::faults).empty(), which > 0);
            QCOMPARE(stands(shot, 0), which == 0);
            QCOMPARE(shot.state.balls[0].velocity.y < 0, which == 0);
        }
    }

    void aQuestionIsSeenWholeThenExplainedThenCured() {
        for (const auto& [name, verdict] :
             {std::pair{"question-0", "Referee: stuck"}, {"question-1", "brick"}}) {
            find<QAction>(name)->trigger();
            QVERIFY(words().contains(find<QAction>(name)->text()));
            watchToTheAnswer();
            QVERIFY2(find<QLabel>("verdict")->text().contains(verdict),
                     qPrintable(find<QLabel>("verdict")->text()));
            QVERIFY(find<QPushButton>("cures")->isVisible() &&
                    find<QPushButton>("show math")->isVisible());
            find<QPushButton>("rerun")->click();
            watchToTheAnswer();
            QVERIFY(session().frame().trace.faults.empty() &&
                    !session().frame().trace.contacts.empty());
        }
        click("back to my scene");
        QCOMPARE(window->documents().source(), "lab");
        QVERIFY(session().playback().stops.kinds[static_cast<int>(MarkKind::Fault)]);
    }

    void theQuestionsAreInTheScenarioListAndBesideTheirScenes() {
        auto* box = find<QComboBox>("scenario");
        emit box->activated(box->findText("Why do these two balls stick together?"));
        QVERIFY(session().onDetour() && scene().parameters.collision.betweenBalls);
        QCOMPARE(box->currentText(), "Why do these two balls stick together?");
        window->documents().open("breakout");
        QVERIFY(find<QLabel>("question 1")->isVisible() &&
                !find<QLabel>("question 0")->isVisible());
        emit find<QLabel>("question 1")->linkActivated("offer");
        watchToTheAnswer();
        QVERIFY2(labels().contains("the point that is tested"), qPrintable(labels()));
    }

    void anOverlayThatDecidesNothingLinksToWhereItDoes() {
        auto* note = find<QLabel>("center-line note");
        QVERIFY(note->isVisible());
        emit note->linkActivated("offer");
        QCOMPARE(scene().parameters.collision.method->id, "center-line");
        QTRY_VERIFY(note->isHidden());
    }
};

PONGLAB_TEST(DemonstrationsTest)
#include "demonstrations_test.moc"
