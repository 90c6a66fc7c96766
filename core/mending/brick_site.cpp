#include "core/mending/brick_site.h"

#include "core/discovery/nudging.h"
#include "core/log/table.h"

namespace ponglab::probe {
namespace {

constexpr std::size_t brickSamples = 9;

struct BrickGlimpse {
    LineRun line;
    Vec2 ballAtFrameStart;
    Vec2 brick;
};

std::vector<std::string> guessesInBlock(const Spot& block, const Exam& exam) {
    const syntax::Outline& outline = *block.outline;
    const syntax::Stretch whole = block.statement->whole;
    const std::vector<const syntax::Statement*> loops = loopsAround(outline, whole.first);
    const syntax::Statement* function = outline.functionAround(whole.first);
    std::vector<std::string> owners = chainsIn(outline, whole);
    std::ranges::copy(
        chainsIn(outline, {std::max(function != nullptr ? function->whole.first : 0,
                                    (loops.empty() ? whole : loops.back()->whole).first - 80),
                           whole.first}),
        std::back_inserter(owners));
    owners.resize(std::min<std::size_t>(owners.size(), 120));
    owners.emplace_back(outline.language == Language::JavaScript ? "this" : "self");
    std::set<std::string> tails{"", "[0]", "[1]", "[0].rect.centerx", "[0].rect.centery"};
    for (const std::string tail : {".x", ".y", ".centerx", ".centery"}) {
        tails.insert({tail, ".rect" + tail, "[0]" + tail});
    }
    tails.insert({".xcor()", ".ycor()", "['x']", "['y']", ".pos.x", ".pos.y"});
    Paths paths = tracedPaths(exam);
    paths.insert(paths.end(),
                 {exam.pitch.rig.ball[0].gauge.path, exam.pitch.rig.ball[1].gauge.path});
    std::set<std::string> guesses;
    for (const std::string& path : paths) {
        guesses.insert(path.find("().") == std::string::npos ? path : "self");
        for (const std::string& tail : tailsOf(path)) {
            tails.insert(tail);
            guesses.insert(tail[0] == '.' ? tail.substr(1) : "self");
        }
    }
    for (const std::string& owner : owners) {
        std::ranges::transform(tails, std::inserter(guesses, guesses.end()),
                               [&](const std::string& tail) { return owner + tail; });
    }
    return {guesses.begin(), guesses.end()};
}

class BrickWordingReader {
public:
    BrickWordingReader(const Exam& exam, const std::vector<std::string>& guesses,
                       const std::vector<BrickGlimpse>& glimpses)
        : exam_(exam), rig_(exam.pitch.rig), guesses_(guesses), glimpses_(glimpses),
          brickHalf_(exam.pitch.bricks.front().half) {}

    BrickWording read() const {
        BrickWording words;
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const int index = static_cast<int>(axis);
            words.ball[index] = termsFor(axis, rig_.ballHalf[axis], [&](const BrickGlimpse& each) {
                return Vec2{rig_.ball[0].gauge.at(each.line.before[0]),
                            rig_.ball[1].gauge.at(each.line.before[1])};
            });
            if (words.ball[index].empty()) { // it may have been read before the move
                words.ball[index] =
                    termsFor(axis, rig_.ballHalf[axis], &BrickGlimpse::ballAtFrameStart);
            }
            words.brick[index] = termsFor(axis, brickHalf_[axis], &BrickGlimpse::brick);
            words.velocity[index] = velocityOn(axis);
        }
        for (const Axis axis : {Axis::X, Axis::Y}) {
            if (words.brick[static_cast<int>(axis)].empty()) {
                words.brick[static_cast<int>(axis)] =
                    kinOf(words.brick[static_cast<int>(other(axis))], axis);
            }
        }
        return words;
    }

private:
    template <typename Center>
    std::vector<Term> termsFor(Axis axis, double half, Center centerOf) const {
        std::vector<Term> terms;
        for (std::size_t guess = 0; guess < guesses_.size(); ++guess) {
            std::vector<std::pair<double, double>> pairs;
            pairs.reserve(glimpses_.size());
            for (const BrickGlimpse& each : glimpses_) {
                pairs.emplace_back(each.line.peeked[guess],
                                   rig_.conventions.inGame(std::invoke(centerOf, each))[axis]);
            }
            if (const std::optional<double> offset = steadyOffset(pairs, 2 * half + 2)) {
                terms.push_back({guesses_[guess], *offset});
            }
        }
        std::ranges::stable_sort(terms, {}, [](const Term& each) {
            return std::pair{std::abs(each.offset) > 0.6, each.text.size()};
        });
        return terms;
    }

