#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

#include <QObject>

namespace ponglab {

void paintTickPositions(Canvas& canvas, const Instant& instant, const Ink& ink) {
    for (const std::deque<Vec2>& trail : instant.frame.trails) {
        double count = 0;
        for (const Vec2 place : trail) {
            canvas.dot(place,
                       faded(ink.color, 0.25 + 0.75 * ++count / static_cast<double>(trail.size())),
                       1.7);
        }
    }
    const auto& trails = instant.frame.trails;
    if (!trails.empty() && trails[0].size() >= 8) {
        const Vec2 anchor = trails[0][trails[0].size() - 8];
        const double step = length(trails[0][trails[0].size() - 7] - anchor);
        canvas.label(
            {anchor, QObject::tr("%1 px a tick").arg(qs(showNumber(step, 3))), ink.color, {0, 1}});
    }
}

} // namespace ponglab
