// The worked math of classic_balls.cpp.
#pragma once

#include "core/collision/classic_balls.h"

namespace ponglab {

inline void noteCirclesOverlap(const Flight& first, const Flight& second, double distance,
                               double reach, Where where = Where::current()) {
    if (Step* step = first.note(where, Stage::Test, "Circles overlap?", ballId(second.index))) {
        step->shape({{first.ball.position, {}}, first.radius})
            .shape({{second.ball.position, {}}, second.radius})
            .point("p_1", first.ball.position)
            .point("p_2", second.ball.position)
            .number("R_sum", reach)
            .number("d", distance)
            .from("|{p_1} − {p_2}|")
            .check("{d} < {R_sum}", distance < reach)
            .conclude(distance < reach,
                      "The centers are nearer than the two radii together, so the balls overlap. "
                      "That does not say whether they are closing.",
                      "The centers are {d} px apart, so the balls do not overlap.");
    }
}

inline void noteBallsClosing(const Flight& first, const Flight& second, Vec2 normal, bool closing,
                             Where where = Where::current()) {
    if (Step* step = first.note(where, Stage::Patch, "Closing on it?", ballId(second.index))) {
        step->velocity("v_1", first.ball.velocity, first.ball.position)
            .velocity("v_2", second.ball.velocity, second.ball.position)
            .direction("n", normal, first.ball.position)
            .check("({v_1} − {v_2}) · {n} < 0", closing)
            .conclude(closing, "The balls are closing, so the direction check lets them bounce.",
                      "The balls are not closing, so the direction check forbids a bounce.");
    }
}

inline void noteSnapApart(const Flight& first, const Flight& second, BallOverlap found,
                          std::array<Vec2, 2> apart, Where where = Where::current()) {
    if (Step* step = first.note(where, Stage::Patch, "Snap apart", ballId(second.index))) {
        step->point("p_1", first.ball.position)
            .point("p_2", second.ball.position)
            .direction("n", found.normal, first.ball.position)
            .number("depth", found.depth)
            .number("m_1", first.body.mass)
            .number("m_2", second.body.mass)
            .point("p′_1", apart[0])
            .from("{p_1} + [{m_2} / {m_1} + {m_2}] * {depth} * {n}")
            .point("p′_2", apart[1])
            .from("{p_2} − [{m_1} / {m_1} + {m_2}] * {depth} * {n}")
            .shape(first.body.outlineAt(apart[0]))
            .shape(second.body.outlineAt(apart[1]))
            .say("The balls are moved apart until they no longer overlap. A lighter ball moves "
                 "farther.");
    }
}

} // namespace ponglab
