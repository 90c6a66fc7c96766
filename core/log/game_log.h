// What someone's own game printed, a row a frame, in the Lab's coordinates.
#pragma once

#include "core/log/habits.h"
#include "core/log/logged_obstacle.h"
#include "core/log/ruling.h"
#include "core/model/tick_source.h"

#include <map>

namespace ponglab {

// Conventions and column names as someone has stated them: the text for each key.
using StatedConventions = std::map<std::string, std::string, std::less<>>;

// All of a log's conventions, and which of them nobody stated.
struct LogReading {
    StatedConventions statement;
    std::vector<std::string> assumed;

    bool isOfPreset = false; // what it assumes is that of one of the Lab's own games, and no guess
    std::vector<PrintedObstacle> obstacles; // that game's, since a run does not print them

    bool guesses(std::string_view key) const {
        return !isOfPreset && std::ranges::count(assumed, key) > 0;
    }
    bool guessesSizes() const { return guesses("ball_size") || guesses("paddle_size"); }

    StatedConventions stated() const {
        StatedConventions kept = statement;
        std::erase_if(kept, [this](const auto& entry) {
            return std::ranges::count(assumed, entry.first) > 0;
        });
        return kept;
    }
};

// What lies between a row and the next.
enum class LogStep : std::uint8_t {
    Flight,
    Reset,   // the game put the ball back for a serve
    Unknown, // rows are missing
    Waiting, // for a serve, at rest or carried by a paddle
    Rest,    // in play, but it did not move
    Jump,    // in play, and it moved as no flight does
};

constexpr bool isInPlay(LogStep step) {
    return step == LogStep::Flight || step == LogStep::Rest || step == LogStep::Jump;
}

struct LogRow {
    Tick tick = 0;  // as the game counts
    int number = 0; // among the rows, from 1
    int line = 0;   // in the file
    Vec2 position;
    Vec2 velocity;
    std::array<Vec2, maxPaddles> paddles;
    double duration = 0;
    LogStep step = LogStep::Flight;
    bool isLost = false; // the ball's numbers are NaN or endless, so these are its last good ones

    bool operator==(const LogRow&) const = default;
};

// A ball after the first. It has a row for each of the first one's.
struct LoggedBall {
    std::string name; // as its columns have it
    double size = 0;
    std::vector<LogRow> rows;
};

struct GameLog {
    std::string name;
    Ref<std::string> text; // with the reading, all that it takes to read the log again
    LogReading reading;
    Conventions conventions;
    bool isExcerpt = false; // some rows of a longer log, as they were understood there, and no text

    std::vector<Side> sides; // of the paddles
    std::vector<LogRow> rows;
    std::vector<ExtraColumn> extras;

    bool hasVelocity = false; // or else it is worked out from the positions
    double slack = 0;         // px by which a printed position may be off

    Habits habits;
    Ruling ruling;

    std::vector<std::string> warnings; // about how it was read
    std::vector<std::string> notes;    // about what was left out

    std::vector<LoggedObstacle> obstacles;
    Vec2 gravity;         // px/s²
    std::string ballName; // if there are others
    std::vector<LoggedBall> others;

    int ballCount() const { return 1 + static_cast<int>(others.size()); }
    const LogRow& rowOf(int ball, Tick tick) const {
        return ball == 0 ? rowAt(tick)
                         : others[ball - 1].rows[std::clamp<Tick>(tick, 0, lastTick())];
    }

    // It has no paddle, and is no Pong that forgot to print one: balls bounce about in a box.
    bool isBallsInABox() const {
        return sides.empty() && (gravity != Vec2{} || !ballName.empty() || habits.hasObstacles);
    }

    bool knowsPaddles() const { return !sides.empty() && !reading.guessesSizes(); }
    Tick lastTick() const { return std::ssize(rows) - 1; }
    const LogRow& rowAt(Tick tick) const { return rows[std::clamp<Tick>(tick, 0, lastTick())]; }
};

} // namespace ponglab
