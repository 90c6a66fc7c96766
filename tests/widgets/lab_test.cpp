// Playing, pausing and tuning in the Lab, by real key and mouse events.
#include "tests/support/runner.h"
#include "tests/support/scenes.h"
#include "tests/support/window.h"
#include "widgets/overlays/catalog.h"
#include "widgets/panels/parameter_sections.h"
#include "widgets/panels/timeline_strip.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QSignalSpy>
#include <QSlider>
#include <QToolButton>

using namespace ponglab;
using namespace ponglab::test;

class LabTest : public WindowTest {
    Q_OBJECT

    double paddleY(int paddle) { return scene().state.paddles[paddle].position.y; }

private slots:
    void opensOnARallyWithFiveOverlays() {
        QCOMPARE(window->windowTitle(), "Pong Lab");
        QVERIFY(session().playing() && !scene().state.balls[0].waiting);
        QCOMPARE(window->view().overlays().size(), 5U);
        QVERIFY(find<QLabel>("verdict")->text().contains("W / S"));
    }

    void pausesAndStepsBothWays() {
        play(10);
        tap(Qt::Key_Space);
        const State paused = scene().state;
        const QImage still = window->grab().toImage();
        QTest::qWait(250);
        QCOMPARE(window->grab().toImage(), still);
        tap(Qt::Key_Period);
        QVERIFY(isNear(scene().state.balls[0].position,
                       paused.balls[0].position + Vec2{320, 240} / 60));
        tap(Qt::Key_Comma);
        QVERIFY(scene().state == paused);
        tap(Qt::Key_P);
        QVERIFY(session().playing());
    }

    void twoPlayersHoldKeysAtOnceWhateverWasClicked() {
        openPanel("parameters");
        QTest::mouseClick(within<QSlider>("paddle.0.wobble"), Qt::LeftButton);
        QTest::mouseClick(find<QCheckBox>("velocity"), Qt::LeftButton);
        within<QLineEdit>("tick_rate")->setFocus();
        press(Qt::Key_W);
        press(Qt::Key_Down);
        play(2);
        const std::array before{paddleY(0), paddleY(1)};
        session().step(1);
        QVERIFY(isNear(paddleY(0), before[0] - 400.0 / 60));
        QVERIFY(isNear(paddleY(1), before[1] + 400.0 / 60));
        release(Qt::Key_W);
        release(Qt::Key_Down);
        tap(Qt::Key_Space);
        QVERIFY(session().playing());
        QCOMPARE(scene().parameters.tickRate, 60.0);
    }

    void aTapBetweenTwoTicksStillCounts() {
        window->documents().open("two-player");
        QTest::keyClick(&court(), Qt::Key_S);
        play(5);
        QVERIFY(isNear(paddleY(0), 300 + 520.0 / 60));
    }

    void aClickHandsAPaddleToTheMouse() {
        QTest::mouseClick(&court(), Qt::LeftButton, {},
                          court().camera().toScreen(Vec2{100, 300}).toPoint());
        moveMouse(&court(), court().camera().toScreen(Vec2{100, 200}));
        play(30);
        QVERIFY(isNear(paddleY(0), 200.0, 0.1));
    }

    void playbackChangesNoPhysicsAndAStallBringsNoBurst() {
        session().playback().setRate(4);
        play(50);
        Scene expected = preset("lab");
        run(expected, static_cast<int>(session().cursor()));
        QVERIFY(session().cursor() >= 199 && scene().state == expected.state);
        session().playback().setRate(1);
        const Tick before = session().cursor();
        session().playback().elapse(5);
        QVERIFY(session().cursor() - before <= 4);
    }

    void motionIsInterpolated() {
        session().reset();
        session().playback().elapse(0.25 / 60);
        QVERIFY(isNear(ballAt(session().frame(), 0, session().playback().timeInTick()),
                       Vec2{500, 190} + Vec2{320, 240} / 240));
    }

    void everySettingHasOneControlAndOnlyThoseThatApplyShow() {
        std::size_t listed = 0;
        for (const Section& section : sectionsOf(scene())) {
            listed += section.settings.size();
        }
        QCOMPARE(listed, std::ranges::count_if(allSettings(scene()), [](const Setting& setting) {
                     return setting.parameter->role != Role::Memory;
                 }));
        QVERIFY(find<QWidget>("collision.substeps")->isHidden());
        within<QComboBox>("collision.method")->setFocus(); // as Tab would
        tap(Qt::Key_Down);
        QVERIFY(!find<QWidget>("collision.substeps")->isHidden());
    }

