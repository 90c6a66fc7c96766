#include "lessons/facts.h"

#include "core/explain/verdicts.h"
#include "core/game/forecast.h"
#include "core/game/tick.h"
#include "core/game/totals.h"
#include "lessons/former_terms.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

// A paddle that rests on a computed target still trembles by rounding, some 1e-13 px a tick.
constexpr double leastPaddleMove = 1e-6;

bool happensIn(const Trace& trace, StopEvent stopEvent) {
    const auto touches = [&](bool (ColliderId::*isKind)() const) {
        return std::ranges::any_of(trace.contacts, isKind, &Contact::collider);
    };
    return std::array{!trace.contacts.empty(),         touches(&ColliderId::isPaddle),
                      touches(&ColliderId::isSide),    !trace.faults.empty(),
                      !trace.misses.empty(),           !trace.goals.empty(),
                      !trace.serves.empty(),           touches(&ColliderId::isBall),
                      touches(&ColliderId::isObstacle)}[static_cast<int>(stopEvent)];
}

// A hyphen would read as a minus sign.
std::string nameFrom(std::string_view prefix, std::string_view id) {
    std::string name = fmt::format("{}.{}", prefix, id);
    std::ranges::replace(name, '-', '_');
    return name;
}

class FactRecorder {
public:
    explicit FactRecorder(Facts& facts) : named_(facts.named), startTime_(facts.start.state.time) {
        for (const char* name :
             {"contacts", "contacts.paddle", "contacts.wall", "contacts.ball", "contacts.obstacle",
              "faults", "misses", "goals", "serves", "serves.streak", "top_speed", "error"}) {
            named_[name] = 0.0;
        }
        for (int index = 0; index < faultKindCount; ++index) {
            named_[nameFrom("faults", nameOf(static_cast<FaultKind>(index)).id)] = 0.0;
        }
        for (int index = 0; index <= static_cast<int>(MissCause::Script); ++index) {
            named_[nameFrom("misses", nameOf(static_cast<MissCause>(index)).id)] = 0.0;
        }
        for (const Side side : allSides) {
            for (const char* prefix : {"goals", "serves", "hits", "misses"}) {
                named_[nameFrom(prefix, nameOf(side))] = 0.0;
            }
        }
        for (const char* prefix : {"contact", "exact"}) {
            for (const char* part : {"time", "normal", "point", "center", "incoming", "outgoing"}) {
                named_[nameFrom(prefix, part)];
            }
        }
        named_["impulse"];
        named_["peak"];
        for (int paddle = 0; paddle < maxPaddles; ++paddle) {
            named_[ofPaddle(paddle, "reversals")] = 0.0;
            named_[ofPaddle(paddle, "target")];
            named_[ofPaddle(paddle, "ghost")];
        }
    }

    void note(const Trace& trace, const Scene& before, const State& after) {
        const double tickStart = before.state.time;
        for (const Contact& contact : trace.contacts) {
            const ColliderId other = contact.collider;
            if (other.isBall() && other.ball() < contact.ball) {
                continue; // a meeting counts once, as the lower ball has it
            }
            if (other.isBall()) {
                named_["impulse"] = before.parameters.balls[contact.ball].mass *
                                    dot(contact.outgoing - contact.incoming, contact.normal);
            }
            count("contacts",
                  other.isSide() ? "wall" : nameOf(colliderAt(before.parameters, other).kind));
            add(nameFrom("hits", nameOf(sideOf(before.parameters, contact.collider))),
                contact.collider.isPaddle() ? 1 : 0);
            noteContact("contact", contact, tickStart);
        }
        std::ranges::for_each(trace.faults,
                              [&](const Fault& fault) { count("faults", nameOf(fault.kind).id); });
        std::ranges::for_each(trace.goals,
                              [&](const Goal& goal) { count("goals", nameOf(goal.side)); });
        for (const BallTrace& ball : trace.balls) {
            if (!ball.exact.contacts.empty()) {
                noteContact("exact", ball.exact.contacts.front(), tickStart);
            }
            raise("error", ball.exact.error);
        }
        for (const Serve& serve : trace.serves) {
            noteServe(serve.toward);
        }
        for (int paddle = 0; paddle < std::ssize(trace.paddles); ++paddle) {
            notePaddle(paddle, trace.paddles[paddle], trace.decisions[paddle]);
        }
        for (const Ball& ball : after.balls) {
            raise("top_speed", length(ball.velocity));
        }
        notePeak(before.state.balls[0], after.balls[0], trace);
    }

