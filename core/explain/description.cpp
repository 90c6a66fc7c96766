#include "core/explain/description.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"

#include <fmt/ranges.h>

namespace ponglab {

std::string describe(const Frame& frame, bool withEvents) {
    const auto& [parameters, state] = frame.scene;
    std::vector lines{
        phrase("Tick {}. The score is {} to {}.", state.tick, state.score[0], state.score[1])};
    for (int index = 0; index < parameters.ballCount(); ++index) {
        const Ball& ball = state.balls[index];
        lines.push_back(ball.waiting ? phrase("Ball {} waits for its serve.", index)
                                     : phrase("Ball {} is at {}, moving at {} px/s.", index,
                                              showPair(ball.position), showPair(ball.velocity)));
    }
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        lines.push_back(phrase("The {} is at {}.", nameOf(paddleId(paddle), parameters),
                               showPair(state.paddles[paddle].position)));
    }
    if (const Obstacles& obstacles = parameters.obstacles; !obstacles.empty()) {
        const auto standing =
            std::ranges::count_if(std::views::iota(0, obstacles.count()), [&](int index) {
                return stands(obstacles, frame.scene.state.obstacleHits, index);
            });
        lines.push_back(phrase("Obstacles standing: {} of {}.", standing, obstacles.count()));
    }
    const Trace none;
    const Trace& trace = withEvents ? frame.trace : none;
    for (const Contact& contact : trace.contacts) {
        const std::string name = numberedName(contact.collider, parameters);
        lines.push_back(phrase("Ball {} bounces off {}, where n = {}, and leaves at {} px/s.",
                               contact.ball,
                               contact.collider.bit() == 0 ? name : phrase("the {}", name),
                               showPair(contact.normal, 2), showPair(contact.outgoing)));
    }
    for (const Fault& fault : trace.faults) {
        lines.push_back(phrase("Referee: {}. {}", translated(nameOf(fault.kind).label),
                               explain(fault, parameters)));
    }
    for (const Miss& miss : trace.misses) {
        lines.push_back(phrase("Miss: {}. {}", translated(nameOf(miss.cause).label),
                               explain(miss, parameters)));
    }
    for (const Goal& goal : trace.goals) {
        lines.push_back(
            phrase("Ball {} leaves by the {}.", goal.ball, nameOf(sideId(goal.side), parameters)));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace ponglab
