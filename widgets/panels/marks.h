// How each kind of event looks on the timeline and in the event list: a shape as well as a color.
#pragma once

#include "core/timeline/chronicle.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace ponglab {

QColor colorOf(MarkKind kind);
void paintMark(QPainter& painter, MarkKind kind, QPointF center);

} // namespace ponglab
