// What QPainter has no single call for: a turned shape, and a path that bends.
#pragma once

#include "core/geometry/shape.h"
#include "core/model/trace.h"
#include "widgets/canvas/camera.h"

#include <QPainterPath>

namespace ponglab {

// On the screen. The shape must have sides.
QPainterPath contourOf(const Shape& shape, const Camera& camera);

// As few straight pieces as stay about so near to the path.
std::vector<Vec2> flattened(const Path& path, double tolerance);

} // namespace ponglab
