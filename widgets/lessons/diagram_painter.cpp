#include "widgets/lessons/diagram_painter.h"

namespace ponglab {

void paintDiagram(Canvas& canvas, const std::vector<DiagramPart>& parts) {
    using enum Annotation::Shape;
    const std::array<QColor, annotationColors.size()> inks{
        colors::text, colors::quiet, colors::normal,   colors::geometry, colors::future,
        colors::fake, colors::ai,    colors::velocity, colors::sweep,    colors::fault};
    for (const DiagramPart& part : parts) {
        const Ink ink{inks[part.color], part.dashed ? 1.4 : 2,
                      part.dashed ? Qt::DashLine : Qt::SolidLine};
        const std::vector<Vec2>& points = part.points;
        const Vec2 run = points.size() < 2 ? Vec2{} : points.back() - points.front();
        switch (part.shape) {
        case None: break;
        case Dot: canvas.dot(points[0], ink.color, 4); break;
        case Arrow: canvas.arrow(points[0], run, ink); break;
        case Box: canvas.outline({boxBetween(points[0], points[1])}, ink); break;
        case Circle: canvas.circle(points[0], part.radius, ink); break;
        case Line:
        case Curve:
            for (std::size_t index = 1; index < points.size(); ++index) {
                canvas.line(points[index - 1], points[index], ink);
            }
        }
        if (!part.label.empty()) {
            canvas.label({part.labelAt, qs(part.label), ink.color,
                          part.shape == Arrow && run != Vec2{} ? run : Vec2{0, -1}});
        }
    }
}

} // namespace ponglab
