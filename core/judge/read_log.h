// From a log's table to a game that has been learned and judged, and that the Lab can show.
#pragma once

#include "core/log/track.h"
#include "core/timeline/scenario.h"

namespace ponglab {

// The conventions that fit a track best, of those that are not stated.
Conventions fitConventions(const Track& track, const LogReading& stated);

// Those are fitted to at most this many rows, from the start.
inline constexpr std::size_t mostFittedRows = 60'000;

// The reading is whole: what it leaves out is as in Conventions{}. Throws InputError.
Ref<GameLog> readLog(const LogTable& table, const LogReading& reading,
                     std::size_t mostRows = maxLogRows);
Scenario scenarioOfLog(const LogTable& table, const LogReading& reading);

} // namespace ponglab
