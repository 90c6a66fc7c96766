#include "widgets/play/play_page.h"

#include "widgets/look/icons.h"
#include "widgets/look/key_places.h"
#include "widgets/look/key_router.h"
#include "widgets/play/match_picture.h"
#include "widgets/play/prompts.h"
#include "widgets/sound/speaker.h"

#include <QKeyEvent>
#include <QPainter>

namespace ponglab {

PlayPage::PlayPage(Arcade& arcade, Speaker& speaker)
    : arcade_(arcade), speaker_(speaker),
      steering_(new Steering(arcade.match(), this, Steering::Steerable::PlayersOnly)),
      fingers_(arcade.match()) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(480, 360);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_AcceptTouchEvents);
    leaveArrowsToGame(this);
    watchGamepads();
    // While a key is being chosen, any key is an answer, whatever it usually does.
    setKeyRule(this, [this](const QKeyEvent& /*event*/) {
        return arcade_.screen() == Screen::PressAKey ? KeyClaim::Keep : KeyClaim::Default;
    });
    setAccessibleName(tr("Play"));
    connect(&arcade, &Arcade::changed, this, &PlayPage::refresh);
    connect(&speaker, &Speaker::muteChanged, this, qOverload<>(&QWidget::update));
    for (const Session* session : {&arcade.match(), &arcade.demo()}) {
        connect(session, &Session::pictureChanged, this, qOverload<>(&QWidget::update));
    }
    refresh();
}

Camera PlayPage::camera() const {
    return wholeCourt(shown().scene().parameters.court.box(), rect());
}

void PlayPage::refresh() {
    menu_ = menuOf(arcade_);
    const Screen screen = arcade_.screen();
    // The lists remember their place. A menu that asks a question starts on its safe answer.
    const bool isNew = std::exchange(lastScreen_, screen) != screen;
    if (isNew && (screen == Screen::Paused || screen == Screen::GameOver ||
                  screen == Screen::ConfirmReset || screen == Screen::Ladder)) {
        selected() = menu_->first;
        sinceOpened_.start();
    }
    if (menu_) {
        selected() = std::max(std::min(selected(), static_cast<int>(menu_->items.size()) - 1), 0);
        fingers_.lift();
    } else if (isNew) {
        pads_.repeatSticks();
    }
    steering_->keys = arcade_.preferences().keys;
    steering_->enabled = !menu_;
    describeMenu();
    setCursor(menu_ ? Qt::ArrowCursor : Qt::BlankCursor);
    update();
}

void PlayPage::paintEvent(QPaintEvent* /*event*/) {
    // The game's own colors are made for a dark court.
    const ScopedTheme scopedTheme(Theme::Dark);
    QPainter painter(this);
    const Instant instant{shown().frame(), shown().playback().timeInTick(), false};
    paintMatch(painter, camera(), instant, arcade_.preferences(), arcade_.showsMatch());
    if (menu_) {
        paintMenu(painter, size(), *menu_, selected());
    } else {
        paintPrompts(painter, camera(), arcade_, *steering_);
    }
    if (speaker_.muted()) {
        paintGlyph(painter, Glyph::Muted, {8, 8, 22, 22}, colors::quiet);
        painter.setFont(uiFont(13));
        painter.setPen(colors::quiet);
        painter.drawText(QRectF(34, 8, 200, 22), Qt::AlignVCenter, tr("Muted (M)"));
    }
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    arcade_.setHands(Hands::Keys);
    const int key = event->key();
    const bool pauseKey = !event->isAutoRepeat() &&
                          (key == Qt::Key_P || key == Qt::Key_Space || key == Qt::Key_Escape);
    if (arcade_.screen() == Screen::PressAKey && key != Qt::Key_Escape) {
        rebind(*event);
    } else if (!menu_ && pauseKey) {
        arcade_.pause();
    } else if (arcade_.screen() == Screen::Paused && pauseKey && key == Qt::Key_P) {
        goBack();
    } else if (menu_) {
        handleMenuKey(*event);
    }
}

