// The look of the whole application: its style, palette and type.
#pragma once

#include "widgets/look/colors.h"

#include <QFont>
#include <QString>

namespace ponglab {

QFont uiFont(double pixelSize, QFont::Weight weight = QFont::Normal);

// For text that changes in every frame. It does without kerning, which takes a sixth of a frame.
QFont quickFont(double pixelSize);

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// The same for a label from one of core's tables, in the user's language.
QString tq(std::string_view english);

QString capitalized(QString text);

// A widget that keeps anything in the theme's colors or sizes rebuilds it on QEvent::StyleChange.
void applyTheme(Theme theme = Theme::Dark, bool forProjector = false);

// How much larger type is than usual: more than 1 on a projector.
double magnification();

} // namespace ponglab