    // All that were hit may be in one row. Then that coordinate is known only by its value, and by
    // the name of the other.
    std::vector<Term> kinOf(const std::vector<Term>& known, Axis axis) const {
        std::vector<Term> terms;
        for (std::size_t guess = 0; guess < guesses_.size() && !known.empty(); ++guess) {
            const std::string& text = guesses_[guess];
            const std::string& other = known.front().text;
            const auto offsetIn = [&](const BrickGlimpse& each) {
                return rig_.conventions.inGame(each.brick)[axis] - each.line.peeked[guess];
            };
            const double offset = offsetIn(glimpses_.front());
            const std::size_t same = kinship(text, other);
            const bool isKin = text.size() == other.size() && same < text.size() &&
                               text.substr(same + 1) == other.substr(same + 1);
            if (isKin && std::abs(offset) <= brickHalf_[axis] + 1 &&
                std::ranges::all_of(glimpses_, [&](const BrickGlimpse& each) {
                    return std::abs(offsetIn(each) - offset) < 0.01;
                })) {
                terms.push_back({text, offset});
            }
        }
        return terms;
    }

    std::string velocityOn(Axis axis) const {
        const std::optional<Direction>& direction = exam_.steering[static_cast<int>(axis)];
        const std::size_t watched = 2 + rig_.paddles.size() + static_cast<int>(axis);
        if (!direction || direction->form != Direction::Form::Signed) {
            return "";
        }
        const std::string& path = direction->path;
        const std::string last = path.substr(ownerOf(path).size());
        std::string best;
        for (std::size_t guess = 0; guess < guesses_.size(); ++guess) {
            const std::string& text = guesses_[guess];
            const auto isIt = [&](const BrickGlimpse& each) {
                return each.line.peeked[guess] == each.line.before[watched];
            };
            if (lastNameIn(text) == lastNameIn(path) &&
                (last.back() != ']' || text.ends_with(last)) &&
                (best.empty() || text.size() < best.size()) &&
                std::ranges::all_of(glimpses_, isIt)) {
                best = text;
            }
        }
        return best;
    }

    const Exam& exam_;
    const Rig& rig_;
    const std::vector<std::string>& guesses_;
    const std::vector<BrickGlimpse>& glimpses_;
    Vec2 brickHalf_;
};

class BrickSiteFinder {
public:
    BrickSiteFinder(Stage& stage, const Code& code, const Exam& exam, std::vector<Spot> free)
        : stage_(stage), code_(code), exam_(exam), free_(std::move(free)) {}

    BrickSite find(Dice dice) {
        chooseShots(dice);
        const std::vector<Footage> all = traced(Take());
        for (std::size_t index = 0; index < shots_.size(); ++index) {
            study(shots_[index], Trail(code_, exam_, all[index]));
        }
        if (const std::optional<Spot> block = site_.block) {
            const std::vector<syntax::Stretch> parts =
                block->outline->partsOf(block->statement->body);
            const auto turning = std::ranges::find_if(
                parts, [&](syntax::Stretch part) { return site_.turnsIn(part); });
            if (turning != parts.end()) {
                site_.atStart = wordingAt(*block, parts.front().first);
                site_.atTurn =
                    turning == parts.begin() ? site_.atStart : wordingAt(*block, turning->first);
            }
        }
        return std::move(site_);
    }

private:
    // Each touches one brick, and they differ in all their numbers. The first are at faces.
    void chooseShots(Dice& dice) {
        const auto count = static_cast<int>(exam_.courses.size());
        for (int attempt = 0; attempt < 300 && shots_.size() < brickSamples; ++attempt) {
            const int index = dice.below(count);
            const bool isAtSide = shots_.size() >= 5 && attempt < 200;
            const Course& course = exam_.courses[index];
            if (std::optional<Shot> shot =
                    course.isSettled
                        ? shotAtBrick(exam_.pitch, course,
                                      {isAtSide ? BrickPart::Flank : BrickPart::Face}, dice)
                        : std::nullopt) {
                shot->course = index;
                shot->frames = std::min(shot->frames, 200);
                shots_.push_back(*shot);
            }
        }
    }

    std::vector<Footage> traced(const Take& peeks) {
        std::vector<Take> takes;
        takes.reserve(shots_.size());
        for (const Shot& shot : shots_) {
            takes.push_back(takeOf(exam_.pitch, exam_.courses[shot.course], shot,
                                   tracedPaths(exam_), Take().trace().then(peeks)));
        }
        return stage_.play(takes);
    }

    // A test that the ball passes on its way to the brick is not the test of a hit.
    bool isFree(const Spot& branch, const Trail& trail) const {
        return std::ranges::count(free_, branch) > 0 || trail.enters(branch, 0, 0);
    }

