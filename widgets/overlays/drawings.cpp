#include "widgets/canvas/instant.h"

namespace ponglab {

void paintDrawings(Canvas& canvas, const Instant& instant, const Ink& ink) {
    for (const auto& [kind, place, extent, text] : instant.frame.trace.drawings) {
        switch (kind) {
        case Drawing::Kind::Point: canvas.dot(place, ink.color); break;
        case Drawing::Kind::Line: canvas.line(place, place + extent, ink); break;
        case Drawing::Kind::Arrow: canvas.arrow(place, extent, ink); break;
        case Drawing::Kind::Box: canvas.outline({{place, extent / 2}}, ink); break;
        case Drawing::Kind::Circle: canvas.circle(place, extent.x, ink); break;
        case Drawing::Kind::Label:
            canvas.label({place, qs(text), ink.color, {1, -1}, qs(text)});
            break;
        }
    }
}

} // namespace ponglab
