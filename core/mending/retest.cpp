#include "core/log/table.h"
#include "core/mending/cures.h"

#include <fmt/ranges.h>

namespace ponglab::probe {
namespace {

using Clauses = std::vector<std::string>; // that must all hold

// A size's name must say what it is the size of, and which way.
bool isSizeOf(const std::string& constant, const std::string& term, Axis axis) {
    const std::string name = plainName(lastNameIn(constant));
    const std::string owner = ownerOf(term);
    const std::string thing = plainName(lastNameIn(owner.empty() ? term : owner)).substr(0, 4);
    const bool isOwn = (!owner.empty() && ownerOf(constant) == owner) ||
                       (thing.size() == 4 && plainName(constant).find(thing) != std::string::npos);
    const std::string_view extent = axis == Axis::X ? "width" : "height";
    return isOwn &&
           (name == extent.substr(0, 1) || name == "r" ||
            std::ranges::any_of(
                std::array<std::string_view, 4>{extent, "size", "radi", "diam"},
                [&](std::string_view word) { return name.find(word) != std::string::npos; }));
}

class TestWriter {
public:
    TestWriter(const Exam& exam, const Site& site, std::size_t level)
        : exam_(exam), rig_(exam.pitch.rig), site_(site), test_(site.tests[level]),
          words_(site.wordings[level]), language_(test_.outline->language),
          side_(exam.pitch.sideOf(site.surface)), across_(acrossAxis(side_)) {}

    const Spot& test() const { return test_; }
    syntax::Stretch clause() const { return words_.clause; }

    // Empty if the game has no variable for it here.
    std::string heading(Side side) const {
        using enum Direction::Form;
        const std::optional<Direction>& direction = exam_.steering[static_cast<int>(across_)];
        const std::string& name = words_.direction;
        if (name.empty()) {
            return "";
        }
        const double sign = isLowSide(side) ? -1 : 1;
        if (direction->form == Signed) {
            return name + (sign * direction->forward > 0 ? " > 0" : " < 0");
        }
        if (direction->form == TwoValued) {
            const double value = sign > 0 ? direction->forward : direction->backward;
            const bool isFlag = direction->forward + direction->backward == 1 &&
                                direction->forward * direction->backward == 0;
            return !isFlag      ? name + " == " + asCode(value)
                   : value == 1 ? name
                                : (language_ == Language::JavaScript ? "!" : "not ") + name;
        }
        const int angle = (static_cast<int>(direction->forward) + (sign > 0 ? 0 : 180)) % 360;
        if (direction->form == Degrees && language_ != Language::JavaScript) {
            return angle == 90 ? name + " % 360 < 180"
                               : fmt::format("({} + {}) % 360 < 180", name, (450 - angle) % 360);
        }
        const bool isBare =
            language_ == Language::Python && test_.outline->text.find("math.") == std::string::npos;
        return fmt::format("{}{}({}{}) {} 0",
                           language_ == Language::JavaScript ? "Math."
                           : isBare                          ? ""
                                                             : "math.",
                           angle % 180 == 0 ? "cos" : "sin", name,
                           direction->form == Degrees ? " * Math.PI / 180" : "",
                           angle < 180 ? ">" : "<");
    }

    // For a test that serves both ends: the ball heads for the end that it is at.
    std::string headingOutward() const {
        const Side side =
            across_ == Axis::Y && rig_.conventions.yUp ? lowSide(across_) : highSide(across_);
        return heading(side).empty() || inHalf(side).empty()
                   ? ""
                   : fmt::format("({}) {} ({})", heading(side),
                                 language_ == Language::JavaScript ? "===" : "==", inHalf(side));
    }

    std::string inHalf(Side side) const {
        const std::vector<Term>& ball = words_.ball[static_cast<int>(across_)];
        return ball.empty()
                   ? ""
                   : ball.front().text +
                         (rig_.conventions.flipped(outward(side))[across_] > 0 ? " > " : " < ") +
                         asCode(std::round(
                             rig_.conventions.inGame(exam_.pitch.court.center)[across_]));
    }

