// A script's line as a row of the math panel.
#pragma once

#include "widgets/math/typeset.h"

namespace ponglab {

// Under its heading, a row that is not written out has one more line, with the values.
inline constexpr double codeSummaryHeight = 15;

void paintCodeRow(QPainter& painter, const QRectF& row, const Step& step, bool open);

// The line in full, with all its values. The origin is the page's top left.
MathLayout typesetCodeLine(const CodeLine& line, double width);

} // namespace ponglab
