// The worked math of method.cpp.
#pragma once

#include "core/program/protocol.h"

namespace ponglab {

inline void keepPrinted(const Flight& flight, const Answer& answer) {
    if (Trace* trace = flight.trace; trace != nullptr && trace->keepsOutput) {
        const std::size_t room =
            maxPrintedLines - std::min<std::size_t>(trace->printed.size(), maxPrintedLines);
        std::copy_n(answer.printed.begin(), std::min(answer.printed.size(), room),
                    std::back_inserter(trace->printed));
    }
}

inline void noteAnswer(const Flight& flight, const Answer& answer, Where where = Where::current()) {
    keepPrinted(flight, answer);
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

inline void noteAnswerOnPair(const Flight& first, const Flight& second, const Answer& answer,
                             Where where = Where::current()) {
    keepPrinted(first, answer);
    Step* step = first.note(where, Stage::Test, "Ask the program", ballId(second.index));
    if (step == nullptr) {
        return;
    }
    step->velocity("v_1", first.ball.velocity, first.ball.position)
        .velocity("v_2", second.ball.velocity, second.ball.position)
        .shape(first.body.outlineAt(first.ball.position))
        .shape(second.body.outlineAt(second.ball.position));
    if (!answer.other) {
        step->say("It was told of two near balls with {v_1} and {v_2}, and none came back.");
        return;
    }
    step->velocity("v′_1", answer.velocity, answer.position)
        .velocity("v′_2", answer.other->velocity, answer.other->position)
        .say("It was told of two near balls with {v_1} and {v_2}, and answered {v′_1} and {v′_2}.");
}

} // namespace ponglab
