// Where is a ball after any number of bounces between two parallel walls?
//
// Let it fly on as if there were no walls, through mirror images of the court. The images repeat
// every two widths, and every second one is reversed; fold the answer back into the real one.
#pragma once

#include <cmath>

namespace ponglab {

struct Folded {
    double coordinate;
    bool reversed; // an odd number of bounces
    int bounces;
};

inline Folded fold(double unfolded, double low, double high) {
    if (low <= unfolded && unfolded <= high) {
        return {unfolded, false, 0};
    }
    const double width = high - low;
    if (width <= 0) {
        return {low, false, 0};
    }
    const double image = std::floor((unfolded - low) / width);
    const double within = unfolded - low - image * width;
    const bool reversed = std::fmod(image, 2) != 0;
    const int bounces = static_cast<int>(std::fmin(std::abs(image), 1e9));
    return {reversed ? high - within : low + within, reversed, bounces};
}

} // namespace ponglab
