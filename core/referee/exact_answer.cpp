#include "core/referee/exact_answer.h"

namespace ponglab {
namespace {

Trace& emptyScratch(int lastBall) {
    thread_local Trace scratch{.keepsSteps = false};
    scratch.balls.resize(lastBall + 1);
    scratch.clear();
    return scratch;
}

Flight exactTrial(const Flight& flown, Ball& ball, ObstacleHits& hits, Trace& scratch) {
    Flight exact = trialOf(flown, ball, &hits);
    exact.trace = &scratch;
    exact.paddlesCanYield = false;
    return exact;
}

ObstacleHits hitsAtStart(const Flight& flown) {
    return {flown.hits == nullptr ? std::span<const int>{} : flown.hits->before};
}

void keepAnswer(const Flight& exact, const Flight& flown, bool pinched) {
    ExactAnswer& answer = flown.trace->balls[flown.index].exact;
    answer.path = exact.trace->balls[flown.index].path;
    answer.contacts.clear();
    std::ranges::copy_if(exact.trace->contacts, std::back_inserter(answer.contacts),
                         [&](const Contact& contact) { return contact.ball == flown.index; });
    answer.pinched = pinched;
    answer.error = pinched ? 0 : length(exact.ball.position - flown.ball.position);
    // From outside, only a tick's last turn can be placed. An exact end vouches for the others.
    if (!flown.method->reportsContacts && !pinched && answer.contacts.size() > 1 &&
        answer.error < 0.01) {
        Path& seen = flown.trace->balls[flown.index].path;
        seen = answer.path;
        seen.back().position = flown.ball.position;
    }
}

} // namespace

void addExactAnswer(const Ball& start, const Flight& flown) {
    Ball ball = start;
    ObstacleHits hits = hitsAtStart(flown);
    Flight exact = exactTrial(flown, ball, hits, emptyScratch(flown.index));
    try {
        fly(exact);
    } catch (const CodeFailure&) {
        return; // the scene's own response has no answer for a bounce that the method never made
    }
    keepAnswer(exact, flown, exact.pinchedBy != nobody);
}

void addExactAnswers(std::vector<Ball> starts, std::span<const Flight> flown) {
    Trace& scratch = emptyScratch(flown.back().index);
    ObstacleHits hits = hitsAtStart(flown.front());
    std::vector<Flight> exact;
    std::vector<const Flight*> originals;
    for (std::size_t at = 0; at < flown.size(); ++at) {
        if (!goalCrossed(flown[at].parameters.court, starts[at].position, flown[at].radius)) {
            exact.push_back(exactTrial(flown[at], starts[at], hits, scratch));
            originals.push_back(&flown[at]);
        }
    }
    try {
        flyTogether(exact);
    } catch (const CodeFailure&) {
        return;
    }
    // A pinch stops the whole tick.
    const bool pinched =
        std::ranges::any_of(exact, [](const Flight& each) { return each.pinchedBy != nobody; });
    for (std::size_t at = 0; at < exact.size(); ++at) {
        keepAnswer(exact[at], *originals[at], pinched);
    }
}

} // namespace ponglab
