#include "core/judge/replay.h"

#include "core/ai/sight.h"
#include "core/game/score.h"
#include "core/game/serve.h"
#include "core/game/tick_context.h"
#include "core/judge/log_view.h"
#include "core/judge/logged_flight.h"

namespace ponglab {
namespace {

constexpr Choice theLog{"log", "The log", "The ball goes where the game's log says."};

void standAt(Scene& scene, const GameLog& log, Tick tick) {
    for (int index = 0; index < log.ballCount(); ++index) {
        Ball& ball = scene.state.balls[index];
        const LogRow& row = log.rowOf(index, tick);
        ball.position = row.position;
        ball.velocity = row.velocity;
        // Its cells are empty.
        ball.waiting = row.step == LogStep::Unknown && log.rowAt(tick).step != LogStep::Unknown;
    }
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        scene.state.paddles[paddle].position = log.rowAt(tick).paddles[paddle];
    }
    scene.state.obstacleHits.clear();
    for (int index = 0; index < std::ssize(log.obstacles); ++index) {
        if (const int hits = log.obstacles[index].hitsAt(tick); hits > 0) {
            setHitsTaken(scene.state.obstacleHits, index, hits);
        }
    }
}

// The game has put the ball back. It had scored if it was at a goal's end of the court.
void countReset(Scene& scene, int ball, const LogRow& next, Trace* trace) {
    const Court& court = scene.parameters.court;
    Serve serve{ball};
    for (const Side side : allSides) {
        if (court.isWall(side)) {
            continue;
        }
        serve.toward = dot(next.velocity, outward(side)) > 0 ? side : serve.toward;
        if (depthInside(court.box(), side, scene.state.balls[ball].position) <
            court.size[acrossAxis(side)] / 4) {
            scoreGoal(scene, side);
            if (trace != nullptr) {
                trace->goals.push_back({ball, side, scene.parameters.tickLength()});
            }
        }
    }
    if (trace != nullptr) {
        trace->serves.push_back(serve);
    }
}

void addFaults(const GameLog& log, Tick tick, Trace& trace) {
    // Only so many can be going on at once.
    const std::ptrdiff_t mostOpen = std::ptrdiff_t{8} * log.ballCount();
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
            std::ranges::for_each(trace->balls, [](BallTrace& ball) { ball.method = nullptr; });
            addFaults(*log(), scene.state.tick, *trace);
        }
        for (int ball = 0; ball < log()->ballCount(); ++ball) {
            if (const LogStep step = log()->rowOf(ball, scene.state.tick).step; isInPlay(step)) {
                flyToNextRow(*log(), ball, scene, context, trace);
            } else if (step == LogStep::Reset) {
                countReset(scene, ball, log()->rowOf(ball, scene.state.tick + 1), trace);
            }
        }
        standAt(scene, *log(), scene.state.tick + 1);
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

bool hasSameThings(const GameLog& a, const GameLog& b) {
    return a.gravity == b.gravity && a.habits.ballsMeet == b.habits.ballsMeet &&
           a.habits.restitution == b.habits.restitution && a.ballCount() == b.ballCount() &&
           std::ranges::equal(a.obstacles, b.obstacles, {}, &LoggedObstacle::body,
                              &LoggedObstacle::body);
}

} // namespace

Scene sceneOf(const Ref<GameLog>& log) {
    Scene scene{parametersOf(*log)};
    scene.parameters.source = std::make_shared<Replay>(log);
    scene.parameters.tickRate = 1 / log->rows.front().duration;
    scene.state.balls.resize(log->ballCount());
    scene.state.paddles.resize(log->sides.size());
    standAt(scene, *log, 0);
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
    const LogRow& row = log.rowOf(incident.ball, tick);
    const LogRow& next = log.rowOf(incident.ball, tick + 1);
    return {.kind = incident.kind,
            .symptom = Symptom::Told,
            .ball = incident.ball,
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
        before.rows.front() != after.rows.front() || !hasSameThings(before, after)) {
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
    for (std::size_t index = 0; index < before.others.size(); ++index) {
        const std::vector<LogRow>& rows = before.others[index].rows;
        first = std::min<Tick>(first, std::ranges::mismatch(rows, after.others[index].rows).in1 -
                                          rows.begin() - 1);
    }
    // A count shows at the end of the tick before its row.
    const Tick sameRows = ++first;
    for (std::size_t index = 0; index < before.obstacles.size(); ++index) {
        compare(before.obstacles[index].counts, after.obstacles[index].counts, &HitCount::row);
    }
    return first == 0 && sameRows > 0 ? std::nullopt : std::optional{first - 1};
}

} // namespace ponglab
