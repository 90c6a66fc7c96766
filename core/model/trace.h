// What one tick did, written down as it ran. Everything on screen is a view of this.
#pragma once

#include "core/model/step.h"

namespace ponglab {

struct Waypoint {
    double time = 0;
    Vec2 position;
    Vec2 acceleration; // on the way here, which it bends into a parabola
};

// A ball's way through the tick.
using Path = std::vector<Waypoint>;

Vec2 positionAt(const Path& path, double time);

// What `swept` makes of the same start of tick, with the paddles moving as they really did.
struct ExactAnswer {
    Path path; // empty if it was not worked out
    std::vector<Contact> contacts;
    double error = 0;     // px between the two end positions
    bool pinched = false; // the path stops early, where a paddle crushes the ball
};

// The operands with which `center-line` looked for a side.
struct SideSearch {
    int paddle = 0;
    Vec2 center;
    Box box;
};

struct BallTrace {
    const Method* method = nullptr; // one of the scene's; null if none moved the ball
    Path path;                      // empty while the ball waits for its serve
    ExactAnswer exact;              // unless the method is exact itself
    std::optional<SideSearch> sideSearch;
    std::vector<Box> searched; // around each leg of its path, by the broad phase
    bool rests = false;        // something held it up for a part of the tick
};

// Two things that the broad phase could not rule out. Of two balls, `ball` is the lower.
struct NearPair {
    int ball = 0;
    ColliderId other;

    bool operator==(const NearPair&) const = default;
};

// A paddle moves steadily through the tick.
struct PaddleMove {
    Box start;
    Vec2 velocity;
    Vec2 end;
    bool yielded = false;  // it stood still so as not to pinch a ball
    bool pressed = false;  // its button, in this tick
    bool smashing = false; // a return in this tick is a smash

    Box at(double time) const { return {start.center + velocity * time, start.half}; }
    Box swept() const {
        const Box way = boxBetween(start.center, end);
        return {way.center, way.half + start.half};
    }
};

enum class Doing : std::uint8_t {
    Steered,
    Waiting,
    Predicting,
    Reacting,
    Chasing,
    Resting,
    Wobbling,
    Centering
};
enum class GhostKind : std::uint8_t { None, Future, Fake };

// What a controller chose. Coordinates are along the paddle's axis.
struct Decision {
    Doing doing = Doing::Waiting;
    double move = 0; // px in this tick
    std::optional<double> target;
    std::optional<double> deadzone; // half its width, about the paddle's center
    double wobble = 0;              // half its width, about the target
    bool missingOnPurpose = false;
    int ball = 0;
    GhostKind ghostKind = GhostKind::None;
    Vec2 ghostFrom;     // at the tick's start
    Vec2 ghostTo;       // at its end
    bool press = false; // the button that smashes and serves
};

// What a script's `draw` call asked for.
struct Drawing {
    enum class Kind : std::uint8_t { Point, Line, Arrow, Box, Circle, Label };

    Kind kind = Kind::Point;
    Vec2 place;
    Vec2 extent; // to a line's or arrow's end; a box's size; a circle's radius in x
    std::string text;
};

// Of each, a tick keeps only the first so many.
inline constexpr int maxPrintedLines = 100;
inline constexpr int maxDrawings = 500;

// A tick with more steps than this only counts the rest.
inline constexpr int maxListedSteps = 600;

struct Trace {
    bool keepsSteps = true; // without them, a trace is several times cheaper
    bool keepsExactAnswers = keepsSteps;
    bool keepsOutput = keepsSteps; // what scripts print and draw
    bool hearsMethod = true;       // false: the referee judges a built-in method from outside too

    std::vector<Step> steps; // each ball's tests and responses, then the paddles' decisions
    int unlistedSteps = 0;
    bool awaitsAnswer = false; // a program was slow, so this tick must be run again

    std::vector<Decision> decisions; // one a paddle
    std::vector<PaddleMove> paddles;
    std::vector<BallTrace> balls;
    std::vector<NearPair> nearPairs; // each once; kept only with the steps, as `searched` is

    std::vector<Serve> serves; // at the tick's end
    std::vector<Contact> contacts;
    std::vector<Fault> faults;
    std::vector<Miss> misses;
    std::vector<Goal> goals;

    std::vector<std::string> printed;
    std::vector<Drawing> drawings;

    // Ready for another tick, with the memory that it has.
    void clear();
};

inline bool wantsSteps(const Trace* trace) {
    return trace != nullptr && trace->keepsSteps;
}

// Starts a step, or returns null when the list is full. Valid until the next step starts.
[[gnu::cold]] Step* appendStep(Trace& trace, Where where, Stage stage, std::string_view title,
                               int ball, std::optional<ColliderId> collider);

} // namespace ponglab
