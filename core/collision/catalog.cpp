#include "core/collision/catalog.h"

namespace ponglab {

void flySwept(Flight& flight);
void flyPointInRect(Flight& flight);
void flyBoxOverlap(Flight& flight);
void flyCenterLine(Flight& flight);
void flyLookAhead(Flight& flight);
void flyClosestPoint(Flight& flight);

std::span<const Method> methods() {
    static constexpr std::array rows{
        Method{{"swept", "Swept circle",
                "Finds the exact instant of each touch. The referee's method."},
               flySwept},
        Method{{"point-in-rect", "Point in rectangle",
                "Moves, then asks if the ball's leading point is in the paddle."},
               flyPointInRect},
        Method{{"box-overlap", "Box overlap",
                "Moves, then asks if the ball's box overlaps the paddle."},
               flyBoxOverlap},
        Method{{"center-line", "Center-to-center line",
                "After a box overlap, the line between the centers picks the side."},
               flyCenterLine},
        Method{{"look-ahead", "Look ahead",
                "Tests the next position, and turns instead of moving there."},
               flyLookAhead},
        Method{{"closest-point", "Closest point",
                "Moves, then measures to the paddle's nearest point and pushes out."},
               flyClosestPoint},
    };
    return rows;
}

Vec2 respondMirror(Flight& flight, const Contact& contact);
Vec2 respondThreeZones(Flight& flight, const Contact& contact);
Vec2 respondAngle(Flight& flight, const Contact& contact);
Vec2 respondArcade(Flight& flight, const Contact& contact);
Vec2 respondRandomSpeed(Flight& flight, const Contact& contact);

std::span<const Response> responses() {
    static constexpr std::array rows{
        Response{{"mirror", "Mirror", "The angle out equals the angle in."}, respondMirror, ""},
        Response{{"three-zones", "Three zones", "Each third of the face sends the ball one way."},
                 respondThreeZones,
                 "zone_speed",
                 3},
        Response{{"angle", "Angle by offset",
                  "The farther from the paddle's center, the steeper the return."},
                 respondAngle,
                 "max_angle end_gain",
                 9,
                 true},
        Response{{"arcade", "Arcade segments", "Eight segments, each with a fixed angle."},
                 respondArcade,
                 "arcade_angle",
                 8},
        Response{{"random-speed", "Random speed",
                  "Every bounce draws a new speed for the bounced axis."},
                 respondRandomSpeed,
                 "random_speed_low random_speed_high",
                 0,
                 false,
                 true},
    };
    return rows;
}

} // namespace ponglab
