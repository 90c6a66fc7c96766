// Changes to a scene that touch more than one field.
#pragma once

#include "core/model/scene.h"

namespace ponglab {

// A new ball waits for its serve. A new paddle stands on the first free side. A new
// obstacle is a box above the middle of the court.
void addBall(Scene& scene);
void addPaddle(Scene& scene);
void addObstacle(Scene& scene);
void removeObstacle(Scene& scene, int obstacle);
void removeBall(Scene& scene, int ball);
void removePaddle(Scene& scene, int paddle);

void resizeCourt(Scene& scene, Vec2 size);
void moveToSide(Scene& scene, int paddle, Side side);
void keepInCourt(Scene& scene, int paddle);

void launch(Scene& scene, int ball, Vec2 velocity);
void setGameSpeed(Scene& scene, double speed);

// The AIs that attend to a ball drop their beliefs about it.
void lookAgain(Scene& scene, int ball);

// Throws InputError if a ball fits nowhere between the walls, paddles and obstacles.
void checkRoom(const Scene& scene, int ball);

} // namespace ponglab
