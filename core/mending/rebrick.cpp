// The cures for the bounce off a brick.
#include "core/mending/cures.h"

#include <fmt/ranges.h>

namespace ponglab::probe {
namespace {

using Lines = std::vector<std::string>;

// The few forms in which the three languages differ.
struct Dialect {
    std::string_view comment;
    std::string_view local;
    std::string_view end; // of a statement
    std::string_view library;
    std::string_view opening; // of an `if`
    std::string_view otherwise;
    std::string_view closing;
    std::string_view choice; // the condition, and two values
    std::string_view both;
};

constexpr std::array<Dialect, 3> dialects{{
    {"#", "", "", "", "if {}:", "else:", "", "{1} if {0} else {2}", " and "},
    {"//", "let ", ";", "Math.", "if ({}) {{", "} else {", "}", "{0} ? {1} : {2}", " && "},
    {"--", "local ", "", "math.", "if {} then", "else", "end", "{0} and {1} or {2}", " and "},
}};

class BrickWriter {
public:
    BrickWriter(const Exam& exam, const BrickSite& site, const Spot& block)
        : exam_(exam), rig_(exam.pitch.rig), site_(site), block_(block), outline_(*block.outline),
          tokens_(outline_.tokens), parts_(outline_.partsOf(block.statement->body)),
          dialect_(dialects[static_cast<int>(outline_.language)]),
          isPython_(outline_.language == Language::Python) {}

    // The test of a hit is on a line of its own, and so is each part of what follows.
    bool isPlain() const {
        return !parts_.empty() &&
               std::ranges::all_of(parts_,
                                   [&](syntax::Stretch part) {
                                       return outline_.startsLine(part.first) &&
                                              outline_.startsLine(part.end);
                                   }) &&
               (outline_.language != Language::JavaScript ||
                tokens_[parts_.front().first - 1].is("{"));
    }

    Splices oneBrick() const {
        std::vector<const syntax::Statement*> loops = loopsAround(outline_, parts_.front().first);
        if (loops.empty() || tokens_[parts_.back().first].is("break return")) {
            return {};
        }
        if (loops.size() == 1) {
            return {lineAfter(parts_.back(), "break")};
        }
        // A `break` would leave only the inner loop.
        const syntax::Stretch condition = block_.statement->condition;
        if (block_.statement->kind != StatementKind::Branch || isTaken("bounced") ||
            !outline_.startsLine(loops.front()->whole.first)) {
            return {};
        }
        const bool isLoose = outline_.split(condition, "or || ? if").size() > 1;
        const std::size_t start = tokens_[loops.front()->whole.first].offset;
        return {{block_.file, start, start,
                 fmt::format("{}bounced = {}{}\n{}", dialect_.local, isPython_ ? "False" : "false",
                             dialect_.end, outline_.indentAt(loops.front()->whole.first))},
                conditionAs(fmt::format(fmt::runtime(isLoose ? "{}bounced{}({})" : "{}bounced{}{}"),
                                        outline_.language == Language::JavaScript ? "!" : "not ",
                                        dialect_.both, outline_.textOf(condition))),
                lineAfter(parts_.back(), isPython_ ? "bounced = True" : "bounced = true")};
    }

    Splices whichSide(SideRule rule) const {
        std::vector<syntax::Stretch> turning = parts_;
        const auto isReady = [](const BrickWording& words) {
            return words.hasPlaces() && !words.velocity[0].empty() && !words.velocity[1].empty();
        };
        const BrickWording& words = isReady(site_.atTurn) ? site_.atTurn : site_.atStart;
        if (!isReady(words) || !knowsSizes() || isTaken(nameFor("off", Axis::X))) {
            return {};
        }
        std::erase_if(turning, [&](syntax::Stretch part) {
            return !site_.turnsIn(part) && !isOtherSide(part, words);
        });
        if (turning.empty() || !std::ranges::all_of(turning, [&](syntax::Stretch part) {
                return onlyTurns(part, words);
            })) {
            return {};
        }
        const int anchor = isReady(site_.atTurn) ? turning.front().first : parts_.front().first;
        const std::string indent = outline_.indentAt(anchor);
        std::string text;
        for (const std::string& line : sideCode(words, rule)) {
            text += line.empty() ? "" : indent + line + "\n";
        }
        Splices splices;
        for (const syntax::Stretch part : turning) {
            splices.push_back({block_.file, lineStartOf(part.first),
                               std::min(lineEndOf(part.end - 1) + 1, outline_.text.size()),
                               part.first == anchor ? text : ""});
        }
        if (turning.front().first != anchor) {
            splices.push_back({block_.file, lineStartOf(anchor), lineStartOf(anchor), text});
        }
        return splices;
    }

