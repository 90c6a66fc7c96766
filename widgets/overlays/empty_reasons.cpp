#include "widgets/overlays/empty_reasons.h"

#include <QObject>

namespace ponglab {
namespace {

// Unless some paddle passes the test, offers to hand one to a controller: an AI's paddle for
// choice.
template <typename Test>
std::optional<EmptyReason> unlessSomeController(const Frame& frame, Test test,
                                                const QString& reason, const std::string& wanted) {
    const std::vector<PaddleSettings>& paddles = frame.scene.parameters.paddles;
    if (paddles.empty()) {
        return withoutPaddle(frame);
    }
    int chosen = static_cast<int>(paddles.size()) - 1;
    for (int paddle = 0; paddle < std::ssize(paddles); ++paddle) {
        if (test(*paddles[paddle].controller)) {
            return std::nullopt;
        }
        chosen = isHuman(paddles[paddle]) ? chosen : paddle;
    }
    return EmptyReason{
        reason,
        QObject::tr("Use %1 on the %2").arg(qs(wanted), tq(nameOf(paddles[chosen].side))),
        {{"paddle." + std::to_string(chosen) + ".controller", wanted}}};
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

std::optional<EmptyReason> withoutFakeBall(const Frame& frame) {
    return unlessSomeController(
        frame, [](const Controller& row) { return listsKey(row.settings, "fake_speed"); },
        QObject::tr("No AI has a fake ball."), "fake-ball");
}

std::optional<EmptyReason> withoutDeadzone(const Frame& frame) {
    const auto hasOne = [](const Controller& row) {
        return listsKey(row.settings, "deadzone") || listsKey(row.settings, "settle_distance");
    };
    return unlessSomeController(frame, hasOne, QObject::tr("No band: no AI has a deadzone."),
                                "chase");
}

std::optional<EmptyReason> withoutAi(const Frame& frame) {
    return unlessSomeController(
        frame, [](const Controller& row) { return !row.human; },
        QObject::tr("No paddle has an AI."), "chase");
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

} // namespace ponglab
