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

// A faster ball rings higher, over a thud. Spin adds a zip, and a smash a crack.
std::vector<Tone> hit(int note, double length, double gain, const HitWeight& weight) {
    const double pitch = pitchOf(note) * std::pow(2, 7 * weight.speed / 12);
    std::vector<Tone> tones{{pitch, length, Wave::Pluck, gain}};
    if (weight.speed > 0) {
        tones.push_back({pitchOf(note - 29), 0.14, Wave::Pluck, gain * weight.speed});
    }
    for (int step = 1; step <= 3 && weight.spin > 0; ++step) {
        tones.push_back(
            {pitch * (1 + 0.25 * step), 0.04, Wave::Pluck, 0.45 * weight.spin, 0.025 * step});
    }
    if (weight.smashed) {
        tones.push_back({pitchOf(note - 24), 0.05, Wave::Square});
    }
    return tones;
}

} // namespace

HitWeight weightOf(const Contact& contact, const Parameters& parameters) {
    constexpr double fullTurn = 0.6; // of the path, in radians a second
    return {std::clamp((length(contact.outgoing) / parameters.serve.speed - 1) / 2, 0.0, 1.0),
            std::min(std::abs(contact.spin) * parameters.collision.curve / fullTurn, 1.0),
            contact.smashed};
}

std::vector<Tone> tonesOf(Cue cue, Tones style, const HitWeight& weight) {
    // The 1972 figures for the wall and the score are read from the circuit, not measured.
    const bool arcade = style == Tones::Arcade;
    switch (cue) {
    case Cue::Paddle:
        return arcade ? std::vector<Tone>{{490, 1.0 / 60, Wave::Square}} : hit(74, 0.11, 1, weight);
    case Cue::Wall:
        return arcade ? std::vector<Tone>{{246, 1.0 / 60, Wave::Square}}
                      : hit(62, 0.09, 0.9, weight);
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
