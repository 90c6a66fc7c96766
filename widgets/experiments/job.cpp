#include "widgets/experiments/job.h"

namespace ponglab {

std::function<void()> Job::failureOf(const QString& why) {
    return [this, why] {
        emit failed(why.isEmpty() ? tr("an unknown error stopped the experiment") : why);
    };
}

} // namespace ponglab
