#include "core/exam/reading.h"

#include "core/geometry/angles.h"
#include "core/referee/visibility.h"

namespace ponglab::probe {
namespace {

constexpr double noMove = 1e-7;

} // namespace

ShotReading::ShotReading(const Pitch& where, const Course& from, const Shot& fired, Rows all)
    : pitch(where), course(from), shot(fired), rows(std::move(all)) {
    endAtBricks();
    if (rows.size() < 3 || length(rows[0].ball - shot.start) > 1.5 || !hasItsBricks()) {
        return;
    }
    findEnd();
    findTurns();
    int first = 0;
    while (first < last && length(moved(first)) < noMove) {
        ++first;
    }
    setsOff = first < last && length(moved(first)) < 3.5 * length(course.step) + 1.5 &&
              degreesBetween(moved(first), course.step) < (course.isWhole() ? 46 : 15);
}

// What a brick does to a shot at something else is not that thing's fault.
void ShotReading::endAtBricks() {
    if (!course.bricks.empty() || !pitch.rig.lanes.empty()) {
        const Vec2 berth = berthOf(pitch, course.step);
        const auto isNear = [&](const Row& row) {
            return !isClearOf(pitch.rig.lanes, berth, row.ball, course.step, 0) ||
                   (!shot.target.isObstacle() &&
                    !isClearOf(course.bricks, berth, row.ball, course.step, 0));
        };
        rows.erase(std::ranges::find_if(rows, isNear), rows.end());
    }
}

// Bricks may move, or be kept where the probe cannot put them back.
bool ShotReading::hasItsBricks() const {
    const auto drawn =
        std::ranges::find_if(rows, [](const Row& row) { return row.bricks.has_value(); });
    const auto isSame = [](Box one, Box other) { return length(one.center - other.center) < 0.01; };
    return !shot.target.isObstacle() ||
           (drawn != rows.end() &&
            std::ranges::equal(drawn->bricks.value_or(Bricks{}), course.bricks, isSame));
}

std::optional<int> ShotReading::rowWithout(int brick) const {
    const Box own = course.bricks[brick];
    const auto found = std::ranges::find_if(rows, [&](const Row& row) {
        return row.bricks && std::ranges::none_of(
                                 *row.bricks, [&](Box each) { return contains(own, each.center); });
    });
    return found == rows.end() ? std::nullopt
                               : std::optional{static_cast<int>(found - rows.begin())};
}

Vec2 ShotReading::stepInto(int row) const {
    for (int frame = row - 1; frame >= std::max(row - longestHitch, 0); --frame) {
        if (length(moved(frame)) > noMove) {
            return moved(frame);
        }
    }
    return course.step;
}

std::vector<ShotTurn> ShotReading::turnsOn(Axis axis) const {
    std::vector<ShotTurn> some = turns;
    std::erase_if(some, [&](const ShotTurn& turn) { return acrossAxis(turn.toward) != axis; });
    return some;
}

double ShotReading::paddleAt(int row) const {
    const int known = ending == Ending::Goal ? last
                                             : static_cast<int>(rows.size()) -
                                                   1; // a goal may put the paddles back too
    return rows[std::clamp(row, 0, known)].paddles.at(shot.target.paddle());
}

double ShotReading::depthAt(int row) const {
    const auto with = [&](int lag) {
        return pitch.depthIn(shot.target.paddle(), paddleAt(row + lag), ball(row));
    };
    return std::min({with(-1), with(0), with(1)});
}

bool ShotReading::leaps(int frame) const {
    const double allowed = visibleJump({.size = pitch.rig.court},
                                       std::max(pitch.rig.ballHalf.x, pitch.rig.ballHalf.y));
    const bool isLong =
        shot.longFrame != nobody && frame >= shot.longFrame && frame <= shot.longFrame + 1;
    const bool goesOn = frame + 2 < std::ssize(rows) && dot(moved(frame), moved(frame + 1)) > 0;
    return std::ranges::any_of(std::array{Axis::X, Axis::Y}, [&](Axis axis) {
        const double usual = std::max({std::abs(stepInto(frame)[axis]), std::abs(course.step[axis]),
                                       goesOn ? std::abs(moved(frame + 1)[axis]) : 0});
        // A frame may have two steps, or a snap that takes back the step that led in and then the
        // step out.
        const double most = (isLong ? 3 : 1) * usual + std::max(allowed / 2, usual);
        return std::abs(moved(frame)[axis]) > std::max(allowed, most + 0.01);
    });
}

bool ShotReading::isAtGoal(int row) const {
    return std::ranges::any_of(allSides, [&](Side side) {
        const ColliderId first = pitch.firstAt(side);
        const double step = dot(stepInto(row), outward(side));
        const double line = std::max(
            pitch.lines[first.index].value_or(TurnGaps{pitch.widestHabit()}).shallowest, 0.0);
        return (first.isPaddle() || pitch.roles[indexOf(side)] != SideRole::Wall) &&
               pitch.gapTo(first, ball(row)) <= line + 2 * std::abs(step) + 1;
    });
}

// The paddle has set it down before its face, and it flies on from there.
bool ShotReading::isPulled(int frame) const {
    if (!shot.target.isPaddle() || frame + 2 >= std::ssize(rows)) {
        return false;
    }
    const Axis along = alongAxis(pitch.sideOf(shot.target));
    const double drift = std::abs(stepInto(frame)[along]);
    const PaddleGaps gaps = gapsAt(frame, 1);
    const bool staysBeside =
        gapsAt(frame + 1).face <= pitch.widestHabit() + length(moved(frame + 1)) &&
        gapsAt(frame + 1).end <= pitch.widestHabit();
    const bool keepsLevel = std::abs(moved(frame)[along]) <=
                            std::max(1.5 * drift, std::abs(moved(frame + 1)[along])) + 1;
    const bool isOut =
        pitch.gapTo(sideId(pitch.sideOf(shot.target)), ball(frame) + stepInto(frame)) <= 0;
    return gaps.end <= drift + 1 && staysBeside && length(moved(frame + 1)) > noMove &&
           (keepsLevel || (gaps.back < 0 && !isOut));
}

void ShotReading::findEnd() {
    const int end = static_cast<int>(rows.size()) - 1;
    int resting = 0;
    for (last = 0; last < end; ++last) {
        if (!shot.score.empty() && std::abs(rows[last + 1].last - rows[last].last) == 1 &&
            isAtGoal(last)) {
            ending = Ending::Goal;
            last -= resting;
            return;
        }
        if (leaps(last)) {
            const bool isServed =
                length(ball(last + 1) - pitch.court.center) < pitch.widestHabit() ||
                length(moved(last + 1)) < noMove;
            ending = isPulled(last) || !(isAtGoal(last) || isServed) ? Ending::Jump : Ending::Goal;
            last -= resting;
            return;
        }
        resting = length(moved(last)) < noMove ? resting + 1 : 0;
    }
    if (resting > longestHitch * course.pace) {
        last -= resting;
        ending = isAtGoal(last) ? Ending::Goal : Ending::Standstill;
    }
}

// A goal may bounce, or serve from so near that it looks like a bounce.
std::optional<Ending> ShotReading::endingByTurn(int frame, Side side) const {
    if (!shot.target.isPaddle() || shot.target != pitch.firstAt(side)) {
        return std::nullopt;
    }
    const std::optional<TurnGaps>& wall = pitch.lines[sideId(side).index];
    const std::optional<GoalLine>& goal = pitch.goals[indexOf(side)];
    const double step = std::abs(stepInto(frame)[acrossAxis(side)]);
    const double toEdge = pitch.gapTo(sideId(side), ball(frame));
    const PaddleGaps gaps = gapsAt(frame);
    if (wall && toEdge <= wall->shallowest + step &&
        std::max(gaps.end, gaps.back) > -pitch.radiusOn(side)) {
        return Ending::GoalWall;
    }
    const bool isOnLine = goal && !wall && goal->depth > step && -gaps.face >= goal->depth - step;
    return isOnLine && gaps.end > 0 ? std::optional{Ending::Goal} : std::nullopt;
}

void ShotReading::findTurns() {
    Vec2 heading = course.step;
    for (int frame = 0, move = 0; frame < last; ++frame) {
        move += length(moved(frame)) > noMove ? 1 : 0;
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const double step = moved(frame)[axis];
            const Side side = heading[axis] < 0 ? lowSide(axis) : highSide(axis);
            const bool turned = std::abs(step) > noMove && heading[axis] * step < 0;
            heading[axis] = std::abs(step) > noMove ? step : heading[axis];
            if (!turned) {
                continue;
            }
            if (const std::optional<Ending> end = endingByTurn(frame, side)) {
                last = frame;
                ending = *end;
                return;
            }
            turns.push_back({frame, move, side});
        }
    }
}

std::optional<double> ShotReading::plainTurnGap() const {
    const Side side = pitch.sideOf(shot.target);
    const std::vector<ShotTurn> across = turnsOn(acrossAxis(side));
    const bool isPlain = setsOff && !across.empty() && across[0].move > 2 &&
                         (ending == Ending::Open || last > across[0].frame + 4);
    return isPlain ? std::optional{pitch.gapTo(shot.target, ball(across[0].frame))} : std::nullopt;
}

} // namespace ponglab::probe
