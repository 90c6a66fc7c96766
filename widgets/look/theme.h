// The look of the whole application: its style, palette and type.
#pragma once

#include "widgets/look/colors.h"

#include <QFont>
#include <QString>

namespace ponglab {

QFont uiFont(double pixelSize, QFont::Weight weight = QFont::Normal);

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString capitalized(QString text);

// A widget that keeps anything in the theme's colors or sizes rebuilds it on QEvent::StyleChange.
void applyTheme(Theme theme = Theme::Dark, bool forProjector = false);

// How much larger type is than usual: more than 1 on a projector.
double magnification();

} // namespace ponglab
