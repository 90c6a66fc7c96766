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

struct TypeSize {
    double text = 1;      // the user's own choice
    double projector = 1; // above 1 in projector mode, and more on a larger screen
};

// A widget that keeps anything in the theme's colors or sizes rebuilds it on QEvent::StyleChange.
void applyTheme(Theme theme = Theme::Dark, TypeSize size = {});
TypeSize typeSize();

// How much larger type is than usual.
double magnification();
// The same for a picture, whose type grows with its size in any case.
double magnification(double bySize);

// The projector's part of the type size, for a screen of this size.
double projectorScale(QSize screen);

} // namespace ponglab
