#include "lessons/formula.h"

#include "core/parameters/input_error.h"

#include <QString>

#include <map>

namespace ponglab {
namespace {

using NodeKind = MathNode::Kind;

constexpr std::size_t maxFormulaBytes = 600; // which also bounds the recursion

// A sign that stands between two things has a space on each side.
const std::map<std::string, QString> signs{
    {"alpha", "α"}, {"beta", "β"},  {"theta", "θ"},     {"phi", "φ"},    {"pi", "π"},
    {"omega", "ω"}, {"sigma", "σ"}, {"Delta", "Δ"},     {"cdot", "·"},   {"times", "×"},
    {"div", "÷"},   {"pm", "±"},    {"le", "≤"},        {"leq", "≤"},    {"ge", "≥"},
    {"geq", "≥"},   {"ne", "≠"},    {"neq", "≠"},       {"approx", "≈"}, {"to", "→"},
    {"circ", "°"},  {"infty", "∞"}, {"quad", "\u2003"}, {"left", ""},    {"right", ""},
    {"sin", "sin"}, {"cos", "cos"}, {"tan", "tan"},     {"min", "min"},  {"max", "max"}};

std::string raised(const Math& exponent) {
    const QString plain = "0123456789−°";
    const QString high = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻°";
    QString text = QString::fromStdString(toText(exponent));
    for (QChar& sign : text) {
        if (!plain.contains(sign)) {
            throw InputError("a power must be a whole number");
        }
        sign = high[plain.indexOf(sign)];
    }
    return text.toStdString();
}

struct FormulaParser {
    QString rest;

    bool take(char sign) {
        rest = rest.trimmed();
        const bool found = rest.startsWith(sign);
        rest.remove(0, found ? 1 : 0);
        return found;
    }

    Math row(bool inBraces) {
        Math math;
        while (!rest.isEmpty()) {
            const bool spaced = rest.front().isSpace();
            if (inBraces && take('}')) {
                return math;
            }
            addNext(math, spaced);
        }
        if (inBraces) {
            throw InputError("a { has no }");
        }
        return math;
    }

    Math argument() {
        Math math;
        if (take('{')) {
            return row(true);
        }
        if (rest.isEmpty()) {
            throw InputError("the formula ends too soon");
        }
        addNext(math, false);
        return math;
    }

    void addNext(Math& math, bool spaced) {
        if (take('_')) {
            if (math.empty()) {
                throw InputError("a subscript needs a symbol before it");
            }
            math.back().subscript = toText(argument());
        } else if (take('^')) {
            math.push_back({.text = raised(argument())});
        } else if (take('\\')) {
            addCommand(math, spaced);
        } else if (rest.startsWith('{')) {
            std::ranges::move(argument(), std::back_inserter(math));
        } else if (rest.startsWith('}')) {
            throw InputError("a } has no {");
        } else {
            const QString sign = rest.left(rest.front().isHighSurrogate() ? 2 : 1);
            rest.remove(0, sign.size());
            addSign(math, sign == "-" ? "−" : sign == "'" ? "′" : sign, spaced);
        }
    }

    static void addSign(Math& math, const QString& sign, bool spaced) {
        const QString before = math.empty() ? "(" : QString::fromStdString(math.back().text);
        const bool followsOperand = !before.endsWith(' ') && !before.endsWith('(');
        if (sign.size() == 1 && QString("=<>≤≥≠≈→+−±·×÷").contains(sign)) {
            math.push_back({.text = (followsOperand ? " " + sign + " " : sign).toStdString()});
            return;
        }
        if (spaced && followsOperand && before != "−" && sign != ")" && sign != ",") {
            math.push_back({.text = std::string(productGap)});
        }
        const bool isSymbol = sign.size() == 1 && sign.front().isLetter();
        math.push_back({isSymbol ? NodeKind::Symbol : NodeKind::Text,
                        (sign == "," ? ", " : sign).toStdString()});
    }

    void addCommand(Math& math, bool spaced) {
        const auto length =
            std::ranges::find_if_not(rest, [](QChar each) { return each.isLetter(); }) -
            rest.begin();
        const std::string name = rest.left(std::max<qsizetype>(length, 1)).toStdString();
        rest.remove(0, std::max<qsizetype>(length, 1));
        if (name == "frac" || name == "sqrt") {
            MathNode node{.kind = name == "frac" ? NodeKind::Fraction : NodeKind::Root,
                          .upper = argument()};
            node.lower = name == "frac" ? argument() : Math{};
            math.push_back(std::move(node));
        } else if (name == "text" || name == "mathrm") {
            const qsizetype end = take('{') ? rest.indexOf('}') : -1;
            if (end < 0) {
                throw InputError("\\" + name + " needs its words between { and }");
            }
            addSign(math, rest.left(end), spaced);
            math.back().kind = NodeKind::Text;
            rest.remove(0, end + 1);
        } else if (length == 0) {
            math.push_back({.text = name == "," || name == ";" ? std::string(productGap) : name});
        } else if (const auto sign = signs.find(name); sign != signs.end()) {
            addSign(math, sign->second, spaced);
            rest = name == "Delta" ? rest.trimmed() : rest; // Δt is one symbol
        } else {
            throw InputError("formulas have no \\" + name +
                             ". The manual's page on writing lessons lists what they have.");
        }
    }
};

} // namespace

Math parseFormula(std::string_view latex) {
    if (latex.size() > maxFormulaBytes) {
        throw InputError("a formula may have at most " + std::to_string(maxFormulaBytes) +
                         " bytes");
    }
    return FormulaParser{QString::fromStdString(std::string(latex)).trimmed()}.row(false);
}

} // namespace ponglab
