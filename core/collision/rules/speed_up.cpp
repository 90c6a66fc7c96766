#include "core/collision/rules/speed_up.h"

#include "core/collision/rules/speed_up_notes.h"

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
    const Vec2 v = flight.ball.velocity;
    const Vec2 direction =
        flight.parameters.speedUp.perAxis ? Vec2{sign(v.x), sign(v.y)} : withLength(v, 1);
    const Vec2 faster = v + direction * amount;
    noteSpeedUp(flight, amount, direction, faster);
    flight.ball.velocity = faster;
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
    } else if (rule == SpeedUpRule::Multiply) {
        const Vec2 faster = flight.ball.velocity * rules.factor;
        noteMultiplying(flight, faster);
        flight.ball.velocity = faster;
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
    const Vec2 v = flight.ball.velocity;
    const Vec2 capped = rules.perAxis           ? closestPoint(boxAround({}, rules.cap), v)
                        : length(v) > rules.cap ? withLength(v, rules.cap)
                                                : v;
    noteSpeedCap(flight, capped);
    flight.ball.velocity = capped;
}

} // namespace ponglab
