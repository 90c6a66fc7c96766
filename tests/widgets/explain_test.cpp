// The math panel, the referee, editing the past, and files, by real key and mouse events.
#include "tests/support/runner.h"
#include "tests/support/scenes.h"
#include "tests/support/window.h"
#include "widgets/export/saving.h"
#include "widgets/look/code_view.h"
#include "widgets/math/math_panel.h"
#include "widgets/math/step_list.h"

#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

#include <sys/resource.h>

#include <csignal>

using namespace ponglab;
using namespace ponglab::test;

class ExplainTest : public WindowTest {
    Q_OBJECT

    QPoint onCourt(Vec2 place) { return court().camera().toScreen(place).toPoint(); }

    QString copied(Qt::Key key = Qt::Key_C) {
        tap(key, Qt::ControlModifier | Qt::ShiftModifier);
        return QGuiApplication::clipboard()->text();
    }

private slots:
    void fromTunnelToSweptAndThroughAFile() {
        window->documents().open("three-zones");
        typeInto("ball_speed", "2400");
        play(200);
        QVERIFY(!session().playing());
        QVERIFY(find<QLabel>("verdict")->text().contains("tunneled"));
        const Tick faulty = session().cursor();

        QTest::mouseClick(find<QPushButton>("show math"), Qt::LeftButton);
        QVERIFY(copied().contains(QRegularExpression("x_min ≤ L_x ≤ x_max:.*is false")));
        QVERIFY(copied(Qt::Key_L).contains("x_{\\mathrm{min}} \\le L_{x}"));
        QVERIFY(window->documents().saveMoment(scratch.filePath("moment.toml")));

        QTest::mouseClick(find<QPushButton>("rerun"), Qt::LeftButton);
        QVERIFY(session().frame().trace.faults.empty());
        QCOMPARE(session().frame().trace.contacts.size(), 1U);
        const State bounced = session().frame().next;
        tap(Qt::Key_6);
        QVERIFY(window->documents().saveRun(scratch.filePath("run.toml")));

        openWindow();
        window->documents().open(scratch.filePath("run.toml"));
        QCOMPARE(session().cursor(), faulty);
        QVERIFY(session().frame().next == bounced);
        QVERIFY(window->view().overlays().contains("velocity"));
        window->documents().open(scratch.filePath("moment.toml"));
        QVERIFY(find<QLabel>("verdict")->text().contains("tunneled"));
        QCOMPARE(window->documents().recentFiles().size(), 2);
    }

    // At 420 px/s the leading point jumps a thin paddle, and the ball takes ticks to come out
    // behind.
    void aRerunStartsWhereTheFaultBegan() {
        window->documents().adopt(
            {.start = rightPaddle({"collision.method=point-in-rect", "paddle.0.size.x=2",
                                   "ball.0.position=748,300", "ball.0.velocity=420,0"})},
            {});
        session().seek(2);
        QVERIFY(find<QLabel>("verdict")->text().contains("tunneled"));
        QTest::mouseClick(find<QPushButton>("rerun"), Qt::LeftButton);
        QCOMPARE(session().cursor(), 0);
        QVERIFY(session().frame().next.balls[0].velocity.x < 0);
    }

    void aTermLightsBothWays() {
        openCase("center-line-corner");
        auto* list = window->findChild<LabPage*>()->findChild<StepList*>();
        const int open = window->view().openStep();
        const std::vector<Term>& terms = session().frame().trace.steps[open].terms;
        const int s = static_cast<int>(std::ranges::find(terms, "s", &Term::name) - terms.begin());
        moveMouse(list, list->placeOfTerm(s).center());
        QCOMPARE(window->view().litTerm(), s);

        QTest::mouseClick(list, Qt::LeftButton, {},
                          list->rowOf(open).topLeft().toPoint() + QPoint(5, 5));
        QCOMPARE(window->view().isolatedStep(), open);
        court().repaint();
        QCOMPARE(court().lastPainted().labels.size(), 6U); // p, r, q, s, α, β, and no overlay's
        moveMouse(&court(), onCourt({752, 335}));          // low on the paddle's left side
        QCOMPARE(window->view().litTerm(), s);
        tap(Qt::Key_BracketLeft);
        QCOMPARE(session().frame().trace.steps[window->view().isolatedStep()].title,
                 "Crosses the bottom side?");
    }

