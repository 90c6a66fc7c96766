// The parameters of an obstacle.
#include "core/parameters/access.h"
#include "core/parameters/shared_rows.h"

namespace ponglab {
namespace {

// Copies of a scene share their obstacles, so a field cannot be set in place.
template <typename T, typename Held>
Access obstacleField(Kind kind, T Obstacle::* member) {
    return {kind,
            [member](const Scene& scene, int item) -> Value {
                return static_cast<Held>(scene.parameters.obstacles[item].*member);
            },
            [member](Scene& scene, int item, const Value& value) {
                scene.parameters.obstacles.edit([&](std::vector<Obstacle>& all) {
                    all[item].*member = static_cast<T>(std::get<Held>(value));
                });
            }};
}

Access obstacleShape() {
    return {Kind::Choice,
            [](const Scene& scene, int item) -> Value {
                const bool box = scene.parameters.obstacles[item].shape == ObstacleShape::Box;
                return std::string(box ? "box" : "circle");
            },
            [](Scene& scene, int item, const Value& value) {
                scene.parameters.obstacles.edit([&](std::vector<Obstacle>& all) {
                    all[item].shape = std::get<std::string>(value) == "box" ? ObstacleShape::Box
                                                                            : ObstacleShape::Circle;
                });
            },
            {{"box", "Box"}, {"circle", "Circle"}}};
}

Access obstacleHitsTaken() {
    return {Kind::Whole,
            [](const Scene& scene, int item) -> Value {
                return static_cast<double>(hitsTaken(scene.state.obstacleHits, item));
            },
            [](Scene& scene, int item, const Value& value) {
                setHitsTaken(scene.state.obstacleHits, item,
                             static_cast<int>(std::get<double>(value)));
            }};
}

template <ObstacleShape Wanted>
bool obstacleIs(const Scene& scene, int item, std::string_view /*key*/) {
    return scene.parameters.obstacles[item].shape == Wanted;
}

std::vector<Parameter> buildObstacleRows() {
    constexpr double mostHits = 1000;
    return {
        {"shape", "Shape", "A box has a size and an angle. A circle has a radius.",
         obstacleShape()},
        {"position",
         "Position",
         "The obstacle's center.",
         obstacleField<Vec2, Vec2>(Kind::Pair, &Obstacle::position),
         {-maxCourtSize, 2 * maxCourtSize, 0, 0},
         "px"},
        {"size",
         "Size",
         "A box's width and height, before it is turned.",
         obstacleField<Vec2, Vec2>(Kind::Pair, &Obstacle::size),
         {0.5, 2 * maxCourtSize, 4, 600},
         "px",
         obstacleIs<ObstacleShape::Box>},
        {"angle",
         "Angle",
         "How far a box is turned about its center, from x toward y: clockwise on the screen.",
         obstacleField<double, double>(Kind::Number, &Obstacle::angle),
         {-360, 360, -90, 90},
         "°",
         obstacleIs<ObstacleShape::Box>},
        {"radius",
         "Radius",
         "Half a circle's width.",
         obstacleField<double, double>(Kind::Number, &Obstacle::radius),
         {0.5, maxCourtSize, 2, 200},
         "px",
         obstacleIs<ObstacleShape::Circle>},
        {"hits",
         "Hits",
         "It goes after this many hits. 0 is never.",
         obstacleField<int, double>(Kind::Whole, &Obstacle::hits),
         {0, mostHits, 0, 5}},
        memoryRow("memory.taken", "The hits that it has taken.", obstacleHitsTaken(),
                  {0, mostHits}),
    };
}

} // namespace

std::span<const Parameter> obstacleParameters() {
    static const std::vector<Parameter> rows = buildObstacleRows();
    return rows;
}

} // namespace ponglab