    // Nothing, if the words are missing.
    Clauses overlapOn(Axis axis, bool withBack) const {
        const std::vector<Term>& ball = words_.ball[static_cast<int>(axis)];
        const double radius = rig_.ballHalf[axis];
        if (ball.empty() || !rig_.hasOwnUnits) {
            return {};
        }
        const bool facesUp = rig_.conventions.flipped(inward(side_))[across_] > 0;
        if (!site_.surface.isPaddle()) {
            const double wall =
                rig_.conventions.inGame(unit(axis) * exam_.pitch.court.edge(side_))[axis];
            return {edge(ball, axis, facesUp ? -radius : radius) + (facesUp ? " <= " : " >= ") +
                    boundOf(wall, axis)};
        }
        const PaddleRig& own = rig_.paddles[site_.surface.paddle()];
        const std::vector<Term>& paddle = words_.paddle[static_cast<int>(axis)];
        const auto paddleEdge = [&](double offset) {
            return paddle.empty() ? asCode(rig_.conventions.inGame(own.at(0).center)[axis] + offset)
                                  : edge(paddle, axis, offset);
        };
        Clauses both{edge(ball, axis, -radius) + " <= " + paddleEdge(own.half[axis]),
                     edge(ball, axis, radius) + " >= " + paddleEdge(-own.half[axis])};
        if (axis == across_ && !withBack) {
            both.erase(both.begin() + (facesUp ? 1 : 0));
        }
        return paddle.empty() && axis != across_ ? Clauses{} : both;
    }

    bool speaksOf(Axis axis) const {
        const std::vector<std::string> chains = chainsIn(*test_.outline, clause());
        return std::ranges::any_of(words_.ball[static_cast<int>(axis)], [&](const Term& term) {
            return std::ranges::count(chains, term.text) > 0;
        });
    }

    // Such as `not paused`, which the new test must keep.
    Clauses otherClauses() const {
        Clauses kept;
        for (const syntax::Stretch part : test_.outline->split(clause(), "and &&")) {
            const std::string text = test_.outline->textOf(part);
            if (text.find_first_of("(<>\n") == std::string::npos &&
                test_.outline->split(clause(), "and &&").size() > 1 &&
                (words_.direction.empty() || text.find(words_.direction) == std::string::npos) &&
                std::ranges::all_of(chainsIn(*test_.outline, part),
                                    [&](const std::string& chain) { return !isPlace(chain); })) {
                kept.push_back(text);
            }
        }
        return kept;
    }

    std::string ownClause() const {
        const std::string text = test_.outline->textOf(clause());
        const std::vector<syntax::Stretch> parts = test_.outline->split(clause(), "or || ? if");
        return parts.size() > 1 && parts.front().first == clause().first ? "(" + text + ")" : text;
    }

private:
    bool isPlace(const std::string& chain) const {
        return std::ranges::any_of(
            std::array{&words_.ball[0], &words_.ball[1], &words_.paddle[0], &words_.paddle[1]},
            [&](const std::vector<Term>* terms) {
                return std::ranges::count(*terms, chain, &Term::text) > 0;
            });
    }

    // The point that is so far from the center.
    std::string edge(const std::vector<Term>& terms, Axis axis, double fromCenter) const {
        const Term& best = terms.front();
        std::string exact;
        for (const Term& term : terms) {
            const bool isKin = ownerOf(term.text) == ownerOf(best.text) ||
                               ownerOf(term.text) == ownerOf(best.text) + ".rect";
            const bool isClearer =
                exact.empty() || (listsKey("left right top bottom", lastNameIn(term.text)) &&
                                  ownerOf(term.text) == ownerOf(exact));
            exact =
                std::abs(term.offset + fromCenter) < 0.6 && isKin && isClearer ? term.text : exact;
        }
        if (!exact.empty()) {
            return exact;
        }
        const double more = best.offset + fromCenter;
        const std::string start = best.text + (more < 0 ? " - " : " + ");
        for (const double share : {1.0, 0.5, 2.0}) {
            for (const auto& [name, value] : words_.constants) {
                if (std::abs(value * share - std::abs(more)) < 0.01 &&
                    isSizeOf(name, best.text, axis)) {
                    return start + name + (share == 1 ? "" : share < 1 ? " / 2" : " * 2");
                }
            }
        }
        return start + asCode(std::abs(more));
    }

    std::string boundOf(double wall, Axis axis) const {
        for (const auto& [name, value] : words_.constants) {
            if (value == wall && value != 0 &&
                plainName(name).find(axis == Axis::X ? "width" : "height") != std::string::npos) {
                return name;
            }
        }
        return asCode(wall);
    }

