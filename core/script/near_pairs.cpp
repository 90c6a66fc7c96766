#include "core/script/near_pairs.h"

#include "core/collision/broad_phase.h"
#include "core/geometry/sweep.h"

namespace ponglab::script {

void forEachNearPair(std::span<Flight> flights, std::span<const Vec2> starts,
                     const std::function<void(Flight&, Flight&)>& meet) {
    BallGrid grid;
    std::vector<std::optional<Vec2>> placedAt(flights.size());
    const auto place = [&](std::size_t at) {
        const Flight& flight = flights[at];
        if (placedAt[at] != flight.ball.position) {
            placedAt[at] = flight.ball.position;
            const Box path = boxBetween(starts[at], flight.ball.position);
            grid.place(flight.index,
                       cellsToSearch(flight, grown(path, flight.radius + touchTolerance)));
        }
    };
    const auto ballsNear = [&](const Flight& flight) {
        BallSet found = 0;
        grid.forEachNear(flight, [&](int ball) { found |= only(ball); });
        return found;
    };
    for (std::size_t at = 0; at < flights.size(); ++at) {
        place(at);
    }
    for (std::size_t first = 0; first < flights.size(); ++first) {
        BallSet others = ballsNear(flights[first]);
        for (std::size_t second = first + 1; second < flights.size(); ++second) {
            if (holds(others, flights[second].index)) {
                meet(flights[first], flights[second]);
                // A push may bring a third ball near, and the cells' size must not decide that.
                place(first);
                place(second);
                others = ballsNear(flights[first]);
            }
        }
    }
}

std::vector<Vec2> positionsOf(std::span<const Flight> flights) {
    std::vector<Vec2> positions(flights.size());
    std::ranges::transform(flights, positions.begin(),
                           [](const Flight& flight) { return flight.ball.position; });
    return positions;
}

} // namespace ponglab::script
