#include "core/judge/obstacle_incidents.h"

#include "core/explain/words.h"
#include "core/judge/obstacle_watch.h"
#include "core/judge/turns.h"
#include "core/log/conventions.h"
#include "core/log/obstacle_lines.h"

#include <deque>

namespace ponglab {
namespace {

// The game, followed with its obstacles in one place.
struct Placement {
    Anchor anchor = Anchor::Center;
    TestedPart tested = TestedPart::EdgeOrAhead;
    ObstacleFit fit;
    std::vector<Encounters> balls;
    std::vector<LoggedObstacle> history;

    std::size_t misfit() const {
        std::size_t sum = 2 * fit.unexplained.size() + fit.loose;
        for (const Encounters& ball : balls) {
            sum += ball.ruling.incidents.size();
        }
        return sum;
    }
};

class ObstacleJudge {
public:
    ObstacleJudge(std::span<GameLog* const> logs, const Layout& layout,
                  const std::vector<Encounters>& meetings)
        : logs_(logs), layout_(layout), meetings_(meetings) {}

    // `shift` moves the balls against the obstacles.
    Placement place(Anchor anchor, Vec2 shift = {}) const {
        Placement byEdge = follow(anchor, shift, TestedPart::EdgeOrAhead);
        const ObstacleFit& edge = byEdge.fit;
        // Taken for a test of the edge, a late hit may pass for one on the brick behind.
        if (edge.late > 0) {
            Placement byCenter = follow(anchor, shift, TestedPart::Center);
            const ObstacleFit& center = byCenter.fit;
            if ((8 * center.late > center.hits && 6 * center.shallow < center.hits) ||
                3 * edge.late > 2 * edge.hits) {
                return byCenter;
            }
        }
        constexpr int enoughHits = 10;
        if (edge.hits >= enoughHits && 20 * edge.early <= edge.hits) {
            return follow(anchor, shift, TestedPart::Edge);
        }
        return byEdge;
    }

private:
    Placement follow(Anchor anchor, Vec2 shift, TestedPart tested) const {
        Placement placement{anchor, tested};
        std::vector<Obstacle> bodies;
        for (const Obstacle& printed : layout_.bodies) {
            Obstacle& body =
                bodies.emplace_back(obstacleInLab(printed, logs_[0]->conventions, anchor));
            body.position += -shift;
        }
        Ledger ledger(layout_);
        std::deque<LogView> views;
        std::deque<ObstacleWatch> watches;
        const Obstacles obstacles(bodies);
        for (std::size_t ball = 0; ball < logs_.size(); ++ball) {
            watches.emplace_back(views.emplace_back(*logs_[ball], obstacles), layout_, ledger,
                                 meetings_[ball].ticks, tested, placement.fit);
        }
        ledger.catchUp(0);
        // A run of the Lab's own may be printed from any tick on.
        if (!logs_[0]->reading.obstacles.empty() && logs_[0]->rows.front().tick > 0) {
            ledger.touchAll(0);
        }
        for (Tick tick = 0; tick < logs_[0]->lastTick(); ++tick) {
            ledger.catchUp(tick);
            for (ObstacleWatch& watch : watches) {
                watch.watch(tick);
            }
        }
        ledger.catchUp(logs_[0]->lastTick());
        for (ObstacleWatch& watch : watches) {
            placement.balls.push_back(std::move(watch.found));
        }
        placement.history = ledger.history(bodies);
        return placement;
    }

    std::span<GameLog* const> logs_;
    const Layout& layout_;
    const std::vector<Encounters>& meetings_;
};

// People place bricks as they place paddles, unless the bounces say otherwise.
Placement bestPlacement(const ObstacleJudge& judge, const GameLog& log) {
    if (const std::optional<Anchor> stated = statedBrickAnchor(log.reading.statement)) {
        return judge.place(*stated);
    }
    const Conventions& game = log.conventions;
    const bool isCentered = length(game.low + game.high) < length(game.high) / 10;
    const Anchor plain = isCentered ? Anchor::Center : Anchor::Corner;
    const Anchor usual = log.sides.empty() ? plain : game.paddleAnchor;
    Placement first = judge.place(usual);
    Placement second = judge.place(usual == Anchor::Center ? Anchor::Corner : Anchor::Center);
    return second.misfit() < first.misfit() ? second : first;
}

void keepThoseAlsoIn(const Placement& rival, Placement& placement) {
    for (std::size_t ball = 0; ball < placement.balls.size(); ++ball) {
        std::erase_if(placement.balls[ball].ruling.incidents, [&](const Incident& incident) {
            return std::ranges::none_of(
                rival.balls[ball].ruling.incidents, [&](const Incident& other) {
                    return other.kind == incident.kind &&
                           std::abs(other.tick - incident.tick) <= 2 * movesTogether;
                });
        });
    }
}

// The tick from which the printed obstacles cannot be trusted, and why.
std::pair<Tick, std::string> doubtOf(const Placement& placement, const GameLog& log) {
    const ObstacleFit& fit = placement.fit;
    if (log.reading.guesses("ball_size")) {
        return {0, translated("Only the ball's size can tell whether it should have bounced off an "
                              "obstacle. State ball_size.")};
    }
    if (std::ssize(fit.unexplained) <= std::max(2, fit.hits / 10)) {
        return {log.lastTick(), ""};
    }
    Tick rally = fit.unexplained.front();
    while (rally > 0 && isInPlay(log.rowAt(rally - 1).step)) {
        --rally;
    }
    return {rally, phrase("The ball turns {} times where no obstacle was printed, first at row {}, "
                          "so from that rally on the obstacles are not judged. Check their lines, "
                          "and print them again for each new level.",
                          fit.unexplained.size(), log.rowAt(fit.unexplained.front()).number)};
}

} // namespace

void judgeObstacles(std::span<GameLog* const> logs, const Layout& layout,
                    std::vector<Encounters>& encounters) {
    GameLog& log = *logs[0];
    const ObstacleJudge judge(logs, layout, encounters);
    Placement placement = bestPlacement(judge, log);
    for (const Vec2 shift : log.habits.rivalBallShifts) {
        const Placement rival = judge.place(placement.anchor, shift);
        if (rival.misfit() <= placement.misfit()) {
            keepThoseAlsoIn(rival, placement);
        }
    }
    const auto [trustedTo, doubt] = doubtOf(placement, log);
    for (std::size_t ball = 0; ball < logs.size(); ++ball) {
        Encounters& found = placement.balls[ball];
        std::erase_if(found.ruling.incidents,
                      [last = trustedTo](const Incident& each) { return each.first >= last; });
        std::ranges::copy(found.ticks, std::back_inserter(encounters[ball].ticks));
        std::ranges::sort(encounters[ball].ticks);
        encounters[ball].ruling.add(found.ruling);
    }
    log.obstacles = std::move(placement.history);
    log.habits.brickAnchor = placement.anchor;
    log.habits.tellsGoing = layout.tellsGoing;
    encounters[0].ruling.add({.doubt = doubt});
    if (placement.tested == TestedPart::Center && doubt.empty()) {
        encounters[0].ruling.remarks.push_back(
            {"brick-reach",
             translated("The ball is well inside a brick before it turns. If the sizes that you "
                        "gave are right, the game tests its center, not its edge.")});
    }
}

} // namespace ponglab