    void noteMiss(const Miss& miss, Side side) {
        count("misses", nameOf(miss.cause).id);
        add(nameFrom("misses", nameOf(side)), 1);
    }

private:
    static std::string ofPaddle(int paddle, std::string_view what) {
        return fmt::format("paddle.{}.{}", paddle, what);
    }

    double& number(const std::string& name) { return std::get<double>(named_[name].value()); }
    void add(const std::string& name, double amount) { number(name) += amount; }
    void raise(const std::string& name, double value) {
        number(name) = std::max(number(name), value);
    }
    void count(const std::string& total, std::string_view part) {
        add(total, 1);
        add(nameFrom(total, part), 1);
    }

    void noteContact(const std::string& prefix, const Contact& contact, double tickStart) {
        named_[prefix + ".time"] = tickStart - startTime_ + contact.time;
        named_[prefix + ".normal"] = contact.normal;
        named_[prefix + ".point"] = contact.point;
        named_[prefix + ".center"] = contact.center;
        named_[prefix + ".incoming"] = contact.incoming;
        named_[prefix + ".outgoing"] = contact.outgoing;
    }

    // The top of the first ball's last arc. Under the exact method, it lies within the tick.
    void notePeak(const Ball& before, const Ball& after, const Trace& trace) {
        const BallTrace& flown = trace.balls[0];
        if (before.velocity.y >= 0 || after.velocity.y < 0 || flown.path.empty() ||
            std::ranges::count(trace.contacts, 0, &Contact::ball) > 0) {
            return;
        }
        const double share = before.velocity.y / (before.velocity.y - after.velocity.y);
        named_["peak"] = flown.method != nullptr && flown.method->exact
                             ? positionAt(flown.path, share * flown.path.back().time)
                         : after.position.y < before.position.y ? after.position
                                                                : before.position;
    }

    void noteServe(Side side) {
        streak_ = side == lastServe_ ? streak_ + 1 : 1;
        lastServe_ = side;
        count("serves", nameOf(side));
        raise("serves.streak", streak_);
    }

    void notePaddle(int paddle, const PaddleMove& move, const Decision& decision) {
        if (const Vec2 moved = move.end - move.start.center; length(moved) > leastPaddleMove) {
            add(ofPaddle(paddle, "reversals"), dot(moved, lastMoves_[paddle]) < 0 ? 1 : 0);
            lastMoves_[paddle] = moved;
        }
        if (decision.target) {
            named_[ofPaddle(paddle, "target")] = *decision.target;
        }
        if (decision.ghostKind != GhostKind::None) {
            named_[ofPaddle(paddle, "ghost")] = decision.ghostTo;
        }
    }

    decltype(Facts::named)& named_;
    double startTime_;
    std::optional<Side> lastServe_;
    int streak_ = 0;
    std::array<Vec2, maxPaddles> lastMoves_;
};

int standingCount(const Scene& scene) {
    int count = 0;
    for (int obstacle = 0; obstacle < scene.parameters.obstacles.count(); ++obstacle) {
        count += stands(scene, obstacle) ? 1 : 0;
    }
    return count;
}

// The terms of a tick's working. Of several with one name, the last wins. A former name wins over
// any present one, so that a lesson means what it meant when it was written.
void noteTerms(Scene scene, Facts& facts) {
    Trace trace;
    const int balls =
        static_cast<int>(std::ranges::count(scene.state.balls, false, &Ball::waiting));
    const int meetings = scene.parameters.collision.betweenBalls ? balls * (balls - 1) / 2 : 0;
    facts.named["pairs.all"] = static_cast<double>(meetings + balls * standingCount(scene));
    tick(scene, &trace);
    facts.named["pairs"] = static_cast<double>(trace.nearPairs.size());
    std::erase_if(trace.steps, [](const Step& step) { return step.stage != Stage::Test; });
    for (const bool former : {false, true}) {
        for (const Step& step : trace.steps) {
            for (const Term& term : step.terms) {
                facts.named[nameFrom("test", former ? formerNameOf(step, term) : term.name)] =
                    term.isScalar() ? Value(term.value.x) : Value(term.value);
            }
        }
    }
}

