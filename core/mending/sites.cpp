#include "core/mending/sites.h"

namespace ponglab::probe {
namespace {

template <typename Item>
void addIfAbsent(std::vector<Item>& items, const Item& item) {
    if (std::ranges::count(items, item) == 0) {
        items.push_back(item);
    }
}

class SiteFinder {
public:
    SiteFinder(Link& link, const Code& code, const Exam& exam, std::uint32_t seed)
        : stage_(link, code.game, seed, exam.recipes), code_(code), exam_(exam), pitch_(exam.pitch),
          seed_(seed), dice_(seed, 1) {}

    Sites find() {
        for (const Side side : allSides) {
            const ColliderId surface = pitch_.firstAt(side);
            const std::vector<Shot> shots = samplesAt(surface);
            if (!shots.empty() &&
                (surface.isPaddle() || pitch_.roles[indexOf(side)] == SideRole::Wall)) {
                study(surface, shots);
            }
        }
        if (!pitch_.bricks.empty()) {
            sites_.bricks = findBrickSite(stage_, code_, exam_, sites_.freeBranches, seed_);
        }
        return std::move(sites_);
    }

private:
    // They differ in all their numbers, so that no expression is right by chance.
    std::vector<Shot> samplesAt(ColliderId surface) {
        const Axis along = alongAxis(pitch_.sideOf(surface));
        const double half =
            surface.isPaddle() ? pitch_.rig.paddles[surface.paddle()].half[along] : 0;
        constexpr std::array shares{-0.45, 0.0, 0.5, 0.2};
        std::vector<Shot> shots;
        for (std::size_t attempt = 0;
             attempt < 4 * exam_.courses.size() && shots.size() < shares.size(); ++attempt) {
            const auto course = static_cast<int>(
                attempt % std::min<std::size_t>(exam_.courses.size(),
                                                attempt < exam_.courses.size() ? 1000 : 12));
            const auto count = static_cast<double>(shots.size());
            if (auto shot = shotFor(pitch_, exam_.courses[course],
                                    {surface, 0, half * shares[shots.size()]}, dice_)) {
                shot->course = course;
                shot->holdsPaddle = surface.isPaddle();
                shot->start[along] += surface.isPaddle() ? count : 0;
                shot->frames = std::min(shot->frames, 400);
                shots.push_back(*shot);
            }
        }
        return shots;
    }

    std::vector<Footage> traced(const std::vector<Shot>& shots, const Take& peeks = Take()) {
        std::vector<Take> takes;
        takes.reserve(shots.size());
        for (const Shot& shot : shots) {
            takes.push_back(takeOf(pitch_, exam_.courses[shot.course], shot, tracedPaths(exam_),
                                   Take().trace().then(peeks)));
        }
        return stage_.play(takes);
    }

    // In the middle of the court, and not level with the paddle.
    Trail freeFlight(Shot shot) {
        const Course& course = exam_.courses[shot.course];
        const Axis along = alongAxis(pitch_.sideOf(shot.target));
        const Vec2 way = pitch_.openPlace() - course.position;
        shot.start = course.position + Vec2{std::round(way.x), std::round(way.y)};
        if (shot.paddleAt) {
            shot.paddleAt =
                pitch_.court.low()[along] + pitch_.rig.paddles[shot.target.paddle()].half[along];
        }
        shot.frames = static_cast<int>(2 * course.pace);
        shot.fence = pitch_.court;
        Trail trail(code_, exam_, traced({shot}).front());
        for (const Axis axis : {Axis::X, Axis::Y}) {
            for (const int run : trail.changesOf(Trail::positionOn(axis))) {
                const std::vector<Spot> stack = trail.stackOf(run, Trail::positionOn(axis));
                std::optional<Spot>& move = sites_.moves[static_cast<int>(axis)];
                move = move || stack.empty() ? move : stack.front();
            }
        }
        for (const Trail::Run& run : trail.runs) {
            for (const Spot& branch : code_.at(run.line.place, StatementKind::Branch)) {
                if (trail.enters(branch)) {
                    addIfAbsent(sites_.freeBranches, branch);
                }
            }
        }
        return trail;
    }

