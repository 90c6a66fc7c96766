// The cures that change the ball's step.
#include "core/mending/cures.h"

#include <fmt/format.h>

namespace ponglab::probe {
namespace {

// The value at which a variable gives this step, to two digits.
double capOf(const Exam& exam, const std::string& path, double step) {
    const auto isOn = [&](Axis axis) {
        return exam.steering[static_cast<int>(axis)] &&
               exam.steering[static_cast<int>(axis)]->path == path;
    };
    const auto stepOf = [&](const Course& course) {
        const bool isPart = (isOn(Axis::X) || isOn(Axis::Y)) && !(isOn(Axis::X) && isOn(Axis::Y));
        return isPart ? std::abs(course.step[isOn(Axis::X) ? Axis::X : Axis::Y])
                      : std::max(std::abs(course.step.x), std::abs(course.step.y));
    };
    const Course& fastest = *std::ranges::max_element(exam.courses, {}, stepOf);
    const double cap = std::abs(valueIn(fastest.variables, path)) * step / stepOf(fastest);
    double digit = 0.01;
    while (digit * 100 <= cap || (digit < 1 && cap >= 4)) {
        digit *= 10;
    }
    return std::floor(cap / digit + 1e-9) * digit;
}

// How a statement names the variable. It may name only the vector that holds it.
std::string nameIn(const Spot& spot, const std::string& path) {
    const std::vector<std::string> chains = chainsIn(*spot.outline, spot.statement->whole);
    const std::string last = path.substr(ownerOf(path).size());
    for (const std::string& chain : chains) {
        if (chain == lastNameIn(last) || chain == path ||
            (!ownerOf(path).empty() && chain.ends_with(last) &&
             (last.size() > 3 || lastNameIn(ownerOf(chain)) == lastNameIn(ownerOf(path))))) {
            return chain;
        }
    }
    for (const std::string& chain : chains) {
        if (!ownerOf(path).empty() && lastNameIn(chain) == lastNameIn(ownerOf(path)) &&
            !chain.ends_with(']')) {
            return chain + last;
        }
    }
    const auto same = std::ranges::find(chains, lastNameIn(path), lastNameIn);
    return same == chains.end() ? "" : *same;
}

std::string clampOf(const Exam& exam, const Spot& spot, const std::string& path, double step) {
    const std::string name = nameIn(spot, path);
    const double cap = capOf(exam, path, step);
    const bool isSigned = std::ranges::any_of(
        exam.courses, [&](const Course& each) { return valueIn(each.variables, path) < 0; });
    const Language language = spot.outline->language;
    const std::string_view library = std::array{"", "Math.", "math."}[static_cast<int>(language)];
    const bool hasSemicolon = spot.outline->tokens[spot.statement->whole.end - 1].is(";");
    return name.empty() || !(cap > 0)
               ? ""
               : fmt::format(fmt::runtime(isSigned ? "{0} = {1}max(-{2}, {1}min({0}, {2})){3}"
                                                   : "{0} = {1}min({0}, {2}){3}"),
                             name, library, asCode(cap), hasSemicolon ? ";" : "");
}

// On a line of its own if the statement has one.
void addBeside(const Spot& spot, const std::string& code, bool after, Splices& splices) {
    const syntax::Outline& outline = *spot.outline;
    const syntax::Stretch whole = spot.statement->whole;
    const std::size_t first = outline.tokens[whole.first].offset;
    const std::size_t end = outline.tokens[whole.end - 1].end();
    const std::string indent = outline.indentAt(whole.first);
    const std::string between =
        outline.language == Language::Lua || outline.tokens[whole.end - 1].is(";") ? " " : "; ";
    if (code.empty()) {
        return;
    }
    if (spot.statement->isBare || !outline.startsLine(whole.first) ||
        !outline.startsLine(whole.end)) {
        const std::string own = outline.textOf(whole);
        const std::string both = after ? own + between + code : code + between + own;
        splices.push_back(
            {spot.file, first, end, spot.statement->isBare ? "{ " + both + " }" : both});
    } else if (after) {
        const std::size_t lineEnd =
            std::min(outline.text.find_first_of("\r\n", end), outline.text.size());
        splices.push_back({spot.file, lineEnd, lineEnd, "\n" + indent + code});
    } else {
        splices.push_back({spot.file, first, first, code + "\n" + indent});
    }
}

} // namespace

Splices capped(const Exam& exam, const Sites& sites, double step, bool atSpeedUps) {
    Splices splices;
    for (const SpeedChange& change : atSpeedUps ? sites.speedUps : std::vector<SpeedChange>{}) {
        addBeside(change.spot, clampOf(exam, change.spot, change.path, step), true, splices);
    }
    for (const std::string& path : atSpeedUps ? Paths{} : exam.speeds) {
        const auto move = std::ranges::find_if(sites.moves, [&](const std::optional<Spot>& each) {
            return each && !nameIn(*each, path).empty();
        });
        if (move != sites.moves.end()) {
            addBeside(**move, clampOf(exam, **move, path, step), false, splices);
        }
    }
    return splices;
}

Splices rounded(const Sites& sites) {
    Splices splices;
    for (const std::optional<Spot>& move : sites.moves) {
        if (!move || move->outline->language != Language::Python) {
            continue;
        }
        const syntax::Outline& outline = *move->outline;
        const syntax::Stretch whole = move->statement->whole;
        std::vector<syntax::Stretch> steps = outline.split(whole, "+= -=");
        steps.erase(steps.begin());
        for (int at = whole.first; at + 1 < whole.end && steps.empty(); ++at) {
            if (outline.tokens[at].is("move_ip move") && outline.tokens[at + 1].is("(")) {
                steps = outline.split({at + 1, syntax::closerOf(outline.tokens, at + 1) + 1}, ",");
            }
        }
        if (const std::vector<syntax::Stretch> sides = outline.split(whole, "=");
            steps.empty() && sides.size() == 2) {
            steps = outline.split(sides[1], "+");
            steps = steps.size() == 2 && outline.textOf(steps[0]) == outline.textOf(sides[0])
                        ? std::vector{steps[1]}
                        : std::vector<syntax::Stretch>{};
        }
        std::erase_if(steps, [](syntax::Stretch each) { return each.empty(); });
        for (const syntax::Stretch step : steps) {
            splices.push_back({move->file, outline.tokens[step.first].offset,
                               outline.tokens[step.end - 1].end(),
                               "round(" + outline.textOf(step) + ")"});
        }
    }
    return splices;
}

} // namespace ponglab::probe
