// Finding events to pause on or jump to.
#pragma once

#include "core/timeline/history.h"

#include <QString>

#include <bitset>

namespace ponglab {

struct Stops {
    std::bitset<markKindCount> kinds; // by MarkKind
    bool beforePaddleContact = false;
};

struct Stop {
    Tick tick = 0;
    MarkKind kind = MarkKind::Fault;
    bool early = false; // one tick before the event
};

// An error in a script is always a stop. Both run the history on as far as they need to.
std::optional<Stop> firstStop(History& history, const Stops& stops, Tick first, Tick last);
std::optional<Tick> adjacentEvent(History& history, Tick from, int direction);

// A log that nobody has taken over ends at its last row.
Tick lastTickToShow(const Scenario& scenario);

// One collision can go wrong over several ticks. This is the first of the faulty ticks in a row.
Tick firstTickOfFault(const History& history, Tick tick);

// False for a contact with something that the scene does not have.
bool canHappen(MarkKind kind, const Parameters& parameters);

QString nameOf(MarkKind kind);
QString describe(const Mark& mark);

} // namespace ponglab
