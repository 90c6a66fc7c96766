#include "widgets/session/steering.h"

#include "widgets/look/key_places.h"
#include "widgets/session/session.h"

#include <QKeyEvent>

namespace ponglab {
namespace {

int lowKey(Axis along) {
    return along == Axis::Y ? 0 : 2;
}

Axis axisOfKey(int index) {
    return index < 2 ? Axis::Y : Axis::X;
}

} // namespace

std::vector<int> seatsOf(const Parameters& parameters) {
    std::vector<int> seats;
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        if (isHuman(parameters.paddles[paddle])) {
            seats.push_back(paddle);
        }
    }
    std::ranges::stable_sort(seats, {},
                             [&](int paddle) { return parameters.paddles[paddle].side; });
    return seats;
}

bool matches(int binding, const QKeyEvent& event) {
    return binding != 0 && (binding == placeOf(event) || binding == (event.key() | byCharacter));
}

QString keyName(int binding) {
    return (binding & byCharacter) != 0
               ? QKeySequence(binding & ~byCharacter).toString(QKeySequence::NativeText)
               : keyCapAt(binding);
}

QString keysOf(const KeyBindings& keys, int player, Axis along) {
    return keyName(keys[player][lowKey(along)]) + " / " + keyName(keys[player][lowKey(along) + 1]);
}

Steering::Steering(Session& session, QWidget* view, Steerable steerable)
    : GameKeyListener(view), session_(session), steerable_(steerable) {
    connect(&session, &Session::opened, this, [this] {
        held_.clear();
        mousePaddle_ = nobody;
    });
}

bool Steering::isParty() const {
    return steerable_ == Steerable::PlayersOnly && seatsOf(session_.scene().parameters).size() > 2;
}

int Steering::paddleFor(int player, Axis along) const {
    const Parameters& parameters = session_.scene().parameters;
    if (isParty()) {
        const std::vector<int> seats = seatsOf(parameters);
        const bool hasIt = player < std::ssize(seats) &&
                           alongAxis(parameters.paddles[seats[player]].side) == along;
        return hasIt ? seats[player] : nobody;
    }
    if (player >= 2) {
        return nobody;
    }
    int found = nobody;
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        const PaddleSettings& settings = parameters.paddles[paddle];
        const bool mayBeSteered = steerable_ == Steerable::AnyPaddle || isHuman(settings);
        if (!mayBeSteered || alongAxis(settings.side) != along) {
            continue;
        }
        if (teamOf(settings.side) == player) {
            return paddle;
        }
        found = found == nobody ? paddle : found;
    }
    return found;
}

int Steering::nearestPaddle(Vec2 place) const {
    const Scene& scene = session_.scene();
    const auto distance = [&](int paddle) {
        return separation(paddleBox(scene, paddle), place).distance;
    };
    int nearest = nobody;
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if ((isHuman(scene.parameters.paddles[paddle]) || steerable_ == Steerable::AnyPaddle) &&
            (nearest == nobody || distance(paddle) < distance(nearest))) {
            nearest = paddle;
        }
    }
    return nearest;
}

void Steering::pointAt(Vec2 place, bool clicked) {
    const Scene& scene = session_.scene();
    const auto human = [&](int paddle) { return isHuman(scene.parameters.paddles[paddle]); };
    if (!enabled || !session_.playing()) {
        return;
    }
    const bool isMatch = steerable_ == Steerable::PlayersOnly;
    if (const std::vector<int> seats = seatsOf(scene.parameters); isMatch && seats.size() == 1) {
        mousePaddle_ = seats.front();
    }
    const int had = mousePaddle_;
    if (clicked && (!isMatch || had == nobody)) {
        mousePaddle_ = nearestPaddle(place);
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
    if (clicked && paddle == had) {
        session_.press(paddle);
    }
}

std::optional<Steering::Action> Steering::actionOf(const QKeyEvent& event) const {
    for (int player = 0; player < (isParty() ? maxPaddles : 2) && enabled; ++player) {
        for (int index = 0; index < std::ssize(keys[player]); ++index) {
            if (matches(keys[player][index], event)) {
                return Action{player, index};
            }
        }
    }
    return std::nullopt;
}

// A letter's shortcut also works with Shift. A sign's cannot, so it has the key while paused.
bool Steering::claims(const QKeyEvent& event) const {
    return actionOf(event) && (session_.playing() || QChar::isLetter(event.key()));
}

bool Steering::keyPressed(const QKeyEvent& event) {
    const std::optional<Action> action = actionOf(event);
    if (action && !(event.isAutoRepeat() && held_.contains(placeOf(event)))) {
        held_.insert(placeOf(event), *action);
        sendMove(*action);
        const Axis along = axisOfKey(action->second);
        if (const int paddle = paddleFor(action->first, other(along));
            paddle != nobody && paddleFor(action->first, along) == nobody) {
            session_.press(paddle);
        }
    }
    return action.has_value();
}

bool Steering::keyReleased(const QKeyEvent& event) {
    const bool held = held_.contains(placeOf(event));
    if (held && !event.isAutoRepeat()) {
        sendMove(held_.take(placeOf(event)));
    }
    return held;
}

void Steering::releaseKeys() {
    for (const Action& action : std::exchange(held_, {})) {
        sendMove(action);
    }
}

void Steering::sendMove(Action changed) {
    const Axis along = axisOfKey(changed.second);
    const int paddle = paddleFor(changed.first, along);
    if (paddle == nobody) {
        return;
    }
    const auto isHeld = [&](int index) {
        return std::ranges::any_of(std::as_const(held_), [&](Action action) {
            return action.second == index && paddleFor(action.first, along) == paddle;
        });
    };
    if (paddle == mousePaddle_ && steerable_ == Steerable::PlayersOnly) {
        mousePaddle_ = nobody; // among several players, it takes a click to get it back
    }
    session_.steer(paddle,
                   {(isHeld(lowKey(along) + 1) ? 1.0 : 0.0) - (isHeld(lowKey(along)) ? 1.0 : 0.0)});
}

} // namespace ponglab
