#include "core/judge/anchors.h"

#include "core/judge/bounce_habits.h"
#include "core/log/statistics.h"

namespace ponglab {
namespace {

double shareOf(double part, double whole) {
    return std::clamp(part / whole, 0.0, 1.0);
}

double misfitOfLines(const LogView& view, std::span<const Turn> turns) {
    std::array<std::optional<TurnLine>, 4> lines; // of each side's paddle, or else its wall
    double misfit = 0;
    for (const Side side : allSides) {
        const int guard = paddleOn(view.parameters, side);
        const ColliderId id = guard != nobody ? paddleId(guard) : sideId(side);
        const auto& line = lines[indexOf(side)] =
            turnLineOf(view, turns, colliderAt(view.parameters, id));
        if (line) {
            misfit += std::min(shareOf(line->distanceTo(0), view.radius),
                               shareOf(line->distanceTo(-view.radius), view.radius) + 0.3);
        }
    }
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const auto& low = lines[indexOf(lowSide(axis))];
        const auto& high = lines[indexOf(highSide(axis))];
        if (low && high) {
            const double apart = std::max({low->low - high->high, high->low - low->high, 0.0});
            misfit += 3 * shareOf(apart, view.radius);
        }
    }
    return misfit;
}

double misfitOfReturns(const LogView& view, std::span<const Turn> turns, int paddle) {
    const PaddleSettings& settings = view.parameters.paddles[paddle];
    std::vector<double> offsets;
    double beside = 0;
    for (const Turn& turn : turns) {
        const PaddleGaps gaps = view.leastGaps(paddle, turn.tick);
        if (turn.toward == settings.side && turn.isOrdinary() &&
            turn.collider != sideId(turn.toward) &&
            std::abs(gaps.face) <= turn.step + view.widestHabit) {
            offsets.push_back(gaps.offset);
            beside += shareOf(gaps.end - view.log.slack, 2 * view.radius);
        }
    }
    const auto count = static_cast<double>(offsets.size());
    const double middle = (quantile(offsets, 0.05) + quantile(offsets, 0.95)) / 2;
    return 16 * beside / (count + 1) +
           2 * shareOf(std::abs(middle), settings.halfLength()) * count / (count + 4);
}

double misfitOfTravel(const LogView& view, int paddle) {
    const PaddleSettings& settings = view.parameters.paddles[paddle];
    const Axis along = alongAxis(settings.side);
    const double extent = view.parameters.court.size[along];
    const double half = settings.halfLength();
    const auto [least, most] =
        std::ranges::minmax(view.log.rows | std::views::transform([&](const LogRow& row) {
                                return row.paddles[paddle][along];
                            }));
    const double spareLow = least - half;
    const double spareHigh = extent - most - half;
    double misfit = 1.5 * shareOf(-std::min(spareLow, spareHigh) - half / 4, half / 2);
    if (most - least > 0.7 * (extent - 2 * half)) {
        misfit += 2 * shareOf(std::abs(spareLow - spareHigh), 2 * half);
    }
    // A corner is often put at the middle, but a center is seldom put half a paddle short of it.
    if (std::abs(view.row(0).paddles[paddle][along] - extent / 2) <= view.log.slack) {
        misfit -= view.log.conventions.paddleAnchor == Anchor::Corner ? 1.2 : 0.3;
    }
    return misfit;
}

double misfitOfLanes(const LogView& view) {
    const Axis axis = view.playAxis();
    const int low = paddleOn(view.parameters, lowSide(axis));
    const int high = paddleOn(view.parameters, highSide(axis));
    if (low == nobody || high == nobody) {
        return 0;
    }
    const std::array places = view.row(view.log.lastTick()).paddles;
    return 1.5 * shareOf(std::abs(places[low][axis] + places[high][axis] -
                                  view.parameters.court.size[axis]),
                         2 * view.parameters.paddles[low].halfThickness());
}

double misfitOfHabit(const LogView& view) {
    const Conventions& game = view.log.conventions;
    const bool ballCorner = game.ballAnchor == Anchor::Corner;
    const bool paddleCorner = game.paddleAnchor == Anchor::Corner;
    // Turtles and game engines put the origin in the middle, and place things by their centers.
    const bool centered = length(game.low + game.high) < view.widestHabit;
    double misfit = centered ? (ballCorner ? 2.5 : 0) + (paddleCorner ? 2.5 : 0) : 0;
    if (ballCorner != paddleCorner && !view.log.sides.empty()) {
        misfit += ballCorner ? 2 : 0.3;
    }
    const auto waitsInTheMiddle = [&](Tick tick) {
        return contains(boxAround(view.parameters.court.size / 2, view.log.slack), view.ball(tick));
    };
    for (Tick tick = 0; ballCorner && tick < view.log.lastTick(); ++tick) {
        if ((tick == 0 || view.row(tick - 1).step == LogStep::Reset) && waitsInTheMiddle(tick)) {
            return misfit - 1.5;
        }
    }
    return misfit;
}

} // namespace

double misfitOfAnchors(const LogView& view, std::span<const Turn> turns) {
    double misfit = misfitOfLines(view, turns) + misfitOfHabit(view);
    // A guessed court is made to suit the anchors, and so tells nothing about them.
    const bool knowsCourt = !view.log.reading.guesses("court") && !view.log.reading.guessesSizes();
    for (int paddle = 0; paddle < view.parameters.paddleCount(); ++paddle) {
        misfit +=
            misfitOfReturns(view, turns, paddle) + (knowsCourt ? misfitOfTravel(view, paddle) : 0);
    }
    return misfit + (knowsCourt ? misfitOfLanes(view) : 0);
}

} // namespace ponglab
