#include "core/diagnosis/cure_trials.h"

#include "core/diagnosis/physics_cures.h"
#include "core/explain/words.h"
#include "core/judge/replay.h"
#include "core/study/families.h"
#include "core/study/shot_judge.h"
#include "core/study/whole_pixels.h"

#include <numeric>

namespace ponglab {
namespace {

constexpr int shotsOfEachFamily = 50;
constexpr int mapSide = 64;
constexpr Tick longestTrial = 600;
constexpr Tick settlingTime = 12; // ticks after a bounce in which it may still go wrong

// A game is not tried at speeds that it never comes near.
double topSpeedFor(const Complaint& complaint) {
    const Ref<GameLog> log = logOf(complaint.before);
    if (!log && !isBeyondPong(complaint)) {
        return usualMaxSpeed;
    }
    const double seen =
        log ? log->ruling.coverage.topSpeed : complaint.before.parameters.serve.speed;
    return std::clamp(2 * std::max(seen, length(complaint.fault.incoming)), 10.0, maxBallSpeed);
}

// It is no cure to move the fault on to the next brick of a wall.
bool isSamePlace(ColliderId one, ColliderId another) {
    return one == another || (one.isObstacle() && another.isObstacle());
}

// A game may have several faults, and each gets its own cure.
bool bearsOn(const Fault& fault, const Fault& complaint) {
    if (fault.isUnanswered() || !involves(fault, complaint.ball)) {
        return false;
    }
    if (fault.error || !complaint.collider) {
        return fault.error || fault.kind == complaint.kind;
    }
    // Of two balls, the lower has the fault, whichever of them it was first seen in.
    return fault.collider &&
           (isSamePlace(*fault.collider, *complaint.collider) ||
            (fault.collider->isBall() && involves(fault, complaint.collider->ball())));
}

} // namespace

ReplayedShot replayShot(const Complaint& complaint, const std::vector<Edit>& edits,
                        bool hearsMethod) {
    const Fault& original = complaint.fault;
    Scene scene = treated(complaint, edits);
    Trace trace{.keepsSteps = false, .hearsMethod = hearsMethod};
    // A ball that should have bounced has not been saved by getting past unseen.
    ReplayedShot outcome{.bounced = !original.collider || original.kind == FaultKind::Phantom ||
                                    original.kind == FaultKind::Stuck ||
                                    original.kind == FaultKind::Jumped};
    // Two balls may have met only because of a bounce that a cure takes away.
    outcome.bounced =
        outcome.bounced || (original.collider->isBall() && original.kind != FaultKind::Tunneled);
    // A ball that hops on a floor may go wrong only as it comes to rest.
    const bool hops = isAtAFloor(complaint);
    Tick end =
        hops ? std::min(complaint.last, scene.state.tick + 2 * longestHopping) + longestHopping
        : outcome.bounced ? std::min(complaint.last, scene.state.tick + longestTrial) + settlingTime
                          : scene.state.tick + longestTrial;
    while (scene.state.tick <= end && !scene.state.balls[original.ball].waiting &&
           !outcome.leaves) {
        trace.clear();
        advance(complaint.scenario, scene, &trace);
        for (const Fault& fault : trace.faults) {
            outcome.leaves = bearsOn(fault, original) ? fault.kind : outcome.leaves;
        }
        const auto isTheBounce = [&](const Contact& contact) {
            return contact.ball == original.ball && original.collider &&
                   isSamePlace(contact.collider, *original.collider);
        };
        if (std::ranges::any_of(trace.contacts, isTheBounce)) {
            outcome.bounced = true;
            end = hops ? end : std::min(end, scene.state.tick + settlingTime);
        }
    }
    return outcome;
}

int FamilyTally::allFailed() const {
    return std::accumulate(failed.begin(), failed.end(), 0);
}

FamilyTally tallyFamilies(const Complaint& complaint, const std::vector<Edit>& edits, double cap,
                          const FamilyTally* earlier) {
    const Scene ground = provingGroundOf(detached(treated(complaint, edits)));
    FamilyTally tally{.pixelGrid =
                          earlier != nullptr ? earlier->pixelGrid : probeRounding(ground).grid};
    const Venue venue{ground, topSpeedFor(complaint), tally.pixelGrid};
    Rehearser rehearser(ground);
    ShotJudge judge(ground, false);
    for (const Family& family : shotFamilies()) {
        int& failed = tally.failed.emplace_back();
        for (int number = 0; number < shotsOfEachFamily; ++number) {
            std::optional<CheckShot> shot = shotOf(family, venue, 0, number, rehearser);
            if (!shot) {
                continue;
            }
            // A built-in method leaves its cap to the game.
            if (length(shot->velocity) > cap && isBuiltIn(ground.parameters.collision.method)) {
                shot->ticks = static_cast<int>(shot->ticks * length(shot->velocity) / cap) + 1;
                shot->velocity = withLength(shot->velocity, cap);
            }
            const std::optional<ShotFailure> failure = judge.fire(*shot);
            ++tally.shots;
            failed += failure ? 1 : 0;
            tally.jumped += failure && failure->fault->kind == FaultKind::Jumped ? 1 : 0;
            if (failure && failure->isOverBudget()) {
                failed = shotsOfEachFamily;
                break;
            }
        }
    }
    return tally;
}

std::string harmOf(const FamilyTally& before, const FamilyTally& after) {
    if (after.jumped > before.jumped) {
        return translated("the ball would be seen to jump");
    }
    for (std::size_t index = 0; index < before.failed.size(); ++index) {
        if (after.failed[index] > before.failed[index]) {
            return phrase("more shots of {} would fail", shotFamilies()[index].name.id);
        }
    }
    return {};
}

FailureMap mapOf(const Complaint& complaint, const std::vector<Edit>& edits, double cap) {
    const std::optional<ColliderId>& collider = complaint.fault.collider;
    if (!collider || !collider->isPaddle()) {
        return {};
    }
    // The map has a court of its own, so its shots are fired here, where the cure's numbers hold.
    const Scene ground = provingGroundOf(detached(treated(complaint, edits)));
    Shot shot = shotIn(ground, collider->paddle());
    shot.angle = 30;
    const auto spanOf = [&](double Shot::* field) {
        return usualSpan(*std::ranges::find(shotAxes(), field, &ShotAxis::field), shot);
    };
    FailureMap map{{shot, spanOf(&Shot::speed), spanOf(&Shot::aim)}, mapSide};
    const Side side = sideOf(ground.parameters, *collider);
    const Axis along = alongAxis(side);
    const Vec2 middle = ground.state.paddles[collider->paddle()].position;
    const double rate = ground.parameters.tickRate;
    Scene scene = ground;
    Trace trace{.keepsSteps = false, .hearsMethod = false};
    for (int cell = 0; cell < mapSide * mapSide; ++cell) {
        const Shot each = map.shotAt(cell % mapSide, cell / mapSide);
        const Vec2 velocity =
            turned(outward(side), unit(along), each.angle) * std::min(each.speed, cap);
        const Vec2 crossing =
            middle + inward(side) * (each.thickness / 2 + each.radius) + unit(along) * each.aim;
        const CheckShot fired{crossing - velocity * (each.phase / rate), velocity, rate, rate};
        setUp(scene, ground, fired);
        Verdict worst = Verdict::Passed;
        do {
            tickOfShot(scene, fired, trace);
            std::erase_if(trace.faults, [&](const Fault& fault) {
                return !fault.error && fault.collider != collider;
            });
            std::erase_if(trace.contacts,
                          [&](const Contact& contact) { return contact.collider != collider; });
            worst = std::max(worst, verdictOf(trace));
        } while (worst < Verdict::Stuck && !isClearOf(scene, collider->paddle()) &&
                 scene.state.tick < longestTrial);
        map.cells.push_back(worst);
    }
    return map;
}

} // namespace ponglab
