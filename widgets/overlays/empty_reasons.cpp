#include "widgets/overlays/empty_reasons.h"

#include "widgets/overlays/shadows.h"

#include <QObject>

namespace ponglab {
namespace {

std::optional<EmptyReason> unlessSomeAiHas(const Frame& frame,
                                           std::initializer_list<std::string_view> keys,
                                           const QString& reason) {
    for (const PaddleSettings& paddle : frame.scene.parameters.paddles) {
        for (const std::string_view key : keys) {
            if (listsKey(paddle.controller->settings, key)) {
                return std::nullopt;
            }
        }
    }
    return EmptyReason{reason};
}

} // namespace

std::optional<EmptyReason> withoutContact(const Frame& frame) {
    if (!frame.contacts.empty() || !frame.trace.contacts.empty()) {
        return std::nullopt;
    }
    return EmptyReason{QObject::tr("No recent contact."), QObject::tr("Next event"), {}, true};
}

std::optional<EmptyReason> withoutFlight(const Frame& frame) {
    if (!std::ranges::all_of(frame.scene.state.balls, &Ball::waiting)) {
        return std::nullopt;
    }
    return EmptyReason{QObject::tr("No ball is in flight."), QObject::tr("Next event"), {}, true};
}

std::optional<EmptyReason> withoutPaddle(const Frame& frame) {
    if (!frame.scene.parameters.paddles.empty()) {
        return std::nullopt;
    }
    return EmptyReason{QObject::tr("There is no paddle."),
                       QObject::tr("Add one"),
                       {{"paddle", {}, EditKind::Add}}};
}

std::optional<EmptyReason> withoutSideSearch(const Frame& frame) {
    const Parameters& parameters = frame.scene.parameters;
    const std::span<const Obstacle> obstacles = parameters.obstacles.all();
    // Between round things the line is the normal, whatever the method.
    if (parameters.collision.betweenBalls ||
        std::ranges::count(obstacles, ObstacleShape::Circle, &Obstacle::shape) > 0 ||
        (!obstacles.empty() && parameters.collision.method->usesCenterLine)) {
        return std::nullopt;
    }
    if (parameters.paddles.empty() && obstacles.empty()) {
        return EmptyReason{QObject::tr("There is nothing to draw a line to.")};
    }
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        if (methodAt(parameters, paddle)->usesCenterLine && parameters.source->simulatesBall()) {
            return std::nullopt;
        }
    }
    return EmptyReason{QObject::tr("This method does not use the center line.")};
}

std::optional<EmptyReason> withoutFutureAi(const Frame& frame) {
    if (!isPlainPong(frame.scene.parameters)) {
        return withoutFlight(frame); // there the forecast itself is what people come to see
    }
    const std::optional<EmptyReason> idle =
        unlessSomeAiHas(frame, {"future_steps", "reaction_time", "level"},
                        QObject::tr("No built-in AI here looks ahead."));
    return idle ? idle : withoutFlight(frame);
}

std::optional<EmptyReason> withoutFakeBall(const Frame& frame) {
    return unlessSomeAiHas(frame, {"fake_speed"}, QObject::tr("No AI here has a fake ball."));
}

std::optional<EmptyReason> withoutDeadzone(const Frame& frame) {
    return unlessSomeAiHas(frame, {"deadzone", "settle_distance"},
                           QObject::tr("No AI here has a deadzone."));
}

std::optional<EmptyReason> withoutAi(const Frame& frame) {
    const std::vector<PaddleSettings>& paddles = frame.scene.parameters.paddles;
    if (paddles.empty() || !std::ranges::all_of(paddles, isHuman)) {
        return withoutPaddle(frame);
    }
    return EmptyReason{QObject::tr("No paddle has an AI."),
                       QObject::tr("Use chase on the %1").arg(tq(nameOf(paddles.back().side))),
                       {{"paddle." + std::to_string(paddles.size() - 1) + ".controller", "chase"}}};
}

std::optional<EmptyReason> withoutClassicMethod(const Frame& frame) {
    const Parameters& parameters = frame.scene.parameters;
    const auto ownClassic = [](const PaddleSettings& paddle) {
        return paddle.method && !paddle.method->exact;
    };
    if (!parameters.collision.method->exact || !parameters.source->simulatesBall() ||
        std::ranges::any_of(parameters.paddles, ownClassic)) {
        return std::nullopt;
    }
    return EmptyReason{QObject::tr("The method is already exact."),
                       QObject::tr("Use box-overlap"),
                       {{"collision.method", "box-overlap"}}};
}

std::optional<EmptyReason> withoutZones(const Frame& frame) {
    const Parameters& parameters = frame.scene.parameters;
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        if (responseAt(parameters, paddle)->zones > 0) {
            return std::nullopt;
        }
    }
    if (parameters.paddles.empty()) {
        return withoutPaddle(frame);
    }
    return EmptyReason{QObject::tr("This bounce has no zones."),
                       QObject::tr("Use three-zones"),
                       {{"collision.response", "three-zones"}}};
}

std::optional<EmptyReason> withoutDrawings(const Frame& frame) {
    if (!frame.trace.drawings.empty()) {
        return std::nullopt;
    }
    return EmptyReason{
        QObject::tr("No script draws in this tick."), QObject::tr("Next event"), {}, true};
}

std::optional<EmptyReason> withoutBodies(const Frame& frame) {
    const Parameters& parameters = frame.scene.parameters;
    return parameters.obstacles.empty() && !parameters.collision.betweenBalls ? withoutPaddle(frame)
                                                                              : std::nullopt;
}

std::optional<EmptyReason> withoutMeeting(const Frame& frame) {
    if (frame.scene.parameters.ballCount() < 2) {
        return EmptyReason{QObject::tr("There is no second ball to meet.")};
    }
    if (!frame.meetings.empty() || !frame.pastMeetings.empty()) {
        return std::nullopt;
    }
    return EmptyReason{
        QObject::tr("No two balls have just met."), QObject::tr("Next event"), {}, true};
}

std::optional<EmptyReason> withoutGridSearch(const Frame& frame) {
    const Parameters& parameters = frame.scene.parameters;
    if (!parameters.source->simulatesBall() || !parameters.collision.method->reportsContacts) {
        return EmptyReason{QObject::tr("Only the built-in methods search the grid.")};
    }
    return withoutFlight(frame);
}

std::optional<EmptyReason> withoutSpin(const Frame& frame) {
    if (std::ranges::any_of(frame.next.balls, [](const Ball& ball) { return ball.spin != 0; })) {
        return std::nullopt;
    }
    return EmptyReason{
        QObject::tr("No ball spins. With some grip, a paddle that moves as it hits spins one."),
        QObject::tr("Next event"),
        {},
        true};
}

std::optional<EmptyReason> withoutShadows(const Frame& frame) {
    if (!triesAxes(frame.scene.parameters)) {
        return EmptyReason{QObject::tr("This method tries no axes."),
                           QObject::tr("Use separating-axes"),
                           {{"collision.method", std::string(separatingAxes)}}};
    }
    if (std::ranges::any_of(frame.trace.steps, isShadowStep)) {
        return std::nullopt;
    }
    return EmptyReason{
        QObject::tr("No box is near enough to be tested."), QObject::tr("Next event"), {}, true};
}

} // namespace ponglab
