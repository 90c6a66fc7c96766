#include "widgets/export/court_figure.h"

#include "core/explain/verdicts.h"
#include "core/explain/worksheet.h"
#include "widgets/math/step_page.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr double margin = 12;

int mainStep(const Picture& picture) {
    return picture.step != nobody ? picture.step : keyStep(picture.instant.frame.trace);
}

// The isolated step, or else the one that stands for the tick, with each hit and response.
std::vector<int> stepsToWrite(const Picture& picture) {
    if (picture.isolated) {
        return {picture.step};
    }
    constexpr std::size_t most = 4;
    const Trace& trace = picture.instant.frame.trace;
    std::vector<int> chosen;
    for (int index = 0; index < std::ssize(trace.steps); ++index) {
        const Step& step = trace.steps[index];
        const bool matters =
            step.stage == Stage::Response || (step.stage == Stage::Test && step.answer == true);
        if (index == mainStep(picture) || (matters && chosen.size() < most)) {
            chosen.push_back(index);
        }
    }
    return chosen;
}

MathLayout typesetMathColumn(const Picture& picture, double width) {
    const Frame& frame = picture.instant.frame;
    MathLayout page;
    flowWords(page, QObject::tr("Tick %1").arg(frame.tick()), uiFont(16, QFont::Bold), colors::text,
              width);
    if (!frame.trace.faults.empty() && picture.instant.refereed) {
        const Fault& fault = frame.trace.faults.front();
        flowWords(
            page,
            QObject::tr("Referee: %1. %2")
                .arg(tq(nameOf(fault.kind).label), qs(explain(fault, frame.scene.parameters))),
            uiFont(12), colors::fault, width);
    }
    for (const int index : stepsToWrite(picture)) {
        const Step& step = frame.trace.steps[index];
        page.descent += 10;
        flowOnto(
            page,
            {typesetText(
                 step.code
                     ? QObject::tr("Line %1 of %2").arg(step.code->line).arg(qs(step.code->script))
                     : tq(step.title),
                 uiFont(13, QFont::Bold), colors::text),
             typesetText(qs(subjectOf(step, frame.scene.parameters)), uiFont(12), colors::quiet)},
            width, 0, 8);
        page.add(typesetStep(step, width).text, {0, page.descent});
    }
    return page;
}

// As large as it can be while all of it fits.
void paintMathColumn(QPainter& painter, const QRectF& column, const Picture& picture) {
    double width = 320;
    const auto scale = [&] { return column.width() / (width + 2 * margin); };
    MathLayout page = typesetMathColumn(picture, width);
    while ((page.descent + 2 * margin) * scale() > column.height()) {
        width *= 1.08;
        page = typesetMathColumn(picture, width);
    }
    painter.fillRect(column, colors::window); // SVG has no clipping: this covers what spilled over
    painter.save();
    painter.translate(column.topLeft());
    painter.scale(scale(), scale());
    painter.translate(margin, margin);
    page.paint(painter, nobody);
    painter.restore();
}

} // namespace

Figure courtFigure(const Picture& picture, const Framing& framing) {
    return {framing.size, [picture, framing](QPainter& painter) {
                const QRectF whole({}, framing.size);
                const bool withMath = framing.withMath && !picture.concealed;
                const QRectF view(0, 0, std::round(whole.width() * (withMath ? 0.65 : 1)),
                                  whole.height());
                Picture shown = picture;
                shown.showsNilScore = false;
                if (withMath && !picture.isolated) {
                    shown.step = mainStep(picture);
                    shown.namesTerms = picture.instant.still;
                }
                paintPicture(painter,
                             framing.part
                                 ? cameraShowing(*framing.part, view, 0)
                                 : wholeCourt(picture.instant.parameters().court.box(), view),
                             shown);
                if (withMath) {
                    paintMathColumn(painter, {view.topRight(), whole.bottomRight()}, picture);
                }
            }};
}

} // namespace ponglab