Value sceneValue(const Scene& scene, std::string_view key) {
    if (key == "momentum") {
        return totalMomentum(scene.parameters, scene.state);
    }
    if (key == "energy") {
        return totalEnergy(scene.parameters, scene.state);
    }
    if (key == "obstacles") {
        return static_cast<double>(standingCount(scene));
    }
    if (key.starts_with("ball.") && key.ends_with(".speed")) {
        return length(std::get<Vec2>(
            sceneValue(scene, fmt::format("{}velocity", key.substr(0, key.size() - 5)))));
    }
    return findSetting(scene, key).valueIn(scene);
}

} // namespace

Value Facts::operator[](std::string_view name) const {
    if ((name.ends_with(".x") || name.ends_with(".y")) &&
        !named.contains(name)) { // given.x is whole
        const Value whole = (*this)[name.substr(0, name.size() - 2)];
        if (!std::holds_alternative<Vec2>(whole)) {
            throw InputError(fmt::format("{} is not part of a pair", name));
        }
        return std::get<Vec2>(whole)[name.back() == 'x' ? Axis::X : Axis::Y];
    }
    if (name.starts_with("now.")) {
        return sceneValue(now != nullptr ? *now : start, name.substr(4));
    }
    if (name.starts_with("start.") || name.starts_with("end.")) {
        return sceneValue(name.starts_with("start.") ? start : end,
                          name.substr(name.find('.') + 1));
    }
    const auto found = named.find(name);
    if (found == named.end() && !name.starts_with("test.")) {
        const std::string key(name.substr(std::min(name.find('.'), name.size())));
        std::vector<std::string> names{"start" + key, "end" + key};
        std::ranges::transform(named, std::back_inserter(names),
                               [](const auto& entry) { return entry.first; });
        throw InputError(describeUnknown("fact", name, names) +
                         " The manual's page on writing lessons lists the facts.");
    }
    if (found == named.end() || !found->second) {
        throw NoSuchEvent(fmt::format("this run has no {}", name));
    }
    return *found->second;
}

Facts observe(const Scenario& scenario, Tick from, Until until, Tick within) {
    Scene scene = openingScene(scenario);
    while (scene.state.tick < from) {
        advance(scenario, scene);
    }
    const auto* stopEvent = std::get_if<StopEvent>(&until);
    Facts facts{.start = scene, .reached = stopEvent == nullptr};
    FactRecorder recorder(facts);
    Scene before = scene;
    for (const Tick end = from + (stopEvent != nullptr ? within : std::get<Tick>(until));
         scene.state.tick < end;) {
        before = scene;
        Trace trace{.keepsSteps = false, .keepsExactAnswers = true};
        advance(scenario, scene, &trace);
        recorder.note(trace, before, scene.state);
        for (const Miss& miss : trace.misses) {
            recorder.noteMiss(miss, before.parameters.paddles[miss.paddle].side);
        }
        if (stopEvent != nullptr && happensIn(trace, *stopEvent)) {
            facts.reached = true;
            break;
        }
        if (scene.state.error) { // no later tick would change anything
            break;
        }
    }
    facts.stopTick = stopEvent != nullptr || until == Until{Tick{1}} || scene.state.error
                         ? before.state.tick
                         : scene.state.tick;
    facts.end = scene;
    noteTerms(before, facts);

    const Forecast ahead = forecast(facts.start, 0);
    facts.named["arrival"] =
        ahead.arrival ? std::optional<Value>{ahead.path.back().position} : std::nullopt;
    facts.named["arrival.time"] =
        ahead.arrival ? std::optional<Value>{ahead.path.back().time} : std::nullopt;
    facts.named["ticks"] = static_cast<double>(scene.state.tick - from);
    facts.named["time"] = scene.state.time - facts.start.state.time;
    facts.named["reached"] = facts.reached;
    return facts;
}

} // namespace ponglab
