// Play by a virtual gamepad and by simulated fingers.
#include "core/files/scenario_file.h"
#include "tests/support/play_window.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

#include <QScrollArea>
#include <QScrollBar>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace ponglab;
using namespace ponglab::test;

namespace {

// It is plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(PlayPage& page) : page_(page) {
        page.pollGamepads(); // which starts SDL
        stick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                            SDL_CONTROLLER_AXIS_MAX,
                                                            SDL_CONTROLLER_BUTTON_MAX, 0));
        page.pollGamepads();
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(stick_)) {
                SDL_JoystickDetachVirtual(device);
            }
        }
        SDL_JoystickClose(stick_);
        page_.pollGamepads();
    }

    void lean(double down) {
        SDL_JoystickSetVirtualAxis(stick_, SDL_CONTROLLER_AXIS_LEFTY,
                                   static_cast<Sint16>(down * SDL_JOYSTICK_AXIS_MAX));
        page_.pollGamepads();
    }

    void tap(SDL_GameControllerButton button) {
        for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(stick_, button, static_cast<Uint8>(state));
            page_.pollGamepads();
        }
    }

private:
    PlayPage& page_;
    SDL_Joystick* stick_ = nullptr;
};

} // namespace

class HandsTest : public PlayWindowTest {
    Q_OBJECT

    QTest::QTouchEventSequence fingers(QWidget* on = nullptr) {
        static QPointingDevice* const screen = QTest::createTouchDevice();
        return QTest::touchEvent((on == nullptr ? window.get() : on)->windowHandle(), screen);
    }
    QPoint onCourt(Vec2 place) {
        return page().mapTo(window.get(), page().camera().toScreen(place).toPoint());
    }
    void touch(QPoint inPage) {
        fingers().press(0, page().mapTo(window.get(), inPage));
        fingers().release(0, page().mapTo(window.get(), inPage));
    }

private slots:
    void aPadGoesThroughTheMenusServesAndPauses() {
        tap(Qt::Key_F2);
        VirtualPad pad(page());
        QVERIFY(page().menu()->footer.contains("A to choose"));
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.lean(1);
        pad.lean(0);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(arcade().screen(), Screen::Party);
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_UP,
                                  SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A}) {
            pad.tap(button);
        }
        play(match(), 30);
        QVERIFY(ball().waiting && prompts().contains("Press A to serve"));
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        play(match(), 3);
        QVERIFY(ball().velocity.x > 0);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(arcade().screen(), Screen::Paused);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(arcade().screen(), Screen::Resuming);
    }

    void aStickGivesAShareOfTheSpeedWhichReplaysExactly() {
        begin("classic");
        VirtualPad pad(page()); // in the middle of a match
        for (const auto& [lean, share] :
             {std::pair{0.1, 0.0}, {0.575, 0.5}, {-1.0, -1.0}, {0.0, 0.0}}) {
            pad.lean(lean);
            play(match(), 10);
            QVERIFY(isNear(match().frame().trace.paddles[0].velocity.y, 520 * share));
        }
        const Scenario saved = readScenario(
            writeScenario(recordingOf(match().history().scenario(), match().cursor())), "it");
        Scene replayed = openingScene(saved);
        advanceTo(saved, replayed, match().cursor());
        QVERIFY(replayed.state == match().scene().state);
    }

    void twoPadsKeepTheirSeatsAndALostOnePauses() {
        begin("two-player");
        auto first = std::make_unique<VirtualPad>(page());
        VirtualPad second(page());
        first->lean(-1);
        second.lean(1);
        play(match(), 10);
        QVERIFY(paddle(0).y < 260 && paddle(1).y > 340);
        first.reset();
        QCOMPARE(arcade().screen(), Screen::Paused);
        QVERIFY(page().menu()->lines.contains("A gamepad was unplugged."));

        second.lean(0);
        second.tap(SDL_CONTROLLER_BUTTON_START);
        const std::array before{paddle(0).y, paddle(1).y};
        second.lean(-1);
        play(match(), 10);
        QVERIFY(std::abs(paddle(0).y - before[0]) < 10 && paddle(1).y < before[1] - 40);
    }

    void aFingerStartsSteersServesPausesAndLeaves() {
        tap(Qt::Key_F2);
        touch(rowOf("One player"));
        QCOMPARE(page().menu()->footer, "Tap a row to choose it");
        touch(rowOf("1. Dozy"));
        QCOMPARE(arcade().screen(), Screen::Match);
        QVERIFY(prompts().contains("Slide a finger") && !prompts().contains("Space"));

        // Far from the paddle, which does not jump to the finger.
        fingers().press(0, onCourt({600, 500}));
        play(match(), 20);
        QCOMPARE(paddle(0).y, 300.0);
        fingers().move(0, onCourt({600, 400}));
        fingers().release(0, onCourt({600, 400}));
        play(match(), 30);
        QVERIFY(isNear(paddle(0).y, 150.0, 2) && ball().waiting);

        fingers().press(0, onCourt({600, 400}));
        fingers().stationary(0).press(1, onCourt({500, 300}));
        play(match(), 3);
        QVERIFY(!ball().waiting);
        fingers().release(0, onCourt({600, 400})).release(1, onCourt({500, 300}));

        touch(pauseButtonIn(page().rect()).center().toPoint());
        QCOMPARE(arcade().screen(), Screen::Paused);
        touch(rowOf("Title"));
        touch(rowOf("Open the Lab"));
        QCOMPARE(window->modes().mode(), Mode::Lab);
    }

    void twoPlayOnOneScreen() {
        begin("two-player");
        fingers().press(0, onCourt({200, 300})).press(1, onCourt({600, 300}));
        // A finger keeps its paddle when it strays over the middle.
        fingers().move(0, onCourt({500, 240})).move(1, onCourt({600, 400}));
        play(match(), 30);
        QVERIFY(isNear(paddle(0).y, 210.0, 2) && isNear(paddle(1).y, 450.0, 2));
        fingers().release(0, onCourt({500, 240})).release(1, onCourt({600, 400}));
    }

    void aSwipeScrollsAndClicksNothing() {
        QScrollArea area;
        auto* button = new QPushButton;
        button->setFixedSize(200, 2000);
        area.setWidget(button);
        area.resize(300, 300);
        area.show();
        QVERIFY(QTest::qWaitForWindowExposed(&area));
        int clicks = 0;
        connect(button, &QPushButton::clicked, [&] { ++clicks; });

        fingers(&area).press(0, {100, 250});
        for (const int y : {220, 150, 100}) {
            fingers(&area).move(0, {100, y});
        }
        fingers(&area).release(0, {100, 100});
        QCOMPARE(area.verticalScrollBar()->value(), 150);
        QVERIFY(clicks == 0 && !button->isDown());

        fingers(&area).press(0, {50, 50});
        fingers(&area).release(0, {50, 50});
        QCOMPARE(clicks, 1);
    }
};

PONGLAB_TEST(HandsTest)
#include "hands_test.moc"
