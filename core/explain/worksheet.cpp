#include "core/explain/worksheet.h"

#include "core/explain/math.h"
#include "core/explain/script_lines.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ponglab {
namespace {

std::string headingOf(const Step& step, const Parameters& parameters) {
    const std::string subject = subjectOf(step, parameters);
    return subject.empty() ? std::string(step.title) : fmt::format("{} ({})", step.title, subject);
}

std::string givensOf(const Step& step, std::string (*convert)(const Math&),
                     std::string_view separator) {
    std::vector<std::string> parts;
    std::ranges::transform(givens(step), std::back_inserter(parts), convert);
    return fmt::format("{}", fmt::join(parts, separator));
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
    if (step.surface) {
        parts.push_back(nameOf(*step.surface, parameters));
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
        text +=
            fmt::format("{}\n  {}\n", headingOf(step, parameters), givensOf(step, toText, ",  "));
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
        std::vector<std::string> rows{givensOf(step, toLatex, ",\\quad ")};
        for (const Formula& formula : step.formulas) {
            const WorkedFormula worked = work(step, formula);
            rows.push_back(worked.holds
                               ? fmt::format("{}:\\quad {}\\quad\\text{{is {}}}",
                                             toLatex(worked.symbols), toLatex(worked.figures),
                                             *worked.holds)
                               : fmt::format("{} {} {}", toLatex(worked.symbols),
                                             toLatex(worked.figures), toLatex(worked.result)));
        }
        latex += fmt::format("\\paragraph{{{}}}\n\\begin{{gather*}}\n{}\n\\end{{gather*}}\n{}\n\n",
                             headingOf(step, parameters), fmt::join(rows, " \\\\\n"),
                             latexOfProse(sentenceOf(step)));
    }
    return latex;
}

} // namespace ponglab
