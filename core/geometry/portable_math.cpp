#include "core/geometry/portable_math.h"

#include <cmath>
#include <numbers>

namespace ponglab::portable {
namespace {

using std::numbers::pi;

// ln 2 in two parts. The first has so few bits that its multiples are exact.
constexpr double ln2Head = 0x1.62e42feep-1;
constexpr double ln2Tail = 1.9082149292705877e-10;

// Taylor's series, nested so that the smallest terms are added first. For |x| ≤ π/4.
//
//     cos x = 1 − x²/(1×2) (1 − x²/(3×4) (…))        sin x = x (1 − x²/(2×3) (1 − x²/(4×5) (…)))
double nestedSeries(double x, int firstFactor) {
    double sum = 1;
    for (int factor = firstFactor + 16; factor >= firstFactor; factor -= 2) {
        sum = 1 - x * x / (factor * (factor + 1)) * sum;
    }
    return sum;
}

// sin(angle + quarterTurns π/2)
double shiftedSine(double angle, int quarterTurns) {
    if (!std::isfinite(angle)) {
        return std::nan("");
    }
    if (std::abs(angle) > 1e6) {
        angle = std::fmod(angle, 2 * pi);
    }
    // π/2 in two parts. The first has so few bits that its multiples are exact.
    constexpr double head = 0x1.921fb544p0;
    constexpr double tail = 6.077100506506192e-11;
    const double quarters = std::floor(angle / (pi / 2) + 0.5);
    const double rest = angle - quarters * head - quarters * tail;

    const int quadrant = (static_cast<int>(quarters) % 4 + 4 + quarterTurns) % 4;
    const double value = quadrant % 2 == 0 ? rest * nestedSeries(rest, 2) : nestedSeries(rest, 1);
    return quadrant < 2 ? value : -value;
}

// For a slope from 0 to 1. Halving the angle twice makes z − z³/3 + z⁵/5 − … converge quickly.
double arcTangent(double slope) {
    double z = slope;
    for (int halving = 0; halving < 2; ++halving) {
        z /= 1 + std::sqrt(1 + z * z);
    }
    double sum = 0;
    for (int power = 25; power >= 1; power -= 2) {
        sum = 1.0 / power - z * z * sum;
    }
    return 4 * z * sum;
}

} // namespace

double sin(double angle) {
    return shiftedSine(angle, 0);
}

double cos(double angle) {
    return shiftedSine(angle, 1);
}

double atan2(double y, double x) {
    const double rise = std::abs(y);
    const double run = std::abs(x);
    double angle = rise == 0     ? 0
                   : rise == run ? pi / 4
                   : rise < run  ? arcTangent(rise / run)
                                 : pi / 2 - arcTangent(run / rise);
    if (std::signbit(x)) {
        angle = pi - angle;
    }
    return std::copysign(angle, y);
}

// e^x = 2^k e^r, with r small enough for Taylor's series.
double exp(double x) {
    if (std::isnan(x)) {
        return x;
    }
    x = std::fmin(std::fmax(x, -800), 800);
    const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
    const double rest = x - doublings * ln2Head - doublings * ln2Tail;
    double sum = 1;
    for (int power = 16; power >= 1; --power) {
        sum = 1 + rest / power * sum;
    }
    return std::ldexp(sum, static_cast<int>(doublings));
}

// ln(2^k m) = k ln 2 + 2 (z + z³/3 + z⁵/5 + …), with z = (m − 1) / (m + 1).
double log(double x) {
    if (!(x > 0) || std::isinf(x)) {
        return x == 0 ? -HUGE_VAL : x > 0 ? x : std::nan("");
    }
    int doublings = 0;
    double rest = std::frexp(x, &doublings);
    if (rest < std::numbers::sqrt2 / 2) {
        rest *= 2;
        --doublings;
    }
    const double z = (rest - 1) / (rest + 1);
    double sum = 0;
    for (int power = 25; power >= 1; power -= 2) {
        sum = 1.0 / power + z * z * sum;
    }
    return doublings * ln2Head + (doublings * ln2Tail + 2 * z * sum);
}

} // namespace ponglab::portable
