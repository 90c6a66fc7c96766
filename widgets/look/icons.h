// The few icons, drawn so that they are sharp at any scale.
#pragma once

#include "widgets/look/theme.h"

#include <QIcon>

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
QIcon iconOf(Glyph glyph, QColor color = colors::text);
QIcon programIcon();

} // namespace ponglab
