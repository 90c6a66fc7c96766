// The notes of the effects and of the music.
#pragma once

#include "core/model/parameters.h"
#include "widgets/sound/synth.h"

namespace ponglab {

enum class Cue : std::uint8_t { Paddle, Wall, Goal, MenuMove, MenuChoose, Count, Won, Lost };

std::vector<Tone> tonesOf(Cue cue, Tones style);

inline constexpr double musicBeat = 0.3; // seconds

// The notes that start on a beat. The music repeats every 64 beats.
std::vector<Tone> musicAt(std::int64_t beat);

} // namespace ponglab
