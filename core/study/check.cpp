#include "core/study/check.h"

#include "core/explain/words.h"
#include "core/parameters/input_error.h"
#include "core/study/whole_pixels.h"

#include <atomic>
#include <map>

namespace ponglab {
namespace {

constexpr int shotsPerPiece = 25;
constexpr int piecesPerFamily = shotsPerFamily / shotsPerPiece;
constexpr std::size_t shotsToShrink = 6;

struct ShotOutcome {
    std::optional<CheckShot> shot; // none, if the court has no place for it
    std::optional<ShotFailure> failure;
};

// A shot that goes over a script's budget takes as long as a thousand others, so it is its family's
// last. Another thread may have fired later ones by then, and what came of those is not used.
struct Volley {
    std::vector<ShotOutcome> outcomes = std::vector<ShotOutcome>(shotsPerFamily);
    std::atomic<int> lastToFire = shotsPerFamily;

    void endAt(int number) {
        for (int last = lastToFire;
             number < last && !lastToFire.compare_exchange_weak(last, number);) {
        }
    }
    bool wasEnded() const { return lastToFire < shotsPerFamily; }
};

void firePiece(const CheckPlan& plan, const Venue& venue, const Family& family, int firstShot,
               Volley& volley) {
    Rehearser rehearser(venue.ground);
    ShotJudge judge(venue.ground, plan.exact);
    for (int number = firstShot; number < firstShot + shotsPerPiece; ++number) {
        auto& [shot, failure] = volley.outcomes[number];
        shot = shot ? shot : shotOf(family, venue, plan.seed, number, rehearser);
        if (shot && number <= volley.lastToFire) {
            failure = judge.fire(*shot);
        }
        if (failure && failure->isOverBudget()) {
            volley.endAt(number);
        }
    }
}

// An error in the code comes before all else, and any fault before mere inexactness.
std::string_view kindToShow(const std::vector<FailedShot>& failed) {
    std::map<std::string_view, std::tuple<bool, bool, int>> weights;
    for (const FailedShot& each : failed) {
        auto& [isError, isFault, count] = weights[each.failure.kind().id];
        isFault = each.failure.fault.has_value();
        isError = isFault && each.failure.fault->error;
        ++count;
    }
    return std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

Counterexample counterexampleOf(const FailedShot& failed, const Venue& venue) {
    const Scene& ground = venue.ground;
    const auto& [shot, failure] = failed;
    Scenario scenario = scenarioOf(shot, ground, failure);
    Parameters atFailure = scenario.start.parameters;
    atFailure.tickRate = failure.tick == 0 ? shot.firstTickRate : shot.tickRate;
    const bool isRounding =
        venue.pixelGrid && failure.fault && failure.fault->symptom == Symptom::OffCourse;
    return {failure.kind(),
            describe(shot, ground),
            failure.text(atFailure) +
                (isRounding ? " " + translated("The code rounds it to whole pixels.") : ""),
            failure.tick,
            std::move(scenario),
            failure.fault};
}

// `mayBeSlow`: whether to simplify even a shot that goes over a script's budget.
FamilyResult summaryOf(const CheckPlan& plan, const Venue& venue, const Family& family,
                       const Volley& volley, bool mayBeSlow) {
    FamilyResult result{&family};
    std::vector<FailedShot> failed;
    std::optional<FailedShot> unanswered;
    for (int number = 0; number < shotsPerFamily; ++number) {
        const auto& [shot, failure] = volley.outcomes[number];
        if (!shot) {
            continue;
        }
        ++result.shots;
        if (number > volley.lastToFire) {
            ++result.notRun;
        } else if (failure && failure->isUnanswered()) {
            ++result.notRun;
            unanswered = unanswered.value_or(FailedShot{*shot, *failure});
        } else if (failure) {
            failed.push_back({*shot, *failure});
        }
    }
    result.failed = static_cast<int>(failed.size()) + result.notRun;
    result.unanswered = unanswered ? unanswered->failure.fault->error->text() : "";
    if (failed.empty()) {
        if (unanswered) {
            result.simplest = counterexampleOf(*unanswered, venue);
        }
        return result;
    }

    if (volley.wasEnded()) {
        failed.erase(failed.begin(), failed.end() - 1);
    }
    std::erase_if(failed, [kind = kindToShow(failed)](const FailedShot& each) {
        return each.failure.kind().id != kind;
    });
    failed.resize(std::min(failed.size(), shotsToShrink));
    result.simplest = counterexampleOf(volley.wasEnded() && !mayBeSlow
                                           ? failed.front()
                                           : simplestOf(failed, family, venue, plan.exact),
                                       venue);
    return result;
}

} // namespace

std::string FamilyResult::whyNotRun() const {
    if (notRun == 0) {
        return {};
    }
    return unanswered.empty()
               ? phrase("The code went over its budget, so the family ended there. Shots that were "
                        "not fired count as failed: {}.",
                        notRun)
               : phrase(
                     "The program had stopped. Shots that it could not answer count as failed: {}.",
                     notRun);
}

const FamilyResult* CheckReport::firstFailure() const {
    const auto found = std::ranges::find_if(families, &FamilyResult::showedFailure);
    return found == families.end() ? nullptr : &*found;
}

std::string CheckReport::unanswered() const {
    const auto found = std::ranges::find_if(
        families, [](const FamilyResult& each) { return !each.unanswered.empty(); });
    return found == families.end() ? "" : found->unanswered;
}

CheckReport runCheck(const CheckPlan& plan, const Executor& executor) {
    const Scene ground = provingGroundOf(plan.scene);
    const auto probe = executor.keep([&] { return probeRounding(ground); });
    const Venue venue{ground, plan.maxSpeed, probe->grid,
                      plan.inventory.value_or(inventoryOf(plan.scene.parameters))};
    const std::vector<const Family*> wanted =
        plan.families.empty() ? familiesFor(venue.inventory) : plan.families;
    std::vector<const Family*> families;
    std::ranges::copy_if(allFamilies(), std::back_inserter(families), [&](const Family* family) {
        return std::ranges::count(wanted, family) > 0;
    });
    const int count = static_cast<int>(families.size());
    executor.announceTotal(count * piecesPerFamily + count + 1);

    const auto volleys = executor.keep([&] {
        std::vector<Volley> all(families.size());
        // A program crashes only once, so the shot that did it must be among those that are shown.
        if (ground.parameters.collision.method->program) {
            all.front().outcomes.front().shot = probe->crash;
        }
        return all;
    });
    executor.forEach(count * piecesPerFamily, [&](int index) {
        const int family = index / piecesPerFamily;
        firePiece(plan, venue, *families[family], index % piecesPerFamily * shotsPerPiece,
                  (*volleys)[family]);
    });

    const auto firstEnded = std::ranges::find_if(*volleys, &Volley::wasEnded) - volleys->begin();
    const auto report =
        executor.keep([&] { return CheckReport{std::vector<FamilyResult>(families.size())}; });
    executor.forEach(count + 1, [&](int index) {
        if (index < count) {
            report->families[index] =
                summaryOf(plan, venue, *families[index], (*volleys)[index], index == firstEnded);
        } else if (families.back() == &familyNamed("fast")) {
            report->speedLimit = findSpeedLimit(venue, executor);
        }
    });
    return *report;
}

const Family& familyNamed(std::string_view id) {
    std::vector<std::string> ids;
    for (const Family* family : allFamilies()) {
        ids.emplace_back(family->name.id);
    }
    return *allFamilies()[findName("family", id, ids)];
}

} // namespace ponglab
