// The court as a figure, with the worked math beside it if wanted.
#pragma once

#include "widgets/court/picture.h"
#include "widgets/export/figure.h"

namespace ponglab {

struct Framing {
    QSize size{1280, 720};
    std::optional<Box> part; // of the court; all of it if unset
    bool withMath = false;
};

// The figure refers to the picture's frame.
Figure courtFigure(const Picture& picture, const Framing& framing);

} // namespace ponglab
