#include "core/explain/worksheet.h"

#include "core/explain/math.h"
#include "core/explain/script_lines.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/model/utf8_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ponglab {
namespace {

std::string headingOf(const Step& step, const Parameters& parameters) {
    const std::string subject = subjectOf(step, parameters);
    return subject.empty() ? std::string(step.title) : fmt::format("{} ({})", step.title, subject);
}

std::string givensAsText(const Step& step) {
    std::vector<std::string> parts;
    std::ranges::transform(givens(step), std::back_inserter(parts), toText);
    return fmt::format("{}", fmt::join(parts, ",  "));
}

// In digits. An `article` page holds 69, and the signs between numbers are wider than a digit.
constexpr std::size_t latexLineWidth = 54;

std::size_t widthOf(const Math& math) {
    std::size_t width = 0;
    for (const MathNode& node : math) {
        width += countCharacters(node.text + node.subscript) +
                 std::max(widthOf(node.upper), widthOf(node.lower));
    }
    return width;
}

// The pieces in order, on as few lines as will hold them.
std::vector<std::string> latexLines(const std::vector<Math>& pieces, std::string_view separator) {
    std::vector<std::string> lines;
    std::size_t width = 0;
    for (const Math& piece : pieces) {
        const std::size_t more = widthOf(piece) + (separator.empty() ? 0 : 3);
        if (lines.empty() || width + more > latexLineWidth) {
            lines.push_back((lines.empty() || !separator.empty() ? "" : "{}") + toLatex(piece));
            width = more;
        } else {
            lines.back() += std::string(separator) + toLatex(piece);
            width += more;
        }
    }
    return lines;
}

// A line that is too long breaks before an operator.
void appendPieces(std::vector<Math>& pieces, const Math& math) {
    pieces.emplace_back();
    for (const MathNode& node : math) {
        if (node.text.starts_with(' ') && widthOf(math) > latexLineWidth) {
            pieces.emplace_back();
        }
        pieces.back().push_back(node);
    }
}

std::vector<std::string> latexLines(const WorkedFormula& worked) {
    std::vector<Math> pieces;
    appendPieces(pieces, worked.symbols);
    if (worked.holds) {
        pieces.back().push_back({.text = ":\\quad "});
    }
    appendPieces(pieces, worked.figures);
    appendPieces(pieces, worked.holds
                             ? Math{{.text = fmt::format("\\text{{ is {}}}", *worked.holds)}}
                             : worked.result);
    return latexLines(pieces, "");
}

std::string latexOfProse(std::string text) {
    for (const std::string_view sign : {"−", "°"}) {
        for (std::size_t at = text.find(sign); at != std::string::npos; at = text.find(sign)) {
            text.replace(at, sign.size(), sign == "−" ? "$-$" : "$^\\circ$");
        }
    }
    return text;
}

// A script's text is the user's, so none of it may reach LaTeX as a command.
std::string latexOfCode(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool special =
            std::string_view("\\{}$&#^_%~<>|\"").find(letter) != std::string_view::npos;
        escaped +=
            special ? fmt::format("\\symbol{{{}}}", static_cast<int>(letter)) : std::string{letter};
    }
    return "\\texttt{" + escaped + "}";
}

std::vector<std::string> rowsOf(const CodeLine& line) {
    std::vector<std::string> rows = detailsOf(line);
    rows.insert(rows.begin(), fmt::format("{}:{}: {}", line.script, line.line, line.text));
    return rows;
}

} // namespace

std::string subjectOf(const Step& step, const Parameters& parameters) {
    std::vector<std::string> parts;
    if (step.ball != nobody && parameters.ballCount() > 1) {
        parts.push_back(phrase("ball {}", step.ball));
    }
    if (step.collider) {
        parts.push_back(numberedName(*step.collider, parameters));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string worksheetText(std::span<const Step> steps, const Parameters& parameters) {
    std::string text;
    for (const Step& step : steps) {
        if (step.code) {
            text += fmt::format("{}\n\n", fmt::join(rowsOf(*step.code), "\n  "));
            continue;
        }
        text += fmt::format("{}\n  {}\n", headingOf(step, parameters), givensAsText(step));
        for (const Formula& formula : step.formulas) {
            const WorkedFormula worked = work(step, formula);
            text += worked.holds ? fmt::format("  {}:  {}  is {}\n", toText(worked.symbols),
                                               toText(worked.figures), *worked.holds)
                                 : fmt::format("  {} {} {}\n", toText(worked.symbols),
                                               toText(worked.figures), toText(worked.result));
        }
        text += fmt::format("  {}\n\n", sentenceOf(step));
    }
    return text;
}

std::string worksheetLatex(std::span<const Step> steps, const Parameters& parameters) {
    std::string latex;
    for (const Step& step : steps) {
        if (step.code) {
            std::vector<std::string> rows = rowsOf(*step.code);
            std::ranges::transform(rows, rows.begin(), latexOfCode);
            latex += fmt::format("\\begin{{flushleft}}\n{}\n\\end{{flushleft}}\n\n",
                                 fmt::join(rows, " \\\\\n\\quad "));
            continue;
        }
        std::vector<std::string> rows = latexLines(givens(step), ",\\quad ");
        for (const Formula& formula : step.formulas) {
            std::ranges::copy(latexLines(work(step, formula)), std::back_inserter(rows));
        }
        latex += fmt::format("\\paragraph{{{}}}\n\\begin{{gather*}}\n{}\n\\end{{gather*}}\n{}\n\n",
                             headingOf(step, parameters), fmt::join(rows, " \\\\\n"),
                             latexOfProse(sentenceOf(step)));
    }
    return latex;
}

} // namespace ponglab
