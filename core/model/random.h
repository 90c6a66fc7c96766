// Random numbers as a pure function of (seed, purpose, counter).
//
// Each purpose has a stream of its own, so swapping an AI leaves the serves alone. The standard
// library's distributions are not used, because they differ between compilers.
#pragma once

#include <cstdint>

namespace ponglab {

enum class Purpose : std::uint8_t { ServeSide, ServeAngle, ServeSlant, Bounce, Color, Ai };

struct Stream {
    std::uint32_t seed;
    Purpose purpose;
    int owner = 0; // which ball or paddle
};

// The SplitMix64 mixing step: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

// Uniform in [low, high).
constexpr double draw(Stream stream, std::uint64_t counter, double low = 0, double high = 1) {
    const std::uint64_t key = std::uint64_t{stream.seed} << 32U |
                              static_cast<std::uint64_t>(stream.purpose) << 16U |
                              static_cast<std::uint64_t>(stream.owner);
    const double share = static_cast<double>(scramble(scramble(key) + counter) >> 11U) * 0x1p-53;
    return low + (high - low) * share;
}

} // namespace ponglab
