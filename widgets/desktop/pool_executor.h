// Experiments on every core.
#pragma once

#include "core/study/executor.h"

namespace ponglab {

// Shares work among the threads of Qt's global pool. `shouldContinue` is asked after each piece, on
// any thread; once it says no, the rest is dropped and forEach() throws Canceled. If a piece
// throws, the rest is dropped too, and forEach() rethrows the first exception once every worker has
// stopped.
struct Canceled {};
Executor poolExecutor(const std::function<bool()>& shouldContinue = [] { return true; });

} // namespace ponglab
