// The worked math of method.cpp.
#pragma once

#include "core/program/protocol.h"

namespace ponglab {

inline void noteAnswer(const Flight& flight, const Answer& answer, Where where = Where::current()) {
    if (Trace* trace = flight.trace; trace != nullptr && trace->keepsOutput) {
        const std::size_t room =
            maxPrintedLines - std::min<std::size_t>(trace->printed.size(), maxPrintedLines);
        std::copy_n(answer.printed.begin(), std::min(answer.printed.size(), room),
                    std::back_inserter(trace->printed));
    }
    Step* step = flight.note(where, Stage::Move, "Ask the program");
    if (step == nullptr) {
        return;
    }
    const Ball& ball = flight.ball;
    step->point("p", ball.position)
        .velocity("v", ball.velocity, ball.position)
        .number("Δt", flight.duration)
        .shape(flight.body.outlineAt(ball.position));
    if (!answer.failure.empty()) {
        step->say("It was told {p} and {v}, and no ball came back.");
        return;
    }
    step->point("p′", answer.position)
        .velocity("v′", answer.velocity, answer.position)
        .shape(flight.body.outlineAt(answer.position))
        .say("It was told {p} and {v}, and answered {p′} and {v′}.");
}

} // namespace ponglab