    // With no variable for the direction, it is the first statement that a free ball does not get
    // to.
    std::optional<int> turnIn(const Trail& trail, const Trail& free, const Shot& shot,
                              const Footage& footage) const {
        const Side side = pitch_.sideOf(shot.target);
        const ShotReading reading(pitch_, exam_.courses[shot.course], shot,
                                  rowsOf(footage, pitch_.rig));
        if (!reading.plainTurnGap()) {
            return std::nullopt;
        }
        if (const std::vector<int> turns = trail.turnsToward(opposite(side)); !turns.empty()) {
            return turns.front();
        }
        const int frame = reading.turnsOn(acrossAxis(side)).front().frame;
        const auto found = std::ranges::find_if(trail.runs, [&](const Trail::Run& run) {
            const auto isSame = [&](const Trail::Run& other) {
                return other.line.place == run.line.place;
            };
            return run.frame >= frame - 1 && run.frame <= frame &&
                   !code_.at(run.line.place, StatementKind::Plain).empty() &&
                   std::ranges::none_of(free.runs, isSame) &&
                   std::ranges::none_of(trail.runs, [&](const Trail::Run& other) {
                       return other.frame < frame - 1 && isSame(other);
                   });
        });
        return found == trail.runs.end()
                   ? std::nullopt
                   : std::optional{static_cast<int>(found - trail.runs.begin())};
    }

    // The ball never turns there, so the test is one that names the paddle or is meant to turn it.
    std::vector<Spot> idleTests(ColliderId surface, const Trail& trail, const Trail& free) const {
        const Axis across = acrossAxis(pitch_.sideOf(surface));
        const std::optional<Direction>& direction = exam_.steering[static_cast<int>(across)];
        const std::string path = surface.isPaddle()
                                     ? pitch_.rig.paddles[surface.paddle()].along.gauge.path
                                     : pitch_.rig.ballOn(across).gauge.path;
        const std::string ball = pitch_.rig.ballOn(across).gauge.path;
        const auto nameIn = [](const std::string& each) {
            return lastNameIn(ownerOf(each).empty() || each.find("().") != std::string::npos
                                  ? each
                                  : ownerOf(each));
        };
        std::vector<Spot> best;
        int bestMerit = 2;
        for (const Trail::Run& run : trail.runs) {
            for (const Spot& branch : code_.at(run.line.place, StatementKind::Branch)) {
                const syntax::Outline& outline = *branch.outline;
                const auto isTaken = [&](const Site& site) {
                    return std::ranges::count(site.tests, branch) > 0;
                };
                const int merit =
                    (outline.mentions(branch.statement->condition,
                                      surface.isPaddle() ? nameIn(path) : lastNameIn(path))
                         ? 2
                         : 0) +
                    (outline.mentions(branch.statement->condition, nameIn(ball)) ? 1 : 0) +
                    (direction &&
                             outline.mentions(branch.statement->body, lastNameIn(direction->path))
                         ? 3
                         : 0) -
                    (std::ranges::any_of(sites_.bounces, isTaken) ? 1 : 0);
                if (merit > bestMerit && !free.enters(branch)) {
                    bestMerit = merit;
                    best = {branch};
                }
            }
        }
        return best;
    }

    void noteChanges(Site& site, const Trail& trail) {
        const int position = Trail::positionOn(acrossAxis(pitch_.sideOf(site.surface)));
        for (const int run : trail.changesOf(position)) {
            const std::vector<Spot> stack = trail.stackOf(run, position);
            if (!site.tests.empty() &&
                std::ranges::count(branchesOver(stack), site.tests.front()) > 0 &&
                std::ranges::count(sites_.moves, stack.front()) == 0) {
                addIfAbsent(site.snaps, stack.front());
            }
        }
        for (int index = 0; index < std::ssize(exam_.speeds); ++index) {
            for (const int run : trail.changesOf(trail.speed(index))) {
                const LineRun& line = trail.runs[run].line;
                const std::vector<Spot> stack = trail.stackOf(run, trail.speed(index));
                if (!stack.empty() && std::abs(line.after[trail.speed(index)]) >
                                          std::abs(line.before[trail.speed(index)]) + 1e-9) {
                    addIfAbsent(sites_.speedUps, {stack.front(), exam_.speeds[index]});
                }
            }
        }
    }

