#include "core/judge/replay.h"

#include "core/ai/sight.h"
#include "core/game/miss.h"
#include "core/game/score.h"
#include "core/game/serve.h"
#include "core/game/tick_context.h"
#include "core/judge/log_view.h"
#include "core/judge/replay_notes.h"
#include "core/referee/exact_answer.h"

namespace ponglab {
namespace {

constexpr Choice theLog{"log", "The log", "The ball goes where the game's log says."};

void standAt(Scene& scene, const LogRow& row) {
    scene.state.balls[0].position = row.position;
    scene.state.balls[0].velocity = row.velocity;
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        scene.state.paddles[paddle].position = row.paddles[paddle];
    }
}

// The game has put the ball back. It had scored if it was at a goal's end of the court.
void countReset(Scene& scene, const LogRow& next, Trace* trace) {
    const Court& court = scene.parameters.court;
    Serve serve;
    for (const Side side : allSides) {
        if (court.isWall(side)) {
            continue;
        }
        serve.toward = dot(next.velocity, outward(side)) > 0 ? side : serve.toward;
        if (depthInside(court.box(), side, scene.state.balls[0].position) <
            court.size[acrossAxis(side)] / 4) {
            scoreGoal(scene, side);
            if (trace != nullptr) {
                trace->goals.push_back({0, side, scene.parameters.tickLength()});
            }
        }
    }
    if (trace != nullptr) {
        trace->serves.push_back(serve);
    }
}

// Where the ball's two straight paths meet, if that is on the surface. Otherwise in the row that
// has it nearer.
Contact contactOf(const Flight& flown, const Ball& start, ColliderId id, double slack) {
    const Collider collider = colliderAt(flown.parameters, id);
    const Ball& end = flown.ball;
    const auto gapAt = [&](Vec2 center, double time) {
        return gapToCollider(flown.parameters.court, flown.body, center, collider,
                             [&](int paddle) { return flown.paddles[paddle].at(time); });
    };
    const Vec2 change = start.velocity - end.velocity;
    const Vec2 shortfall = end.position - start.position - end.velocity * flown.duration;
    double time = dot(shortfall, change) / std::max(dot(change, change), 1e-12);
    Vec2 center = start.position + start.velocity * time;
    if (time <= 0 || time >= flown.duration || length(shortfall - change * time) > slack ||
        std::abs(gapAt(center, time).distance) > slack) {
        const bool atStart =
            gapAt(start.position, 0).distance < gapAt(end.position, flown.duration).distance;
        time = atStart ? 0 : flown.duration;
        center = atStart ? start.position : end.position;
    }
    const Separation gap = gapAt(center, time);
    return {.collider = id,
            .time = time,
            .center = center,
            .point = collider.isPaddle()
                         ? separation(flown.paddles[id.paddle()].at(time), center).point
                         : gap.point - gap.normal * flown.radius,
            .normal = gap.normal,
            .incoming = start.velocity,
            .outgoing = end.velocity};
}

void flyToNextRow(const GameLog& log, Scene& scene, const TickContext& context, Trace* trace) {
    const LogRow& next = log.rowAt(scene.state.tick + 1);
    const Ball start = scene.state.balls[0];
    Flight flight{scene.parameters, std::span(context.moves).first(context.paddleCount), 0,
                  scene.state.balls[0], trace};
    flight.moveTo(start.position, 0);
    noteRows(flight, next.position);

    flight.moveTo(next.position, flight.duration);
    flight.ball.velocity = next.velocity;
    noteNewVelocity(flight, start.velocity);

    for (const SeenBounce& bounce :
         std::ranges::equal_range(log.ruling.bounces, scene.state.tick, {}, &SeenBounce::tick)) {
        flight.ball.lastHitter =
            bounce.collider.isPaddle() ? bounce.collider.paddle() : flight.ball.lastHitter;
        if (trace == nullptr) {
            continue;
        }
        const Contact& contact =
            trace->contacts.emplace_back(contactOf(flight, start, bounce.collider, log.slack));
        if (Path& path = trace->balls[0].path;
            path.size() == 2 && contact.time > 0 && contact.time < flight.duration) {
            path.insert(path.end() - 1, {contact.time, contact.center});
        }
    }
    if (trace == nullptr) {
        return;
    }
    findMisses(flight);
    if (trace->keepsExactAnswers &&
        !goalCrossed(scene.parameters.court, start.position, flight.radius)) {
        addExactAnswer(start, flight);
    }
}

void addFaults(const GameLog& log, Tick tick, Trace& trace) {
    // Only so many can be going on at once.
    constexpr std::ptrdiff_t mostOpen = 8;
    const std::vector<Incident>& incidents = log.ruling.incidents;
    const auto later = std::ranges::upper_bound(incidents, tick, {}, &Incident::first);
    for (auto each = later - std::min(mostOpen, later - incidents.begin()); each != later; ++each) {
        if (tick <= each->last) {
            trace.faults.push_back(faultOf(log, *each, tick));
        }
    }
}

// What a log and a run that has taken its ball over have in common.
class LoggedTicks : public TickSource {
public:
    explicit LoggedTicks(Ref<GameLog> log) : log_(std::move(log)) {}

    const Ref<GameLog>& log() const { return log_; }

    bool isRecorded() const override { return true; }
    double usualTickRate(const Parameters& /*parameters*/) const override {
        return log_->conventions.tickRate;
    }
    std::span<const ExtraColumn> extraColumns() const override { return log_->extras; }

