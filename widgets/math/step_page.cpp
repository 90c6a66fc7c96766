#include "widgets/math/step_page.h"

#include "core/explain/symbols.h"
#include "widgets/look/theme.h"
#include "widgets/math/code_row.h"

#include <QObject>

namespace ponglab {
namespace {

constexpr double stepIndent = 12;

MathLayout joined(const std::vector<MathLayout>& parts) {
    MathLayout whole;
    for (const MathLayout& part : parts) {
        whole.append(part);
    }
    return whole;
}

// "v = (320, 240)  The ball's velocity, in px/s."
void introduce(MathLayout& page, const Step& step, const Math& math, double width) {
    std::vector<MathLayout> parts{joined(typesetMath(math, step, width))};
    parts.front().width += 6;
    const std::string meaning = definitionOf(step.terms[math.front().term].name);
    for (const QString& word : qs(meaning).split(' ')) {
        parts.push_back(typesetText(word, uiFont(12), colors::quiet));
    }
    flowOnto(page, parts, width, 0, 3.5);
}

void typesetFormula(MathLayout& page, const Step& step, const Formula& formula, double width) {
    const WorkedFormula worked = work(step, formula);
    const std::vector<MathLayout> symbols = typesetMath(worked.symbols, step, width);
    std::vector<MathLayout> figures = typesetMath(worked.figures, step, width - stepIndent - 14);
    if (worked.holds) {
        figures.push_back(
            typesetText(*worked.holds ? QObject::tr("   true") : QObject::tr("   false"),
                        uiFont(12, QFont::Bold), *worked.holds ? colors::ai : colors::fault));
    } else {
        figures.push_back(typesetText(" ", uiFont(13), colors::text));
        figures.back().append(joined(typesetMath(worked.result, step, width)));
    }
    page.descent += 4;
    if (!formula.result.empty()) {
        introduce(page, step, {worked.symbols.front()}, width);
    }
    const double gap = worked.holds ? 22 : 4;
    if (joined(symbols).width + gap + joined(figures).width <= width) {
        flowOnto(page, {joined(symbols), joined(figures)}, width, 0, gap);
    } else {
        flowOnto(page, symbols, width, 0);
        flowOnto(page, figures, width, stepIndent);
    }
}

} // namespace

StepPage typesetStep(const Step& step, double width, double pictureHeight) {
    if (step.code) {
        return {typesetCodeLine(*step.code, width)};
    }
    StepPage page;
    flowWords(page.text, qs(sentenceOf(step)), uiFont(13), colors::text, width);
    page.picture = {0, page.text.descent + 4, width, pictureHeight};
    page.text.descent = page.picture.bottom() + (pictureHeight > 0 ? 4 : 0);
    for (const Math& given : givens(step)) {
        introduce(page.text, step, given, width);
    }
    if (std::ranges::any_of(step.formulas, [](const Formula& formula) {
            return formula.pattern.find("·") != std::string_view::npos;
        })) {
        flowWords(page.text, QObject::tr("· is the dot product: x times x, plus y times y."),
                  uiFont(12), colors::quiet, width);
    }
    for (const Formula& formula : step.formulas) {
        typesetFormula(page.text, step, formula, width);
    }
    return page;
}

} // namespace ponglab
