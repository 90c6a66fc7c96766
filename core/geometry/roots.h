// Where is a function zero? Halve the interval until it cannot be halved any more.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace ponglab {

// The function must have different signs at the two ends. The answer has the sign of the first.
template <typename Function>
double lastBeforeZero(Function function, double from, double to) {
    const bool startsAbove = function(from) > 0;
    for (int halving = 0; halving < 52; ++halving) {
        const double middle = (from + to) / 2;
        ((function(middle) > 0) == startsAbove ? from : to) = middle;
    }
    return from;
}

// c₀ + c₁ t + c₂ t² + c₃ t³, with c₃ above 0.
using Cubic = std::array<double, 4>;

// The times from 0 to `end` at which a cubic changes sign, in order. `end` fills the rest.
inline std::array<double, 4> signChanges(const Cubic& c, double end) {
    const auto valueAt = [&](double t) { return c[0] + (c[1] + (c[2] + c[3] * t) * t) * t; };

    // Between its own two turns, which a quadratic gives, it can change sign only once.
    std::array pieces{end, end, end};
    if (const double discriminant = c[2] * c[2] - 3 * c[3] * c[1]; discriminant > 0) {
        const double q = -c[2] - std::copysign(std::sqrt(discriminant), c[2]);
        pieces[0] = std::clamp(std::min(q / (3 * c[3]), c[1] / q), 0.0, end);
        pieces[1] = std::clamp(std::max(q / (3 * c[3]), c[1] / q), 0.0, end);
    }
    std::array changes{end, end, end, end};
    int count = 0;
    double from = 0;
    for (const double to : pieces) {
        if ((valueAt(from) > 0) != (valueAt(to) > 0)) {
            changes[count++] = lastBeforeZero(valueAt, from, to);
        }
        from = to;
    }
    return changes;
}

} // namespace ponglab