    // Clauses such as `brick.alive` stay.
    Splices wholeBall() const {
        const BrickWording& words = site_.atStart;
        if (block_.statement->kind != StatementKind::Branch || !words.hasPlaces() ||
            !knowsSizes()) {
            return {};
        }
        Lines clauses;
        for (const syntax::Stretch part : outline_.split(block_.statement->condition, "and &&")) {
            if (!speaksOfBall(part, words)) {
                clauses.push_back(outline_.textOf(part));
            }
        }
        for (const Axis axis : {Axis::X, Axis::Y}) {
            clauses.push_back(fmt::format("{}abs({}) < {}", dialect_.library, offsetOf(words, axis),
                                          asCode(brickHalf()[axis] + rig_.ballHalf[axis])));
        }
        return {conditionAs(fmt::to_string(fmt::join(clauses, dialect_.both)))};
    }

private:
    const Drawn& largestBrick() const {
        return *std::ranges::max_element(rig_.brickLooks, {},
                                         [](const Drawn& each) { return length(each.box.half); });
    }
    Vec2 brickHalf() const { return rig_.inLab(largestBrick().box).half; }
    // The screen's edge may cut a brick short.
    bool knowsSizes() const {
        return rig_.hasOwnUnits && std::ranges::all_of(rig_.brickLooks, [&](const Drawn& each) {
                   return &each == &largestBrick() ||
                          std::abs((each.box.center - each.canvas.center).x) + each.box.half.x >
                              each.canvas.half.x - 0.5;
               });
    }
    bool isTaken(const std::string& name) const {
        return outline_.mentions({0, static_cast<int>(tokens_.size())}, name);
    }

    std::size_t lineStartOf(int token) const {
        return outline_.text.rfind('\n', tokens_[token].offset) + 1;
    }
    std::size_t lineEndOf(int token) const {
        return std::min(outline_.text.find('\n', tokens_[token].end()), outline_.text.size());
    }

    syntax::Splice lineAfter(syntax::Stretch part, std::string_view code) const {
        const std::size_t end = std::min(
            outline_.text.find_first_of("\r\n", tokens_[part.end - 1].end()), outline_.text.size());
        return {block_.file, end, end,
                fmt::format("\n{}{}{}", outline_.indentAt(part.first), code, dialect_.end)};
    }

    syntax::Splice conditionAs(const std::string& text) const {
        const syntax::Stretch condition = block_.statement->condition;
        const std::size_t start = tokens_[condition.first].offset;
        const bool isTight =
            tokens_[condition.first - 1].end() == start && !tokens_[condition.first - 1].is("(");
        return {block_.file, start, tokens_[condition.end - 1].end(), (isTight ? " " : "") + text};
    }

    std::string nameFor(std::string_view stem, Axis axis) const {
        return outline_.language == Language::JavaScript
                   ? fmt::format("{}{}", stem, axis == Axis::X ? "X" : "Y")
                   : fmt::format("{}_{}", stem, nameOf(axis));
    }

    // From the brick's center to the ball's.
    static std::string offsetOf(const BrickWording& words, Axis axis) {
        const Term& ball = words.ball[static_cast<int>(axis)].front();
        const Term& brick = words.brick[static_cast<int>(axis)].front();
        const auto centerOf = [](const Term& term) {
            return std::abs(term.offset) <= 0.6
                       ? term.text
                       : fmt::format("({} {} {})", term.text, term.offset < 0 ? '-' : '+',
                                     asCode(std::abs(term.offset)));
        };
        return centerOf(ball) + " - " + centerOf(brick);
    }

    // It sets the sign, and does not flip it, so a second brick does not undo the first.
    std::string awayOn(const BrickWording& words, Axis axis) const {
        const std::string& name = words.velocity[static_cast<int>(axis)];
        const double forward = exam_.steering[static_cast<int>(axis)].value_or(Direction{}).forward;
        const std::string size = fmt::format("{}abs({})", dialect_.library, name);
        const bool isPositive = rig_.conventions.flipped(unit(axis) * forward)[axis] > 0;
        const std::string outer = outline_.indentAt(block_.statement->whole.first);
        const std::string inner = outline_.indentAt(parts_.front().first);
        return fmt::format(
            "{}{} = {}{}", inner.size() > outer.size() ? inner.substr(outer.size()) : "    ", name,
            fmt::format(fmt::runtime(dialect_.choice),
                        nameFor("off", axis) + (isPositive ? " > 0" : " < 0"), size, "-" + size),
            dialect_.end);
    }

    Lines sideCode(const BrickWording& words, SideRule rule) const {
        const auto named = [&](std::string_view stem, Axis axis, const std::string& value) {
            return fmt::format("{}{} = {}{}", dialect_.local, nameFor(stem, axis), value,
                               dialect_.end);
        };
        const auto distance = [&](Axis axis) {
            return fmt::format("{}abs({})", dialect_.library, nameFor("off", axis));
        };
        const auto opening = [&](const std::string& condition) {
            return fmt::format(fmt::runtime(dialect_.opening), condition);
        };
        const Vec2 half = brickHalf();
        const Vec2 reach = half + rig_.ballHalf;
        const std::string closing(dialect_.closing);
        Lines lines{fmt::format("{} {}", dialect_.comment,
                                rule == SideRule::LeastOverlap
                                    ? "The side that was hit is the one with the least overlap."
                                    : "Leave by each side that the ball's center is past."),
                    named("off", Axis::X, offsetOf(words, Axis::X)),
                    named("off", Axis::Y, offsetOf(words, Axis::Y))};
        if (rule == SideRule::LeastOverlap) {
            lines.insert(lines.end(), {opening(fmt::format("{} - {} < {} - {}", asCode(reach.x),
                                                           distance(Axis::X), asCode(reach.y),
                                                           distance(Axis::Y))),
                                       awayOn(words, Axis::X), std::string(dialect_.otherwise),
                                       awayOn(words, Axis::Y), closing});
            return lines;
        }
        for (const Axis axis : {Axis::X, Axis::Y}) {
            lines.push_back(named("past", axis, distance(axis) + " - " + asCode(half[axis])));
        }
        for (const Axis axis : {Axis::X, Axis::Y}) {
            lines.insert(lines.end(),
                         {opening(fmt::format("{} {} {}min({}, 0)", nameFor("past", axis),
                                              axis == Axis::X ? ">" : ">=", dialect_.library,
                                              nameFor("past", other(axis)))),
                          awayOn(words, axis), closing});
        }
        return lines;
    }

