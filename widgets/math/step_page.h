// A step of the worked math, written out: a sentence, room for a picture, and then the symbols.
#pragma once

#include "widgets/math/typeset.h"

namespace ponglab {

struct StepPage {
    MathLayout text;
    QRectF picture; // empty if it was given no height
};

StepPage typesetStep(const Step& step, double width, double pictureHeight = 0);

} // namespace ponglab
