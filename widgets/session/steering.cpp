#include "widgets/session/steering.h"

#include "widgets/session/session.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QWidget>

namespace ponglab {
namespace {

int lowKey(Axis along) {
    return along == Axis::Y ? 0 : 2;
}

// Someone who tabs to a slider means its arrows for the slider. In a number field, left and right
// move the caret.
bool focusWants(int key) {
    const QWidget* focus = QApplication::focusWidget();
    if (focus == nullptr || focus->property("takesGameKeys").toBool()) {
        return false;
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(focus);
        field != nullptr && field->isModified()) {
        return true;
    }
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    return sideways ||
           (!focus->inherits("QLineEdit") && (key == Qt::Key_Up || key == Qt::Key_Down));
}

} // namespace

Steering::Steering(Session& session, QWidget* view, Reach reach)
    : QObject(view), session_(session), view_(view), reach_(reach) {
    qApp->installEventFilter(this);
    connect(&session, &Session::opened, this, [this] {
        held_.clear();
        mousePaddle_ = nobody;
    });
}

int Steering::paddleFor(int player, Axis along) const {
    const Parameters& parameters = session_.scene().parameters;
    int found = nobody;
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        const PaddleSettings& settings = parameters.paddles[paddle];
        const bool steerable =
            reach_ == Reach::AnyPaddle || settings.controller == ControllerId::Player;
        if (!steerable || alongAxis(settings.side) != along) {
            continue;
        }
        if (teamOf(settings.side) == player) {
            return paddle;
        }
        found = found == nobody ? paddle : found;
    }
    return found;
}

void Steering::pointAt(Vec2 place, bool clicked) {
    const Scene& scene = session_.scene();
    const auto human = [&](int paddle) {
        return scene.parameters.paddles[paddle].controller == ControllerId::Player;
    };
    if (!enabled || !session_.playing()) {
        return;
    }
    if (clicked || (reach_ == Reach::PlayersOnly && mousePaddle_ == nobody)) {
        const auto distance = [&](int paddle) {
            return separation(paddleBox(scene, paddle), place).distance;
        };
        mousePaddle_ = nobody;
        for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
            if ((human(paddle) || reach_ == Reach::AnyPaddle) &&
                (mousePaddle_ == nobody || distance(paddle) < distance(mousePaddle_))) {
                mousePaddle_ = paddle;
            }
        }
    }
    int paddle = mousePaddle_ < scene.parameters.paddleCount() ? mousePaddle_ : nobody;
    // With no click so far, the mouse has the paddle that the scenario itself gives to a player.
    const auto& opening = session_.history().scenario().start.parameters.paddles;
    if (paddle == nobody &&
        std::ranges::count(opening, ControllerId::Player, &PaddleSettings::controller) == 1) {
        paddle = static_cast<int>(
            std::ranges::find(opening, ControllerId::Player, &PaddleSettings::controller) -
            opening.begin());
    }
    // Passing over the court must not cut short a replay.
    const auto& inputs = session_.history().scenario().inputs;
    const bool replaying = session_.history().lastTick() > session_.cursor() + 1 ||
                           (!inputs.empty() && inputs.back().tick > session_.cursor() + 2);
    if (paddle == nobody || paddle >= scene.parameters.paddleCount() ||
        (!clicked &&
         (replaying || !human(paddle) || scene.state.paddles[paddle].input.move != 0))) {
        return;
    }
    const Axis along = alongAxis(scene.parameters.paddles[paddle].side);
    session_.steer(
        paddle,
        {.pointer =
             std::round(closestPoint(scene.parameters.court.box(), place)[along] * 10) / 10});
}

void Steering::releaseKeys() {
    for (const int key : QSet<int>(held_)) {
        hear(QKeyEvent(QEvent::KeyRelease, key, Qt::NoModifier));
    }
}

bool Steering::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // The release of a held key goes to whatever has taken the keyboard.
    if ((type == QEvent::WindowDeactivate && watched == view_->window()) ||
        (type == QEvent::Hide && watched == view_)) {
        releaseKeys();
    }
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease) || !watched->isWidgetType()) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        return held_.contains(key.key()) && hear(key);
    }
    const bool elsewhere = QApplication::activePopupWidget() != nullptr ||
                           QApplication::activeModalWidget() != nullptr;
    const bool command =
        (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0;
    return enabled && view_->isVisible() && !elsewhere && !command && !focusWants(key.key()) &&
           hear(key);
}

bool Steering::hear(const QKeyEvent& event) {
    for (int player = 0; player < 2; ++player) {
        const auto* const found = std::ranges::find(keys[player], event.key());
        if (found == keys[player].end()) {
            continue;
        }
        if (event.isAutoRepeat() && held_.contains(event.key())) {
            return true;
        }
        if (event.type() == QEvent::KeyPress) {
            held_.insert(event.key());
        } else {
            held_.remove(event.key());
        }
        const Axis along = found - keys[player].begin() < 2 ? Axis::Y : Axis::X;
        if (const int paddle = paddleFor(player, along); paddle != nobody) {
            sendMove(paddle, along);
        }
        return true;
    }
    return false;
}

void Steering::sendMove(int paddle, Axis along) {
    bool low = false;
    bool high = false;
    for (int player = 0; player < 2; ++player) {
        if (paddleFor(player, along) == paddle) {
            low = low || held_.contains(keys[player][lowKey(along)]);
            high = high || held_.contains(keys[player][lowKey(along) + 1]);
        }
    }
    session_.steer(paddle, {static_cast<int>(high) - static_cast<int>(low)});
}

} // namespace ponglab