    void theSourceTabOpensAtTheChosenStepsLineOfTheRealFile() {
        openPanel("math");
        openCase("box-overlap-sticks");
        session().edit({{"collision.response", "three-zones"}, {"paddle.0.controller", "chase"}},
                       "");
        auto* code = window->findChild<LabPage*>()->findChild<CodeView*>("source");
        auto* tabs = window->findChild<LabPage*>()->findChild<MathPanel*>()->findChild<QTabBar*>();
        clickTab(tabs, 1);
        const std::vector<Step>& steps = session().frame().trace.steps;
        for (const auto& [title, path, call] :
             {std::tuple{"Boxes overlap?", "collision/methods/box_overlap.cpp", "noteBoxOverlap("},
              {"Three zones", "collision/responses/three_zones.cpp", "noteZone("},
              {"Belief", "ai/controllers/chase.cpp", "noteBelief("}}) {
            window->view().isolateStep(
                static_cast<int>(std::ranges::find(steps, title, &Step::title) - steps.begin()));
            QFile file(QString(SOURCE_DIR "/core/") + path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString text = QString::fromUtf8(file.readAll());
            QCOMPARE(code->toPlainText(), text);
            QVERIFY(text.split('\n').value(code->lastMarkedLine() - 1).contains(call));
        }
        QTRY_COMPARE(code->horizontalScrollBar()->maximum(), 0);
        QVERIFY(court().width() >= 400);

        clickTab(tabs, 0);
        QVERIFY(find<QWidget>("overlays")->isVisible());
        QCOMPARE(window->findChild<LabPage*>()->corner(Qt::BottomRightCorner),
                 Qt::RightDockWidgetArea);
    }

    // The ball has 244 px to go at 320 px/s, which is 45.75 ticks.
    void holdsTheLastContactAndPausesBeforeOne() {
        session().reset();
        play(70);
        QCOMPARE(session().playback().explainedFrame().tick(), 45);
        session().reset();
        find<QAction>("pause-before-contact")->trigger();
        play(70);
        QCOMPARE(session().cursor(), 44);
        tap(Qt::Key_N);
        QCOMPARE(session().cursor(), 45);
    }

    void draggingInThePastKeepsTheOldFuture() {
        session().seek(300);
        session().seek(0);
        drag(&court(), onCourt({500, 190}), onCourt({424, 100}));
        QVERIFY(isNear(scene().state.balls[0].position, {424, 100}, 3));
        QVERIFY(isNear(session().frame().forecasts[0].path.back().position, {744, 340}, 5));
        QVERIFY(isNear(session().oldFuture().front()[1].position, {744, 373}));
        QCOMPARE(session().undoStack().count(), 1);

        const QPoint center = onCourt(scene().state.balls[0].position);
        drag(&court(), center + QPoint(48, 36), center + QPoint(-30, 0)); // 0.15 px for each px/s
        QVERIFY(isNear(scene().state.balls[0].velocity, {-200, 0}, 8));
        tap(Qt::Key_Z, Qt::ControlModifier);
        tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(scene().state.balls[0].position, (Vec2{500, 190}));
        QCOMPARE(session().history().lastTick(), 300);
    }

    void ballsAndPaddlesComeAndGo() {
        session().seek(10);
        find<QAction>("add-ball")->trigger();
        find<QAction>("add-paddle")->trigger();
        QCOMPARE(scene().parameters.paddles.at(2).side, Side::Top);
        QTest::mouseClick(find<QToolButton>("remove ball.0"), Qt::LeftButton);
        QCOMPARE(scene().state.balls.size(), 1U);
        QCOMPARE(scene().state.balls[0].position, (Vec2{400, 300}));
        tap(Qt::Key_Comma);
        QCOMPARE(scene().parameters.paddleCount(), 2);
    }

    void unsavedEditsAreNotDroppedWithoutAsking() {
        typeInto("ball.0.radius", "20");
        answerNext(QMessageBox::Cancel);
        window->documents().open("classic");
        QVERIFY(told.contains("Save your edits"));
        QCOMPARE(scene().parameters.balls[0].radius, 20.0);
        answerNext(QMessageBox::Cancel);
        QVERIFY(!window->close());
    }

    void aBadFileLeavesTheSceneAlone() {
        saveFile(scratch.filePath("bad.toml"), "format = 1\n[[ball]]\nradios = 2\n");
        session().seek(30);
        answerNext(QMessageBox::Ok);
        window->documents().open(scratch.filePath("bad.toml"));
        QVERIFY(told.contains("bad.toml:3") && told.contains("radius"));
        QCOMPARE(session().cursor(), 30);
    }

    void aFullDiskLosesNothing() {
        const QString path = scratch.filePath("kept.toml");
        QVERIFY(window->documents().saveRun(path));
        session().seek(3000);
        typeInto("ball.0.radius", "20");

        // A limit on file size makes a write fail half way, as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        answerNext(QMessageBox::Ok);
        bool saved = false;
        window->documents().save([&] { saved = true; });
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(!saved && told.contains("cannot be saved"));
        QVERIFY(loadFile(path).edits.empty());
        QVERIFY(!session().undoStack().isClean());
    }

    void aDroppedFileOpens() {
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(SOURCE_DIR "/tests/cases/corner.toml")});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(window->windowHandle(), &enter);
        QApplication::sendEvent(window->windowHandle(), &drop);
        QTRY_COMPARE(session().history().scenario().title, "A corner hit");
    }
};

PONGLAB_TEST(ExplainTest)
#include "explain_test.moc"
