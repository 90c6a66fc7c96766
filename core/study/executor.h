// How an experiment gets its work done, without knowing about threads.
#pragma once

#include <functional>
#include <memory>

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

    using Make = std::function<std::shared_ptr<void>()>;
    std::function<std::shared_ptr<void>(const Make&)> remember = [](const Make& make) {
        return make();
    };

    // Whatever pieces write to comes from here, so that it lasts from slice to slice (slices.h).
    template <typename Maker>
    auto keep(const Maker& make) const {
        using Kept = decltype(make());
        return std::static_pointer_cast<Kept>(
            remember([&] { return std::make_shared<Kept>(make()); }));
    }
};

} // namespace ponglab
