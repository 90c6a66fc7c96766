// `test`: plays someone's untouched game, judges it, names the line at fault and proves a patch.
#pragma once

#include "core/discovery/discovery.h"
#include "core/exam/exam.h"
#include "core/timeline/scenario.h"

namespace ponglab::probe {

// All that goes wrong in one way at one line.
struct GameFinding {
    FaultKind kind = FaultKind::Missed;
    std::vector<ColliderId> surfaces;
    std::set<std::string_view> families; // that showed it
    int count = 0;                       // of shots
    Place place;
    std::optional<Place> test; // that let the statement at `place` run
    std::string headline;      // "stuck at the left paddle and the right paddle"
    std::string shot;
    std::string text;
    std::string advice;   // what to change, in words
    bool isCured = false; // by the patch
    Scenario before;
    std::optional<Scenario> after; // the same shot with the patch, if it can still be played
};

struct Patch {
    std::vector<Choice> cures;
    std::string name; // "direction check and speed cap"
    std::string diff;
    std::string text; // how it was proven
};

struct GameReport {
    GameVerdict verdict = GameVerdict::Unsure;
    std::string text;  // the verdict in words, with what was tried or what would help
    std::string doubt; // what could not be tested
    std::optional<Mishap> mishap;
    std::vector<GameFinding> findings; // the worst first
    std::optional<Patch> patch;
    Sighting sighting;
    std::optional<Exam> exam; // none if the ball and the paddles were not found
};

// The same seed gives the same report.
GameReport testGame(Link& link, const Game& game, std::uint32_t seed, const Hints& hints = {});

} // namespace ponglab::probe
