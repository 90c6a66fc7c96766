// Under gravity, a ball's energy is the height that it could rise to. The referee keeps an account
// of it from bounce to bounce: it must not grow, and with a restitution below 1 it must run out.
#include "core/referee/explanation.h"
#include "core/referee/together/findings.h"

namespace ponglab {
namespace {

// In px.
constexpr double leastSeenGain = 3;
constexpr double leastSeenJitter = 2;
constexpr double leastSeenSinking = 2;

constexpr int hopsOfJitter = 6;
constexpr int ticksOfSinking = 3;

double heightAddedBy(const Vicinity& vicinity) {
    const ObservedTick& tick = vicinity.tick;
    const Vec2 g = vicinity.parameters.gravity;
    return ((dot(tick.endVelocity, tick.endVelocity) -
             dot(tick.startVelocity, tick.startVelocity)) /
                2 -
            dot(tick.moved(), g)) /
           length(g);
}

// Euler's steps lie on a parabola too, but on that of a velocity which is half a tick's pull off.
// So the ball will really rise this much higher than its velocity says.
double eulerOffset(const Vicinity& vicinity, double share) {
    const Vec2 down = withLength(vicinity.parameters.gravity, 1);
    return (share - 0.5) * vicinity.tick.duration * dot(vicinity.tick.endVelocity, down);
}

// Where a bounce hides the order of Euler's step, the kinder one counts.
double leastEulerOffset(const Vicinity& vicinity) {
    return std::min(eulerOffset(vicinity, 0), eulerOffset(vicinity, 1));
}

bool mayBeGivenEnergy(const Vicinity& vicinity) {
    return vicinity.meddled || !std::has_single_bit(vicinity.company) ||
           std::ranges::any_of(vicinity.things, [&](const Nearby& thing) {
               return thing.inRange && (thing.collider.isPaddle() ||
                                        (thing.collider.isSide() &&
                                         vicinity.parameters.collision.response->actsAtWalls) ||
                                        (!thing.entrySeen && vicinity.startsInside(thing)));
           });
}

// Whether so many bounces take half of a ball's energy.
bool mustHaveFaded(double restitution, int hops) {
    double left = 1;
    for (int hop = 0; hop < std::min(hops, 100); ++hop) {
        left *= restitution * restitution;
    }
    return left < 0.5;
}

std::optional<Fault> checkHop(const Vicinity& vicinity, const Nearby& floor,
                              const RefereeMemory& account) {
    const Parameters& parameters = vicinity.parameters;
    const Vec2 out = vicinity.tick.endVelocity;
    const double pressing = -dot(parameters.gravity, floor.normal);
    if (pressing <= 0) {
        return std::nullopt;
    }
    const double g = length(parameters.gravity);
    // A bounce within the tick may end, by chance, where a flight could.
    const std::optional<double> share = shareOfPull(vicinity);
    const bool showsOrder = share && std::abs(std::remainder(*share, 0.5)) < 1e-6;
    const double gain =
        account.gained + (showsOrder ? eulerOffset(vicinity, *share) : leastEulerOffset(vicinity));
    const double rising = std::max(dot(out, floor.normal) - vicinity.noise / 4, 0.0);
    const double hop = rising * rising / (2 * g);
    std::optional<Fault> fault;
    if (gain > std::max(leastSeenGain, speedTolerance * dot(out, out) / (2 * g))) {
        fault = faultAt(vicinity, FaultKind::WrongBounce, Symptom::GainedHeight, gain, &floor);
    } else if (account.hops >= hopsOfJitter && hop > leastSeenJitter && account.gained > -hop / 2 &&
               mustHaveFaded(parameters.collision.restitution, account.hops)) {
        fault = faultAt(vicinity, FaultKind::Stuck, Symptom::Jitters, hop, &floor);
    }
    if (fault) {
        fault->bounces = account.hops;
    }
    return fault;
}

} // namespace

std::optional<Fault> checkHeight(const Vicinity& vicinity, RefereeMemory& next) {
    if (vicinity.pull == Vec2{}) {
        return std::nullopt;
    }
    const RefereeMemory& memory = vicinity.seen.memory;
    const auto startAfresh = [&](double offset) {
        next.gained = std::clamp(-offset, -1e9, 1e9);
        next.hops = 0;
    };
    next.gained = std::clamp(memory.gained + heightAddedBy(vicinity), -1e9, 1e9);
    next.hops = memory.hops;
    if (const std::optional<double> share = shareOfPull(vicinity);
        share && length(vicinity.kick) <= 1e-6) {
        const double offset = eulerOffset(vicinity, *share);
        if (memory.hops == 0 || next.gained + offset < -1e-6) {
            startAfresh(offset);
        }
        return std::nullopt;
    }
    const Nearby* surface = firstMet(vicinity);
    if (surface == nullptr || isSteady(vicinity) || mayBeGivenEnergy(vicinity)) {
        startAfresh(-leastEulerOffset(vicinity));
        return std::nullopt;
    }
    next.hops = std::min(next.hops + 1, 1'000'000);
    std::optional<Fault> fault = checkHop(vicinity, *surface, next);
    if (fault) {
        startAfresh(-leastEulerOffset(vicinity));
    }
    return fault;
}

// A ball that is slow and deep in its floor will never get out again.
std::optional<Fault> checkSupport(const Vicinity& vicinity, RefereeMemory& next) {
    const ObservedTick& tick = vicinity.tick;
    // In a pile, the balls above press the lowest in a little, whatever the code does.
    const double deep = leastSeenSinking + 2 * vicinity.margin +
                        (std::has_single_bit(vicinity.company) ? 0 : vicinity.body.radius);
    for (const Nearby& floor : vicinity.things) {
        const Vec2 n = floor.atEnd.normal;
        if (floor.other != nullptr || dot(vicinity.pull, n) >= -length(vicinity.pull) / 4 ||
            std::max(floor.atStart.distance, floor.atEnd.distance) > -deep ||
            std::abs(dot(floor.outgoing(tick), n)) > 2 * vicinity.noise) {
            continue;
        }
        next.sinking = std::min(vicinity.seen.memory.sinking + 1, ticksOfSinking);
        if (next.sinking == ticksOfSinking && floor.atEnd.distance <= floor.atStart.distance) {
            return faultAt(vicinity, FaultKind::Stuck, Symptom::Sinks, -floor.atEnd.distance,
                           &floor);
        }
        break;
    }
    return std::nullopt;
}

} // namespace ponglab
