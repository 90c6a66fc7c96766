// One color for each idea: the same on the court, in the legend and in the formulas.
#pragma once

#include "core/model/step.h"

#include <QColor>
#include <QFont>
#include <QString>

namespace ponglab {

namespace colors {

inline constexpr QColor window{0x1b, 0x1f, 0x26};
inline constexpr QColor raised{0x26, 0x2b, 0x34};
inline constexpr QColor outline{0x3b, 0x42, 0x4f};
inline constexpr QColor surround{0x13, 0x16, 0x1b};
inline constexpr QColor court{0x0a, 0x0c, 0x10};
inline constexpr QColor markings{0x33, 0x3a, 0x47};
inline constexpr QColor wall{0x9d, 0xa2, 0xba};
inline constexpr QColor text{0xe8, 0xeb, 0xf0};
inline constexpr QColor quiet{0x9e, 0xa7, 0xb6};
inline constexpr QColor accent{0x56, 0xb4, 0xe9};

inline constexpr QColor normal{0xf0, 0xe4, 0x42};
inline constexpr QColor geometry{0xf0, 0xa8, 0x1a};
inline constexpr QColor future{0x56, 0xb4, 0xe9};
inline constexpr QColor fake{0xe3, 0x8f, 0xc4};
inline constexpr QColor ai{0x2f, 0xcf, 0xa0};
inline constexpr QColor velocity{0xf4, 0xf6, 0xfa};
inline constexpr QColor sweep{0xb0, 0x9c, 0xff};
inline constexpr QColor zones{0x7f, 0xe3, 0xf0};
inline constexpr QColor reach{0xb4, 0xdc, 0x6e};
inline constexpr QColor fault{0xff, 0x7d, 0x4d};

} // namespace colors

QColor colorOf(Quantity quantity);
QColor colorOf(Side side);
QColor faded(QColor color, double opacity);

QFont uiFont(double pixelSize, QFont::Weight weight = QFont::Normal);

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString capitalized(QString text);

// Sets the application's style, palette and font.
void applyTheme();

} // namespace ponglab
