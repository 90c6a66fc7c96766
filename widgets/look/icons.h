// The few icons, drawn so that they are sharp at any scale.
#pragma once

#include "widgets/look/theme.h"

#include <QIcon>

#include <functional>

class QPainter;

namespace ponglab {

enum class Glyph : std::uint8_t {
    Play,
    Pause,
    StepBack,
    StepForward,
    EventBack,
    EventForward,
    Reset,
    Left,
    Right,
    Down,
    Check,
    Close,
    Float,
    Sound,
    Muted
};

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& rect, QColor color);
// An icon that is painted anew each time, on a grid of a given size, and so follows the theme.
QIcon paintedIcon(QSizeF grid, std::function<void(QPainter&)> paint);

QIcon iconOf(Glyph glyph, const QColor* color = &colors::text);
QIcon programIcon();

} // namespace ponglab
