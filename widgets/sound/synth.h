// Makes every sound from arithmetic: short tones for effects, and a music loop.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ponglab {

inline constexpr int sampleRate = 48'000;

enum class Wave : std::uint8_t {
    Square, // at full strength from start to end, as in 1972
    Pluck,  // a sine with a little of its octave, dying away
    Pad,    // a sine that swells and fades
};

struct Tone {
    double pitch = 440; // Hz
    double length = 0.1;
    Wave wave = Wave::Pluck;
    double gain = 1;
    double start = 0; // seconds from now
};

class Synth {
public:
    int rate = sampleRate;
    double effectsVolume = 1; // 0 to 1
    double musicVolume = 0;

    void play(const Tone& tone);
    void render(std::span<std::int16_t> samples);
    bool silent() const { return voices_.empty() && musicVolume == 0; }

private:
    struct Voice {
        Tone tone;
        bool isMusic = false;
        std::int64_t played = 0; // samples; negative before it starts
    };

    void start(const Tone& tone, bool isMusic);

    std::vector<Voice> voices_;
    std::int64_t musicClock_ = 0;
};

} // namespace ponglab
