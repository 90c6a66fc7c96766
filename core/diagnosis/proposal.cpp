#include "core/diagnosis/proposal.h"

#include "core/files/presets.h"
#include "core/judge/read_log.h"
#include "core/log/columns.h"
#include "core/log/conventions.h"
#include "core/log/timing.h"
#include "core/parameters/input_error.h"

namespace ponglab {
namespace {

StatedConventions filledIn(StatedConventions statement, const Conventions& conventions) {
    for (const ConventionKey& key : conventionKeys()) {
        statement.emplace(key.id, key.write(conventions));
    }
    return statement;
}

// The presets whose paddles stand where this run's do.
std::vector<Conventions> presetsLike(const Track& track) {
    std::vector<std::string> ids = presetIds();
    std::ranges::stable_partition(ids, [](const std::string& id) { return id == "lab"; });
    std::vector<Conventions> found;
    for (const std::string& id : ids) {
        const auto [parameters, state] = loadPreset(id).start;
        bool alike = std::ssize(track.sides) == parameters.paddleCount();
        for (std::size_t index = 0; alike && index < track.sides.size(); ++index) {
            const int paddle = paddleOn(parameters, track.sides[index]);
            const Axis across = acrossAxis(track.sides[index]);
            alike = paddle != nobody &&
                    state.paddles[paddle].position[across] == track.rows[0].paddles[index][across];
        }
        if (alike) {
            Conventions& preset = found.emplace_back(
                Conventions{.high = parameters.court.size,
                            .shape = parameters.balls[0].shape,
                            .ballSize = 2 * parameters.balls[0].radius,
                            .paddleSize = parameters.paddles[0].size,
                            .tickRate = usualTickRate(track).value_or(parameters.tickRate)});
            std::ranges::transform(
                allSides, preset.walls.begin(),
                [&court = parameters.court](Side side) { return court.isWall(side); });
        }
    }
    return found;
}

// Of several that have their paddles there, the one whose bounces are at its surfaces.
std::optional<Conventions> likestPreset(const LogTable& table, const Track& track,
                                        const StatedConventions& stated) {
    std::optional<Conventions> best;
    std::size_t fewest = 0;
    for (const Conventions& preset : presetsLike(track)) {
        constexpr std::size_t enoughRows = 10'000;
        const Ruling ruling = readLog(table, {filledIn(stated, preset)}, enoughRows)->ruling;
        const std::size_t surprises = 10 * ruling.remarks.size() + ruling.incidents.size();
        if (!best || surprises < fewest) {
            best = preset;
            fewest = surprises;
        }
    }
    return best;
}

} // namespace

LogReading proposeReading(const LogTable& table, const StatedConventions& stated) {
    const Track track = blaming(table.name, [&] { return trackOf(table, stated, mostFittedRows); });
    const std::optional<Conventions> preset =
        track.fromPongLab ? likestPreset(table, track, stated) : std::nullopt;
    LogReading reading{.statement = stated, .isOfPreset = preset.has_value()};
    for (const ConventionKey& key : conventionKeys()) {
        const bool matters = key.id.starts_with("paddle") ? !track.sides.empty()
                             : key.id == "velocity"       ? track.hasVelocity
                             : key.id == "tick_rate"      ? track.clock == LogClock::None
                                                          : key.id != "y";
        if (matters && !stated.contains(key.id)) {
            reading.assumed.emplace_back(key.id);
        }
    }
    reading.statement = filledIn(stated, preset ? *preset : fitConventions(track, reading));
    for (const auto& [key, column] : guessColumns(table, stated)) {
        reading.statement[key] = column;
        if (!track.fromPongLab) {
            reading.assumed.push_back(key);
        }
    }
    return reading;
}

} // namespace ponglab
