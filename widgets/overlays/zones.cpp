#include "widgets/overlays/lane.h"

namespace ponglab {

void paintZones(Canvas& canvas, const Instant& instant, const Ink& ink) {
    for (int paddle = 0; paddle < instant.parameters().paddleCount(); ++paddle) {
        const Lane lane(instant, paddle);
        const auto place = [&](double offset) {
            return lane.center() + offset * lane.paddle.half[lane.along()];
        };
        const std::vector<Zone> zones = zonesAt(instant.frame, paddle);
        // An angle that varies smoothly has no borders, and its arrows are samples.
        const bool smooth = responseAt(instant.parameters(), paddle)->smooth;
        for (const Zone& zone : zones) {
            canvas.arrow(lane.at(place((zone.from + zone.to) / 2), 0),
                         zone.direction * canvas.onScreen(34), ink);
            if (!smooth && zone.from > -1) {
                canvas.line(lane.at(place(zone.from), 0),
                            lane.at(place(zone.from), -lane.thickness()), {colors::court, 1.5});
            }
        }
    }
}

} // namespace ponglab
