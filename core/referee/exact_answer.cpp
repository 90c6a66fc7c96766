#include "core/referee/exact_answer.h"

namespace ponglab {

void addExactAnswer(const Ball& start, const Flight& flown) {
    thread_local Trace scratch{.keepsSteps = false};
    scratch.balls.resize(flown.index + 1);
    scratch.clear();
    Ball ball = start;
    ObstacleHits hits{flown.hits == nullptr ? std::span<const int>{} : flown.hits->before};
    Flight exact = trialOf(flown, ball, &hits);
    exact.trace = &scratch;
    exact.paddlesCanYield = false;
    try {
        fly(exact);
    } catch (const CodeFailure&) {
        return; // the scene's own response has no answer for a bounce that the method never made
    }
    ExactAnswer& answer = flown.trace->balls[flown.index].exact;
    answer.path = scratch.balls[flown.index].path;
    answer.contacts = scratch.contacts;
    answer.pinched = exact.pinchedBy != nobody;
    answer.error = answer.pinched ? 0 : length(ball.position - flown.ball.position);
    // From outside, only a tick's last turn can be placed. An exact end vouches for the others.
    if (!flown.method->reportsContacts && !answer.pinched && answer.contacts.size() > 1 &&
        answer.error < 0.01) {
        Path& seen = flown.trace->balls[flown.index].path;
        seen = answer.path;
        seen.back().position = flown.ball.position;
    }
}

} // namespace ponglab
