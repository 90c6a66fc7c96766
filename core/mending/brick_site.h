// Where a game's code bounces the ball off a brick, and how it speaks of the two there.
#pragma once

#include "core/mending/wording.h"

namespace ponglab::probe {

// What can be written before one statement.
struct BrickWording {
    std::array<std::vector<Term>, 2> ball; // by axis, and the best first
    std::array<std::vector<Term>, 2> brick;
    std::array<std::string, 2> velocity; // empty, unless its sign is the direction

    bool hasPlaces() const {
        return !ball[0].empty() && !ball[1].empty() && !brick[0].empty() && !brick[1].empty();
    }
};

struct BrickSite {
    std::vector<Spot> turn;  // of a plain bounce: the statement, and the calls that lead to it
    std::vector<Spot> turns; // all statements that were seen to turn the ball, and such calls
    // The branch or the loop whose body is run once for each brick that is hit.
    std::optional<Spot> block;
    BrickWording atStart; // of that body
    BrickWording atTurn;  // before the first part of it that turns the ball

    // Whether a stretch of the block's file holds one of `turns`.
    bool turnsIn(syntax::Stretch stretch) const;
};

// `freeBranches` are those that a ball in the open enters.
BrickSite findBrickSite(Stage& stage, const Code& code, const Exam& exam,
                        const std::vector<Spot>& freeBranches, std::uint32_t seed);

// The runs that have turned the ball on either axis, in order, each with that axis.
std::vector<std::pair<int, Axis>> turnsIn(const Trail& trail, int first = 0, int last = INT32_MAX);

// The `for` loops around a token within its function, the outermost first.
std::vector<const syntax::Statement*> loopsAround(const syntax::Outline& outline, int token);

} // namespace ponglab::probe
