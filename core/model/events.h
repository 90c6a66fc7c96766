// The things that can happen in a tick. Times count in seconds from the tick's start.
#pragma once

#include "core/model/collider.h"

namespace ponglab {

// Two balls that meet have one each.
struct Contact {
    int ball = 0;
    ColliderId collider;
    double time = 0;
    Vec2 center;          // the ball's
    Vec2 point;           // on the surface
    Vec2 normal;          // from the surface to the ball
    Vec2 surfaceVelocity; // another ball's is the one that it came with
    Vec2 incoming;
    Vec2 outgoing;
    Vec2 drag;       // what a paddle's grip added to the velocity
    double spin = 0; // as the ball leaves a paddle
    bool smashed = false;
};

struct Serve {
    int ball = 0;
    Side toward = Side::Left;
};

struct Goal {
    int ball = 0;
    Side side = Side::Left;
    double time = 0;
};

enum class FaultKind : std::uint8_t {
    Tunneled,
    Missed,
    Phantom,
    WrongNormal,
    Stuck,
    Escaped,
    WrongFlight,
    Error,
    Jumped,
    WrongBounce,
    WrongReach
};

inline constexpr int faultKindCount = 11;

// What the referee saw, and what Fault::distance then measures.
enum class Symptom : std::uint8_t {
    CrossedInOneTick, // the length of one step
    CameOutBehind,    // the same
    EndsInside,       // the overlap
    TurnedInTheOpen,  // the clearance
    StillHeadsIn,     // the overlap
    NormalIsOff,      // nothing
    TurnedAgain,      // how far it moved
    BouncedToAndFro,  // the overlap
    StandsStill,      // the step that its velocity calls for
    PressesOn,        // the same, into the surface
    BeyondWall,       // from the wall to the ball's nearer edge
    OffCourse,        // from where its velocity takes it
    Leaped,           // how far it moved
    StoppedDead,      // nothing
    Slid,             // nothing
    LeftAskew,        // nothing
    TurnedTooDeep,    // the overlap
    NeverLeft,        // nothing
    Veered,           // nothing
    KeptFromGoal,     // nothing
    CodeFailed,       // nothing
    Told,             // nothing: Fault::account says it all

    // At an obstacle.
    WrongSide,      // nothing
    FlippedTwice,   // the overlap
    CutCorner,      // how deep its way went
    HitEmptyCorner, // the clearance
    StruckFromAfar, // the same

    // At another ball.
    Clings,          // the overlap
    PushedAskew,     // degrees from the line of centers
    ChangedMomentum, // nothing
    GainedEnergy,    // the gain, as a share of what the two had

    // Under gravity, or with restitution.
    IgnoredGravity,   // nothing
    OffTheArc,        // from the nearest place that a flight may end at
    WrongRestitution, // the speed at which it parted, over that at which it closed
    GainedHeight,     // the gain
    Sinks,            // the overlap
    Jitters,          // the height of a hop
};

// The other of two balls, as the tick found it and left it.
struct OtherBall {
    Vec2 from;
    Vec2 to;
    Vec2 incoming;
    Vec2 outgoing;
};

struct Fault {
    FaultKind kind = FaultKind::Tunneled;
    Symptom symptom = Symptom::CrossedInOneTick;
    int ball = 0;
    std::optional<ColliderId> collider;
    Vec2 position; // where the method left the ball
    double distance = 0;

    Vec2 moved;        // in this tick
    Vec2 step;         // v Δt, as the tick began
    Vec2 incoming;     // the ball's velocity before what went wrong
    Vec2 outgoing;     // and after
    int substeps = 1;  // in which the method took that step
    double pushed = 0; // px that the ball was moved beyond the step's end

    Vec2 trueNormal;                    // where the ball first touched the surface
    std::optional<Contact> exact;       // that touch, unless it was in an earlier tick
    std::optional<Contact> claimed;     // the method's bounce off the surface, if it reports them
    std::optional<ColliderId> neighbor; // the second obstacle, at a seam
    std::optional<OtherBall> other;     // if the collider is a ball
    std::optional<Vec2> expected;       // the right velocity, where only one is right
    int bounces = 0;                    // over which a gain in height has added up
    std::optional<CodeError> error;
    Ref<std::string> account; // from a source that judges its own ticks

    // A bounce may come one tick late, so this fault stands only if none does.
    bool awaitsNextTick = false;

    // It only says why the tick did not run.
    bool isUnanswered() const { return error && error->isUnanswered(); }
    bool mayHaveCure() const { return collider || kind == FaultKind::WrongFlight; }
};

// Nobody knows what a player or a script was aiming at.
enum class MissCause : std::uint8_t { WrongBelief, TooSlow, Deadzone, OnPurpose, Player, Script };

// A ball passing beside a paddle. Coordinates are along the paddle's axis.
struct Miss {
    int ball = 0;
    int paddle = 0;
    MissCause cause = MissCause::TooSlow;
    Vec2 position;     // the ball's
    double target = 0; // where the AI wanted the paddle's center
    double center = 0; // where it was
};

} // namespace ponglab
