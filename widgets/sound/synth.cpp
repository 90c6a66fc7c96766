#include "widgets/sound/synth.h"

#include "widgets/sound/tunes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ponglab {
namespace {

// A stream of contacts must not pile up into noise.
constexpr std::size_t maxVoices = 24;
constexpr double headroom = 0.3;

double amplitude(const Tone& tone, double time) {
    const double turn = 2 * std::numbers::pi * tone.pitch * time;
    const double left = 1 - time / tone.length;
    switch (tone.wave) {
    case Wave::Square: return std::sin(turn) < 0 ? -0.6 : 0.6;
    case Wave::Pluck:
        return (std::sin(turn) + 0.3 * std::sin(2 * turn)) * std::min(time / 0.002, 1.0) * left *
               left;
    case Wave::Pad: break;
    }
    return std::sin(turn) * std::sin(std::numbers::pi * left);
}

} // namespace

void Synth::play(const Tone& tone) {
    start(tone, false);
}

void Synth::start(const Tone& tone, bool isMusic) {
    if (voices_.size() < maxVoices) {
        voices_.push_back({tone, isMusic, -std::llround(tone.start * rate)});
    }
}

void Synth::render(std::span<std::int16_t> samples) {
    const auto samplesPerBeat = static_cast<std::int64_t>(musicBeat * rate);
    for (std::int16_t& sample : samples) {
        if (musicVolume > 0 && musicClock_++ % samplesPerBeat == 0) {
            for (const Tone& tone : musicAt(musicClock_ / samplesPerBeat)) {
                start(tone, true);
            }
        }
        double sum = 0;
        for (Voice& voice : voices_) {
            const double time = static_cast<double>(voice.played++) / rate;
            if (0 <= time && time < voice.tone.length) {
                sum += amplitude(voice.tone, time) * voice.tone.gain *
                       (voice.isMusic ? musicVolume : effectsVolume);
            }
        }
        sample = static_cast<std::int16_t>(std::clamp(sum * headroom, -1.0, 1.0) * 32'767);
    }
    std::erase_if(voices_, [this](const Voice& voice) {
        return static_cast<double>(voice.played) >= voice.tone.length * rate;
    });
}

} // namespace ponglab
