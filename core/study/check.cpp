#include "core/study/check.h"

#include "core/parameters/input_error.h"

#include <map>

namespace ponglab {
namespace {

constexpr int shotsPerPiece = 25;
constexpr int piecesPerFamily = shotsPerFamily / shotsPerPiece;
constexpr std::size_t shotsToShrink = 6;

struct Piece {
    int shots = 0;
    std::vector<FailedShot> failed;
    std::string unanswered;
};

Piece firePiece(const CheckPlan& plan, const Venue& venue, const Family& family, int firstShot) {
    Rehearser rehearser(venue.ground);
    ShotJudge judge(venue.ground, plan.exact);
    Piece piece;
    for (int number = firstShot; number < firstShot + shotsPerPiece; ++number) {
        if (const std::optional<CheckShot> shot =
                shotOf(family, venue, plan.seed, number, rehearser)) {
            std::optional<ShotFailure> failure = judge.fire(*shot);
            if (failure && failure->isUnanswered()) {
                piece.unanswered = failure->fault->error->text();
                break;
            }
            ++piece.shots;
            if (failure) {
                piece.failed.push_back({*shot, std::move(*failure)});
            }
        }
    }
    return piece;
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

FamilyResult summaryOf(const CheckPlan& plan, const Venue& venue, const Family& family,
                       std::span<const Piece> pieces) {
    FamilyResult result{&family};
    std::vector<FailedShot> failed;
    for (const Piece& piece : pieces) {
        result.shots += piece.shots;
        result.unanswered = piece.unanswered.empty() ? result.unanswered : piece.unanswered;
        failed.insert(failed.end(), piece.failed.begin(), piece.failed.end());
    }
    result.failed = static_cast<int>(failed.size());
    if (failed.empty()) {
        result.shots = result.unanswered.empty() ? result.shots : 0; // some of them is no pass
        return result;
    }
    std::erase_if(failed, [kind = kindToShow(failed)](const FailedShot& each) {
        return each.failure.kind().id != kind;
    });
    failed.resize(std::min(failed.size(), shotsToShrink));
    const auto [shot, failure] = simplestOf(failed, family, venue, plan.exact);

    Parameters atFailure = venue.ground.parameters;
    atFailure.tickRate = failure.tick == 0 ? shot.firstTickRate : shot.tickRate;
    result.simplest = {failure.kind(), describe(shot, venue.ground), failure.text(atFailure),
                       failure.tick, scenarioOf(shot, venue.ground, failure)};
    return result;
}

} // namespace

const FamilyResult* CheckReport::firstFailure() const {
    const auto found =
        std::ranges::find_if(families, [](const FamilyResult& each) { return each.failed > 0; });
    return found == families.end() ? nullptr : &*found;
}

std::string CheckReport::unanswered() const {
    const auto found = std::ranges::find_if(
        families, [](const FamilyResult& each) { return !each.unanswered.empty(); });
    return found == families.end() ? "" : found->unanswered;
}

CheckReport runCheck(const CheckPlan& plan, const Executor& executor) {
    const Scene ground = provingGroundOf(plan.scene);
    const Venue venue{ground, plan.maxSpeed};
    std::vector<const Family*> families;
    for (const Family& family : shotFamilies()) {
        if (plan.families.empty() || std::ranges::count(plan.families, &family) > 0) {
            families.push_back(&family);
        }
    }
    const int count = static_cast<int>(families.size());
    executor.announceTotal(count * piecesPerFamily + count + 1);

    const auto pieces =
        executor.keep([&] { return std::vector<Piece>(families.size() * piecesPerFamily); });
    executor.forEach(count * piecesPerFamily, [&](int index) {
        (*pieces)[index] = firePiece(plan, venue, *families[index / piecesPerFamily],
                                     index % piecesPerFamily * shotsPerPiece);
    });

    const auto report =
        executor.keep([&] { return CheckReport{std::vector<FamilyResult>(families.size())}; });
    executor.forEach(count + 1, [&](int index) {
        if (index < count) {
            const std::size_t first = static_cast<std::size_t>(index) * piecesPerFamily;
            report->families[index] = summaryOf(plan, venue, *families[index],
                                                std::span(*pieces).subspan(first, piecesPerFamily));
        } else if (families.back() == &familyNamed("fast")) {
            report->speedLimit = findSpeedLimit(venue);
        }
    });
    return *report;
}

const Family& familyNamed(std::string_view id) {
    std::vector<std::string> ids;
    for (const Family& family : shotFamilies()) {
        ids.emplace_back(family.name.id);
    }
    return shotFamilies()[findName("family", id, ids)];
}

} // namespace ponglab
