// What has been found out about a game: its sizes, and the variables that move its ball and
// paddles. Places are the Lab's: centers, from the court's top left corner.
#pragma once

#include "core/model/conventions.h"
#include "core/probe/take.h"

namespace ponglab::probe {

// A variable that stands for a coordinate.
struct Gauge {
    std::string path;
    double scale = 1;
    double offset = 0;

    double at(double value) const { return value * scale + offset; }
};

struct Handle {
    Gauge gauge;
    // All that must be set to move the thing. A paddle that is glued to the ball has none.
    std::vector<Gauge> levers;

    double placeIn(const Values& values) const;
    void move(Take& take, const Values& values, double to) const;
};

// How far a paddle has gone after each frame, from when a key goes down.
struct KeyTravel {
    std::string key;
    std::vector<double> distances;

    double after(int frames) const;
};

struct PaddleRig {
    Side side = Side::Left;
    Vec2 half;
    double across = 0; // its center's fixed coordinate
    Handle along;
    std::vector<KeyTravel> keys;
    double stride = 0; // if it can only stand a whole number of these from where it starts
    bool movesItself = false;

    Box at(double place) const { return {Vec2{across, across}.with(alongAxis(side), place), half}; }
    // Whether a box is wholly before the line of its face.
    bool faces(Box box) const {
        return dot(box.center - at(0).center, inward(side)) >= (half + box.half)[acrossAxis(side)];
    }
};

struct Rig {
    Take opening; // from the game's start to a ball in flight
    Vec2 court;
    Vec2 screenCorner; // of the court
    double screenScale = 1;
    Vec2 ballHalf;
    BallShape ballShape = BallShape::Square;
    std::array<Handle, 2> ball; // by axis
    std::vector<PaddleRig> paddles;
    Conventions conventions; // for the game's own coordinates
    bool hasOwnUnits = true; // or else those are the screen's, since its own are unlike pixels
    bool isBallSure = true;  // or else it is the likeliest of several things that move
    std::string doubt;       // about something that could not be taken hold of
    bool ballsMeet = false;  // there are several, and one turns another
    Drawn ballLook;          // as it is on the screen
    Picture brickLooks;      // one of each size
    int brickCount = 0;
    std::vector<Box> lanes; // along which a brick slides, so that no shot may go there

    const Handle& ballOn(Axis axis) const { return ball[static_cast<int>(axis)]; }
    Axis playAxis() const { return acrossAxis(paddles.front().side); }
    int paddleOn(Side side) const;
    bool hasBricks() const { return !brickLooks.empty(); }
    Box inLab(Box onScreen) const {
        return {(onScreen.center - screenCorner) / screenScale, onScreen.half / screenScale};
    }
    // Of a screen that shows the court.
    double pixel() const { return std::min(std::max(court.x, court.y) / 800, 1.0); }

    // The ball's x and y, and then each paddle's place.
    Paths watched() const;
};

// "The ball is 20 × 20 px, at ball.x and ball.y. …"
std::string describe(const Rig& rig);

// What the user says, where it cannot be found out.
struct Hints {
    std::optional<Vec2> ballSize; // as it is drawn
    std::array<std::string, 2> ball;
    std::vector<std::string> startKeys;
};

// "ball=20x20", "ball_x=NAME", "ball_y=NAME" or "start=n,return". Throws InputError.
void addHint(Hints& hints, std::string_view assignment);

} // namespace ponglab::probe
