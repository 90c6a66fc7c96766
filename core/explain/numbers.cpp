#include "core/explain/numbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace ponglab {

std::string showFixed(double value, int decimals) {
    const std::string size = fmt::format("{:.{}f}", std::abs(value), decimals);
    const bool roundsToZero = size.find_first_not_of("0.") == std::string::npos;
    return value < 0 && !roundsToZero ? "−" + size : size;
}

std::string showNumber(double value, int digits) {
    const int wholeDigits =
        value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    // What is left of a zero after rounding errors shows as zero, unless more digits are asked for.
    std::string text = showFixed(value, std::clamp(digits - wholeDigits, 0, digits + 5));
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) {
            text.pop_back();
        }
    }
    return text;
}

std::string showPair(Vec2 value, int digits) {
    return fmt::format("({}, {})", showNumber(value.x, digits), showNumber(value.y, digits));
}

std::string showLength(double distance) {
    return showNumber(distance, 3) + " px";
}

double roundSpacing(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace ponglab
