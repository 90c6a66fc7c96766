// The one painting path. The window, the close-up and `render` all draw through it.
#pragma once

#include "widgets/canvas/instant.h"
#include "widgets/session/view_state.h"

#include <QLineF>

#include <functional>

namespace ponglab {

struct Picture {
    Instant instant;
    OverlaySet overlays;
    int step = nobody;     // a step of the trace whose terms can be lit
    bool isolated = false; // show that step alone
    int litTerm = nobody;
    std::span<const Path> ghostPaths;
    QString ghostName;
    bool closeUp = false;
    bool labeled = true;
    bool namesTerms = false;    // the step's symbols stand beside the overlays
    bool showsNilScore = false; // 0 0 means something only where a match is being played
    // Among many overlays, a moving picture has no labels, and one of an event dims those that do
    // not bear on it. The chosen overlay is spared, and so is a dim one under the pointer.
    bool settlesCrowd = false;
    std::string chosenOverlay;
    int pointedOverlay = nobody;
    std::string litOverlay; // all the others are dim

    bool concealed = false;                // nothing may tell what the tick will do
    bool showsHeadings = false;            // of the balls, so that it can be predicted
    std::function<void(Canvas&)> annotate; // its labels get the best places
};

struct Painted {
    std::vector<PlacedLabel> labels;
    std::vector<Spot> terms;
    std::vector<Spot> dimOverlays;
};

Painted paintPicture(QPainter& painter, const Camera& camera, const Picture& picture);

// The same, where the backdrop is already in place.
Painted paintOverBackdrop(Canvas& canvas, const Picture& picture);

// Frames what happens in a tick: its fault, its contact, or else the first ball.
Box closeUpBox(const Frame& frame);

} // namespace ponglab
