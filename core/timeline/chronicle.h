// What a timeline shows of a run without replaying it: marks for events, and samples for plots.
#pragma once

#include "core/game/forecast.h"

#include <deque>

namespace ponglab {

enum class MarkKind : std::uint8_t {
    Serve,
    PaddleContact,
    WallContact,
    Fault,
    Miss,
    Goal,
    Edit,
    ObstacleContact,
    BallContact
};

inline constexpr int markKindCount = 9;

// With more contacts than this in one tick, at obstacles or between balls, they share one mark.
inline constexpr int mostMarksOfAKind = 4;

// The same event on consecutive ticks is one mark.
struct Mark {
    Tick tick = 0;
    std::int32_t length = 1;
    MarkKind kind = MarkKind::Serve;
    Side side = Side::Left;
    std::uint8_t detail = 0; // a FaultKind or a MissCause; 1 for an obstacle that can go

    // Of a contact at an obstacle or between balls. Nobody, if the mark stands for many.
    std::int8_t ball = nobody;
    std::int16_t other = nobody; // the obstacle, or the higher of two balls
};

struct Sample {
    Tick tick = 0;
    float time = 0;
    float speed = 0; // of the fastest ball
    // By paddle; NaN while there is none.
    std::array<float, maxPaddles> aiError{};
};

// Only of the ticks whose scene hasDynamics().
struct TotalsSample {
    Tick tick = 0;
    float momentumX = 0;
    float momentumY = 0;
    float energy = 0;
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
    const std::deque<TotalsSample>& totals() const { return totals_; }

private:
    void mark(const Mark& mark);
    void markContacts(const Scene& scene, const Trace& trace);
    void markEachOrAll(const std::vector<Mark>& marks);
    void forgetForecasts(const Scene& scene, const Trace& trace);
    const std::optional<Forecast>& forecastOf(const Scene& scene, int ball);
    void sample(const Scene& scene, const Trace& trace);

    std::deque<Mark> marks_;
    std::deque<Sample> samples_;
    std::deque<TotalsSample> totals_;
    // A forecast holds until something touches its ball, so each is made once a shot.
    std::array<std::optional<Forecast>, maxBalls> forecasts_;
    Tick nextForecast_ = 0; // in a crowd, where one costs as much as many ticks
};

} // namespace ponglab
