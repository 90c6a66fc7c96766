#include "core/game/tick_context.h"

#include "core/game/score.h"

#include <limits>

namespace ponglab {

TickContext::TickContext(const Parameters& parameters)
    : tickLength(parameters.tickLength()), ballCount(parameters.ballCount()),
      paddleCount(parameters.paddleCount()), isPlain(isPlainPong(parameters)),
      matchCanEnd(canEnd(parameters.match)),
      ballsCoast(parameters.collision.method->exact && parameters.gravity == Vec2{} &&
                 parameters.collision.curve == 0 && parameters.speedUp.rule != SpeedUpRule::Time &&
                 parameters.match.scoring != Scoring::Survival),
      canFail(!parameters.own.empty()), hasButton(ponglab::hasButton(parameters)) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    for (int paddle = 0; paddle < paddleCount; ++paddle) {
        const PaddleSettings& settings = parameters.paddles[paddle];
        paddles[paddle] = {alongAxis(settings.side), speedOf(settings),
                           withinCourt(parameters.court, settings, -endless),
                           withinCourt(parameters.court, settings, endless)};
        moves[paddle].start.half = settings.size / 2;
        methodsDiffer = methodsDiffer || settings.method != nullptr;
        ballsCoast = ballsCoast && !methodsDiffer && settings.speedUp != SpeedUpRule::Time;
    }
}

} // namespace ponglab
