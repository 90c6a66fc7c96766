#include "core/collision/speed_up.h"

namespace ponglab {
namespace {

SpeedUpRule ruleInForce(const Flight& flight) {
    const SpeedUpRule shared = flight.parameters.speedUp.rule;
    const int hitter = flight.ball.lastHitter;
    return hitter == nobody ? shared : flight.parameters.paddles[hitter].speedUp.value_or(shared);
}

double sign(double value) {
    return value == 0 ? 0 : std::copysign(1, value);
}

void speedUp(Flight& flight, double amount) {
    const Vec2 before = flight.ball.velocity;
    const Vec2 direction = flight.parameters.speedUp.perAxis ? Vec2{sign(before.x), sign(before.y)}
                                                             : withLength(before, 1);
    flight.ball.velocity = before + direction * amount;
    if (Step* step = flight.note(Stage::Response, "Speed up")) {
        step->velocity("v", before, flight.ball.position)
            .number("g", amount)
            .direction("d", direction, flight.ball.position)
            .velocity("v′", flight.ball.velocity, flight.ball.position)
            .from("{v} + {g} · {d}")
            .say("The speed-up rule adds {g} px/s in the direction of travel.");
    }
}

} // namespace

void speedUpAtReturn(Flight& flight) {
    const SpeedUp& rules = flight.parameters.speedUp;
    const SpeedUpRule rule = ruleInForce(flight);
    const int returns = flight.ball.returns;
    if ((rule == SpeedUpRule::Hits && returns % rules.everyHits == 0) ||
        (rule == SpeedUpRule::Arcade &&
         (returns == rules.firstHit || returns == rules.secondHit))) {
        speedUp(flight, rules.amount);
    }
}

void speedUpWithTime(Flight& flight) {
    if (ruleInForce(flight) != SpeedUpRule::Time) {
        return;
    }
    const SpeedUp& rules = flight.parameters.speedUp;
    // The clock is a sum of rounded tick lengths, and may fall a hair short of a whole period.
    const auto periods = [&](double clock) {
        return std::floor(clock / rules.everySeconds + 1e-7);
    };
    const double due = periods(flight.ball.clock + flight.duration) - periods(flight.ball.clock);
    if (due > 0) {
        speedUp(flight, due * rules.amount);
        capSpeed(flight);
    }
}

void capSpeed(Flight& flight) {
    const SpeedUp& rules = flight.parameters.speedUp;
    const Vec2 before = flight.ball.velocity;
    Vec2& velocity = flight.ball.velocity;
    if (rules.perAxis) {
        velocity = closestPoint(boxAround({}, rules.cap), before);
    } else if (length(before) > rules.cap) {
        velocity = withLength(before, rules.cap);
    }
    if (velocity == before) {
        return;
    }
    if (Step* step = flight.note(Stage::Response, "Cap the speed")) {
        step->velocity("v", before, flight.ball.position)
            .number("s_max", rules.cap)
            .velocity("v′", velocity, flight.ball.position)
            .from(rules.perAxis ? "clamp({v}, −{s_max}, {s_max})" : "[{s_max} / |{v}|] · {v}")
            .say("The game allows no more than {s_max} px/s.");
    }
}

} // namespace ponglab
