#include "core/study/failure_map.h"

#include "core/parameters/input_error.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

// The worst phase is just after a test, so each substep's start is tried.
bool tunnelsAtSomePhase(Shot shot, ShotRunner& runner) {
    const int phases = 4 * static_cast<int>(shot.substeps);
    for (int phase = 0; phase < phases; ++phase) {
        shot.phase = static_cast<double>(phase) / phases + 1e-7;
        if (runner.judge(shot).verdict == Verdict::Tunneled) {
            return true;
        }
    }
    return false;
}

std::optional<TunnelingLimit> limitWithin(const MapAxis& speeds, Shot shot) {
    ShotRunner runner;
    const auto tunnelsAt = [&](double speed) {
        shot.speed = speed;
        return tunnelsAtSomePhase(shot, runner);
    };
    double safe = std::min(speeds.from, speeds.to);
    double unsafe = std::max(speeds.from, speeds.to);
    if (tunnelsAt(safe) || !tunnelsAt(unsafe)) {
        return std::nullopt;
    }
    while (unsafe - safe > 0.25) {
        const double middle = (safe + unsafe) / 2;
        (tunnelsAt(middle) ? unsafe : safe) = middle;
    }
    return TunnelingLimit{static_cast<int>(shot.substeps), std::round(unsafe)};
}

// Only a built-in method is known to have one limit, above which it always may tunnel.
std::vector<TunnelingLimit> limitsOf(const MapPlan& plan) {
    std::vector<TunnelingLimit> limits;
    if (plan.x.axis->field != &Shot::speed || plan.y.axis->field != &Shot::phase ||
        !plan.shot.rules.method->takesPatches) {
        return limits;
    }
    const std::optional<TunnelingLimit> own = limitWithin(plan.x, plan.shot);
    Shot bare = plan.shot;
    bare.substeps = 1;
    for (const auto& limit :
         {own && plan.shot.substeps > 1 ? limitWithin(plan.x, bare) : std::nullopt, own}) {
        if (limit) {
            limits.push_back(*limit);
        }
    }
    return limits;
}

} // namespace

double MapAxis::valueAt(double share) const {
    if (!axis->whole) {
        return std::lerp(from, to, share);
    }
    const double bands = std::abs(to - from) + 1;
    return from + std::copysign(std::min(std::floor(share * bands), bands - 1), to - from);
}

MapAxis usualSpan(const ShotAxis& axis, const Shot& shot) {
    if (axis.field != &Shot::aim) {
        return {&axis, axis.range.sliderMin, axis.range.sliderMax};
    }
    const double width = shot.isAtRoundTarget() ? shot.thickness : shot.length;
    const double reach =
        std::min(10 * std::ceil((width / 2 + 3 * shot.radius) / 10), axis.range.max);
    return {&axis, -reach, reach};
}

std::array<const ShotAxis*, 2> usualAxes(ShotTarget target) {
    const auto axisOf = [](double Shot::* field) {
        return &*std::ranges::find(shotAxes(), field, &ShotAxis::field);
    };
    return {axisOf(&Shot::speed), axisOf(target == ShotTarget::Paddle ? &Shot::phase : &Shot::aim)};
}

Shot FailureMap::shotAt(int column, int row) const {
    Shot shot = plan.shot;
    shot.*plan.x.axis->field = plan.x.valueAt((column + 0.5) / side);
    shot.*plan.y.axis->field = plan.y.valueAt((row + 0.5) / side);
    return shot;
}

double FailureMap::shareOf(Verdict verdict) const {
    return static_cast<double>(std::ranges::count(cells, verdict)) /
           static_cast<double>(cells.size());
}

std::vector<Verdict> FailureMap::listedVerdicts() const {
    std::vector<Verdict> listed;
    for (int index = 0; index < verdictCount; ++index) {
        const auto verdict = static_cast<Verdict>(index);
        if (index < commonVerdictCount || shareOf(verdict) > 0) {
            listed.push_back(verdict);
        }
    }
    return listed;
}

FailureMap drawMap(const MapPlan& plan, int side, const Executor& executor) {
    if (plan.x.axis == plan.y.axis) {
        throw InputError("the map needs two different axes");
    }
    const auto kept = executor.keep([&] {
        return FailureMap{plan, side, std::vector<Verdict>(static_cast<std::size_t>(side) * side),
                          side == fullMapSide ? limitsOf(plan) : std::vector<TunnelingLimit>()};
    });
    FailureMap& map = *kept;
    executor.forEach(side, [&](int row) {
        ShotRunner runner;
        for (int column = 0; column < side; ++column) {
            executor.throwIfCanceled(); // a script that never ends makes a row take seconds
            map.cells[row * side + column] = runner.judge(map.shotAt(column, row)).verdict;
            // A program that has stopped says nothing about the shots that it never saw.
            if (const std::optional<CodeError>& error = runner.stateAfter().error;
                error && error->isUnanswered()) {
                throw InputError(error->text());
            }
        }
    });
    return map;
}

std::string toCsv(const FailureMap& map) {
    const ShotAxis& x = *map.plan.x.axis;
    const ShotAxis& y = *map.plan.y.axis;
    std::string table = fmt::format("{},{},verdict\n", x.id, y.id);
    for (int row = 0; row < map.side; ++row) {
        for (int column = 0; column < map.side; ++column) {
            const Shot shot = map.shotAt(column, row);
            table += fmt::format("{},{},{}\n", shot.*x.field, shot.*y.field,
                                 nameOf(map.at(column, row)).id);
        }
    }
    return table;
}

} // namespace ponglab