    void aSliderDragIsOneStepOfUndoAndHasAReset() {
        session().seek(5);
        auto* slider = within<QSlider>("paddle.1.deadzone");
        slider->setAttribute(Qt::WA_UnderMouse);
        drag(slider, slider->rect().center(), {slider->width() + 20, 5});
        QCOMPARE(session().frame().trace.decisions[1].deadzone, 100.0);
        QCOMPARE(session().undoStack().count(), 1);
        tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(within<QLineEdit>("paddle.1.deadzone")->text(), "10");
        tap(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(scene().parameters.paddles[1].ai.deadzone, 100.0);
        QTest::mouseClick(within<QToolButton>("paddle.1.deadzone"), Qt::LeftButton);
        QCOMPARE(scene().parameters.paddles[1].ai.deadzone, 10.0);
    }

    void aWrongNumberIsRefusedWithItsRange() {
        openPanel("parameters");
        typeInto("tick_rate", "5");
        QCOMPARE(scene().parameters.tickRate, 60.0);
        QVERIFY(std::ranges::any_of(window->findChildren<QLabel*>(), [](QLabel* label) {
            return label->isVisible() && label->text().contains("10 to 1000");
        }));
        typeInto("tick_rate", "120.5");
        QCOMPARE(scene().parameters.tickRate, 120.5);
    }

    void anEmptyOverlayOffersWhatWouldFillIt() {
        tap(Qt::Key_Z);
        auto* note = find<QLabel>("zones note");
        QVERIFY(note->isVisible());
        emit note->linkActivated("offer");
        QVERIFY(note->isHidden());
        QCOMPARE(zonesAt(session().frame(), 0).size(), 3U);
    }

    void labelsStayOnScreenAndOffEachOther() {
        const std::vector<std::string> all = overlayIds();
        window->view().setOverlays({all.begin(), all.end()});
        session().edit({{"collision.method", "center-line"}}, "");
        for (Tick tick = 0; tick < 900; tick += 7) {
            session().seek(tick);
            court().repaint();
            const std::vector<PlacedLabel>& labels = court().lastPainted().labels;
            QVERIFY(labels.size() >= 5);
            for (auto label = labels.begin(); label != labels.end(); ++label) {
                QVERIFY(QRectF(court().rect()).contains(label->rect));
                QVERIFY(std::none_of(labels.begin(), label, [&](const PlacedLabel& other) {
                    return other.rect.intersects(label->rect);
                }));
            }
        }
    }

    void theScrubberSeeksAndSlidersFollow() {
        openPanel("parameters");
        openPanel("timeline");
        session().seek(200);
        typeInto("ball.0.radius", "20");
        session().seek(400);
        auto* strip = window->findChild<TimelineStrip*>();
        QTest::mouseClick(strip, Qt::LeftButton, {}, {qRound(strip->axis().xOf(100)), 45});
        QVERIFY(std::abs(session().cursor() - 100) <= 1);
        QCOMPARE(within<QLineEdit>("ball.0.radius")->text(), "8");
    }

    void contactsSoundOnceEach() {
        session().reset();
        int heard = 0;
        const auto connection =
            connect(&session().playback(), &Playback::contactPlayed, this, [&] { ++heard; });
        play(600);
        disconnect(connection);
        Scene same = preset("lab");
        QCOMPARE(heard, std::ssize(collect(same, 600, &Trace::contacts)));
        tap(Qt::Key_M);
        QVERIFY(find<QAction>("mute")->isChecked());
    }

    void theLayoutIsRememberedAndCanBeReset() {
        openPanel("events");
        window->close();
        openWindow();
        QTRY_VERIFY(find<QDockWidget>("events")->isVisible());
        find<QAction>("reset-layout")->trigger();
        QVERIFY(find<QDockWidget>("events")->isHidden());
        QVERIFY(window->minimumSizeHint().width() <= 1280 &&
                window->minimumSizeHint().height() <= 680);
    }
};

PONGLAB_TEST(LabTest)
#include "lab_test.moc"
