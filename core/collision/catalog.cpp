#include "core/collision/catalog.h"

#include "core/collision/classic_balls.h"

namespace ponglab {

void flySwept(Flight& flight);
void flySweptTogether(std::span<Flight> flights);
void stepPointInRect(Flight& flight, double time);
void stepBoxOverlap(Flight& flight, double time);
void stepCenterLine(Flight& flight, double time);
void stepLookAhead(Flight& flight, double time);
void stepClosestPoint(Flight& flight, double time);
void stepPastTheLine(Flight& flight, double time);
void stepLeastPenetration(Flight& flight, double time);
void stepSeparatingAxes(Flight& flight, double time);

std::optional<BallOverlap> boxesOfBallsOverlap(const Flight& first, const Flight& second);
std::optional<BallOverlap> shadowsOfBallsOverlap(const Flight& first, const Flight& second);

Vec2 respondMirror(Flight& flight, const Contact& contact);
Vec2 respondThreeZones(Flight& flight, const Contact& contact);
Vec2 respondAngle(Flight& flight, const Contact& contact);
Vec2 respondArcade(Flight& flight, const Contact& contact);
Vec2 respondRandomSpeed(Flight& flight, const Contact& contact);

namespace {

Method exact(Definition name, void (*fly)(Flight&), std::string_view lesson) {
    Method method{std::move(name), fly};
    method.lesson = lesson;
    method.exact = method.reportsContacts = true;
    method.flyTogether = flySweptTogether;
    return method;
}

template <ClassicStep OneStep, BallTest TestBalls = roundBallsOverlap>
Method classic(Definition name, std::string_view lesson) {
    Method method{std::move(name), [](Flight& flight) { flyInSteps(flight, OneStep); }};
    method.flyTogether = [](std::span<Flight> all) { flyInStepsTogether(all, OneStep, TestBalls); };
    method.lesson = lesson;
    method.takesPatches = method.reportsContacts = true;
    return method;
}

Response zoned(Definition name, Vec2 (*outgoing)(Flight&, const Contact&), int zones) {
    return {std::move(name), outgoing, zones};
}

template <typename Kind>
Kind having(bool Kind::* trait, Kind definition) {
    definition.*trait = true;
    return definition;
}

} // namespace

std::span<const Method> builtInMethods() {
    static const std::array rows{
        exact({"swept", "Swept circle",
               "Finds the exact instant of each touch. The referee's method."},
              flySwept, "sweep"),
        classic<stepPointInRect>(
            {"point-in-rect", "Point in rectangle",
             "Moves, then asks if the ball's leading point is in a paddle or brick."},
            "point-in-rect"),
        classic<stepBoxOverlap, boxesOfBallsOverlap>(
            {"box-overlap", "Box overlap",
             "Moves, then asks if the ball's box overlaps another box."},
            "sticky-paddle"),
        having(&Method::usesCenterLine,
               classic<stepCenterLine>(
                   {"center-line", "Center-to-center line",
                    "After a box overlap, the line between the centers picks the side."},
                   "center-line")),
        classic<stepLookAhead>({"look-ahead", "Look ahead",
                                "Tests the next position, and turns instead of moving there."},
                               "tunneling"),
        classic<stepClosestPoint>(
            {"closest-point", "Closest point",
             "Moves, then measures to the nearest point of what it may touch."},
            "closest-point"),
        classic<stepPastTheLine>({"past-the-line", "Past the line",
                                  "Moves, then asks if the ball is past a face and level with it."},
                                 "point-in-rect"),
        classic<stepLeastPenetration>(
            {"least-penetration", "Least penetration",
             "After a box overlap, pushes the ball out along the shallowest axis."},
            "box-overlap"),
        classic<stepSeparatingAxes, shadowsOfBallsOverlap>(
            {"separating-axes", "Separating axes",
             "Moves, then looks for a gap between the shadows on a few axes."},
            "box-overlap"),
    };
    return rows;
}

std::span<const Response> builtInResponses() {
    static const std::array rows{
        Response{{"mirror", "Mirror", "The angle out equals the angle in."}, respondMirror},
        zoned({"three-zones", "Three zones", "Each third of the face sends the ball one way.",
               "zone_speed"},
              respondThreeZones, 3),
        having(&Response::smooth,
               zoned({"angle", "Angle by offset",
                      "The farther from the paddle's center, the steeper the return.",
                      "max_angle end_gain"},
                     respondAngle, 9)),
        zoned({"arcade", "Arcade segments", "Eight segments, each with a fixed angle.",
               "arcade_angle"},
              respondArcade, 8),
        having(&Response::actsAtWalls,
               Response{{"random-speed", "Random speed",
                         "Every bounce draws a new speed for the bounced axis.",
                         "random_speed_low random_speed_high"},
                        respondRandomSpeed}),
    };
    return rows;
}

// It is `closest-point` for a round ball, and `least-penetration` for a square one.
bool repeatsAnotherAtPaddles(const Method& method) {
    return method.id == "separating-axes";
}

const Ref<Method>& exactMethod() {
    static const Ref<Method> swept = builtIn(builtInMethods().front());
    return swept;
}

const Ref<Response>& mirrorResponse() {
    static const Ref<Response> mirror = builtIn(builtInResponses().front());
    return mirror;
}

} // namespace ponglab
