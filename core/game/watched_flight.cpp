#include "core/game/watched_flight.h"

#include "core/collision/rules/house_rules.h"
#include "core/referee/exact_answer.h"
#include "core/referee/referee.h"

namespace ponglab {
namespace {

// Sound, the score, the speed-up and the AIs all need to hear of a bounce.
void countSeenBounces(Flight& flight, const std::vector<Contact>& seen) {
    for (Contact contact : seen) {
        if (contact.collider.isPaddle()) {
            applyRulesOfReturn(flight, contact);
        }
        if (flight.trace == nullptr) {
            continue;
        }
        contact.outgoing = flight.ball.velocity;
        flight.trace->contacts.push_back(contact);
        Path& path = flight.trace->balls[flight.index].path;
        if (contact.time < path.back().time && contact.time > path[path.size() - 2].time) {
            path.insert(path.end() - 1, {contact.time, contact.center});
        }
    }
}

void judgeFlight(const Ball& start, Flight& flight) {
    RefereeMemory& memory = flight.ball.referee;
    const RefereeRules rules{flight.parameters, flight.index};
    const ObservedTick seen{flight.duration, start.position,       flight.ball.position,
                            start.velocity,  flight.ball.velocity, flight.paddles};
    const Method& method = *flight.method;
    const std::vector<Contact> turns =
        method.reportsContacts ? std::vector<Contact>{} : turnsIn(rules, memory, seen);
    if (Trace* trace = flight.trace) {
        const MethodReport report{trace->contacts,
                                  method.takesPatches ? flight.patches->substeps : 1};
        memory = judgeTick(rules, memory, seen, &trace->faults,
                           method.reportsContacts && trace->hearsMethod ? &report : nullptr);
    } else {
        memory = judgeTick(rules, memory, seen, nullptr);
    }
    countSeenBounces(flight, turns);
    if (flight.trace != nullptr && flight.trace->keepsExactAnswers &&
        !goalCrossed(flight.parameters.court, start.position, flight.radius)) {
        addExactAnswer(start, flight);
    }
}

} // namespace

void flyUnderWatch(Flight& flight) {
    const Ball start = flight.ball;
    fly(flight);
    judgeFlight(start, flight);
}

void flyAllUnderWatch(std::span<Flight> flights) {
    if (flights.empty() || !flights.front().parameters.collision.betweenBalls) {
        std::ranges::for_each(flights, flyUnderWatch);
        return;
    }
    std::vector<Ball> starts;
    starts.reserve(flights.size());
    for (const Flight& flight : flights) {
        starts.push_back(flight.ball);
    }
    flyTogether(flights);
    for (std::size_t at = 0; at < flights.size(); ++at) {
        judgeFlight(starts[at], flights[at]);
    }
}

} // namespace ponglab
