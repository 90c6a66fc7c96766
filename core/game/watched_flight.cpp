#include "core/game/watched_flight.h"

#include "core/collision/rules/house_rules.h"
#include "core/referee/exact_answer.h"
#include "core/referee/referee.h"
#include "core/referee/together/together.h"
#include "core/script/own_hits.h"

namespace ponglab {
namespace {

bool hasStruckAny(const Flight& flight) {
    return flight.hits != nullptr &&
           std::ranges::count(flight.hits->during, flight.index, &ObstacleHits::Hit::ball) > 0;
}

bool countsItsOwnHits(const Flight& flight) {
    return flight.method->script && script::countsOwnHits(*flight.method->script);
}

bool hasToldOfMeetings(const Flight& flight) {
    return flight.trace != nullptr &&
           std::ranges::any_of(flight.trace->contacts, [&](const Contact& contact) {
               return contact.ball == flight.index && contact.collider.isBall();
           });
}

// Sound, the score, the speed-up, the bricks and the AIs all need to hear of a bounce.
void countSeenBounces(Flight& flight, const std::vector<Contact>& seen) {
    const bool hasCounted = !seen.empty() && hasStruckAny(flight);
    const bool hasTold = !seen.empty() && hasToldOfMeetings(flight);
    for (Contact contact : seen) {
        const Vec2 before = flight.ball.velocity;
        if (contact.collider.isPaddle()) {
            applyRulesOfReturn(flight, contact);
        } else if (contact.collider.isObstacle() && !hasCounted && !countsItsOwnHits(flight)) {
            flight.strike(contact.collider.obstacle());
        }
        flight.deflected = flight.deflected || contact.collider.bit() == 0;
        if (flight.trace == nullptr || (hasTold && contact.collider.isBall())) {
            continue;
        }
        const Vec2 gravity = flight.parameters.gravity;
        if (gravity == Vec2{} || flight.ball.velocity != before) {
            contact.outgoing = flight.ball.velocity;
        }
        flight.trace->contacts.push_back(contact);
        Path& path = flight.trace->balls[flight.index].path;
        if (contact.time < path.back().time && contact.time > path[path.size() - 2].time) {
            path.back().acceleration = gravity;
            path.insert(path.end() - 1, {contact.time, contact.center, gravity});
        }
    }
}

ObservedTick observe(const Ball& start, const Flight& flight) {
    return {flight.duration, start.position,       flight.ball.position,
            start.velocity,  flight.ball.velocity, flight.paddles};
}

std::optional<MethodReport> reportOf(const Flight& flight) {
    const Method& method = *flight.method;
    if (flight.trace == nullptr || !method.reportsContacts || !flight.trace->hearsMethod) {
        return std::nullopt;
    }
    return MethodReport{flight.trace->contacts, method.takesPatches ? flight.patches->substeps : 1};
}

std::vector<Fault>* faultsOf(const Flight& flight) {
    return flight.trace == nullptr ? nullptr : &flight.trace->faults;
}

bool wantsExactAnswer(const Flight& flight) {
    return flight.trace != nullptr && flight.trace->keepsExactAnswers;
}

void judgePong(const Ball& start, Flight& flight) {
    RefereeMemory& memory = flight.ball.referee;
    const RefereeRules rules{flight.parameters, flight.index};
    const ObservedTick seen = observe(start, flight);
    const std::vector<Contact> turns =
        flight.method->reportsContacts ? std::vector<Contact>{} : turnsIn(rules, memory, seen);
    const std::optional<MethodReport> report = reportOf(flight);
    memory = judgeTick(rules, memory, seen, faultsOf(flight), report ? &*report : nullptr);
    countSeenBounces(flight, turns);
}

// The flights have one method.
void judgeFlights(std::span<const Ball> starts, std::span<Flight> flights) {
    std::vector<BallSeen> balls;
    balls.reserve(flights.size());
    for (std::size_t at = 0; at < flights.size(); ++at) {
        balls.push_back({flights[at].index, observe(starts[at], flights[at]),
                         flights[at].ball.referee, starts[at].clock});
    }
    const Flight& first = flights.front();
    const std::optional<MethodReport> report = reportOf(first);
    const std::vector<BallRuling> rulings = judgeTogether(
        {first.parameters, balls, first.hits, report ? &*report : nullptr}, faultsOf(first));
    for (std::size_t at = 0; at < flights.size(); ++at) {
        flights[at].ball.referee = rulings[at].memory;
        if (!first.method->reportsContacts) {
            countSeenBounces(flights[at], rulings[at].turns);
        }
    }
}

} // namespace

void flyUnderWatch(Flight& flight) {
    const Ball start = flight.ball;
    fly(flight);
    if (isPlainPong(flight.parameters)) {
        judgePong(start, flight);
    } else {
        judgeFlights({&start, 1}, {&flight, 1});
    }
    if (wantsExactAnswer(flight) &&
        !goalCrossed(flight.parameters.court, start.position, flight.radius)) {
        addExactAnswer(start, flight);
    }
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
    judgeFlights(starts, flights);
    if (wantsExactAnswer(flights.front())) {
        addExactAnswers(std::move(starts), flights);
    }
}

} // namespace ponglab
