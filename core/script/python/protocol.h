// What goes to the harness, and what comes back. harness/questions.py is its other end.
//
// A request is little-endian doubles, and then text:
//     the script, the function, the detail, the ticks to go on for, the number of paddles
//         (a narration has, in place of those ticks, the steps that the trace holds already)
//     x, y, vx, vy, time, draws
//     for the top level: NAME=VALUE for each slider on one line, and then the source
//     for a function: dt, radius, shape, seed, purpose, owner, mustLeave, the normal, the court's
//         size and walls; x, y, width, height, vx, vy, side and speed of each paddle; what is more
//         than Pong, if 8 was added to the function; memory's notes
// More than Pong is:
//     gravity, restitution, curve, mass, spin, a hash of the obstacles or 0
//     for `collide`: x, y, vx, vy, radius, shape, mass, time and spin of the second ball
//     how many obstacles follow, which is 0 if the harness should have them; the numbers of each
//     how many are told of in a narration, and their places
// A reply is answers: x, y, vx, vy and steering as doubles; draws, steps and the notes' size as
// 32-bit numbers; and the notes. Each of those is a line with tabs between its fields:
//     memory OWNER KEY bool|int|float VALUE      print TEXT      draw KIND X Y U V TEXT
//     error LINE code|state|budget MESSAGE       defines NAME    slider NAME USUAL LOW HIGH LINE
//     hit PLACE                                  other X Y VX VY
// A narrated call has `unlisted COUNT`, `far` if it left out rounds, and for each line that ran:
//     step LINE LAST ANSWER PADDLE X Y VX VY MOVED TURNED OBSTACLE X Y VX VY
//     read NAME VALUE      part TEXT FIGURES HELD      written NAME VALUE      printed TEXT
//
// Saved runs hold the answers by a hash of their requests, so neither may change its meaning. A
// script can make the harness say anything, so nothing in a reply is trusted.
#pragma once

#include "core/script/script.h"

namespace ponglab::python {

using script::Answer;
using script::Call;

enum class Detail : std::uint8_t { Plain, Narrated, TellingLines };

// It refers to the call, which must outlive it.
class Request {
public:
    Request(const Script& script, const Call& call);

    std::uint64_t key() const { return key_; }
    // A long list of obstacles is left out, unless the harness has said that it lacks something.
    std::string bytes(Detail detail, int ticksAhead, bool isRetry) const;
    bool leavesOutObstacles() const;

private:
    void putMoreThanPong();

    const Call& call_;
    std::string bytes_;
    std::size_t listsPlace_ = 0; // where what is no part of the key goes
    std::uint64_t key_ = 0;
};

// As many as are whole.
std::vector<Answer> answersIn(std::string_view reply);

Answer answerOfFailure(int line, std::string_view cause, std::string_view message);

// The call as an answer leaves it. `output` gets what was printed and drawn. Throws CodeFailure.
Call afterAnswer(const Script& script, Call call, const Answer& answer, Trace* output);

// The harness's guess at the next tick's call, from one that has been answered.
void moveOn(Call& call);

// From the top level's answer. Throws CodeFailure.
void takeDefinitions(Script& script, const Answer& answer);

void addNarration(Trace& trace, const Script& script, const Call& call, const Answer& answer);

} // namespace ponglab::python
