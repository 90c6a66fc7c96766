#include "widgets/session/steering.h"

#include "widgets/session/session.h"

#include <QKeyEvent>

namespace ponglab {
namespace {

int lowKey(Axis along) {
    return along == Axis::Y ? 0 : 2;
}

} // namespace

Steering::Steering(Session& session, QWidget* view, Reach reach)
    : GameKeyListener(view), session_(session), reach_(reach) {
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
        const bool steerable = reach_ == Reach::AnyPaddle || isHuman(settings);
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
    const auto human = [&](int paddle) { return isHuman(scene.parameters.paddles[paddle]); };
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
    if (paddle == nobody && std::ranges::count_if(opening, isHuman) == 1) {
        paddle = static_cast<int>(std::ranges::find_if(opening, isHuman) - opening.begin());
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

bool Steering::keyPressed(const QKeyEvent& event) {
    return enabled &&
           ((event.isAutoRepeat() && held_.contains(event.key())) || setHeld(event.key(), true));
}

bool Steering::keyReleased(const QKeyEvent& event) {
    return held_.contains(event.key()) && (event.isAutoRepeat() || setHeld(event.key(), false));
}

void Steering::releaseKeys() {
    for (const int key : QSet<int>(held_)) {
        setHeld(key, false);
    }
}

bool Steering::setHeld(int key, bool held) {
    for (int player = 0; player < 2; ++player) {
        const auto* const found = std::ranges::find(keys[player], key);
        if (found == keys[player].end()) {
            continue;
        }
        if (held) {
            held_.insert(key);
        } else {
            held_.remove(key);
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
