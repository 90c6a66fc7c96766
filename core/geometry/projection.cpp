// Lawson and Hanson's active set method. Take the limit that is broken worst, and work out the
// pushes that keep it and the others in the set exactly. A push may not pull, so drop from the set
// any that would. Repeat until no limit is broken.
#include "core/geometry/projection.h"

#include "core/geometry/cholesky.h"

#include <algorithm>

namespace ponglab {
namespace {

// In a pile, some limits follow from others. This much give keeps their equations solvable.
constexpr double give = 1e-13;

class Projection {
public:
    Projection(std::span<const Vec2> start, std::span<const double> masses,
               std::span<const Limit> limits)
        : start_(start), masses_(masses), limits_(limits), vectors_(start.begin(), start.end()),
          isActive_(limits.size()) {}

    const std::vector<Vec2>& vectors() const { return vectors_; }

    double shortfall(int index, std::span<const Vec2> vectors) const {
        const auto [first, second, normal, least] = limits_[index];
        return least - dot(normal, second < 0 ? vectors[first] : vectors[first] - vectors[second]);
    }

    // False if none is broken by more than the tolerance.
    bool mendWorstLimit(double tolerance) {
        int worst = -1;
        for (int index = 0; index < std::ssize(limits_); ++index) {
            if (const double broken = shortfall(index, vectors_);
                broken > tolerance && isActive_[index] == 0) {
                tolerance = broken;
                worst = index;
            }
        }
        if (worst < 0) {
            return false;
        }
        activate(worst);
        while (!movePushesToward(pushesFor(start_))) {
        }
        std::ranges::copy(start_, vectors_.begin());
        apply(pushes_);
        return true;
    }

    // Takes out what the give has left.
    void polish() { apply(pushesFor(vectors_)); }

private:
    // How much a push of 1 at one limit helps another.
    double coupling(const Limit& a, const Limit& b) const {
        const auto shared = [&](int one, int another) {
            return one == another && one >= 0 ? 1 / masses_[one] : 0;
        };
        return dot(a.normal, b.normal) * (shared(a.first, b.first) + shared(a.second, b.second) -
                                          shared(a.first, b.second) - shared(a.second, b.first));
    }

    void activate(int index) {
        const Limit& limit = limits_[index];
        std::vector<double> row;
        row.reserve(active_.size() + 1);
        for (const int other : active_) {
            row.push_back(coupling(limit, limits_[other]));
        }
        row.push_back(coupling(limit, limit) * (1 + give));
        equations_.add(std::move(row), give * coupling(limit, limit));
        active_.push_back(index);
        pushes_.push_back(0);
        isActive_[index] = 1;
    }

    std::vector<double> pushesFor(std::span<const Vec2> vectors) const {
        std::vector<double> shortfalls;
        shortfalls.reserve(active_.size());
        for (const int index : active_) {
            shortfalls.push_back(shortfall(index, vectors));
        }
        return equations_.solve(std::move(shortfalls));
    }

    // As far as no push turns into a pull. If one would, it is dropped, and the answer is false.
    bool movePushesToward(const std::vector<double>& wanted) {
        double share = 1;
        int dropped = -1;
        for (int at = 0; at < std::ssize(wanted); ++at) {
            if (wanted[at] < 0 && pushes_[at] / (pushes_[at] - wanted[at]) <= share) {
                share = pushes_[at] / (pushes_[at] - wanted[at]);
                dropped = at;
            }
        }
        for (std::size_t at = 0; at < wanted.size(); ++at) {
            pushes_[at] = std::max(pushes_[at] * (1 - share) + wanted[at] * share, 0.0);
        }
        if (dropped >= 0) {
            isActive_[active_[dropped]] = 0;
            active_.erase(active_.begin() + dropped);
            pushes_.erase(pushes_.begin() + dropped);
            equations_.remove(dropped);
        }
        return dropped < 0;
    }

    void apply(const std::vector<double>& pushes) {
        for (std::size_t at = 0; at < active_.size(); ++at) {
            const Limit& limit = limits_[active_[at]];
            vectors_[limit.first] += limit.normal * (pushes[at] / masses_[limit.first]);
            if (limit.second >= 0) {
                vectors_[limit.second] += limit.normal * (-pushes[at] / masses_[limit.second]);
            }
        }
    }

    std::span<const Vec2> start_;
    std::span<const double> masses_;
    std::span<const Limit> limits_;
    std::vector<Vec2> vectors_;
    std::vector<char> isActive_;
    std::vector<int> active_;
    std::vector<double> pushes_;
    Cholesky equations_;
};

} // namespace

bool keepLimits(std::span<Vec2> vectors, std::span<const double> masses,
                std::span<const Limit> limits) {
    double scale = 1e-3;
    for (const Vec2 vector : vectors) {
        scale = std::max(scale, length(vector));
    }
    for (const Limit& limit : limits) {
        scale = std::max(scale, limit.least);
    }
    Projection projection(vectors, masses, limits);
    for (std::size_t round = 0;
         round < 4 * limits.size() && projection.mendWorstLimit(1e-11 * scale); ++round) {
    }
    projection.polish();
    for (int index = 0; index < std::ssize(limits); ++index) {
        if (!(projection.shortfall(index, projection.vectors()) <= 1e-6 * scale)) {
            return false;
        }
    }
    std::ranges::copy(projection.vectors(), vectors.begin());
    return true;
}

} // namespace ponglab
