#include "widgets/court/step_figure.h"

#include "core/explain/numbers.h"
#include "core/geometry/crossing.h"

namespace ponglab {
namespace {

// A point has no run. A coordinate is a line across all that is visible.
Segment placeOf(const Canvas& canvas, const Term& term, double fastest) {
    switch (term.quantity) {
    case Quantity::Displacement: return {term.origin, term.value};
    case Quantity::Velocity: return {term.origin, canvas.arrowFor(term.value, fastest)};
    case Quantity::Direction: return {term.origin, term.value * canvas.onScreen(44)};
    case Quantity::Coordinate: {
        Segment line = sideSegment(canvas.camera().visible(), lowSide(term.axis));
        line.start[term.axis] = term.value.x;
        return line;
    }
    default: return {term.value, {}};
    }
}

// "x_min" has no subscript on the court, where labels are plain text.
QString nameOf(const Term& term) {
    return qs(term.name).replace('_', QChar(0x2009));
}

void paintTerm(Canvas& canvas, const Term& term, Segment place, bool lit, bool dimmed) {
    const Ink ink{faded(colorOf(term.quantity), dimmed ? 0.4 : 1), lit ? 3.4 : 1.8};
    Vec2 anchor = place.start + place.run;
    if (term.quantity == Quantity::Coordinate) {
        canvas.line(place.start, anchor, {ink.color, lit ? 2.6 : 1, Qt::DashLine});
        anchor = place.start + place.run * 0.12;
    } else if (place.run == Vec2{}) {
        canvas.dot(place.start, ink.color, lit ? 5.5 : 3.2);
    } else {
        canvas.arrow(place.start, place.run, ink);
    }
    const QString value = qs(term.isScalar() ? showNumber(term.value.x) : showPair(term.value));
    const bool pointsSomewhere = term.quantity != Quantity::Coordinate && place.run != Vec2{};
    canvas.label({anchor, nameOf(term) + " = " + value, ink.color,
                  pointsSomewhere ? place.run : Vec2{-1, -1}, nameOf(term)});
}

} // namespace

std::vector<TermSpot> paintStep(Canvas& canvas, const Step& step, bool whole, int litTerm) {
    double fastest = 0; // all of a step's velocities share one scale, so that they add up
    for (const Term& term : step.terms) {
        fastest = std::max(fastest, term.quantity == Quantity::Velocity ? length(term.value) : 0);
    }
    if (whole) {
        for (const Shape& shape : step.shapes) {
            canvas.outline(shape, {colors::quiet, 1.3});
        }
    }
    std::vector<TermSpot> spots;
    for (int index = 0; index < std::ssize(step.terms); ++index) {
        const Term& term = step.terms[index];
        if (term.quantity == Quantity::Number) {
            continue;
        }
        const Segment place = placeOf(canvas, term, fastest);
        const bool litElsewhere = litTerm != nobody && litTerm != index &&
                                  litTerm < std::ssize(step.terms) &&
                                  step.terms[litTerm].quantity != Quantity::Number;
        if (whole || index == litTerm) {
            paintTerm(canvas, term, place, index == litTerm, litElsewhere);
        }
        if (whole || term.quantity != Quantity::Coordinate) {
            spots.push_back({index,
                             {canvas.camera().toScreen(place.start),
                              canvas.camera().toScreen(place.start + place.run)}});
        }
    }
    return spots;
}

} // namespace ponglab
