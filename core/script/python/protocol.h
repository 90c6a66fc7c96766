// What goes to the harness, and what comes back. harness/questions.py is its other end.
//
// A request is little-endian doubles, and then text:
//     the script, the function, the detail, the ticks to go on for, the number of paddles
//     x, y, vx, vy, time, draws
//     for the top level: NAME=VALUE for each slider on one line, and then the source
//     for a function: dt, radius, shape, seed, purpose, owner, mustLeave, the normal, the court's
//         size and walls; x, y, width, height, vx, vy, side and speed of each paddle; memory's
//         notes
// A reply is answers: x, y, vx, vy and steering as doubles; draws, steps and the notes' size as
// 32-bit numbers; and the notes. Each of those is a line with tabs between its fields:
//     memory OWNER KEY bool|int|float VALUE      print TEXT      draw KIND X Y U V TEXT
//     error LINE code|state|budget MESSAGE       defines NAME    slider NAME USUAL LOW HIGH LINE
// A narrated call has `unlisted COUNT`, and then for each line that ran:
//     step LINE LAST ANSWER PADDLE X Y VX VY MOVED TURNED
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

class Request {
public:
    Request(const Script& script, const Call& call);

    std::uint64_t key() const { return key_; }
    std::string bytes(Detail detail, int ticksAhead = 0) const;

private:
    std::string bytes_;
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
