// Goldfarb and Idnani's active set method. Take the limit that is broken worst, and push at it,
// while the pushes at the limits in the set change so as to keep those exactly. A push may not
// pull, so drop from the set any that comes down to nothing. Repeat until no limit is broken.
#include "core/geometry/projection.h"

#include "core/geometry/cholesky.h"

#include <algorithm>
#include <limits>

namespace ponglab {
namespace {

// A limit with a smaller share than this of its own is taken to follow from those in the set.
constexpr double leastIndependence = 1e-11;

class Projection {
public:
    Projection(std::span<const Vec2> start, std::span<const double> masses,
               std::span<const Limit> limits)
        : limits_(limits), vectors_(start.begin(), start.end()), isTaken_(limits.size()) {
        std::ranges::transform(masses, std::back_inserter(lightness_),
                               [](double mass) { return 1 / mass; });
    }

    const std::vector<Vec2>& vectors() const { return vectors_; }

    double shortfall(int index) const {
        const Limit& limit = limits_[index];
        const Vec2 other = limit.second < 0 ? Vec2{} : vectors_[limit.second];
        return limit.least - dot(limit.normal, vectors_[limit.first] - other);
    }

    void keepExactLimits() {
        for (int index = 0; index < std::ssize(limits_); ++index) {
            if (limits_[index].exactly) {
                activate(index, 0);
            }
        }
        polish();
    }

    // False if none is broken by more than the tolerance.
    bool mendWorstLimit(double tolerance) {
        int worst = -1;
        for (int index = 0; index < std::ssize(limits_); ++index) {
            if (isTaken_[index] == 0 && shortfall(index) > tolerance) {
                tolerance = shortfall(index);
                worst = index;
            }
        }
        for (double push = 0; worst >= 0 && !pushAt(worst, push);) {
        }
        return worst >= 0;
    }

    // Makes the limits in the set hold exactly, which also takes out what rounding has left.
    void polish() {
        std::vector<double> shortfalls;
        shortfalls.reserve(active_.size());
        for (const int index : active_) {
            shortfalls.push_back(shortfall(index));
        }
        shiftPushes(equations_.solve(std::move(shortfalls)), 1);
    }

private:
    // How much a push of 1 at one limit helps another.
    double coupling(const Limit& a, const Limit& b) const {
        const auto shared = [&](int one, int another) {
            return one == another && one >= 0 ? lightness_[one] : 0;
        };
        return dot(a.normal, b.normal) * (shared(a.first, b.first) + shared(a.second, b.second) -
                                          shared(a.first, b.second) - shared(a.second, b.first));
    }

    std::vector<double> couplingsOf(const Limit& limit) const {
        std::vector<double> row;
        row.reserve(active_.size() + 1);
        for (const int other : active_) {
            row.push_back(coupling(limit, limits_[other]));
        }
        return row;
    }

    void activate(int index, double push) {
        std::vector<double> row = couplingsOf(limits_[index]);
        const double own = row.emplace_back(coupling(limits_[index], limits_[index]));
        isTaken_[index] = 1;
        if (equations_.add(std::move(row), leastIndependence * own)) {
            active_.push_back(index);
            pushes_.push_back(push);
        }
    }

    // Pushes until the limit holds, or until another must be dropped. True in the first case.
    bool pushAt(int index, double& push) {
        const Limit& limit = limits_[index];
        const std::vector<double> row = couplingsOf(limit);
        const std::vector<double> relief = equations_.solve(row);
        double gain = coupling(limit, limit);
        const double leastGain = leastIndependence * gain;
        double step = std::numeric_limits<double>::infinity();
        int dropped = -1;
        for (int at = 0; at < std::ssize(row); ++at) {
            gain -= row[at] * relief[at];
            if (relief[at] > 1e-9 && pushes_[at] < step * relief[at]) {
                step = std::max(pushes_[at], 0.0) / relief[at];
                dropped = at;
            }
        }
        if (gain > leastGain && shortfall(index) <= step * gain) {
            step = shortfall(index) / gain;
            dropped = -1;
        } else if (dropped < 0) {
            isTaken_[index] = 1; // nothing can mend it
            return true;
        }
        push += step;
        apply(limit, step);
        shiftPushes(relief, -step);
        dropped < 0 ? activate(index, push) : drop(dropped);
        return dropped < 0;
    }

    void drop(int at) {
        isTaken_[active_[at]] = 0;
        active_.erase(active_.begin() + at);
        pushes_.erase(pushes_.begin() + at);
        equations_.remove(at);
    }

    void shiftPushes(const std::vector<double>& change, double factor) {
        for (std::size_t at = 0; at < active_.size(); ++at) {
            pushes_[at] += change[at] * factor;
            apply(limits_[active_[at]], change[at] * factor);
        }
    }

    void apply(const Limit& limit, double push) {
        vectors_[limit.first] += limit.normal * (push * lightness_[limit.first]);
        if (limit.second >= 0) {
            vectors_[limit.second] += limit.normal * (-push * lightness_[limit.second]);
        }
    }

    std::span<const Limit> limits_;
    std::vector<double> lightness_; // 1 / mass
    std::vector<Vec2> vectors_;
    std::vector<char> isTaken_; // in the set, or given up
    std::vector<int> active_;
    std::vector<double> pushes_;
    Cholesky equations_;
};

} // namespace

bool keepLimits(std::span<Vec2> vectors, std::span<const double> masses,
                std::span<const Limit> limits) {
    double scale = 0;
    for (const Vec2 vector : vectors) {
        scale = std::max(scale, length(vector));
    }
    for (const Limit& limit : limits) {
        scale = std::max(scale, limit.least);
    }
    if (scale == 0) {
        return true;
    }
    scale = std::max(scale, 1e-3);
    // Exact limits that nearly follow from each other are kept only nearly. So the others come
    // after.
    Projection exact(vectors, masses, limits);
    exact.keepExactLimits();
    Projection projection(exact.vectors(), masses, limits);
    for (std::size_t round = 0;
         round < 3 * limits.size() && projection.mendWorstLimit(1e-10 * scale); ++round) {
    }
    projection.polish();
    for (int index = 0; index < std::ssize(limits); ++index) {
        if (!(projection.shortfall(index) <= 1e-6 * scale)) {
            return false;
        }
    }
    std::ranges::copy(projection.vectors(), vectors.begin());
    return true;
}

} // namespace ponglab
