#include "core/study/aimer.h"
#include "core/study/encounter.h"
#include "core/study/physics_families.h"

namespace ponglab {
namespace {

using ObstacleShot = std::optional<CheckShot>;

constexpr int shotsPerNearMiss = 6;

// One like the scene's own, or else a usual one, at a round place and small enough for the court.
Obstacle placedLike(Aimer& aimer, const std::vector<Obstacle>& own, const Obstacle& usual) {
    Obstacle obstacle = own.empty() ? usual : aimer.oneOf(own);
    const Vec2 most = aimer.venue.ground.parameters.court.size / 4;
    obstacle.size = {std::min(obstacle.size.x, most.x), std::min(obstacle.size.y, most.y)};
    obstacle.radius = std::min({obstacle.radius, most.x / 2, most.y / 2});
    obstacle.position = aimer.inTheOpen();
    return obstacle;
}

Obstacle anyBrick(Aimer& aimer) {
    const Vec2 size = aimer.coin() ? Vec2{72, 24} : Vec2{60, 20};
    return placedLike(aimer, aimer.venue.inventory.boxes,
                      {.size = size, .hits = 1 + aimer.below(2)});
}

double gentleStepAt(const Obstacle& obstacle, double radius) {
    return obstacle.shape == ObstacleShape::Circle
               ? std::min(radius, 2 * obstacle.radius)
               : std::min({radius, obstacle.size.x, obstacle.size.y});
}

// The ball touches a point of a surface, heading so many degrees off square.
Approach touching(const Aimer& aimer, Vec2 point, Vec2 normal, double angle) {
    const Shape ball = aimer.venue.ground.parameters.balls[0].outlineAt({});
    const Vec2 toCorner{std::round(normal.x / (std::abs(normal.x) + 1e-9)),
                        std::round(normal.y / (std::abs(normal.y) + 1e-9))};
    return {point + normal * ball.rounding + toCorner * ball.box.half.x,
            turned(-normal, perpendicular(normal), angle)};
}

CheckShot shotAmong(Aimer& aimer, std::vector<Obstacle> obstacles, const Approach& approach,
                    double step) {
    CheckShot shot = aimer.shotAlong(approach, step, aimer.between(1, 3));
    shot.props = {.obstacles = Obstacles(std::move(obstacles)),
                  .restitution = aimer.venue.inventory.restitution};
    return shot;
}

CheckShot gentlyAt(Aimer& aimer, std::vector<Obstacle> obstacles, const Approach& approach) {
    const double step = gentleStepAt(obstacles.front(), aimer.radius) * aimer.between(0.3, 0.95);
    return shotAmong(aimer, std::move(obstacles), approach, step);
}

CheckShot atOrPast(Aimer& aimer, const Obstacle& obstacle, Vec2 point, Vec2 normal) {
    if (aimer.below(shotsPerNearMiss) > 0) {
        return gentlyAt(aimer, {obstacle}, touching(aimer, point, normal, aimer.between(-55, 55)));
    }
    const Vec2 beside = point + normal * (aimer.radius * aimer.between(0.55, 1.5));
    return gentlyAt(aimer, {obstacle}, touching(aimer, beside, normal, aimer.coin() ? 90 : -90));
}

// What a shot must be, to belong.

// It starts clear, even for code that tests the ball's box, and meets nothing but obstacles.
bool isAmongObstacles(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const double radius = venue.ground.parameters.balls[0].radius;
    const auto startsClearOf = [&](int obstacle) {
        const Encounter way = encounterOf(venue.ground, shot, obstacle);
        const bool isUprightBox =
            shot.props.obstacles[obstacle].shape == ObstacleShape::Box && !way.reach.isTurned();
        return way.gapAtStart() > radius / 100 &&
               !(isUprightBox && contains(grown(way.reach.bounds(), radius / 100), way.start));
    };
    return truth.isInTheOpen(radius) &&
           std::ranges::all_of(std::views::iota(0, shot.props.obstacles.count()), startsClearOf) &&
           std::ranges::all_of(truth.hits, [&](const TrueHit& hit) {
               return hit.contact.collider.isObstacle() && hit.tick + 2 < shot.ticks;
           });
}

bool isGentleAmongObstacles(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const double longest =
        gentleStepAt(shot.props.obstacles[0], venue.ground.parameters.balls[0].radius);
    return shot.firstStep() < longest && shot.firstStep() > longest / 5 &&
           isAmongObstacles(venue, shot, truth);
}

// The ball's center is over the face for a step before the touch and after it, so that a test
// which is early or late finds the same side.
bool hitsWellWithinFace(const CheckShot& shot, const Rehearsal& truth) {
    if (truth.hits.size() != 1) {
        return false;
    }
    const Contact& contact = truth.hits[0].contact;
    const Shape& box = shot.props.obstacles.outline(0);
    const Vec2 along = perpendicular(contact.normal);
    const bool isLongSide = std::abs(dot(contact.normal, box.axis)) < 1e-9;
    const bool isShortSide = std::abs(cross(contact.normal, box.axis)) < 1e-9;
    return (isLongSide || isShortSide) && degreesBetween(shot.velocity, -contact.normal) < 60 &&
           std::abs(dot(contact.center - box.box.center, along)) +
                   std::abs(dot(shot.velocity, along)) / shot.tickRate <
               (isLongSide ? box.box.half.x : box.box.half.y);
}

// The families.

template <Axis Across>
ObstacleShot proposeAtBrick(Aimer& aimer) {
    const Obstacle brick = anyBrick(aimer);
    const Vec2 normal = aimer.coin() ? unit(Across) : -unit(Across);
    const Vec2 point = brick.position + normal * (brick.size[Across] / 2) +
                       unit(other(Across)) * (brick.size[other(Across)] * aimer.between(-0.3, 0.3));
    const double widest = Across == Axis::Y ? 40 : 50;
    return gentlyAt(aimer, {brick}, touching(aimer, point, normal, aimer.between(-widest, widest)));
}

template <Axis Across>
bool admitsAtBrick(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    return isGentleAmongObstacles(venue, shot, truth) && hitsWellWithinFace(shot, truth) &&
           truth.hits[0].contact.normal[other(Across)] == 0;
}

// A square ball has no slanted touch. It meets a corner with the part that overhangs its center.
ObstacleShot proposeBrickCorner(Aimer& aimer) {
    const Obstacle brick = anyBrick(aimer);
    const Vec2 outX{aimer.coin() ? 1.0 : -1.0, 0};
    const Vec2 outY{0, aimer.coin() ? 1.0 : -1.0};
    const Vec2 corner = brick.position + outX * (brick.size.x / 2) + outY * (brick.size.y / 2);
    const bool nearerX = aimer.coin();
    const auto leaning = [&](double angle) {
        return turned(outX, outY, nearerX ? angle : 90 - angle);
    };
    const Vec2 normal = leaning(aimer.between(12, 40));
    const bool round = aimer.venue.ground.parameters.balls[0].shape == BallShape::Circle;
    const Vec2 offset = round ? normal : normal / std::max(std::abs(normal.x), std::abs(normal.y));
    return shotAmong(aimer, {brick},
                     {corner + offset * aimer.radius, -leaning(aimer.between(15, 55))},
                     aimer.radius * aimer.between(0.55, 0.95));
}

// Code for boxes finds the side from where the ball was, or from the least overlap. At the very tip
// of a corner those disagree, and either answer is fair.
bool showsOneSideToABox(const Encounter& way) {
    const Box bounds = way.reach.bounds();
    const std::optional<Impact> entry = firstEntry({bounds}, way.start, way.step, way.ticks);
    if (!entry) {
        return false;
    }
    const Axis across = entry->normal.x != 0 ? Axis::X : Axis::Y;
    return spans(bounds, other(across), way.at(entry->time - 1)[other(across)]) &&
           separation(bounds, way.at(entry->time + 1)).normal == entry->normal;
}

// The ball's box touches up to 0.42 radii before the ball does. That is within one of these steps,
// so code that takes the ball for a box is only early.
bool admitsBrickCorner(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const double radius = venue.ground.parameters.balls[0].radius;
    if (shot.firstStep() >= radius || shot.firstStep() <= radius / 2 ||
        !isAmongObstacles(venue, shot, truth) || truth.hits.size() != 1) {
        return false;
    }
    const Contact& contact = truth.hits[0].contact;
    const Vec2 offset =
        contact.center - closestPoint(shot.props.obstacles.outline(0).box, contact.center);
    const Vec2 heading = withLength(shot.velocity, 1);
    const auto headsInto = [&](Axis axis) {
        return std::abs(offset[axis]) > radius / 5 &&
               heading[axis] * std::copysign(1, offset[axis]) < -0.25;
    };
    return headsInto(Axis::X) && headsInto(Axis::Y) && degreesBetween(heading, -offset) < 40 &&
           showsOneSideToABox(encounterOf(venue.ground, shot));
}

ObstacleShot proposeSeam(Aimer& aimer) {
    const Obstacle first = anyBrick(aimer);
    const double toward = aimer.coin() ? 1 : -1;
    Obstacle second = first;
    second.position.x += toward * first.size.x;
    const Vec2 normal{0, aimer.coin() ? 1.0 : -1.0};
    const Vec2 point = lerp(first.position, second.position, 0.5) + normal * (first.size.y / 2) +
                       Vec2{std::min(aimer.radius, first.size.x) * aimer.between(-0.95, 0.95), 0};
    return gentlyAt(aimer, {first, second}, touching(aimer, point, normal, aimer.between(-40, 40)));
}

bool admitsSeam(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const Obstacles& bricks = shot.props.obstacles;
    const double seam = (bricks[0].position.x + bricks[1].position.x) / 2;
    const double drift = std::abs(shot.velocity.x) / shot.tickRate;
    const double reach =
        std::min(venue.ground.parameters.balls[0].radius, bricks[0].size.x - drift);
    return isGentleAmongObstacles(venue, shot, truth) && !truth.hits.empty() &&
           std::ranges::all_of(truth.hits, [&](const TrueHit& hit) {
               const Contact& contact = hit.contact;
               return contact.normal.x == 0 && std::abs(contact.center.x - seam) < reach &&
                      degreesBetween(shot.velocity, -contact.normal) < 50;
           });
}

ObstacleShot proposeSlanted(Aimer& aimer) {
    Obstacle box = placedLike(aimer, aimer.venue.inventory.turnedBoxes, {.size = {120, 30}});
    box.angle = 15 + 5 * aimer.below(13);
    box.angle -= aimer.coin() ? 90 : 0;
    const Vec2 axis = outlineOf(box).axis;
    const bool atEnd = aimer.below(4) == 0;
    const Vec2 normal = (atEnd ? axis : perpendicular(axis)) * (aimer.coin() ? 1 : -1);
    const Vec2 size = atEnd ? box.size : Vec2{box.size.y, box.size.x};
    const Vec2 point = box.position + normal * (size.x / 2) +
                       perpendicular(normal) * (size.y * aimer.between(-0.45, 0.45));
    return atOrPast(aimer, box, point, normal);
}

bool admitsSlanted(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    return isGentleAmongObstacles(venue, shot, truth) &&
           (hitsWellWithinFace(shot, truth) || encounterOf(venue.ground, shot).isNearMiss());
}

ObstacleShot proposeBumper(Aimer& aimer) {
    const Obstacle circle =
        placedLike(aimer, aimer.venue.inventory.circles,
                   {.shape = ObstacleShape::Circle, .radius = 20.0 + 10 * aimer.below(4)});
    const Vec2 normal = aimer.anyWay();
    return atOrPast(aimer, circle, circle.position + normal * circle.radius, normal);
}

bool admitsBumper(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const Encounter way = encounterOf(venue.ground, shot);
    const std::optional<Impact> hit = way.impact();
    return isGentleAmongObstacles(venue, shot, truth) &&
           (hit ? truth.hits.size() == 1 && way.isSolid(*hit) : way.isNearMiss());
}

bool hasUprightBoxes(const Inventory& has) {
    return !has.boxes.empty();
}

} // namespace

std::span<const Family> obstacleFamilies() {
    static constexpr std::array rows{
        Family{{"bricks", "Bricks",
                "Short steps, at a brick's top or bottom. The ball must come back at the mirror "
                "angle, and hit it once."},
               proposeAtBrick<Axis::Y>,
               admitsAtBrick<Axis::Y>,
               hasUprightBoxes},
        Family{{"brick-sides", "Brick sides",
                "Short steps, at a brick's left or right side. The ball must come back at the "
                "mirror angle, and hit it once."},
               proposeAtBrick<Axis::X>,
               admitsAtBrick<Axis::X>,
               hasUprightBoxes},
        Family{{"brick-corners", "Brick corners",
                "Short steps, onto a brick's corners. The ball must turn away, and hit it once."},
               proposeBrickCorner,
               admitsBrickCorner,
               hasUprightBoxes},
        Family{{"seams", "Seams",
                "Short steps, at the line between two bricks. The ball must come back as from one "
                "wall."},
               proposeSeam,
               admitsSeam,
               [](const Inventory& has) { return has.hasSeams; }},
        Family{{"slanted", "Slanted",
                "Short steps, at the faces of a turned box or past them. The ball must bounce "
                "about the face's normal, or fly on."},
               proposeSlanted,
               admitsSlanted,
               [](const Inventory& has) { return !has.turnedBoxes.empty(); }},
        Family{{"bumpers", "Bumpers",
                "Short steps, at a circle or past it. The ball must bounce about the line of "
                "centers, or fly on."},
               proposeBumper,
               admitsBumper,
               [](const Inventory& has) { return !has.circles.empty(); }},
    };
    return rows;
}

} // namespace ponglab
