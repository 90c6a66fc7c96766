// What the ball did in one shot: its steps, its turns, and where play ended.
#pragma once

#include "core/exam/shot.h"

namespace ponglab::probe {

constexpr int longestHitch = 8; // frames in which a ball may rest and still be in flight

// A frame here is the index of the row that it starts from.
struct ShotTurn {
    int frame = 0;            // the first in which it goes the other way
    int move = 0;             // counts only frames in which it moved
    Side toward = Side::Left; // where it had been heading
};

enum class Ending : std::uint8_t {
    Open,       // the footage ends
    Goal,       // it is put back, or stays, after a goal
    GoalWall,   // it turns at a wall behind a paddle
    Standstill, // in play
    Jump,       // in play
};

struct ShotReading {
    ShotReading(const Pitch& where, const Course& from, const Shot& fired, Rows all);

    const Pitch& pitch;
    const Course& course;
    const Shot& shot;
    Rows rows;

    bool setsOff = false; // as its course says, so that the game has taken the shot
    int last = 0;         // the last row of play
    Ending ending = Ending::Open;
    std::vector<ShotTurn> turns;

    Vec2 ball(int row) const {
        return rows[std::clamp<int>(row, 0, static_cast<int>(rows.size()) - 1)].ball;
    }
    Vec2 moved(int frame) const { return ball(frame + 1) - ball(frame); }
    // The last move before a row, or else the course's step.
    Vec2 stepInto(int row) const;
    std::vector<ShotTurn> turnsOn(Axis axis) const;

    // To the target, if it is a paddle. It may move before the game's test or after, so `lag` takes
    // it from another row.
    double paddleAt(int row) const;
    PaddleGaps gapsAt(int row, int lag = 0) const {
        return pitch.gapsTo(shot.target.paddle(), paddleAt(row + lag), ball(row));
    }
    // Under the kindest lag.
    double depthAt(int row) const;

    // The first whose picture lacks one of the course's bricks.
    std::optional<int> rowWithout(int brick) const;

    // The gap at which the target has plainly turned the ball, once.
    std::optional<double> plainTurnGap() const;

private:
    bool hasItsBricks() const;
    void endAtBricks();
    bool leaps(int frame) const;
    bool isAtGoal(int row) const;
    bool isPulled(int frame) const;
    std::optional<Ending> endingByTurn(int frame, Side side) const;
    void findEnd();
    void findTurns();
};

} // namespace ponglab::probe
