#include "core/study/aimer.h"
#include "core/study/physics_families.h"

namespace ponglab {
namespace {

constexpr Vec2 usualGravity{0, 900};
constexpr double strongestGravity = 100'000; // that a file can hold
constexpr int elasticBounces = 3;

// A bounce gains or loses about one step of height, so the step must be long enough to see. It must
// not carry the whole ball over the wall.
double longestLandingStep(double radius) {
    return std::min(2 * radius, std::clamp(radius, 6.0, 12.0));
}

// In ticks. A hop that is only a few steps high says little.
double shortestFall(double restitution) {
    return restitution == 1 ? 12 : 16;
}

Vec2 gravityLike(const Venue& venue) {
    return venue.inventory.gravity == Vec2{} ? usualGravity : venue.inventory.gravity;
}

CheckShot arcInTheOpen(Aimer& aimer) {
    CheckShot shot = aimer.openFlight();
    const Vec2 gravity = gravityLike(aimer.venue);
    const double factor = aimer.oneOf(std::array{0.5, 1.0, 2.0});
    shot.props.gravity = gravity * (length(gravity) * factor > strongestGravity ? 1 : factor);
    return shot;
}

// Code need not know a wall that its court lacks, so where the floor is a goal the ball falls up.
std::optional<CheckShot> dropOnWall(Aimer& aimer) {
    const Court& court = aimer.venue.ground.parameters.court;
    const Side below = floorUnder(gravityLike(aimer.venue));
    const Side floor = court.isWall(below) ? below : opposite(below);
    if (!court.isWall(floor)) {
        return std::nullopt;
    }
    const double restitution = aimer.anyRestitution(0.5);
    const double rate = std::clamp(aimer.tickRate, 30.0, 60.0);
    const double fall = shortestFall(restitution) * aimer.between(1.05, 1.35);
    const double pull =
        longestLandingStep(aimer.radius) * aimer.between(0.65, 0.9) * rate * rate / fall;
    const double gravity = pull > 1000 ? 100 * std::round(pull / 100) : std::ceil(pull);
    const double height = gravity * fall * fall / (2 * rate * rate);
    const Vec2 landing = aimer.inTheOpen().with(acrossAxis(floor), court.box().edge(floor));
    const double falls = restitution == 1 ? 2 * elasticBounces : 1 + restitution;
    return CheckShot{.position = landing + inward(floor) * (aimer.radius + height),
                     .velocity = Vec2{}.with(alongAxis(floor), rate * aimer.between(-1, 1)),
                     .tickRate = rate,
                     .firstTickRate = rate,
                     .ticks = static_cast<int>(falls * fall) + 3,
                     .props = {.gravity = outward(floor) * gravity, .restitution = restitution}};
}

bool admitsFall(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const double radius = venue.ground.parameters.balls[0].radius;
    if (!truth.isInTheOpen(radius)) {
        return false;
    }
    const Vec2 gravity = shot.props.gravity;
    if (truth.hits.empty()) {
        return truth.clearance >
               3 * length(shot.velocity + gravity * (shot.ticks / shot.tickRate)) / shot.tickRate;
    }
    const double restitution = shot.props.restitution;
    const Side floor = floorUnder(gravity);
    const auto fall = static_cast<double>(truth.hits[0].tick);
    return dot(shot.velocity, gravity) == 0 && shot.firstStep() < radius &&
           fall >= shortestFall(restitution) && (fall + 1) * (1 + restitution) <= shot.ticks &&
           (restitution == 1 || truth.hits.size() == 1) &&
           length(truth.hits[0].contact.incoming) / shot.tickRate < longestLandingStep(radius) &&
           std::ranges::all_of(
               truth.hits,
               [&](const TrueHit& hit) { return hit.contact.collider == sideId(floor); });
}

} // namespace

const Family& gravityFamily() {
    static constexpr Family family{
        {"gravity", "Gravity",
         "Arcs in the open, and drops at several restitutions. The ball must gain g Δt in each "
         "tick, and no height from a bounce."},
        [](Aimer& aimer) {
            return aimer.below(3) == 0 ? std::optional{arcInTheOpen(aimer)} : dropOnWall(aimer);
        },
        admitsFall,
        [](const Inventory& has) { return has.gravity != Vec2{}; }};
    return family;
}

} // namespace ponglab
