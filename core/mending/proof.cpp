#include "core/mending/proof.h"

#include "core/diagnosis/remedy.h"
#include "core/explain/words.h"

namespace ponglab::probe {
namespace {

constexpr int mostTrials = 5;

// Each has a row of cures, which are tried in turn.
enum class Trouble : std::uint8_t { Paddles, Walls, Speed, Fractions, Bricks };
constexpr std::array allTroubles{Trouble::Paddles, Trouble::Walls, Trouble::Speed,
                                 Trouble::Fractions, Trouble::Bricks};

struct Candidate {
    std::vector<Choice> names;
    Splices splices;
};

std::set<FailureKey> keysOf(const Exam& exam) {
    std::set<FailureKey> keys;
    std::ranges::transform(exam.failures, std::inserter(keys, keys.end()), &Failure::key);
    return keys;
}

// One test may serve both the paddle and the bricks, so a cure for the one may spoil the other.
bool keepsBricks(const Exam& before, const Exam& after) {
    const auto failedIn = [](const Exam& exam) {
        int count = 0;
        for (const Failure& each : exam.failures) {
            count += each.shot.target.isObstacle() ? each.count : 0;
        }
        return count;
    };
    const auto ploughs = [](const Exam& exam) {
        return exam.bricks.isPloughed ||
               std::ranges::count(exam.remarks, "through-bricks", &Remark::kind) > 0;
    };
    return 2 * after.bricks.hits() >= before.bricks.hits() &&
           3 * after.bricks.broken >= before.bricks.broken &&
           2 * failedIn(after) <= 3 * failedIn(before) + 12 && (ploughs(before) || !ploughs(after));
}

// A patch that stops the game, or its goals, leaves no fault either.
bool playsAsBefore(const Exam& before, const Exam& after) {
    const auto keepsRole = [&](Side side) {
        const SideRole role = before.pitch.roles[indexOf(side)];
        return role == SideRole::Unknown || after.pitch.roles[indexOf(side)] == role;
    };
    const bool crashes = after.mishap && after.mishap->why == "crashes" &&
                         (!before.mishap || before.mishap->text != after.mishap->text);
    return keepsBricks(before, after) && (before.losesBall || !after.losesBall) &&
           (after.doubt.empty() ||
            (!before.doubt.empty() && after.coverage.faces >= before.coverage.faces / 2)) &&
           !crashes && !after.courses.empty() && std::ranges::all_of(allSides, keepsRole);
}

class Prover {
public:
    Prover(const Exam& exam, const Sites& sites, std::set<FailureKey> confirmed)
        : exam_(exam), sites_(sites), wanted_(std::move(confirmed)) {
        noteTunneling(exam);
    }

    Candidate next() const {
        Candidate whole;
        for (const Trouble trouble : allTroubles) {
            const std::vector<Candidate> row = rowOf(trouble);
            const std::size_t tried = tried_[static_cast<int>(trouble)];
            if (tried < row.size() || (!row.empty() && helped_[static_cast<int>(trouble)])) {
                const Candidate& one =
                    row[std::min(tried < row.size() ? tried : *helped_[static_cast<int>(trouble)],
                                 row.size() - 1)];
                whole.splices.insert(whole.splices.end(), one.splices.begin(), one.splices.end());
                std::ranges::copy_if(
                    one.names, std::back_inserter(whole.names), [&](const Choice& name) {
                        return std::ranges::count(whole.names, name.id, &Choice::id) == 0;
                    });
            }
        }
        return whole;
    }

