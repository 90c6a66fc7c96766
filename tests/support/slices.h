// Runs work as a browser does, but with the shortest slices that there can be.
#pragma once

#include "core/study/slices.h"

#include <string>

namespace ponglab::test {

// Whether it takes several slices, and gives the text that it gives in one go.
inline bool survivesSlicing(const std::function<std::string(const Executor&)>& work) {
    Slices slices;
    std::string result;
    int count = 1;
    while (!slices.runNext([&](const Executor& executor) { result = work(executor); },
                           [] { return true; })) {
        ++count;
    }
    return count > 1 && !result.empty() && result == work({});
}

} // namespace ponglab::test
