// Two small failure maps side by side, with one legend.
#pragma once

#include "core/study/failure_map.h"

#include <QPixmap>

namespace ponglab {

// Null if there are no maps.
QPixmap pictureOfMaps(const FailureMap& before, const FailureMap& after, double pixelRatio);

} // namespace ponglab
