#include "core/diagnosis/cures.h"

#include "core/diagnosis/findings.h"
#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/parameters/input_error.h"

#include <fmt/ranges.h>

namespace ponglab {
namespace {

constexpr int mapSide = 64;
constexpr Tick longestTrial = 600;
constexpr Tick settlingTime = 12; // ticks after a bounce in which it may still go wrong

struct Trial {
    const Scenario& scenario;
    const Scene& before;
    Tick last = 0;
    const Fault& fault;
    int paddle = nobody; // whose own method is at fault
    bool hearsMethod = false;
};

struct Outcome {
    std::optional<FaultKind> worst;
    bool bounced = false;
};

Outcome outcomeOf(const Trial& trial, const std::vector<Edit>& edits) {
    Scene scene = trial.before;
    for (const Edit& edit : edits) {
        applyEdit(scene, edit);
    }
    Outcome outcome;
    Trace trace{.keepsSteps = false, .hearsMethod = trial.hearsMethod};
    const bool needsBounce = trial.fault.surface && trial.fault.kind != FaultKind::Phantom;
    Tick end = trial.last + (needsBounce ? longestTrial : settlingTime);
    while (scene.state.tick <= end && !scene.state.balls[trial.fault.ball].waiting) {
        trace.clear();
        advance(trial.scenario, scene, &trace);
        for (const Fault& fault : trace.faults) {
            if (fault.ball == trial.fault.ball && !fault.isUnanswered() &&
                (!outcome.worst || isWorse(fault.kind, *outcome.worst))) {
                outcome.worst = fault.kind;
            }
        }
        const auto isTheBounce = [&](const Contact& contact) {
            return contact.ball == trial.fault.ball && contact.surface == trial.fault.surface;
        };
        outcome.bounced = outcome.bounced || std::ranges::any_of(trace.contacts, isTheBounce);
        if (outcome.bounced || outcome.worst) {
            end = std::min(end, scene.state.tick + settlingTime);
        }
    }
    // A ball that should have bounced has not been saved by getting past unseen.
    outcome.bounced = outcome.bounced || !needsBounce;
    return outcome;
}

Patches patched(Patches patches, const std::vector<Remedy>& remedies) {
    for (const auto [kind, amount] : remedies) {
        patches.directionCheck = patches.directionCheck || kind == CureKind::DirectionCheck;
        patches.snap = patches.snap || kind == CureKind::Snap;
        patches.substeps = kind == CureKind::Substeps ? static_cast<int>(amount) : patches.substeps;
    }
    return patches;
}

double capOf(const std::vector<Remedy>& remedies) {
    const auto cap = std::ranges::find(remedies, CureKind::SpeedCap, &Remedy::kind);
    return cap == remedies.end() ? maxBallSpeed : cap->amount;
}

std::vector<Edit> editsFor(const Trial& trial, const Technique& technique,
                           const std::vector<Remedy>& remedies) {
    const std::string owner =
        trial.paddle == nobody ? "collision." : fmt::format("paddle.{}.", trial.paddle);
    const Patches patches = patched(technique.patches, remedies);
    std::vector<Edit> edits{{owner + "method", technique.method->id},
                            {owner + "direction_check", patches.directionCheck},
                            {owner + "snap", patches.snap},
                            {owner + "nudge", patches.nudge},
                            {owner + "substeps", static_cast<double>(patches.substeps)}};
    if (const double cap = capOf(remedies); cap < maxBallSpeed) {
        const Vec2 velocity = trial.before.state.balls[trial.fault.ball].velocity;
        edits.push_back({"speed_up.cap", cap});
        edits.push_back({fmt::format("ball.{}.velocity", trial.fault.ball),
                         withLength(velocity, std::min(cap, length(velocity)))});
    }
    return edits;
}

// A step no longer than the paddle is thick cannot jump it, whatever the phase. One that clears
// only this shot would be luck.
std::vector<Remedy> remediesFor(const Trial& trial, const Patches& patches) {
    const Parameters& parameters = trial.before.parameters;
    const std::optional<Surface>& surface = trial.fault.surface;
    const double safeStep = surface && surface->isPaddle()
                                ? 2 * parameters.paddles[surface->paddle].halfThickness()
                                : parameters.balls[trial.fault.ball].radius;
    const double step = length(trial.fault.step);
    std::vector<Remedy> remedies;
    if (!patches.directionCheck) {
        remedies.push_back({CureKind::DirectionCheck});
    }
    if (!patches.snap) {
        remedies.push_back({CureKind::Snap});
    }
    if (const double needed = std::ceil(step / safeStep); needed > patches.substeps) {
        if (needed <= 64) {
            remedies.push_back({CureKind::Substeps, needed});
        }
        remedies.push_back(
            {CureKind::SpeedCap,
             std::max(std::floor(safeStep * patches.substeps * parameters.tickRate), 1.0)});
    }
    return remedies;
}

// Speed against aim, on a slant so that some shots come in by the paddle's ends.
FailureMap mapOf(const Trial& trial, const Technique& technique,
                 const std::vector<Remedy>& remedies) {
    const Scene& scene = trial.before;
    if (scene.parameters.paddleCount() == 0) {
        return {};
    }
    const std::optional<Surface>& surface = trial.fault.surface;
    Shot shot = shotIn(scene, surface && surface->isPaddle() ? surface->paddle : 0);
    shot.angle = 30;
    shot.rules = {.method = technique.method, .patches = patched(technique.patches, remedies)};
    shot.substeps = shot.rules.patches.substeps;
    const auto spanOf = [&](double Shot::* field) {
        return usualSpan(*std::ranges::find(shotAxes(), field, &ShotAxis::field), shot);
    };
    FailureMap map{{shot, spanOf(&Shot::speed), spanOf(&Shot::aim)}, mapSide};
    ShotRunner runner(trial.hearsMethod);
    for (int cell = 0; cell < mapSide * mapSide; ++cell) {
        Shot each = map.shotAt(cell % mapSide, cell / mapSide);
        each.speed = std::min(each.speed, capOf(remedies));
        map.cells.push_back(runner.judge(each).verdict);
    }
    return map;
}

void tryCure(const Trial& trial, const std::vector<Remedy>& remedies, Prescription& found) {
    const std::vector<Edit> edits = editsFor(trial, *found.technique, remedies);
    if (const Outcome outcome = outcomeOf(trial, edits); outcome.worst || !outcome.bounced) {
        found.failures.push_back({remedies, outcome.worst});
        return;
    }
    Trial heard = trial;
    heard.hearsMethod = true;
    found.cures.push_back({remedies, edits, mapOf(trial, *found.technique, remedies),
                           outcomeOf(heard, edits).worst.has_value()});
}

std::optional<Technique> standInFor(const Trial& trial, const std::vector<Likeness>& ranked) {
    const std::optional<FaultKind> own = outcomeOf(trial, {}).worst;
    for (const Likeness& each : ranked) {
        if (own && 2 * each.agreed >= each.ticks && each.technique.method->takesPatches &&
            outcomeOf(trial, editsFor(trial, each.technique, {})).worst == own) {
            return each.technique;
        }
    }
    return std::nullopt;
}

void tryCures(Trial trial, const std::vector<Likeness>& ranked, Prescription& found) {
    const Parameters& parameters = trial.before.parameters;
    const std::optional<Surface>& surface = trial.fault.surface;
    Technique own{parameters.collision.method, parameters.collision.patches};
    if (surface && surface->isPaddle() && parameters.paddles[surface->paddle].method) {
        trial.paddle = surface->paddle;
        own = {parameters.paddles[trial.paddle].method, parameters.paddles[trial.paddle].patches};
    }
    // From outside, as a game of one's own is judged, unless the fault shows only from inside.
    trial.hearsMethod = own.method->takesPatches && !outcomeOf(trial, {}).worst;
    found.standsIn = !own.method->takesPatches;
    found.technique = found.standsIn ? standInFor(trial, ranked) : own;
    if (!found.technique) {
        return;
    }
    found.map = mapOf(trial, *found.technique, {});
    const std::vector<Remedy> remedies = remediesFor(trial, found.technique->patches);
    for (const Remedy remedy : remedies) {
        tryCure(trial, {remedy}, found);
    }
    const bool needsTwo = found.cures.empty();
    for (std::size_t second = 1; needsTwo && second < remedies.size(); ++second) {
        for (std::size_t first = 0; first < second && remedies[first].kind < CureKind::Substeps;
             ++first) {
            tryCure(trial, {remedies[first], remedies[second]}, found);
        }
    }
}

std::string percent(double share) {
    return share > 0 && share < 0.005 ? translated("under 1%") : showFixed(100 * share, 0) + "%";
}

double faultyShare(const FailureMap& map) {
    return 1 - map.shareOf(Verdict::Passed) - map.shareOf(Verdict::Bounced);
}

} // namespace

Choice nameOf(CureKind kind) {
    constexpr std::array<Choice, 4> names{{{"direction-check", "direction check"},
                                           {"snap", "snap"},
                                           {"substeps", "substeps"},
                                           {"speed-cap", "speed cap"}}};
    return names[static_cast<int>(kind)];
}

std::string nameOf(const std::vector<Remedy>& remedies) {
    std::string name;
    for (const auto [kind, amount] : remedies) {
        const std::string part = kind == CureKind::Substeps ? phrase("{} substeps", amount)
                                 : kind == CureKind::SpeedCap
                                     ? phrase("speed cap of {} px/s", amount)
                                     : translated(nameOf(kind).label);
        name = name.empty() ? part : phrase("{} and {}", name, part);
    }
    return name;
}

Prescription prescribe(const Scenario& scenario, const Scene& before, Tick last, const Fault& fault,
                       const std::vector<Likeness>& ranked) {
    Prescription found{fault, before.state.tick};
    try {
        tryCures({scenario, before, last, fault}, ranked, found);
    } catch (const InputError&) {
        return {fault, before.state.tick}; // the Lab cannot take a ball in that state
    }
    return found;
}

Tick tickBefore(const Scenario& scenario, Tick first) {
    const auto later = std::ranges::upper_bound(scenario.edits, first, {}, &Edit::tick);
    return std::max<Tick>(first - 2, later == scenario.edits.begin() ? 0 : (later - 1)->tick);
}

std::string effectOf(const Cure& cure, const Prescription& prescription) {
    if (cure.map.cells.empty()) {
        return {};
    }
    std::vector<std::string> left;
    for (int index = verdictCount - 1; index > static_cast<int>(Verdict::Bounced); --index) {
        if (const auto verdict = static_cast<Verdict>(index); cure.map.shareOf(verdict) > 0) {
            left.push_back(
                fmt::format("{} {}", nameOf(verdict).id, percent(cure.map.shareOf(verdict))));
        }
    }
    const std::string change =
        phrase("On the failure map, faults go from {} of the shots to {}.",
               percent(faultyShare(prescription.map)), percent(faultyShare(cure.map)));
    return left.empty()
               ? change
               : phrase("{} It leaves: {}.", change, fmt::format("{}", fmt::join(left, ", ")));
}

std::string describeTrials(const Prescription& prescription) {
    if (!prescription.technique) {
        return translated("No built-in technique goes wrong in this shot in the same way, so there "
                          "is nothing to try the cures on.");
    }
    std::string text =
        prescription.standsIn
            ? phrase("The cures were tried on {}, which goes wrong in this shot in the same way.",
                     nameOf(*prescription.technique))
            : phrase("The cures were tried on this shot, from tick {}.", prescription.tick);
    if (prescription.cures.empty()) {
        text = phrase("{} None clears it: it takes a better test, such as swept.", text);
    }
    std::vector<std::string> parts;
    for (const auto& [remedies, leaves] : prescription.failures) {
        if (remedies.size() == 1) {
            parts.push_back(leaves ? phrase("{} (leaves {})", nameOf(remedies), nameOf(*leaves).id)
                                   : phrase("{} (no bounce)", nameOf(remedies)));
        }
    }
    return parts.empty() ? text
                         : phrase("{} Not enough alone: {}.", text,
                                  fmt::format("{}", fmt::join(parts, ", ")));
}

} // namespace ponglab
