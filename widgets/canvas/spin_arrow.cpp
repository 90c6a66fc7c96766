#include "widgets/canvas/spin_arrow.h"

namespace ponglab {

void paintSpinArrow(Canvas& canvas, Vec2 center, double radius, double spin, const Ink& ink) {
    constexpr double slightest = 1; // rad/s
    constexpr int pieces = 12;
    if (std::abs(spin) < slightest) {
        return;
    }
    const double ring = radius + canvas.onScreen(7);
    const double sweep = std::copysign(std::min(50 + 6 * std::abs(spin), 300.0), spin);
    const auto placeAt = [&](double angle) {
        return center + turned({0, -ring}, {ring, 0}, angle);
    };
    Path arc;
    for (int piece = 0; piece <= pieces; ++piece) {
        arc.push_back({static_cast<double>(piece),
                       placeAt(sweep * (static_cast<double>(piece) / pieces - 0.5))});
    }
    canvas.path(arc, ink);
    const Vec2 tip = arc.back().position;
    const Vec2 back = withLength(arc[pieces - 1].position - tip, canvas.onScreen(6));
    for (const double side : {-0.6, 0.6}) {
        canvas.line(tip, tip + back + perpendicular(back) * side, ink);
    }
}

} // namespace ponglab
