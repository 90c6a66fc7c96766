// What every step of the worked math must satisfy.
#pragma once

#include "core/explain/math.h"
#include "core/explain/symbols.h"
#include "tests/core/calculator.h"
#include "tests/support/scenes.h"

#include <map>

namespace ponglab::test {

inline bool addsUp(const Step& step, const Formula& formula) {
    const WorkedFormula worked = work(step, formula, 17);
    const std::string figures = toText(worked.figures);
    if (worked.holds) {
        return Calculator(figures).holds(*worked.holds ? -1e-9 : 1e-9) == *worked.holds;
    }
    const Vec2 computed = Calculator(figures.substr(2)).sum().value;
    const Vec2 claimed = Calculator(toText(worked.result).substr(2)).sum().value;
    return isNear(computed, claimed, 1e-6 * (1 + length(claimed)));
}

// Each symbol is defined, and is the same sort of thing in every step. A coordinate is part of a
// point.
inline bool hasOneNotation(const Step& step, std::map<std::string_view, Quantity>& seen) {
    return std::ranges::all_of(step.terms, [&](const Term& term) {
        const Quantity sort =
            term.quantity == Quantity::Coordinate ? Quantity::Point : term.quantity;
        return !definitionOf(term.name).empty() &&
               seen.emplace(term.name, sort).first->second == sort;
    });
}

} // namespace ponglab::test
