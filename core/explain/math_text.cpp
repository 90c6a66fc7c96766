// A line of math as plain text, and as LaTeX.
#include "core/explain/math.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

std::string latexOfText(std::string text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 25> commands{{
        {productGap, "\\,"},
        {"α", "\\alpha "},
        {"β", "\\beta "},
        {"cross(", "\\mathrm{cross}("},
        {"×", "\\times"},
        {"·", "\\cdot"},
        {"−", "-"},
        {"′", "'"},
        {"≤", "\\le"},
        {"≥", "\\ge"},
        {"≠", "\\ne"},
        {"²", "^2"},
        {"°", "^\\circ"},
        {"θ", "\\theta "},
        {"ω", "\\omega "},
        {"φ", "\\phi "},
        {"Δ", "\\Delta "},
        {"⌊", "\\lfloor "},
        {"⌋", "\\rfloor "},
        {"cos(", "\\cos("},
        {"sin(", "\\sin("},
        {"min(", "\\min("},
        {"max(", "\\max("},
        {"clamp(", "\\mathrm{clamp}("},
        {"mod(", "\\mathrm{mod}("},
    }};
    for (const auto& [sign, command] : commands) {
        for (std::size_t at = text.find(sign); at != std::string::npos;
             at = text.find(sign, at + command.size())) {
            text.replace(at, sign.size(), command);
        }
    }
    return text;
}

// A name of several letters is a word, not a product.
std::string latexOfName(const std::string& name) {
    const auto letters =
        std::ranges::count_if(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    return letters > 1 ? "\\mathrm{" + latexOfText(name) + "}" : latexOfText(name);
}

} // namespace

std::string toText(const Math& math) {
    const auto grouped = [](const Math& part) {
        return part.size() == 1 ? toText(part) : "(" + toText(part) + ")";
    };
    std::string text;
    for (const MathNode& node : math) {
        if (node.kind == MathNode::Kind::Fraction) {
            text += grouped(node.upper) + " / " + grouped(node.lower);
        } else if (node.kind == MathNode::Kind::Root) {
            text += "√" + grouped(node.upper);
        } else {
            text += node.subscript.empty() ? node.text : node.text + "_" + node.subscript;
        }
    }
    for (std::size_t at = 0; (at = text.find(productGap, at)) != std::string::npos;) {
        text.replace(at, productGap.size(), " ");
    }
    return text;
}

std::string toLatex(const Math& math) {
    std::string latex;
    for (const MathNode& node : math) {
        switch (node.kind) {
        case MathNode::Kind::Fraction:
            latex += fmt::format("\\frac{{{}}}{{{}}}", toLatex(node.upper), toLatex(node.lower));
            break;
        case MathNode::Kind::Root: latex += fmt::format("\\sqrt{{{}}}", toLatex(node.upper)); break;
        case MathNode::Kind::Symbol:
            latex += latexOfName(node.text) +
                     (node.subscript.empty() ? "" : "_{" + latexOfName(node.subscript) + "}");
            break;
        case MathNode::Kind::Text:
        case MathNode::Kind::Figure: latex += latexOfText(node.text); break;
        }
    }
    return latex;
}

} // namespace ponglab
