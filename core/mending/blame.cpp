#include "core/mending/sites.h"

namespace ponglab::probe {
namespace {

// A helper that only flips a sign is not at fault. Its call is, which stands under the test.
std::optional<Blame> blameOn(const std::vector<Spot>& stack, const Sites& sites, const Site* site) {
    if (stack.empty()) {
        return std::nullopt;
    }
    const std::vector<Spot> tests = testsOver(
        stack, [&](const Spot& each) { return std::ranges::count(sites.freeBranches, each) > 0; });
    const auto known = site == nullptr ? tests.rend()
                                       : std::find_first_of(tests.rbegin(), tests.rend(),
                                                            site->tests.begin(), site->tests.end());
    if (tests.empty()) {
        return Blame{stack.front().place()};
    }
    const Spot& test = known != tests.rend() ? *known : tests.front();
    const auto under = std::ranges::find_if(stack, [&](const Spot& each) {
        return each.file == test.file && test.statement->body.holds(each.statement->whole.first);
    });
    return Blame{under->place(), test.place()};
}

std::vector<Spot> culpritOf(const ShotFault& fault, const Trail& trail, Side side) {
    const int direction = trail.directionOn(fault.axis);
    const int position = Trail::positionOn(fault.axis);
    const auto lastOf = [&](const std::vector<int>& runs, int watched) {
        return runs.empty() ? std::vector<Spot>{} : trail.stackOf(runs.back(), watched);
    };
    switch (fault.kind) {
    case FaultKind::Stuck:
        // A paddle may have begun it, by aiming the ball at a wall. The wall keeps it up.
        return lastOf(trail.turnsToward(fault.axis == acrossAxis(side) ? side : lowSide(fault.axis),
                                        fault.first, fault.last),
                      direction);
    case FaultKind::Phantom:
        return lastOf(trail.turnsToward(opposite(side), fault.first - 1, fault.last), direction);
    case FaultKind::WrongBounce:
        return lastOf(trail.changesOf(direction, fault.first - 1, fault.first + 1), direction);
    case FaultKind::Jumped: {
        std::vector<int> runs = trail.changesOf(position, fault.last, fault.last);
        std::ranges::stable_sort(runs, {}, [&](int run) {
            return std::abs(trail.runs[run].line.after[position] -
                            trail.runs[run].line.before[position]);
        });
        return lastOf(runs, position);
    }
    default: return {};
    }
}

// Until the game's test sees the ball level with the paddle, it is right to let it by.
int firstFrameToBlame(const ShotFault& fault, const Trail& trail, const Spot& test,
                      const Pitch& pitch) {
    if (fault.kind != FaultKind::Missed || !fault.collider->isPaddle()) {
        return fault.first;
    }
    const Rig& rig = pitch.rig;
    const int paddle = fault.collider->paddle();
    const auto level = std::ranges::find_if(trail.runs, [&](const Trail::Run& run) {
        const std::vector<double>& now = run.line.before;
        const Vec2 ball{rig.ball[0].gauge.at(now[0]), rig.ball[1].gauge.at(now[1])};
        return run.frame >= fault.first && isHeaderOf(test, run.line.place) &&
               pitch.gapsTo(paddle, rig.paddles[paddle].along.gauge.at(now[2 + paddle]), ball).end <
                   0;
    });
    return level == trail.runs.end() ? fault.first : std::min(level->frame, fault.last + 1);
}

// The last turn is the one that was wrong, or that undid the right one. With no turn, it is the
// test.
Blame blameAtBricks(const ShotFault& fault, const Trail& trail, const Sites& sites) {
    const BrickSite& bricks = sites.bricks;
    Site site{obstacleId(0), bricks.turn};
    if (bricks.block && bricks.block->statement->kind == StatementKind::Branch) {
        site.tests = {*bricks.block};
    }
    const auto blameIn = [&](const std::vector<Spot>& stack) -> std::optional<Blame> {
        const auto under = std::ranges::find_if(stack, [&](const Spot& each) {
            return bricks.block && each.file == bricks.block->file &&
                   bricks.block->statement->body.holds(each.statement->whole.first);
        });
        return under != stack.end() && site.tests.empty() ? Blame{under->place()}
                                                          : blameOn(stack, sites, &site);
    };
    std::vector<std::pair<int, Axis>> turns = turnsIn(trail, fault.first - 1, fault.last);
    std::erase_if(turns, [&](const auto& turn) {
        return fault.kind == FaultKind::WrongReach ||
               (fault.kind != FaultKind::Missed && turn.second != fault.axis);
    });
    if (const std::optional<Blame> blame =
            fault.kind == FaultKind::Jumped ? blameIn(culpritOf(fault, trail, Side::Top))
            : turns.empty()                 ? std::nullopt
                                            : blameIn(trail.stackOf(turns.back().first,
                                                                    trail.directionOn(turns.back().second)))) {
        return *blame;
    }
    const bool isOfTurn = fault.kind == FaultKind::WrongNormal || fault.kind == FaultKind::Stuck;
    if (!site.tests.empty() && (!isOfTurn || site.turn.empty())) {
        const Spot& test = site.tests.front();
        const std::optional<Spot> inner =
            fault.kind == FaultKind::Tunneled ||
                    (fault.kind == FaultKind::Missed && trail.enters(test))
                ? std::nullopt
                : trail.comparisonFor(test, std::max(fault.first - 1, 0));
        return inner ? Blame{inner->place(), test.place()} : Blame{test.place()};
    }
    const std::optional<Spot>& move = sites.moves[static_cast<int>(fault.axis)];
    return blameIn(site.turn).value_or(Blame{move ? move->place() : Place{}});
}

} // namespace

Blame blameFor(const ShotFault& fault, const Trail& trail, const Sites& sites, const Exam& exam) {
    if (fault.collider && fault.collider->isObstacle()) {
        return blameAtBricks(fault, trail, sites);
    }
    const Site* site = fault.collider ? sites.at(*fault.collider) : nullptr;
    const bool hasDirection =
        exam.steering[static_cast<int>(fault.axis)] || fault.kind == FaultKind::Jumped;
    if (const auto blame =
            fault.collider && hasDirection
                ? blameOn(culpritOf(fault, trail, exam.pitch.sideOf(*fault.collider)), sites, site)
                : std::nullopt) {
        return *blame;
    }
    if (site != nullptr && !site->turn.empty() &&
        (site->tests.empty() || fault.kind == FaultKind::Stuck ||
         fault.kind == FaultKind::Phantom)) {
        return *blameOn(site->turn, sites, site);
    }
    if (site != nullptr && !site->tests.empty()) {
        // The first that the ball did not get past. Where it did turn, the first says when.
        const int first = firstFrameToBlame(fault, trail, site->tests.front(), exam.pitch);
        const auto failed = std::ranges::find_if(site->tests, [&](const Spot& test) {
            return trail.reaches(test, first, fault.last + 1) &&
                   !trail.enters(test, first, fault.last + 1);
        });
        const Spot& test = failed == site->tests.end() || fault.kind == FaultKind::WrongReach
                               ? site->tests.front()
                               : *failed;
        // For a ball that skips the test, no comparison is wrong.
        const std::optional<Spot> inner =
            fault.kind == FaultKind::Tunneled || fault.kind == FaultKind::Escaped
                ? std::nullopt
                : trail.comparisonFor(test, fault.kind == FaultKind::WrongReach
                                                ? fault.first - 1
                                                : (fault.first + fault.last) / 2);
        return inner ? Blame{inner->place(), test.place()} : Blame{test.place()};
    }
    const std::optional<Spot>& move = sites.moves[static_cast<int>(fault.axis)];
    return {move ? move->place() : Place{}};
}

} // namespace ponglab::probe
