#include "core/mending/recording.h"

#include "core/judge/replay.h"
#include "core/log/conventions.h"
#include "core/log/velocity.h"
#include "core/model/utf8_text.h"

#include <fmt/format.h>

#include <numeric>

namespace ponglab::probe {
namespace {

StatedConventions statementOf(const Conventions& game) {
    StatedConventions statement;
    for (const ConventionKey& key : conventionKeys()) {
        statement[std::string(key.id)] = key.write(game);
    }
    return statement;
}

std::vector<LogRow> logRowsOf(const ShotReading& shot) {
    const Pitch& pitch = shot.pitch;
    // The frames after a goal are another rally's.
    const int count = std::min(static_cast<int>(shot.rows.size()),
                               shot.last + (shot.ending == Ending::Open   ? 1
                                            : shot.ending == Ending::Goal ? 2
                                                                          : 12));
    std::vector<LogRow> rows;
    for (int index = 0; index < count; ++index) {
        const double seconds =
            index + 1 < count ? shot.rows[index + 1].seconds : pitch.frameSeconds;
        LogRow& row = rows.emplace_back(LogRow{.tick = index,
                                               .number = index + 1,
                                               .line = index + 1,
                                               .position = shot.ball(index) - pitch.court.low(),
                                               .duration = std::clamp(seconds, 1e-4, 1.0)});
        for (std::size_t paddle = 0; paddle < pitch.rig.paddles.size(); ++paddle) {
            row.paddles[paddle] =
                pitch.rig.paddles[paddle].at(shot.rows[index].paddles[paddle]).center -
                pitch.court.low();
        }
        const bool isLast = index == shot.last;
        row.step = shot.moved(index) == Vec2{}             ? LogStep::Rest
                   : isLast && shot.ending == Ending::Goal ? LogStep::Reset
                   : isLast && shot.ending == Ending::Jump ? LogStep::Jump
                                                           : LogStep::Flight;
    }
    rows.back().step = LogStep::Unknown;
    inferVelocities(rows, 0.01);
    return rows;
}

// Indexes of the course's bricks: as many as the Lab has room for, the nearest first.
std::vector<int> bricksShownIn(const ShotReading& shot) {
    const Bricks& bricks = shot.course.bricks;
    std::vector<int> shown(bricks.size());
    std::iota(shown.begin(), shown.end(), 0);
    std::ranges::stable_sort(shown, {}, [&](int index) {
        const bool isTarget = shot.shot.target == obstacleId(index);
        return isTarget ? -1 : length(bricks[index].center - shot.ball(shot.shot.arrival));
    });
    shown.resize(std::min<std::size_t>(shown.size(), maxObstacles));
    return shown;
}

std::vector<LoggedObstacle> obstaclesIn(const ShotReading& shot, Tick lastRow) {
    std::vector<LoggedObstacle> obstacles;
    for (const int index : bricksShownIn(shot)) {
        const Box brick = shot.course.bricks[index];
        LoggedObstacle& made = obstacles.emplace_back();
        made.body.position = brick.center - shot.pitch.court.low();
        made.body.size = brick.half * 2;
        made.body.hits = 1;
        if (const std::optional<int> row = shot.rowWithout(index); row && *row <= lastRow) {
            made.counts = {{*row, 1}};
        }
    }
    return obstacles;
}

// The brick that is nearest, of those that stood just before.
ColliderId brickAt(const ShotReading& shot, int row) {
    const std::vector<int> shown = bricksShownIn(shot);
    const auto nearest = std::ranges::min_element(shown, {}, [&](int index) {
        return std::pair{shot.rowWithout(index).value_or(row) < row - 1,
                         gapToBrick(shot.pitch, shot.course.bricks[index], shot.ball(row))};
    });
    return obstacleId(static_cast<int>(nearest - shown.begin()));
}

std::vector<SeenBounce> bouncesIn(const ShotReading& shot) {
    std::vector<SeenBounce> bounces;
    for (const ShotTurn& turn : shot.turns) {
        const Pitch& pitch = shot.pitch;
        const Side wall = pitch.gapTo(sideId(turn.toward), shot.ball(turn.frame)) <
                                  pitch.gapTo(sideId(opposite(turn.toward)), shot.ball(turn.frame))
                              ? turn.toward
                              : opposite(turn.toward);
        const bool isAtWall =
            !pitch.firstAt(wall).isPaddle() &&
            pitch.gapTo(sideId(wall), shot.ball(turn.frame)) <= length(shot.course.step);
        if (const SeenBounce bounce{std::max(turn.frame - 1, 0), isAtWall ? sideId(wall)
                                                                 : shot.shot.target.isObstacle()
                                                                     ? brickAt(shot, turn.frame)
                                                                     : shot.shot.target};
            bounces.empty() || bounces.back() != bounce) {
            bounces.push_back(bounce);
        }
    }
    return bounces;
}

} // namespace

Scenario recordingOf(const ShotReading& shot, const std::optional<ShotFault>& fault,
                     const std::string& title) {
    const Conventions game = shot.pitch.conventions();
    const auto log =
        std::make_shared<GameLog>(GameLog{.name = excerptOf(title, 200),
                                          .reading = {statementOf(game)},
                                          .conventions = conventionsFrom(statementOf(game)),
                                          .isExcerpt = true,
                                          .rows = logRowsOf(shot),
                                          .slack = 0.01,
                                          .ruling = {.bounces = bouncesIn(shot)}});
    std::ranges::transform(shot.pitch.rig.paddles, std::back_inserter(log->sides),
                           &PaddleRig::side);
    log->obstacles = obstaclesIn(shot, log->lastTick());
    const auto within = [&](int frame) { return std::clamp<Tick>(frame, 0, log->lastTick() - 1); };
    Tick shown = within(shot.turns.empty() ? shot.shot.arrival : shot.turns.front().frame - 1);
    if (fault) {
        shown = within(fault->kind == FaultKind::Missed
                           ? (fault->first + fault->last) / 2
                           : fault->first + (fault->kind == FaultKind::Stuck ? 1 : 0));
        const bool isAtBrick = fault->collider && fault->collider->isObstacle();
        log->ruling.incidents.push_back({fault->kind, isAtBrick ? obstacleId(0) : fault->collider,
                                         within(fault->first), within(fault->last), shown,
                                         std::make_shared<const std::string>(fault->text)});
    }
    return {.title = log->name,
            .start = sceneOf(log),
            .view = {.overlays = std::vector<std::string>{"normals"}, .tick = shown}};
}

std::string logHeaderOf(const Pitch& pitch) {
    StatedConventions statement = statementOf(pitch.conventions());
    statement.erase("tick_rate");
    statement.erase("velocity");
    std::string header = headerLines(statement) + "tick,dt,ball_x,ball_y";
    for (const PaddleRig& paddle : pitch.rig.paddles) {
        header += fmt::format(",{0}_x,{0}_y", nameOf(paddle.side));
    }
    return header + "\n";
}

std::string logRowOf(const Pitch& pitch, const GameFrame& frame, Tick tick) {
    const Rows rows = rowsOf({{frame}}, pitch.rig);
    if (rows.empty()) {
        return "";
    }
    const Conventions& game = pitch.rig.conventions;
    const Vec2 ball = game.ballInGame(rows[0].ball);
    std::string row = fmt::format("{},{:.6f},{:.10g},{:.10g}", tick, frame.seconds, ball.x, ball.y);
    for (std::size_t paddle = 0; paddle < pitch.rig.paddles.size(); ++paddle) {
        const Vec2 center =
            game.inGame(pitch.rig.paddles[paddle].at(rows[0].paddles[paddle]).center);
        row += fmt::format(",{:.10g},{:.10g}", center.x, center.y);
    }
    return row + "\n";
}

} // namespace ponglab::probe