    // A cure that brings a fault to light, as a tighter test does tunneling, is tried again with a
    // cure for that.
    void learnFrom(const Exam& trial, bool plays) {
        const std::set<FailureKey> left = keysOf(trial);
        const std::set<FailureKey> before = keysOf(exam_);
        const Splices last = next().splices;
        const std::set<FailureKey> known = wanted_;
        for (const Trouble trouble : allTroubles) {
            const auto isOwn = [&](const FailureKey& key) { return troubleOf(key) == trouble; };
            const bool isClean = plays && std::ranges::none_of(left, [&](const FailureKey& key) {
                                     return isOwn(key) && !before.contains(key);
                                 });
            const bool helps = isClean && std::ranges::any_of(known, [&](const FailureKey& key) {
                                   return isOwn(key) && !left.contains(key);
                               });
            auto& helped = helped_[static_cast<int>(trouble)];
            helped = helps && !helped ? std::optional{std::min(tried_[static_cast<int>(trouble)],
                                                               rowOf(trouble).size())}
                                      : helped;
        }
        if (plays) {
            wanted_.insert(left.begin(), left.end());
            noteTunneling(trial);
        }
        if (next().splices != last) {
            return;
        }
        for (const Trouble trouble : allTroubles) {
            const bool isLeft = std::ranges::any_of(
                left, [&](const FailureKey& key) { return troubleOf(key) == trouble; });
            std::size_t& tried = tried_[static_cast<int>(trouble)];
            tried += (plays ? isLeft : next().splices == last) ? 1 : 0;
        }
    }

private:
    Trouble troubleOf(const FailureKey& key) const {
        return key.first == FaultKind::WrongFlight                         ? Trouble::Fractions
               : key.first == FaultKind::Tunneled && !exam_.speeds.empty() ? Trouble::Speed
               : ColliderId{key.second}.isObstacle()                       ? Trouble::Bricks
               : ColliderId{key.second}.isPaddle()                         ? Trouble::Paddles
                                                                           : Trouble::Walls;
    }

    void noteTunneling(const Exam& exam) {
        for (const Failure& failure : exam.failures) {
            const double step =
                std::abs(exam.courses[failure.shot.course].step[exam.pitch.rig.playAxis()]);
            leastTunneling_ = failure.fault.kind == FaultKind::Tunneled
                                  ? std::min(leastTunneling_, step)
                                  : leastTunneling_;
        }
    }

    // The paddle's thickness, if that leaves the ball room to speed up. And well short of any step
    // that has tunneled.
    double safeStep() const {
        const Rig& rig = exam_.pitch.rig;
        const double thickness = 2 * rig.paddles.front().half[rig.playAxis()];
        const double serve = std::abs(exam_.courses.front().step[rig.playAxis()]);
        const double roomy =
            std::max(thickness, std::min(2 * serve, thickness + rig.ballHalf[rig.playAxis()]));
        return std::max(std::min(roomy, 0.75 * leastTunneling_), serve);
    }

    std::vector<Candidate> retests(const std::vector<ColliderId>& surfaces,
                                   const std::set<FaultKind>& kinds) const {
        const Choice direction = nameOf(CureKind::DirectionCheck);
        const Choice whole = nameOf(CureKind::WholeBall);
        std::vector<Candidate> row{
            {{whole, direction}, retested(exam_, sites_, surfaces, Retest::WholeBall)},
            {{whole, direction}, retested(exam_, sites_, surfaces, Retest::WholeBallNoSnap)}};
        // The game's snap is to its own line, and from an end it would be a jump.
        const Rig& rig = exam_.pitch.rig;
        const TurnGaps line = exam_.pitch.lines[surfaces.front().index].value_or(TurnGaps{});
        if (line.shallowest < -2 || line.deepest > 2 || kinds.contains(FaultKind::Jumped) ||
            (surfaces.front().isPaddle() &&
             (rig.paddles.front().half + rig.ballHalf)[rig.playAxis()] > 15)) {
            std::swap(row[0], row[1]);
        }
        const bool isShapeWrong = std::ranges::any_of(kinds, [](FaultKind kind) {
            return kind != FaultKind::Stuck && kind != FaultKind::Escaped &&
                   kind != FaultKind::WrongBounce;
        });
        row.insert(isShapeWrong ? row.end() : row.begin(),
                   {{direction}, retested(exam_, sites_, surfaces, Retest::AddDirection)});
        return row;
    }

