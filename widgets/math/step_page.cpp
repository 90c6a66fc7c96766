#include "widgets/math/step_page.h"

#include "widgets/look/theme.h"

#include <QObject>

namespace ponglab {
namespace {

constexpr double indent = 12;

Setwork joined(const std::vector<Setwork>& parts) {
    Setwork whole;
    for (const Setwork& part : parts) {
        whole.append(part);
    }
    return whole;
}

void setFormula(Setwork& page, const Step& step, const Formula& formula, double width) {
    const WorkedFormula worked = work(step, formula);
    const std::vector<Setwork> symbols = setMath(worked.symbols, step, width);
    std::vector<Setwork> figures = setMath(worked.figures, step, width - indent - 14);
    if (worked.holds) {
        figures.push_back(setText(*worked.holds ? QObject::tr("   true") : QObject::tr("   false"),
                                  uiFont(12, QFont::Bold),
                                  *worked.holds ? colors::ai : colors::fault));
    } else {
        figures.push_back(setText(" ", uiFont(13), colors::text));
        figures.back().append(joined(setMath(worked.result, step, width)));
    }
    page.descent += 4;
    const double gap = worked.holds ? 22 : 4;
    if (joined(symbols).width + gap + joined(figures).width <= width) {
        flowOnto(page, {joined(symbols), joined(figures)}, width, 0, gap);
    } else {
        flowOnto(page, symbols, width, 0);
        flowOnto(page, figures, width, indent);
    }
}

} // namespace

Setwork setStep(const Step& step, double width) {
    Setwork page;
    std::vector<Setwork> parts;
    for (const Math& given : givens(step)) {
        parts.push_back(joined(setMath(given, step, width)));
    }
    flowOnto(page, parts, width, 0, 12);
    for (const Formula& formula : step.formulas) {
        setFormula(page, step, formula, width);
    }
    page.descent += 5;
    flowWords(page, qs(sentenceOf(step)), uiFont(12), colors::quiet, width);
    return page;
}

} // namespace ponglab
