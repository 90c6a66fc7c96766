// The worked math of impulse.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline Step& showBothBalls(Step& step, const Flight& first, const Flight& second) {
    return step.shape(first.body.outlineAt(first.ball.position))
        .shape(second.body.outlineAt(second.ball.position))
        .velocity("v_1", first.ball.velocity, first.ball.position)
        .velocity("v_2", second.ball.velocity, second.ball.position);
}

inline void noteLineOfCenters(const Flight& first, const Flight& second, Vec2 point, Vec2 normal,
                              Where where = Where::current()) {
    Step* step = first.note(where, Stage::Response, "Split both velocities", ballId(second.index));
    if (step == nullptr) {
        return;
    }
    const Ball& one = first.ball;
    const Ball& two = second.ball;
    showBothBalls(*step, first, second)
        .point("p_1", one.position)
        .point("p_2", two.position)
        .direction("n", normal, point);
    const bool joinsCenters = length(withLength(one.position - two.position, 1) - normal) < 1e-9;
    if (joinsCenters) { // not so for squares
        step->from("[{p_1} − {p_2} / |{p_1} − {p_2}|]");
    }
    const Vec2 along1 = normal * dot(one.velocity, normal);
    const Vec2 along2 = normal * dot(two.velocity, normal);
    step->velocity("v_n1", along1, one.position)
        .from("({v_1} · {n}) * {n}")
        .velocity("v_t1", one.velocity - along1, one.position)
        .from("{v_1} − {v_n1}")
        .velocity("v_n2", along2, two.position)
        .from("({v_2} · {n}) * {n}")
        .velocity("v_t2", two.velocity - along2, two.position)
        .from("{v_2} − {v_n2}")
        .say(joinsCenters ? "The normal is the line of centers. Each velocity is split into a part "
                            "along it and a part across it. Only the parts along it will change."
                          : "Each velocity is split into a part along the normal and a part across "
                            "it. Only the parts along it will change.");
}

inline void noteImpulse(const Flight& first, const Flight& second, Vec2 point, Vec2 normal,
                        double impulse, std::array<Vec2, 2> outgoing,
                        Where where = Where::current()) {
    if (Step* step = first.note(where, Stage::Response, "Impulse", ballId(second.index))) {
        showBothBalls(*step, first, second)
            .as(StepRole::NewVelocity)
            .direction("n", normal, point)
            .number("e", first.parameters.collision.restitution)
            .number("m_1", first.body.mass)
            .number("m_2", second.body.mass)
            .number("v_in", -dot(first.ball.velocity - second.ball.velocity, normal))
            .from("({v_2} − {v_1}) · {n}")
            .number("j", impulse)
            .from("[(1 + {e}) * {v_in} * {m_1} * {m_2} / {m_1} + {m_2}]")
            .velocity("v′_1", outgoing[0], first.ball.position)
            .from("{v_1} + [{j} / {m_1}] * {n}")
            .velocity("v′_2", outgoing[1], second.ball.position)
            .from("{v_2} − [{j} / {m_2}] * {n}")
            .say(impulse >= 0 ? "Both balls get the same impulse, {j}, in opposite directions. So "
                                "their total momentum does not change."
                              : "The balls were already parting, so this impulse is negative: it "
                                "pulls them together again.");
    }
}

} // namespace ponglab