    std::vector<Candidate> rebricks() const {
        const auto has = [&](FaultKind kind, int which = 0) {
            return wanted_.contains({kind, obstacleId(which).index});
        };
        const BrickSite& site = sites_.bricks;
        const Choice side{"which-side", "choose the brick's side"};
        const Candidate one{{{"one-brick", "one brick a frame"}}, withOneBrick(exam_, site)};
        std::vector<Candidate> row{{{side}, withSideRule(exam_, site, SideRule::LeastOverlap)},
                                   {{side}, withSideRule(exam_, site, SideRule::CenterIsPast)}};
        // A brick that stays is the test's fault. One that breaks is the turn's.
        const bool isTestWrong = has(FaultKind::WrongReach) || has(FaultKind::Phantom) ||
                                 std::ranges::any_of(exam_.failures, [](const Failure& each) {
                                     return each.fault.isBrickLeft;
                                 });
        const Splices test = isTestWrong ? withWholeBall(exam_, site) : Splices{};
        for (Candidate& each : test.empty() ? std::span<Candidate>() : std::span(row)) {
            each.names.resize(each.splices.empty() ? 0 : 1);
            each.names.push_back(nameOf(CureKind::WholeBall));
            each.splices.insert(each.splices.end(), test.begin(), test.end());
        }
        if (has(FaultKind::Missed, 1)) {
            row.insert(has(FaultKind::WrongNormal) || isTestWrong ? row.end() : row.begin(), one);
        }
        return row;
    }

    std::vector<Candidate> rowOf(Trouble trouble) const {
        std::vector<ColliderId> surfaces;
        std::set<FaultKind> kinds;
        for (const FailureKey& key : wanted_) {
            if (troubleOf(key) == trouble) {
                surfaces.push_back({key.second});
                kinds.insert(key.first);
            }
        }
        const Choice cap = nameOf(CureKind::SpeedCap);
        std::vector<Candidate> row;
        if (trouble == Trouble::Speed && !kinds.empty()) {
            row = {{{cap}, capped(exam_, sites_, safeStep(), true)},
                   {{cap}, capped(exam_, sites_, safeStep(), false)}};
        } else if (trouble == Trouble::Fractions && !kinds.empty()) {
            row = {{{{"round-steps", "round the steps"}}, rounded(sites_)}};
        } else if (trouble == Trouble::Bricks && !kinds.empty()) {
            row = rebricks();
        } else if (!kinds.empty()) {
            row = retests(surfaces, kinds);
        }
        std::erase_if(row, [](const Candidate& each) { return each.splices.empty(); });
        row.erase(std::unique(row.begin(), row.end(),
                              [](const Candidate& one, const Candidate& other) {
                                  return one.splices == other.splices;
                              }),
                  row.end());
        return row;
    }

    const Exam& exam_;
    const Sites& sites_;
    std::set<FailureKey> wanted_;
    double leastTunneling_ = INFINITY;
    std::array<std::size_t, allTroubles.size()> tried_{};
    std::array<std::optional<std::size_t>, allTroubles.size()>
        helped_; // the first cure that did some good and no harm
};

} // namespace

std::optional<Proof> prove(Link& link, const Game& game, const Exam& exam, const Sites& sites,
                           const std::set<FailureKey>& confirmed, std::uint32_t seed) {
    Prover prover(exam, sites, confirmed);
    const std::set<FailureKey> before = keysOf(exam);
    std::optional<Proof> best;
    std::pair<std::size_t, std::ptrdiff_t> bestMerit;
    std::vector<syntax::Sources> seen{game.sources};
    for (int trial = 0; trial < mostTrials && !(best && best->cured == confirmed); ++trial) {
        const Candidate candidate = prover.next();
        Game patched = game;
        patched.sources = syntax::spliced(game.sources, candidate.splices);
        if (std::ranges::count(seen, patched.sources) > 0) {
            break;
        }
        seen.push_back(patched.sources);
        link.announce(translated("Trying a patch on a copy"), 0.6 + 0.35 * trial / mostTrials);
        const auto after = link.once([&] { return examine(link, patched, exam.pitch.rig, seed); });
        const std::set<FailureKey> left = keysOf(*after);
        const bool plays = playsAsBefore(exam, *after);
        std::set<FailureKey> cured;
        std::ranges::set_difference(confirmed, left, std::inserter(cured, cured.end()));
        // Of two patches that cure as much, the smaller has no part that does nothing.
        const std::pair merit{cured.size(), -std::ssize(candidate.splices)};
        if (plays && std::ranges::includes(before, left) && merit > bestMerit) {
            best.emplace(Proof{patched, *after, candidate.names, cured});
            bestMerit = merit;
        }
        prover.learnFrom(*after, plays);
    }
    return best;
}

} // namespace ponglab::probe
