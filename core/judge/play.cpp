#include "core/judge/play.h"

#include "core/judge/log_view.h"
#include "core/referee/visibility.h"

#include <set>

namespace ponglab {
namespace {

// The nearest step before or after a tick in which the ball moved.
Vec2 neighboringMove(const LogView& view, Tick tick, int direction) {
    constexpr int farthest = 10;
    for (Tick other = tick + direction; other >= 0 && std::abs(other - tick) <= farthest &&
                                        view.row(other).step != LogStep::Unknown;
         other += direction) {
        if (view.moved(other) != Vec2{}) {
            return view.moved(other);
        }
    }
    return {};
}

bool landsInTheMiddle(const LogView& view, Tick tick) {
    return length(view.ball(tick + 1) - view.parameters.court.size / 2) <= view.log.slack;
}

// Flight and bounces keep a step between the one that came before it and the one that follows.
bool isLeap(const LogView& view, Tick tick) {
    const Vec2 moved = view.moved(tick);
    const double allowed = visibleJump(view.parameters.court, view.radius);
    if (contains(boxAround({}, allowed), moved)) {
        return false;
    }
    const bool told = view.log.hasVelocity;
    const Vec2 in = told ? view.step(tick) : neighboringMove(view, tick, -1);
    const Vec2 out = told ? view.row(tick + 1).velocity * view.row(tick).duration
                          : neighboringMove(view, tick, 1);
    // For a very fast ball, the way back to a slow serve is no longer than a step.
    if (landsInTheMiddle(view, tick) && length(out) < length(in) / 2) {
        return true;
    }
    const auto leapsAlong = [&](Axis axis) {
        // A snap may take back the step that led in.
        const double snapped = in[axis] * out[axis] < 0 ? out[axis] - in[axis] : 0;
        const double lowest = std::min({0.0, in[axis], out[axis], snapped});
        const double highest = std::max({0.0, in[axis], out[axis], snapped});
        return std::abs(moved[axis]) > allowed &&
               (moved[axis] < lowest - allowed / 2 || moved[axis] > highest + allowed / 2);
    };
    const bool mayBeSlowFrame = !(told && view.log.conventions.perTick) && in != Vec2{} &&
                                out != Vec2{} &&
                                std::max(degreesBetween(moved, in), degreesBetween(moved, out)) < 3;
    return (leapsAlong(Axis::X) || leapsAlong(Axis::Y)) && !mayBeSlowFrame;
}

bool isBeside(const LogView& view, int paddle, Tick tick) {
    const PaddleGaps gaps = view.gaps(paddle, view.ball(tick), tick);
    return std::max({gaps.face, gaps.back, gaps.end}) <= view.widestHabit;
}

// It goes along with a paddle, perhaps a frame behind, and gets no nearer or farther.
bool isCarried(const LogView& view, Tick tick) {
    for (int paddle = 0; paddle < view.parameters.paddleCount(); ++paddle) {
        const Axis along = alongAxis(view.log.sides[paddle]);
        const auto follows = [&](Tick when) {
            const Vec2 moved = view.row(when + 1).paddles[paddle] - view.row(when).paddles[paddle];
            return std::abs(moved[along] - view.moved(tick)[along]) <= view.log.slack;
        };
        if (view.moved(tick)[other(along)] == 0 &&
            view.moved(tick + 1)[other(along)] * view.moved(tick - 1)[other(along)] == 0 &&
            (follows(tick) || follows(tick - 1)) && isBeside(view, paddle, tick + 1)) {
            return true;
        }
    }
    return false;
}

bool keepsItsCourse(const LogView& view, Tick tick, Axis axis) {
    const double step =
        std::max(std::abs(view.moved(tick - 1)[axis]), std::abs(view.moved(tick + 1)[axis]));
    return std::abs(view.moved(tick)[axis]) <= 1.5 * step + view.log.slack;
}

// A paddle that it was at has set it down beside itself, and it flies on from there.
bool isPulledByPaddle(const LogView& view, Tick tick) {
    for (int paddle = 0; paddle < view.parameters.paddleCount(); ++paddle) {
        const Side side = view.log.sides[paddle];
        const Vec2 ahead = view.ball(tick) + view.moved(tick - 1);
        const auto isAt = [&](Vec2 center) {
            const PaddleGaps gaps = view.gaps(paddle, center, tick + 1);
            const bool isOut = view.wallGap(side, ahead) <= 0;
            return gaps.end <= view.log.slack && gaps.face <= view.log.slack &&
                   (keepsItsCourse(view, tick, alongAxis(side)) ? gaps.back < 0 || !isOut
                                                                : gaps.back < 0 && !isOut);
        };
        if ((isAt(view.ball(tick)) || isAt(ahead)) && view.moved(tick + 1) != Vec2{} &&
            view.gaps(paddle, view.ball(tick + 1), tick + 1).face <=
                view.widestHabit + length(view.moved(tick + 1))) {
            return true;
        }
    }
    return false;
}

// It is at a wall, and only its distance from that wall changes.
bool isThrownByWall(const LogView& view, Tick tick) {
    return std::ranges::any_of(allSides, [&](Side side) {
        return view.isSideWall(side) && keepsItsCourse(view, tick, alongAxis(side)) &&
               view.wallGap(side, view.ball(tick)) <=
                   2 * std::abs(view.moved(tick - 1)[acrossAxis(side)]) + view.radius;
    });
}

class ServeSpotter {
public:
    explicit ServeSpotter(const LogView& view) : view_(view), axis_(view.playAxis()) {
        lines_.insert(view.parameters.court.size[axis_] / 2);
    }

