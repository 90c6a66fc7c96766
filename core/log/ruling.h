// What the referee makes of a whole game. A tick here is the index of the row that it starts from.
#pragma once

#include "core/model/events.h"

namespace ponglab {

// One thing that went wrong, over one tick or several.
struct Incident {
    FaultKind kind = FaultKind::Missed;
    std::optional<ColliderId> collider;
    Tick first = 0;
    Tick last = 0;
    Tick tick = 0; // the one that shows it best
    Ref<std::string> text;
    int ball = 0;

    bool operator==(const Incident& other) const {
        return first == other.first && last == other.last && kind == other.kind &&
               collider == other.collider && ball == other.ball && *text == *other.text;
    }
};

struct SeenBounce {
    Tick tick = 0;
    ColliderId collider;
    int ball = 0;

    bool operator==(const SeenBounce&) const = default;
};

// A harmless habit that is worth knowing.
struct Remark {
    std::string kind;
    std::string text;
};

// How often the ball met each sort of place.
struct Coverage {
    int walls = 0;
    int faces = 0;
    int ends = 0;
    int corners = 0;
    double topSpeed = 0; // px/s
    int obstacles = 0;
    int balls = 0; // meetings of two
};

enum class GameVerdict : std::uint8_t { Sound, Faults, Unsure };

struct Ruling {
    std::vector<Incident> incidents; // by first tick
    std::vector<SeenBounce> bounces; // by tick
    std::vector<Remark> remarks;
    Coverage coverage;
    std::string doubt; // what could not be judged, and what would help

    // It keeps the first doubt, and the first remarks of each kind. Nothing is sorted.
    void add(const Ruling& more);

    GameVerdict verdict() const {
        return !incidents.empty() ? GameVerdict::Faults
               : doubt.empty()    ? GameVerdict::Sound
                                  : GameVerdict::Unsure;
    }
};

} // namespace ponglab
