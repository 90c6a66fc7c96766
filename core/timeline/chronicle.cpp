#include "core/timeline/chronicle.h"

#include "core/game/totals.h"

#include <limits>

namespace ponglab {
namespace {

constexpr double samplesPerSecond = 60;

// Only this many of the latest marks can still grow, which bounds the search for one that can.
constexpr std::ptrdiff_t openMarks = 16;

// A run may go on for days. Old samples are thinned, and the oldest marks are forgotten.
constexpr std::size_t mostSamples = 240'000;
constexpr std::size_t mostMarks = 400'000;

constexpr Tick ticksPerCrowdForecast = 120;

template <typename Sampled>
void addAndThin(std::deque<Sampled>& samples, const Sampled& sample) {
    samples.push_back(sample);
    if (samples.size() > mostSamples) {
        const auto older = samples.begin() + mostSamples / 2;
        for (std::size_t kept = 0; kept < mostSamples / 4; ++kept) {
            samples[kept] = samples[2 * kept];
        }
        samples.erase(samples.begin() + mostSamples / 4, older);
    }
}

bool isSameEvent(const Mark& a, const Mark& b) {
    return std::tie(a.kind, a.side, a.detail, a.ball, a.other) ==
           std::tie(b.kind, b.side, b.detail, b.ball, b.other);
}

auto firstOpen(std::deque<Mark>& marks) {
    return marks.end() - std::min(openMarks, std::ssize(marks));
}

} // namespace

double topSpeed(const State& state) {
    double top = 0;
    for (const Ball& ball : state.balls) {
        top = std::max(top, length(ball.velocity));
    }
    return top;
}

std::optional<double> aimError(const Decision& decision, const Forecast& truth, int paddle,
                               Side side) {
    if (!decision.target || !truth.arrival || truth.arrival->paddle() != paddle) {
        return std::nullopt;
    }
    return *decision.target - truth.path.back().position[alongAxis(side)];
}

void Chronicle::record(const Scene& scene, const Trace& trace, bool edited) {
    const Tick tick = scene.state.tick;
    if (edited) {
        mark({tick, 1, MarkKind::Edit});
        forecasts_ = {};
    }
    sample(scene, trace);

    markContacts(scene, trace);
    for (const Fault& fault : trace.faults) {
        mark({tick, 1, MarkKind::Fault,
              sideOf(scene.parameters, fault.collider.value_or(ColliderId{})),
              static_cast<std::uint8_t>(fault.kind)});
    }
    for (const Miss& miss : trace.misses) {
        mark({tick, 1, MarkKind::Miss, scene.parameters.paddles[miss.paddle].side,
              static_cast<std::uint8_t>(miss.cause)});
    }
    for (const Goal& goal : trace.goals) {
        mark({tick, 1, MarkKind::Goal, goal.side});
    }
    for (const auto [ball, toward] : trace.serves) {
        mark({tick, 1, MarkKind::Serve, toward});
    }
    forgetForecasts(scene, trace);
}

void Chronicle::markContacts(const Scene& scene, const Trace& trace) {
    const Tick tick = scene.state.tick;
    std::vector<Mark> hits;
    std::vector<Mark> meetings;
    const auto note = [tick](std::vector<Mark>& list, MarkKind kind, int ball, int other,
                             bool goes) {
        const Mark made{.tick = tick,
                        .kind = kind,
                        .detail = static_cast<std::uint8_t>(goes),
                        .ball = static_cast<std::int8_t>(ball),
                        .other = static_cast<std::int16_t>(other)};
        if (std::ssize(list) <= mostMarksOfAKind &&
            std::ranges::none_of(list, [&](const Mark& old) { return isSameEvent(old, made); })) {
            list.push_back(made);
        }
    };
    for (const Contact& contact : trace.contacts) {
        const ColliderId met = contact.collider;
        if (met.isObstacle()) {
            note(hits, MarkKind::ObstacleContact, contact.ball, met.obstacle(),
                 scene.parameters.obstacles[met.obstacle()].hits > 0);
        } else if (met.isBall()) {
            note(meetings, MarkKind::BallContact, std::min(contact.ball, met.ball()),
                 std::max(contact.ball, met.ball()), false);
        } else {
            mark({tick, 1, met.isPaddle() ? MarkKind::PaddleContact : MarkKind::WallContact,
                  sideOf(scene.parameters, met)});
        }
    }
    markEachOrAll(hits);
    markEachOrAll(meetings);
}

void Chronicle::markEachOrAll(const std::vector<Mark>& marks) {
    if (std::ssize(marks) > mostMarksOfAKind) {
        mark({marks.front().tick, 1, marks.front().kind});
        return;
    }
    for (const Mark& each : marks) {
        mark(each);
    }
}

void Chronicle::forgetForecasts(const Scene& scene, const Trace& trace) {
    // Where balls meet or share bricks, news for one is news for all.
    const auto forget = [&](int ball) {
        if (isPlainPong(scene.parameters)) {
            forecasts_[ball].reset();
        } else {
            forecasts_ = {};
        }
    };
    for (const Contact& contact : trace.contacts) {
        std::optional<Forecast>& ahead = forecasts_[contact.ball];
        if (contact.collider.isPaddle()) {
            forget(contact.ball);
        } else if (!contact.collider.isSide() && ahead && !ahead->arrival) {
            ahead.reset(); // it ran out, and may reach farther now
        }
    }
    for (const Goal& goal : trace.goals) {
        forget(goal.ball);
    }
    for (const Serve& serve : trace.serves) {
        forget(serve.ball);
    }
}

const std::optional<Forecast>& Chronicle::forecastOf(const Scene& scene, int ball) {
    if (forecasts_[ball]) {
        return forecasts_[ball];
    }
    if (isPlainPong(scene.parameters) || scene.parameters.ballCount() <= 2) {
        forecasts_[ball] = forecast(scene, ball);
    } else if (scene.state.tick >= nextForecast_) {
        std::ranges::move(forecasts(scene), forecasts_.begin());
        nextForecast_ = scene.state.tick + ticksPerCrowdForecast;
    }
    return forecasts_[ball];
}

void Chronicle::forgetFrom(Tick tick) {
    marks_.erase(std::ranges::lower_bound(marks_, tick, {}, &Mark::tick), marks_.end());
    for (auto open = firstOpen(marks_); open != marks_.end(); ++open) {
        open->length = static_cast<std::int32_t>(std::min<Tick>(open->length, tick - open->tick));
    }
    samples_.erase(std::ranges::lower_bound(samples_, tick, {}, &Sample::tick), samples_.end());
    totals_.erase(std::ranges::lower_bound(totals_, tick, {}, &TotalsSample::tick), totals_.end());
    nextForecast_ = 0;
    forecasts_ = {};
}

void Chronicle::mark(const Mark& mark) {
    for (auto open = firstOpen(marks_); open != marks_.end(); ++open) {
        if (isSameEvent(*open, mark) && open->tick + open->length >= mark.tick) {
            open->length = static_cast<std::int32_t>(mark.tick - open->tick + 1);
            return;
        }
    }
    marks_.push_back(mark);
    if (marks_.size() > mostMarks) {
        marks_.pop_front();
    }
}

void Chronicle::sample(const Scene& scene, const Trace& trace) {
    if (!samples_.empty() && scene.state.time - samples_.back().time < 0.9 / samplesPerSecond) {
        return;
    }
    Sample sample{scene.state.tick, static_cast<float>(scene.state.time),
                  static_cast<float>(topSpeed(scene.state))};
    sample.aiError.fill(std::numeric_limits<float>::quiet_NaN());
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        const Decision& decision = trace.decisions[paddle];
        if (!decision.target) {
            continue;
        }
        const std::optional<Forecast>& ahead = forecastOf(scene, decision.ball);
        if (!ahead) {
            continue;
        }
        if (const auto error =
                aimError(decision, *ahead, paddle, scene.parameters.paddles[paddle].side)) {
            sample.aiError[paddle] = static_cast<float>(*error);
        }
    }
    addAndThin(samples_, sample);
    if (hasDynamics(scene.parameters)) {
        const Vec2 momentum = totalMomentum(scene.parameters, scene.state);
        const double energy = totalEnergy(scene.parameters, scene.state);
        addAndThin(totals_, {scene.state.tick, static_cast<float>(momentum.x),
                             static_cast<float>(momentum.y), static_cast<float>(energy)});
    } else if (!totals_.empty() && !std::isnan(totals_.back().energy)) {
        totals_.push_back({scene.state.tick, NAN, NAN, NAN}); // the curves break off here
    }
}

} // namespace ponglab
