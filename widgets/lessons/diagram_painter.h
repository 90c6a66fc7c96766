#pragma once

#include "lessons/diagram.h"
#include "widgets/canvas/canvas.h"

namespace ponglab {

void paintDiagram(Canvas& canvas, const std::vector<DiagramPart>& parts);

} // namespace ponglab
