// What a timeline shows of a run without replaying it: marks for events, and samples for plots.
#pragma once

#include "core/game/forecast.h"

#include <deque>

namespace ponglab {

enum class MarkKind : std::uint8_t { Serve, PaddleContact, WallContact, Fault, Miss, Goal, Edit };

inline constexpr int markKindCount = 7;

// The same event on consecutive ticks is one mark.
struct Mark {
    Tick tick = 0;
    std::int32_t length = 1;
    MarkKind kind = MarkKind::Serve;
    Side side = Side::Left;
    std::uint8_t detail = 0; // a FaultKind or a MissCause
};

struct Sample {
    Tick tick = 0;
    float time = 0;
    float speed = 0; // of the fastest ball
    // By paddle; NaN while there is none.
    std::array<float, maxPaddles> aiError{};
};

double topSpeed(const State& state);

// An AI's target less the place where its ball will arrive, if the ball is coming to it.
std::optional<double> aimError(const Decision& decision, const Forecast& truth, int paddle,
                               Side side);

class Chronicle {
public:
    // Ticks come in order. `scene` is the one that the tick started from.
    void record(const Scene& scene, const Trace& trace, bool edited);
    void forgetFrom(Tick tick);

    const std::deque<Mark>& marks() const { return marks_; }
    const std::deque<Sample>& samples() const { return samples_; }

private:
    void mark(const Mark& mark);
    void sample(const Scene& scene, const Trace& trace);

    std::deque<Mark> marks_;
    std::deque<Sample> samples_;
    // A forecast holds until something touches its ball, so each is made once a shot.
    std::array<std::optional<Forecast>, maxBalls> forecasts_;
};

} // namespace ponglab
