// Summaries of many numbers that a few wild ones cannot spoil.
#pragma once

#include <algorithm>
#include <vector>

namespace ponglab {

// The value that this share of them are below; 0 if there are none.
inline double quantile(std::vector<double> values, double share) {
    if (values.empty()) {
        return 0;
    }
    const auto place =
        values.begin() +
        std::min(static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size())),
                 std::ssize(values) - 1);
    std::ranges::nth_element(values, place);
    return *place;
}

inline double median(std::vector<double> values) {
    return quantile(std::move(values), 0.5);
}

// Every so many of a log's rows are enough to tell what is usual.
inline std::size_t strideThrough(std::size_t rows) {
    return (rows / 4000) | 1U;
}

} // namespace ponglab
