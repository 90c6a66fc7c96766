#include "core/study/slices.h"

#include <algorithm>

namespace ponglab {
namespace {

struct SliceIsOver {};

} // namespace

bool Slices::runNext(const std::function<void(const Executor&)>& work,
                     const std::function<bool()>& timeIsUp) {
    const int doneBefore = piecesDone_;
    int toSkip = piecesDone_;
    std::size_t nextKept = 0;
    bool inPiece = false; // an experiment within a piece runs whole
    Executor executor;
    executor.announceTotal = [&](int pieces) { piecesInAll_ = inPiece ? piecesInAll_ : pieces; };
    executor.remember = [&](const Executor::Make& make) {
        if (inPiece) {
            return make();
        }
        if (nextKept == kept_.size()) {
            kept_.push_back(make());
        }
        return kept_[nextKept++];
    };
    executor.forEach = [&](int count, const std::function<void(int)>& doPiece) {
        if (inPiece) {
            Executor().forEach(count, doPiece);
            return;
        }
        const int first = std::min(toSkip, count);
        toSkip -= first;
        for (int piece = first; piece < count; ++piece) {
            if (piecesDone_ > doneBefore && timeIsUp()) {
                throw SliceIsOver{};
            }
            inPiece = true;
            doPiece(piece);
            inPiece = false;
            ++piecesDone_;
        }
    };
    try {
        work(executor);
        return true;
    } catch (const SliceIsOver&) {
        return false;
    }
}

} // namespace ponglab