    std::vector<const syntax::Statement*> plainIn(syntax::Stretch part) const {
        std::vector<const syntax::Statement*> found;
        for (const syntax::Statement& each : outline_.statements) {
            if (each.kind == StatementKind::Plain && part.holds(each.whole.first)) {
                found.push_back(&each);
            }
        }
        return found;
    }

    // Empty, unless it is an assignment.
    std::string targetOf(const syntax::Statement& statement) const {
        const std::vector<syntax::Stretch> sides = outline_.split(statement.whole, "= *= += -=");
        return sides.size() == 2 ? outline_.textOf(sides[0]) : "";
    }

    // A test that flips the ball at a side which no sample has met.
    bool isOtherSide(syntax::Stretch part, const BrickWording& words) const {
        return tokens_[part.first].is("if") &&
               std::ranges::any_of(plainIn(part), [&](const syntax::Statement* each) {
                   return std::ranges::count(words.velocity, targetOf(*each)) > 0 &&
                          outline_.mentions(each->whole, "-");
               });
    }

    // What is taken out must do nothing else, such as count a score.
    bool onlyTurns(syntax::Stretch part, const BrickWording& words) const {
        const bool callsMore = std::ranges::any_of(site_.turns, [&](const Spot& spot) {
            const syntax::Statement* function =
                spot.outline->functionAround(spot.statement->whole.first);
            const bool isBelow = function != nullptr &&
                                 !(spot.file == block_.file && function->body.holds(part.first)) &&
                                 outline_.mentions(part, function->name);
            return isBelow && spot.outline->partsOf(function->body).size() > 2;
        });
        return !callsMore && std::ranges::all_of(plainIn(part), [&](const syntax::Statement* each) {
            const std::string target = targetOf(*each);
            const auto isPlace = [&](const Term& term) {
                return !target.empty() &&
                       (term.text == target ||
                        (!ownerOf(target).empty() && ownerOf(term.text) == ownerOf(target) &&
                         listsKey("left right top bottom x y", lastNameIn(target))));
            };
            return site_.turnsIn(each->whole) || std::ranges::count(words.velocity, target) > 0 ||
                   std::ranges::any_of(words.ball[0], isPlace) ||
                   std::ranges::any_of(words.ball[1], isPlace);
        });
    }

    bool speaksOfBall(syntax::Stretch clause, const BrickWording& words) const {
        const std::vector<std::string> chains = chainsIn(outline_, clause);
        return std::ranges::any_of(words.ball, [&](const std::vector<Term>& terms) {
            return std::ranges::any_of(terms, [&](const Term& term) {
                const std::string owner = ownerOf(term.text);
                const bool isOwn = !listsKey("self this", owner) || outline_.mentions(clause, "(");
                return std::ranges::count(chains, term.text) > 0 ||
                       (isOwn && std::ranges::count(chains, owner) > 0);
            });
        });
    }

    const Exam& exam_;
    const Rig& rig_;
    const BrickSite& site_;
    const Spot& block_;
    const syntax::Outline& outline_;
    const std::vector<syntax::Token>& tokens_;
    std::vector<syntax::Stretch> parts_; // of the block's body
    const Dialect& dialect_;
    bool isPython_;
};

std::optional<BrickWriter> writerFor(const Exam& exam, const BrickSite& site) {
    if (!site.block) {
        return std::nullopt;
    }
    const BrickWriter writer(exam, site, *site.block);
    return writer.isPlain() ? std::optional{writer} : std::nullopt;
}

} // namespace

Splices withOneBrick(const Exam& exam, const BrickSite& site) {
    const std::optional<BrickWriter> writer = writerFor(exam, site);
    return writer ? writer->oneBrick() : Splices{};
}

Splices withSideRule(const Exam& exam, const BrickSite& site, SideRule rule) {
    const std::optional<BrickWriter> writer = writerFor(exam, site);
    return writer ? writer->whichSide(rule) : Splices{};
}

Splices withWholeBall(const Exam& exam, const BrickSite& site) {
    const std::optional<BrickWriter> writer = writerFor(exam, site);
    return writer ? writer->wholeBall() : Splices{};
}

} // namespace ponglab::probe
