// The columns of a log that say where things were, still in the game's own numbers.
#pragma once

#include "core/log/table.h"

namespace ponglab {

enum class LogClock : std::uint8_t { None, FrameTimes, TimeOfDay };

struct Track {
    std::vector<Side> sides;
    std::vector<LogRow> rows; // a duration is as logged, in seconds, or else 0
    std::vector<ExtraColumn> extras;
    std::string ballName;           // if there are others
    std::vector<LoggedBall> others; // with no sizes yet
    bool hasObstacles = false;

    bool hasVelocity = false;
    bool fromPongLab = false; // it has the columns of `run --format csv`
    LogClock clock = LogClock::None;

    // What the last printed digit is worth.
    double positionUnit = 0;
    double velocityUnit = 0;
    double clockUnit = 0;

    std::vector<std::string> notes;
    std::string doubt; // so many rows were left out that the rest prove little
};

// A column that is not stated is guessed. Throws InputError, which names the columns that it lacks.
Track trackOf(const LogTable& table, const StatedConventions& statement,
              std::size_t mostRows = maxLogRows);

} // namespace ponglab
