#include "core/study/props.h"

#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/script/script.h"

namespace ponglab {
namespace {

constexpr int digitsOfProps = 6;

std::string describeObstacle(const Obstacle& obstacle) {
    const std::string place = showPair(obstacle.position, digitsOfProps);
    const std::string size = showNumber(obstacle.size.x) + " × " + showNumber(obstacle.size.y);
    if (obstacle.shape == ObstacleShape::Circle) {
        return phrase("A circle of radius {} stands at {}.", showNumber(obstacle.radius), place);
    }
    if (obstacle.angle != 0) {
        return phrase("A box of {} px, turned by {}°, stands at {}.", size,
                      showNumber(obstacle.angle), place);
    }
    return obstacle.hits == 0   ? phrase("A box of {} px stands at {}.", size, place)
           : obstacle.hits == 1 ? phrase("A brick of {} px stands at {}.", size, place)
                                : phrase("A brick of {} px, which takes {} hits, stands at {}.",
                                         size, obstacle.hits, place);
}

template <typename Thing>
void addIfNew(std::vector<Thing>& things, const Thing& thing) {
    if (std::ranges::find(things, thing) == things.end()) {
        things.push_back(thing);
    }
}

} // namespace

Side floorUnder(Vec2 gravity) {
    return std::ranges::max(allSides, {}, [&](Side side) { return dot(gravity, outward(side)); });
}

void setOut(Scene& scene, const Props& props) {
    Parameters& parameters = scene.parameters;
    parameters.obstacles = props.obstacles;
    parameters.gravity = props.gravity;
    parameters.collision.restitution = props.restitution;
    parameters.collision.betweenBalls = props.other.has_value();
    parameters.balls.resize(1);
    parameters.balls[0].mass = props.mass;
    scene.state.balls.resize(1);
    scene.state.obstacleHits.clear();
    if (const std::optional<SecondBall>& other = props.other) {
        parameters.balls.push_back({other->radius, parameters.balls[0].shape, other->mass});
        scene.state.balls.push_back(
            {.position = other->position, .velocity = other->velocity, .waiting = false});
    }
}

std::string describe(const Props& props) {
    std::string text;
    for (const Obstacle& obstacle : props.obstacles.all()) {
        text += " " + describeObstacle(obstacle);
    }
    if (const std::optional<SecondBall>& other = props.other) {
        text += " " + phrase("Another, of radius {}, starts at {} with velocity {}.",
                             showNumber(other->radius), showPair(other->position, digitsOfProps),
                             showPair(other->velocity, digitsOfProps));
        if (other->mass != props.mass) {
            text += " " + phrase("Their masses are {} and {}.", showNumber(props.mass),
                                 showNumber(other->mass));
        }
    }
    if (props.gravity != Vec2{}) {
        text += " " + phrase("Gravity is {}.", showPair(props.gravity, digitsOfProps));
    }
    if (props.restitution != 1) {
        text += " " + phrase("The restitution is {}.", showNumber(props.restitution));
    }
    return text;
}

Inventory inventoryOf(const Parameters& parameters) {
    Inventory found{.gravity = parameters.gravity, .restitution = parameters.collision.restitution};
    const BallSettings& first = parameters.balls[0];
    std::vector<Box> reaches;
    for (int index = 0; index < parameters.obstacles.count(); ++index) {
        const Obstacle& obstacle = parameters.obstacles[index];
        const Shape& outline = parameters.obstacles.outline(index);
        const Obstacle box{.size = outline.box.half * 2, .hits = obstacle.hits};
        if (obstacle.shape == ObstacleShape::Circle) {
            addIfNew(
                found.circles,
                {.shape = ObstacleShape::Circle, .radius = obstacle.radius, .hits = obstacle.hits});
        } else if (outline.isTurned()) {
            addIfNew(found.turnedBoxes, box);
        } else {
            addIfNew(found.boxes, box);
            const Box reach = grown(outline.box, first.radius);
            found.hasSeams = found.hasSeams || std::ranges::any_of(reaches, [&](Box other) {
                                 return overlap(reach, other);
                             });
            reaches.push_back(reach);
        }
    }
    for (int ball = 1; parameters.collision.betweenBalls && ball < parameters.ballCount(); ++ball) {
        addIfNew(found.otherRadii, parameters.balls[ball].radius);
        found.massesDiffer = found.massesDiffer || parameters.balls[ball].mass != first.mass;
    }
    // Or else a script with only `collide` would pass without ever being called.
    if (const Ref<Script>& script = parameters.collision.method->script;
        script && !script->hasUpdate && found.otherRadii.empty()) {
        found.otherRadii.push_back(first.radius);
    }
    return found;
}

} // namespace ponglab
