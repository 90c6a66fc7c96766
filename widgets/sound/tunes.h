// The notes of the effects and of the music.
#pragma once

#include "core/model/events.h"
#include "widgets/sound/synth.h"

namespace ponglab {

enum class Cue : std::uint8_t { Paddle, Wall, Goal, MenuMove, MenuChoose, Count, Won, Lost };

// How much there is to a hit. Each part runs from 0, as in a serve, to 1.
struct HitWeight {
    double speed = 0;
    double spin = 0;
    bool smashed = false;
};

HitWeight weightOf(const Contact& contact, const Parameters& parameters);

// The tones of 1972 are the same for every hit.
std::vector<Tone> tonesOf(Cue cue, Tones style, const HitWeight& weight = {});

inline constexpr double musicBeat = 0.3; // seconds

// The notes that start on a beat. The music repeats every 64 beats.
std::vector<Tone> musicAt(std::int64_t beat);

} // namespace ponglab
