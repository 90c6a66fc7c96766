#include "widgets/sound/tunes.h"

namespace ponglab {
namespace {

// A MIDI note number: 69 is the A at 440 Hz, and each step is a semitone.
double pitchOf(int note) {
    return 440 * std::pow(2, (note - 69) / 12.0);
}

std::vector<Tone> phrase(std::initializer_list<int> notes, double spacing, double length,
                         double gain) {
    std::vector<Tone> tones;
    for (const int note : notes) {
        tones.push_back({pitchOf(note), length, Wave::Pluck, gain,
                         spacing * static_cast<double>(tones.size())});
    }
    return tones;
}

} // namespace

std::vector<Tone> tonesOf(Cue cue, Tones style) {
    // The 1972 figures for the wall and the score are read from the circuit, not measured.
    const bool arcade = style == Tones::Arcade;
    switch (cue) {
    case Cue::Paddle:
        return arcade ? std::vector<Tone>{{490, 1.0 / 60, Wave::Square}} : phrase({74}, 0, 0.11, 1);
    case Cue::Wall:
        return arcade ? std::vector<Tone>{{246, 1.0 / 60, Wave::Square}}
                      : phrase({62}, 0, 0.09, 0.9);
    case Cue::Goal:
        return arcade ? std::vector<Tone>{{246, 0.242, Wave::Square}}
                      : phrase({69, 65, 57}, 0.08, 0.25, 0.8);
    case Cue::MenuMove: return phrase({81}, 0, 0.04, 0.35);
    case Cue::MenuChoose: return phrase({74, 81}, 0.05, 0.1, 0.5);
    case Cue::Count: return phrase({69}, 0, 0.07, 0.4);
    case Cue::Won: return phrase({62, 66, 69, 74, 78}, 0.12, 0.5, 0.7);
    case Cue::Lost: break;
    }
    return phrase({69, 65, 62, 57}, 0.18, 0.55, 0.7);
}

// Eight bars in D minor: a held bass, a broken chord that rocks back and forth like a rally, and a
// few high notes over it in the second half.
std::vector<Tone> musicAt(std::int64_t beat) {
    constexpr std::array<std::array<int, 4>, 8> chords{{
        {50, 57, 64, 65},
        {46, 53, 60, 62},
        {53, 57, 60, 67},
        {48, 55, 62, 64},
        {50, 57, 64, 65},
        {43, 53, 58, 62},
        {46, 53, 57, 62},
        {45, 52, 59, 61},
    }};
    constexpr std::array arpeggio{1, 3, 2, 3, 1, 2, 3, 2};
    constexpr std::array melody{77, 76, 74, 0, 74, 72, 73, 0}; // two a bar; 0 is a rest
    const auto bar = beat / 8 % 8;
    const auto step = beat % 8;
    std::vector<Tone> tones{{pitchOf(chords[bar][arpeggio[step]]), 2.2 * musicBeat, Wave::Pluck,
                             step % 2 == 0 ? 0.2 : 0.13}};
    if (step == 0) {
        tones.push_back({pitchOf(chords[bar][0]), 8.5 * musicBeat, Wave::Pad, 0.22});
    }
    if (const int note = bar >= 4 && step % 4 == 0 ? melody[(bar - 4) * 2 + step / 4] : 0;
        note != 0) {
        tones.push_back({pitchOf(note), 4 * musicBeat, Wave::Pad, 0.09});
    }
    return tones;
}

} // namespace ponglab
