#include "core/mending/trail.h"

#include <ranges>

namespace ponglab::probe {

std::vector<Spot> Code::at(const Place& place, StatementKind kind) const {
    std::shared_ptr<const syntax::Outline>& outline = outlines_[place.file];
    if (!outline) {
        outline = std::make_shared<const syntax::Outline>(outlineOf(game, place.file));
    }
    std::vector<Spot> spots;
    for (const syntax::Statement* statement : outline->on(place.line, kind)) {
        spots.push_back({place.file, outline.get(), statement});
    }
    return spots;
}

std::string lastNameIn(const std::string& path) {
    std::string name;
    for (const syntax::Token& token : syntax::tokenize(path, Language::JavaScript)) {
        name = token.kind == syntax::Token::Kind::Name ? token.text : name;
    }
    return name;
}

Paths tracedPaths(const Exam& exam) {
    Paths paths;
    for (const std::optional<Direction>& direction : exam.steering) {
        paths.push_back(direction ? direction->path : exam.pitch.rig.ball[0].gauge.path);
    }
    paths.insert(paths.end(), exam.speeds.begin(), exam.speeds.end());
    return paths;
}

Trail::Trail(const Code& code, const Exam& exam, const Footage& footage)
    : code_(code), exam_(exam) {
    const auto count = static_cast<std::size_t>(speed(static_cast<int>(exam.speeds.size())));
    for (int frame = 1; frame < std::ssize(footage.frames); ++frame) {
        for (const LineRun& line : footage.frames[frame].lines) {
            if (line.before.size() >= count && line.after.size() >= count) {
                runs.push_back({frame - 1, line});
            }
        }
    }
}

std::vector<int> Trail::changesOf(int watched, int first, int last) const {
    std::vector<int> found;
    for (int run = 0; run < std::ssize(runs); ++run) {
        const auto& [frame, line] = runs[run];
        if (first <= frame && frame <= last &&
            std::abs(line.after[watched] - line.before[watched]) > 0) {
            found.push_back(run);
        }
    }
    return found;
}

std::vector<int> Trail::turnsToward(Side side, int first, int last) const {
    const std::optional<Direction>& direction = exam_.steering[static_cast<int>(acrossAxis(side))];
    const int watched = directionOn(acrossAxis(side));
    const int sign = isLowSide(side) ? -1 : 1;
    std::vector<int> found = direction ? changesOf(watched, first, last) : std::vector<int>{};
    std::erase_if(found, [&](int run) {
        return direction->signOf(runs[run].line.after[watched]) != sign ||
               direction->signOf(runs[run].line.before[watched]) == sign;
    });
    return found;
}

std::optional<Spot> Trail::plainAt(int run, const std::string& name) const {
    const std::vector<Spot> spots = code_.at(runs[run].line.place, StatementKind::Plain);
    const auto named = std::ranges::find_if(spots, [&](const Spot& each) {
        return each.outline->mentions(each.statement->whole, name);
    });
    return spots.empty() ? std::nullopt
                         : std::optional{named != spots.end() ? *named : spots.front()};
}

std::vector<Spot> Trail::stackOf(int run, int watched) const {
    Paths paths = exam_.pitch.rig.watched();
    std::ranges::copy(tracedPaths(exam_), std::back_inserter(paths));
    std::vector<Spot> stack = callsTo(run, lastNameIn(paths[watched]));
    for (const Spot& branch : branchesOver(stack)) {
        if (const std::optional<int> raiser = raiserOf(branch, run)) {
            const std::vector<Spot> earlier = callsTo(*raiser, "");
            return branchesOver(earlier).empty() ? stack : earlier;
        }
    }
    return stack;
}

// The run, in this frame or the one before, that has set the flag which is a branch's condition.
std::optional<int> Trail::raiserOf(const Spot& branch, int run) const {
    const std::string flag =
        branch.outline->textOf(branch.outline->split(branch.statement->condition, "").front());
    for (int earlier = run - 1; earlier >= 0 && runs[earlier].frame + 1 >= runs[run].frame;
         --earlier) {
        for (const Spot& spot : code_.at(runs[earlier].line.place, StatementKind::Plain)) {
            const std::vector<syntax::Stretch> sides =
                spot.outline->split(spot.statement->whole, "=");
            if (sides.size() == 2 && spot.outline->textOf(sides[0]) == flag) {
                return spot.outline->tokens[sides[1].first].is("True true") ? std::optional{earlier}
                                                                            : std::nullopt;
            }
        }
    }
    return std::nullopt;
}

std::vector<Spot> Trail::callsTo(int run, const std::string& name) const {
    std::optional<Spot> spot = plainAt(run, name);
    std::vector<Spot> stack;
    while (spot && stack.size() < 8) {
        const syntax::Statement* function =
            spot->outline->functionAround(spot->statement->whole.first);
        // In `vx = turned(vx)`, the change shows after the last line of the function.
        if (!stack.empty() || function == nullptr ||
            !spot->outline->tokens[spot->statement->whole.first].is("return")) {
            stack.push_back(*spot);
        }
        spot.reset();
        for (; function != nullptr && run > 0 && runs[run - 1].frame == runs[run].frame && !spot;
             --run) {
            for (const StatementKind kind : {StatementKind::Plain, StatementKind::Branch}) {
                for (const Spot& caller : code_.at(runs[run - 1].line.place, kind)) {
                    const bool calls = caller.outline->mentions(kind == StatementKind::Plain
                                                                    ? caller.statement->whole
                                                                    : caller.statement->condition,
                                                                function->name);
                    spot = !spot && calls &&
                                   caller.outline->functionAround(caller.statement->whole.first) !=
                                       function
                               ? caller
                               : spot;
                }
            }
        }
    }
    return stack;
}

bool isHeaderOf(const Spot& branch, const Place& place) {
    return place.file == branch.file && place.line >= branch.place().line &&
           place.line <= branch.outline->tokens[branch.statement->condition.end - 1].line;
}

bool Trail::enters(const Spot& branch, int first, int last) const {
    const syntax::Stretch body = branch.statement->body;
    return !body.empty() && std::ranges::any_of(runs, [&](const Run& run) {
        const Place& place = run.line.place;
        return first <= run.frame && run.frame <= last && place.file == branch.file &&
               !isHeaderOf(branch, place) &&
               place.line >= branch.outline->tokens[body.first].line &&
               place.line <= branch.outline->tokens[body.end - 1].line;
    });
}

bool Trail::reaches(const Spot& branch, int first, int last) const {
    return std::ranges::any_of(runs, [&](const Run& run) {
        return first <= run.frame && run.frame <= last && isHeaderOf(branch, run.line.place);
    });
}

namespace {

// As `hit = …` does for `if hit`.
bool setsFlagOf(const Spot& spot, const Spot& test) {
    const syntax::Stretch condition = test.statement->condition;
    const std::vector<syntax::Stretch> sides = spot.outline->split(spot.statement->whole, "=");
    return sides.size() == 2 && condition.end == condition.first + 1 &&
           spot.outline->mentions(sides[0], test.outline->tokens[condition.first].text) &&
           sides[1].end > sides[1].first + 2;
}

// As `if axis == "x"` does, in a helper that is told which way to turn the ball.
bool onlyChooses(const Spot& branch) {
    const syntax::Stretch condition = branch.statement->condition;
    const std::vector<syntax::Stretch> sides = branch.outline->split(condition, "== === is");
    return sides.size() == 2 && sides[0].end == sides[0].first + 1 &&
           sides[1].end == sides[1].first + 1 &&
           branch.outline->tokens[sides[1].first].kind == syntax::Token::Kind::Text;
}

} // namespace

std::optional<Spot> Trail::comparisonFor(const Spot& test, int frame) const {
    const auto compares = [](const Spot& spot) {
        const syntax::Stretch own = spot.statement->kind == StatementKind::Branch
                                        ? spot.statement->condition
                                        : spot.statement->whole;
        return std::ranges::any_of(std::array{"<", ">", "<=", ">="}, [&](const char* sign) {
            return spot.outline->mentions(own, sign);
        });
    };
    const syntax::Statement* home = test.outline->functionAround(test.statement->whole.first);
    std::optional<Spot> last;
    std::optional<Spot> flag;
    bool wasHeader = false;
    bool isCalling = false;
    for (const Run& run : compares(test) ? std::vector<Run>{} : runs) {
        std::vector<Spot> spots = code_.at(run.line.place, StatementKind::Branch);
        std::ranges::copy(code_.at(run.line.place, StatementKind::Plain),
                          std::back_inserter(spots));
        const syntax::Statement* function =
            spots.empty() ? home
                          : spots[0].outline->functionAround(spots[0].statement->whole.first);
        const bool isHeader = run.frame == frame && isHeaderOf(test, run.line.place);
        const bool isCalled =
            function != home && function != nullptr &&
            (isCalling ||
             (wasHeader && test.outline->mentions(test.statement->condition, function->name)));
        last = isCalled && compares(spots[0]) ? spots[0] : isHeader && !last ? flag : last;
        isCalling = run.frame == frame && isCalled;
        wasHeader = isHeader || (wasHeader && spots.empty());
        if (!spots.empty() && function == home &&
            spots.back().statement->kind == StatementKind::Plain &&
            setsFlagOf(spots.back(), test)) {
            flag = spots.back();
        }
    }
    return last;
}

std::vector<Spot> branchesOver(const std::vector<Spot>& stack) {
    std::vector<Spot> branches;
    for (const Spot& spot : std::views::reverse(stack)) {
        const int token = spot.statement->whole.first;
        for (const syntax::Statement* each : spot.outline->around(token)) {
            if (each->kind == StatementKind::Branch && each->body.holds(token) &&
                !each->condition.empty() &&
                spot.outline->functionAround(each->whole.first) ==
                    spot.outline->functionAround(token)) {
                branches.push_back({spot.file, spot.outline, each});
            }
        }
    }
    return branches;
}

std::vector<Spot> testsOver(const std::vector<Spot>& stack,
                            const std::function<bool(const Spot&)>& isEnteredInFlight) {
    std::vector<Spot> tests = branchesOver(stack);
    std::erase_if(tests, isEnteredInFlight);
    while (tests.size() > 1 && onlyChooses(tests.back())) {
        tests.pop_back();
    }
    return tests;
}

} // namespace ponglab::probe