    const Exam& exam_;
    const Rig& rig_;
    const Site& site_;
    const Spot& test_;
    const Wording& words_;
    Language language_;
    Side side_;
    Axis across_;
};

// What one surface wants in place of one clause.
struct Rewording {
    Spot test;
    syntax::Stretch clause;
    Clauses geometry;
    std::string heading;
    std::string headingOutward;
    std::string half; // of the court, if the test is also run for the other paddle
};

void append(Clauses& clauses, const Clauses& more) {
    clauses.insert(clauses.end(), more.begin(), more.end());
}

std::vector<Rewording> rewordingsOf(const Exam& exam, const Site& site, Retest how) {
    const Side side = exam.pitch.sideOf(site.surface);
    const Axis across = acrossAxis(side);
    const TestWriter outer(exam, site, 0);
    Rewording first{outer.test(),
                    outer.clause(),
                    {},
                    outer.heading(side),
                    outer.headingOutward(),
                    site.wordings[0].isShared && how != Retest::AddDirection ? outer.inHalf(side)
                                                                             : ""};
    if (how == Retest::AddDirection) {
        first.geometry = {outer.ownClause()};
        return first.heading.empty() ? std::vector<Rewording>{} : std::vector{first};
    }
    first.geometry = outer.otherClauses();
    if (site.surface.isPaddle() && site.wordings.size() > 1) {
        // One test for each axis. If the inner one has an `else`, that is the goal, and it must
        // still be reached.
        const TestWriter inner(exam, site, 1);
        const Axis outerAxis = outer.speaksOf(across) ? across : other(across);
        if (outer.speaksOf(outerAxis) && !outer.speaksOf(other(outerAxis))) {
            const int after = inner.test().statement->whole.end;
            const std::vector<syntax::Token>& tokens = inner.test().outline->tokens;
            const Clauses outside = outer.overlapOn(
                outerAxis, after >= std::ssize(tokens) || !tokens[after].is("else elif elseif"));
            const Clauses inside = inner.overlapOn(other(outerAxis), true);
            Rewording second{inner.test(), inner.clause(), inner.otherClauses()};
            append(first.geometry, outside);
            append(second.geometry, inside);
            return outside.empty() || inside.empty() ? std::vector<Rewording>{}
                                                     : std::vector{first, second};
        }
    }
    for (const Axis axis :
         site.surface.isPaddle() ? std::vector{Axis::X, Axis::Y} : std::vector{across}) {
        const Clauses overlap = outer.overlapOn(axis, true);
        if (overlap.empty()) {
            return {};
        }
        append(first.geometry, overlap);
    }
    return {first};
}

// A long test goes on over more lines, in brackets.
std::string written(const Spot& test, syntax::Stretch clause, const std::vector<Clauses>& choices) {
    const syntax::Outline& outline = *test.outline;
    const bool isJavaScript = outline.language == Language::JavaScript;
    const std::string indent = outline.indentAt(test.statement->whole.first);
    const std::string nextLine = "\n" + indent +
                                 (indent.starts_with('\t') ? "\t\t"
                                  : isJavaScript           ? "    "
                                                           : "        ");
    const bool isOnly = outline.split(test.statement->condition, "or ||").size() == 1 ||
                        clause == test.statement->condition;
    const std::string both = isJavaScript ? "&& " : "and ";
    std::vector<std::string> parts;
    bool isLong = false;
    for (const Clauses& clauses : choices) {
        std::string text;
        std::size_t column = indent.size() + 4;
        for (const std::string& each : clauses) {
            const bool breaks = !text.empty() && column + each.size() > 90;
            text += text.empty() ? "" : (breaks ? nextLine : " ") + both;
            text += each;
            column = (breaks ? nextLine.size() : column) + each.size() + 5;
            isLong = isLong || breaks;
        }
        parts.push_back(choices.size() > 1 ? "(" + text + ")" : text);
    }
    const std::string text =
        fmt::format("{}", fmt::join(parts, nextLine + (isJavaScript ? "|| " : "or ")));
    const bool isInBrackets = outline.tokens[clause.first - 1].is("(") &&
                              syntax::closerOf(outline.tokens, clause.first - 1) == clause.end;
    const bool needsBrackets =
        !isOnly || ((isLong || choices.size() > 1) && outline.language == Language::Python);
    return needsBrackets && !isInBrackets ? "(" + text + ")" : text;
}

std::optional<syntax::Splice> removalOf(const Spot& spot) {
    const syntax::Outline& outline = *spot.outline;
    const syntax::Stretch whole = spot.statement->whole;
    const bool isAlone =
        spot.statement->isBare ||
        std::ranges::any_of(outline.around(whole.first),
                            [&](const syntax::Statement* each) { return each->body == whole; });
    if (isAlone || !outline.startsLine(whole.first) || !outline.startsLine(whole.end)) {
        return std::nullopt;
    }
    return syntax::Splice{spot.file,
                          outline.text.rfind('\n', outline.tokens[whole.first].offset) + 1,
                          std::min(outline.text.find('\n', outline.tokens[whole.end - 1].end()),
                                   outline.text.size() - 1) +
                              1};
}

// All the surfaces that share a clause have their say in it.
std::optional<syntax::Splice> spliceOf(const std::vector<Rewording>& sharing) {
    const Rewording& first = sharing.front();
    const bool isOneTest = std::ranges::all_of(
        sharing, [&](const Rewording& each) { return each.geometry == first.geometry; });
    std::vector<Clauses> choices;
    for (const Rewording& each : std::span(sharing).first(isOneTest ? 1 : sharing.size())) {
        const std::string& heading =
            isOneTest && sharing.size() > 1 ? each.headingOutward : each.heading;
        if (heading.empty() && !each.heading.empty()) {
            return std::nullopt;
        }
        const bool hasIt = std::ranges::any_of(each.geometry, [&](const std::string& text) {
            return text.find(heading) != std::string::npos;
        });
        choices.push_back(each.geometry);
        if (!hasIt) {
            choices.back().push_back(heading);
        }
        if (sharing.size() == 1 && !each.half.empty()) {
            choices.back().push_back(each.half);
        }
    }
    const std::vector<syntax::Token>& tokens = first.test.outline->tokens;
    const std::size_t start = tokens[first.clause.first].offset;
    const std::string text = written(first.test, first.clause, choices);
    // Python allows `if(a):`, and a new test may not start with a bracket.
    return syntax::Splice{first.test.file, start, tokens[first.clause.end - 1].end(),
                          (tokens[first.clause.first - 1].end() == start &&
                                   !tokens[first.clause.first - 1].is("(") && !text.starts_with('(')
                               ? " "
                               : "") +
                              text};
}

} // namespace

std::string asCode(double number) {
    return fmt::format("{}", std::round(number * 100) / 100 + 0.0);
}

Splices retested(const Exam& exam, const Sites& sites, const std::vector<ColliderId>& surfaces,
                 Retest how) {
    const auto isWanted = [&](const Site& site) {
        return !site.wordings.empty() && std::ranges::any_of(surfaces, [&](ColliderId id) {
            const Site* other = sites.at(id);
            return other != nullptr && !other->wordings.empty() &&
                   (other->tests.front() == site.tests.front() ||
                    // What has shown at one wall is likely at the other too, and this does no harm.
                    (how == Retest::AddDirection && id.isPaddle() == site.surface.isPaddle() &&
                     exam.pitch.sideOf(id) == opposite(exam.pitch.sideOf(site.surface))));
        });
    };
    std::vector<Rewording> all;
    Splices splices;
    for (const Site& site : sites.bounces) {
        const std::vector<Rewording> own =
            isWanted(site) ? rewordingsOf(exam, site, how) : std::vector<Rewording>{};
        all.insert(all.end(), own.begin(), own.end());
        for (const Spot& snap : site.snaps) {
            if (const auto removal =
                    how == Retest::WholeBallNoSnap && !own.empty() && !own.front().heading.empty()
                        ? removalOf(snap)
                        : std::nullopt) {
                splices.push_back(*removal);
            }
        }
    }
    for (const Rewording& each : all) {
        std::vector<Rewording> sharing;
        std::ranges::copy_if(all, std::back_inserter(sharing), [&](const Rewording& other) {
            return other.test == each.test && other.clause == each.clause;
        });
        if (const std::optional<syntax::Splice> splice = spliceOf(sharing)) {
            splices.push_back(*splice);
        }
    }
    return splices;
}

} // namespace ponglab::probe
