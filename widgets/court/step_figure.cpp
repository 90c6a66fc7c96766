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

// All of a step's velocities share one scale, so that they add up.
double fastestIn(const Step& step) {
    double fastest = 0;
    for (const Term& term : step.terms) {
        fastest = std::max(fastest, term.quantity == Quantity::Velocity ? length(term.value) : 0);
    }
    return fastest;
}

QString equationOf(const Term& term) {
    return qs(term.name) + " = " +
           qs(term.isScalar() ? showNumber(term.value.x) : showPair(term.value));
}

enum class Weight : std::uint8_t { Dimmed, NameOnly, Plain, Lit };

void paintTerm(Canvas& canvas, const Term& term, Segment place, Weight weight) {
    const bool lit = weight == Weight::Lit;
    const Ink ink{faded(colorOf(term.quantity), weight == Weight::Dimmed ? 0.4 : 1),
                  lit ? 3.4 : 1.8};
    Vec2 anchor = place.start + place.run;
    if (term.quantity == Quantity::Coordinate) {
        canvas.line(place.start, anchor, {ink.color, lit ? 2.6 : 1, Qt::DashLine});
        anchor = place.start + place.run * 0.12;
    } else if (place.run == Vec2{}) {
        canvas.dot(place.start, ink.color, lit ? 5.5 : 3.2);
    } else {
        canvas.arrow(place.start, place.run, ink);
    }
    const bool pointsSomewhere = term.quantity != Quantity::Coordinate && place.run != Vec2{};
    canvas.label({anchor, weight == Weight::NameOnly ? qs(term.name) : equationOf(term), ink.color,
                  pointsSomewhere ? place.run : Vec2{-1, -1}, qs(term.name), true});
}

// A plain number has no place of its own. They stand in a column at the foot of the picture.
void listNumbers(Canvas& canvas, const Step& step) {
    const Box seen = canvas.camera().visible();
    Vec2 place{seen.low().x, seen.high().y - canvas.onScreen(16)};
    for (const Term& term : step.terms) {
        if (term.quantity == Quantity::Number) {
            canvas.label({place, equationOf(term), colorOf(term.quantity), {1, 0}, {}, true});
            place.y -= canvas.onScreen(22);
        }
    }
}

} // namespace

std::optional<Box> boundsOf(const Step& step) {
    std::optional<Box> bounds;
    const auto include = [&](Vec2 place) {
        const Box old = bounds.value_or(Box{place, {}});
        bounds = boxBetween({std::min(old.low().x, place.x), std::min(old.low().y, place.y)},
                            {std::max(old.high().x, place.x), std::max(old.high().y, place.y)});
    };
    for (const Shape& shape : step.shapes) {
        include(shape.bounds().low());
        include(shape.bounds().high());
    }
    for (const Term& term : step.terms) {
        if (!term.isScalar()) {
            include(term.quantity == Quantity::Point ? term.value : term.origin);
        }
        if (term.quantity == Quantity::Displacement) {
            include(term.origin + term.value);
        }
    }
    for (const Term& term : step.terms) {
        if (term.quantity == Quantity::Coordinate && bounds) {
            include(bounds->center.with(term.axis, term.value.x));
        }
    }
    return bounds;
}

void nameTerms(Canvas& canvas, const Step& step) {
    for (const Term& term : step.terms) {
        if (term.quantity != Quantity::Number && !canvas.hasLabel(qs(term.name))) {
            paintTerm(canvas, term, placeOf(canvas, term, fastestIn(step)), Weight::NameOnly);
        }
    }
}

std::vector<Spot> paintStep(Canvas& canvas, const Step& step, bool whole, int litTerm) {
    const double fastest = fastestIn(step);
    if (whole) {
        for (const Shape& shape : step.shapes) {
            canvas.outline(shape, {colors::quiet, 1.3});
        }
        listNumbers(canvas, step);
    }
    std::vector<Spot> spots;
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
            paintTerm(canvas, term, place,
                      index == litTerm ? Weight::Lit
                      : litElsewhere   ? Weight::Dimmed
                                       : Weight::Plain);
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