void PlayPage::rebind(const QKeyEvent& event) {
    if (!isReserved(event.key())) {
        Preferences changed = arcade_.preferences();
        bindKey(changed.keys, arcade_.rebinding.first, arcade_.rebinding.second, placeOf(event));
        arcade_.show(Screen::Keys);
        arcade_.prefer(changed);
    } else {
        arcade_.notice = tr("The game needs that key. Try another.");
        refresh();
    }
}

void PlayPage::handleMenuKey(const QKeyEvent& event) {
    const int key = event.key();
    const auto means = [&](int direction) {
        const KeyBindings& keys = arcade_.preferences().keys;
        return key == usualKeys[1][direction] || matches(keys[0][direction], event) ||
               matches(keys[1][direction], event);
    };
    // A key that is still held from the match's last moment must not run through the menu.
    if (event.isAutoRepeat() &&
        (arcade_.screen() == Screen::Paused || arcade_.screen() == Screen::GameOver ||
         !(means(0) || means(1) || means(2) || means(3)))) {
        return;
    }
    if (key == Qt::Key_Escape) {
        goBack();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        activate(1);
    } else if (means(0) || means(1)) {
        step(means(0) ? -1 : 1);
    } else if ((means(2) || means(3)) && menu_->items[selected()].adjust) {
        activate(means(2) ? -1 : 1);
    }
}

// What comes so soon after a match's end was meant for the paddle.
bool PlayPage::hasJustEnded() const {
    return arcade_.screen() == Screen::GameOver && sinceOpened_.elapsed() < 500;
}

void PlayPage::goBack() {
    if (const auto back = menu_->back) { // a copy, since it replaces the menu
        speaker_.play(Cue::MenuMove);
        back();
    }
}

void PlayPage::step(int direction) {
    const int count = static_cast<int>(menu_->items.size());
    if (count == 0 || hasJustEnded()) {
        return;
    }
    int item = (selected() + direction + count) % count;
    while (!menu_->items[item].isOpen()) {
        item = (item + direction + count) % count;
    }
    select(item);
}

void PlayPage::select(int item) {
    if (menu_->items[item].isOpen() && std::exchange(selected(), item) != item) {
        speaker_.play(Cue::MenuMove);
        describeMenu();
        update();
    }
}

// The menu is painted, so a screen reader has to be told what is chosen.
void PlayPage::describeMenu() {
    QStringList words{menu_ ? menu_->title : tr("Play")};
    if (menu_ && selected() < std::ssize(menu_->items)) {
        words << menu_->lines << menu_->items[selected()].label << menu_->items[selected()].value;
    }
    setAccessibleName(words.join(". "));
}

void PlayPage::activate(int direction) {
    const MenuItem item = menu_->items[selected()]; // a copy, since it replaces the menu
    if (item.isOpen()) {
        item.adjust ? item.adjust(direction) : item.choose();
        speaker_.play(Cue::MenuChoose);
    }
}

void PlayPage::mouseMoveEvent(QMouseEvent* event) {
    if (menu_) {
        if (const auto hit = menuHit(size(), *menu_, event->position())) {
            select(hit->item);
        }
    } else if (event->deviceType() != QInputDevice::DeviceType::TouchScreen) {
        steering_->pointAt(camera().toCourt(event->position()), false);
    }
}

// In a menu, Qt makes a click of a finger.
void PlayPage::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    const bool isFinger = event->deviceType() == QInputDevice::DeviceType::TouchScreen;
    if (!menu_) {
        left ? steering_->pointAt(camera().toCourt(event->position()), true) : arcade_.pause();
    } else if (const auto hit = menuHit(size(), *menu_, event->position()); hit && left) {
        if (menu_->items[hit->item].isOpen() && !hasJustEnded()) {
            selected() = hit->item;
            activate(hit->direction);
        }
    } else if (menu_->items.empty()) {
        goBack();
    }
    arcade_.setHands(isFinger ? Hands::Touch : Hands::Keys); // last, since it moves the rows
}

bool PlayPage::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::WindowDeactivate: arcade_.pause(); break;
    case QEvent::Show: padTimer_.start(); break;
    case QEvent::TouchCancel: fingers_.lift(); break;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        event->setAccepted(handleTouch(static_cast<const QTouchEvent&>(*event)));
        return event->isAccepted();
    default: break;
    }
    return QWidget::event(event);
}

} // namespace ponglab