    // Paddles that followed the log get AIs that never miss.
    void detach(Scene& scene) const override {
        Parameters& parameters = scene.parameters;
        for (PaddleSettings& paddle : parameters.paddles) {
            if (!simulatesBall() || paddle.controller->id == theLog.id) {
                paddle.controller = unbeatableController();
            }
        }
        std::erase_if(parameters.own.controllers,
                      [](const Ref<Controller>& each) { return each->id == theLog.id; });
        parameters.tickRate = std::clamp(usualTickRate(parameters), 10.0, 1000.0);
        parameters.source = simulation();
    }

protected:
    void takeNextTickLength(Scene& scene, TickContext& context) const {
        scene.parameters.tickRate = 1 / log_->rowAt(scene.state.tick).duration;
        context.tickLength = scene.parameters.tickLength();
    }

private:
    Ref<GameLog> log_;
};

// The simulation, in ticks that last as long as the log's did.
class TakenOver final : public LoggedTicks {
public:
    using LoggedTicks::LoggedTicks;

    void advance(Scene& scene, TickContext& context, Trace* trace) const override {
        simulation()->advance(scene, context, trace);
        takeNextTickLength(scene, context);
    }
};

Ref<Controller> controllerRepeating(const Ref<GameLog>& log) {
    const auto decide = [log](const Sight& sight) {
        const auto paddle = std::ranges::find(log->sides, sight.settings.side) - log->sides.begin();
        const LogRow& next = log->rowAt(sight.scene.state.tick + 1);
        return Decision{.doing = Doing::Steered,
                        .move = paddle < std::ssize(log->sides)
                                    ? next.paddles[paddle][sight.along] - sight.center
                                    : 0};
    };
    return std::make_shared<const Controller>(Controller{
        {std::string(theLog.id), std::string(theLog.label), "Moves as the paddle did in the log."},
        decide});
}

class Replay final : public LoggedTicks {
public:
    using LoggedTicks::LoggedTicks;

    void advance(Scene& scene, TickContext& context, Trace* trace) const override {
        const LogRow& row = log()->rowAt(scene.state.tick);
        const LogRow& next = log()->rowAt(scene.state.tick + 1);
        context.moves = standingPaddles(scene);
        for (int paddle = 0; paddle < context.paddleCount; ++paddle) {
            PaddleMove& move = context.moves[paddle];
            move.end = next.paddles[paddle];
            move.velocity = (move.end - move.start.center) / row.duration;
        }
        if (trace != nullptr) {
            std::ranges::fill(trace->decisions, Decision{Doing::Steered});
            trace->balls[0].method = nullptr;
            addFaults(*log(), scene.state.tick, *trace);
        }
        if (isInPlay(row.step)) {
            flyToNextRow(*log(), scene, context, trace);
        } else if (row.step == LogStep::Reset) {
            countReset(scene, next, trace);
        }
        standAt(scene, next);
        advanceClock(scene.state, context);
        takeNextTickLength(scene, context);
    }

    void handOver(Scene& scene) const override {
        const Ref<Controller> repeater = controllerRepeating(log());
        scene.parameters.own.controllers.push_back(repeater);
        for (PaddleSettings& paddle : scene.parameters.paddles) {
            paddle.controller = repeater;
        }
        scene.parameters.source = std::make_shared<TakenOver>(log());
    }

    std::optional<Choice> ballMover() const override { return theLog; }
    std::optional<Tick> lastTick() const override { return log()->lastTick(); }
    Conventions conventions() const override { return log()->conventions; }
    Tick numberOf(Tick tick) const override { return log()->rowAt(tick).tick; }
};

} // namespace

Scene sceneOf(const Ref<GameLog>& log) {
    Scene scene{parametersOf(*log)};
    scene.parameters.source = std::make_shared<Replay>(log);
    scene.parameters.tickRate = 1 / log->rows.front().duration;
    scene.state.balls.push_back({.waiting = false});
    scene.state.paddles.resize(log->sides.size());
    standAt(scene, log->rows.front());
    return scene;
}

Ref<GameLog> logOf(const Scene& scene) {
    const auto* logged = dynamic_cast<const LoggedTicks*>(&sourceOf(scene));
    return logged != nullptr ? logged->log() : nullptr;
}

Ref<GameLog> logOfBall(const Scene& scene) {
    return sourceOf(scene).simulatesBall() ? nullptr : logOf(scene);
}

Fault faultOf(const GameLog& log, const Incident& incident, Tick tick) {
    const LogRow& row = log.rowAt(tick);
    const LogRow& next = log.rowAt(tick + 1);
    return {.kind = incident.kind,
            .symptom = Symptom::Told,
            .collider = incident.collider,
            .position = isInPlay(row.step) ? next.position : row.position,
            .moved = next.position - row.position,
            .step = row.velocity * row.duration,
            .incoming = row.velocity,
            .outgoing = next.velocity,
            .account = incident.text};
}

std::optional<Tick> firstChange(const GameLog& before, const GameLog& after) {
    if (before.reading.statement != after.reading.statement || before.sides != after.sides ||
        before.rows.front() != after.rows.front()) {
        return std::nullopt;
    }
    // A tick shows its own row and the next.
    Tick first = std::ranges::mismatch(before.rows, after.rows).in1 - before.rows.begin() - 1;
    const auto compare = [&](const auto& old, const auto& fresh, auto tickOf) {
        const auto [inOld, inFresh] = std::ranges::mismatch(old, fresh);
        first = std::min({first, inOld == old.end() ? first : (*inOld).*tickOf,
                          inFresh == fresh.end() ? first : (*inFresh).*tickOf});
    };
    compare(before.ruling.incidents, after.ruling.incidents, &Incident::first);
    compare(before.ruling.bounces, after.ruling.bounces, &SeenBounce::tick);
    return first;
}

} // namespace ponglab
