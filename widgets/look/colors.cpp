#include "widgets/look/colors.h"

#include <QObject>

#include <cmath>
#include <span>
#include <utility>

namespace ponglab {
namespace {

struct Row {
    QColor* color;
    std::array<QRgb, 3> byTheme; // dark, light, high contrast
};

constexpr int surfaceCount = 4;
constexpr int lineCount = 2;

// The surfaces, then the faint lines, then the inks.
constexpr std::array<Row, 20> rows{{
    {&colors::window, {0x1b1f26, 0xf2f3f6, 0x000000}},
    {&colors::raised, {0x262b34, 0xffffff, 0x161616}},
    {&colors::surround, {0x13161b, 0xe6e9ee, 0x0e0e0e}},
    {&colors::court, {0x0a0c10, 0xffffff, 0x000000}},
    {&colors::outline, {0x3b424f, 0xc5cad3, 0x6e6e6e}},
    {&colors::markings, {0x333a47, 0xc9ced7, 0x6e6e6e}},
    {&colors::wall, {0x9da2ba, 0x555b70, 0xffffff}},
    {&colors::text, {0xe8ebf0, 0x14171c, 0xffffff}},
    {&colors::quiet, {0x9ea7b6, 0x4f5866, 0xdedede}},
    {&colors::accent, {0x56b4e9, 0x0b62a4, 0x5cd3ff}},
    {&colors::normal, {0xf0e442, 0x756400, 0xffff00}},
    {&colors::geometry, {0xf0a81a, 0x9a5200, 0xffb830}},
    {&colors::future, {0x56b4e9, 0x0b62a4, 0x5cd3ff}},
    {&colors::fake, {0xe38fc4, 0xa8337c, 0xff9ee0}},
    {&colors::ai, {0x2fcfa0, 0x006e50, 0x2effb8}},
    {&colors::velocity, {0xf4f6fa, 0x1d2129, 0xffffff}},
    {&colors::sweep, {0xb09cff, 0x5b3fd0, 0xc9b8ff}},
    {&colors::zones, {0x7fe3f0, 0x006b7a, 0x8ff8ff}},
    {&colors::reach, {0xb4dc6e, 0x476b00, 0xccff66}},
    {&colors::fault, {0xff7d4d, 0xb02c00, 0xff8c5c}},
}};

Theme inUse = Theme::Dark;

std::vector<QColor> colorsIn(std::span<const Row> some) {
    std::vector<QColor> found;
    for (const Row& row : some) {
        found.push_back(*row.color);
    }
    return found;
}

} // namespace

Theme useColors(Theme theme) {
    for (const Row& row : rows) {
        *row.color = QColor(row.byTheme[static_cast<int>(theme)]);
    }
    return std::exchange(inUse, theme);
}

Theme themeInUse() {
    return inUse;
}

QStringList themeNames() {
    return {QObject::tr("Dark"), QObject::tr("Light"), QObject::tr("High Contrast")};
}

std::vector<QColor> surfaceColors() {
    return colorsIn(std::span(rows).first(surfaceCount));
}

std::vector<QColor> inkColors() {
    return colorsIn(std::span(rows).subspan(surfaceCount + lineCount));
}

QColor colorOf(Quantity quantity) {
    switch (quantity) {
    case Quantity::Direction: return colors::normal;
    case Quantity::Point:
    case Quantity::Displacement: return colors::geometry;
    case Quantity::Coordinate: return colors::sweep;
    case Quantity::Velocity: return colors::velocity;
    case Quantity::Number: break;
    }
    return colors::text;
}

QColor colorOf(Side side) {
    return std::array{colors::future, colors::fake, colors::reach, colors::sweep}[indexOf(side)];
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(color.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QColor blend(QColor from, QColor to, double share) {
    const auto mix = [&](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace ponglab
