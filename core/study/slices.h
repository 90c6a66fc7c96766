// Long work without threads: a slice at a time, with the window's events in between.
//
// A function cannot be left and entered again in the middle. So each slice calls the work from its
// start, and the executor skips the pieces that are done and gives back what was kept. The work
// must therefore make the same calls each time, and do little outside keep() and forEach().
#pragma once

#include "core/study/executor.h"

#include <vector>

namespace ponglab {

class Slices {
public:
    // Does one piece at least, and more until `timeIsUp`. True once the work has returned.
    bool runNext(const std::function<void(const Executor&)>& work,
                 const std::function<bool()>& timeIsUp);

    int piecesDone() const { return piecesDone_; }
    int piecesInAll() const { return piecesInAll_; }

private:
    std::vector<std::shared_ptr<void>> kept_;
    int piecesDone_ = 0;
    int piecesInAll_ = 0;
};

} // namespace ponglab
