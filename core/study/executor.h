// How an experiment gets its work done, without knowing about threads.
#pragma once

#include <functional>

namespace ponglab {

struct Executor {
    // Calls work(0) to work(count − 1), in any order and on any threads. It throws to cancel.
    std::function<void(int count, const std::function<void(int)>& work)> forEach =
        [](int count, const std::function<void(int)>& work) {
            for (int piece = 0; piece < count; ++piece) {
                work(piece);
            }
        };
    // Told about how many pieces there will be in all, for a progress bar.
    std::function<void(int pieces)> announceTotal = [](int /*pieces*/) {};
    // For a long piece to call now and then.
    std::function<void()> throwIfCanceled = [] {};
};

} // namespace ponglab
