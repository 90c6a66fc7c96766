#include "core/judge/read_log.h"

#include "core/explain/words.h"
#include "core/judge/anchors.h"
#include "core/judge/ball_incidents.h"
#include "core/judge/bounce_habits.h"
#include "core/judge/judge_log.h"
#include "core/judge/replay.h"
#include "core/judge/survey.h"
#include "core/log/conventions.h"
#include "core/log/gravity.h"
#include "core/log/timing.h"
#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"

namespace ponglab {
namespace {

// Single precision and C++'s six digits are good to this, in px.
constexpr double leastSlack = 0.01;

// Up to this first tick, the timeline is padded so that it counts as the game does.
constexpr Tick longestLead = 1000;

void moveRowsIntoLab(std::vector<LogRow>& rows, const Conventions& game,
                     const Parameters& parameters) {
    for (LogRow& row : rows) {
        row.position = game.inLab(row.position + game.toBallCenter());
        row.velocity = game.flipped(row.velocity);
        for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
            row.paddles[paddle] = game.inLab(
                row.paddles[paddle] + toCenter(game.paddleAnchor, parameters.paddles[paddle].size));
        }
    }
}

void sizeOtherBalls(GameLog& log) {
    const std::vector<double> sizes = statedBallSizes(log.reading.statement);
    if (!sizes.empty() && std::ssize(sizes) != log.ballCount()) {
        throw InputError(fmt::format("ball_sizes has {} numbers, and the log's columns have {} {}",
                                     sizes.size(), log.ballCount(),
                                     log.others.empty() ? "ball" : "balls"));
    }
    for (std::size_t index = 0; index < log.others.size(); ++index) {
        log.others[index].size = sizes.empty() ? log.conventions.ballSize : sizes[index + 1];
    }
}

void moveIntoLab(GameLog& log) {
    const Parameters parameters = parametersOf(log);
    moveRowsIntoLab(log.rows, log.conventions, parameters);
    for (LoggedBall& ball : log.others) {
        Conventions own = log.conventions;
        own.ballSize = ball.size;
        moveRowsIntoLab(ball.rows, own, parameters);
    }
    // Player one may well be on the right, and the bottom may have the least y.
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        Side& side = log.sides[paddle];
        const double depth =
            depthInside(parameters.court.box(), side, log.rows.back().paddles[paddle]);
        const double extent = parameters.court.size[acrossAxis(side)];
        side = depth > 0.75 * extent && depth < 1.1 * extent ? opposite(side) : side;
    }
}

void padToFirstTick(GameLog& log) {
    const Tick first = log.rows.front().tick;
    const Tick lead = first > 0 && first <= longestLead ? first : 0;
    const auto pad = [&](std::vector<LogRow>& rows) {
        LogRow blank = rows.front();
        blank.step = LogStep::Unknown;
        rows.insert(rows.begin(), lead, blank);
    };
    pad(log.rows);
    std::ranges::for_each(log.others, pad, &LoggedBall::rows);
    for (ExtraColumn& extra : log.extras) {
        extra.values.insert(extra.values.begin(), lead, NAN);
    }
}

// Its rows are timed, in the Lab's coordinates and told apart, but not yet judged.
GameLog unjudgedLog(Track& track, const LogReading& reading, const Conventions& conventions) {
    Habits habits = timeRows(track, conventions);
    habits.wholePixels = track.positionUnit == 1;
    habits.hasObstacles = track.hasObstacles || !reading.obstacles.empty();
    // A game that counts in meters may print few digits.
    const double pixel = length(conventions.high - conventions.low) / 1000;
    GameLog log{.reading = reading,
                .conventions = conventions,
                .sides = track.sides,
                .rows = std::move(track.rows),
                .extras = std::move(track.extras),
                .hasVelocity = track.hasVelocity,
                .slack = std::max(track.positionUnit, leastSlack * std::min(pixel, 1.0)),
                .habits = habits,
                .notes = track.notes,
                .ballName = track.ballName,
                .others = std::move(track.others)};
    sizeOtherBalls(log);
    moveIntoLab(log);
    padToFirstTick(log);
    learnGravity(log);
    markRows(log);
    return log;
}

struct Candidate {
    Conventions conventions;
    double misfit = 0;
    bool fallsUp = false;
    bool isRound = false;
};

Candidate weigh(Track track, const LogReading& reading, const Conventions& conventions) {
    GameLog log = unjudgedLog(track, reading, conventions);
    std::vector<Turn> turns = findTurns(LogView(log), ticksNearOthers(LogView(log)));
    if (reading.guesses("walls")) {
        log.conventions.walls = bouncingSides(LogView(log), turns);
    }
    const LogView view(log);
    findCauses(view, turns);
    return {log.conventions, misfitOfAnchors(view, turns),
            log.sides.empty() && floorOf(log) == Side::Top, log.isBallsInABox()};
}

