// The picture must not say what the simulation did not do, nor too much at once.
#include "core/explain/verdicts.h"
#include "core/files/presets.h"
#include "lessons/library.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"
#include "widgets/lessons/lesson_court.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/math/step_list.h"

#include <QLabel>
#include <QPushButton>
#include <QToolTip>

using namespace ponglab;
using namespace ponglab::test;

class PictureTest : public WindowTest {
    Q_OBJECT

    std::optional<QRectF> placeOf(const QString& start) {
        court().repaint();
        for (const PlacedLabel& label : court().lastPainted().labels) {
            if (label.text.startsWith(start)) {
                return label.rect;
            }
        }
        return std::nullopt;
    }
    void stopOnATunnel() {
        window->documents().open("three-zones");
        session().seek(0);
        session().edit({{"ball_speed", 2400.0}}, {});
        session().playback().setPlaying(true);
        play(200);
        QCOMPARE(session().frame().trace.faults.size(), 1);
    }

private slots:
    // 2400 px/s is 40 px a tick.
    void aSlowedBallJumpsUnlessTheMethodIsExact() {
        for (const auto& [method, substeps, shift] :
             {std::tuple{"box-overlap", 1.0, 0.0}, {"box-overlap", 2.0, 20}, {"swept", 1.0, 30}}) {
            session().open(loadPreset("lab"));
            session().edit({{"collision.method", method},
                            {"collision.substeps", substeps},
                            {"ball.0.position", Vec2{300, 300}},
                            {"ball.0.velocity", Vec2{2400, 0}}},
                           {});
            session().playback().setPlaying(true);
            session().playback().elapse(0.75 / 60);
            QVERIFY(qFuzzyCompare(court().picture().instant.ball(0).x, 300 + shift));
        }
    }

    void aFaultIsFramedAndOnlyWhatBearsOnItIsLabeled() {
        const double wholeCourt = court().camera().scale;
        stopOnATunnel();
        QVERIFY(court().camera().scale > 2 * wholeCourt);
        QVERIFY(labels().contains("fault: tunneled"));
        QVERIFY(!labels().contains("deadzone") && !labels().contains("not deciding"));

        tap(Qt::Key_F);
        court().repaint();
        moveMouse(&court(), court().lastPainted().dimOverlays.at(0).line.center());
        QVERIFY2(labels().contains("not deciding") || labels().contains("deadzone"),
                 qPrintable(labels()));

        emit session().eventReached();
        session().playback().setPlaying(true);
        QVERIFY(court().camera().scale < 1.2 * wholeCourt);
    }

    // The ball's edge is 7 px from the face, which takes 7 / 2400 s.
    void theRerunOpensOnTheTimeOfImpact() {
        stopOnATunnel();
        find<QPushButton>("rerun")->click();
        const Step& open = session().frame().trace.steps.at(window->view().openStep());
        QCOMPARE(open.role, StepRole::TimeOfImpact);
        QVERIFY(labels().contains("t = 0.002917 s"));
        // The two velocities lie on one line, so each label keeps to its own side of it.
        const double row = court().camera().toScreen(scene().state.balls[0].position).y();
        QVERIFY((placeOf("v = ").value().center().y() - row) *
                    (placeOf("v′ = ").value().center().y() - row) <
                0);
    }

    void aMovingPaddleIsDrawnWhereItIsHit() {
        const Lesson lesson = loadLesson(lessonFolder("sweep"));
        const auto step = std::ranges::find(lesson.steps, "moving-paddle", &LessonStep::id);
        window->documents().adopt(step->scenario, {});
        session().seek(0);
        if (session().frame().trace.contacts.empty()) {
            session().jumpToEvent(1);
        }
        QVERIFY(labels().contains("the paddle at the impact"));
    }

    void aChosenStepHasEverySymbolLabeledAndDefined() {
        openPanel("math");
        openCase("corner");
        ViewState& view = window->view();
        view.isolateStep(timeOfImpactStep(session().frame().trace));
        for (const Term& term : session().frame().trace.steps.at(view.openStep()).terms) {
            QVERIFY2(placeOf(qs(term.name) + " = "), qPrintable(labels()));
        }
        auto* list = window->findChild<LabPage*>()->findChild<StepList*>();
        moveMouse(list, list->placeOfTerm(0).center());
        QVERIFY(QToolTip::text().contains("From a corner"));
    }

    // The ball comes up at the paddle's end, and the script turns it as if at the face.
    void aScriptThatTurnsWronglyIsNotShownWithTheRightNormal() {
        window->documents().open(SOURCE_DIR "/resources/scripts/box-overlap.lua");
        session().seek(0);
        session().edit({{"paddle.1.controller", "player"},
                        {"paddle.1.position", Vec2{760, 300}},
                        {"ball.0.position", Vec2{760, 360}},
                        {"ball.0.velocity", Vec2{100, -300}}},
                       {});
        QCOMPARE(session().frame().trace.faults.at(0).kind, FaultKind::WrongNormal);
        QVERIFY2(placeOf("exact n = (0, 1)") && !placeOf("n = "), qPrintable(labels()));
    }

    void askFirstWithholdsTheAnswerUntilOneKey() {
        find<QAction>("ask-first")->trigger();
        stopOnATunnel();
        const auto tells = [&] {
            return std::array{
                labels().contains("exact"), labels().contains("tunneled"),
                find<QLabel>("verdict")->text().contains("tunneled"),
                court().accessibleDescription().contains("tunneled"),
                !window->findChild<LabPage*>()->findChild<QLabel*>("math veil")->isVisible()};
        };
        tap(Qt::Key_BracketRight);
        QCOMPARE(std::ranges::count(tells(), true), 0);
        tap(Qt::Key_V);
        QCOMPARE(std::ranges::count(tells(), true), 5);
        tap(Qt::Key_Space);
        QVERIFY(window->view().withholds());
    }
};

PONGLAB_TEST(PictureTest)
#include "picture_test.moc"
