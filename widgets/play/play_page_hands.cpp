// The part of the page that takes gamepads and fingers.
#include "widgets/play/play_page.h"
#include "widgets/play/prompts.h"

#include <QTouchEvent>

namespace ponglab {

void PlayPage::watchGamepads() {
    padTimer_.setInterval(padPollInterval);
    connect(&padTimer_, &QTimer::timeout, this, &PlayPage::pollGamepads);
    connect(&pads_, &PadWatcher::pressed, this, &PlayPage::handlePadPress);
    connect(&pads_, &PadWatcher::moved, this, [this](int seat, Vec2 stick) {
        // A stick that is let go under a menu must still stop its paddle.
        const int paddle = paddleOfSeat(seat);
        const Scene& scene = arcade_.match().scene();
        if (paddle != nobody && (!menu_ || (arcade_.showsMatch() && stick == Vec2{}))) {
            arcade_.match().steer(paddle,
                                  {stick[alongAxis(scene.parameters.paddles[paddle].side)]});
        }
    });
    connect(&pads_, &PadWatcher::plugged, this, [this] {
        arcade_.setHands(arcade_.screen() == Screen::Match ? arcade_.hands() : Hands::Gamepad);
    });
    connect(&pads_, &PadWatcher::unplugged, this, [this](int seat) {
        if (const int paddle = paddleOfSeat(seat); paddle != nobody && !menu_) {
            arcade_.match().steer(paddle, {});
            arcade_.pause();
            arcade_.notice = tr("A gamepad was unplugged.");
            refresh();
        }
    });
}

void PlayPage::pollGamepads() {
    if (isActiveWindow()) {
        pads_.follow(readGamepads());
    }
}

// Any pad steers a lone player.
int PlayPage::paddleOfSeat(int seat) const {
    const std::vector<int> seats = seatsOf(arcade_.match().scene().parameters);
    return seats.size() == 1 ? seats.front() : seat < std::ssize(seats) ? seats[seat] : nobody;
}

void PlayPage::handlePadPress(int seat, PadPress press) {
    if (!isVisible()) {
        if (press == PadPress::Back || press == PadPress::Start) {
            emit arcade_.returnWanted();
        }
        return;
    }
    arcade_.setHands(Hands::Gamepad);
    if (!menu_) {
        if (press == PadPress::Start) {
            arcade_.pause();
        } else if (press == PadPress::Action && paddleOfSeat(seat) != nobody &&
                   arcade_.screen() == Screen::Match) {
            arcade_.match().press(paddleOfSeat(seat));
        }
        return;
    }
    const bool resumes = press == PadPress::Start && arcade_.screen() == Screen::Paused;
    if (press == PadPress::Back || resumes) {
        goBack();
    } else if (press == PadPress::Up || press == PadPress::Down) {
        step(press == PadPress::Up ? -1 : 1);
    } else if (!menu_->items.empty() && !hasJustEnded() &&
               (press >= PadPress::Action || menu_->items[selected()].adjust)) {
        activate(press == PadPress::Left ? -1 : 1);
    }
}

// False leaves a finger to Qt, which makes the mouse of it.
bool PlayPage::handleTouch(const QTouchEvent& event) {
    if (menu_ && event.type() == QEvent::TouchBegin) {
        return false;
    }
    arcade_.setHands(Hands::Touch);
    for (const QEventPoint& point : event.points()) {
        if (point.state() == QEventPoint::Pressed &&
            pauseButtonIn(rect()).contains(point.position())) {
            arcade_.pause();
        } else if (!menu_) {
            fingers_.follow(point, camera());
        }
    }
    return true;
}

} // namespace ponglab
