// The faulty shot without a cure and with it, side by side and to one scale.
#pragma once

#include "core/diagnosis/shots_alike.h"

#include <QPixmap>

namespace ponglab {

QPixmap pictureOfSketches(const ShotSketch& before, const ShotSketch& after, double pixelRatio);

} // namespace ponglab
