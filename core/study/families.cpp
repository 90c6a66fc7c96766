#include "core/study/families.h"

#include "core/study/aimer.h"
#include "core/study/physics_families.h"
#include "core/study/whole_pixels.h"

namespace ponglab {
namespace {

using Proposal = std::optional<CheckShot>;

constexpr int attemptsPerShot = 40;
constexpr std::uint64_t drawsPerShot = 4096;
constexpr double lowestTickRate = 10;
constexpr double highestTickRate = 1000;

// What a shot must be, to belong.

double radiusIn(const Venue& venue) {
    return venue.ground.parameters.balls[0].radius;
}

bool isGentle(const Venue& venue, const CheckShot& shot) {
    return shot.firstStep() < gentleStep(venue.ground, shot.paddle);
}

// It makes just so many hits, in good time, and is well clear of all else.
bool hitsOnly(std::size_t count, const Venue& venue, const CheckShot& shot,
              const Rehearsal& truth) {
    return truth.isInTheOpen(radiusIn(venue)) && truth.hits.size() == count &&
           (count == 0 || truth.hits.back().tick + 2 < shot.ticks);
}

enum class Part : std::uint8_t { Wall, Face, End, Corner, Other };

// What a hit is on. A paddle's end or corner counts only for a ball that heads for its goal.
Part partHit(const Venue& venue, const CheckShot& shot, const TrueHit& hit) {
    const Contact& contact = hit.contact;
    if (!contact.collider.isPaddle()) {
        return Part::Wall;
    }
    const Side side = sideOf(venue.ground.parameters, contact.collider);
    if (contact.collider.paddle() != shot.paddle || dot(contact.incoming, inward(side)) >= 0 ||
        dot(contact.normal, inward(side)) < 0) {
        return Part::Other;
    }
    const Axis along = alongAxis(side);
    const Vec2 middle = venue.ground.state.paddles[shot.paddle].position.with(
        along, shot.paddleAt + shot.paddleSpeed *
                                   (static_cast<double>(hit.tick) / shot.tickRate + contact.time));
    const Vec2 half = venue.ground.parameters.paddles[shot.paddle].size / 2;
    const auto overhang = [&](Axis axis) {
        return std::abs(contact.center[axis] - middle[axis]) - half[axis];
    };
    // Round numbers often land just where two parts meet, which would show neither well.
    const double margin = gentleStep(venue.ground, shot.paddle) / 10;
    const double least = std::min(overhang(Axis::X), overhang(Axis::Y));
    return std::abs(least) < margin ? Part::Other
           : least > 0              ? Part::Corner
           : overhang(along) < 0    ? Part::Face
                                    : Part::End;
}

template <Part Wanted>
bool admitsGentleHit(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    return isGentle(venue, shot) && hitsOnly(1, venue, shot, truth) &&
           partHit(venue, shot, truth.hits[0]) == Wanted;
}

// The families.

Proposal proposeFlight(Aimer& aimer) {
    return aimer.openFlight();
}

bool admitsFlight(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    return hitsOnly(0, venue, shot, truth) && truth.clearance > 3 * shot.firstStep() &&
           shot.velocity != Vec2{};
}

Proposal proposeAtWall(Aimer& aimer) {
    Proposal shot = aimer.gently(aimer.atWall());
    if (shot) {
        shot->props.restitution = aimer.venue.inventory.restitution;
    }
    return shot;
}

Proposal proposeNearMiss(Aimer& aimer) {
    const std::optional<Target> target = aimer.anyPaddle();
    if (!target) {
        return std::nullopt;
    }
    const double radius = aimer.radius;
    const double step = gentleStep(aimer.venue.ground, target->paddle) * aimer.between(0.4, 0.95);
    const double reach = target->halfThickness + radius;
    const bool beside = aimer.below(3) > 0;
    const double forward = beside ? reach + step : -reach - radius * aimer.between(0.5, 1.5);
    const double endward = beside ? target->halfLength + radius * aimer.between(1.5, 4)
                                  : target->halfLength * aimer.between(0, 1);
    const double angle = beside ? aimer.between(-20, 20) : aimer.between(-60, 60);
    CheckShot shot = aimer.shotAlong(
        {target->at(forward, endward), turned(-target->front, target->end, angle), target}, step,
        0);
    // Far enough to be level with the paddle's back, or else while the goal leaves room.
    const double ticksToPass = std::ceil((reach + target->halfThickness) / step) + 1;
    shot.ticks = beside ? static_cast<int>(std::min(ticksToPass, 40.0)) : 1 + aimer.below(3);
    return shot;
}

bool admitsNearMiss(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const Side side = venue.ground.parameters.paddles[shot.paddle].side;
    return isGentle(venue, shot) && hitsOnly(0, venue, shot, truth) &&
           truth.clearance < 4 * radiusIn(venue) && dot(shot.velocity, outward(side)) > 0;
}

// Into the nook between a wall and a paddle that stands against it.
Proposal proposeTwoAtOnce(Aimer& aimer) {
    std::optional<Target> target = aimer.anyPaddle();
    if (!target) {
        return std::nullopt;
    }
    const Court& court = aimer.venue.ground.parameters.court;
    const Axis along = target->end.x != 0 ? Axis::X : Axis::Y;
    const Side wall = target->end[along] < 0 ? lowSide(along) : highSide(along);
    target->center[along] = court.box().edge(wall) - target->end[along] * target->halfLength;
    const Vec2 nook =
        target->at(target->halfThickness + aimer.radius, target->halfLength - aimer.radius);
    const Vec2 heading = turned(-target->front, target->end, aimer.between(20, 70));
    const double step = gentleStep(aimer.venue.ground, target->paddle) * aimer.between(0.4, 0.95);
    CheckShot shot = aimer.shotAlong({nook, heading, target}, step, aimer.between(1.05, 1.95));
    shot.position[along] = nook[along] - heading[along] * step * aimer.between(1.05, 1.95);
    return shot;
}

bool admitsTwoAtOnce(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const auto hitsPart = [&](Part part) {
        return std::ranges::any_of(
            truth.hits, [&](const TrueHit& hit) { return partHit(venue, shot, hit) == part; });
    };
    return isGentle(venue, shot) && hitsOnly(2, venue, shot, truth) &&
           truth.hits[0].tick == truth.hits[1].tick && hitsPart(Part::Wall) && hitsPart(Part::Face);
}

// The paddle is where it was aimed at, just as the ball arrives.
Proposal proposeMoving(Aimer& aimer) {
    const std::optional<Approach> approach = aimer.coin() ? aimer.atFace(50) : aimer.atEnd();
    Proposal shot = aimer.gently(approach);
    if (shot) {
        const double step = gentleStep(aimer.venue.ground, shot->paddle) * aimer.between(0.2, 0.9);
        const double speed = std::min(step * aimer.tickRate, 2000.0);
        shot->paddleSpeed = aimer.coin() ? speed : -speed;
        shot->paddleAt -=
            shot->paddleSpeed * length(approach->center - shot->position) / length(shot->velocity);
    }
    return shot;
}

bool admitsMoving(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    const double paddleStep = std::abs(shot.paddleSpeed) / shot.tickRate;
    // A ball that is pinched against a wall has no right answer.
    const Parameters& parameters = venue.ground.parameters;
    const PaddleSettings& paddle = parameters.paddles[shot.paddle];
    const double ahead = shot.paddleSpeed < 0
                             ? shot.paddleAt
                             : parameters.court.size[alongAxis(paddle.side)] - shot.paddleAt;
    const double room = ahead - paddle.halfLength() - paddleStep * (shot.ticks + 2);
    return paddleStep > 0 && paddleStep < gentleStep(venue.ground, shot.paddle) &&
           room > 3 * radiusIn(venue) &&
           (admitsGentleHit<Part::Face>(venue, shot, truth) ||
            admitsGentleHit<Part::End>(venue, shot, truth));
}

Proposal proposeUneven(Aimer& aimer) {
    const std::optional<Approach> approach = aimer.coin() ? aimer.atFace(40) : aimer.atWall();
    if (!approach) {
        return std::nullopt;
    }
    const int paddle = approach->target ? approach->target->paddle : nobody;
    const double factor = 2 + aimer.below(5);
    const double step = safeStep(aimer.venue.ground, paddle) * aimer.between(0.4, 0.95);
    CheckShot shot = aimer.shotAlong(*approach, step, aimer.between(0.05, 0.95));
    shot.firstTickRate = std::max(aimer.tickRate / factor, lowestTickRate);
    shot.tickRate = aimer.tickRate >= 2 * lowestTickRate ? aimer.tickRate : lowestTickRate * factor;
    shot.velocity = approach->heading * (step * shot.firstTickRate);
    return shot;
}

bool admitsUneven(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    if (shot.firstStep() >= safeStep(venue.ground, shot.paddle) ||
        shot.firstTickRate < lowestTickRate || shot.tickRate > highestTickRate ||
        shot.tickRate < 2 * shot.firstTickRate || !hitsOnly(1, venue, shot, truth)) {
        return false;
    }
    const Part part = partHit(venue, shot, truth.hits[0]);
    return truth.hits[0].tick == 0 && (part == Part::Wall || part == Part::Face);
}

// At a face, or at a wall in a court with no paddle. The step may be longer than the court.
Proposal proposeFast(Aimer& aimer) {
    const Scene& ground = aimer.venue.ground;
    const std::optional<Approach> approach =
        ground.parameters.paddles.empty() ? aimer.atWall() : aimer.atFace(25);
    if (!approach) {
        return std::nullopt;
    }
    const double longest = aimer.venue.maxSpeed / aimer.tickRate;
    const double step = aimer.between(std::min(aimer.radius, longest / 2), longest);
    const Vec2 size = ground.parameters.court.size;
    const double runUp = std::min(step, std::min(size.x, size.y) / 2) * aimer.between(0, 1);
    CheckShot shot = aimer.shotAlong(*approach, step, runUp / step);
    shot.ticks = 2;
    return shot;
}

bool admitsFast(const Venue& venue, const CheckShot& shot, const Rehearsal& truth) {
    return truth.startsClear && length(shot.velocity) <= venue.maxSpeed && !truth.hits.empty() &&
           truth.hits[0].tick == 0 &&
           partHit(venue, shot, truth.hits[0]) == (shot.paddle == nobody ? Part::Wall : Part::Face);
}

} // namespace

std::span<const Family> shotFamilies() {
    static constexpr std::array rows{
        Family{{"flight", "Flight",
                "Nothing near, at several tick rates. The ball must move by v Δt."},
               proposeFlight,
               admitsFlight},
        Family{{"walls", "Walls",
                "Short steps, at a wall. The ball must come back from it, at the mirror angle."},
               proposeAtWall,
               admitsGentleHit<Part::Wall>},
        Family{{"faces", "Faces",
                "Short steps, at the middle of a standing paddle's face. The ball must leave "
                "toward the other side."},
               [](Aimer& aimer) { return aimer.gently(aimer.atFace(55)); },
               admitsGentleHit<Part::Face>},
        Family{{"near-misses", "Near misses",
                "Clear passes beside a paddle, and balls already behind it. The ball must fly on, "
                "and the goal must let it out."},
               proposeNearMiss,
               admitsNearMiss},
        Family{{"ends", "Ends",
                "Short steps, onto a paddle's ends. The ball must turn, and get clear."},
               [](Aimer& aimer) { return aimer.gently(aimer.atEnd()); },
               admitsGentleHit<Part::End>},
        Family{{"corners", "Corners",
                "Short steps, onto a paddle's corners. The ball must turn, and get clear."},
               [](Aimer& aimer) { return aimer.gently(aimer.atCorner()); },
               admitsGentleHit<Part::Corner>},
        Family{{"two-at-once", "Two at once",
                "A wall and a paddle in one tick. The ball must come back from both."},
               proposeTwoAtOnce,
               admitsTwoAtOnce},
        Family{{"moving", "Moving",
                "The face and ends of a moving paddle, with room for the ball. It must get clear."},
               proposeMoving,
               admitsMoving},
        Family{{"uneven-ticks", "Uneven ticks",
                "A long tick that ends in a wall or a face, and then short ones. The ball must "
                "come back."},
               proposeUneven,
               admitsUneven},
        Family{{"fast", "Fast", "Long steps, at a paddle's face. The ball must come back."},
               proposeFast,
               admitsFast},
    };
    return rows;
}

std::span<const Family* const> allFamilies() {
    static const std::vector<const Family*> all = [] {
        const std::span<const Family> pong = shotFamilies();
        std::vector<const Family*> list;
        // `fast` is the hardest, so it stays last.
        for (const std::span<const Family> group :
             {pong.first(pong.size() - 1), obstacleFamilies(), pairFamilies(),
              std::span<const Family>(&gravityFamily(), 1), pong.last(1)}) {
            for (const Family& family : group) {
                list.push_back(&family);
            }
        }
        return list;
    }();
    return all;
}

std::vector<const Family*> familiesFor(const Inventory& inventory) {
    std::vector<const Family*> families;
    std::ranges::copy_if(allFamilies(), std::back_inserter(families), [&](const Family* family) {
        return family->isCalledFor == nullptr || family->isCalledFor(inventory);
    });
    return families;
}

std::optional<CheckShot> shotOf(const Family& family, const Venue& venue, std::uint32_t seed,
                                int number, Rehearser& rehearser) {
    // Each family has random numbers of its own.
    const auto owner = family.isCalledFor == nullptr
                           ? &family - shotFamilies().data()
                           : std::ranges::find(allFamilies(), &family) - allFamilies().begin() + 1;
    const Stream stream{seed, Purpose::ServeAngle, static_cast<int>(owner)};
    Aimer aimer(venue, stream, static_cast<std::uint64_t>(number) * drawsPerShot);
    for (int attempt = 0; attempt < attemptsPerShot; ++attempt) {
        Proposal shot = family.propose(aimer);
        if (shot && venue.pixelGrid && family.propose != proposeFlight &&
            &family != &gravityFamily()) {
            shot = onPixelGrid(*shot, *venue.pixelGrid);
        }
        if (shot && belongsTo(family, venue, *shot, rehearser)) {
            return shot;
        }
    }
    return std::nullopt;
}

bool belongsTo(const Family& family, const Venue& venue, const CheckShot& shot,
               Rehearser& rehearser) {
    const Parameters& parameters = venue.ground.parameters;
    const bool paddleIsInCourt =
        shot.paddle == nobody ||
        shot.paddleAt ==
            withinCourt(parameters.court, parameters.paddles[shot.paddle], shot.paddleAt);
    const CheckShot rounded = shot.takesWholeSteps ? onPixelGrid(shot, *venue.pixelGrid) : shot;
    const bool keepsToGrid =
        rounded.position == shot.position && rounded.velocity == shot.velocity &&
        rounded.props.other == shot.props.other &&
        (!shot.takesWholeSteps || std::fmod(shot.tickRate / shot.firstTickRate + 1e-9, 1) < 1e-6);
    return paddleIsInCourt && keepsToGrid && family.admits(venue, shot, rehearser.rehearse(shot));
}

} // namespace ponglab
