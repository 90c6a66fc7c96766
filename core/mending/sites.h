// Where a game's code moves the ball, and where it bounces it off each surface.
#pragma once

#include "core/mending/brick_site.h"

namespace ponglab::probe {

struct Site {
    ColliderId surface;
    std::vector<Spot> turn;  // the statement that turns the ball, and the calls that lead to it
    std::vector<Spot> tests; // the branches that lead there and that a free ball does not enter
    std::vector<Wording> wordings; // at the first two of those
    std::vector<Spot> snaps;       // that move the ball, within those branches
};

// A statement that changes one of the exam's `speeds`.
struct SpeedChange {
    Spot spot;
    std::string path;

    bool operator==(const SpeedChange&) const = default;
};

struct Sites {
    std::vector<Site> bounces;
    std::array<std::optional<Spot>, 2> moves; // by axis
    std::vector<SpeedChange> speedUps;
    std::vector<Spot> freeBranches; // that a ball in the open enters
    BrickSite bricks;

    // Null if the game has no code for it that could be found.
    const Site* at(ColliderId surface) const;
};

Sites findSites(Link& link, const Code& code, const Exam& exam, std::uint32_t seed);

struct Blame {
    Place place; // the statement that wrongly turned the ball, or the test that should have
    std::optional<Place> test; // that let that statement run
};

Blame blameFor(const ShotFault& fault, const Trail& trail, const Sites& sites, const Exam& exam);

} // namespace ponglab::probe
