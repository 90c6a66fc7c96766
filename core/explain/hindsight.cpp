#include "core/explain/hindsight.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/game/smash.h"

namespace ponglab {
namespace {

constexpr double longestShot = 20; // seconds

struct Replayed {
    State start;
    Trace trace;
};

// A fast ball in a small court makes thousands of contacts in each tick.
void dropBulk(Trace& trace) {
    std::vector<Contact> firsts;
    std::array<int, maxBalls> seen{};
    for (const Contact& contact : trace.contacts) {
        if (const int bit = contact.collider.bit(); bit != 0 && (seen[contact.ball] & bit) == 0) {
            seen[contact.ball] |= contact.collider.bit();
            firsts.push_back(contact);
        }
    }
    trace.contacts = std::move(firsts);
    trace.balls.clear();
}

// The ticks since the ball last turned toward the goal that it went into.
std::vector<Replayed> lastShot(const History& history, Tick goalTick, Side side) {
    const double tickRate = history.sceneAt(goalTick).parameters.tickRate;
    Scene scene =
        history.sceneAt(std::max<Tick>(goalTick - static_cast<Tick>(longestShot * tickRate), 0));
    std::vector<Replayed> ticks;
    while (scene.state.tick <= goalTick) {
        Replayed& replayed = ticks.emplace_back(Replayed{scene.state, {.keepsSteps = false}});
        advance(history.scenario(), scene, &replayed.trace);
        dropBulk(replayed.trace);
    }
    std::erase_if(ticks.back().trace.goals, [&](const Goal& each) { return each.side != side; });
    const Goal goal = ticks.back().trace.goals.front();
    const State& last = ticks.back().start;
    auto first = ticks.end() - 1;
    for (; first != ticks.begin(); --first) {
        const State& before = (first - 1)->start;
        const bool sameCast = before.balls.size() == last.balls.size() &&
                              before.paddles.size() == last.paddles.size();
        if (!sameCast || dot(before.balls[goal.ball].velocity, outward(goal.side)) <= 0) {
            break;
        }
    }
    ticks.erase(ticks.begin(), first);
    return ticks;
}

std::string seconds(double time) {
    return showFixed(std::max(time, 0.01), time < 0.1 ? 2 : 1) + " s";
}

// `shot` runs from the ball's turn to the miss.
std::string playerSentence(std::span<const Replayed> shot, const Miss& miss,
                           const Parameters& parameters) {
    const PaddleSettings& paddle = parameters.paddles[miss.paddle];
    const Axis along = alongAxis(paddle.side);
    const double ball = miss.position[along];
    const auto beyondEnd = [&](double center) {
        return std::abs(ball - center) - paddle.halfLength();
    };
    const auto placeAt = [&](const Replayed& then) {
        return then.start.paddles[miss.paddle].position[along];
    };
    const double end = shot.back().start.time;
    const std::string gap = showFixed(std::max(beyondEnd(miss.center), 1.0), 0);

    const auto covered = std::find_if(shot.rbegin(), shot.rend(), [&](const Replayed& then) {
        return beyondEnd(placeAt(then)) <= 0;
    });
    if (covered != shot.rend()) {
        return phrase("{} px wide: you were in the right place {} earlier, and moved on.", gap,
                      seconds(end - covered->start.time));
    }
    const double from = placeAt(shot.front());
    double slowTime = 0;
    double wayLost = 0;
    for (const Replayed& then : shot) {
        const double speed =
            then.trace.paddles[miss.paddle].velocity[along] * std::copysign(1, ball - from);
        if (speed > 0 && isRecovering(parameters.smash, then.start.paddles[miss.paddle])) {
            slowTime += parameters.tickLength();
            wayLost += (speed / speedInRecovery - speed) * parameters.tickLength();
        }
    }
    if (wayLost > 0 && wayLost >= beyondEnd(miss.center)) {
        return phrase("{} px short: a swing slowed you for {} of the way.", gap, seconds(slowTime));
    }
    const double spare = end - shot.front().start.time - beyondEnd(from) / speedOf(paddle);
    if (spare < 0) {
        return phrase(
            "{} px short: from where you stood, the ball was out of reach. Wait nearer the middle.",
            gap);
    }
    const auto setOff = std::ranges::find_if(shot, [&](const Replayed& then) {
        return then.trace.paddles[miss.paddle].velocity[along] * (ball - from) > 0;
    });
    if (setOff == shot.end()) {
        return phrase(
            "{} px short: {}.", gap,
            translated(miss.center == from ? "you never set off" : "you went the other way"));
    }
    const double late = beyondEnd(placeAt(*setOff)) / speedOf(paddle) - (end - setOff->start.time);
    if (late > 0) {
        return phrase("{} px short: you set off {} late.", gap, seconds(late));
    }
    const bool turnedBack = std::any_of(setOff, shot.end(), [&](const Replayed& then) {
        return then.trace.paddles[miss.paddle].velocity[along] * (ball - from) < 0;
    });
    return phrase("{} px short: you set off in time, but {}.", gap,
                  translated(turnedBack ? "then went the other way" : "stopped on the way"));
}

} // namespace

const Mark* lastLostPoint(const History& history, Tick now) {
    const std::vector<PaddleSettings>& paddles = history.scenario().start.parameters.paddles;
    const std::deque<Mark>& marks = history.chronicle().marks();
    const auto mark = std::find_if(marks.rbegin(), marks.rend(), [&](const Mark& each) {
        return each.kind == MarkKind::Goal && each.tick <= now &&
               std::ranges::any_of(paddles, [&](const PaddleSettings& paddle) {
                   return paddle.side == each.side && isHuman(paddle);
               });
    });
    return mark == marks.rend() ? nullptr : &*mark;
}

std::optional<Hindsight> reviewLastPoint(const History& history, Tick now) {
    const Mark* mark = lastLostPoint(history, now);
    if (mark == nullptr) {
        return std::nullopt;
    }
    const std::vector<Replayed> shot = lastShot(history, mark->tick, mark->side);
    const Goal goal = shot.back().trace.goals.front();
    const Parameters parameters = history.sceneAt(mark->tick).parameters;

    for (auto then = shot.begin(); then != shot.end(); ++then) {
        const auto atThatPaddle = [&](const auto& event) {
            const std::optional<ColliderId> collider = event.collider;
            return event.ball == goal.ball && collider && collider->isPaddle() &&
                   collider->paddle() < parameters.paddleCount() &&
                   sideOf(parameters, *collider) == goal.side;
        };
        const Trace& trace = then->trace;
        const Tick tick = then->start.tick;
        if (const auto fault = std::ranges::find_if(trace.faults, atThatPaddle);
            fault != trace.faults.end()) {
            return Hindsight{tick, translated("The collision method is to blame. ") +
                                       explain(*fault, parameters)};
        }
        if (std::ranges::any_of(trace.contacts, atThatPaddle)) {
            return Hindsight{
                tick,
                phrase("So close: the ball clipped the end of the {} paddle, and went on past it.",
                       translated(nameOf(goal.side)))};
        }
        for (const Miss& miss : trace.misses) {
            if (miss.ball == goal.ball && parameters.paddles[miss.paddle].side == goal.side &&
                miss.cause == MissCause::Player) {
                return Hindsight{tick, playerSentence({shot.begin(), then + 1}, miss, parameters)};
            }
        }
    }
    return Hindsight{mark->tick, phrase("The ball left by the {} goal, with no paddle in its way.",
                                        translated(nameOf(goal.side)))};
}

} // namespace ponglab