constexpr std::array<std::pair<Anchor, Anchor>, 4> anchorPairs{{{Anchor::Center, Anchor::Center},
                                                                {Anchor::Corner, Anchor::Corner},
                                                                {Anchor::Center, Anchor::Corner},
                                                                {Anchor::Corner, Anchor::Center}}};

// Where another reading of the anchors is about as good, a fault must hold under both. Where a
// stated one is plainly worse, it still wins, with a warning.
void weighRivals(const Track& sample, GameLog& log) {
    const Conventions& own = log.conventions;
    const double misfit = weigh(sample, log.reading, own).misfit;
    const auto placeOf = [](const Conventions& game) {
        return game.flipped(game.toBallCenter() - toCenter(game.paddleAnchor, game.paddleSize));
    };
    for (const auto& [ball, paddle] : anchorPairs) {
        Conventions rival = own;
        rival.ballAnchor = ball;
        rival.paddleAnchor = paddle;
        if (ball == own.ballAnchor && paddle == own.paddleAnchor) {
            continue;
        }
        const double lead = misfit - weigh(sample, log.reading, rival).misfit;
        if ((ball == own.ballAnchor || log.reading.guesses("ball_anchor")) &&
            (paddle == own.paddleAnchor || log.reading.guesses("paddle_anchor"))) {
            if (lead > -clearMisfit) {
                log.habits.rivalShifts.push_back(placeOf(rival) - placeOf(own));
            }
            if (lead > -clearMisfit && ball != own.ballAnchor &&
                log.habits.rivalBallShifts.empty()) {
                log.habits.rivalBallShifts.push_back(
                    own.flipped(rival.toBallCenter() - own.toBallCenter()));
            }
        } else if (lead > 3 * clearMisfit && log.warnings.empty()) {
            log.warnings.push_back(translated(
                "The bounces fit other anchors far better than those that are stated. Check "
                "ball_anchor and paddle_anchor, or leave them out."));
        }
    }
}

} // namespace

Conventions fitConventions(const Track& track, const LogReading& stated) {
    std::optional<Candidate> best;
    for (const auto& [ball, paddle] : anchorPairs) {
        // Hardly any Pong tests its ball as a circle.
        const Conventions given = conventionsFrom(
            stated.statement,
            {.shape = BallShape::Square, .ballAnchor = ball, .paddleAnchor = paddle});
        if (given.ballAnchor != ball || given.paddleAnchor != paddle) {
            continue;
        }
        Conventions measured = survey(track, stated.statement, given);
        for (const Side side : allSides) {
            const bool alongPlay = acrossAxis(side) ==
                                   (track.sides.empty() ? Axis::Y : alongAxis(track.sides.front()));
            bool& wall = measured.walls[indexOf(side)];
            wall = stated.guesses("walls") ? alongPlay && std::ranges::count(track.sides, side) == 0
                                           : wall;
        }
        const Candidate candidate = weigh(track, stated, measured);
        best = !best || candidate.misfit < best->misfit ? candidate : best;
    }
    Conventions fitted = best->conventions;
    if (best->isRound && !stated.statement.contains("ball_shape")) {
        fitted.shape = BallShape::Circle;
    }
    if (best->fallsUp && !stated.statement.contains("y")) {
        fitted.yUp = true;
        if (stated.guesses("walls")) {
            std::swap(fitted.walls[indexOf(Side::Top)], fitted.walls[indexOf(Side::Bottom)]);
        }
    }
    return fitted;
}

Ref<GameLog> readLog(const LogTable& table, const LogReading& reading, std::size_t mostRows) {
    return blaming(table.name, [&] {
        Track track = trackOf(table, reading.statement, mostRows);
        const auto log = std::make_shared<GameLog>(
            unjudgedLog(track, reading, conventionsFrom(reading.statement)));
        checkRoom(sceneOf(log), 0);
        if (log->knowsPaddles() || (log->habits.hasObstacles && !reading.guessesSizes())) {
            weighRivals(trackOf(table, reading.statement, std::min(mostRows, mostFittedRows)),
                        *log);
        }
        judgeLog(*log, table.obstacles.empty() ? reading.obstacles : table.obstacles,
                 track.velocityUnit);
        log->ruling.doubt = track.doubt.empty() ? log->ruling.doubt : track.doubt;
        log->name = table.name;
        log->text = table.text;
        const std::vector<std::string> notes = notesOn(table);
        log->notes.insert(log->notes.begin(), notes.begin(), notes.end());
        std::ranges::copy(warningsOn(table), std::back_inserter(log->warnings));
        return Ref<GameLog>(log);
    });
}

Scenario scenarioOfLog(const LogTable& table, const LogReading& reading) {
    return {.title = table.name, .start = sceneOf(readLog(table, reading))};
}

} // namespace ponglab
