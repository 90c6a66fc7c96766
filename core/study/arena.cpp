#include "core/study/arena.h"

#include "core/explain/words.h"
#include "core/parameters/edit.h"
#include "core/parameters/input_error.h"

#include <fmt/ranges.h>

#include <mutex>

namespace ponglab {
namespace {

constexpr int ralliesPerPiece = 20;
constexpr std::size_t fewEndings = 10;

void keepLowest(std::set<std::size_t>& endings, std::size_t ending) {
    endings.insert(ending);
    if (endings.size() > fewEndings) {
        endings.erase(std::prev(endings.end()));
    }
}

bool isNumeric(const Setting& setting) {
    const Parameter& parameter = *setting.parameter;
    return parameter.role != Role::Memory && parameter.role != Role::Motion &&
           parameter.access.kind != Kind::Choice && parameter.access.kind != Kind::Switch;
}

} // namespace

Estimate wilson(double rate, double trials) {
    constexpr double z = 1.959964;
    if (trials <= 0) {
        return {};
    }
    const double pull = z * z / trials;
    const double middle = (rate + pull / 2) / (1 + pull);
    const double spread =
        z * std::sqrt(rate * (1 - rate) / trials + pull / (4 * trials)) / (1 + pull);
    return {rate, std::clamp(middle - spread, 0.0, rate), std::clamp(middle + spread, rate, 1.0)};
}

void Tally::add(const Rally& rally, Side guarded, std::uint32_t number) {
    ++rallies;
    calledOff += rally.goal ? 0 : 1;
    keepLowest(endings, rally.ending);
    returned += rally.returned;
    returnedSquared += std::int64_t{rally.returned} * rally.returned;
    ++lengths[std::min(rally.length, mostReturns)];
    if (rally.goal == guarded) {
        ++lost;
        ++causes[rally.cause];
        returnedInLost += rally.returned;
        firstLost = std::min(firstLost.value_or(number), number);
    }
}

void Tally::add(const Tally& other) {
    rallies += other.rallies;
    returned += other.returned;
    lost += other.lost;
    calledOff += other.calledOff;
    for (const std::size_t ending : other.endings) {
        keepLowest(endings, ending);
    }
    returnedSquared += other.returnedSquared;
    returnedInLost += other.returnedInLost;
    std::ranges::transform(lengths, other.lengths, lengths.begin(), std::plus{});
    std::ranges::transform(causes, other.causes, causes.begin(), std::plus{});
    if (other.firstLost) {
        firstLost = std::min(firstLost.value_or(*other.firstLost), *other.firstLost);
    }
}

// The balls of one rally are not independent trials: an easy serve gives many easy returns. But
// rallies are. With r returns and m misses (0 or 1) in a rally, the variance of the rate p is
//
//     Σ ((1 − p) r − p m)² / (all balls)²
//
// and the interval is that of as many independent trials as would have this variance.
Estimate Tally::returnRate() const {
    const auto balls = static_cast<double>(returned + lost);
    if (const auto different = repeatedRallies(); different && balls > 0) {
        return wilson(static_cast<double>(returned) / balls, *different); // a repeat tells nothing
    }
    if (returned == 0 || lost == 0) {
        return wilson(returned == 0 ? 0 : 1, std::min(balls, static_cast<double>(rallies)));
    }
    const double p = static_cast<double>(returned) / balls;
    const double squares = (1 - p) * (1 - p) * static_cast<double>(returnedSquared) -
                           2 * p * (1 - p) * static_cast<double>(returnedInLost) +
                           p * p * static_cast<double>(lost);
    return wilson(p, std::min(balls, p * (1 - p) * balls * balls / std::max(squares, 1e-9)));
}

std::optional<int> Tally::repeatedRallies() const {
    const bool repeated = endings.size() < fewEndings && rallies >= 3 * std::ssize(endings);
    return repeated ? std::optional{static_cast<int>(endings.size())} : std::nullopt;
}

double Tally::meanLength() const {
    double sum = 0;
    for (int length = 0; length <= mostReturns; ++length) {
        sum += static_cast<double>(length * lengths[length]);
    }
    return sum / static_cast<double>(rallies);
}

Scene Sweep::arenaAt(double value) const {
    Scene changed = scene;
    applyEdit(changed, parseAssignment(changed, fmt::format("{}={}", key, value)));
    return arenaOf(changed, paddle);
}

double Sweep::tidy(double value) const {
    if (findControl(scene, key).setting.parameter->access.kind == Kind::Whole) {
        return std::round(value);
    }
    const double steps =
        std::pow(10, 4 - std::ceil(std::log10(std::max(std::abs(to - from), 1e-6))));
    return std::clamp(std::round(value * steps) / steps, std::min(from, to), std::max(from, to));
}

std::vector<double> Sweep::values() const {
    std::vector<double> found(points);
    for (int point = 0; point < points; ++point) {
        found[point] = tidy(std::lerp(from, to, point / std::max(points - 1.0, 1.0)));
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

int Sweep::piecesPerPoint() const {
    return (rallies + ralliesPerPiece - 1) / ralliesPerPiece;
}

std::vector<std::string> sweepKeys(const Scene& scene, int paddle) {
    std::vector<std::string> keys{"ball_speed"};
    for (const auto& [scope, item] :
         {std::pair{Scope::Paddle, paddle}, {Scope::Ball, 0}, {Scope::Scene, nobody}}) {
        for (const Setting& setting : settingsOf(scene, scope, item)) {
            const std::string key = setting.key();
            const bool moot =
                key.starts_with("match.") || listsKey("ball_speed seed serve.delay", key);
            if (moot || !isNumeric(setting) || !setting.appliesTo(scene)) {
                continue;
            }
            if (setting.parameter->access.kind == Kind::Pair) {
                keys.insert(keys.end(), {key + ".x", key + ".y"});
            } else {
                keys.push_back(key);
            }
        }
    }
    return keys;
}

Sweep usualSweep(const Scene& scene, int paddle, std::string_view key) {
    const auto [setting, axis] = findControl(scene, key);
    if (!isNumeric(setting) || (!axis && !std::holds_alternative<double>(setting.valueIn(scene)))) {
        throw InputError(fmt::format("{} is not a number that stays as it is set; try one of: {}",
                                     key, fmt::join(sweepKeys(scene, paddle), ", ")));
    }
    Sweep sweep{scene, paddle, std::string(key)};
    if (key != "ball_speed") {
        sweep.from = setting.parameter->range.sliderMin;
        sweep.to = setting.parameter->range.sliderMax;
    }
    return sweep;
}

std::vector<ArenaPoint> measure(const Sweep& sweep, const std::vector<double>& values,
                                std::uint32_t firstRally, const Executor& executor) {
    struct Measuring {
        std::vector<Scene> arenas;
        std::vector<ArenaPoint> points;
    };
    const auto kept = executor.keep([&] {
        Measuring fresh;
        for (const double value : values) {
            fresh.arenas.push_back(sweep.arenaAt(value));
            fresh.points.push_back({value});
        }
        return fresh;
    });
    const int pieces = sweep.piecesPerPoint();
    std::mutex adding;
    executor.forEach(static_cast<int>(values.size()) * pieces, [&](int piece) {
        Scene arena = kept->arenas[piece / pieces];
        const std::uint32_t firstSeed = arena.parameters.seed;
        const int first = piece % pieces * ralliesPerPiece;
        Tally tally;
        for (int rally = first; rally < std::min(first + ralliesPerPiece, sweep.rallies); ++rally) {
            serveRally(arena, firstSeed, firstRally + rally);
            tally.add(playRally(arena, sweep.paddle, executor),
                      arena.parameters.paddles[sweep.paddle].side, firstRally + rally);
        }
        const std::scoped_lock lock(adding);
        kept->points[piece / pieces].tally.add(tally);
    });
    return kept->points;
}

std::vector<ArenaPoint> measure(const Sweep& sweep, const Executor& executor) {
    const std::vector<double> values = sweep.values();
    executor.announceTotal(static_cast<int>(values.size()) * sweep.piecesPerPoint());
    return measure(sweep, values, 0, executor);
}

std::string warningAbout(const std::vector<ArenaPoint>& points) {
    const auto repeating = std::ranges::count_if(
        points, [](const ArenaPoint& point) { return point.tally.repeatedRallies().has_value(); });
    return repeating == 0
               ? ""
               : phrase("Identical rallies at {} of {} points, so those rates say little. Widen "
                        "the serve's angles to vary them.",
                        repeating, points.size());
}

std::string toCsv(const Sweep& sweep, const std::vector<ArenaPoint>& points) {
    std::string table =
        sweep.key + ",rallies,returned,lost,return_rate,low,high,mean_length,called_off";
    for (int cause = 0; cause < lossCauseCount; ++cause) {
        table += fmt::format(",{}", nameOfLoss(cause).id);
    }
    for (const auto& [value, tally] : points) {
        const auto [rate, low, high] = tally.returnRate();
        table += fmt::format("\n{},{},{},{},{:.5f},{:.5f},{:.5f},{:.3f},{},{}", value,
                             tally.rallies, tally.returned, tally.lost, rate, low, high,
                             tally.meanLength(), tally.calledOff, fmt::join(tally.causes, ","));
    }
    return table + "\n";
}

} // namespace ponglab
