// Which of a table's columns are the ball and the paddles, where they have other names than ours?
#pragma once

#include "core/log/table.h"

namespace ponglab {

// It has the columns of `run --format csv`.
bool isFromPongLab(const LogTable& table);

// The columns of one of several balls. Its velocity's are nobody if it has none.
struct BallColumns {
    std::string name;
    std::array<int, 2> position{};
    std::array<int, 2> velocity{};
};

// Those that have a number in their names, such as ball2_x, by that number.
std::vector<BallColumns> numberedBalls(const LogTable& table);

// A column for each key that is not stated and has no column of its own name. The ball's go by the
// names that people use. A paddle's side shows in how it moves and where it is.
StatedConventions guessColumns(const LogTable& table, const StatedConventions& statement);

} // namespace ponglab