    void study(ColliderId surface, const std::vector<Shot>& shots) {
        const Trail free = freeFlight(shots.front());
        const std::vector<Footage> all = traced(shots);
        Site site{surface};
        std::vector<Trail> trails;
        for (std::size_t index = 0; index < shots.size(); ++index) {
            const Trail& trail = trails.emplace_back(code_, exam_, all[index]);
            if (const std::optional<int> run = turnIn(trail, free, shots[index], all[index])) {
                const std::vector<Spot> stack =
                    trail.stackOf(*run, trail.directionOn(acrossAxis(pitch_.sideOf(surface))));
                const std::vector<Spot> tests =
                    testsOver(stack, [&](const Spot& each) { return free.enters(each); });
                // What only some hits go through chooses an angle. If they share nothing, each zone
                // has a test.
                const auto shared = std::ranges::mismatch(site.tests, tests).in1;
                site.tests.erase(shared == site.tests.begin() ? site.tests.end() : shared,
                                 site.tests.end());
                site.tests = site.turn.empty() ? tests : site.tests;
                site.turn = site.turn.empty() ? stack : site.turn;
            }
        }
        site.tests = site.turn.empty() ? idleTests(surface, trails.front(), free) : site.tests;
        for (const Trail& trail : trails) {
            noteChanges(site, trail);
        }
        for (std::size_t level = 0; level < std::min<std::size_t>(site.tests.size(), 2); ++level) {
            site.wordings.push_back(wordingAt(site, site.tests[level], shots, free));
        }
        sites_.bounces.push_back(std::move(site));
    }

    Wording wordingAt(const Site& site, const Spot& test, std::vector<Shot> shots,
                      const Trail& free) {
        const std::vector<std::string> guesses = guessesAt(test, site.tests, exam_);
        Take peeks = Take().peek(test.place(), guesses);
        // A line with only `if (` may never be run.
        const syntax::Stretch inner = test.outline->split(test.statement->condition, "").front();
        if (const int line = test.outline->tokens[inner.first].line; line != test.place().line) {
            peeks.peek({test.file, line}, guesses);
        }
        // A creeping ball would have the guesses worked out hundreds of times.
        for (Shot& shot : shots) {
            const Course& course = exam_.courses[shot.course];
            const double depth =
                std::max(-pitch_.lines[site.surface.index].value_or(TurnGaps{}).shallowest, 0.0);
            shot.start +=
                course.step * std::floor(depth / course.stepToward(pitch_.sideOf(site.surface)));
            shot.frames = std::min(shot.frames, static_cast<int>(14 * course.pace));
        }
        const std::vector<Footage> all = traced(shots, peeks);
        std::vector<Trail> trails;
        trails.reserve(shots.size());
        std::vector<Glimpse> glimpses;
        for (std::size_t index = 0; index < shots.size(); ++index) {
            const Trail& trail = trails.emplace_back(code_, exam_, all[index]);
            const Rows rows = rowsOf(all[index], pitch_.rig);
            const std::optional<int> turn = turnIn(trail, free, shots[index], all[index]);
            const std::size_t earlier = glimpses.size();
            for (int run = 0; run < std::ssize(trail.runs) &&
                              (turn ? run <= *turn : trail.runs[run].frame <= shots[index].arrival);
                 ++run) {
                if (const Trail::Run& each = trail.runs[run];
                    !each.line.peeked.empty() && each.frame < std::ssize(rows)) {
                    glimpses.push_back({&each.line, rows[each.frame].ball});
                }
            }
            if (glimpses.size() > earlier && (turn || site.turn.empty())) {
                glimpses.back().isHit = true;
            }
        }
        return wordingOf(test, guesses, glimpses, exam_, site.surface);
    }

    Stage stage_;
    const Code& code_;
    const Exam& exam_;
    const Pitch& pitch_;
    std::uint32_t seed_;
    Dice dice_;
    Sites sites_;
};

} // namespace

const Site* Sites::at(ColliderId surface) const {
    const auto found = std::ranges::find(bounces, surface, &Site::surface);
    return found == bounces.end() ? nullptr : &*found;
}

Sites findSites(Link& link, const Code& code, const Exam& exam, std::uint32_t seed) {
    return SiteFinder(link, code, exam, seed).find();
}

} // namespace ponglab::probe
