#include "core/explain/math.h"

#include "core/explain/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace ponglab {
namespace {

using NodeKind = MathNode::Kind;

// A term, or one component of it, as a pattern names it: "v" or "p.x".
struct Reference {
    int term;
    std::optional<Axis> axis;
};

Reference resolve(const Step& step, std::string_view name) {
    std::optional<Axis> axis;
    if (name.ends_with(".x") || name.ends_with(".y")) {
        axis = name.back() == 'x' ? Axis::X : Axis::Y;
        name.remove_suffix(2);
    }
    const auto found = std::ranges::find(step.terms, name, &Term::name);
    if (found == step.terms.end()) {
        throw std::logic_error(fmt::format("the step \"{}\" has no term {}", step.title, name));
    }
    return {static_cast<int>(found - step.terms.begin()), axis};
}

MathNode symbolOf(const Step& step, Reference reference) {
    const std::string_view name = step.terms[reference.term].name;
    const std::size_t mark = name.find('_');
    std::string subscript(mark == std::string_view::npos ? "" : name.substr(mark + 1));
    if (reference.axis) {
        subscript += subscript.empty() ? "" : ",";
        subscript += nameOf(*reference.axis);
    }
    return {NodeKind::Symbol, std::string(name.substr(0, mark)), subscript, reference.term};
}

MathNode figureOf(const Step& step, Reference reference, int digits) {
    const Term& term = step.terms[reference.term];
    const bool scalar = term.isScalar() || reference.axis;
    return {NodeKind::Figure,
            scalar ? showNumber(term.value[reference.axis.value_or(Axis::X)], digits)
                   : showPair(term.value, digits),
            "", reference.term};
}

// Reads a pattern from the front, a piece at a time.
struct Typesetter {
    const Step& step;
    std::string_view rest;
    std::optional<int> digits; // unset: symbols

    bool take(std::string_view token) {
        const bool found = rest.starts_with(token);
        rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    MathNode term(const Math& before) {
        const std::string_view name = rest.substr(0, rest.find('}'));
        rest.remove_prefix(name.size() + 1);
        if (!digits) {
            return symbolOf(step, resolve(step, name));
        }
        MathNode figure = figureOf(step, resolve(step, name), *digits);
        const auto follows = [&](std::string_view sign) {
            return !before.empty() && before.back().text.ends_with(sign);
        };
        if (figure.text.starts_with("−") && (follows("−") || follows("− ") || follows("+ ") ||
                                             follows("× ") || rest.starts_with("²"))) {
            figure.text = "(" + figure.text + ")";
        }
        return figure;
    }

    Math until(std::string_view end) {
        Math math;
        while (!rest.empty() && (end.empty() || !take(end))) {
            if (take("{")) {
                math.push_back(term(math));
            } else if (take("√[")) {
                math.push_back({.kind = NodeKind::Root, .upper = until("]")});
            } else if (take("[")) {
                Math upper = until(" / ");
                math.push_back(
                    {.kind = NodeKind::Fraction, .upper = std::move(upper), .lower = until("]")});
            } else {
                if (math.empty() || math.back().kind != NodeKind::Text) {
                    math.emplace_back();
                }
                if (take(" * ")) {
                    math.back().text += digits ? " × " : productGap;
                } else {
                    math.back().text += rest.front();
                    rest.remove_prefix(1);
                }
            }
        }
        return math;
    }
};

Math typeset(const Step& step, std::string_view pattern, std::optional<int> digits) {
    return Typesetter{step, pattern, digits}.until("");
}

// "752 ≤ 752" must not stand beside the word "false".
int digitsToTellApart(const Step& step, const Formula& formula, int digits) {
    if (formula.pattern.find(" − ") != std::string_view::npos) {
        return digits; // the two sides of a difference are not what is compared
    }
    std::vector<double> values{0, 1};
    for (const MathNode& node : typeset(step, formula.pattern, std::nullopt)) {
        if (node.term != nobody) {
            const Term& term = step.terms[node.term];
            values.push_back(!term.isScalar() && node.subscript.ends_with('y') ? term.value.y
                                                                               : term.value.x);
        }
    }
    std::ranges::sort(values);
    const auto confused = [&](double a, double b) {
        return a != b && showNumber(a, digits) == showNumber(b, digits);
    };
    while (digits < 17 && std::ranges::adjacent_find(values, confused) != values.end()) {
        ++digits;
    }
    return digits;
}

Math equation(const Step& step, int term) {
    return {symbolOf(step, {term}), {.text = " = "}, figureOf(step, {term}, usualDigits)};
}

} // namespace

WorkedFormula work(const Step& step, const Formula& formula, int digits) {
    WorkedFormula worked{.symbols = typeset(step, formula.pattern, std::nullopt),
                         .holds = formula.holds};
    if (formula.holds) {
        // Comparisons are often close, so they start with two more digits.
        worked.figures =
            typeset(step, formula.pattern, digitsToTellApart(step, formula, digits + 2));
        return worked;
    }
    const Reference result = resolve(step, formula.result);
    worked.symbols.insert(worked.symbols.begin(), {symbolOf(step, result), {.text = " = "}});
    worked.figures = typeset(step, formula.pattern, digits);
    worked.figures.insert(worked.figures.begin(), MathNode{.text = "= "});
    worked.result = {{.text = "= "}, figureOf(step, result, digits)};
    return worked;
}

std::vector<Math> givens(const Step& step) {
    std::vector<Math> found;
    for (int term = 0; term < std::ssize(step.terms); ++term) {
        if (std::ranges::find(step.formulas, step.terms[term].name, &Formula::result) ==
            step.formulas.end()) {
            found.push_back(equation(step, term));
        }
    }
    return found;
}

std::string sentenceOf(const Step& step) {
    std::string sentence;
    const std::string pattern = translated(step.sentence);
    std::string_view rest = pattern;
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::size_t close = rest.find('}');
        sentence += rest.substr(0, open);
        sentence +=
            figureOf(step, resolve(step, rest.substr(open + 1, close - open - 1)), usualDigits)
                .text;
        rest.remove_prefix(close + 1);
    }
    return sentence += rest;
}

Math outcomeOf(const Step& step) {
    if (step.answer) {
        return {{.text = translated(*step.answer ? "yes" : "no")}};
    }
    return step.formulas.empty() ? Math{}
                                 : equation(step, resolve(step, step.formulas.back().result).term);
}

} // namespace ponglab
