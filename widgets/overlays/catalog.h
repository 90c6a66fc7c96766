// The list of overlays. An overlay reads a frame and draws it; it never does physics.
#pragma once

#include "core/parameters/edit.h"
#include "widgets/canvas/instant.h"
#include "widgets/session/view_state.h"

namespace ponglab {

// Why an overlay has nothing to show or to decide, and what would give it something.
struct EmptyReason {
    QString reason;
    QString offer;
    std::vector<Edit> edits; // none: the offer is to go to the next event
    bool passing = false;    // it mends itself as the game goes on
};

struct Overlay {
    // An ink whose color follows the theme.
    struct Pen {
        const QColor& color;
        double width;
        Qt::PenStyle style = Qt::SolidLine;
    };

    std::string_view id;
    const char* label;
    const char* key;
    const char* summary;
    Pen pen;
    void (*paint)(Canvas&, const Instant&, const Ink&);
    std::optional<EmptyReason> (*emptyReason)(const Frame&);
    bool showsUpClose = false;
    bool tellsOnlyThePast = false;                // so it gives no answer away
    bool (*bearsOnEvent)(const Trace&) = nullptr; // null: always
    bool showsBehindAStep = false;
    bool (*needs)(const Parameters&) = nullptr; // without which it is not even listed

    bool appliesTo(const Parameters& parameters) const {
        return needs == nullptr || needs(parameters);
    }
    Ink ink() const { return {pen.color, pen.width, pen.style}; }
};

std::span<const Overlay> overlays();
std::vector<std::string> overlayIds();
OverlaySet usualOverlays();

} // namespace ponglab
