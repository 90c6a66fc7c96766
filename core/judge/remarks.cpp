#include "core/judge/remarks.h"

#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/judge/bounce_habits.h"

#include <fmt/ranges.h>

#include <map>

namespace ponglab {
namespace {

using Remarks = std::vector<Remark>;

void remarkOnFlight(const GameLog& log, Remarks& remarks) {
    const Habits& habits = log.habits;
    if (habits.velocityMisleads) {
        remarks.push_back(
            {"velocity", translated("The ball does not move by ball_vx and ball_vy, so "
                                    "it is judged by its positions alone.")});
    }
    if (habits.timeScale != 1) {
        remarks.push_back(
            {"time-unit",
             log.conventions.perTick
                 ? phrase("The game has its own unit of time: each step is {} times the velocity.",
                          showNumber(habits.timeScale, 3))
                 : phrase("The game has its own unit of time: its velocity is in px per {} ms.",
                          showNumber(1000 / habits.timeScale, 3))});
    }
    if (habits.ignoresFrameTime) {
        remarks.push_back(
            {std::string(frameRateRemark),
             phrase("The ball moves the same distance in each frame, however long the frame takes. "
                    "So its speed depends on the screen's frame rate, which was {} a second here.",
                    showNumber(log.conventions.tickRate))});
    }
    if (habits.rounding != Rounding::None &&
        std::ranges::count(log.ruling.incidents, FaultKind::WrongFlight, &Incident::kind) == 0) {
        remarks.push_back(
            {"rounding", translated("The ball's steps are rounded to whole pixels, so "
                                    "they differ a little from its velocity.")});
    }
    if (habits.testsFirst) {
        remarks.push_back({"test-then-move",
                           translated("The game tests for a hit and then moves the ball, so each "
                                      "bounce shows a row after the touch.")});
    }
}

void remarkOnReach(const LogView& view, Remarks& remarks) {
    if (view.log.reading.guessesSizes()) {
        return;
    }
    std::map<std::string, std::vector<std::string>> byDistance;
    bool testsCenter = true;
    for (const Collider collider : collidersOf(view.parameters)) {
        const double reach = view.log.habits.reach[collider.id.index];
        if (reach != 0 && (collider.isPaddle() || !view.log.reading.guesses("court"))) {
            byDistance[phrase(reach > 0 ? "about {} px before" : "about {} px into",
                              showNumber(std::abs(reach), 2))]
                .push_back(view.name(collider.id));
            testsCenter = testsCenter && std::abs(reach + view.radius) <= view.radius / 2;
        }
    }
    std::vector<std::string> places;
    places.reserve(byDistance.size() + 1);
    for (const auto& [distance, names] : byDistance) {
        places.push_back(phrase("{} the {}", distance, fmt::format("{}", fmt::join(names, ", "))));
    }
    if (const double beside = view.log.habits.endReach; beside > 0) {
        places.push_back(phrase("up to {} beside a paddle's end", showLength(beside)));
        testsCenter = false;
    }
    if (!places.empty()) {
        remarks.push_back(
            {std::string(reachRemark),
             phrase(testsCenter ? "The ball turns {}. The game tests its center, not its edge."
                                : "The ball turns {}. If the sizes that you gave are right, "
                                  "the game tests a line of its own.",
                    fmt::format("{}", fmt::join(places, "; ")))});
    }
}

void remarkOnTurns(const LogView& view, std::span<const Turn> turns, Remarks& remarks) {
    std::vector<const Turn*> unseen;
    std::array<int, 4> unlogged{};
    std::array<int, 4> offGoal{};
    for (const Turn& turn : turns) {
        if (turn.cause == TurnCause::Nothing && !turn.isFaint && !turn.endsRally &&
            view.log.habits.meetsUnseen) {
            unseen.push_back(&turn);
        }
        unlogged[indexOf(turn.toward)] +=
            turn.cause == TurnCause::UnloggedPaddle && view.goalNear(turn.tick) == turn.toward ? 1
                                                                                               : 0;
        offGoal[indexOf(turn.toward)] += turn.collider == sideId(turn.toward) ? 1 : 0;
    }
    if (!unseen.empty()) {
        remarks.push_back(
            {"unseen", phrase("The ball turns at something that the log does not show, such as a "
                              "brick or a second ball, first at row {}. Such turns are not judged: "
                              "{}. If your game has nothing there, they are a bug. To have them "
                              "judged, print a line \"# brick = [x, y, width, height]\" for each "
                              "brick, or add the columns ball2_x and ball2_y.",
                              view.row(unseen.front()->tick).number, unseen.size())});
    }
    for (const Side side : allSides) {
        if (unlogged[indexOf(side)] > 0) {
            remarks.push_back({"unlogged-paddle",
                               phrase("The log has no {0}_x and {0}_y, so the bounces near the {0} "
                                      "goal are not judged: {1}.",
                                      nameOf(side), unlogged[indexOf(side)])});
        }
        if (offGoal[indexOf(side)] > 0 && paddleOn(view.parameters, side) != nobody) {
            remarks.push_back(
                {"bouncing-goal", phrase("A ball that gets past the {} paddle bounces "
                                         "off the {} behind it.",
                                         translated(nameOf(side)), view.name(sideId(side)))});
        }
    }
}

std::string sidesInWords(const Conventions& game) {
    std::vector<std::string> names;
    for (const Side side : allSides) {
        if (game.walls[indexOf(side)]) {
            names.push_back(translated(nameOf(side)));
        }
    }
    return names.empty()
               ? translated("No side bounces.")
               : phrase("These sides bounce: {}.", fmt::format("{}", fmt::join(names, ", ")));
}

std::string obstaclesInWords(const GameLog& log) {
    const std::string where =
        phrase("It has {} in all, and a box's position is its {}.",
               log.obstacles.size() == 1 ? translated("1 obstacle")
                                         : phrase("{} obstacles", log.obstacles.size()),
               translated(log.habits.brickAnchor == Anchor::Center ? "center" : "corner"));
    const bool mayGo = std::ranges::any_of(
        log.obstacles, [](const LoggedObstacle& each) { return each.body.hits > 0; });
    return mayGo && !log.habits.tellsGoing
               ? where + " " + translated("When a brick goes is worked out from the ball's path.")
               : where;
}

} // namespace

bool needsNoPaddle(const GameLog& log) {
    // Bricks that go, or a side that is open, belong to a game whose paddle was not printed.
    const bool looksPlayed = std::ranges::count(log.conventions.walls, false) > 0 ||
                             std::ranges::any_of(log.obstacles, [](const LoggedObstacle& each) {
                                 return each.body.hits > 0;
                             });
    return log.isBallsInABox() &&
           (log.gravity != Vec2{} || !looksPlayed || !log.reading.guesses("walls")) &&
           std::ranges::count(log.ruling.remarks, "unlogged-paddle", &Remark::kind) == 0;
}

bool hasCure(const Remark& remark, const GameLog& log) {
    return remark.kind == frameRateRemark || remark.kind == endRemark ||
           (remark.kind == reachRemark && std::ranges::min(log.habits.reach) < 0);
}

std::vector<Remark> remarksOn(const LogView& view, std::span<const Turn> turns) {
    Remarks remarks;
    remarkOnFlight(view.log, remarks);
    remarkOnReach(view, remarks);
    remarkOnTurns(view, turns, remarks);
    return remarks;
}

std::string doubtAbout(const LogView& view) {
    const GameLog& log = view.log;
    const Box court = grown(view.parameters.court.box(), view.widestHabit);
    const auto flights = std::ranges::count(log.rows, LogStep::Flight, &LogRow::step);
    if (flights == 0 && log.ruling.coverage.topSpeed == 0) {
        return translated("The ball never flies in this log. Print a row in every frame, and play "
                          "a few rallies.");
    }
    if (needsNoPaddle(log)) {
        const Coverage& met = log.ruling.coverage;
        return met.walls + met.obstacles + met.balls > 0
                   ? ""
                   : translated("The ball never bounces in this log. Let it run for longer.");
    }
    if (log.sides.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(log.extras, std::back_inserter(names), &ExtraColumn::name);
        return translated("The log shows no paddle, so no hit can be judged. Print left_x, left_y, "
                          "right_x and right_y too.") +
               (names.empty()
                    ? ""
                    : " " + phrase("If they are among {:.300}, name them: --set left_x=NAME.",
                                   fmt::format("{}", fmt::join(names, ", "))));
    }
    for (int paddle = 0; paddle < view.parameters.paddleCount(); ++paddle) {
        const Axis across = acrossAxis(log.sides[paddle]);
        if (!spans(court, across, view.row(log.lastTick()).paddles[paddle][across])) {
            return phrase(
                "The {} stands outside the court. Check court, and which column is which.",
                view.name(paddleId(paddle)));
        }
    }
    return {};
}

std::vector<std::string> assumptionsOf(const LogReading& reading) {
    std::vector<std::string> lines;
    lines.reserve(reading.assumed.size());
    for (const std::string& key : reading.assumed) {
        lines.push_back(fmt::format("{} = {}", key, reading.statement.at(key)));
    }
    return lines;
}

std::string describeHabits(const GameLog& log) {
    const Conventions& game = log.conventions;
    const auto point = [](Anchor anchor) {
        return translated(anchor == Anchor::Center ? "center" : "corner");
    };
    std::vector<std::string> parts{
        log.sides.empty() ? phrase("The ball's position is its {}.", point(game.ballAnchor))
                          : phrase("The ball's position is its {}, and a paddle's is its {}.",
                                   point(game.ballAnchor), point(game.paddleAnchor))};
    if (log.hasVelocity && log.habits.timeScale == 1) {
        parts.push_back(translated(game.perTick ? "Its velocity is in px a tick."
                                                : "Its velocity is in px a second."));
    }
    parts.push_back(sidesInWords(game));
    if (log.gravity != Vec2{}) {
        const bool perTick = log.hasVelocity ? game.perTick : log.reading.guesses("tick_rate");
        const double unit = perTick ? game.tickRate * game.tickRate : 1;
        parts.push_back(
            phrase(perTick ? "Gravity is {} px a tick, each tick." : "Gravity is {} px/s².",
                   showPair(game.flipped(log.gravity) / unit, 3)));
    }
    if (!log.obstacles.empty() && !log.isExcerpt) {
        parts.push_back(obstaclesInWords(log));
    }
    if (!log.others.empty()) {
        parts.push_back(phrase("It has {} balls.", log.ballCount()));
    }
    if (log.habits.snapsAtPaddles) {
        parts.push_back(translated("A paddle that it hits moves it back out."));
    }
    if (log.habits.waitsToServe) {
        parts.push_back(translated("It waits before a serve."));
    }
    return fmt::format("{}", fmt::join(parts, " "));
}

} // namespace ponglab
