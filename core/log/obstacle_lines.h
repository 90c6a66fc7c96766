// The lines by which a log tells of its bricks and other obstacles.
#pragma once

#include "core/log/logged_obstacle.h"
#include "core/model/conventions.h"

namespace ponglab {

// The numbers in whatever a language prints for a list or a rectangle, such as "<rect(1, 2, 3,
// 4)>".
std::vector<double> numbersAmong(std::string_view text);

// Nothing, if the line is about something else. Throws InputError if its numbers are wrong.
std::optional<PrintedObstacle> obstacleIn(std::string_view line);

// With no line break.
std::string lineOf(const PrintedObstacle& printed);

// Whole lines for an obstacle in the Lab's coordinates. The position is its center.
std::string obstacleLine(const Obstacle& body, const Conventions& game);
std::string goneLine(const Obstacle& body, const Conventions& game);

Obstacle obstacleInLab(Obstacle printed, const Conventions& game, Anchor anchor);

} // namespace ponglab
