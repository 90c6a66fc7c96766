// Turns a step's patterns into lines of math: symbols first, then this tick's numbers.
#pragma once

#include "core/explain/numbers.h"
#include "core/model/step.h"

namespace ponglab {

// What stands between two symbols that are multiplied.
inline constexpr std::string_view productGap = "\u00a0";

struct MathNode;
using Math = std::vector<MathNode>;

struct MathNode {
    enum class Kind : std::uint8_t { Text, Symbol, Figure, Fraction, Root };

    Kind kind = Kind::Text;
    std::string text;
    std::string subscript;
    int term = nobody; // which of the step's terms a symbol or figure stands for
    Math upper;        // a numerator, or what is under a root
    Math lower;
};

struct WorkedFormula {
    Math symbols; // p′ = p + v Δt
    Math figures; // the same with numbers; for a derivation it starts at the equals sign
    Math result;  // "= 0.385"; empty for a condition
    std::optional<bool> holds;
};

// A condition gets as many digits as it takes to tell its numbers apart.
WorkedFormula work(const Step& step, const Formula& formula, int digits = usualDigits);

// "p = (747, 247)" for each term that no formula of the step derives.
std::vector<Math> givens(const Step& step);

std::string sentenceOf(const Step& step);

// A few characters for a list: "yes", "no", or the last result.
Math outcomeOf(const Step& step);

std::string toText(const Math& math);
std::string toLatex(const Math& math);

} // namespace ponglab
