// The changes that a cure is made of.
#pragma once

#include "core/model/catalog.h"

#include <cstdint>
#include <string>
#include <vector>

namespace ponglab {

enum class CureKind : std::uint8_t {
    DirectionCheck,
    Snap,
    Substeps,
    SpeedCap,
    WholeBall,
    PushOut,
    Mirror,
    KeepFractions,
    FrameTime,
    OneBrick,
    WhichSide,
    NearestBrick,
    Separate,
    Impulse,
    AverageVelocity
};

struct Remedy {
    CureKind kind = CureKind::DirectionCheck;
    double amount = 0; // the substeps, or the cap in px/s
};

using Remedies = std::vector<Remedy>;

inline bool includes(const Remedies& remedies, CureKind kind) {
    return std::ranges::count(remedies, kind, &Remedy::kind) > 0;
}

inline bool includesAny(const Remedies& remedies, std::initializer_list<CureKind> kinds) {
    return std::ranges::any_of(kinds, [&](CureKind kind) { return includes(remedies, kind); });
}

inline double amountOf(const Remedies& remedies, CureKind kind, double otherwise) {
    const auto found = std::ranges::find(remedies, kind, &Remedy::kind);
    return found == remedies.end() ? otherwise : found->amount;
}

Choice nameOf(CureKind kind);

// "snap and 4 substeps"
std::string nameOf(const Remedies& remedies);

} // namespace ponglab
