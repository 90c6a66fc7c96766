// Each time that the ball turned round on an axis, and what turned it.
#pragma once

#include "core/judge/log_view.h"

namespace ponglab {

// Turns that are at most this many moves apart belong together.
inline constexpr Tick movesTogether = 3;

enum class TurnCause : std::uint8_t {
    Collider,
    Goal,           // it is part of a point being scored
    UnloggedPaddle, // before a goal that has no paddle in the log
    Nothing,        // that the log shows
    Gravity,        // at the top of a flight, or on a ball that is at rest
    Encounter,      // with an obstacle or another ball, which is judged apart
};

struct Turn {
    Tick tick = 0;
    Tick move = 0;            // counts only the ticks in which the ball flew
    Side toward = Side::Left; // where it was heading
    Vec2 place;               // the farthest that it was seen to get
    double step = 0;          // its own, on that axis

    int chain = 0; // turns on one axis in quick succession have the same number
    int chainLength = 1;
    bool isFaint = false;   // it was at rest or had just set off, or it hardly changed course
    bool endsRally = false; // the ball is put back at once

    TurnCause cause = TurnCause::Nothing;
    std::optional<ColliderId> collider;

    Axis axis() const { return acrossAxis(toward); }
    bool isSetAside() const { return cause == TurnCause::Gravity || cause == TurnCause::Encounter; }
    bool isOrdinary() const { return chainLength == 1 && !isFaint && !endsRally; }
};

// In order, with no causes yet but for those that are set aside. Each tick of an encounter gets one
// of those, so that no wall is blamed for its bend.
std::vector<Turn> findTurns(const LogView& view, std::span<const Tick> encounters = {});

// By the log's habits so far.
void findCauses(const LogView& view, std::vector<Turn>& turns);

// The turns whose ticks are from first to last.
std::span<const Turn> turnsBetween(std::span<const Turn> turns, Tick first, Tick last);

} // namespace ponglab
