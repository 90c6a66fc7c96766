#include "core/timeline/chronicle.h"

#include <limits>

namespace ponglab {
namespace {

constexpr double samplesPerSecond = 60;

// Only this many of the latest marks can still grow, which bounds the search for one that can.
constexpr std::ptrdiff_t openMarks = 16;

// A run may go on for days. Old samples are thinned, and the oldest marks are forgotten.
constexpr std::size_t mostSamples = 240'000;
constexpr std::size_t mostMarks = 400'000;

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

    for (const Contact& contact : trace.contacts) {
        const bool paddle = contact.collider.isPaddle();
        mark({tick, 1, paddle ? MarkKind::PaddleContact : MarkKind::WallContact,
              sideOf(scene.parameters, contact.collider)});
        if (paddle) {
            forecasts_[contact.ball].reset();
        }
    }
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
        forecasts_[goal.ball].reset();
    }
    for (const auto [ball, toward] : trace.serves) {
        mark({tick, 1, MarkKind::Serve, toward});
        forecasts_[ball].reset();
    }
}

void Chronicle::forgetFrom(Tick tick) {
    marks_.erase(std::ranges::lower_bound(marks_, tick, {}, &Mark::tick), marks_.end());
    for (auto open = firstOpen(marks_); open != marks_.end(); ++open) {
        open->length = static_cast<std::int32_t>(std::min<Tick>(open->length, tick - open->tick));
    }
    samples_.erase(std::ranges::lower_bound(samples_, tick, {}, &Sample::tick), samples_.end());
    forecasts_ = {};
}

void Chronicle::mark(const Mark& mark) {
    for (auto open = firstOpen(marks_); open != marks_.end(); ++open) {
        if (open->kind == mark.kind && open->side == mark.side && open->detail == mark.detail &&
            open->tick + open->length >= mark.tick) {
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
        std::optional<Forecast>& ahead = forecasts_[decision.ball];
        if (!ahead) {
            ahead = forecast(scene, decision.ball);
        }
        if (const auto error =
                aimError(decision, *ahead, paddle, scene.parameters.paddles[paddle].side)) {
            sample.aiError[paddle] = static_cast<float>(*error);
        }
    }
    samples_.push_back(sample);
    if (samples_.size() > mostSamples) {
        const auto older = samples_.begin() + mostSamples / 2;
        for (std::size_t kept = 0; kept < mostSamples / 4; ++kept) {
            samples_[kept] = samples_[2 * kept];
        }
        samples_.erase(samples_.begin() + mostSamples / 4, older);
    }
}

} // namespace ponglab