    void learnFrom(Tick leap) {
        if (view_.goalNear(leap) && !isPulledByPaddle(view_, leap)) {
            lines_.insert(view_.ball(leap + 1)[axis_]);
        }
    }

    // A match may also be started again in mid-rally.
    bool isServe(Tick leap) const {
        const Vec2 landing = view_.ball(leap + 1);
        if ((view_.moved(leap + 1) == Vec2{} && view_.moved(leap + 2) == Vec2{}) ||
            landsInTheMiddle(view_, leap)) {
            return true;
        }
        if (isPulledByPaddle(view_, leap) || isThrownByWall(view_, leap)) {
            return false;
        }
        // A click may put a ball anywhere, and a new level takes it from among the bricks.
        if (view_.log.isBallsInABox() ||
            (view_.log.habits.hasObstacles &&
             length(view_.moved(leap)) > length(view_.parameters.court.size) / 8)) {
            return true;
        }
        const double near = 2 * view_.radius + length(view_.moved(leap + 1)) + view_.log.slack;
        const auto line = lines_.lower_bound(landing[axis_] - near);
        return view_.goalNear(leap) || isCarried(view_, leap + 1) ||
               !contains(view_.parameters.court.box(), view_.ball(leap)) ||
               (line != lines_.end() && *line <= landing[axis_] + near);
    }

private:
    const LogView& view_;
    Axis axis_;
    std::set<double> lines_; // across the court, from which balls are served
};

} // namespace

void markPlay(GameLog& log) {
    const LogView view(log);
    ServeSpotter serves(view);
    for (Tick tick = 0; tick < log.lastTick(); ++tick) {
        if (LogStep& step = log.rows[tick].step; step == LogStep::Flight) {
            step = view.moved(tick) == Vec2{} ? LogStep::Rest
                   : isCarried(view, tick)    ? LogStep::Waiting
                   : isLeap(view, tick)       ? LogStep::Jump
                                              : step;
            if (step == LogStep::Jump) {
                serves.learnFrom(tick);
            }
        }
    }
    const bool isServed = !log.isBallsInABox(); // or else a ball at rest can be struck
    bool waiting = isServed;                    // until it is seen to fly
    for (Tick tick = 0; tick < log.lastTick(); ++tick) {
        LogStep& step = log.rows[tick].step;
        if (step == LogStep::Jump && (waiting || serves.isServe(tick))) {
            step = LogStep::Reset;
        } else if (step == LogStep::Rest && waiting) {
            step = LogStep::Waiting;
        }
        waiting = isServed && !isInPlay(step);
        log.habits.waitsToServe = log.habits.waitsToServe ||
                                  (step == LogStep::Waiting && view.row(tick - 5).step == step);
    }
}

} // namespace ponglab
