#include "lessons/route.h"

#include <array>

namespace ponglab {

std::span<const RouteStop> route() {
    static constexpr auto stops = std::to_array<RouteStop>({
        {"ticks", "", true, QT_TRANSLATE_NOOP("QObject", "A ball, walls and a paddle")},
        {"walls", "ticks"},
        {"point-in-rect", "ticks", true},
        {"sticky-paddle", "walls point-in-rect"},
        {"box-overlap", "point-in-rect", false, QT_TRANSLATE_NOOP("QObject", "Where did it hit?")},
        {"center-line", "box-overlap"},
        {"normals", "ticks", true},
        {"closest-point", "normals"},
        {"tunneling", "point-in-rect", true, QT_TRANSLATE_NOOP("QObject", "Fast balls")},
        {"fixed-step", "tunneling"},
        {"sweep", "normals tunneling"},
        {"corner", "closest-point sweep"},
        {"designed-bounce", "normals", false,
         QT_TRANSLATE_NOOP("QObject", "Aiming, and an opponent")},
        {"chasing", "ticks", true},
        {"clamping", "chasing"},
        {"future-ball", "walls chasing"},
        {"fake-ball", "chasing"},
        {"losing-believably", "future-ball", false, QT_TRANSLATE_NOOP("QObject", "A whole game")},
        {"randomness", ""},
        {"strangers-log", "sticky-paddle tunneling"},
        {"build-your-own-pong", "corner future-ball"},
        {"two-circles", "normals closest-point", false,
         QT_TRANSLATE_NOOP("QObject", "Balls that meet, and gravity")},
        {"impulse", "two-circles"},
        {"gravity", "walls normals"},
        {"slanted-wall", "closest-point", false,
         QT_TRANSLATE_NOOP("QObject", "Obstacles and bricks")},
        {"separating-axes", "box-overlap slanted-wall"},
        {"brick-sides", "box-overlap center-line"},
        {"broad-phase", "two-circles"},
        {"spin", "normals future-ball", false, QT_TRANSLATE_NOOP("QObject", "Friction")},
    });
    return stops;
}

QStringList needsOf(const RouteStop& stop) {
    return QString::fromStdString(std::string(stop.needs)).split(' ', Qt::SkipEmptyParts);
}

} // namespace ponglab
