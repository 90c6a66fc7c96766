// Paints onto another device with all text turned into outlines, so that no font is needed there.
#pragma once

#include "widgets/export/figure.h"

class QPaintDevice;

namespace ponglab {

// Returns the text that it painted.
QString paintWithOutlinedText(QPaintDevice& device, const Figure& figure);

} // namespace ponglab