    std::optional<Spot> blockOf(const std::vector<Spot>& stack, const Trail& trail) const {
        const std::vector<Spot> tests =
            testsOver(stack, [&](const Spot& each) { return isFree(each, trail); });
        // A loop over only the bricks that are hit has no test in it.
        for (const Spot& spot : stack) {
            for (const syntax::Statement* loop :
                 loopsAround(*spot.outline, spot.statement->whole.first)) {
                const Spot whole{spot.file, spot.outline, loop};
                if (!loop->body.empty() && !runsBody(whole, trail)) {
                    const auto isAround = [&](const Spot& test) {
                        return test.file == spot.file &&
                               test.statement->body.holds(loop->whole.first) &&
                               !loopsAround(*test.outline, test.statement->whole.first).empty();
                    };
                    return !tests.empty() && isAround(tests.front()) ? tests.front() : whole;
                }
            }
        }
        return tests.empty() ? std::nullopt : std::optional{tests.front()};
    }

    // In the first frame, when the ball is still clear.
    static bool runsBody(const Spot& loop, const Trail& trail) {
        const std::vector<syntax::Token>& tokens = loop.outline->tokens;
        return std::ranges::any_of(trail.runs, [&](const Trail::Run& run) {
            const Place& place = run.line.place;
            return run.frame == 0 && place.file == loop.file &&
                   place.line >= tokens[loop.statement->body.first].line &&
                   place.line <= tokens[loop.statement->body.end - 1].line;
        });
    }

    void study(const Shot& shot, const Trail& trail) {
        const std::vector<std::pair<int, Axis>> turns = turnsIn(trail);
        for (const auto& [run, axis] : turns) {
            if (trail.runs[run].frame > trail.runs[turns.front().first].frame) {
                break;
            }
            const std::vector<Spot> stack = trail.stackOf(run, trail.directionOn(axis));
            site_.turns.insert(site_.turns.end(), stack.begin(), stack.end());
            if (site_.turn.empty()) {
                site_.turn = stack;
                site_.block = blockOf(stack, trail);
            }
        }
        // With no variable for the direction, it is the first test that only a hit gets past.
        for (auto run = trail.runs.begin();
             run != trail.runs.end() && !site_.block && site_.turn.empty(); ++run) {
            for (const Spot& branch : code_.at(run->line.place, StatementKind::Branch)) {
                if (run->frame >= shot.arrival - 2 && !isFree(branch, trail) &&
                    trail.enters(branch, run->frame, run->frame)) {
                    site_.block = branch;
                }
            }
        }
    }

    BrickWording wordingAt(const Spot& block, int token) {
        const std::vector<std::string> guesses = guessesInBlock(block, exam_);
        const std::vector<Footage> all =
            traced(Take().peek({block.file, block.outline->tokens[token].line}, guesses));
        std::vector<BrickGlimpse> glimpses;
        for (std::size_t index = 0; index < shots_.size(); ++index) {
            const Shot& shot = shots_[index];
            const Trail trail(code_, exam_, all[index]);
            const Rows rows = rowsOf(all[index], exam_.pitch.rig);
            const Box brick = exam_.courses[shot.course].bricks[shot.target.obstacle()];
            const auto first = std::ranges::find_if(trail.runs, [&](const Trail::Run& run) {
                return run.line.peeked.size() == guesses.size() && run.frame < std::ssize(rows);
            });
            // A ball that the game has let by may be at another brick by then.
            if (first != trail.runs.end() &&
                nearestBrick(exam_.pitch, exam_.courses[shot.course].bricks,
                             rows[first->frame].ball) == shot.target.obstacle()) {
                glimpses.push_back({first->line, rows[first->frame].ball, brick.center});
            }
        }
        return glimpses.size() < 3 ? BrickWording{}
                                   : BrickWordingReader(exam_, guesses, glimpses).read();
    }

    Stage& stage_;
    const Code& code_;
    const Exam& exam_;
    std::vector<Spot> free_;
    std::vector<Shot> shots_;
    BrickSite site_;
};

} // namespace

bool BrickSite::turnsIn(syntax::Stretch stretch) const {
    return std::ranges::any_of(turns, [&](const Spot& each) {
        return block && each.file == block->file && stretch.holds(each.statement->whole.first);
    });
}

BrickSite findBrickSite(Stage& stage, const Code& code, const Exam& exam,
                        const std::vector<Spot>& freeBranches, std::uint32_t seed) {
    return BrickSiteFinder(stage, code, exam, freeBranches).find(Dice(seed, 3));
}

std::vector<std::pair<int, Axis>> turnsIn(const Trail& trail, int first, int last) {
    std::vector<std::pair<int, Axis>> turns;
    for (const Side side : allSides) {
        for (const int run : trail.turnsToward(side, first, last)) {
            turns.emplace_back(run, acrossAxis(side));
        }
    }
    std::ranges::sort(turns);
    return turns;
}

std::vector<const syntax::Statement*> loopsAround(const syntax::Outline& outline, int token) {
    std::vector<const syntax::Statement*> loops = outline.around(token);
    std::erase_if(loops, [&](const syntax::Statement* each) {
        return !outline.tokens[each->whole.first].is("for") || !each->body.holds(token) ||
               outline.functionAround(each->whole.first) != outline.functionAround(token);
    });
    return loops;
}

} // namespace ponglab::probe
