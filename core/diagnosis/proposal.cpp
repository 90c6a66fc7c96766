#include "core/diagnosis/proposal.h"

#include "core/files/presets.h"
#include "core/judge/read_log.h"
#include "core/log/columns.h"
#include "core/log/conventions.h"
#include "core/log/timing.h"
#include "core/parameters/input_error.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ponglab {
namespace {

StatedConventions filledIn(StatedConventions statement, const Conventions& conventions) {
    for (const ConventionKey& key : conventionKeys()) {
        statement.emplace(key.id, key.write(conventions));
    }
    return statement;
}

// With no paddles to go by, it must have the same balls, and start as the run does.
bool isRunOf(const Scene& start, const LogTable& table, const Track& track) {
    const auto& [parameters, state] = start;
    bool alike = std::ssize(track.sides) == parameters.paddleCount();
    for (std::size_t index = 0; alike && index < track.sides.size(); ++index) {
        const int paddle = paddleOn(parameters, track.sides[index]);
        const Axis across = acrossAxis(track.sides[index]);
        alike = paddle != nobody &&
                state.paddles[paddle].position[across] == track.rows[0].paddles[index][across];
    }
    const bool hasItsBalls = std::ssize(track.others) + 1 == parameters.ballCount();
    return alike && (isPlainPong(parameters) || findColumn(table, "score0") != nobody) &&
           (!track.sides.empty() ||
            (hasItsBalls &&
             (track.rows[0].tick > 0 || track.rows[0].position == state.balls[0].position)));
}

LogReading readingOfPreset(const Parameters& parameters, const Track& track,
                           const StatedConventions& stated) {
    Conventions preset{.high = parameters.court.size,
                       .shape = parameters.balls[0].shape,
                       .ballSize = 2 * parameters.balls[0].radius,
                       .tickRate = usualTickRate(track).value_or(parameters.tickRate)};
    preset.paddleSize = parameters.paddles.empty() ? preset.paddleSize : parameters.paddles[0].size;
    std::ranges::transform(allSides, preset.walls.begin(),
                           [&](Side side) { return parameters.court.isWall(side); });
    LogReading reading{.statement = filledIn(stated, preset), .isOfPreset = true};
    std::vector<double> sizes;
    sizes.reserve(parameters.balls.size());
    for (const BallSettings& ball : parameters.balls) {
        sizes.push_back(2 * ball.radius);
    }
    if (sizes.size() == track.others.size() + 1 && !stated.contains("ball_size") &&
        std::ranges::count(sizes, sizes[0]) < std::ssize(sizes)) {
        state(reading.statement, "ball_sizes", fmt::format("{}", fmt::join(sizes, ", ")));
    }
    for (Obstacle body : parameters.obstacles.all()) {
        body.hits = std::min(body.hits, 1);
        reading.obstacles.push_back({body});
        reading.statement.emplace("brick_anchor", "center");
    }
    return reading;
}

// A game that has the preset's obstacles may well go wrong at them, again and again.
std::size_t surprisesIn(const GameLog& log) {
    const Ruling& ruling = log.ruling;
    const std::size_t atObstacles =
        std::ranges::count_if(ruling.incidents, [](const Incident& each) {
            return each.collider && each.collider->isObstacle();
        });
    return (log.habits.meetsUnseen ? 10 : 0) + 10 * ruling.remarks.size() +
           ruling.incidents.size() - atObstacles + std::min<std::size_t>(atObstacles, 9) +
           (!log.obstacles.empty() && !ruling.doubt.empty() ? 100 : 0);
}

// Of several that have their paddles where the run's are, the one whose bounces are at its
// surfaces.
std::optional<LogReading> likestPreset(const LogTable& table, const Track& track,
                                       const StatedConventions& stated) {
    std::vector<std::string> ids = presetIds();
    std::ranges::stable_partition(ids, [](const std::string& id) { return id == "lab"; });
    std::optional<LogReading> best;
    std::size_t fewest = 0;
    for (const std::string& id : ids) {
        const Scene start = loadPreset(id).start;
        if (!isRunOf(start, table, track)) {
            continue;
        }
        constexpr std::size_t enoughRows = 10'000;
        LogReading reading = readingOfPreset(start.parameters, track, stated);
        const std::size_t surprises = 2 * surprisesIn(*readLog(table, reading, enoughRows)) +
                                      (reading.obstacles.empty() ? 0 : 1);
        if (!best || surprises < fewest) {
            best = std::move(reading);
            fewest = surprises;
        }
    }
    return best;
}

} // namespace

LogReading proposeReading(const LogTable& table, const StatedConventions& stated) {
    const Track track = blaming(table.name, [&] { return trackOf(table, stated, mostFittedRows); });
    const std::optional<LogReading> preset =
        track.fromPongLab ? likestPreset(table, track, stated) : std::nullopt;
    LogReading reading = preset.value_or(LogReading{stated});
    for (const ConventionKey& key : conventionKeys()) {
        const bool matters = key.id.starts_with("paddle") ? !track.sides.empty()
                             : key.id == "velocity"       ? track.hasVelocity
                             : key.id == "tick_rate"      ? track.clock == LogClock::None
                                                          : key.id != "y";
        if (matters && !stated.contains(key.id)) {
            reading.assumed.emplace_back(key.id);
        }
    }
    if (!preset) {
        const Conventions fitted = fitConventions(track, reading);
        reading.statement = filledIn(stated, fitted);
        if (fitted.yUp && !stated.contains("y")) {
            reading.assumed.emplace_back("y");
        }
    }
    for (const auto& [key, column] : guessColumns(table, stated)) {
        reading.statement[key] = column;
        if (!track.fromPongLab) {
            reading.assumed.push_back(key);
        }
    }
    return reading;
}

} // namespace ponglab
