// One color for each idea: the same on the court, in the legend and in the formulas.
#pragma once

#include "core/geometry/side.h"
#include "core/model/step.h"

#include <QColor>
#include <QStringList>

namespace ponglab {

// Those of the theme in use. Read them when painting, and keep no copy.
namespace colors {
inline QColor window, raised, outline, surround, court, markings;
inline QColor wall, text, quiet, accent;
inline QColor normal, geometry, future, fake, ai, velocity, sweep, zones, reach, fault;
} // namespace colors

enum class Theme : std::uint8_t { Dark, Light, HighContrast };
inline constexpr std::array<std::string_view, 3> themeIds{"dark", "light", "high-contrast"};

// Returns the theme that was in use.
Theme useColors(Theme theme);
Theme themeInUse();
QStringList themeNames();

// Another theme's colors, for as long as it lives.
class ScopedTheme {
public:
    explicit ScopedTheme(Theme theme) : before_(useColors(theme)) {}
    ~ScopedTheme() { useColors(before_); }
    ScopedTheme(const ScopedTheme&) = delete;
    ScopedTheme& operator=(const ScopedTheme&) = delete;

private:
    Theme before_;
};

// The colors that text is written on, and those that it is written in.
std::vector<QColor> surfaceColors();
std::vector<QColor> inkColors();

QColor colorOf(Quantity quantity);
QColor colorOf(Side side);
QColor faded(QColor color, double opacity);

// The opaque color that is so much of the way from one to another.
QColor blend(QColor from, QColor to, double share);

} // namespace ponglab
