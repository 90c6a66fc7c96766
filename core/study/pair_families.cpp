#include "core/study/aimer.h"
#include "core/study/encounter.h"
#include "core/study/physics_families.h"

namespace ponglab {
namespace {

enum class Start : std::uint8_t { HeadOn, Glancing, Passing, OverlapClosing, OverlapParting };

// As often as each is listed.
constexpr std::array pairStarts{Start::HeadOn,        Start::HeadOn,         Start::Glancing,
                                Start::Glancing,      Start::Glancing,       Start::Glancing,
                                Start::Passing,       Start::OverlapClosing, Start::OverlapParting,
                                Start::OverlapParting};

// As if the other ball stood still at `center`. `radius` is the smaller one's.
CheckShot relativeShot(Aimer& aimer, Vec2 center, double reach, double radius) {
    const bool round = aimer.venue.ground.parameters.balls[0].shape == BallShape::Circle;
    const Vec2 normal = round ? aimer.anyWay() : inward(aimer.oneOf(allSides));
    const auto from = [&](double gap, double angle) {
        return Approach{center + normal * (reach + gap * radius),
                        turned(-normal, perpendicular(normal), aimer.coin() ? angle : -angle)};
    };
    const double step = radius * aimer.between(0.25, 0.9);
    const double arrival = aimer.between(1, 3);
    const double share = aimer.between(0, 1);
    switch (aimer.oneOf(pairStarts)) {
    case Start::HeadOn: return aimer.shotAlong(from(0, 0), step, arrival);
    case Start::Glancing: return aimer.shotAlong(from(0, 10 + 50 * share), step, arrival);
    case Start::Passing: return aimer.shotAlong(from(0.55 + share, 90), step, arrival);
    case Start::OverlapClosing: return aimer.shotAlong(from(-0.3, 40 * share), step, 0);
    case Start::OverlapParting: break;
    }
    return aimer.shotAlong(from(-0.7, 140 + 40 * share), step / 2, 0);
}

CheckShot shotAtBall(Aimer& aimer, double otherRadius) {
    const Vec2 center = aimer.inTheOpen();
    CheckShot shot = relativeShot(aimer, center, aimer.radius + otherRadius,
                                  std::min(aimer.radius, otherRadius));
    // Only the difference of the velocities counts, so both may have any more.
    Vec2 drift;
    if (aimer.below(3) > 0) {
        drift = shot.velocity * -aimer.between(0, 1);
        drift += perpendicular(shot.velocity) * aimer.between(-0.4, 0.4);
    }
    shot.velocity += drift;
    shot.props.other = {center, drift, otherRadius};
    return shot;
}

double anyOtherRadius(Aimer& aimer) {
    const std::vector<double>& own = aimer.venue.inventory.otherRadii;
    return own.empty() ? aimer.radius : aimer.oneOf(own);
}

std::optional<CheckShot> proposeMasses(Aimer& aimer) {
    const double radius = anyOtherRadius(aimer);
    CheckShot shot = shotAtBall(aimer, aimer.coin() ? radius : radius * 0.75);
    const double light = 1 + aimer.below(2);
    const double heavy = light * (2 + aimer.below(4));
    const bool firstIsLight = aimer.coin();
    shot.props.mass = firstIsLight ? light : heavy;
    shot.props.other->mass = firstIsLight ? heavy : light;
    shot.props.restitution = aimer.anyRestitution(0);
    return shot;
}

bool admitsPair(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const Encounter way = encounterOf(venue.ground, shot);
    const double step = length(way.step);
    const double longest =
        std::max({step, shot.firstStep(), length(shot.props.other->velocity) / shot.tickRate});
    if (longest >= way.radius || step < std::max(way.radius / 10, longest / 2) ||
        !truth.isInTheOpen(venue.ground.parameters.balls[0].radius) ||
        !std::ranges::all_of(
            truth.hits, [](const TrueHit& hit) { return hit.contact.collider.isBall(); })) {
        return false;
    }
    const double gap = way.gapAtStart();
    if (gap < -0.8 * way.radius || std::abs(gap) < way.radius / 100) {
        return false;
    }
    // Square balls meet face to face, where code may as well take them for round ones.
    const auto isOnLineOfCenters = [&](double tick, Vec2 normal) {
        return degreesBetween(normal, way.at(tick) - way.reach.box.center) < 1;
    };
    if (const std::optional<Impact> hit = way.impact()) {
        return way.isSolid(*hit) && isOnLineOfCenters(hit->time, hit->normal);
    }
    const Vec2 normal = separation(way.reach, way.start).normal;
    const bool partsWhileOverlapping = separation(way.reach, way.at(1)).distance < 0 &&
                                       degreesBetween(way.step, normal) < 45 &&
                                       isOnLineOfCenters(0, normal);
    return gap < 0 ? partsWhileOverlapping : way.isNearMiss();
}

} // namespace

std::span<const Family> pairFamilies() {
    static constexpr std::array rows{
        Family{{"two-balls", "Two balls",
                "Equal masses that meet, pass, or start in each other. They must trade their "
                "speeds along the line of centers, unless they are already parting."},
               [](Aimer& aimer) { return std::optional{shotAtBall(aimer, anyOtherRadius(aimer))}; },
               admitsPair,
               [](const Inventory& has) { return !has.otherRadii.empty(); }},
        Family{{"masses", "Masses",
                "Unequal masses, at several restitutions. They must keep their momentum, and part "
                "e times as fast as they closed."},
               proposeMasses,
               admitsPair,
               [](const Inventory& has) {
                   return has.massesDiffer || (!has.otherRadii.empty() && has.restitution != 1);
               }},
    };
    return rows;
}

} // namespace ponglab
