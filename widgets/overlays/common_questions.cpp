#include "widgets/overlays/demonstrations.h"

#include <QObject>

namespace ponglab {
namespace {

// They overlap by more than one step of their parting, which the restitution has slowed.
Demonstration whyBallsStick() {
    return {"impulse",
            QObject::tr("Why do these two balls stick together?"),
            {},
            QObject::tr("When it stops, the Cures button under the court has the code."),
            R"(format = 2
               tick_rate = 30
               court = {size = [560, 360], left = "wall", right = "wall"}
               match.net = "none"
               collision = {method = "closest-point", between_balls = true, restitution = 0.6}
               ball = [{position = [70, 180], velocity = [240, 0], radius = 30},
                       {position = [267, 183], velocity = [0, 0], radius = 30}])",
            0.6,
            {{"collision.method"}, {"collision.restitution"}},
            {{QObject::tr("They stick"),
              {},
              QObject::tr("This method bounces two balls whenever they overlap. A tick later they "
                          "still do, so they are bounced back into each other.")},
             {QObject::tr("Direction check"),
              {"collision.direction_check=true"},
              QObject::tr("Now it asks first whether they are closing, so they bounce once.")},
             {QObject::tr("Swept"),
              {"collision.method=swept"},
              QObject::tr("Swept bounces them at the first touch, so they never overlap.")}},
            54,
            [](const Parameters& parameters) { return parameters.collision.betweenBalls; }};
}

// The ball's top passes beside the brick, while its side goes through the corner.
Demonstration whyThroughTheCorner() {
    return {
        "hit-boxes",
        QObject::tr("Why did it go through the corner of the brick?"),
        {},
        QObject::tr("When it stops, the Cures button under the court has the code."),
        R"(format = 2
               tick_rate = 30
               court = {size = [560, 420], left = "wall", right = "wall"}
               match.net = "none"
               collision.method = "point-in-rect"
               ball = [{position = [248, 377], velocity = [75, -180], radius = 30}]
               obstacle = [{position = [240, 160], size = [140, 50], hits = 1}])",
        0.6,
        {{"collision.method"}, {"ball.0.position.x", QObject::tr("Ball's x")}},
        {{QObject::tr("It goes through"),
          {},
          QObject::tr("This method tests only one point, the top of the ball. That passes beside "
                      "the brick, while the ball's side cuts the corner.")},
         {QObject::tr("Closest point"),
          {"collision.method=closest-point"},
          QObject::tr("Closest point tests the whole circle, and finds the corner."),
          "normals"},
         {QObject::tr("Swept"),
          {"collision.method=swept"},
          QObject::tr("Swept tests the whole path, and bounces at the first touch."),
          "normals"}},
        54,
        [](const Parameters& parameters) {
            return std::ranges::count(parameters.obstacles.all(), ObstacleShape::Box,
                                      &Obstacle::shape) > 0;
        }};
}

} // namespace

std::span<const Demonstration> commonQuestions() {
    static const std::array all{whyBallsStick(), whyThroughTheCorner()};
    return all;
}

} // namespace ponglab
