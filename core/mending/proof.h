// Tries cures on a copy of the game, with a whole exam for each.
#pragma once

#include "core/mending/cures.h"

namespace ponglab::probe {

struct Proof {
    Game patched;
    Exam exam; // of that
    std::vector<Choice> cures;
    std::set<FailureKey> cured;
};

// The patch that cures the most of these failures and adds none. Nothing, if none cures any.
std::optional<Proof> prove(Link& link, const Game& game, const Exam& exam, const Sites& sites,
                           const std::set<FailureKey>& confirmed, std::uint32_t seed);

} // namespace ponglab::probe
