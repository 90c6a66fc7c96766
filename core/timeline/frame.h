// All that a view needs to show one tick: the scene, that tick's working, and what led up to it.
#pragma once

#include "core/collision/methods/center_line.h"
#include "core/timeline/history.h"
#include "core/timeline/meetings.h"

namespace ponglab {

// How long an event stays in a frame, in seconds of game time.
inline constexpr double lingerTime = 1.6;

template <typename Event>
struct Past {
    Event event;
    Tick tick = 0;
    double tickStart = 0; // in seconds from the start of the run
};

struct Frame {
    Scene scene; // as the tick finds it
    Trace trace; // of that tick
    State next;  // as the tick leaves it
    std::vector<Forecast> forecasts;
    std::vector<Meeting> meetings;

    // From earlier ticks, oldest first.
    std::deque<Past<Contact>> contacts;
    std::deque<Past<Meeting>> pastMeetings;
    std::deque<Past<Fault>> faults;
    std::deque<Past<Miss>> misses;
    std::deque<Past<Goal>> goals;
    std::vector<std::deque<Vec2>> trails; // each ball's place at the start of each tick

    Tick tick() const { return scene.state.tick; }
};

// So many balls, in more than plain Pong, that a view must leave some of the detail out.
inline bool isCrowd(const Parameters& parameters) {
    return parameters.ballCount() > 8 && !isPlainPong(parameters);
}

// Whether a contact of this tick or a recent one is only the second half of a meeting.
bool isSecondOfMeeting(const Frame& frame, const Contact& contact);

// Makes the frame show a tick, which must be at most history.lastTick(). It is cheapest when that
// is the frame's own tick or a little later. Start from Frame{} if the past before it has changed.
void showTick(Frame& frame, const History& history, Tick tick);

// The instant to picture at a time within the tick. A method that is not exact knows the ball only
// at the places that it tested, so the picture jumps from one of those to the next.
double timeToPicture(const Frame& frame, double time);

// Places at a time within the tick.
Vec2 ballAt(const Frame& frame, int ball, double time);
Box paddleAt(const Frame& frame, int paddle, double time);

Vec2 velocityAt(const Frame& frame, int ball, double time);

// The paddle that a ball heads for or, failing that, the nearest. Nobody if there is none.
int paddleAhead(const Frame& frame, int ball, double time);

enum class LineRole : std::uint8_t {
    Deciding,  // the method worked out this very line in this tick
    Idle,      // the method is `center-line`, but it had no overlap to explain
    Bystander, // another method decides
};

struct CenterLineView {
    CenterLine line;
    LineRole role;
};

std::optional<CenterLineView> centerLineAt(const Frame& frame, int ball, double time);

// A stretch of a paddle's face, from −1 at its low end to 1 at its high end, and the direction in
// which a ball leaves from its middle.
struct Zone {
    double from;
    double to;
    Vec2 direction;
};

// Found by putting the ball to the paddle's response. None, if the place of a hit does not matter.
std::vector<Zone> zonesAt(const Frame& frame, int paddle);

// The span along its axis that a paddle can still cover when the ball gets there.
struct Reach {
    double low;
    double high;
    double time;
    bool coversArrival;
    bool limited; // by a top speed
};

std::optional<Reach> reachOf(const Frame& frame, int paddle);

// The balls' paths through the ticks from first to last: a path a rally.
std::vector<Path> pathsBetween(const History& history, Tick first, Tick last);

} // namespace ponglab
