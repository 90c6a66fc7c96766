// The keys by which a log states its game's conventions and names its columns.
#pragma once

#include "core/log/game_log.h"

#include <span>

namespace ponglab {

struct ConventionKey {
    std::string_view id;
    std::string_view label;
    std::string_view takes;
    std::vector<std::string> choices; // if it takes one of a few words
    void (*read)(Conventions&, const std::vector<std::string>& words);
    std::string (*write)(const Conventions&);
};

std::span<const ConventionKey> conventionKeys();

// Keys that most games have no use for. Nothing is assumed for them.
inline constexpr std::array<std::string_view, 3> optionalKeys{"gravity", "brick_anchor",
                                                              "ball_sizes"};

std::optional<Vec2> statedGravity(const StatedConventions& statement);
std::optional<Anchor> statedBrickAnchor(const StatedConventions& statement);
std::vector<double> statedBallSizes(const StatedConventions& statement);

// "ball_x", "tick", "left_y" and the rest. Each takes a column's name, a fixed number, or "none".
const std::vector<std::string>& columnKeys();

// The key and the value of a line such as `# court = [0, 0, 640, 480]`.
std::optional<std::pair<std::string, std::string>> statedIn(std::string_view line);

// These check the value, and throw InputError.
void state(StatedConventions& statement, std::string_view key, std::string_view value);
void stateAssignment(StatedConventions& statement, std::string_view assignment);

// A key that is like none of ours is the writer's own comment.
void stateFromComment(StatedConventions& statement, std::string_view key, std::string_view value);

// What is stated, laid over what is usual.
Conventions conventionsFrom(const StatedConventions& statement, Conventions usual = {});

// "# key = value", a line each, in the keys' order.
std::string headerLines(const StatedConventions& statement);

} // namespace ponglab
